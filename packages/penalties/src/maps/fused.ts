import { sum } from "@tightfit/linalg/internal";
import type { SeparableForm } from "../penalty.js";

/** The largest partial sum of `values − mean`: the dual norm of total variation. */
export function computeMaxPartialSum(values: Float64Array, mean: number): number {
  let maximum = 0;
  for (let i = 0, total = 0; i < values.length - 1; i++)
    maximum = Math.max(maximum, Math.abs((total += values[i] - mean)));
  return maximum;
}

/** The separable cost of each entry: weight |b| + ridge b² / 2, for b in [lower, upper]. */
export type SeparableCosts = Pick<SeparableForm, "weight" | "ridge" | "lower" | "upper">;

/** Returns a weight above which the solution no longer changes: it bounds the gradient summed over any run. */
function computeSaturationWeight(values: Float64Array, { weight, ridge, lower, upper }: SeparableCosts): number {
  let maxMagnitude = 0;
  for (let i = 0; i < values.length; i++) {
    maxMagnitude = Math.max(maxMagnitude, Math.abs(values[i]) / (1 + ridge[i]), lower[i], -upper[i]);
  }
  let gradientBound = 0;
  for (let i = 0; i < values.length; i++)
    gradientBound += Math.abs(values[i]) + (1 + ridge[i]) * maxMagnitude + weight[i];
  return 2 * gradientBound;
}

type Queue = Record<"positions" | "slopeChanges" | "interceptChanges" | "upperClips", Float64Array>;

/** A solve calls this map thousands of times, so a queue up to this capacity is cached between calls. */
const MAX_CACHED_CAPACITY = 50_000;
let cachedQueue: Queue | undefined;

/** Returns an uninitialized queue with `capacity` entries on each side of its midpoint. */
function acquireQueue(capacity: number): Queue {
  if (cachedQueue && cachedQueue.upperClips.length >= capacity) return cachedQueue;
  const [positions, slopeChanges, interceptChanges] = [0, 1, 2].map(() => new Float64Array(2 * capacity));
  const queue = { positions, slopeChanges, interceptChanges, upperClips: new Float64Array(capacity) };
  if (capacity <= MAX_CACHED_CAPACITY) cachedQueue = queue;
  return queue;
}

/**
 * Replaces `values` by the minimiser of ½‖b − values‖² + weight Σ |b[i+1] − b[i]|, plus any separable `costs`, by
 * dynamic programming in linear time.
 *
 * The minimum cost of the first i terms, as a function of b[i], has a piecewise linear derivative. Each step clips it
 * to ±weight, which removes breakpoints at both ends and adds two, and records the clipping interval. The l1 terms
 * share one breakpoint at 0. Once that is removed, 0 lies outside the range of the others, so it is always inserted at
 * an end.
 */
export function applyFusedProx(values: Float64Array, weight: number, costs?: SeparableCosts): void {
  const size = values.length;
  // Cap the weight: an unnecessarily large one causes cancellation in the values.
  if (costs) weight = Math.min(weight, computeSaturationWeight(values, costs));
  else {
    const mean = sum(values) / size;
    if (computeMaxPartialSum(values, mean) <= weight) return void values.fill(mean);
    if (weight === 0) return;
  }

  // A double-ended queue of breakpoints, each with its change of slope and of intercept.
  const middle = costs ? 2 * size : size;
  const { positions, slopeChanges, interceptChanges, upperClips } = acquireQueue(middle);
  let first = middle;
  let end = middle;
  let zeroIndex = -1;
  for (let i = 0; i < size; i++) {
    let tailSlope = i === 0 ? 0 : weight;
    let curvature = 1;
    let lower = -Infinity;
    let upper = Infinity;
    if (costs) {
      if (zeroIndex < first || zeroIndex >= end || positions[zeroIndex] !== 0) {
        zeroIndex = first === end || positions[first] >= 0 ? --first : end++;
        positions[zeroIndex] = slopeChanges[zeroIndex] = interceptChanges[zeroIndex] = 0;
      }
      interceptChanges[zeroIndex] += 2 * costs.weight[i];
      tailSlope += costs.weight[i];
      curvature += costs.ridge[i];
      lower = costs.lower[i];
      upper = costs.upper[i];
    }
    const value = values[i];
    const minDerivative = i === size - 1 ? 0 : -weight;
    let slope = curvature;
    let intercept = -value - tailSlope;
    let low = lower;
    for (; first < end && positions[first] < upper; first++) {
      if (positions[first] > lower) {
        if (slope * positions[first] + intercept >= minDerivative) break;
        low = positions[first];
      }
      slope += slopeChanges[first];
      intercept += interceptChanges[first];
    }
    values[i] = low = clamp(
      (minDerivative - intercept) / slope,
      low,
      first < end && positions[first] < upper ? positions[first] : upper,
    );
    if (i === size - 1) break;

    let upperSlope = curvature;
    let upperIntercept = tailSlope - value;
    let high = upper;
    for (; first < end; end--) {
      if (positions[end - 1] < upper) {
        if (upperSlope * positions[end - 1] + upperIntercept <= weight) break;
        high = positions[end - 1];
      }
      upperSlope -= slopeChanges[end - 1];
      upperIntercept -= interceptChanges[end - 1];
    }
    upperClips[i] = high = clamp((weight - upperIntercept) / upperSlope, first < end ? positions[end - 1] : low, high);
    if (low === high) {
      // The derivative jumps from −weight to weight at one point, so the clipped derivative is a step function.
      end = first;
      slope = upperSlope = 0;
      intercept = upperIntercept = 0;
    }
    positions[--first] = low;
    slopeChanges[first] = slope;
    interceptChanges[first] = intercept + weight;
    positions[end] = high;
    slopeChanges[end] = -upperSlope;
    interceptChanges[end++] = weight - upperIntercept;
  }
  for (let i = size - 2; i >= 0; i--) values[i] = clamp(values[i + 1], values[i], upperClips[i]);
}

function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/**
 * Returns total variation's component of the subgradient `values − point`, where `point` is the proximal value. Each
 * difference has a dual variable in ±weight. A forward pass computes their feasible intervals, and a backward pass
 * selects their values.
 */
export function computeFusedSubgradient(
  values: Float64Array,
  point: Float64Array,
  weight: number,
  costs: SeparableCosts,
): Float64Array {
  const size = point.length;
  const gradients = point.map((b, i) => (1 + costs.ridge[i]) * b - values[i] + costs.weight[i] * Math.sign(b));
  // Entry i bounds the dual variable of point[i] − point[i − 1].
  const min = new Float64Array(size);
  const max = new Float64Array(size);
  for (let i = 0; i < size - 1; i++) {
    const subdifferentialRadius = point[i] === 0 ? costs.weight[i] : 0;
    const maxDecrease = point[i] === costs.lower[i] ? Infinity : subdifferentialRadius;
    const maxIncrease = point[i] === costs.upper[i] ? Infinity : subdifferentialRadius;
    const [from, to] = [point[i + 1] > point[i] ? weight : -weight, point[i + 1] < point[i] ? -weight : weight];
    min[i + 1] = clamp(min[i] + gradients[i] - maxDecrease, from, to);
    max[i + 1] = clamp(max[i] + gradients[i] + maxIncrease, from, to);
  }
  const subgradient = new Float64Array(size);
  for (let i = size - 1, nextDual = 0; i >= 0; i--) {
    const previousDual = clamp(nextDual - gradients[i], min[i], max[i]);
    subgradient[i] = previousDual - nextDual;
    nextDual = previousDual;
  }
  return subgradient;
}
