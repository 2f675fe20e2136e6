export type { Rows } from "./encode-rows.js";
export { getResponseValues, prepareDataset, normalizeData } from "./input.js";
export type { NamedMatrix } from "./read-matrix.js";
export { assignRoles, type RoleOptions, type RowValues } from "./roles.js";
export { findLowestPriorities, getFoldRows } from "./row-sampling.js";
export { createNonFiniteError } from "./row-selector.js";
export { findSentinels } from "./sentinels.js";
export { MAX_SUMMARY_CELLS, summarizeFolds } from "./table-summary.js";
export {
  getEncodedLevels,
  listFactorColumns,
  listTermColumns,
  countTermColumns,
  CALENDAR_LEVELS,
  MISSING_LEVEL,
  type Factor,
  type FactorInput,
} from "./factors.js";
export { RESPONSE_TRANSFORM_NAMES, type ResponseTransformName } from "./response-transform.js";
export type { RowMatrix } from "./row-matrix.js";
export { type Variable, parseNumericLevel, type FeatureEncoding, type MissingIndicator } from "./variables.js";
export { BOOLEAN_LEVELS } from "./typed-table.js";
export { hashText } from "./folds/hash.js";
export { assignFolds, getFoldScheme, type FoldScheme } from "./folds/partition.js";
export type { Grouping } from "./folds/row-labels.js";
export type { ScaledData, ScaledRows, Scaling, ScalingSettings } from "./scaling.js";
export {
  computeFittedValues,
  getLinearFit,
  unscaleFits,
  type LinearFit,
  type LinearFits,
} from "./training-data/linear-fit.js";
export { createSplitter, type FoldData, type Split } from "./training-data/splits.js";
export type {
  FoldAssigner,
  FoldPartition,
  RowBatch,
  RowSample,
  ScaledTrainingData,
  TrainingData,
} from "./training-data/training-data.js";
export { expandDataset } from "./expansion/expand-dataset.js";
export { evaluateTerm, listTerms, type ExpansionTerm } from "./expansion/terms.js";
export { scaleRows } from "./scaling.js";
export { getClusterIds } from "./folds/row-labels.js";
export { createSampleDataset } from "./sample-dataset.js";
