// Section 5's concentration inequalities for Gaussian noise. r is the prediction error, m is its median, and the peak
// t_f is the maximizer of f = E F.
import { type Bracket } from "@tightfit/core";
import { validateKeys, validateNonNegative, validatePositive, validateProbability } from "@tightfit/core/internal";
import { normalCdf, normalQuantile } from "./distributions.js";
import { DEFAULT_CONFIDENCE_LEVEL } from "./intervals.js";

/** Returns an upper bound on P(r ≥ m + `distance`), which also bounds P(r ≤ m − `distance`) (Proposition 5.2). */
export function errorTail(options: { distance: number; sigma: number }): number {
  validateKeys("errorTail", options, ["distance", "sigma"]);
  const { distance, sigma } = options;
  validatePositive("sigma", sigma);
  return normalCdf(-validateNonNegative("distance", distance) / sigma);
}

/**
 * Returns an upper bound on each one-sided probability that F(`radius`) deviates from its mean by `distance` (5.12).
 */
export function curveTail(options: { distance: number; radius: number; sigma: number }): number {
  validateKeys("curveTail", options, ["distance", "radius", "sigma"]);
  const { distance, radius, sigma } = options;
  validatePositive("sigma", sigma);
  validateNonNegative("radius", radius);
  return validateNonNegative("distance", distance) === 0 ? 1 : Math.exp(-((distance / (sigma * radius)) ** 2) / 2);
}

/** Returns the bound (5.3) on |m − E r|, with the sharp constant $1/\sqrt{2\pi}$ in place of $\sqrt{\pi/2}$. */
export function meanMedianGap(sigma: number): number {
  validatePositive("sigma", sigma);
  return sigma / Math.sqrt(2 * Math.PI);
}

/** Each field is an upper bound on the absolute value of the documented difference. */
export interface PeakDistances {
  /** $\sqrt m - \sqrt{t_f}$: (5.5) in Theorem 5.3. */
  rootMedian: number;
  /** $\sqrt{E r} - \sqrt{t_f}$: (5.6) in Theorem 5.3, with the sharp form of (5.3). */
  rootMean: number;
  /** $\sqrt r - \sqrt{t_f}$, with probability `level`: (5.7). */
  rootError: number;
  /** $m - t_f$. */
  median: number;
  /** $r - t_f$, with probability `level`: (5.8). */
  error: number;
  /** $r^2 - t_f^2$, with probability `level`: the corrected (5.9). */
  squaredError: number;
  /** $E r - t_f$: (5.10). */
  mean: number;
  /** $E r^2 - t_f^2$: (5.11). */
  meanSquare: number;
}

/** Theorem 5.3 and (5.7) to (5.11), with explicit constants. All follow from $(m - t_f)^2 \le 3.5\sigma(2m + t_f)$. */
export function distancesFromPeak(options: { peak: number; sigma: number; level?: number }): PeakDistances {
  validateKeys("distancesFromPeak", options, ["peak", "sigma", "level"]);
  const { peak, sigma, level = DEFAULT_CONFIDENCE_LEVEL } = options;
  validateNonNegative("peak", peak);
  validatePositive("sigma", sigma);
  validateProbability("level", level);
  const halfWidth = sigma * normalQuantile((1 + level) / 2);
  const rootMedian = Math.sqrt(10.5 * sigma);
  const median = Math.sqrt(10.5 * sigma * peak) + 7 * sigma;
  const error = median + halfWidth;
  return {
    rootMedian,
    rootMean: rootMedian + Math.sqrt(meanMedianGap(sigma)),
    rootError: rootMedian + Math.sqrt(halfWidth),
    median,
    error,
    squaredError: error * (2 * peak + error),
    mean: median + meanMedianGap(sigma),
    meanSquare: 41 * Math.sqrt(sigma) * peak ** 1.5 + 104 * sigma ** 2,
  };
}

export interface PeakRanges {
  median: Bracket;
  mean: Bracket;
  rootMeanSquare: Bracket;
  /** Contains one draw of the error with probability `level`. The other ranges are deterministic, given the peak. */
  error: Bracket;
}

/** Returns section 5's ranges for the error, valid for every t_f in the bracket `peak`. */
export function rangesFromPeak(options: { peak: Bracket; sigma: number; level?: number }): PeakRanges {
  validateKeys("rangesFromPeak", options, ["peak", "sigma", "level"]);
  const { lower, upper } = options.peak;
  // Each bound is increasing in the peak where it is positive, so the extremes occur at the bracket's endpoints.
  const lowerDistances = distancesFromPeak({ ...options, peak: lower });
  const upperDistances = distancesFromPeak({ ...options, peak: upper });
  const getRange = (name: "median" | "mean" | "error"): Bracket => ({
    lower: Math.max(0, lower - lowerDistances[name]),
    upper: upper + upperDistances[name],
  });
  return {
    median: getRange("median"),
    mean: getRange("mean"),
    error: getRange("error"),
    rootMeanSquare: {
      lower: Math.sqrt(Math.max(0, lower ** 2 - lowerDistances.meanSquare)),
      upper: Math.sqrt(upper ** 2 + upperDistances.meanSquare),
    },
  };
}

export type PeakBound = { holds: true; bound: number } | { holds: false; reason: string; shortfall: number };

/**
 * Theorem 5.4 under its valid condition: if $E H(s) \le s$, then $t_f \le s$.
 *
 * @param meanH An upper limit on E H(radius), which is infinite if the target is outside the penalty's domain.
 */
export function peakBound(options: { radius: number; meanH: number }): PeakBound {
  validateKeys("peakBound", options, ["radius", "meanH"]);
  const { radius, meanH } = options;
  if (meanH <= validateNonNegative("radius", radius)) return { holds: true, bound: radius };
  return { holds: false, reason: "The mean of H at this radius may exceed the radius.", shortfall: meanH - radius };
}
