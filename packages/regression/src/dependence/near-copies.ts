// Finds replicates: small groups of rows that are much closer to each other than to any other row.
import { createFixedRandomStream } from "@tightfit/core/internal";
import { denseDesign, type Design } from "@tightfit/linalg";
import { range } from "@tightfit/linalg/internal";

/** In fewer dimensions, independent rows are often close by chance. */
const MIN_COLUMN_COUNT = 8;
/** With more rows than this for each column, a fit cannot memorize enough groups to bias its folds. */
const MAX_ROWS_PER_COLUMN = 100;
/** A column of two values separates fewer rows, and counts as this fraction of a column. */
const BINARY_COLUMN_WEIGHT = 0.25;
const MAX_COLUMN_COUNT = 256;
const SKETCH_SIZE = 64;
/** A column with values further than this many deviations from its mean would put its outliers in groups. */
const MAX_STANDARD_SCORE = 8;

const PROBE_COUNT = 32;
const MAX_GROUP_SIZE = 25;
/** The ratio of squared distances between a row's farthest replicate and the next row. */
const MIN_GAP_RATIO = 3;
const MIN_REPLICATED_FRACTION = 0.3;

/** Returns the group of each row, or undefined if the rows form no such groups in the numeric `columns`. */
export function findNearCopies(design: Design, columns: readonly number[]): Float64Array | undefined {
  if (columns.length < Math.max(MIN_COLUMN_COUNT, design.rows / MAX_ROWS_PER_COLUMN)) return undefined;
  using points = sketchRows(design, columns);
  const threshold = points && estimateGroupDiameter(points);
  if (!points || threshold === undefined) return undefined;

  // Each group is a connected component of the rows within the threshold, numbered by its first row.
  const groups = new Float64Array(design.rows).fill(-1);
  for (let first = 0; first < groups.length; first++) {
    if (groups[first] >= 0) continue;
    groups[first] = first;
    const members = [first];
    for (const member of members) {
      const distances = computeSquaredDistances(points, member);
      for (let row = first + 1; row < groups.length; row++) {
        if (groups[row] >= 0 || distances[row] > threshold) continue;
        groups[row] = first;
        members.push(row);
      }
      if (members.length > Math.max(MAX_GROUP_SIZE, groups.length / 10)) return undefined;
    }
  }
  return groups;
}

/** Returns one column for each row: a count sketch of its standardized values, which roughly preserves distances. */
function sketchRows(design: Design, columns: readonly number[]): Design | undefined {
  const random = createFixedRandomStream();
  const stride = Math.ceil(columns.length / MAX_COLUMN_COUNT);
  const rowCount = design.rows;
  // Bucket-major, so that adding a column is one sequential pass.
  const buckets = new Float64Array(SKETCH_SIZE * rowCount);
  const column = new Float64Array(rowCount);
  let [usedCount, dimension] = [0, 0];
  for (let k = 0; k < columns.length; k += stride) {
    const { mean, deviation, maxDistance, isBinary } = describeValues(design.column(columns[k], column));
    if (!(maxDistance < MAX_STANDARD_SCORE * deviation)) continue;
    dimension += isBinary ? BINARY_COLUMN_WEIGHT : 1;
    const factor = (random.uniform() < 0.5 ? -1 : 1) / deviation;
    addCentered(column, mean, factor, buckets.subarray((usedCount++ % SKETCH_SIZE) * rowCount));
  }
  if (dimension < MIN_COLUMN_COUNT) return undefined;
  const fillColumn = (row: number, out: Float64Array): void => {
    for (let bucket = 0; bucket < SKETCH_SIZE; bucket++) out[bucket] = buckets[bucket * rowCount + row];
  };
  return denseDesign({ rows: SKETCH_SIZE, columns: rowCount, fillColumn });
}

/** `maxDistance` is the largest distance from the mean. A constant column has a `deviation` of exactly 0. */
function describeValues(values: Float64Array): {
  mean: number;
  deviation: number;
  maxDistance: number;
  isBinary: boolean;
} {
  // Sums of differences from one of the values avoid cancellation on a large mean.
  const origin = values[0];
  let sum = 0;
  let squareSum = 0;
  let min = 0;
  let max = 0;
  for (let i = 0; i < values.length; i++) {
    const difference = values[i] - origin;
    sum += difference;
    squareSum += difference * difference;
    if (difference < min) min = difference;
    if (difference > max) max = difference;
  }
  const offset = sum / values.length;
  return {
    mean: origin + offset,
    deviation: Math.sqrt(squareSum / values.length - offset * offset),
    maxDistance: Math.max(max - offset, offset - min),
    isBinary: values.every((value) => value - origin === min || value - origin === max),
  };
}

/** Adds factor · (values − center) to the start of `out`. */
function addCentered(values: Float64Array, center: number, factor: number, out: Float64Array): void {
  for (let i = 0; i < values.length; i++) out[i] += factor * (values[i] - center);
}

/** Returns a squared distance that separates replicates from other rows, if enough rows have such a gap. */
function estimateGroupDiameter(points: Design): number | undefined {
  const rowCount = points.columns;
  const probes = range(Math.min(PROBE_COUNT, rowCount)).map((k) => k * Math.max(1, rowCount / PROBE_COUNT));
  const thresholds = [...probes].flatMap((probe) => {
    const distances = findSmallest(computeSquaredDistances(points, probe), Math.min(MAX_GROUP_SIZE, rowCount / 5) + 1);
    // The first distance is to the row itself.
    const end = distances.findLastIndex((distance, k) => k > 1 && distance > MIN_GAP_RATIO * distances[k - 1] + 1e-9);
    return end < 0 ? [] : Math.max(Math.sqrt(distances[end] * Math.abs(distances[end - 1])), distances[end] / 4);
  });
  if (thresholds.length < MIN_REPLICATED_FRACTION * probes.length) return undefined;
  return Float64Array.from(thresholds).sort()[thresholds.length >> 1];
}

function computeSquaredDistances(points: Design, row: number): Float64Array {
  const norms = points.columnNorms;
  const distances = points.transposeTimes(points.column(row));
  for (let i = 0; i < distances.length; i++) distances[i] = norms[row] ** 2 + norms[i] ** 2 - 2 * distances[i];
  return distances;
}

/** Returns the `count` smallest values, in increasing order. */
function findSmallest(values: Float64Array, count: number): Float64Array {
  const smallest = new Float64Array(Math.floor(count)).fill(Infinity);
  for (const value of values) {
    if (value >= smallest[smallest.length - 1]) continue;
    let index = smallest.length - 1;
    for (; index > 0 && smallest[index - 1] > value; index--) smallest[index] = smallest[index - 1];
    smallest[index] = value;
  }
  return smallest;
}
