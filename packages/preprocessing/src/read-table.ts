// One pass over a dense table, which returns its rows or, if it is large and tall, their summary.
import { InputError } from "@tightfit/core";
import { checkpoint } from "@tightfit/core/internal";
import type { Table } from "@tightfit/tables";
import { checkLimit, LIMITS } from "@tightfit/tables/internal";
import { BatchSummarizer, getBatchRowCount, takeRows } from "./batch-summarizer.js";
import { countStoredEntries, encodeRows, type Rows } from "./encode-rows.js";
import { createDataset, createSummaryDataset, type Dataset } from "./dataset.js";
import { readWithDiagnosis } from "./diagnosis.js";
import { getMaxPartCount } from "./folds/partition.js";
import { readRowLabels, withIgnoredColumns, type Grouping, type RowLabels } from "./folds/row-labels.js";
import type { RowPass } from "./formula/derived-terms.js";
import { createTableMetadata } from "./metadata.js";
import { openTable, readUsedRows, reopenTable, selectUsedRows, validateRows, type OpenTable } from "./open-table.js";
import type { RoleOptions } from "./roles.js";
import { indexFoldLabels } from "./row-sampling.js";
import { countRows, concatenateValues, type UsedRows } from "./row-selector.js";
import { inferVariables } from "./infer-variables.js";
import type { SegmentScheduler } from "./segments/scheduler.js";
import type { SegmentedTable } from "./segments/types.js";
import { MAX_SUMMARY_CELLS, type TableSummary } from "./table-summary.js";
import type { RowReader } from "./training-data/summarized.js";
import { FeatureEncoding, createFeatures, type Variable } from "./variables.js";

/** A table with more cells than this is streamed, if it has at most {@link MAX_STREAMED_COLUMNS} encoded columns. */
const MAX_IN_MEMORY_CELLS = 12_000_000;
const MAX_STREAMED_COLUMNS = 2000;

export interface ReaderOptions extends RoleOptions {
  /** For a part of a table: how many used rows precede it, which keeps each row in the fold that it has in the whole. */
  firstRow?: number;
  /** The summary of another part, whose learned terms this part uses. */
  termsFrom?: { storage: "summary"; variables?: Variable[] };
}

export async function readTableDataset(table: Table, options: ReaderOptions): Promise<Dataset> {
  return readWithDiagnosis(
    table.name,
    options,
    (current) => readDataset(table, current),
    ({ trainingData }) => trainingData[Symbol.dispose](),
  );
}

async function openReader(table: Table, options: ReaderOptions): Promise<TableReader> {
  return new TableReader(await openTable(table, options), options);
}

async function readDataset(table: Table, options: ReaderOptions): Promise<Dataset> {
  const reader = await openReader(table, options);
  const buffered = await reader.run();
  if ("storage" in buffered) return createSummaryDataset(buffered, createRowReader(reader, buffered));
  const { batch, variables } = buffered;
  const metadata = createTableMetadata(reader.source, options);
  const encoding = new FeatureEncoding(variables, table.name);
  checkLimit(
    table.name,
    metadata.rows * countStoredEntries(variables, encoding.features.length),
    "cells once it is encoded",
    LIMITS.denseCells,
  );
  const rows = encodeBatch(batch, reader.source, encoding);
  const folds =
    metadata.dealtFolds === null ? indexFoldLabels(batch.flatMap((used) => used.foldLabels)).folds : undefined;
  const labels = readRowLabels(batch, reader.source.typed);
  const source = { table, roles: reader.source.typed.roles };
  const readIgnored = (): Promise<Grouping[]> => withIgnoredColumns(source, (read) => read(labels.lines));
  return createDataset(metadata, encoding, { ...rows, folds, labels, readIgnored });
}

export async function readTableSummary(table: Table, options: ReaderOptions): Promise<TableSummary> {
  return readWithDiagnosis(
    table.name,
    { ...options, stream: true },
    async (current) => (await (await openReader(table, current)).run()) as TableSummary,
  );
}

class TableReader {
  readonly table: Table;
  #buffer: UsedRows[] = [];
  #mayStream: boolean;
  /** Set once the table is being streamed. */
  #summarizer: BatchSummarizer | undefined;
  /** Set while other threads summarize the later parts. */
  #scheduler: SegmentScheduler | undefined;

  constructor(
    readonly source: OpenTable,
    readonly options: ReaderOptions,
  ) {
    this.table = source.typed.table;
    source.terms?.adopt(options.termsFrom?.variables ?? []);
    this.#mayStream = options.stream !== false;
  }

