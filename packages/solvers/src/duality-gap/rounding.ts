// Bounds on rounding error, shared by the certificate and the methods' stopping criteria.
import type { Design } from "@tightfit/linalg";
import { dot, maxAbs, norm, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";

/**
 * If Σ ‖xⱼ‖ |bⱼ| exceeds ‖y‖ by this factor, Xb has cancellation, and its rounding error can mask a near dependence.
 */
const CANCELLATION_RATIO = 1e4;

/** Returns ‖y‖ + Σ ‖xⱼ‖ |bⱼ|, which bounds every partial sum of a residual. */
export function computeResidualMagnitude(design: Design, responseNorm: number, coefficients: Float64Array): number {
  if (design.storage === "identity") return responseNorm + norm(coefficients);
  const norms = design.columnNorms;
  let total = responseNorm;
  for (let j = 0; j < norms.length; j++) total += norms[j] * Math.abs(coefficients[j]);
  return total;
}

/**
 * Bounds the rounding error of xⱼ'(y − Xb) / ‖xⱼ‖. The residual sums `termCount` columns and the dot product sums
 * `rowCount` rows, which gives rowCount + termCount + 1 rounding errors relative to `magnitude`. Storing b, storing the
 * subgradient and the linear solve each add as much again, and the proximal map adds a constant number.
 */
export function computeRoundingBound(rowCount: number, termCount: number, magnitude: number): number {
  return 4 * (rowCount + termCount + 8) * UNIT_ROUNDOFF * magnitude;
}

/**
 * A proximal map with this step size rounds `point`, so the subgradient that it implies is off by up to the rounding
 * error of `point` over the step size. Returns the effect of that on the conjugate at the scale of `point`.
 */
export function computeConjugateError(point: Float64Array, stepSize: number): number {
  return (2 * UNIT_ROUNDOFF * dot(point, point)) / stepSize;
}

/** Returns whether every column is 0. */
export function isZeroMatrix(design: Design): boolean {
  return design.storage !== "identity" && maxAbs(design.columnNorms) === 0;
}

export function hasCancellation(magnitude: number, responseNorm: number): boolean {
  return magnitude > CANCELLATION_RATIO * responseNorm;
}

/** Above this ratio of column norms, the largest column's rounding error can exceed a real gradient of the smallest. */
const NORM_DISPARITY_RATIO = 1e6;

export function hasDisparateNorms(design: Design, maxRatio: number = NORM_DISPARITY_RATIO): boolean {
  if (design.storage === "identity") return false;
  const norms = design.columnNorms;
  const threshold = maxAbs(norms) / maxRatio;
  for (let j = 0; j < norms.length; j++) if (norms[j] < threshold && norms[j] > 0) return true;
  return false;
}
