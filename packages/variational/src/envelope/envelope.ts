import { addScaled, subtract } from "@tightfit/linalg/internal";
import { Arc, createGainBracket, type GainBracket, intersectGainBrackets } from "../arc.js";
import { getWidth } from "../bracket.js";
import type { CurveContext } from "../probe.js";
import type { NearestFeasiblePoint } from "./nearest.js";
import { predictFit } from "./predict-fit.js";
import { type Fit, ProbeSolver } from "./probe-solver.js";

const MAX_SOLVES = 50;
/** Refinement stops after this many consecutive solves that fail to halve the bracket width. */
const MAX_STALLED_SOLVES = 8;
/** Up to this value, increasing τ may still move the fit past a kink of the curve. */
const MAX_KINK_TAU = 1e6;
/** The oldest fits are evicted once the stored vectors exceed this number of entries. */
const MAX_STORED_ENTRIES = 2 ** 24;
const MIN_STORED_FITS = 8;
/** The maximum extrapolation weight from two fits. A larger one amplifies their rounding errors. */
const MAX_EXTRAPOLATION = 3;
/** An extrapolated point may violate a constraint by the penalty's feasibility tolerance. This bounds the effect. */
const FEASIBILITY_MARGIN = 1e-10;

/** Returns the maximum width of a bracket. */
export type WidthLimit = (bracket: GainBracket) => number;

/** Lower and upper envelopes of the gain for any convex penalty, refined by solves near the radii asked for. */
export class Envelope {
  readonly #context: CurveContext;
  readonly #nearest: NearestFeasiblePoint;
  readonly #probeSolver: ProbeSolver;
  /** Sorted by τ, and therefore by radius, starting at τ = 0. */
  readonly #fits: Fit[];
  readonly #insertionOrder: Fit[] = [];
  /** The best fit found beyond the radius at which the curve becomes constant. */
  #plateau: Fit | undefined;
  #start: GainBracket | undefined;

  constructor(context: CurveContext, nearest: NearestFeasiblePoint, estimate: Float64Array) {
    this.#context = context;
    this.#nearest = nearest;
    this.#probeSolver = new ProbeSolver(context);
    this.#fits = [nearest.fit];
    this.#insert(this.#probeSolver.fit({ tau: 1, start: estimate, maxWidth: 0 }));
  }

  /** The gain at t_c. */
  evaluateAtCriticalRadius(maxWidth: number): GainBracket {
    if (!this.#start) {
      const minimum = this.#nearest.minimizePenalty(this.#probeSolver, maxWidth);
      this.#fits[0] = minimum.fit;
      this.#start = minimum.bracket;
    }
    return this.#start;
  }

  /**
   * Brackets the gain at a radius above t_c. The bracket is wider than `getMaxWidth` if the solver cannot reach that.
   */
  evaluate(t: number, getMaxWidth: WidthLimit): GainBracket {
    let best = this.#interpolate(t);
    let [radiusError, isConvergingSlowly] = [Infinity, false];
    let [referenceWidth, stalledCount] = [getWidth(best), 0];
    for (
      let solveCount = 0;
      solveCount < MAX_SOLVES && stalledCount < MAX_STALLED_SOLVES && !(getWidth(best) <= getMaxWidth(best));
      solveCount++
    ) {
      const step = predictFit(this.#fits, this.#findInnerIndex(t), t, isConvergingSlowly);
      if (!step) break;
      const maxWidth = getMaxWidth(best) / (3 + solveCount * solveCount);
      const fit = this.#probeSolver.fit({ tau: step.tau, start: step.start, maxWidth });
      this.#insert(fit);
      if (step.stalled === "far" && fit.radius < t) this.#refinePlateau(fit, maxWidth);
      if (step.stalled === "near") this.evaluateAtCriticalRadius(maxWidth);
      best = intersectGainBrackets(best, this.#interpolate(t));
      const previousRadiusError = radiusError;
      radiusError = Math.abs(fit.radius - t);
      isConvergingSlowly = !isConvergingSlowly && radiusError > previousRadiusError / 2;
      if (getWidth(best) < referenceWidth / 2) [referenceWidth, stalledCount] = [getWidth(best), 0];
      else if (step.stalled !== "far" || fit.tau > MAX_KINK_TAU) stalledCount++;
    }
    return best;
  }

  dispose(): void {
    this.#probeSolver.dispose();
  }

  #findInnerIndex(t: number): number {
    return Math.max(
      0,
      this.#fits.findLastIndex(({ radius }) => radius <= t),
    );
  }

  #interpolate(t: number): GainBracket {
    const index = this.#findInnerIndex(t);
    const [inner, outer] = [this.#fits[index], this.#fits.at(index + 1)];
    let best = createGainBracket(t, inner.gain, inner.tangent);
    if (outer) {
      const arc = new Arc(inner, outer);
      best = arc.evaluate(t);
      if (index > 0) best.lower = Math.max(best.lower, this.#computeCombinedGain(inner, outer, arc.findOuterWeight(t)));
    } else if (index > 0) {
      const previous = this.#fits[index - 1];
      // Inexact fits can be out of order by radius, and cannot then be extrapolated.
      const weight = previous.radius < inner.radius ? new Arc(previous, inner).findOuterWeight(t) : Infinity;
      const { noiseNorm, meanNorm } = this.#context;
      const margin = FEASIBILITY_MARGIN * (noiseNorm + inner.tangent.slope) * (meanNorm + t);
      if (weight < MAX_EXTRAPOLATION) {
        best.lower = Math.max(best.lower, this.#computeCombinedGain(previous, inner, weight) - margin);
      }
    }
    const plateau = this.#plateau;
    return plateau
      ? intersectGainBrackets(
          best,
          createGainBracket(t, plateau.radius <= t ? plateau.gain : -Infinity, plateau.tangent),
        )
      : best;
  }

  /**
   * Evaluates the penalty at the combination. For a strictly convex penalty this improves on the arc's linear bound.
   */
  #computeCombinedGain(inner: Fit, outer: Fit, weight: number): number {
    const combine = (from: Float64Array, to: Float64Array): Float64Array => addScaled(from, weight, subtract(to, from));
    const penaltyValue = this.#context.penalty.value(combine(inner.coefficients, outer.coefficients));
    return this.#context.createPrimalPoint(combine(inner.deviation, outer.deviation), penaltyValue).gain;
  }

  /**
   * Where the curve is constant, the slope of a fit's tangent decays only as 1/τ. A proximal step, centered on the
   * previous fitted values instead of μ, has a slope equal to the distance between the two fits divided by τ.
   */
  #refinePlateau(last: Fit, maxWidth: number): void {
    const from = this.#plateau && this.#plateau.gain > last.gain ? this.#plateau : last;
    const center = addScaled(this.#context.mean, 1, from.deviation);
    this.#plateau = this.#probeSolver.fit({ tau: last.tau, center, start: from.coefficients, maxWidth });
  }

  #insert(fit: Fit): void {
    const fits = this.#fits;
    fits.splice(fits.findLastIndex(({ tau }) => tau < fit.tau) + 1, 0, fit);
    const { rows: rowCount, columns: columnCount } = this.#context.design;
    if (this.#insertionOrder.push(fit) > Math.max(MIN_STORED_FITS, MAX_STORED_ENTRIES / (2 * rowCount + columnCount))) {
      fits.splice(fits.indexOf(this.#insertionOrder.splice(0, 1)[0]), 1);
    }
  }
}
