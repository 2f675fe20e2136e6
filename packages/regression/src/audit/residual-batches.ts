import { randomStream } from "@tightfit/core";
import { addScaled, distance, gather, scale, subtract } from "@tightfit/linalg/internal";
import { findLowestPriorities, scaleRows } from "@tightfit/preprocessing/internal";
import type { Problem, RowBatch } from "../problem/problem.js";

/** Consecutive scaled rows, with their least-squares fit. */
export interface ResidualBatch extends RowBatch {
  /** `rowFactors`, if the model has an intercept. */
  interceptColumn: Float64Array | undefined;
  fitted: Float64Array;
  /** Normalized to norm 1 over all batches. */
  residuals: Float64Array;
  /** Residuals that are independent standard normal variates if the noise is i.i.d. Gaussian. */
  whitened: Float64Array;
}

/** The least-squares fit of all batches together. */
export interface LeastSquaresFit {
  rowCount: number;
  rank: number;
  /** 0 for an exact fit. */
  residualNorm: number;
  /** Returns the fitted values of a batch. */
  computeFitted(batch: RowBatch & Pick<ResidualBatch, "interceptColumn">): Float64Array;
  /** The projection onto the columns, if one batch has all rows. */
  project?: (vector: Float64Array) => Float64Array;
}

/** Below this mean leverage (rank / rows), the correlation among residuals is negligible. */
const MIN_LEVERAGE_FOR_WHITENING = 0.01;

export function needsWhitening({ project, rank, rowCount }: LeastSquaresFit): boolean {
  return project !== undefined && rank > MIN_LEVERAGE_FOR_WHITENING * rowCount;
}

export function createResidualBatch(
  rows: RowBatch,
  leastSquares: LeastSquaresFit,
  { intercept, seed }: { intercept: boolean; seed: number },
): ResidualBatch {
  const { rowCount, rank, residualNorm, project } = leastSquares;
  const batch = { ...rows, interceptColumn: intercept ? rows.rowFactors : undefined };
  const fitted = leastSquares.computeFitted(batch);
  const residuals = scale(subtract(batch.response, fitted), 1 / (residualNorm || Infinity));
  const whitened =
    project && residualNorm > 0 && needsWhitening(leastSquares)
      ? whitenResiduals(residuals, project, seed)
      : scale(residuals, Math.sqrt(Math.max(0, rowCount - rank)));
  return { ...batch, fitted, residuals, whitened };
}

/** Returns at most `maxRowCount` rows of the table's seeded sample, scaled. The caller disposes their design. */
export function createSampleBatch(problem: Problem, maxRowCount: number): RowBatch {
  const { design, response, weights, lines, priorities } = problem.dataset.trainingData.getSample();
  const rows = findLowestPriorities(priorities, maxRowCount);
  const scaled = scaleRows({ design, response, weights }, problem.scaling, problem.settings, rows);
  return { ...scaled, firstRow: 0, ...(lines && { lines: gather(lines, rows) }) };
}

/**
 * Residuals are orthogonal to the span, so they are correlated and heteroscedastic even for i.i.d. noise. Simulated
 * noise supplies the component in the span and the residuals' norm. Their direction is uniform under the null
 * hypothesis, so the result is exactly standard normal.
 */
function whitenResiduals(
  unitResiduals: Float64Array,
  project: (vector: Float64Array) => Float64Array,
  seed: number,
): Float64Array {
  const simulatedNoise = randomStream(seed, "whitening").normals(unitResiduals.length);
  const projectedNoise = project(simulatedNoise);
  return addScaled(projectedNoise, distance(simulatedNoise, projectedNoise), unitResiduals);
}
