import { InputError, randomStream } from "@tightfit/core";
import { validateFinite } from "@tightfit/core/internal";
import type { Data } from "@tightfit/preprocessing";
import { NameIndex, type Table } from "@tightfit/tables";
import { quote } from "@tightfit/tables/internal";
import { modelCoefficients, type Model } from "../model/model.js";
import type { Problem } from "../problem/problem.js";
import type { PlanOptions, TargetOptions } from "../options/plan.js";

/** The error is independent of the true intercept when one is fitted, so a target entry with this name is ignored. */
const INTERCEPT_NAME_PATTERN = /^\(?intercept\)?$/i;

/** Returns the assumed true coefficients, in the original units. */
export function resolveTarget(problem: Problem, options: TargetOptions, seed: number): Float64Array {
  const { target, sparsity = 0, size = 0 } = options;
  if (target === undefined) return drawTarget(problem, sparsity, size, seed);
  const index = new NameIndex(problem.columns);
  const coefficients = new Float64Array(problem.columns.length);
  const assignedColumns = new Set<number>();
  for (const [name, value] of getTargetEntries(target)) {
    validateFinite(`target[${quote(name)}]`, value);
    if (index.find(name) === undefined && INTERCEPT_NAME_PATTERN.test(name) && (problem.intercept || value === 0))
      continue;
    const j = index.require(name, `target does not match the design: ${problem.dataset.name}`);
    if (assignedColumns.has(j)) throw new InputError(`target sets ${quote(problem.columns[j])} twice.`);
    assignedColumns.add(j);
    coefficients[j] = value;
  }
  return coefficients;
}

/** Returns `ignore`, plus the response column of a model that is passed as `target`, if `data` contains it. */
export function getIgnoredColumns(data: Data, { target, response, formula, ignore = [] }: PlanOptions): string[] {
  const hasResponse = response !== undefined || (formula !== undefined && !formula.trimStart().startsWith("~"));
  if (!isModel(target) || hasResponse) return ignore;
  const columns =
    "storage" in data ? (data as Table).columns : Object.keys(Array.isArray(data) ? (data[0] ?? {}) : data);
  return columns?.includes(target.response) ? [...ignore, target.response] : ignore;
}

function isModel(target: TargetOptions["target"]): target is Model {
  return typeof target === "object" && Array.isArray((target as Model).terms);
}

function getTargetEntries(target: NonNullable<TargetOptions["target"]>): [string, number][] {
  // Columns with a zero coefficient need not exist in the new design.
  if (isModel(target)) return [...modelCoefficients(target)].filter(([, value]) => value !== 0);
  return target instanceof Map ? [...target] : Object.entries(target);
}

function drawTarget(problem: Problem, sparsity: number, size: number, seed: number): Float64Array {
  const { deviations } = problem.scaling;
  const nonConstantColumns = [...deviations.keys()].filter((j) => deviations[j] > 0);
  if (sparsity > nonConstantColumns.length) {
    throw new InputError(`sparsity is ${sparsity}, but only ${nonConstantColumns.length} columns are non-constant.`);
  }
  const random = randomStream(seed, "target");
  const coefficients = new Float64Array(deviations.length);
  for (const index of random.subset(nonConstantColumns.length, sparsity)) {
    coefficients[nonConstantColumns[index]] =
      ((2 * random.integerBelow(2) - 1) * size) / deviations[nonConstantColumns[index]];
  }
  return coefficients;
}
