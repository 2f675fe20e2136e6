import type { Rows } from "./encode-rows.js";
import type { Expansion } from "./expansion/terms.js";
import type { TableMetadata, TableSummary } from "./table-summary.js";
import { InMemoryTrainingData, type RowAnnotations } from "./training-data/in-memory.js";
import { createSummarizedData, type RowReader } from "./training-data/summarized.js";
import type { TrainingData } from "./training-data/training-data.js";
import { FeatureEncoding, type MissingIndicator, type Variable } from "./variables.js";

/** A table with its categories encoded and its unusable rows excluded. */
export interface Dataset extends TableMetadata {
  encoding: FeatureEncoding;
  variables: Variable[];
  /** The names of the encoded columns. */
  columns: string[];
  missingIndicators: MissingIndicator[];
  trainingData: TrainingData;
  /** The terms that follow the encoded columns in `columns`. */
  expansion?: Expansion;
}

function assembleDataset(metadata: TableMetadata, encoding: FeatureEncoding, trainingData: TrainingData): Dataset {
  const { variables, columns, missingIndicators } = encoding;
  return { ...metadata, encoding, variables, columns, missingIndicators, trainingData };
}

export function createDataset(
  metadata: TableMetadata,
  encoding: FeatureEncoding,
  { design, response, weights, ...annotations }: Rows & RowAnnotations,
): Dataset {
  const trainingData = new InMemoryTrainingData({ design, response, weights }, metadata, annotations);
  return assembleDataset(metadata, encoding, trainingData);
}

export function createSummaryDataset(summary: TableSummary, readRows?: RowReader): Dataset {
  const { storage: _storage, variables, folds: _folds, sample: _sample, firstRow: _firstRow, ...metadata } = summary;
  const encoding = new FeatureEncoding(variables, metadata.name);
  return assembleDataset(metadata, encoding, createSummarizedData(summary, encoding, readRows));
}
