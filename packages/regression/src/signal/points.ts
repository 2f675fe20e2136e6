// Reduces the rows of a series to distinct, sorted positions, and interpolates between them.

/** The distinct positions that have an observation, in increasing order. */
export interface Points {
  positions: Float64Array;
  /** The mean and the number of the observations at each position. */
  means: Float64Array;
  counts: Float64Array;
}

export interface GroupedRows extends Points {
  /** The indices of the complete rows, sorted by position. */
  rowIndices: Int32Array;
  /** The point of each entry of `rowIndices`. */
  pointIndices: Int32Array;
}

/** Positions within this relative distance differ by rounding error only, as 0.1 + 0.2 and 0.3 do. */
const POSITION_TOLERANCE = 1e-15;

/** Groups the rows by position. A row with NaN in either list is excluded. */
export function groupRows(positions: readonly number[], observed: readonly number[]): GroupedRows {
  const rowIndices = Int32Array.from(
    [...observed.keys()]
      .filter((row) => !Number.isNaN(positions[row] + observed[row]))
      .sort((a, b) => positions[a] - positions[b]),
  );
  const [distinct, means, counts]: number[][] = [[], [], []];
  const pointIndices = rowIndices.map((row) => {
    if (positions[row] - (distinct.at(-1) ?? -Infinity) > POSITION_TOLERANCE * Math.abs(positions[row])) {
      distinct.push(positions[row]);
      means.push(0);
      counts.push(0);
    }
    const last = distinct.length - 1;
    means[last] += (observed[row] - means[last]) / ++counts[last];
    return last;
  });
  return {
    positions: new Float64Array(distinct),
    means: new Float64Array(means),
    counts: new Float64Array(counts),
    rowIndices,
    pointIndices,
  };
}

export function filterPoints(points: Points, isSelected: (index: number) => boolean): Points {
  const filter = (values: Float64Array): Float64Array => values.filter((_, index) => isSelected(index));
  return { positions: filter(points.positions), means: filter(points.means), counts: filter(points.counts) };
}

/** Interpolates `values` linearly at `position`. Returns NaN outside the range of the increasing `positions`. */
export function interpolate(positions: Float64Array, values: Float64Array, position: number): number {
  let [low, high] = [0, positions.length - 1];
  if (!(position >= positions[low] && position <= positions[high])) return NaN;
  if (position === positions[high]) return values[high];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (positions[middle] <= position) low = middle;
    else high = middle;
  }
  const fraction = (position - positions[low]) / (positions[high] - positions[low]);
  return values[low] + fraction * (values[high] - values[low]);
}

/** Returns the median distance between adjacent positions. */
export function computeMedianSpacing(positions: Float64Array): number {
  const spacings = positions.subarray(1).map((position, index) => position - positions[index]);
  return spacings.sort()[(spacings.length - 1) >> 1];
}
