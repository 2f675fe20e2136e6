// Tests a table for dependence between rows that the options do not declare, and proposes folds that respect it.
import { sum } from "@tightfit/linalg/internal";
import { assignFolds, hashText, type FoldAssigner, type RowSample } from "@tightfit/preprocessing/internal";
import type { Problem } from "../problem/problem.js";
import { computeRowKeys, DuplicateRowTest } from "./duplicate-rows.js";
import { findNearCopies } from "./near-copies.js";
import { computeTurningPointZScore, SerialCorrelationTest } from "./serial-correlation.js";

/** Which rows are dependent: adjacent ones, identical ones, or ones with almost the same predictors. */
export type DependenceKind = "neighbors" | "copies" | "near-copies";

/** A suspected dependence, with folds that keep the dependent rows together. */
export interface DependenceCandidate {
  kind: DependenceKind;
  foldCount: number;
  assignFolds: FoldAssigner;
  /** The suspicion is confirmed if those folds multiply the mean squared error by at least this. */
  minErrorRatio: number;
}

/** The out-of-fold residuals of random folds. */
export interface RandomFoldResiduals {
  sample: RowSample;
  residuals: Float64Array;
  meanSquaredError: number;
  foldCount: number;
}

/** The one-sided z-score of a false positive rate of 0.001. */
const MIN_Z_SCORE = 3.09;
const SIGNIFICANCE_LEVEL = 0.001;
/** Weaker dependence can be significant in a long table, but changes the error little. */
const MIN_CORRELATION = 0.1;
const MIN_COPY_FRACTION = 0.05;
/** Fewer and longer blocks leave fewer held-out rows next to a training row. */
const CONTIGUOUS_FOLD_COUNT = 5;
const MIN_ROW_COUNT = 10;

/** A fit with a column for every few rows can interpolate a smooth response, which hides it from the residuals. */
const INTERPOLATION = { maxRowsPerColumn: 20, minResponseCorrelation: 0.5, minZScore: 2, minErrorRatio: 2 };
const NEAR_COPY_ERROR_RATIO = 1.2;

export function findDependenceCandidates(
  problem: Problem,
  validation: RandomFoldResiduals,
  { independentRows }: { independentRows?: boolean },
): DependenceCandidate[] {
  if (problem.rows < MIN_ROW_COUNT || !(validation.meanSquaredError > 0)) return [];
  const groups = findCopies(problem, validation) ?? (independentRows ? undefined : findReplicates(problem, validation));
  const neighbors = independentRows ? undefined : findDependentNeighbors(problem, validation);
  return [groups, neighbors].filter((candidate) => candidate !== undefined);
}

/** Returns whether a response of several values never rises, or never falls. */
export function isSorted(response: Float64Array): boolean {
  const direction = Math.sign(response[response.length - 1] - response[0]);
  return direction !== 0 && response.every((value, row) => row === 0 || direction * (value - response[row - 1]) >= 0);
}

function findCopies(problem: Problem, validation: RandomFoldResiduals): DependenceCandidate | undefined {
  const { sample, meanSquaredError, foldCount } = validation;
  const { deviations, responseDeviation } = problem.scaling;
  const rowCount = sample.response.length;
  const test = new DuplicateRowTest(deviations, rowCount);
  test.addBatch(sample);
  const { count, pValue } = test.getResult({ noise: Math.sqrt(meanSquaredError), response: responseDeviation });
  // A sample holds both rows of a pair less often than one.
  if (pValue >= SIGNIFICANCE_LEVEL || count <= (MIN_COPY_FRACTION * rowCount ** 2) / problem.rows) return undefined;

  const assignCopies: FoldAssigner = ({ design, response }) => {
    const keys = computeRowKeys(design, deviations).map((key, row) => key + response[row] / responseDeviation);
    if (rowCount === problem.rows) return assignGroupFolds(problem, keys, foldCount);
    return Int32Array.from(keys, (key) => hashText(String(key), problem.dataset.seed) % foldCount);
  };
  return { kind: "copies", foldCount, assignFolds: assignCopies, minErrorRatio: 0 };
}

function findReplicates(problem: Problem, { sample, foldCount }: RandomFoldResiduals): DependenceCandidate | undefined {
  const groups = sample.design.rows === problem.rows && findNearCopies(sample.design, listNumericColumns(problem));
  if (!groups) return undefined;
  const folds = assignGroupFolds(problem, groups, foldCount);
  return { kind: "near-copies", foldCount, assignFolds: () => folds, minErrorRatio: NEAR_COPY_ERROR_RATIO };
}

function assignGroupFolds({ dataset: { name, seed } }: Problem, groups: Float64Array, foldCount: number): Int32Array {
  return assignFolds({ name, seed, dealtFolds: foldCount, cluster: "" }, groups.length, groups);
}

function listNumericColumns({ dataset: { encoding } }: Problem): number[] {
  return [...encoding.columns.keys()].filter((column) => encoding.features[column].label === undefined);
}

function findDependentNeighbors(problem: Problem, validation: RandomFoldResiduals): DependenceCandidate | undefined {
  const { sample, residuals } = validation;
  if (!sample.rowIndices) return undefined;
  const foldCount = CONTIGUOUS_FOLD_COUNT;
  const assignBlocks: FoldAssigner = (_, rowIndices) => {
    // The parts of a merged summary need not number their rows from 0.
    const rowCount = Math.max(problem.rows, sample.rowIndices!.at(-1)! + 1);
    return Int32Array.from(rowIndices, (row) => Math.min(foldCount - 1, (row * foldCount) / rowCount));
  };
  const candidate = { kind: "neighbors", foldCount, assignFolds: assignBlocks, minErrorRatio: 0 } as const;
  // Sorting by the response puts a trend in any residuals, but leaves the predictors as rough as independent rows.
  if (isSorted(sample.response)) {
    const fitted = sample.response.map((value, row) => value - residuals[row]);
    const zScores = [fitted, residuals].map(computeTurningPointZScore);
    return Math.min(...zScores) > MIN_Z_SCORE ? candidate : undefined;
  }
  if (isSeriallyCorrelated(residuals, MIN_CORRELATION)) return candidate;

  const { length: columnCount } = problem.dataset.encoding.columns;
  const canInterpolate =
    problem.rows <= INTERPOLATION.maxRowsPerColumn * columnCount && listNumericColumns(problem).length === columnCount;
  // Sorting by a predictor also correlates the response, but leaves its noise as rough as before.
  const isSmooth = (): boolean =>
    isSeriallyCorrelated(sample.response, INTERPOLATION.minResponseCorrelation) &&
    computeTurningPointZScore(sample.response) > INTERPOLATION.minZScore;
  return canInterpolate && isSmooth() ? { ...candidate, minErrorRatio: INTERPOLATION.minErrorRatio } : undefined;
}

function isSeriallyCorrelated(values: Float64Array, minCorrelation: number): boolean {
  const mean = sum(values) / values.length;
  const test = new SerialCorrelationTest();
  test.addValues(values.map((value) => value - mean));
  const { correlation, zScore } = test.getResult();
  return correlation >= minCorrelation && zScore > MIN_Z_SCORE;
}
