// The distributions of u = √s·S ξ under which the interval is computed. The scale s represents the uncertainty of V.
import type { RandomStream } from "@tightfit/core";
import { createIdentityFactor, factorCovariance, type CovarianceFactor } from "./covariance.js";
import type { SandwichEstimate } from "./sandwich.js";

export type ScaleSampler = (random: RandomStream) => number;

export interface NoiseModel {
  factor: CovarianceFactor;
  /** The value of s for the point estimate. */
  nominalScale: number;
  /** Alternative distributions of s. The interval is the hull over them. */
  scaleSamplers: readonly ScaleSampler[];
  /** Whether V is biased upward, as HC3 is. Such a model only guards the upper end, and its bias replaces the allowance
   * for the selection of lambda. */
  isBiasedUpward?: boolean;
}

/** The cross-validated mean squared error on the scaled rows. Its expectation is an upper bound on σ². */
export interface HeldOutError {
  meanSquaredError: number;
  rowCount: number;
}

/** For a table with few residuals: the held-out error, which limits the uncertainty of `pooledVariance`. */
export interface VarianceCap extends HeldOutError {
  pooledVariance: number;
}

/** Without residuals, σ² is identified only as a fraction of the cross-validated error. These fractions span its range. */
const VARIANCE_FRACTIONS = [0.05, 0.25, 0.5, 1];

/** Returns the model V = σ²I, for a stated noise deviation. */
export function createKnownNoiseModel(dimension: number, sigma: number): NoiseModel {
  return { factor: createIdentityFactor(dimension), nominalScale: sigma ** 2, scaleSamplers: [() => sigma ** 2] };
}

/**
 * Returns the model for a table with few or no residual degrees of freedom: V = I, with σ² up to the held-out error.
 *
 * @param sigma The estimate of the noise deviation for the point estimate.
 */
export function createSaturatedModel(dimension: number, heldOut: HeldOutError, sigma: number): NoiseModel {
  return {
    ...createKnownNoiseModel(dimension, sigma),
    scaleSamplers: VARIANCE_FRACTIONS.map((fraction) => (random) => fraction * drawVarianceBound(random, heldOut)),
  };
}

/**
 * Returns the model for an estimated V with ν degrees of freedom, where s = ν/χ²_ν.
 *
 * @param cap For a table with few residuals: limits s·`pooledVariance` to the held-out error, but not s to below 1.
 */
export function createEstimatedModel(
  factor: CovarianceFactor,
  degreesOfFreedom: number,
  cap?: VarianceCap,
): NoiseModel {
  const drawScale: ScaleSampler = (random) => {
    const scale = drawInverseVarianceRatio(random, degreesOfFreedom);
    if (!cap?.pooledVariance) return scale;
    return Math.min(scale, Math.max(1, drawVarianceBound(random, cap) / cap.pooledVariance));
  };
  return { factor, nominalScale: 1, scaleSamplers: [drawScale] };
}

/** Applies {@link createEstimatedModel} to each sandwich estimate. */
export function createSandwichModels(estimates: readonly SandwichEstimate[], cap?: VarianceCap): NoiseModel[] {
  return estimates.map(({ covariance, degreesOfFreedom, exponent }) => ({
    ...createEstimatedModel(factorCovariance(covariance, Math.sqrt(covariance.length)), degreesOfFreedom, cap),
    isBiasedUpward: exponent === 1,
  }));
}

function drawVarianceBound(random: RandomStream, { meanSquaredError, rowCount }: HeldOutError): number {
  return meanSquaredError * drawInverseVarianceRatio(random, rowCount);
}

function drawInverseVarianceRatio(random: RandomStream, degreesOfFreedom: number): number {
  return degreesOfFreedom / 2 / drawGamma(random, degreesOfFreedom / 2);
}

/** Returns a gamma variate of unit scale, by Marsaglia and Tsang's rejection method. */
export function drawGamma(random: RandomStream, shape: number): number {
  if (shape < 1) return drawGamma(random, shape + 1) * random.uniform() ** (1 / shape);
  const d = shape - 1 / 3;
  for (;;) {
    const z = random.normal();
    const v = (1 + z / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(random.uniform()) < (z * z) / 2 + d * (1 - v + Math.log(v))) return d * v;
  }
}
