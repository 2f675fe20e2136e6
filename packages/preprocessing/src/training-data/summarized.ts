import { InputError } from "@tightfit/core";
import { denseDesign, Summary, type SummaryData } from "@tightfit/linalg";
import type { Rows } from "../encode-rows.js";
import { getFoldScheme, groupParts, validateClusterCount, type FoldSettings } from "../folds/partition.js";
import type { RowLabels } from "../folds/row-labels.js";
import { countFolds, indexFoldLabels } from "../row-sampling.js";
import { scaleRows, scaleSummary, type ScalingSettings } from "../scaling.js";
import { recodeParts, summarizeFolds, type SampledRow, type TableSummary } from "../table-summary.js";
import type { FeatureEncoding } from "../variables.js";
import { InMemoryTrainingData } from "./in-memory.js";
import { listHeldOutFolds } from "./splits.js";
import type { FoldAssigner, FoldPartition, RowSample, ScaledTrainingData, TrainingData } from "./training-data.js";

/** Reads the table again, and calls `visit` with each batch of encoded rows. */
export type RowReader = (
  visit: (rows: Rows, labels: RowLabels) => void,
  options: { withIgnored: boolean },
) => Promise<void>;

const ILL_CONDITIONED_NOTE =
  "Some columns, or the response, are almost exact combinations of the others. The table was streamed, " +
  "so at a very small lambda the results may have fewer than 8 correct digits.";

/** Groups the parts of `summary` into folds. */
export function createSummarizedData(
  summary: TableSummary,
  encoding: FeatureEncoding,
  readRows?: RowReader,
): TrainingData {
  const { folds: parts, sample } = recodeParts(summary, encoding);
  const partFolds = groupParts(
    summary,
    parts.map((part) => ({ label: part.label, rowCount: part.summary.count })),
  );
  const summaries = Array.from({ length: countFolds(partFolds) }, (_, fold) =>
    mergeSummaryData(parts.filter((_part, index) => partFolds[index] === fold).map((part) => part.summary)),
  );
  if (summary.cluster !== undefined) {
    const isPartByCluster = getFoldScheme(summary) === "cluster";
    validateClusterCount(
      summary,
      isPartByCluster ? parts.map(({ label }) => label) : sample.map(({ clusterId }) => clusterId),
    );
  }
  const foldIndices = new Map(parts.map(({ label }, index) => [label, partFolds[index]]));
  const rowSample = createRowSample(summary, sample, encoding.features.length, foldIndices);
  return new SummarizedTrainingData(summary, summaries, rowSample, readRows);
}

function mergeSummaryData(summaries: SummaryData[]): SummaryData {
  return summaries.length === 1 ? summaries[0] : Summary.merge(summaries).toData();
}

function createRowSample(
  { cluster }: FoldSettings,
  sample: SampledRow[],
  featureCount: number,
  foldIndices: Map<string, number>,
): RowSample {
  const rows = sample.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0));
  const getField = (field: "index" | "line" | "weight" | "clusterId"): Float64Array | undefined =>
    rows.every((row) => row[field] !== undefined) ? Float64Array.from(rows, (row) => row[field]!) : undefined;
  return {
    design: denseDesign(rows.map(({ values }) => values.subarray(0, featureCount))),
    response: Float64Array.from(rows, ({ values }) => values[featureCount]),
    weights: getField("weight"),
    folds: Int32Array.from(rows, ({ fold }) => foldIndices.get(fold) ?? 0),
    priorities: Float64Array.from(rows, ({ priority }) => priority),
    rowIndices: getField("index"),
    lines: getField("line"),
    groupings: cluster === undefined ? [] : [{ name: cluster, role: "cluster", ids: getField("clusterId")! }],
  };
}

class SummarizedTrainingData implements TrainingData {
  readonly isSummarized = true;
  readonly hasRows: boolean;
  readonly #settings: FoldSettings;
  /** For each fold, the summary of its features and then its response. */
  readonly #summaries: SummaryData[];
  readonly #sample: RowSample;
  readonly #readRows: RowReader | undefined;

  constructor(
    { name, seed, dealtFolds, cluster, timeOrdered }: FoldSettings,
    summaries: SummaryData[],
    sample: RowSample,
    readRows: RowReader | undefined,
  ) {
    this.hasRows = readRows !== undefined;
    this.#settings = { name, seed, dealtFolds, cluster, timeOrdered };
    this.#summaries = summaries;
    this.#sample = sample;
    this.#readRows = readRows;
  }

  scale(settings: ScalingSettings): ScaledTrainingData {
    const compressed = scaleSummary(Summary.merge(this.#summaries), settings);
    const { scaling } = compressed;
    return {
      scaling,
      notes: compressed.isIllConditioned ? [ILL_CONDITIONED_NOTE] : [],
      getData: () => compressed,
      visitRows: async (visit) => {
        if (!this.#readRows)
          throw new InputError(`This needs the rows of ${this.#settings.name}, not only its summary.`);
        let firstRow = 0;
        const visitBatch = (rows: Rows, labels: RowLabels): void => {
          const batch = scaleRows(rows, scaling, settings);
          using design = batch.design;
          visit({ ...batch, ...labels, firstRow });
          firstRow += design.rows;
        };
        await this.#readRows(visitBatch, { withIgnored: true });
      },
      [Symbol.dispose]: () => compressed.design.dispose(),
    };
  }

  createFolds(): FoldPartition {
    const isForward = getFoldScheme(this.#settings) === "forward";
    const summaries = this.#summaries;
    return { heldOutFolds: listHeldOutFolds(summaries.length, isForward), data: { summaries, isForward } };
  }

  async withFolds(assign: FoldAssigner, foldCount: number): Promise<TrainingData> {
    const { design, response, weights, rowIndices = response.map((_, row) => row) } = this.#sample;
    const folds = assign(this.#sample, rowIndices);
    const isWholeTable = design.rows === this.#summaries.reduce((total, { count }) => total + count, 0);
    if (isWholeTable || !this.#readRows)
      return new InMemoryTrainingData({ design, response, weights }, this.#settings, {
        folds: indexFoldLabels(folds).folds,
      });

    const summaries: SummaryData[] = [];
    let firstRow = 0;
    const addBatch = (rows: Rows): void => {
      const batchFolds = assign(
        rows,
        rows.response.map((_, row) => firstRow + row),
      );
      summarizeFolds(rows, batchFolds, foldCount).forEach((summary, fold) => {
        if (summary.count > 0)
          summaries[fold] = summaries[fold] ? mergeSummaryData([summaries[fold], summary]) : summary;
      });
      firstRow += rows.design.rows;
    };
    await this.#readRows(addBatch, { withIgnored: false });
    const usedFolds = Object.keys(summaries).map(Number);
    const sample = { ...this.#sample, folds: folds.map((fold) => usedFolds.indexOf(fold)) };
    return new SummarizedTrainingData(this.#settings, Object.values(summaries), sample, this.#readRows);
  }

  getSample(): RowSample {
    return this.#sample;
  }

  [Symbol.dispose](): void {
    this.#sample.design.dispose();
  }

  getRows(): never {
    const problem = `${this.#settings.name} was reduced to summaries, but resampling and expand need its rows in memory.`;
    throw new InputError(problem, [{ option: "stream", value: false }]);
  }

  selectRows(): never {
    return this.getRows();
  }

  withRows(): never {
    return this.getRows();
  }
}
