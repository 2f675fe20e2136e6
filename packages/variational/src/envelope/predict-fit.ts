import { addScaled, subtract } from "@tightfit/linalg/internal";
import type { Fit } from "./probe-solver.js";

/** The maximum factor by which τ is extrapolated beyond the stored fits. */
const MAX_TAU_FACTOR = 8;
/** Below this value, τε is smaller than the rounding error of μ. */
const MIN_TAU = 1e-14;
/** The number of fits that a prediction interpolates. */
const NEIGHBOR_COUNT = 3;
/** The maximum extrapolation, as a multiple of the distance between two fits. A larger one amplifies their errors. */
const MAX_EXTRAPOLATION_RATIO = 30;

export interface FitPrediction {
  tau: number;
  start: Float64Array;
  /** Set when interpolation fails at this end of the curve. */
  stalled?: "near" | "far";
}

/**
 * Predicts the fit whose radius is t, which lies between fits `index` and `index + 1`.
 *
 * @param isConvergingSlowly Whether the previous prediction failed to halve the radius error. If so, interpolation is
 * skipped.
 */
export function predictFit(
  fits: readonly Fit[],
  index: number,
  t: number,
  isConvergingSlowly: boolean,
): FitPrediction | undefined {
  const [inner, outer] = [fits[index], fits.at(index + 1)];
  if (outer && (outer.tau - inner.tau <= 1e-12 * outer.tau || outer.tau < MIN_TAU)) return undefined;
  const neighbors = fits
    .slice(Math.max(0, index + 1 - NEIGHBOR_COUNT), index + 1 + NEIGHBOR_COUNT)
    .sort((a, b) => Math.abs(a.radius - t) - Math.abs(b.radius - t))
    .slice(0, NEIGHBOR_COUNT);
  const predictedTau = isConvergingSlowly ? NaN : interpolateTau(neighbors, t, inner.tau, outer?.tau ?? Infinity);

  if (!outer) {
    // The ratio of radius to τ is non-increasing, so this factor cannot overshoot t.
    const safeFactor = inner.radius > 0 ? t / inner.radius : 0;
    const maxTau = inner.tau * Math.max(MAX_TAU_FACTOR, Math.min(safeFactor, MAX_TAU_FACTOR ** 2));
    if (!(predictedTau < maxTau)) return { tau: maxTau, start: inner.coefficients, stalled: "far" };
    return { tau: predictedTau, start: interpolateCoefficients(neighbors, predictedTau) };
  }
  if (index === 0) {
    const tau = Math.max(outer.tau / MAX_TAU_FACTOR, predictedTau || 0);
    return {
      tau,
      start: interpolateCoefficients([outer, inner], tau),
      stalled: isConvergingSlowly ? "near" : undefined,
    };
  }
  if (predictedTau > 0) return { tau: predictedTau, start: interpolateCoefficients(neighbors, predictedTau) };
  const tau = Math.sqrt(inner.tau * outer.tau);
  return { tau, start: interpolateCoefficients([inner, outer], tau) };
}

/**
 * Interpolates τ² as a polynomial in the squared radius, which is exact on one piece of a polyhedral penalty's path.
 * Lowers the degree until the result is between `minTau` and `maxTau`, and returns NaN if it never is.
 */
function interpolateTau(fits: readonly Fit[], t: number, minTau: number, maxTau: number): number {
  if (fits.length < 2) return NaN;
  const weights = computeLagrangeWeights(
    fits.map(({ radius }) => radius ** 2),
    t * t,
  );
  const tau = Math.sqrt(fits.reduce((total, fit, i) => total + weights[i] * fit.tau ** 2, 0));
  return tau > minTau && tau < maxTau ? tau : interpolateTau(fits.slice(0, -1), t, minTau, maxTau);
}

/** Interpolates linearly between the nearest fit and the next one that is sufficiently distant. */
function interpolateCoefficients([nearest, ...others]: readonly Fit[], tau: number): Float64Array {
  const other = others.find(
    (fit) => Math.abs(tau - nearest.tau) < MAX_EXTRAPOLATION_RATIO * Math.abs(fit.tau - nearest.tau),
  );
  if (!other) return nearest.coefficients;
  const weight = (tau - nearest.tau) / (other.tau - nearest.tau);
  return addScaled(nearest.coefficients, weight, subtract(other.coefficients, nearest.coefficients));
}

/** The weights of values at the nodes in the value at `x` of the polynomial through them. */
function computeLagrangeWeights(nodes: number[], x: number): number[] {
  return nodes.map((node, i) =>
    nodes.reduce((weight, other, k) => (k === i ? weight : (weight * (x - other)) / (node - other)), 1),
  );
}
