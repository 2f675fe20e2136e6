import type { Bracket } from "@tightfit/core";
import type { Line, Probe } from "./probe.js";

/** A bracket on the gain at one radius, with the tangent that gives its upper bound. */
export interface GainBracket extends Bracket {
  tangent: Line;
}

export function createGainBracket(t: number, lower: number, tangent: Line): GainBracket {
  return { lower, upper: tangent.offset + tangent.slope * t, tangent };
}

/** Returns the larger lower bound and the smaller upper bound. */
export function intersectGainBrackets(a: GainBracket, b: GainBracket): GainBracket {
  const { upper, tangent } = b.upper < a.upper ? b : a;
  return { lower: Math.max(a.lower, b.lower), upper, tangent };
}

/** The squared norm of `from + weight * (to - from)`, which is `start + 2 * cross * weight + step * weight²`. */
class Segment {
  readonly start: number;
  readonly cross: number;
  readonly step: number;
  readonly #end: number;

  constructor(from: Float64Array, to: Float64Array) {
    let [start, cross, step, end] = [0, 0, 0, 0];
    for (let i = 0; i < from.length; i++) {
      const change = to[i] - from[i];
      start += from[i] * from[i];
      cross += from[i] * change;
      step += change * change;
      end += to[i] * to[i];
    }
    this.start = start;
    this.cross = cross;
    this.step = step;
    this.#end = end;
  }

  /** Interpolates from both endpoints, to stay accurate when one has a tiny norm. */
  computeNorm(weight: number): number {
    const complement = 1 - weight;
    return Math.sqrt(Math.max(0, complement * this.start + weight * this.#end - weight * complement * this.step));
  }
}

/**
 * Bounds on the gain between two probes, in constant time.
 *
 * A convex combination of their coefficients is primal feasible, which gives the lower bound. One of their dual points
 * is dual feasible, which gives the upper bound. The bounds coincide where the solution is linear in τ between the
 * probes, as on one piece of a Lasso path.
 */
export class Arc {
  /** The radii of the inner probe and of the outer. */
  readonly from: number;
  readonly to: number;
  readonly #deviations: Segment;
  readonly #dualDeviations: Segment | undefined;
  readonly #gains: [number, number];
  readonly #tangents: [Line, Line];

  constructor(inner: Probe, outer: Probe) {
    this.from = inner.radius;
    this.to = outer.radius;
    this.#deviations = new Segment(inner.deviation, outer.deviation);
    this.#dualDeviations =
      inner.dualDeviation && outer.dualDeviation && new Segment(inner.dualDeviation, outer.dualDeviation);
    this.#gains = [inner.gain, outer.gain];
    this.#tangents = [inner.tangent, outer.tangent];
  }

  /** The maximum weight of the outer probe in a combination within radius t. It exceeds 1 beyond the outer probe. */
  findOuterWeight(t: number): number {
    const { start, cross, step } = this.#deviations;
    const squaredRadiusIncrease = Math.max(0, t * t - start);
    const root = Math.sqrt(cross * cross + step * squaredRadiusIncrease);
    const weight = cross > 0 ? squaredRadiusIncrease / (cross + root) : (root - cross) / step;
    return weight > 0 ? weight : 0;
  }

  evaluate(t: number): GainBracket {
    const [inner, outer] = this.#gains;
    const lower = inner + (t >= this.to ? 1 : Math.min(1, this.findOuterWeight(t))) * Math.max(0, outer - inner);
    const endpointBracket = intersectGainBrackets(
      createGainBracket(t, lower, this.#tangents[0]),
      createGainBracket(t, lower, this.#tangents[1]),
    );
    const combinedTangent = this.#findCombinedTangent(t);
    return combinedTangent
      ? intersectGainBrackets(endpointBracket, createGainBracket(t, lower, combinedTangent))
      : endpointBracket;
  }

  /** Minimizes t‖dualDeviation‖ + offset over the convex combinations. Undefined if an endpoint is optimal. */
  #findCombinedTangent(t: number): Line | undefined {
    if (!this.#dualDeviations) return undefined;
    const { start, cross, step } = this.#dualDeviations;
    const [inner, outer] = this.#tangents;
    const offsetChange = outer.offset - inner.offset;
    const minSquaredNorm = Math.max(0, start - (cross * cross) / step);
    const weight =
      -cross / step - offsetChange * Math.sqrt(minSquaredNorm / (step * (t * t * step - offsetChange * offsetChange)));
    if (!(weight > 0 && weight < 1)) return undefined;
    return { slope: this.#dualDeviations.computeNorm(weight), offset: inner.offset + weight * offsetChange };
  }
}
