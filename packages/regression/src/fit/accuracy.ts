// Which solutions a fit accepts. A solver that stops just short of convergence still has a valid duality gap.
import { dot } from "@tightfit/linalg/internal";
import { ConvergenceError, type Solution } from "@tightfit/solvers";

/** The largest duality gap of an unconverged solution that is used, relative to the objective at zero, ‖y‖²/2. */
export const MAX_RELATIVE_GAP = 1e-6;

/** Returns the relative duality gap of a solution that has not converged, and 0 for one that has. */
export function getUnconvergedGap({ status, dualityGap }: Solution, response: Float64Array): number {
  return status === "converged" ? 0 : (2 * dualityGap) / dot(response, response);
}

/** Returns `solution` if it is accurate enough to use, and otherwise throws a `ConvergenceError`. */
export function requireAccurate(solution: Solution, response: Float64Array): Solution {
  if (getUnconvergedGap(solution, response) <= MAX_RELATIVE_GAP) return solution;
  throw new ConvergenceError(solution);
}

/** Returns the note for solutions with these values of {@link getUnconvergedGap}, if any has not converged. */
export function describeUnconvergedGaps(subject: string, relativeGaps: readonly number[]): string[] {
  const maxGap = Math.max(0, ...relativeGaps);
  if (maxGap === 0) return [];
  return [
    `The solver stopped short of full precision in ${subject}. The duality gap certifies that the objective is ` +
      `within ${maxGap.toPrecision(2)} of its minimum, relative to its value with no column.`,
  ];
}
