// Normalized conformal prediction intervals: nested intervals around a prediction, indexed by a size.
import { InputError, type Bracket } from "@tightfit/core";
import type { IntervalCalibration, ResidualScale, ScaleKnot } from "./calibration.js";

type Spread = Omit<ScaleKnot, "prediction">;

const UNIT_SPREAD: Spread = { center: 0, below: 1, above: 1 };

function interpolateScale(scale: ResidualScale | undefined, prediction: number): Spread {
  if (!scale) return UNIT_SPREAD;
  const { knots, slope } = scale;
  let index = 0;
  while (index < knots.length && knots[index].prediction < prediction) index++;
  if (index === 0 || index === knots.length) {
    const { prediction: end, center, below, above } = knots[Math.max(0, index - 1)];
    const growth = Math.max(0, slope * (prediction - end));
    const factor = 1 + (2 * growth) / (below + above);
    return { center, below: factor * below, above: factor * above };
  }
  const left = knots[index - 1];
  const right = knots[index];
  const fraction = (prediction - left.prediction) / (right.prediction - left.prediction);
  return {
    center: left.center + fraction * (right.center - left.center),
    below: left.below + fraction * (right.below - left.below),
    above: left.above + fraction * (right.above - left.above),
  };
}

/** Returns the residuals that the interval of `size` covers. They always include 0: the prediction itself. */
function getResidualRange(scale: ResidualScale | undefined, prediction: number, size: number): Bracket {
  const { center, below, above } = interpolateScale(scale, prediction);
  return { lower: Math.min(0, center - size * below), upper: Math.max(0, center + size * above) };
}

/** Returns the least size at which {@link getResidualRange} contains `residual`. */
export function computeResidualSize(scale: ResidualScale | undefined, prediction: number, residual: number): number {
  const { center, below, above } = interpolateScale(scale, prediction);
  if (residual > Math.max(0, center)) return (residual - center) / above;
  return residual < Math.min(0, center) ? (center - residual) / below : 0;
}

/** A new size is at most the k-th smallest of m exchangeable ones with probability k / (m + 1). */
export function getQuantileRank(coverage: number, count: number): number {
  // The product may be an integer plus rounding error.
  return Math.max(1, Math.ceil(coverage * (count + 1) - 1e-9));
}

/** Whether the model has enough out-of-fold residuals for intervals at level `coverage`. */
export function hasIntervals({ residualSizes: { length } }: IntervalCalibration, coverage: number): boolean {
  return getQuantileRank(coverage, length) <= length;
}

/**
 * Returns a function from a prediction to the interval that is estimated to contain a new response with probability
 * `coverage`. Both are on the scale that was fitted. Throws if the model has too few residuals for that level.
 */
export function createIntervalEstimator(
  calibration: IntervalCalibration,
  coverage: number,
): (prediction: number) => Bracket {
  const { residualSizes, residualScale, isNonnegative } = calibration;
  const count = residualSizes.length;
  if (count === 0) {
    throw new InputError("The model has no out-of-fold residuals, which an interval needs. Fit it again with folds.", [
      { option: "folds", value: 10 },
    ]);
  }
  if (!hasIntervals(calibration, coverage)) {
    const maxCoverage = Math.floor((1000 * count) / (count + 1)) / 1000;
    const problem = `The model has ${count} out-of-fold residuals, too few for an interval at level ${coverage}.`;
    throw new InputError(problem, [{ option: "interval", value: maxCoverage }]);
  }
  const size = residualSizes[getQuantileRank(coverage, count) - 1];
  const minResponse = isNonnegative ? 0 : -Infinity;
  return (prediction) => {
    const { lower, upper } = getResidualRange(residualScale, prediction, size);
    return { lower: Math.max(minResponse, prediction + lower), upper: Math.max(minResponse, prediction + upper) };
  };
}
