/** Shorter sequences skip the preliminary pooling passes. */
const MIN_PREPOOL_LENGTH = 64;

/** Replaces `values` by the nearest non-decreasing sequence, in linear time, by pooling adjacent violators. */
export function makeNonDecreasing(values: Float64Array): void {
  // Each pool's sum overwrites the prefix of the input that has already been read.
  const counts = new Int32Array(values.length);
  let poolCount = values.length > 0 ? poolDecreasingValues(values, counts) : 0;
  for (let previousCount = values.length; poolCount >= MIN_PREPOOL_LENGTH && poolCount < 0.8 * previousCount;) {
    poolCount = poolDecreasingMeans(values, counts, (previousCount = poolCount));
  }
  poolCount = poolOnStack(values, counts, poolCount);
  for (let end = values.length; poolCount > 0;) {
    const mean = values[--poolCount] / counts[poolCount];
    for (const start = end - counts[poolCount]; end > start;) values[--end] = mean;
  }
}

/** Pools each non-increasing run. On noisy data this halves the pool count, without branches. */
function poolDecreasingValues(values: Float64Array, counts: Int32Array): number {
  let last = 0;
  let previous = values[0];
  let total = previous;
  let count = (counts[0] = 1);
  for (let i = 1; i < values.length; i++) {
    const value = values[i];
    const isDecreasing = +(value <= previous);
    previous = value;
    last += 1 - isDecreasing;
    values[last] = total = isDecreasing * total + value;
    counts[last] = count = (count & -isDecreasing) + 1;
  }
  return last + 1;
}

/** Merges each run of pools whose means are non-increasing. */
function poolDecreasingMeans(sums: Float64Array, counts: Int32Array, poolCount: number): number {
  let last = 0;
  let previousSum = sums[0];
  let previousCount = counts[0];
  let total = previousSum;
  let count = previousCount;
  for (let i = 1; i < poolCount; i++) {
    const isDecreasing = +(sums[i] * previousCount <= previousSum * counts[i]);
    previousSum = sums[i];
    previousCount = counts[i];
    last += 1 - isDecreasing;
    sums[last] = total = isDecreasing * total + previousSum;
    counts[last] = count = (count & -isDecreasing) + previousCount;
  }
  return last + 1;
}

function poolOnStack(sums: Float64Array, counts: Int32Array, poolCount: number): number {
  let depth = 0;
  for (let i = 0; i < poolCount; i++) {
    let total = sums[i];
    let count = counts[i];
    while (depth > 0 && sums[depth - 1] * count >= total * counts[depth - 1]) {
      total += sums[--depth];
      count += counts[depth];
    }
    sums[depth] = total;
    counts[depth++] = count;
  }
  return depth;
}
