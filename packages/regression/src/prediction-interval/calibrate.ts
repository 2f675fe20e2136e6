// Chooses the shape of a model's prediction intervals, and calibrates their size, from its out-of-fold residuals.
import { gather, range, subtract } from "@tightfit/linalg/internal";
import type { IntervalCalibration, ResidualScale } from "./calibration.js";
import { computeResidualSize, getQuantileRank } from "./interval.js";
import { fitResidualScale, type SortedResiduals } from "./residual-scale.js";
import { computeMeanAndError, selectKnotCount } from "./select-shape.js";

/** The rows that cross-validation held out, or a sample of them. All values are on the scale that was fitted. */
export interface HeldOutRows {
  responses: Float64Array;
  residuals: Float64Array;
  /** The cross-validated error of all `rowCount` rows. */
  meanSquaredError: number;
  rowCount: number;
  isWeighted: boolean;
}

interface NormalizedResiduals {
  /** In increasing order. */
  sizes: Float64Array;
  residualScale?: ResidualScale;
}

/** Coverages such as 0.9, 0.95 and 0.99 are multiples of 0.001, so thinning to this count preserves their intervals. */
const MAX_RESIDUAL_COUNT = 999;
const MIN_ROWS_FOR_SCALE = 100;
/** With m rows, an interval that stops at 0 loses at most 1 / (m + 1) of its coverage. */
const MIN_ROWS_FOR_SIGN = 20;
const SCALE_FOLD_COUNT = 4;
const CLIP_QUANTILE = 0.95;

/** Returns what a model needs for prediction intervals. `heldOut` is undefined if no folds were run. */
export function calibrateIntervals(heldOut: HeldOutRows | undefined): IntervalCalibration {
  if (!heldOut) return { residualSizes: [] };
  const { responses, residuals, meanSquaredError, rowCount, isWeighted } = heldOut;
  const { sizes, residualScale } = normalizeResiduals(heldOut);
  const length = Math.min(sizes.length, MAX_RESIDUAL_COUNT);
  const isNonnegative = responses.length >= MIN_ROWS_FOR_SIGN && responses.every((response) => response >= 0);
  const squares = computeMeanAndError(residuals.map((residual) => residual ** 2));
  const relativeError = (squares.standardError / squares.mean) * Math.sqrt(residuals.length / rowCount) || 0;
  const standardError = relativeError * meanSquaredError;
  return {
    residualSizes: Array.from({ length }, (_, i) => sizes[getQuantileRank((i + 1) / (length + 1), sizes.length) - 1]),
    ...(residualScale && { residualScale }),
    ...(isNonnegative && { isNonnegative }),
    ...(Number.isFinite(standardError) && { outOfFoldError: { meanSquaredError, standardError, isWeighted } }),
  };
}

function normalizeResiduals({ responses, residuals }: HeldOutRows): NormalizedResiduals {
  const sizes = residuals.map(Math.abs).sort();
  if (sizes.length < MIN_ROWS_FOR_SCALE) return { sizes };
  const predictions = subtract(responses, residuals);
  const order = range(predictions.length).sort((a, b) => predictions[a] - predictions[b]);
  const rows = { predictions: gather(predictions, order), residuals: gather(residuals, order) };
  const knotCount = selectKnotCount(rows.residuals, sizes[Math.floor(CLIP_QUANTILE * sizes.length)]);
  return (knotCount > 0 ? crossFitScale(rows, knotCount) : undefined) ?? { sizes };
}

/**
 * Normalizes each row by a scale that was fitted without it, so that the sizes are not optimistic. Returns undefined if
 * the residuals have no spread to fit a scale to.
 */
function crossFitScale(rows: SortedResiduals, knotCount: number): NormalizedResiduals | undefined {
  const { predictions, residuals } = rows;
  const foldScales = Array.from({ length: SCALE_FOLD_COUNT }, (_, fold) => {
    // Interleaved folds have the same distribution of predictions.
    const training = range(predictions.length).filter((row) => row % SCALE_FOLD_COUNT !== fold);
    return fitResidualScale(
      { predictions: gather(predictions, training), residuals: gather(residuals, training) },
      knotCount,
    );
  });
  const residualScale = fitResidualScale(rows, knotCount);
  if (!residualScale || foldScales.includes(undefined)) return undefined;
  const sizes = residuals.map((residual, row) =>
    computeResidualSize(foldScales[row % SCALE_FOLD_COUNT], predictions[row], residual),
  );
  return { sizes: sizes.sort(), residualScale };
}
