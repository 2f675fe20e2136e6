// An approximate confidence interval for r = ‖X(b − β*)‖, where β* is the best linear predictor.
//
// In an orthonormal basis Q of the columns, r = ‖u − z‖, where u = Q'ε is unobserved and z = Q'(y − X b) is observed.
// The distribution of W = z'z − 2√s·u'z + s·u'(2J − I)u, for u ~ N(0, V), is used as that of r². At s = 1 its mean is
// Stein's unbiased estimate of r² under the covariance V. The coverage is asymptotic, and assumes independent units.
import { randomStream, type Interval } from "@tightfit/core";
import { createArgumentError, DEFAULT_SEED, validateProbability } from "@tightfit/core/internal";
import { dot } from "@tightfit/linalg/internal";
import { DEFAULT_CONFIDENCE_LEVEL } from "../intervals.js";
import type { CovarianceFactor } from "./covariance.js";
import type { NoiseModel, ScaleSampler } from "./noise-models.js";
import { approximateTerms, simulateTerms, type Pivot, type PivotTerms } from "./pivot.js";

/** The fraction of alpha in the lower tail. */
const LOWER_TAIL_FRACTION = 0.5;
/** The smaller fraction in the upper tail that allows for the selection of lambda, which biases the estimate downward. */
const UPPER_TAIL_FRACTION = 0.2;
const MIN_DRAWS = 250;
const DEFAULT_TAIL_DRAWS = 10;
const MAX_DRAWS = 100_000;
/** Probes are stored, so long vectors get fewer of them. */
const MAX_PROBE_ENTRIES = 4_000_000;
const MIN_PROBES = 6;

export interface ErrorIntervalOptions {
  confidenceLevel?: number;
  seed?: number;
  /** If set, W is approximated from its cumulants with this many probes. Use it if products with J or S are costly. */
  probeCount?: number;
  /** The number of draws of W that the upper tail contains. Fewer give a rougher quantile, in less time. */
  tailDrawCount?: number;
}

/**
 * Returns the interval for r, as a norm: the hull of the intervals under all `models`. Its `value` is Stein's estimate
 * under the first model, clipped to the interval.
 */
export function computeErrorInterval(
  pivot: Pivot,
  models: readonly NoiseModel[],
  {
    confidenceLevel = DEFAULT_CONFIDENCE_LEVEL,
    seed = DEFAULT_SEED,
    probeCount,
    tailDrawCount = DEFAULT_TAIL_DRAWS,
  }: ErrorIntervalOptions = {},
): Interval {
  if (models.length === 0) throw createArgumentError("models", models, "a non-empty list");
  const alpha = 1 - validateProbability("confidenceLevel", confidenceLevel);
  const requiredCount = Math.round(tailDrawCount / (UPPER_TAIL_FRACTION * alpha));
  const drawCount = Math.min(MAX_DRAWS, Math.max(MIN_DRAWS, requiredCount));
  const squaredResidual = dot(pivot.projectedResidual, pivot.projectedResidual);

  const termsByFactor = new Map<CovarianceFactor, PivotTerms>();
  for (const factor of new Set(models.map((model) => model.factor))) {
    const maxProbeCount = Math.max(MIN_PROBES, Math.floor(MAX_PROBE_ENTRIES / factor.inputDimension));
    // Every model uses the same streams, so its interval does not depend on the other models in the list.
    const terms = probeCount
      ? approximateTerms(pivot, factor, seed, drawCount, Math.min(Math.max(MIN_PROBES, probeCount), maxProbeCount))
      : simulateTerms(pivot, factor, seed, drawCount);
    termsByFactor.set(factor, terms);
  }

  let [lower, upper] = [Infinity, -Infinity];
  for (const { factor, scaleSamplers, isBiasedUpward } of models) {
    const terms = termsByFactor.get(factor)!;
    for (const drawScale of scaleSamplers) {
      const values = getScales(drawScale, seed, drawCount).slice();
      for (let draw = 0; draw < drawCount; draw++)
        values[draw] = evaluateDraw(squaredResidual, terms, draw, values[draw]);
      values.sort();
      const getQuantile = (probability: number): number => values[Math.round(probability * (drawCount - 1))];
      if (!isBiasedUpward) lower = Math.min(lower, getQuantile(LOWER_TAIL_FRACTION * alpha));
      upper = Math.max(upper, getQuantile(1 - UPPER_TAIL_FRACTION * alpha));
    }
  }
  const steinEstimate = squaredResidual + models[0].nominalScale * termsByFactor.get(models[0].factor)!.quadraticMean;
  const toNorm = (square: number): number => Math.sqrt(Math.max(0, square));
  return {
    value: toNorm(Math.min(upper, Math.max(lower, steinEstimate))),
    lower: toNorm(lower),
    upper: toNorm(upper),
  };
}

/** The intervals of several fits share their draws of s. */
const SCALE_CACHE = new WeakMap<ScaleSampler, { seed: number; scales: Float64Array }>();

function getScales(drawScale: ScaleSampler, seed: number, drawCount: number): Float64Array {
  const cached = SCALE_CACHE.get(drawScale);
  if (cached?.seed === seed && cached.scales.length === drawCount) return cached.scales;
  const random = randomStream(seed, "error interval scale");
  const scales = new Float64Array(drawCount).map(() => drawScale(random));
  SCALE_CACHE.set(drawScale, { seed, scales });
  return scales;
}

/**
 * Returns one draw of W at the scale s, with its linear term multiplied by a factor f ≤ 1.
 *
 * The linear term should have the variance m'Vm, where m is the mean of z. Its simulated variance z'Vz counts the noise
 * in z a second time, so s·tr N² is subtracted. A draw above Stein's estimate supposes a larger m, and so a larger
 * variance, as in Neyman's inversion of a noncentral chi-squared test. Thus f solves
 *
 *   f² = 1 − s·tr N² / z'Vz + max(0, W − E W) / z'z.
 */
function evaluateDraw(squaredResidual: number, terms: PivotTerms, draw: number, scale: number): number {
  const { linearDeviation, noiseDeviation, quadraticMean } = terms;
  const linear = -2 * Math.sqrt(scale) * terms.linear[draw];
  const quadratic = scale * terms.quadratic[draw];
  if (linearDeviation === 0) return squaredResidual + quadratic;
  const signalFraction = 1 - scale * (noiseDeviation / linearDeviation) ** 2;
  const halfSlope = linear / squaredResidual / 2;
  const discriminant = halfSlope ** 2 + signalFraction + (quadratic - scale * quadraticMean) / squaredResidual;
  const root = discriminant > 0 ? halfSlope + Math.sqrt(discriminant) : 0;
  return squaredResidual + quadratic + linear * Math.min(1, Math.max(Math.sqrt(Math.max(0, signalFraction)), root));
}
