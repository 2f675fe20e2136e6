// When to stop descending a default grid. The smallest lambdas cost the most, and rarely matter once the error rises.
import { computeLeastSquaresResidual, dot } from "@tightfit/linalg/internal";
import type { ScaledData } from "@tightfit/preprocessing/internal";

/** A fold evaluates its held-out error after every so many lambdas. */
export const CHECK_INTERVAL = 4;

const LEAST_SQUARES_OPTIONS = { tolerance: 1e-4, maxIterations: 100 };

/**
 * A relative excess δ in the mean squared error of m rows has a standard error of about 2√(δ/m), so it is z standard
 * errors when δ = 4z²/m. A fold needs more evidence than its share, so that it seldom has to be resumed.
 */
const THRESHOLDS = {
  curve: { zScore: 3, minExcess: 0.01, minStepsPast: 4 },
  fold: { zScore: 1.4, minExcess: 0.015, minStepsPast: 8 },
};

/**
 * Returns whether the last of `errors` has clearly passed their minimum, and is still rising.
 *
 * @param errors Of a whole curve at every lambda, or of one fold at every {@link CHECK_INTERVAL} lambdas.
 * @param rowCount The number of held-out rows behind each error.
 */
export function hasPassedMinimum(errors: readonly number[], rowCount: number, scope: "curve" | "fold"): boolean {
  const { zScore, minExcess, minStepsPast } = THRESHOLDS[scope];
  const stride = scope === "fold" ? CHECK_INTERVAL : 1;
  const minError = Math.min(...errors);
  const last = errors.length - 1;
  return (
    (last - errors.lastIndexOf(minError)) * stride >= minStepsPast &&
    errors[last] >= errors[last - CHECK_INTERVAL / stride] &&
    errors[last] > minError * (1 + Math.max(minExcess, (4 * zScore ** 2) / rowCount))
  );
}

/**
 * Estimates the prediction error of least squares, where a path ends. If that is below a curve's minimum, the curve
 * will fall again, as when the signal is in the difference of two nearly equal columns.
 */
export function estimateLeastSquaresError({ design, response }: ScaledData, rowCount: number): number {
  const residualDegrees = rowCount - design.columns - 2;
  if (residualDegrees <= 0) return Infinity;
  const { residual } = computeLeastSquaresResidual(design, response, LEAST_SQUARES_OPTIONS);
  return (dot(residual, residual) * rowCount) / residualDegrees ** 2;
}
