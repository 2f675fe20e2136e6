import type { Bracket } from "@tightfit/core";
import { chiQuantile, chiRatioQuantile } from "@tightfit/stochastic/internal";
import type { ColumnSpan } from "./column-span.js";

/**
 * The allocation of the failure probability alpha in the union bound. The fractions sum to 1 and are independent of the
 * data. The floor's fraction is largest because it is divided again among the grid points.
 */
export const ALPHA_FRACTIONS = { noiseAbove: 0.35, noiseBelow: 0.1, sigmaBelow: 0.05, floor: 0.5 };

/** Confidence bounds for the noise ε on the scaled rows. */
export interface NoiseBounds {
  sigma: number;
  /** A lower confidence limit for sigma. */
  sigmaLowerBound: number;
  /** Confidence bounds for ‖Πε‖, the norm of the noise's projection onto the column span. */
  projectedNorm: Bracket;
}

/** ‖Πε‖ is σ times a chi variate. */
export function boundKnownNoise(span: ColumnSpan, sigma: number, confidenceLevel: number): NoiseBounds {
  const alpha = 1 - confidenceLevel;
  const projectedNorm = {
    lower: sigma * chiQuantile(ALPHA_FRACTIONS.noiseBelow * alpha, span.minRank),
    upper: sigma * chiQuantile(1 - (ALPHA_FRACTIONS.noiseAbove + ALPHA_FRACTIONS.sigmaBelow) * alpha, span.rank),
  };
  return { sigma, sigmaLowerBound: sigma, projectedNorm };
}

/** The residuals equal ε − Πε, so ‖Πε‖ divided by their norm is a ratio of independent chi variates. */
export function boundNoiseFromResiduals(span: ColumnSpan, rowCount: number, confidenceLevel: number): NoiseBounds {
  const alpha = 1 - confidenceLevel;
  const { residualNorm, rank, minRank: leastRank } = span;
  const projectedNorm = {
    lower: residualNorm * chiRatioQuantile(ALPHA_FRACTIONS.noiseBelow * alpha, leastRank, rowCount - leastRank),
    upper: residualNorm * chiRatioQuantile(1 - ALPHA_FRACTIONS.noiseAbove * alpha, rank, rowCount - rank),
  };
  return {
    sigma: residualNorm / Math.sqrt(rowCount - rank),
    sigmaLowerBound: residualNorm / chiQuantile(1 - ALPHA_FRACTIONS.sigmaBelow * alpha, rowCount - leastRank),
    projectedNorm,
  };
}

/** The error of any fit is ‖Πε − (Πy − Xb)‖, so the triangle inequality bounds it from its `distance` ‖Πy − Xb‖. */
export function computeResidualBounds({ projectedNorm }: NoiseBounds, distance: number): Bracket {
  return {
    lower: Math.max(0, projectedNorm.lower - distance, distance - projectedNorm.upper),
    upper: projectedNorm.upper + distance,
  };
}
