// Estimates the noise variance along a series without a fit: from replicates, or else from local differences.
import { sum } from "@tightfit/linalg/internal";
import { createDifferenceBand } from "./differences.js";
import type { GroupedRows } from "./points.js";

export interface SeriesNoise {
  source: "given" | "replicates" | "differences";
  /** The variance of one observation at each point. */
  variances: Float64Array;
  /** The effective degrees of freedom of the variances' total. */
  degreesOfFreedom: number;
  /** The number of jumps of the signal that were excluded from the estimate. */
  jumpCount: number;
  /** Whether the kurtosis exceeds that of normal noise, which outliers and a changing variance both cause. */
  isHeavyTailed: boolean;
}

/** Squared contrasts of the observations, each with the noise variance as its mean, sorted by point. */
interface Contrasts {
  squares: Float64Array;
  pointIndices: Int32Array;
}

/** The variance of a sum of squared differences of order k = 2, 3, …, over that of independent terms: C(4k, 2k)/C(2k, k)². */
const DIFFERENCE_INFLATIONS = [1.94, 2.31, 2.63, 2.91];
const MAX_DIFFERENCE_ORDER = DIFFERENCE_INFLATIONS.length + 1;
/** The next order is used if it has this many differences, and reduces their mean square to below this ratio. */
const MIN_CONTRAST_COUNT = 10;
const MAX_ORDER_RATIO = 0.8;
/**
 * A first difference is a jump if its square exceeds JUMP_RATIO times the mean square of the JUMP_HALF_WINDOW differences
 * on each side. An outlier has two large differences, so its ratio is at most twice the half window.
 */
const JUMP_RATIO = 36;
const JUMP_HALF_WINDOW = 10;
/** A smaller excess kurtosis of the contrasts is treated as normal, however long the series. */
const MIN_EXCESS_KURTOSIS = 0.5;
/** The local variance is the mean over max(this, √count) contrasts on each side. */
const MIN_HALF_WINDOW = 25;

export function estimateSeriesNoise(points: GroupedRows, observed: readonly number[], sigma?: number): SeriesNoise {
  const pointCount = points.means.length;
  if (sigma !== undefined) {
    const variances = new Float64Array(pointCount).fill(sigma ** 2);
    return { source: "given", variances, degreesOfFreedom: Infinity, jumpCount: 0, isHeavyTailed: false };
  }
  const replicateCount = points.rowIndices.length - pointCount;
  const replicates = computeReplicateContrasts(points, observed);
  // Replicates that are all equal are copied rows, and carry no information on the noise.
  if (replicateCount >= pointCount / 2 && sum(replicates.squares) > 0) {
    const inflation = replicates.squares.length / replicateCount;
    return { source: "replicates", jumpCount: 0, ...summarizeContrasts(replicates, pointCount, inflation) };
  }
  const jumps = findJumps(points);
  // If the jumps are all the variation there is, they may be the rounding error of a slow signal.
  if (sum(computeDifferenceContrasts(points, 2, jumps).squares) === 0) jumps.clear();
  let order = 2;
  let contrasts = computeDifferenceContrasts(points, order, jumps);
  // With little noise, the signal's curvature dominates low-order differences, and a higher order removes it.
  for (; order < MAX_DIFFERENCE_ORDER && contrasts.squares.length > MIN_CONTRAST_COUNT; order++) {
    const next = computeDifferenceContrasts(points, order + 1, jumps);
    if (!(computeMean(next) < MAX_ORDER_RATIO * computeMean(contrasts))) break;
    contrasts = next;
  }
  const summary = summarizeContrasts(contrasts, pointCount, DIFFERENCE_INFLATIONS[order - 2]);
  return { source: "differences", jumpCount: jumps.size, ...summary };
}

function computeMean({ squares }: Contrasts): number {
  return sum(squares) / squares.length;
}

