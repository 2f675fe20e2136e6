import type { Design } from "@tightfit/linalg";
import type { Rows } from "../encode-rows.js";
import type { RowLabels } from "../folds/row-labels.js";
import type { ScaledData, ScaledRows, Scaling, ScalingSettings } from "../scaling.js";
import type { FoldData } from "./splits.js";

/** The encoded rows of a table, held in memory or reduced to one summary for each fold. */
export interface TrainingData extends Disposable {
  /** Whether only summaries are in memory, so that a scaled design is a compressed one. */
  readonly isSummarized: boolean;
  /** Whether {@link ScaledTrainingData.visitRows} is possible. Merged summaries have no rows to read again. */
  readonly hasRows: boolean;
  scale(settings: ScalingSettings): ScaledTrainingData;
  /** @param confirmSummaries Called before a tall table's rows are summarized. If it returns false, they are kept. */
  createFolds(settings: ScalingSettings, confirmSummaries: () => boolean): FoldPartition;
  getSample(): RowSample;
  /** Returns the data of the rows with these indices, which may repeat. Throws if the data are summarized. */
  selectRows(rows: Int32Array): TrainingData;
  /** Returns the encoded rows. Throws if the data are summarized. */
  getRows(): Rows;
  /** Returns the same rows and folds with other columns. Throws if the data are summarized. */
  withRows(rows: Rows): TrainingData;
  /**
   * Returns the same rows in other folds. A streamed table is read again, and a stored summary is represented by its
   * sample. The result shares memory with this object, and must not be disposed.
   */
  withFolds(assignFolds: FoldAssigner, foldCount: number): Promise<TrainingData>;
}

/** Returns the fold of each row of a batch, given the rows' indices among the used rows. Folds may be empty. */
export type FoldAssigner = (rows: Rows, rowIndices: Float64Array) => Int32Array;

/** Training data after imputation, centering, scaling and weighting. */
export interface ScaledTrainingData extends Disposable {
  readonly scaling: Scaling;
  readonly notes: readonly string[];
  /** `rowFactors` is absent for a compressed design. */
  getData(): ScaledData & Partial<ScaledRows>;
  /** Calls `visit` with consecutive batches of scaled rows. A batch is valid only during its call. */
  visitRows(visit: (batch: RowBatch) => void): Promise<void>;
}

/** Consecutive scaled rows. */
export interface RowBatch extends ScaledRows, Partial<RowLabels> {
  /** The index of the batch's first row among the used rows. */
  firstRow: number;
}

export interface FoldPartition {
  /** The folds that are held out in turn. */
  heldOutFolds: number[];
  data: FoldData;
  /** A compressed design for all rows, if the folds' summaries give one for free. The caller disposes it. */
  compressed?: ScaledData;
}

/** A seeded sample of the encoded rows in their order, for the residuals that summaries cannot give. */
export interface RowSample extends Partial<RowLabels> {
  design: Design;
  response: Float64Array;
  weights: Float64Array | undefined;
  /** The index of each row among the used rows. Absent, as is the order, in summaries stored by earlier releases. */
  rowIndices?: Float64Array;
  folds: Int32Array;
  /** The rows of lowest priority form a smaller sample. */
  priorities: Float64Array;
}
