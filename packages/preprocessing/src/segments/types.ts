// A segment is a run of consecutive parts of a table, which one thread summarizes. Jobs and results are plain data.
import type { TableScan } from "@tightfit/tables/internal";
import type { PartsTable } from "@tightfit/tables/parts";
import type { SummaryState } from "../batch-summarizer.js";
import type { RoleOptions } from "../roles.js";
import type { RowCounts } from "../row-selector.js";
import type { SummaryParts } from "../table-summary.js";
import type { Variable } from "../variables.js";

/** A table whose parts other threads can open. */
export interface SegmentedTable<Segment = unknown> extends PartsTable {
  segments: {
    /** Groups the parts from index `firstPart` on. The groups must not depend on the number of threads. */
    list(firstPart: number): Segment[];
    open: (segment: Segment) => Promise<PartsTable>;
    /** Starts up to `maxCount` worker threads, each with its own reader. */
    startWorkers(maxCount: number): Promise<SegmentWorker<Segment>[]>;
  };
}

export interface SegmentJob<Segment = unknown> {
  segment: Segment;
  options: RoleOptions;
  /** The column types, which were inferred from the table's first rows. */
  plans: TableScan["plans"];
  /** The variables of the table's first rows, with the knots, centers and means that were learned from all of them. */
  variables: Variable[];
}

/** Where a segment is in its table. It is known only once the rows of all the earlier segments have been counted. */
export type SegmentPosition = Omit<SummaryState, "variables">;

export interface SegmentSummary {
  /** Undefined if no row is used. The lines of its sample count from 0. */
  summary: SummaryParts | undefined;
  counts: RowCounts;
  lineCount: number;
  notes: string[];
}

/** Each method returns undefined if the segment has invalid input. */
export interface SegmentReader<Segment = unknown> {
  /** Returns the number of used rows. The next call must be `summarize` with the same job. */
  countRows(job: SegmentJob<Segment>): Promise<number | undefined>;
  summarize(job: SegmentJob<Segment>, position: SegmentPosition): Promise<SegmentSummary | undefined>;
}

export interface SegmentWorker<Segment = unknown> extends SegmentReader<Segment> {
  terminate(): Promise<unknown>;
}
