/** Above this count, sorting is faster than insertion. */
const MAX_INSERTION_COUNT = 100;

/** Fills `out` with the largest of the first `count` values, in decreasing order. Those must not be negative. */
export function selectLargest(values: Float64Array, count: number, out: Float64Array): Float64Array {
  if (out.length > MAX_INSERTION_COUNT) {
    out.set(values.slice(0, count).sort().reverse().subarray(0, out.length));
    return out;
  }
  const last = out.length - 1;
  for (let k = 0; k <= last; k++) out[k] = 0;
  let threshold = last < 0 ? Infinity : 0;
  for (let i = 0; i < count; i++) {
    const value = values[i];
    if (value <= threshold) continue;
    let k = last;
    for (; k > 0 && out[k - 1] < value; k--) out[k] = out[k - 1];
    out[k] = value;
    threshold = out[last];
  }
  return out;
}

/** The indices of the `count` largest values, the largest first. */
export function findLargestIndices(values: Float64Array, count: number): number[] {
  return Array.from(values.keys())
    .sort((a, b) => values[b] - values[a])
    .slice(0, count);
}
