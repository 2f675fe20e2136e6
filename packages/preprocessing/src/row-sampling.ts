// Per-row random draws. They depend only on the seed and the row index, so a table has the same folds and the same
// sample whether it is read into memory, streamed, or summarized in parts.
import { randomStream } from "@tightfit/core";
import { gather } from "@tightfit/linalg/internal";

/** The number of rows sampled for their out-of-fold residuals. */
export const MAX_SAMPLE_SIZE = 10_000;

/** Draws come from one stream for each page of about this many rows. */
const ROWS_PER_STREAM = 1024;

/** The folds of `count` rows from index `first`: each run of `folds` rows holds every fold once, in random order. */
export function drawFolds(seed: number, folds: number, first: number, count: number): Int32Array {
  const drawn = new Int32Array(count);
  const pageRows = folds * Math.ceil(ROWS_PER_STREAM / folds);
  for (let page = Math.floor(first / pageRows); page * pageRows < first + count; page++) {
    const stream = randomStream(seed, "folds", page);
    const end = Math.min((page + 1) * pageRows - first, count);
    for (let start = page * pageRows - first; start < end; start += folds) {
      const order = stream.permutation(folds);
      for (let row = Math.max(start, 0); row < Math.min(start + folds, end); row++) drawn[row] = order[row - start];
    }
  }
  return drawn;
}

/** Draws a uniform priority for each row. A sample of size k is the k rows of lowest priority. */
export function drawPriorities(seed: number, first: number, count: number): Float64Array {
  const drawn = new Float64Array(count);
  for (let page = Math.floor(first / ROWS_PER_STREAM); page * ROWS_PER_STREAM < first + count; page++) {
    const stream = randomStream(seed, "sample", page);
    const end = Math.min((page + 1) * ROWS_PER_STREAM - first, count);
    for (let row = page * ROWS_PER_STREAM - first; row < end; row++) {
      const priority = stream.uniform();
      if (row >= 0) drawn[row] = priority;
    }
  }
  return drawn;
}

/** Returns the indices of the `size` lowest priorities that are below `bound`, in increasing order. */
export function findLowestPriorities(priorities: Float64Array, size: number, bound = 1): Int32Array {
  let threshold = bound;
  if (priorities.length > size) {
    // Priorities are uniform, so only those below an estimate of the threshold need sorting.
    const estimatedThreshold = Math.min(bound, (1.2 * size + 100) / priorities.length);
    const candidates = findIndicesBelow(priorities, estimatedThreshold);
    const eligible =
      candidates.length > size || estimatedThreshold === bound ? candidates : findIndicesBelow(priorities, bound);
    if (eligible.length > size) threshold = gather(priorities, eligible).sort()[size];
  }
  return findIndicesBelow(priorities, threshold);
}

function findIndicesBelow(priorities: Float64Array, threshold: number): Int32Array {
  const positions: number[] = [];
  for (let i = 0; i < priorities.length; i++) if (priorities[i] < threshold) positions.push(i);
  return Int32Array.from(positions);
}

/** Numbers the distinct labels from 0, in order of appearance. */
export function indexFoldLabels<Label>(labels: ArrayLike<Label>): { folds: Int32Array; labels: Label[] } {
  const numbers = new Map<Label, number>();
  const folds = Int32Array.from(labels, (label) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1);
  return { folds, labels: [...numbers.keys()] };
}

export function countFolds(folds: Int32Array): number {
  let count = 0;
  for (let row = 0; row < folds.length; row++) count = Math.max(count, folds[row] + 1);
  return count;
}

export function getFoldRows(folds: Int32Array, fold: number): Int32Array {
  return findRows(folds, (other) => other === fold);
}

/** Returns the indices of the rows whose fold satisfies `predicate`. */
export function findRows(folds: Int32Array, predicate: (fold: number) => boolean): Int32Array {
  const rows = new Int32Array(folds.length);
  let count = 0;
  for (let row = 0; row < folds.length; row++) if (predicate(folds[row])) rows[count++] = row;
  return rows.subarray(0, count);
}