/** Each observation minus the mean at its position, for the positions with several observations. */
function computeReplicateContrasts(points: GroupedRows, observed: readonly number[]): Contrasts {
  const { means, counts, rowIndices, pointIndices } = points;
  const isReplicated = (_: number, index: number): boolean => counts[pointIndices[index]] > 1;
  const squares = Float64Array.from(
    pointIndices,
    (point, index) => ((observed[rowIndices[index]] - means[point]) ** 2 * counts[point]) / (counts[point] - 1),
  );
  return { squares: squares.filter(isReplicated), pointIndices: pointIndices.filter(isReplicated) };
}

/** The normalized differences of `order` that span no jump. Order 2 is Gasser, Sroka and Jennen-Steinmetz's estimator. */
function computeDifferenceContrasts(
  { positions, means, counts }: GroupedRows,
  order: number,
  jumps: Set<number>,
): Contrasts {
  const band = createDifferenceBand(positions, order);
  const [squares, pointIndices]: number[][] = [[], []];
  for (let row = 0; row + order < means.length; row++) {
    let [difference, variance, spansJump] = [0, 0, false];
    for (let k = 0; k <= order; k++) {
      const coefficient = band[row * (order + 1) + k];
      difference += coefficient * (means[row + k] - means[row]);
      variance += coefficient ** 2 / counts[row + k];
      spansJump ||= k > 0 && jumps.has(row + k);
    }
    if (spansJump) continue;
    squares.push(difference ** 2 / variance);
    pointIndices.push(row + (order >> 1));
  }
  return { squares: new Float64Array(squares), pointIndices: new Int32Array(pointIndices) };
}

/** Returns the first point after each lasting change of level that is far above the local noise. */
function findJumps({ means }: GroupedRows): Set<number> {
  const squares = means.subarray(1).map((mean, index) => (mean - means[index]) ** 2);
  const jumps = new Set<number>();
  // A large difference at either end cannot be distinguished from an outlier.
  for (let index = 2; index < squares.length - 2; index++) {
    const [start, end] = [
      Math.max(0, index - JUMP_HALF_WINDOW),
      Math.min(squares.length, index + JUMP_HALF_WINDOW + 1),
    ];
    let total = 0;
    for (let other = start; other < end; other++) if (other !== index) total += squares[other];
    if (squares[index] * (end - start - 1) > JUMP_RATIO * total) jumps.add(index + 1);
  }
  return jumps;
}

/** @param inflation The factor by which the dependence between the squares increases the variance of their sum. */
function summarizeContrasts(
  { squares, pointIndices }: Contrasts,
  pointCount: number,
  inflation: number,
): Pick<SeriesNoise, "variances" | "degreesOfFreedom" | "isHeavyTailed"> {
  const count = squares.length;
  const cumulativeSums = new Float64Array(count + 1);
  squares.forEach((square, index) => (cumulativeSums[index + 1] = cumulativeSums[index] + square));
  const windowSize = Math.min(count, 2 * Math.max(MIN_HALF_WINDOW, Math.round(Math.sqrt(count))));
  let center = 0;
  const variances = Float64Array.from({ length: pointCount }, (_, point) => {
    while (pointIndices[center] < point) center++;
    const start = Math.max(0, Math.min(count - windowSize, center - (windowSize >> 1)));
    return (cumulativeSums[start + windowSize] - cumulativeSums[start]) / windowSize;
  });
  // Satterthwaite's approximation. A normal contrast's square has the relative variance 2, which is used as a minimum.
  const mean = cumulativeSums[count] / count;
  const relativeVariance = mean > 0 ? sum(squares.map((square) => (square / mean - 1) ** 2)) / count : 0;
  // The relative variance minus 2 is the excess kurtosis, whose standard error is √(24/count).
  const maxKurtosis = Math.max(MIN_EXCESS_KURTOSIS, 2 * Math.sqrt(24 / count));
  return {
    variances,
    degreesOfFreedom: Math.max(1, (2 * count) / Math.max(2, relativeVariance) / inflation),
    isHeavyTailed: relativeVariance - 2 > maxKurtosis,
  };
}
