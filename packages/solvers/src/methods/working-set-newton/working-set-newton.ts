import type { Design } from "@tightfit/linalg";
import { addScaled, gather, subtract, findSupport } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { certify, isAcceptable } from "../../duality-gap/certificate.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";
import { Newton } from "../newton/newton.js";
import { computeStepUnit } from "../newton/step-size-schedule.js";
import type { Status } from "../../solution.js";

/**
 * A column is selected if it would enter at this fraction of the multiplier, so that one set covers several
 * multipliers.
 */
const LOOKAHEAD_RATIO = 0.8;
const MIN_ENTERING_COLUMNS = 100;
/** The tolerance while violating columns remain outside the working set. */
const INEXACT_TOLERANCE = 1e-3;

export function shouldUseWorkingSet({ design, penalty, maxIterations }: SolverContext): boolean {
  // This method runs Newton's method several times, and does not enforce a total iteration limit.
  if (maxIterations !== undefined) return false;
  return (
    design.columns >= Math.max(500, 15 * design.rows) && penalty.restrictToColumns(new Int32Array(0)) !== undefined
  );
}

/**
 * Newton's method on a working set, for a wide design and a sparsity-inducing penalty. The set grows until a proximal
 * gradient step on all columns leaves the others at 0. The status is "stalled" once it exceeds a third of the columns.
 */
export class WorkingSetNewton implements Method {
  readonly name = "working-set-newton";
  readonly #stepSize: number;
  readonly #coefficients: Float64Array;
  #workingSet: { columns: Int32Array; design: Design; newton: Newton } | undefined;

  constructor(private readonly context: SolverContext) {
    this.#stepSize = computeStepUnit(context.design);
    this.#coefficients = new Float64Array(context.design.columns);
  }

  solve(task: Task): Iterate {
    const { design } = this.context;
    const penalty = this.context.penalty.scaled(task.multiplier);
    const coefficients = this.#coefficients;
    if (task.start) {
      coefficients.set(task.start);
      this.dispose();
    }
    let fitted = design.times(coefficients);
    let dual = subtract(task.response, fitted);
    let iterations = 0;
    const finish = (failureStatus: Status): Iterate => {
      const certificate = certify(design, task, penalty, { coefficients, fitted, dual });
      const hasConverged = iterations > 0 && isAcceptable(this.context, task, certificate);
      return { ...certificate, status: hasConverged ? "converged" : failureStatus, iterations };
    };

    for (let iteration = 0, isSolved = false; ; iteration++) {
      const needsSelection = iteration > 0 || !this.#workingSet;
      let isInexact = false;
      if (needsSelection) {
        const gradientStep = addScaled(coefficients, this.#stepSize, design.transposeTimes(dual));
        const currentColumns = new Set(this.#workingSet?.columns);
        const isSupportContained = findSupport(penalty.proximal(gradientStep, this.#stepSize).point).every((j) =>
          currentColumns.has(j),
        );
        if (isSolved && isSupportContained) return finish("stalled");
        // Columns are removed only at the start of a solve, which guarantees termination.
        isInexact = !this.#selectWorkingSet(penalty, gradientStep, iteration > 1 ? currentColumns : new Set());
        if (!this.#workingSet) return finish("stalled");
      }
      const { columns, newton } = this.#workingSet!;
      const start = needsSelection ? gather(coefficients, columns) : undefined;
      const tolerance = isInexact ? Math.max(task.tolerance, INEXACT_TOLERANCE) : task.tolerance;
      const result = newton.solve({ ...task, start, tolerance });
      iterations += result.iterations;
      for (let i = 0; i < columns.length; i++) coefficients[columns[i]] = result.coefficients[i];
      [fitted, dual, isSolved] = [result.fitted, result.dualPoint, !isInexact];
      if (result.status !== "converged") return finish("stalled");
    }
  }

  /**
   * Selects `keptColumns`, the support and the largest violations. Returns whether every violating column was selected.
   */
  #selectWorkingSet(penalty: Penalty, gradientStep: Float64Array, keptColumns: Set<number>): boolean {
    const { design } = this.context;
    for (const j of findSupport(this.#coefficients)) keptColumns.add(j);
    const [currentProx, lookaheadProx] = [1, LOOKAHEAD_RATIO].map(
      (fraction) => penalty.proximal(gradientStep, fraction * this.#stepSize).point,
    );
    const sortByMagnitude = (point: Float64Array): number[] =>
      [...findSupport(point)]
        .filter((j) => !keptColumns.has(j))
        .sort((a, b) => Math.abs(point[b]) - Math.abs(point[a]));
    const violatingColumns = sortByMagnitude(currentProx);
    const capacity = Math.max(MIN_ENTERING_COLUMNS, keptColumns.size);
    const enteringColumns = [...new Set([...violatingColumns, ...sortByMagnitude(lookaheadProx)])].slice(0, capacity);
    const columns = Int32Array.from([...keptColumns, ...enteringColumns]).sort();

    this.dispose();
    if (columns.length <= design.columns / 3) {
      const context = { design: design.select(columns), penalty: this.context.penalty.restrictToColumns(columns)! };
      this.#workingSet = { columns, design: context.design, newton: new Newton(context) };
    }
    return violatingColumns.length <= capacity;
  }

  dispose(): void {
    this.#workingSet?.newton.dispose();
    this.#workingSet?.design.dispose();
    this.#workingSet = undefined;
  }
}
