// Counts and summarizes the rows of a segment, in whichever thread it runs.
import { InputError } from "@tightfit/core";
import { checkpoint } from "@tightfit/core/internal";
import type { PartsTable } from "@tightfit/tables/parts";
import { BatchSummarizer } from "../batch-summarizer.js";
import { TableProblems } from "../diagnosis.js";
import { openTable, readUsedRows, reopenTable, validateRows, type OpenTable } from "../open-table.js";
import type { UsedRows } from "../row-selector.js";
import type { SegmentJob, SegmentPosition, SegmentReader, SegmentSummary } from "./types.js";

const MAX_BUFFERED_CELLS = 2 ** 24;
/** The calling thread also dispatches the jobs, and a worker is idle until its reply has been received. */
const TIME_SLICE_MS = 4;

interface SegmentPass {
  table: PartsTable;
  source: OpenTable;
  /** The rows that have been read and not yet summarized, and the remaining ones. */
  buffer: UsedRows[];
  rows: AsyncGenerator<UsedRows>;
}

export class LocalSegmentReader<Segment> implements SegmentReader<Segment> {
  #countedPass: SegmentPass | undefined;

  /** @param maxBufferedCells Counting keeps this many cells for the summary. A larger segment is counted in a separate pass. */
  constructor(
    private readonly openSegment: (segment: Segment) => Promise<PartsTable>,
    private readonly maxBufferedCells = MAX_BUFFERED_CELLS,
  ) {}

  countRows(job: SegmentJob<Segment>): Promise<number | undefined> {
    return this.#countRows(job).catch(ignoreInputError);
  }

  summarize(job: SegmentJob<Segment>, position: SegmentPosition): Promise<SegmentSummary | undefined> {
    return this.#summarize(job, position).catch(ignoreInputError);
  }

  async #openPass({ segment, options, plans, variables }: SegmentJob<Segment>): Promise<SegmentPass> {
    const table = await this.openSegment(segment);
    const source = await openTable(table, options, plans);
    source.terms?.adopt(variables);
    return { table, source, buffer: [], rows: readUsedRows(source) };
  }

  async #countRows(job: SegmentJob<Segment>): Promise<number> {
    const pass = (this.#countedPass = await this.#openPass(job));
    const { options } = job;
    for (let cellCount = 0; cellCount <= this.maxBufferedCells;) {
      const next = await pass.rows.next();
      if (next.done) return pass.source.selector.usedRowCount;
      if (next.value.rows.length > 0) pass.buffer.push(next.value);
      cellCount += next.value.block.values.length;
      await checkpoint(undefined, TIME_SLICE_MS);
    }
    // The predictors determine which rows are used only if incomplete rows are dropped.
    const source = await reopenTable(pass.source, options, options.missing === "drop" ? undefined : [], job.plans);
    for await (const block of source.typed.scan.blocks()) source.selector.select(block);
    return source.selector.usedRowCount;
  }

  async #summarize(job: SegmentJob<Segment>, position: SegmentPosition): Promise<SegmentSummary> {
    const { table, source, buffer, rows } = this.#countedPass ?? (await this.#openPass(job));
    this.#countedPass = undefined;
    const summarizer = new BatchSummarizer(source, job.options, { variables: job.variables, ...position });
    const consumeBatches = async (isFinished: boolean): Promise<void> => {
      while (summarizer.consumeBatch(buffer, isFinished)) await checkpoint(undefined, TIME_SLICE_MS);
    };
    for await (const used of rows) {
      if (used.rows.length > 0) buffer.push(used);
      await consumeBatches(false);
    }
    await consumeBatches(true);
    validateRows(source, []);
    const { summary } = summarizer;
    const { startLines, notes } = table;
    for (const row of summary?.sample ?? []) row.line! -= startLines[0];
    return { summary, counts: source.selector.getCounts(), lineCount: startLines.at(-1)! - startLines[0], notes };
  }
}

/** Rethrows any error that the input did not cause. */
export function ignoreInputError(error: unknown): undefined {
  if (error instanceof InputError || error instanceof TableProblems) return undefined;
  throw error;
}
