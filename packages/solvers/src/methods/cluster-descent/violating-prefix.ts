/** The inputs of SLOPE's KKT conditions. `weights` is indexed by rank, and the other arrays by column. */
export interface KktState {
  signs: Float64Array;
  correlations: Float64Array;
  norms: Float64Array;
  weights: Float64Array;
  kktTolerance: number;
}

/** Up to this length, an insertion sort is faster than the built-in sort with a comparator. */
const MAX_INSERTION_SORT_LENGTH = 40;

/** The first `count` members of a cluster, whose correlations exceed their weights by `excess` in total. */
export interface Violation {
  count: number;
  excess: number;
}

/**
 * Partly sorts `members` by decreasing signed correlation. Returns the prefix whose correlations exceed their weights,
 * plus `offset`, by the most in total, or undefined if no prefix does so by more than the tolerance.
 */
export function findViolatingPrefix(
  state: KktState,
  members: number[],
  start: number,
  offset: number,
): Violation | undefined {
  const { signs, correlations, norms, weights, kktTolerance } = state;
  // No optimal prefix has a member whose correlation is at most the smallest weight that the prefix can reach.
  let end = members.length;
  for (let previousEnd = Infinity; end > 0 && end < 0.9 * previousEnd;)
    end = partition(state, members, (previousEnd = end), weights[start + end - 1] + offset);
  // Every optimal prefix has the members above its second weight, so those need no sorting either.
  if (end > 1) sortRange(state, members, partition(state, members, end, weights[start + 1] + offset), end);
  let bestCount = 0;
  let maxExcess = 0;
  for (let i = 0, excess = 0, squaredNorms = 0; i < end; i++) {
    const j = members[i];
    excess += signs[j] * correlations[j] - weights[start + i] - offset;
    squaredNorms += norms[j] * norms[j];
    if (excess > maxExcess && excess > kktTolerance * Math.sqrt(squaredNorms)) {
      maxExcess = excess;
      bestCount = i + 1;
    }
  }
  return bestCount > 0 ? { count: bestCount, excess: maxExcess } : undefined;
}

/** Among the first `end` members, moves those with a signed correlation above `threshold` to the front, and counts them. */
function partition({ signs, correlations }: KktState, members: number[], end: number, threshold: number): number {
  let count = 0;
  for (let i = 0; i < end; i++) {
    const j = members[i];
    if (!(signs[j] * correlations[j] > threshold)) continue;
    members[i] = members[count];
    members[count++] = j;
  }
  return count;
}

/** Sorts the members from `start` up to but not including `end` by decreasing signed correlation. */
export function sortRange({ signs, correlations }: KktState, members: number[], start: number, end: number): void {
  if (end - start > MAX_INSERTION_SORT_LENGTH) {
    const sorted = members.slice(start, end).sort((a, b) => signs[b] * correlations[b] - signs[a] * correlations[a]);
    for (let i = start; i < end; i++) members[i] = sorted[i - start];
    return;
  }
  for (let i = start + 1; i < end; i++) {
    const j = members[i];
    const key = signs[j] * correlations[j];
    let k = i;
    for (; k > start && signs[members[k - 1]] * correlations[members[k - 1]] < key; k--) members[k] = members[k - 1];
    members[k] = j;
  }
}
