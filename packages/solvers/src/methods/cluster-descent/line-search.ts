import type { Cluster } from "./cluster-factor.js";

/** Sums `count` weights from `start` on, with 0 past the end. Differences of partial sums would be less accurate. */
export function sumWeights(weights: Float64Array, start: number, count: number): number {
  let total = 0;
  for (let i = start, end = Math.min(start + count, weights.length); i < end; i++) total += weights[i];
  return total;
}

export interface LineMinimum {
  stepLength: number;
  /** The rank of the cluster that meets the next one at the minimum, or that meets 0 if it is the last. −1 if none does. */
  kinkRank: number;
  /** Whether any clusters changed rank or sign before the minimum. */
  hasCrossed: boolean;
}

/**
 * Minimizes the objective exactly along the Newton step, on which it is convex and piecewise quadratic. Where two
 * magnitudes cross, they exchange weights and the slope increases. Keeps `ranked` in decreasing order of magnitude, and
 * calls `negate` on a cluster that passes through 0. The caller then takes the step.
 */
export function searchLine(ranked: Cluster[], weights: Float64Array, negate: (cluster: Cluster) => void): LineMinimum {
  const count = ranked.length;
  let curvature = 0;
  for (let rank = 0; rank < count; rank++) {
    updateCrossing(ranked, rank);
    curvature += ranked[rank].descentRate * ranked[rank].velocity;
  }
  if (!(curvature > 0)) return { stepLength: 0, kinkRank: -1, hasCrossed: false };

  // On the current piece, the slope at step length t is curvature · (t − minimizer).
  for (let minimizer = 1, stepLength = 0, hasCrossed = false; ; hasCrossed = true) {
    let rank = -1;
    for (let i = 0, earliest = minimizer; i < count; i++)
      if (ranked[i].crossing < earliest) earliest = ranked[(rank = i)].crossing;
    if (rank < 0) return { stepLength: minimizer, kinkRank: -1, hasCrossed };
    const upper = ranked[rank];
    const { start } = upper;
    stepLength = Math.max(stepLength, upper.crossing);
    const lower = rank + 1 < count ? ranked[rank + 1] : undefined;
    const size = upper.columns.length;
    const upperWeight = sumWeights(weights, start, size);
    const slopeIncrease = lower
      ? (lower.velocity - upper.velocity) * (upperWeight - sumWeights(weights, start + lower.columns.length, size))
      : -2 * upper.velocity * upperWeight;
    minimizer -= slopeIncrease / curvature;
    if (minimizer <= stepLength) return { stepLength, kinkRank: rank, hasCrossed };
    if (lower) {
      ranked[rank] = lower;
      ranked[rank + 1] = upper;
      lower.start = start;
      upper.start = start + lower.columns.length;
    } else negate(upper);
    for (let i = Math.max(rank - 1, 0); i <= rank + 1 && i < count; i++) updateCrossing(ranked, i);
  }
}

function updateCrossing(ranked: Cluster[], rank: number): void {
  const cluster = ranked[rank];
  const isLast = rank === ranked.length - 1;
  const closingRate = (isLast ? 0 : ranked[rank + 1].velocity) - cluster.velocity;
  const distance = cluster.magnitude - (isLast ? 0 : ranked[rank + 1].magnitude);
  cluster.crossing = closingRate > 0 ? distance / closingRate : Infinity;
}
