// Lets worker threads summarize the parts of a directory.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { SegmentedTable, SegmentWorker } from "@tightfit/preprocessing/segments";
import type { Part, PartsSchema, PartsTable } from "@tightfit/tables/parts";
import { openSegment, type Segment } from "./open-segment.js";

/** Smaller parts are grouped, since each segment has a fixed cost: its summary is sent and merged. */
const MIN_SEGMENT_BYTES = 2 ** 23;
/** Bounds the memory on a machine with many cores: each thread holds a parsed segment. */
const MAX_THREAD_COUNT = 8;

export function addSegments(
  table: PartsTable,
  parts: Part[],
  threadCount = availableParallelism(),
): SegmentedTable<Segment> {
  const workerCount = Math.min(threadCount, MAX_THREAD_COUNT) - 1;
  return {
    ...table,
    segments: {
      list: (firstPart) => groupParts(table.schema, parts.slice(firstPart)),
      open: openSegment,
      startWorkers: (maxCount) => Promise.all(Array.from({ length: Math.min(workerCount, maxCount) }, startWorker)),
    },
  };
}

function groupParts(schema: PartsSchema, parts: Part[]): Segment[] {
  const segments: Segment[] = [];
  let byteCount = Infinity;
  for (const { source, options, partition } of parts) {
    if (byteCount >= MIN_SEGMENT_BYTES) {
      segments.push({ schema, parts: [] });
      byteCount = 0;
    }
    segments.at(-1)!.parts.push({ path: source.name, options, partition });
    byteCount += source.size ?? 0;
  }
  return segments;
}

/** Each worker has its own pool, because both calls for a segment must reach the same thread. */
async function startWorker(): Promise<SegmentWorker<Segment>> {
  const { default: workerpool } = await import("workerpool");
  const pool = workerpool.pool(join(import.meta.dirname, "parts-worker.js"), { maxWorkers: 1, workerType: "thread" });
  return {
    countRows: async (job) => pool.exec("countRows", [job]),
    summarize: async (job, position) => pool.exec("summarize", [job, position]),
    terminate: async () => pool.terminate(true),
  };
}
