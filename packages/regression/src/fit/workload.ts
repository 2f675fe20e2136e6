// Which problems are large enough to trade the precision and the tail of their curve for time. It depends on the shape alone.
import type { Problem } from "../problem/problem.js";

/** A few tenths of a second of cross-validation. */
const MIN_LARGE_COST = 5e7;
/** About a second or more. */
const MIN_LONG_COST = 1.5e9;
/** The cost of a penalty that is no elastic net, relative to one that is. */
const GENERAL_PENALTY_COST_RATIO = 20;

/** The relative duality gap to which a large problem's folds and path are solved. Its chosen fit is exact. */
export const PATH_TOLERANCE = 1e-8;
/** If the least error is below this fraction of the response's mean square, that gap is too coarse to compare fits. */
export const MIN_ERROR_FRACTION = 1e-3;

export function isLargeProblem(problem: Problem): boolean {
  return estimateCost(problem) >= MIN_LARGE_COST;
}

/** Returns whether the folds of a path take long enough to wait for the workers to start. */
export function hasLongFolds(problem: Problem): boolean {
  return estimateCost(problem) >= MIN_LONG_COST;
}

function estimateCost({ rows: rowCount, columns, penaltyPlan }: Problem): number {
  const cost = Math.min(rowCount, columns.length) ** 2 * columns.length;
  return cost * (penaltyPlan.elasticNet ? 1 : GENERAL_PENALTY_COST_RATIO);
}