  async run(): Promise<TableSummary | { batch: UsedRows[]; variables: Variable[] }> {
    const cellCount = await this.#readBlocks().finally(async () => this.#scheduler?.stop());
    const isLarge = cellCount > MAX_IN_MEMORY_CELLS;
    if (this.#summarizer) validateRows(this.source, [], true, !this.#summarizer.summary);
    const variables = this.#summarizer?.state.variables ?? (await this.#selectStorage(isLarge, true));
    while (this.#summarizer?.consumeBatch(this.#buffer, true));
    const summary = this.#summarizer?.summary;
    if (!summary) return { batch: this.#buffer.splice(0), variables };
    const { firstRow = 0 } = this.options;
    return { storage: "summary", ...createTableMetadata(this.source, this.options), firstRow, ...summary };
  }

  /** Moves the used rows into the buffer, and those of a large table on into the summary. Returns the cells read. */
  async #readBlocks(): Promise<number> {
    let cellCount = 0;
    for await (const block of this.source.typed.scan.blocks()) {
      if (this.#scheduler?.includesLine(block.lines[0])) {
        const summarizer = await this.#scheduler.finish(this.#buffer);
        if (summarizer) {
          [this.#summarizer, this.#buffer] = [summarizer, []];
          break;
        }
        // Continue sequentially, to report the first error in row order with the counts and lines of the whole table.
        this.#scheduler = undefined;
      }
      const used = selectUsedRows(this.source, block);
      if (used.rows.length > 0) this.#buffer.push(used);
      cellCount += block.values.length;
      if (cellCount <= MAX_IN_MEMORY_CELLS) continue;
      validateRows(this.source, []);
      if (this.#mayStream && !this.#summarizer && this.#buffer.length > 0) {
        await this.#selectStorage(true, false);
        this.#scheduler = this.#summarizer && (await this.#startSegments(this.#summarizer, block.lines[0]));
      }
      if (!this.#summarizer)
        checkLimit(this.table.name, cellCount, "cells or more, and is not being streamed", LIMITS.denseCells);
      while (this.#summarizer?.consumeBatch(this.#buffer, false)) await checkpoint(this.options.signal);
    }
    return cellCount;
  }

  /** Infers the variables from the buffered rows, and selects streaming or in-memory storage. */
  async #selectStorage(isLarge: boolean, isFinished: boolean): Promise<Variable[]> {
    const { source, options } = this;
    const { stream, missing, firstRow = 0 } = options;
    const { variables: predictors, errors } = inferVariables(source.typed, this.#buffer, missing === "indicator");
    validateRows(source, errors, isFinished, isFinished);
    await source.terms?.learn((columns) => this.#openAllRows(columns, isFinished));
    const variables = source.terms?.describe(this.#buffer, predictors) ?? predictors;
    const width = createFeatures(variables, true).length;
    const cellCount = countRows(this.#buffer) * countStoredEntries(variables, width);
    if (this.#mayStream && (stream || isLarge || cellCount > MAX_IN_MEMORY_CELLS)) {
      const labeledFoldCount = new Set(this.#buffer.flatMap((used) => used.foldLabels)).size;
      const partCount = labeledFoldCount || getMaxPartCount(createTableMetadata(source, options));
      const isWithinLimits = width <= MAX_STREAMED_COLUMNS && partCount * (width + 1) ** 2 <= MAX_SUMMARY_CELLS / 2;
      this.#mayStream = stream || isWithinLimits;
      if (this.#mayStream)
        this.#summarizer = new BatchSummarizer(source, options, { variables, nextRow: firstRow, sampleBound: 1 });
    }
    return variables;
  }

  /** Returns all the used rows: the buffered ones, or a separate pass over `columns` if more are to come. */
  async #openAllRows(columns: string[], isFinished: boolean): Promise<RowPass> {
    const { typed } = this.source;
    if (isFinished) return { typed, batch: this.#buffer };
    // Which rows are dropped depends on every predictor.
    const isNeeded = (column: number): boolean =>
      this.options.missing === "drop" || columns.includes(this.table.columns[column]);
    const pass = await reopenTable(this.source, this.options, typed.roles.predictors.filter(isNeeded));
    return { typed: pass.typed, batch: readUsedRows(pass) };
  }

  /** Starts to summarize the parts after the one that has `line`, if the table has such parts. */
  async #startSegments(summarizer: BatchSummarizer, line: number): Promise<SegmentScheduler | undefined> {
    if (!("segments" in this.table)) return undefined;
    const { startSegments } = await import("./segments/scheduler.js");
    return startSegments(this.table as SegmentedTable, summarizer, line);
  }
}

function encodeBatch(batch: UsedRows[], source: OpenTable, { variables, features }: FeatureEncoding): Rows {
  return {
    design: encodeRows(batch, source, variables, features),
    response: concatenateValues(batch, "response"),
    weights: source.typed.roles.weights && concatenateValues(batch, "weights"),
  };
}

function createRowReader(reader: TableReader, summary: TableSummary): RowReader {
  return (visit, { withIgnored }) =>
    withIgnoredColumns(reader.source.typed, (readIgnored) =>
      reread(reader, summary, async (rows, labels) => {
        if (withIgnored) labels.groupings.push(...(await readIgnored(labels.lines)));
        visit(rows, labels);
      }),
    );
}

async function reread(
  reader: TableReader,
  summary: TableSummary,
  visit: (rows: Rows, labels: RowLabels) => Promise<void>,
): Promise<void> {
  const { table, options } = reader;
  const source = await reopenTable(reader.source, options);
  const encoding = new FeatureEncoding(summary.variables, table.name);
  const batchRowCount = getBatchRowCount(summary.variables);
  for await (const used of readUsedRows(source)) {
    const buffered = [used];
    while (countRows(buffered) > 0) {
      const batch = takeRows(buffered, batchRowCount);
      const rows = encodeBatch(batch, source, encoding);
      await visit(rows, readRowLabels(batch, source.typed));
      rows.design.dispose();
    }
  }
  if (source.selector.usedRowCount !== summary.rows)
    throw new InputError(`${table.name} changed while it was being read.`);
}
