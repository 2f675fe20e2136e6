// Train-test splits for cross-validation. Each training set is scaled from its own rows alone.
import { Summary, type SummaryData } from "@tightfit/linalg";
import { ColumnMatrix, gather, shouldCompress, sum } from "@tightfit/linalg/internal";
import { compressLevels } from "../compress-levels.js";
import type { Rows } from "../encode-rows.js";
import { createFoldExpander, type ExpandedFold } from "../expansion/fold-expansion.js";
import { findRows, getFoldRows } from "../row-sampling.js";
import {
  computeScaling,
  scaleRows,
  scaleSummary,
  type ScaledData,
  type Scaling,
  type ScalingSettings,
} from "../scaling.js";
import { getLinearFit, type LinearFits } from "./linear-fit.js";

/** The rows with the fold of each, or each fold's summary, in a form that can be sent to a worker. */
export type FoldData = (FoldRows | { summaries: SummaryData[] }) & {
  /** Whether a fold is predicted from the folds before it only. Fold 0 is then never held out. */
  isForward: boolean;
};

type FoldRows = Rows & { folds: Int32Array };

export function listHeldOutFolds(foldCount: number, isForward: boolean): number[] {
  return Array.from({ length: foldCount }, (_, fold) => fold).slice(isForward ? 1 : 0);
}

/** A scaled training set, whose design the caller disposes, and the rows that were held out. */
export interface Split extends ScaledData, Disposable {
  scaling: Scaling;
  /** The total weight of the held-out rows. */
  heldOutWeight: number;
  /** Returns each fit's mean squared error on the held-out rows. */
  computeErrors(fits: LinearFits): Float64Array;
}

export type Splitter = (fold: number) => Split;

export function createSplitter(data: FoldData, settings: ScalingSettings): Splitter {
  return "summaries" in data ? createSummarySplitter(data, settings) : createRowSplitter(data, settings);
}

function createRowSplitter(allRows: FoldRows & { isForward: boolean }, settings: ScalingSettings): Splitter {
  const expandFold = allRows.expansion && createFoldExpander(allRows, allRows.expansion);
  return (fold) => {
    const trainingRows = findRows(allRows.folds, (other) => (allRows.isForward ? other < fold : other !== fold));
    const data = expandFold?.(fold) ?? allRows;
    const { design, response, scaling } = scaleTrainingRows(data, settings, trainingRows);
    const rows = getFoldRows(allRows.folds, fold);
    const weights = data.weights ? gather(data.weights, rows) : new Float64Array(rows.length).fill(1);
    const heldOut = { design: data.design.rescaled({ rows }), response: gather(data.response, rows), weights };
    if (data !== allRows) data.design.dispose();
    const computeErrors = (fits: LinearFits): Float64Array => computeRowErrors(heldOut, fits);
    const dispose = (): void => heldOut.design.dispose();
    return { design, response, scaling, heldOutWeight: sum(weights), computeErrors, [Symbol.dispose]: dispose };
  };
}

function scaleTrainingRows(
  data: Rows | ExpandedFold,
  settings: ScalingSettings,
  rows: Int32Array,
): ScaledData & { scaling: Scaling } {
  const { design, expansion } = data;
  if ("summarize" in data && design.storage === "dense" && shouldCompress(design)) {
    // Expanded columns are so nearly dependent that a solver would orthogonalize them. A fold does not need that accuracy.
    const compressed = scaleSummary(data.summarize(), settings);
    return { ...compressed, scaling: { ...compressed.scaling, expansion } };
  }
  const scaling = computeScaling(data, settings, rows);
  return { ...compressLevels(scaleRows(data, scaling, settings, rows)), scaling };
}

function computeRowErrors(
  { design, response, weights }: Rows & { weights: Float64Array },
  fits: LinearFits,
): Float64Array {
  const totalWeight = sum(weights);
  const fitted = new Float64Array(design.rows);
  return fits.intercepts.map((intercept, index) => {
    design.combine(fits.features, getLinearFit(fits, index).coefficients, fits.features.length, fitted);
    return sumSquaredErrors(response, intercept, fitted, weights) / totalWeight;
  });
}

function sumSquaredErrors(
  response: Float64Array,
  intercept: number,
  fitted: Float64Array,
  weights: Float64Array,
): number {
  let total = 0;
  for (let i = 0; i < fitted.length; i++) {
    const residual = response[i] - intercept - fitted[i];
    total += weights[i] * residual * residual;
  }
  return total;
}

function createSummarySplitter(
  { summaries, isForward }: { summaries: SummaryData[]; isForward: boolean },
  settings: ScalingSettings,
): Splitter {
  // Blocks of √K folds are merged once, so that each training set takes about 2√K merges and not K.
  const blockSize = Math.ceil(Math.sqrt(summaries.length));
  const getBlock = (index: number): SummaryData[] => summaries.slice(index * blockSize, (index + 1) * blockSize);
  const blockCount = Math.ceil(summaries.length / blockSize);
  const mergedBlocks = Array.from({ length: blockCount }, (_, index) => Summary.merge(getBlock(index)));

  return (fold) => {
    const blockIndex = Math.floor(fold / blockSize);
    const removedCount = isForward ? Infinity : 1;
    const parts = [
      ...mergedBlocks.toSpliced(blockIndex, removedCount),
      ...getBlock(blockIndex).toSpliced(fold % blockSize, removedCount),
    ];
    const { design, response, scaling } = scaleSummary(Summary.merge(parts), settings);
    const heldOut = summaries[fold];
    const computeErrors = (fits: LinearFits): Float64Array => computeSummaryErrors(heldOut, fits);
    return { design, response, scaling, heldOutWeight: heldOut.weight, computeErrors, [Symbol.dispose]: () => {} };
  };
}

/** The mean squared error is the residuals' variance, a quadratic form in the cross-products, plus their squared mean. */
function computeSummaryErrors({ means, crossProducts, weight }: SummaryData, fits: LinearFits): Float64Array {
  const { features } = fits;
  const size = means.length;
  const responseIndex = size - 1;
  using products = new ColumnMatrix(size, size);
  for (const j of features) products.setColumn(j, crossProducts.subarray(j * size, (j + 1) * size));
  const combined = new Float64Array(size);
  return fits.intercepts.map((intercept, index) => {
    const { coefficients } = getLinearFit(fits, index);
    products.combine(features, coefficients, features.length, combined);
    let meanResidual = means[responseIndex] - intercept;
    let sumOfSquares = crossProducts[crossProducts.length - 1] - 2 * combined[responseIndex];
    for (let i = 0; i < features.length; i++) {
      sumOfSquares += coefficients[i] * combined[features[i]];
      meanResidual -= coefficients[i] * means[features[i]];
    }
    return Math.max(sumOfSquares, 0) / weight + meanResidual * meanResidual;
  });
}
