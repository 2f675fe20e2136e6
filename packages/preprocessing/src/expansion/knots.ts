// The piecewise-linear functions of one column that an expansion chooses from.
import { sortAtRanks } from "./order-statistics.js";
import type { ExpansionFactor } from "./terms.js";

/** Products clip each column to this quantile and its complement, so that one outlier cannot dominate them. */
const PRODUCT_CLIP_QUANTILE = 0.005;

/** A column's knots in increasing order, ends included. An indicator has only its two ends. */
export interface ColumnKnots {
  column: number;
  median: number;
  /** The ends are the column's extremes. */
  curveKnots: number[];
  /** The ends are clipped. */
  productKnots: number[];
}

/** Returns the number of interior knots, which grows as the cube root of `rowCount`. */
export function chooseKnotCount(rowCount: number): number {
  return Math.max(2, Math.min(12, Math.floor(0.75 * Math.cbrt(rowCount))));
}

/** Puts knots at evenly spaced quantiles. Each is one of `values`, so a column with few values gets few knots. */
export function computeKnots(column: number, values: Float64Array, knotCount: number): ColumnKnots {
  const getRank = (probability: number): number => Math.round(probability * (values.length - 1));
  const probabilities = Array.from({ length: knotCount }, (_, index) => (index + 1) / (knotCount + 1));
  const tails = [0, PRODUCT_CLIP_QUANTILE].flatMap((tail) => [tail, 1 - tail]);
  const sorted = sortAtRanks(values, [0.5, ...tails, ...probabilities].map(getRank));
  const getQuantile = (probability: number): number => sorted[getRank(probability)];
  const interior = probabilities.map(getQuantile);
  const addEnds = (tail: number): number[] => [...new Set([getQuantile(tail), ...interior, getQuantile(1 - tail)])];
  return { column, median: getQuantile(0.5), curveKnots: addEnds(0), productKnots: addEnds(PRODUCT_CLIP_QUANTILE) };
}

/**
 * Returns a ramp between each pair of adjacent knots, and a hinge from each interior knot to the end beyond it. Both span
 * the same functions, but the Lasso builds a step from few ramps and a smooth bend from few hinges. Each is 0 at the median.
 */
export function listPieces(column: number, knots: readonly number[], median: number): ExpansionFactor[] {
  const last = knots.length - 1;
  const ranges: [number, number][] = [];
  for (let k = 0; k < last && last > 1; k++) {
    ranges.push([k, k + 1]);
    const isAboveMedian = knots[k] >= median;
    if (k > 0 && (isAboveMedian ? k < last - 1 : k > 1)) ranges.push(isAboveMedian ? [k, last] : [0, k]);
  }
  return ranges.map(([from, to]) => {
    const [lower, upper] = [knots[from], knots[to]];
    return { column, lower, upper, center: Math.min(Math.max(median, lower), upper) };
  });
}
