import { Summary } from "@tightfit/linalg";
import { gather, shouldCompress } from "@tightfit/linalg/internal";
import { compressLevels, shouldCompressLevels } from "../compress-levels.js";
import type { Rows } from "../encode-rows.js";
import { assignFolds, getFoldScheme, validateClusterCount, type FoldSettings } from "../folds/partition.js";
import { getClusterIds, selectRowLabels, type Grouping, type RowLabels } from "../folds/row-labels.js";
import { countFolds, drawPriorities, findLowestPriorities, indexFoldLabels, MAX_SAMPLE_SIZE } from "../row-sampling.js";
import { computeScaling, scaleRows, scaleSummary, type ScaledRows, type ScalingSettings } from "../scaling.js";
import { MAX_SUMMARY_CELLS, summarizeFolds } from "../table-summary.js";
import { listHeldOutFolds } from "./splits.js";
import type { FoldAssigner, FoldPartition, RowSample, ScaledTrainingData, TrainingData } from "./training-data.js";

/** A design with at most this many cells is cross-validated as quickly from its rows as from summaries. */
const MAX_SMALL_CELL_COUNT = 20_000;
const MIN_ROWS_PER_FOLD_SUMMARY = 4;

export interface RowAnnotations {
  /** The fold of each row, if a column gives them. Otherwise they are assigned when first needed. */
  folds?: Int32Array | undefined;
  labels?: RowLabels;
  /** Reads the ignored columns, which only the audit needs. */
  readIgnored?: () => Promise<Grouping[]>;
  /** Whether the design has another owner, and so is not disposed with the training data. */
  isDesignBorrowed?: boolean;
}

export class InMemoryTrainingData implements TrainingData {
  readonly isSummarized = false;
  readonly hasRows = true;
  readonly #rows: Rows;
  readonly #metadata: FoldSettings;
  readonly #annotations: RowAnnotations;
  /** The Gram matrices of the scaled rows that the folds' summaries have given, which an audit needs again. */
  readonly #grams = new WeakMap<ScalingSettings, Float64Array>();
  #ignoredGroupings: Promise<Grouping[]> | undefined;

  constructor(rows: Rows, metadata: FoldSettings, annotations: RowAnnotations = {}) {
    this.#rows = rows;
    this.#metadata = metadata;
    this.#annotations = { ...annotations };
    const clusterIds = getClusterIds(annotations.labels);
    if (clusterIds) validateClusterCount(metadata, clusterIds);
  }

  scale(settings: ScalingSettings): ScaledTrainingData {
    const scaling = computeScaling(this.#rows, settings);
    // Lazy, because a tall table is cross-validated from summaries and may never need this copy.
    let scaled: ScaledRows | undefined;
    const getData = (): ScaledRows => {
      scaled ??= scaleRows(this.#rows, scaling, settings);
      scaled.design.adoptGram(this.#grams.get(settings));
      return scaled;
    };
    return {
      scaling,
      notes: [],
      getData,
      visitRows: async (visit) => {
        const { labels, readIgnored } = this.#annotations;
        const ignored = (await (this.#ignoredGroupings ??= readIgnored?.())) ?? [];
        const groupings = [...(labels?.groupings ?? []), ...ignored];
        visit({ ...getData(), firstRow: 0, lines: labels?.lines, groupings });
      },
      [Symbol.dispose]: () => scaled?.design.dispose(),
    };
  }

  createFolds(settings: ScalingSettings, confirmSummaries: () => boolean): FoldPartition {
    const folds = this.#getFolds();
    const foldCount = countFolds(folds);
    const isForward = getFoldScheme(this.#metadata) === "forward";
    const heldOutFolds = listHeldOutFolds(foldCount, isForward);
    if (shouldCompressLevels(this.#rows.design)) {
      const compressed = compressLevels(scaleRows(this.#rows, computeScaling(this.#rows, settings), settings));
      return { heldOutFolds, data: { ...this.#rows, folds, isForward }, compressed };
    }
    if (this.#shouldSummarize(foldCount) && confirmSummaries()) {
      const summaries = summarizeFolds(this.#rows, folds, foldCount);
      const compressed = scaleSummary(Summary.merge(summaries), settings);
      if (!compressed.isIllConditioned) {
        this.#grams.set(settings, compressed.design.gram());
        return { heldOutFolds, data: { summaries, isForward }, compressed };
      }
      compressed.design.dispose();
    }
    return { heldOutFolds, data: { ...this.#rows, folds, isForward } };
  }

  getSample(): RowSample {
    const { design, response, weights } = this.#rows;
    const { labels } = this.#annotations;
    const folds = this.#getFolds();
    const priorities = drawPriorities(this.#metadata.seed, 0, design.rows);
    if (design.rows <= MAX_SAMPLE_SIZE)
      return { design, response, weights, folds, priorities, rowIndices: response.map((_, row) => row), ...labels };
    const rows = findLowestPriorities(priorities, MAX_SAMPLE_SIZE);
    return {
      design: design.rescaled({ rows }),
      response: gather(response, rows),
      weights: weights && gather(weights, rows),
      rowIndices: Float64Array.from(rows),
      ...(labels && selectRowLabels(labels, rows)),
      folds: rows.map((row) => folds[row]),
      priorities: gather(priorities, rows),
    };
  }

  selectRows(rows: Int32Array): TrainingData {
    const { design, response, weights } = this.#rows;
    return new InMemoryTrainingData(
      {
        design: design.rescaled({ rows }),
        response: gather(response, rows),
        weights: weights && gather(weights, rows),
      },
      this.#metadata,
    );
  }

  getRows(): Rows {
    return this.#rows;
  }

  withRows(rows: Rows): TrainingData {
    const isDesignBorrowed = rows.design === this.#rows.design;
    return new InMemoryTrainingData(rows, this.#metadata, { ...this.#annotations, isDesignBorrowed });
  }

  async withFolds(assign: FoldAssigner): Promise<TrainingData> {
    const rowIndices = this.#rows.response.map((_, row) => row);
    return new InMemoryTrainingData(this.#rows, this.#metadata, {
      ...this.#annotations,
      folds: indexFoldLabels(assign(this.#rows, rowIndices)).folds,
      isDesignBorrowed: true,
    });
  }

  [Symbol.dispose](): void {
    if (!this.#annotations.isDesignBorrowed) this.#rows.design.dispose();
  }

  #getFolds(): Int32Array {
    const rowCount = this.#rows.design.rows;
    const settings = { ...this.#metadata, dealtFolds: this.#metadata.dealtFolds ?? rowCount };
    return (this.#annotations.folds ??= assignFolds(settings, rowCount, getClusterIds(this.#annotations.labels)));
  }

  /** Summaries cost one Gram matrix for all the folds, where rows cost one for each fold. */
  #shouldSummarize(foldCount: number): boolean {
    const { design } = this.#rows;
    return (
      !this.#rows.expansion &&
      shouldCompress(design) &&
      design.rows * design.columns > MAX_SMALL_CELL_COUNT &&
      design.rows >= MIN_ROWS_PER_FOLD_SUMMARY * foldCount &&
      foldCount * (design.columns + 1) ** 2 <= MAX_SUMMARY_CELLS / 2
    );
  }
}
