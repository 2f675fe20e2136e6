import { range } from "@tightfit/linalg/internal";

/** The indices that put finite `values` in increasing order. */
export function argsort(values: Float64Array): Int32Array {
  // The built-in sort is several times faster without a comparator, so each index is stored in its value's low bits.
  const keys = values.slice();
  const words = new Int32Array(keys.buffer);
  const mask = -1 >>> Math.clz32(values.length);
  for (let i = 0; i < keys.length; i++) words[2 * i] = (words[2 * i] & ~mask) | i;
  keys.sort();
  const order = range(values.length);
  let isSorted = true;
  for (let i = 0; i < order.length; i++) {
    order[i] = words[2 * i] & mask;
    if (i > 0 && values[order[i]] < values[order[i - 1]]) isSorted = false;
  }
  // Values that differ only in those bits may be out of order.
  return isSorted ? order : order.sort((a, b) => values[a] - values[b]);
}

/** Calls `visit` on each maximal run of indices in [0, length) in which `continuesRun` holds for all but the first. */
export function forEachRun(
  length: number,
  continuesRun: (i: number) => boolean,
  visit: (start: number, end: number) => void,
): void {
  for (let start = 0, end = 1; start < length; start = end++) {
    while (end < length && continuesRun(end)) end++;
    visit(start, end);
  }
}
