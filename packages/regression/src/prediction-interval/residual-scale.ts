// Estimates the location and spread of the residuals from overlapping windows of rows with similar predictions.
import { sum } from "@tightfit/linalg/internal";
import type { ResidualScale, ScaleKnot } from "./calibration.js";

/** Out-of-fold predictions in increasing order, with their residuals. */
export interface SortedResiduals {
  predictions: Float64Array;
  residuals: Float64Array;
}

/** A spread is the mean of the quantiles in this range of a tail: near those of usual levels, and robust to outliers. */
const TAIL_RANGE = { lower: 0.02, upper: 0.15 };

/** The least spread, relative to the largest. A window of equal residuals would otherwise have none. */
const MIN_RELATIVE_SPREAD = 1e-3;

/** Returns a scale of at most `knotCount` knots, or undefined if the residuals have no spread. */
export function fitResidualScale(rows: SortedResiduals, knotCount: number): ResidualScale | undefined {
  const { predictions } = rows;
  const knots: ScaleKnot[] = [];
  const step = predictions.length / (knotCount + 1);
  for (let index = 0; index < knotCount; index++) {
    const knot = createKnot(rows, Math.round(index * step), Math.round((index + 2) * step));
    if (index === 0 || knot.prediction > knots.at(-1)!.prediction) knots.push(knot);
  }
  const minSpread = MIN_RELATIVE_SPREAD * Math.max(...knots.flatMap(({ below, above }) => [below, above]));
  if (!(minSpread > 0)) return undefined;
  for (const knot of knots) {
    knot.below = Math.max(knot.below, minSpread);
    knot.above = Math.max(knot.above, minSpread);
  }
  const [first, last] = [knots[0], knots.at(-1)!];
  // The knots can nearly coincide if most predictions are equal, so the full range bounds the slope.
  const span = Math.max(last.prediction - first.prediction, (predictions.at(-1)! - predictions[0]) / 4);
  const growth = (last.below + last.above - first.below - first.above) / 2;
  return { knots, slope: span > 0 ? growth / span : 0 };
}

/** Summarizes the rows from `start` to just before `end`, and any others with the same predictions. */
function createKnot({ predictions, residuals }: SortedResiduals, start: number, end: number): ScaleKnot {
  const prediction = predictions[(start + end) >> 1];
  while (start > 0 && predictions[start - 1] === predictions[start]) start--;
  while (end < predictions.length && predictions[end] === predictions[end - 1]) end++;
  const sorted = residuals.slice(start, end).sort();
  const { length } = sorted;
  const center = sorted[length >> 1];
  const [outer, inner] = [Math.floor(TAIL_RANGE.lower * length), Math.ceil(TAIL_RANGE.upper * length)];
  return {
    prediction,
    center,
    below: center - sum(sorted.subarray(outer, inner)) / (inner - outer),
    above: sum(sorted.subarray(length - inner, length - outer)) / (inner - outer) - center,
  };
}
