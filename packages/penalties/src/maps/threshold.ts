/**
 * Finds the threshold t that equals `computeThreshold(sum, count)` of the values above t.
 *
 * Each pass removes the values at or below the threshold, which can only increase it (Michelot's method). The result is
 * exact, as with sorting, and usually takes a few passes over a shrinking list.
 */
export function findThreshold(values: Float64Array, computeThreshold: (sum: number, count: number) => number): number {
  const candidates = values.slice();
  let threshold = -Infinity;
  for (let count = candidates.length, isFirst = true; ; isFirst = false) {
    let keptCount = 0;
    let total = 0;
    for (let i = 0; i < count; i++) {
      if (candidates[i] > threshold) total += candidates[keptCount++] = candidates[i];
    }
    if (keptCount === count && !isFirst) return threshold;
    count = keptCount;
    // If `count` is 0, `computeThreshold` may return NaN or −Infinity, which the comparison ignores.
    const next = computeThreshold(total, count);
    if (next > threshold) threshold = next;
  }
}

export function computeMagnitudes(values: Float64Array): Float64Array {
  const result = new Float64Array(values.length);
  for (let j = 0; j < result.length; j++) result[j] = Math.abs(values[j]);
  return result;
}

export function softThreshold(value: number, threshold: number): number {
  return value > threshold ? value - threshold : value < -threshold ? value + threshold : 0;
}
