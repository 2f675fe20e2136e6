// Stein's estimate of a smoother's error, and the confidence interval for that error.
//
// The Jacobian J of the fit is the projection onto the splines with the fit's knots. Its trace is the number of knots
// plus the order, and each unit of the trace is concentrated near one knot.
import type { Interval } from "@tightfit/core";
import { dot, maxAbs, scale, sum } from "@tightfit/linalg/internal";
import {
  computeErrorInterval,
  createEstimatedModel,
  createKnownNoiseModel,
} from "@tightfit/stochastic/internal/error-interval";
import type { DenoiseOptions } from "../options/denoise.js";
import { toRootMeanSquares } from "../problem/units.js";
import type { SeriesNoise } from "./noise.js";
import type { Points } from "./points.js";
import type { SmoothedPoints } from "./smoother.js";

const PROBE_COUNT = 16;

/** Returns √cᵢ·(ȳᵢ − fᵢ). The noise of each has the variance of one observation. */
export function computeResiduals({ means, counts }: Points, { values }: SmoothedPoints): Float64Array {
  return means.map((mean, i) => Math.sqrt(counts[i]) * (mean - values[i]));
}

/** Returns tr(J V) for the diagonal noise covariance V: the sum of squares of the noise that the fit retains. */
export function computeRetainedVariance({ knotIndices }: SmoothedPoints, order: number, noise: SeriesNoise): number {
  const { variances } = noise;
  return knotIndices.reduce((total, index) => total + variances[index], (order * sum(variances)) / variances.length);
}

/** Returns Stein's estimate, per row, of the squared error of predicting new noisy means at the same points. */
export function estimatePredictionError(
  points: Points,
  fit: SmoothedPoints,
  order: number,
  noise: SeriesNoise,
): number {
  const residuals = computeResiduals(points, fit);
  return (dot(residuals, residuals) + 2 * computeRetainedVariance(fit, order, noise)) / sum(points.counts);
}

/**
 * Returns the interval for the root mean square of fitted minus true values, over the rows.
 *
 * J is replaced by the diagonal projection onto the knots and `order` further points. For any projection (2J − I)² = I,
 * so at a constant noise variance this preserves the mean and the variance of the pivot, and costs no solve.
 */
export function computeSeriesErrorInterval(
  points: Points,
  fit: SmoothedPoints,
  order: number,
  { source, variances, degreesOfFreedom }: SeriesNoise,
  { level, seed }: DenoiseOptions,
): Interval {
  const pointCount = variances.length;
  // No knot is among the first ⌈order/2⌉ or the last ⌊order/2⌋ points.
  const leadingCount = (order + 1) >> 1;
  const diagonal = new Float64Array(pointCount).fill(1).fill(0, leadingCount, pointCount - order + leadingCount);
  for (const index of fit.knotIndices) diagonal[index] = 1;
  const residuals = computeResiduals(points, fit);
  // The pivot's cumulants have sixth powers of the response's unit, which could overflow.
  const unit = Math.max(maxAbs(residuals), Math.sqrt(maxAbs(variances))) || 1;
  const pivot = { projectedResidual: scale(residuals, 1 / unit), jacobian: createDiagonalOperator(diagonal) };
  const deviations = variances.map((variance) => Math.sqrt(variance) / unit);
  const multiply = createDiagonalOperator(deviations);
  const model =
    source === "given"
      ? createKnownNoiseModel(pointCount, deviations[0])
      : createEstimatedModel({ inputDimension: pointCount, multiply, transposeMultiply: multiply }, degreesOfFreedom);
  const interval = computeErrorInterval(pivot, [model], { confidenceLevel: level, seed, probeCount: PROBE_COUNT });
  return toRootMeanSquares(interval, sum(points.counts), unit);
}

function createDiagonalOperator(diagonal: Float64Array): (vector: Float64Array) => Float64Array {
  return (vector) => vector.map((value, i) => value * diagonal[i]);
}

/** Returns the lag-1 autocorrelation of `residuals` about 0, or 0 if all are 0. */
export function computeAutocorrelation(residuals: Float64Array): number {
  return dot(residuals.subarray(1), residuals.subarray(0, -1)) / (dot(residuals, residuals) || Infinity);
}
