import {
  addScaled,
  AndersonAccelerator,
  distance,
  norm,
  scale,
  subtract,
  UNIT_ROUNDOFF,
} from "@tightfit/linalg/internal";
import type { Penalty } from "./penalty.js";

/** The proximal map of the smooth part f of the objective. */
export type SmoothProx = (vector: Float64Array, step: number) => Float64Array;

export interface SplittingStart {
  point: Float64Array;
  step: number;
  subgradients?: Float64Array[];
}

const ANDERSON_HISTORY_LENGTH = 20;
const MIN_REBALANCE_INTERVAL = 20;
/** The maximum ratio between the step and its initial value. Beyond it, points or subgradients lose precision. */
const MAX_STEP_RATIO = 1e6;

/** One evaluation of the fixed-point map. Every vector but `consensus` concatenates one segment for each term. */
interface Evaluation {
  input: Float64Array;
  points: Float64Array;
  consensus: Float64Array;
  image: Float64Array;
  residualNorm: number;
}

/**
 * Minimises f + Σ hᵢ from the proximal map of each, by Douglas-Rachford splitting with Anderson acceleration.
 * Each term keeps its own copy of the coefficients and an exact subgradient there; at the solution the copies agree.
 */
export class Splitting {
  step: number;
  iterations = 0;
  #current: Evaluation;
  #atLastRebalance: Evaluation;
  #nextRebalance = MIN_REBALANCE_INTERVAL;
  readonly #anderson: AndersonAccelerator;
  readonly #initialStep: number;

  constructor(
    private readonly terms: readonly Penalty[],
    private readonly smoothProx: SmoothProx,
    { point, step, subgradients }: SplittingStart,
  ) {
    this.step = this.#initialStep = step;
    const input = new Float64Array(terms.length * point.length);
    this.#getSegments(input).forEach((segment, i) =>
      addScaled(point, subgradients ? step : 0, subgradients?.[i] ?? point, segment),
    );
    this.#anderson = new AndersonAccelerator(input.length, ANDERSON_HISTORY_LENGTH);
    this.#current = this.#atLastRebalance = this.#evaluate(input);
  }

  get points(): Float64Array[] {
    return this.#getSegments(this.#current.points);
  }

  get subgradients(): Float64Array[] {
    return this.#getSegments(this.#computeSubgradients(this.#current));
  }

  /** The proximal point of f at the mean of the reflected copies. */
  get consensus(): Float64Array {
    return this.#current.consensus;
  }

  /** The norm of the fixed-point residual, which is 0 when all copies are equal. */
  get residualNorm(): number {
    return this.#current.residualNorm;
  }

  /** Whether the fixed-point residual is at the rounding level. */
  get hasConverged(): boolean {
    return this.residualNorm <= 16 * UNIT_ROUNDOFF * (norm(this.#current.input) + norm(this.#current.points));
  }

  /** A copy that satisfies every constraint, if there is one, with the exact zeros of any term applied. */
  get feasiblePoint(): Float64Array {
    const { points } = this;
    const zeroThreshold = 1e-13 * norm(this.#current.input);
    const isZero = (j: number): boolean => points.some((point) => point[j] === 0);
    const candidates = points.map((point) =>
      point.map((value, j) => (Math.abs(value) <= zeroThreshold && isZero(j) ? 0 : value)),
    );
    // At the apex of a cone, rounding alone can make every copy infeasible.
    if (norm(points[0]) <= zeroThreshold) candidates.unshift(new Float64Array(points[0].length));
    const isFeasible = (point: Float64Array): boolean => this.terms.every((term) => term.evaluate(point) < Infinity);
    return ([...candidates, ...points].find(isFeasible) ?? points[0]).slice();
  }

  advance(iterations: number): this {
    for (const end = this.iterations + iterations; this.iterations < end && !this.hasConverged; this.iterations++) {
      if (this.iterations === this.#nextRebalance) this.#rebalance();
      const { input, image, residualNorm } = this.#current;
      const extrapolated = this.#anderson.next(input, image);
      // Reject a distant extrapolation: it loses precision even if its residual is smaller.
      const isBoundedStep = extrapolated !== image && distance(extrapolated, image) <= 1e6 * residualNorm;
      const next = this.#evaluate(isBoundedStep ? extrapolated : image);
      if (!isBoundedStep || next.residualNorm <= residualNorm) this.#current = next;
      else this.#current = this.#evaluate(image);
    }
    return this;
  }

  #evaluate(input: Float64Array): Evaluation {
    const { terms, step } = this;
    const columnCount = input.length / terms.length;
    const points = new Float64Array(input.length);
    const reflection = new Float64Array(columnCount);
    const segments = this.#getSegments(input);
    for (let i = 0; i < terms.length; i++) {
      const { point } = terms[i].proximal(segments[i], step);
      points.set(point, i * columnCount);
      addScaled(reflection, 2 / terms.length, point, reflection);
      addScaled(reflection, -1 / terms.length, segments[i], reflection);
    }
    const consensus = this.smoothProx(reflection, step / terms.length);
    const image = new Float64Array(input.length);
    for (let i = 0; i < terms.length; i++) image.set(consensus, i * columnCount);
    addScaled(input, 1, addScaled(image, -1, points, image), image);
    return { input, points, consensus, image, residualNorm: distance(image, input) };
  }

  /** Adapts the step to balance the recent changes in the points and in the subgradients, which converges fastest. */
  #rebalance(): void {
    const [current, previous] = [this.#current, this.#atLastRebalance];
    const subgradients = this.#computeSubgradients(current);
    const ratio =
      distance(current.points, previous.points) /
      (this.step * distance(subgradients, this.#computeSubgradients(previous)));
    const stepFactor = Math.min(Math.max(Math.sqrt(ratio), 0.2), 5);
    const step = this.step * stepFactor;
    const isInRange = step < this.#initialStep * MAX_STEP_RATIO && step > this.#initialStep / MAX_STEP_RATIO;
    if (isInRange && (stepFactor < 1 / 1.5 || stepFactor > 1.5)) {
      this.step = step;
      this.#anderson.reset();
      this.#current = this.#evaluate(addScaled(current.points, step, subgradients));
    }
    this.#atLastRebalance = this.#current;
    this.#nextRebalance += Math.ceil(MIN_REBALANCE_INTERVAL + this.iterations / 10);
  }

  #computeSubgradients({ input, points }: Evaluation): Float64Array {
    return scale(subtract(input, points), 1 / this.step);
  }

  #getSegments(vector: Float64Array): Float64Array[] {
    const columnCount = vector.length / this.terms.length;
    return this.terms.map((_, i) => vector.subarray(i * columnCount, (i + 1) * columnCount));
  }

  dispose(): void {
    this.#anderson.dispose();
  }
}
