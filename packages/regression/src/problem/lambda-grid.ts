import type { Design } from "@tightfit/linalg";
import { dot, scale } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { largestMultiplier } from "@tightfit/solvers";
import { toLambda } from "./units.js";

const GRID_SIZE = 100;

/** Returns `count` log-spaced values that decrease from `first` by `decadeCount` powers of ten. */
export function createLogSpacedGrid(first: number, decadeCount: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => first * 10 ** ((-decadeCount * i) / (count - 1)));
}

export interface LambdaGrid {
  lambdas: number[];
  /** Whether the fit still changes above the first value, as with ridge. */
  isOpenAbove: boolean;
}

/** Decreases from the lambda at which the fit stops changing, by a factor of 1000, or 100 for a wide design. */
export function createDefaultGrid(
  design: Design,
  response: Float64Array,
  penalty: Penalty,
  rowCount: number,
): LambdaGrid {
  const decadeCount = rowCount > design.columns ? 3 : 2;
  const maxMultiplier = largestMultiplier(design, response, penalty);
  if (maxMultiplier < Infinity)
    return {
      lambdas: createLogSpacedGrid(toLambda(maxMultiplier, rowCount) || 1, decadeCount, GRID_SIZE),
      isOpenAbove: false,
    };
  const maxLambda = toLambda(100 * estimateMultiplierScale(design, response, penalty), rowCount);
  return { lambdas: createLogSpacedGrid(maxLambda, decadeCount + 3, GRID_SIZE), isOpenAbove: true };
}

/** Returns the multiplier at which the penalty of the steepest-descent step equals twice its decrease in the loss. */
function estimateMultiplierScale(design: Design, response: Float64Array, penalty: Penalty): number {
  const gradient = design.transposeTimes(response);
  const direction = design.times(gradient);
  const stepSize = dot(gradient, gradient) / dot(direction, direction);
  if (!Number.isFinite(stepSize)) return 1;
  const feasible = penalty.domain().prox(scale(gradient, stepSize), 1);
  const multiplier = (stepSize * dot(gradient, gradient)) / penalty.value(feasible);
  return multiplier > 0 && multiplier < Infinity ? multiplier : 1 / stepSize;
}
