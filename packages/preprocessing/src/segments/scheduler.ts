// Summarizes the later parts of a streamed table on several threads. The segments, their batches and the order of the
// merges depend only on the table, so the result is identical for any number of threads.
//
// A row's fold depends on its index among the used rows. So a thread first parses and counts its segment, and encodes
// it once the earlier segments have been counted too.
import { InputError } from "@tightfit/core";
import type { BatchSummarizer } from "../batch-summarizer.js";
import { DATA_OPTIONS } from "../options.js";
import { countRows, type RowCounts, type UsedRows } from "../row-selector.js";
import { ignoreInputError, LocalSegmentReader } from "./reader.js";
import type { SegmentedTable, SegmentJob, SegmentReader, SegmentSummary, SegmentWorker } from "./types.js";

/**
 * Starts the workers on the parts after the one that has `line`. Returns undefined if there are none, or if a row
 * cannot be validated without the earlier ones.
 */
export async function startSegments(
  table: SegmentedTable,
  summarizer: BatchSummarizer,
  line: number,
): Promise<SegmentScheduler | undefined> {
  const { roles, scan } = summarizer.source.typed;
  const hasValueList = [roles.response, roles.weights].some((role) => role && "values" in role);
  if (hasValueList || (roles.fold !== undefined && roles.cluster !== undefined)) return undefined;
  const firstPart = table.startLines.findLastIndex((startLine) => startLine <= line) + 1;
  const options = Object.fromEntries(
    Object.entries(summarizer.options).filter(
      ([name]) => name === "needsResponse" || (name in DATA_OPTIONS && name !== "signal" && name !== "onProgress"),
    ),
  );
  const { variables } = summarizer.state;
  const jobs = table.segments.list(firstPart).map((segment) => ({ segment, options, plans: scan.plans, variables }));
  if (jobs.length === 0) return undefined;
  return new SegmentScheduler(table, summarizer, firstPart, jobs, await table.segments.startWorkers(jobs.length));
}

/** The caller reads the head of the table, which is the parts before `firstPart`, and then calls {@link finish}. */
export class SegmentScheduler {
  readonly #headRowCount = Promise.withResolvers<number>();
  /** The number of used rows before the next segment to start. */
  #nextRow = this.#headRowCount.promise;
  readonly #headMerged = Promise.withResolvers<void>();
  /** Resolves when all the segments that have started are merged. */
  #merged = this.#headMerged.promise;
  readonly #failure = Promise.withResolvers<never>();
  readonly #workerRuns: Promise<void>[];
  #startedCount = 0;
  #nextLine = 0;
  /** Applied to the caller's state only if every segment is valid. */
  readonly #results: { counts: RowCounts; notes: string[] }[] = [];

  constructor(
    private readonly table: SegmentedTable,
    private summarizer: BatchSummarizer,
    private readonly firstPart: number,
    private readonly jobs: SegmentJob[],
    private readonly workers: SegmentWorker[],
  ) {
    // `finish` handles a failure. It is not called if the head has an error.
    this.#failure.promise.catch(() => {});
    this.#workerRuns = workers.map((worker) => this.#runReader(worker).catch(this.#failure.reject));
  }

  /** Whether `line`, which a pass has reached, follows the head. */
  includesLine(line: number): boolean {
    return line >= (this.table.startLines[this.firstPart] ?? Infinity);
  }

  /**
   * Returns a summarizer with all the rows of the table, and adds their counts and notes to its source. If a segment
   * has invalid input, returns undefined and changes nothing.
   *
   * @param headRows The rows of the head that are not yet summarized.
   */
  async finish(headRows: readonly UsedRows[]): Promise<BatchSummarizer | undefined> {
    try {
      await Promise.race([this.#summarizeRemainder([...headRows]), this.#failure.promise]);
    } catch (error) {
      return ignoreInputError(error);
    } finally {
      await this.stop();
    }
    for (const { counts, notes } of this.#results) {
      this.summarizer.source.selector.addCounts(counts);
      this.table.notes.push(...notes.filter((note) => !this.table.notes.includes(note)));
    }
    return this.summarizer;
  }

  /** Starts no further segment, and terminates the workers. */
  async stop(): Promise<void> {
    this.#startedCount = this.jobs.length;
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  async #summarizeRemainder(headRows: UsedRows[]): Promise<void> {
    this.#headRowCount.resolve(this.summarizer.state.nextRow + countRows(headRows));
    this.summarizer = this.summarizer.clone();
    while (this.summarizer.consumeBatch(headRows, true));
    this.#nextLine = this.table.startLines[this.firstPart];
    this.#headMerged.resolve();
    await this.#runReader(new LocalSegmentReader(this.table.segments.open));
    await Promise.all(this.#workerRuns);
    await this.#merged;
  }

  /** Gives `reader` one segment after another, until all have started. */
  async #runReader(reader: SegmentReader): Promise<void> {
    let previousMerge: Promise<void> | undefined;
    while (this.#startedCount < this.jobs.length) {
      const job = this.jobs[this.#startedCount++];
      const firstRow = this.#nextRow;
      // Only another thread, with a later segment, needs the count in advance.
      const needsCount = this.workers.length > 0 && this.#startedCount < this.jobs.length;
      const rowCount = needsCount ? reader.countRows(job).then(requireValid) : undefined;
      const result = Promise.all([firstRow, rowCount])
        .then(([nextRow]) => reader.summarize(job, { nextRow, sampleBound: this.summarizer.state.sampleBound }))
        .then(requireValid);
      this.#nextRow = Promise.all([firstRow, rowCount ?? result.then(({ counts }) => counts.usedRowCount)]).then(
        ([first, count]) => first + count,
      );
      const merge = Promise.all([result, this.#merged]).then(([segment]) => this.#merge(segment));
      this.#merged = merge;
      for (const promise of [this.#nextRow, merge]) promise.catch(this.#failure.reject);
      // Each reader has at most two unmerged summaries.
      await Promise.all([result, previousMerge]);
      previousMerge = merge;
    }
  }

  #merge({ summary, counts, lineCount, notes }: SegmentSummary): void {
    const { signal, onProgress } = this.summarizer.options;
    signal?.throwIfAborted();
    for (const row of summary?.sample ?? []) row.line! += this.#nextLine;
    this.#nextLine += lineCount;
    if (summary) this.summarizer.append(summary, counts.usedRowCount);
    const done = this.firstPart + this.#results.push({ counts, notes });
    onProgress?.({ stage: `reading ${this.table.name}`, done: done / (this.firstPart + this.jobs.length), total: 1 });
  }
}

function requireValid<Result>(result: Result | undefined): Result {
  if (result === undefined) throw new InputError("A segment of the table has invalid input.");
  return result;
}
