import { InputError } from "@tightfit/core";
import { compatibilityConstant, coneWidth, isometryConstant, restrictedEigenvalue } from "@tightfit/constants";
import { DEFAULT_SECONDS } from "@tightfit/constants/internal";
import { validateInteger } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import type { Problem } from "../problem/problem.js";
import type { ConstantsOptions } from "../options/constants.js";
import { attachColumnNames, type ConstantsResult } from "./result.js";
import { runWithTimeBudget, type Task } from "./time-budget.js";
import { evaluateTheorems, type ComputedConstants } from "./theorems.js";

/** Theorem 4.1 solves one additional sign pattern, and is allowed this time even if the budget is exhausted. */
const MIN_ADVERSARIAL_TARGET_SECONDS = 0.5;

export async function computeConstants(problem: Problem, options: ConstantsOptions): Promise<ConstantsResult> {
  const { columns } = problem;
  const { sparsity, c0, gamma = 1, seconds = DEFAULT_SECONDS, sigma, lambda } = options;
  if (sparsity !== undefined) validateInteger("sparsity", sparsity, 1, columns.length);
  const support = options.support && resolveSupport(problem, options.support);
  const deadline = performance.now() + 1000 * seconds;
  const computed: ComputedConstants = {
    compatibility: new Map(),
    restrictedEigenvalue: new Map(),
    isometry: new Map(),
  };
  const outOfTime = await runWithTimeBudget(createTasks(computed, problem.design, support, options), seconds, options);

  const compatibility = computed.compatibility.get(c0 ?? 1);
  const eigenvalue = computed.restrictedEigenvalue.get(c0 ?? coneWidth(gamma));
  const isometry = sparsity === undefined ? undefined : computed.isometry.get(sparsity);
  const remainingSeconds = Math.max(MIN_ADVERSARIAL_TARGET_SECONDS, (deadline - performance.now()) / 1000);
  return {
    table: problem.dataset.name,
    rows: problem.rows,
    columns,
    centred: problem.intercept,
    standardized: problem.standardize,
    seconds,
    outOfTime,
    compatibility: compatibility && {
      ...attachColumnNames(compatibility, columns),
      support: compatibility.support.map((j) => columns[j]),
      c0: compatibility.c0,
    },
    isometry: isometry && {
      ...attachColumnNames(isometry, columns),
      sparsity: isometry.sparsity,
      shrinkage: attachColumnNames(isometry.shrinkage, columns),
      stretch: attachColumnNames(isometry.stretch, columns),
      squared: isometry.squared,
    },
    restrictedEigenvalue: eigenvalue && { ...eigenvalue, ...attachColumnNames(eigenvalue, columns) },
    theorems:
      sigma === undefined || lambda === undefined
        ? undefined
        : evaluateTheorems(problem, computed, { ...options, sigma, lambda, gamma, seconds: remainingSeconds }),
    notes: problem.notes,
  };
}

/** Resolves column names to indices. An entry is split at commas unless it is itself a column name. */
function resolveSupport(problem: Problem, entries: string[]): number[] {
  const names = entries.flatMap((entry) => (problem.columns.includes(entry) ? entry : String(entry).split(",")));
  const support = new Set(problem.findColumns(names.filter((name) => name.trim() !== "")));
  if (support.size === 0) throw new InputError("support is empty. It must name at least one column.");
  return [...support];
}

/** Creates one task per constant that the options request or that the theorems require. */
function createTasks(
  computed: ComputedConstants,
  design: Design,
  support: number[] | undefined,
  options: ConstantsOptions,
): Task[] {
  const { sparsity, c0, gamma = 1 } = options;
  const withTheorems = options.lambda !== undefined;
  const getConeWidths = (theoremWidth: number): Set<number> =>
    new Set([c0 ?? theoremWidth, ...(withTheorems ? [theoremWidth] : [])]);
  const storeResult = <Value>(map: Map<number, Value>, key: number, value: Value): Value => {
    map.set(key, value);
    return value;
  };

  const tasks: Task[] = [];
  if (support) {
    for (const c0 of getConeWidths(1)) {
      tasks.push((search) => [
        storeResult(computed.compatibility, c0, compatibilityConstant(design, { ...search, support, c0 })),
      ]);
    }
  }
  if (sparsity !== undefined) {
    for (const c0 of getConeWidths(coneWidth(gamma))) {
      tasks.push((search) => [
        storeResult(computed.restrictedEigenvalue, c0, restrictedEigenvalue(design, { ...search, sparsity, c0 })),
      ]);
    }
  }
  // Theorem 4.5 requires the isometry constant of order at least 2.
  const orders = sparsity === undefined ? [] : [sparsity];
  if (withTheorems && (sparsity ?? 1) === 1 && design.columns >= 2) orders.push(2);
  for (const sparsity of orders) {
    tasks.push((search) => {
      const isometry = storeResult(computed.isometry, sparsity, isometryConstant(design, { ...search, sparsity }));
      return [isometry.shrinkage, isometry.stretch];
    });
  }
  return tasks;
}
