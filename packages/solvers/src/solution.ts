/**
 * Why a solver stopped.
 *
 * - `"converged"`: the optimality conditions hold up to rounding error, or the duality gap is within `tolerance`.
 * - `"unbounded"`: the objective has no minimum, which needs a penalty that can be negative, such as a derivative.
 * - `"infeasible"`: no coefficients meet the linear constraints. The objective is infinite, and the coefficients are 0.
 * - `"iteration-limit"`: `maxIterations` was reached.
 * - `"stalled"`: double precision allows no more progress, as on a design that is singular to working accuracy.
 */
export type Status = "converged" | "unbounded" | "infeasible" | "iteration-limit" | "stalled";

/** The algorithm that solved a problem. The manual's page on solving lists the selection rules. */
export type MethodName =
  | "active-set"
  | "block-descent"
  | "cluster-descent"
  | "arrowhead"
  | "coordinate-descent"
  | "lanczos"
  | "newton"
  | "working-set-newton"
  | "interior-point"
  | "splitting"
  | "proximal";

export interface Solution {
  coefficients: Float64Array;
  /** ½‖y − Xβ‖² + h(β). */
  objective: number;
  /**
   * An upper bound on `objective` − minimum, up to rounding error. The fit is within √(2 dualityGap) of the exact one.
   */
  dualityGap: number;
  /** The largest infeasibility in X'z, for the dual point z, that was accepted as rounding error. */
  dualResidual: number;
  /** False if there is no such bound, as for a custom penalty without a conjugate. The gap is then infinite. */
  certified: boolean;
  status: Status;
  /** The method that produced the coefficients. After a fallback, it is not the first one that was tried. */
  method: MethodName;
  /** The total over all methods that ran. */
  iterations: number;
}

/** A solution with its fitted values and dual certificate. */
export interface FullSolution extends Solution {
  /** Xβ. */
  fitted: Float64Array;
  /** The dual point z, which equals the residual at the minimum. */
  dualPoint: Float64Array;
  /** At least h*(X'z), up to `dualResidual`. */
  conjugate: number;
}

export interface SolverOptions {
  /** Permits a duality gap of `tolerance · ‖y‖² / 2`. The default is the full accuracy of double precision. */
  tolerance?: number;
  /** The iteration limit. The default depends on the method, and is far above what a solvable problem needs. */
  maxIterations?: number;
}

/** Thrown by `converged` for a solution with any other status. */
export class ConvergenceError extends Error {
  override name = "ConvergenceError";

  constructor(readonly solution: Solution) {
    const { status, iterations, dualityGap, objective } = solution;
    super(
      status === "unbounded"
        ? "The problem is unbounded: the penalty decreases without bound along a direction in the null space of the design."
        : status === "infeasible"
          ? "The problem is infeasible: no coefficients meet all the constraints. Widen or remove one."
          : `The solver stopped with the status "${status}" after ${iterations} iterations, at a duality gap of ` +
            `${dualityGap.toPrecision(2)} on an objective of ${objective.toPrecision(2)}. Nearly dependent ` +
            "columns, or columns in very different units, are the usual cause: rescale them, or increase the penalty.",
    );
  }
}

/** Returns `solution` if its status is "converged", and otherwise throws a `ConvergenceError`. */
export function converged<T extends Solution>(solution: T): T {
  if (solution.status !== "converged") throw new ConvergenceError(solution);
  return solution;
}
