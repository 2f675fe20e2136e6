// Reduces consecutive rows to one summary, a batch at a time.
import { countStoredEntries } from "./encode-rows.js";
import { readRowLabels } from "./folds/row-labels.js";
import { checkLevels, inferVariables } from "./infer-variables.js";
import { createTableMetadata } from "./metadata.js";
import { validateRows, type OpenTable } from "./open-table.js";
import type { RoleOptions } from "./roles.js";
import { MAX_SAMPLE_SIZE } from "./row-sampling.js";
import { countRows, type UsedRows } from "./row-selector.js";
import { mergeParts, summarizeBatch, type SummaryParts } from "./table-summary.js";
import { createFeatures, type Variable } from "./variables.js";

const BATCH_CELLS = 500_000;

/** What the earlier rows of a table determine for the next batch, as plain data. */
export interface SummaryState {
  variables: Variable[];
  /** The index of the next row among the table's used rows. */
  nextRow: number;
  /** Rows of higher priority than this can no longer enter the sample. */
  sampleBound: number;
}

export class BatchSummarizer {
  constructor(
    readonly source: OpenTable,
    readonly options: RoleOptions,
    public state: SummaryState,
    public summary?: SummaryParts,
  ) {}

  clone(): BatchSummarizer {
    return new BatchSummarizer(this.source, this.options, this.state, this.summary);
  }

  /** Moves one batch from the front of `buffer` into the summary. Returns false if `buffer` has too few rows. */
  consumeBatch(buffer: UsedRows[], isFinished: boolean): boolean {
    const { source, options } = this;
    const { variables: previous, nextRow, sampleBound } = this.state;
    const size = getBatchRowCount(previous);
    if (countRows(buffer) < (isFinished ? 1 : size)) return false;
    const batch = takeRows(buffer, size);
    const { variables: predictors, errors } = inferVariables(
      source.typed,
      batch,
      options.missing === "indicator",
      previous,
    );
    validateRows(source, errors);
    const variables = source.terms?.describe(batch, predictors) ?? predictors;
    const rowLabels = readRowLabels(batch, source.typed);
    const context = { ...createTableMetadata(source, options), rowLabels, firstRow: nextRow, sampleBound };
    this.append(summarizeBatch(batch, source, variables, context), countRows(batch));
    return true;
  }

  /** Merges the summary of the next `rowCount` rows. */
  append(part: SummaryParts, rowCount: number): void {
    const { source, state } = this;
    const { table, roles } = source.typed;
    this.summary = mergeParts(createTableMetadata(source, this.options), this.summary ? [this.summary, part] : [part]);
    const { variables, sample } = this.summary;
    const sampleBound = sample[MAX_SAMPLE_SIZE - 1]?.priority ?? state.sampleBound;
    this.state = { variables, nextRow: state.nextRow + rowCount, sampleBound };
    const declaredNames = new Set(Array.from(roles.categorical, (column) => table.columns[column]));
    validateRows(
      source,
      variables.flatMap((variable) => checkLevels(table.name, variable, declaredNames.has(variable.name)) ?? []),
    );
  }
}

/** Enough rows that merging a batch's cross-products costs less than computing them. */
export function getBatchRowCount(variables: readonly Variable[]): number {
  const width = createFeatures(variables, true).length;
  const entryCount = countStoredEntries(variables, width) + 1;
  return Math.ceil(Math.max(BATCH_CELLS, 4 * width * (width + 1)) / entryCount);
}

/** Removes up to `count` rows from the front of a list. */
export function takeRows(buffered: UsedRows[], count: number): UsedRows[] {
  const batch: UsedRows[] = [];
  for (
    let remainingCount = count, used;
    remainingCount > 0 && (used = buffered.shift());
    remainingCount -= used.rows.length
  ) {
    const { rows, response, weights, foldLabels } = used;
    const part = (start: number, end?: number): Omit<UsedRows, "block" | "incomplete"> => ({
      rows: rows.slice(start, end),
      response: response.slice(start, end),
      weights: weights.slice(start, end),
      foldLabels: foldLabels.slice(start, end),
    });
    if (rows.length > remainingCount) buffered.unshift({ ...used, ...part(remainingCount) });
    batch.push(rows.length > remainingCount ? { ...used, ...part(0, remainingCount) } : used);
  }
  return batch;
}
