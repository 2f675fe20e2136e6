import type { Design } from "@tightfit/linalg";
import { dot, norm, subtract } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { getRelativeRounding } from "./rounding.js";

/** `offset + slope * t`. */
export interface Line {
  slope: number;
  offset: number;
}

export const NO_LINE: Line = { slope: 0, offset: Infinity };

/** A lower bound on the gain, from any coefficients b. */
export interface PrimalPoint {
  /** Xb − μ. */
  deviation: Float64Array;
  radius: number;
  /** A lower bound on the gain at this radius. */
  gain: number;
}

/** A linear upper bound on the gain, from any z: M(t) ≤ t‖ε − z‖ + h*(X'z) − z'μ. */
export interface DualPoint {
  /** ε − z. Absent if the line did not come from a known z. */
  dualDeviation?: Float64Array;
  tangent: Line;
}

/** Both bounds, from the fit to the response μ + τε under the penalty τh. They coincide if that fit is exact. */
export interface Probe extends PrimalPoint, DualPoint {}

/**
 * A problem, with methods that turn any primal or dual vector into a valid certificate.
 *
 * Certificates bound the *gain*, M + h(target), which keeps H accurate near 0. If h(target) is infinite, the gain is M.
 */
export class CurveContext {
  /** μ = X·target. */
  readonly mean: Float64Array;
  readonly meanNorm: number;
  readonly noiseNorm: number;
  readonly targetPenalty: number;
  /** The gain minus M. */
  readonly shift: number;
  readonly rounding: number;

  constructor(
    readonly design: Design,
    readonly target: Float64Array,
    readonly noise: Float64Array,
    readonly penalty: Penalty,
  ) {
    this.mean = design.times(target);
    this.meanNorm = norm(this.mean);
    this.noiseNorm = norm(noise);
    this.targetPenalty = penalty.value(target);
    this.shift = this.targetPenalty < Infinity ? this.targetPenalty : 0;
    this.rounding = getRelativeRounding(design);
  }

  /** @param penaltyValue h(b). */
  createPrimalPoint(deviation: Float64Array, penaltyValue: number): PrimalPoint {
    const radius = norm(deviation);
    const rounding = this.rounding * (this.noiseNorm * (radius + this.meanNorm) + Math.abs(penaltyValue) + this.shift);
    return { deviation, radius, gain: dot(this.noise, deviation) - penaltyValue + this.shift - rounding };
  }

  /** @param conjugate At least h*(X'z). */
  createDualPoint(z: Float64Array, conjugate: number): DualPoint {
    const dualDeviation = subtract(this.noise, z);
    const slope = norm(dualDeviation);
    const rounding = this.rounding * ((this.noiseNorm + slope) * this.meanNorm + Math.abs(conjugate) + this.shift);
    const offset = conjugate - dot(z, this.mean) + this.shift + rounding;
    if (!Number.isFinite(offset + slope)) return { tangent: NO_LINE };
    return {
      dualDeviation,
      tangent: { slope: slope > 0 ? slope + this.rounding * (this.noiseNorm + slope) : 0, offset },
    };
  }

  /** The bracket width at radius t that is attributable to rounding alone. */
  getRoundingWidth(t: number, slope: number): number {
    return 8 * this.rounding * ((this.noiseNorm + slope) * (this.meanNorm + t) + this.shift);
  }
}
