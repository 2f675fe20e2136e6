import { gather } from "@tightfit/linalg/internal";
import { createDataset, type Dataset } from "./dataset.js";
import { findLowestPriorities } from "./row-sampling.js";
import type { RowSample } from "./training-data/training-data.js";

/**
 * Returns an in-memory dataset of at most `maxRowCount` sampled rows, with their positions in `sample`. Rows that share a
 * fold still do, so clusters stay whole. The caller disposes its training data.
 */
export function createSampleDataset(
  dataset: Dataset,
  sample: RowSample,
  { maxRowCount, maxFoldCount }: { maxRowCount: number; maxFoldCount: number },
): { dataset: Dataset; positions: Int32Array } {
  const positions = findLowestPriorities(sample.priorities, maxRowCount);
  // Forward validation needs its folds in time order, which merging them would lose.
  const foldCount = dataset.timeOrdered ? Infinity : maxFoldCount;
  const foldLabels = [...new Set(positions.map((position) => sample.folds[position]))].sort((a, b) => a - b);
  const foldIndices = new Map(foldLabels.map((label, index) => [label, index % foldCount]));
  const rows = {
    design: sample.design.rescaled({ rows: positions }),
    response: gather(sample.response, positions),
    weights: sample.weights && gather(sample.weights, positions),
    folds: positions.map((position) => foldIndices.get(sample.folds[position])!),
  };
  const metadata = { ...dataset, rows: positions.length, dealtFolds: null };
  return { dataset: createDataset(metadata, dataset.encoding, rows), positions };
}
