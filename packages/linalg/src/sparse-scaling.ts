// Each loop over a column's entries is a function of its own, which the engine compiles once and cheaply.
import type { Moments, Rescaling, SparseData } from "./design.js";
import { SparseStorage } from "./sparse-storage.js";
import { countNonZero, dot, gather, maxAbs, range } from "./vectors.js";

/** Computes the moments of the stored entries, without implicit centering. `weights` sums to 1. */
export function computeSparseMoments(data: SparseData, weights: Float64Array): Moments {
  const weightedRowCount = countNonZero(weights);
  const moments = { means: new Float64Array(data.columns), deviations: new Float64Array(data.columns) };
  for (let j = 0; j < data.columns; j++) {
    // A column without implicit zeros is shifted by one of its entries, so that a constant column's moments are exact.
    const isLong = data.columnStarts[j + 1] - data.columnStarts[j] >= weightedRowCount;
    const origin = isLong ? findOrigin(data, j, weights, weightedRowCount) : undefined;
    computeColumnMoments(data, j, weights, origin, moments);
  }
  return moments;
}

/** Returns an entry of column j that has a positive weight, if the column stores all the rows that have one. */
function findOrigin(
  { values, rowIndices, columnStarts }: SparseData,
  j: number,
  weights: Float64Array,
  weightedRowCount: number,
): number | undefined {
  let storedRowCount = 0;
  let lastIndex = 0;
  for (let k = columnStarts[j], end = columnStarts[j + 1]; k < end; k++) {
    if (weights[rowIndices[k]] === 0) continue;
    storedRowCount++;
    lastIndex = k;
  }
  return storedRowCount === weightedRowCount ? values[lastIndex] : undefined;
}

function computeColumnMoments(
  { values, rowIndices, columnStarts }: SparseData,
  j: number,
  weights: Float64Array,
  origin: number | undefined,
  { means, deviations }: Moments,
): void {
  const start = columnStarts[j];
  const end = columnStarts[j + 1];
  const shift = origin ?? 0;
  let storedWeight = 0;
  let meanOffset = 0;
  for (let k = start; k < end; k++) {
    storedWeight += weights[rowIndices[k]];
    meanOffset += weights[rowIndices[k]] * (values[k] - shift);
  }
  const mean = (means[j] = shift + meanOffset);
  let variance = origin === undefined ? Math.max(1 - storedWeight, 0) * mean * mean : 0;
  for (let k = start; k < end; k++) variance += weights[rowIndices[k]] * (values[k] - mean) * (values[k] - mean);
  deviations[j] = Math.sqrt(variance);
}

/** An increasing selection of rows, indexed by source row. */
interface RowMap {
  /** The row's index in the result, or −1. */
  targetRows: Int32Array;
  /** 0 for a row that is not selected. */
  factors: Float64Array;
}

/**
 * Rescales the stored columns, and centers them implicitly. A mostly non-zero column is centered explicitly instead:
 * only such a column can have a mean far above its standard deviation, where implicit centering suffers cancellation.
 * If `source` is already centered, `centres` must be 0.
 */
export function rescaleSparse(
  source: SparseData,
  { rows, rowFactors, centres, scales }: Required<Rescaling>,
): SparseStorage {
  const { columns: columnCount, centering } = source;
  const data = isIncreasing(rows) ? source : selectRows(source, rows);
  const rowMap = createRowMap(data.rows, data === source ? rows : range(rows.length), rowFactors);
  const halfWeight = dot(rowFactors, rowFactors) / 2;
  const maxFactor = maxAbs(rowFactors);

  const isExplicit = new Uint8Array(columnCount);
  const columnStarts = new Int32Array(columnCount + 1);
  const shifts = new Float64Array(columnCount);
  for (let j = 0; j < columnCount; j++) {
    const length = data.columnStarts[j + 1] - data.columnStarts[j];
    const count = length === data.rows ? rows.length : countSelectedEntries(data, j, rowMap);
    const canBeHeavy = centres[j] !== 0 && count * maxFactor ** 2 > halfWeight;
    isExplicit[j] = +(canBeHeavy && (count === rows.length || sumRowWeights(data, j, rowMap) > halfWeight));
    columnStarts[j + 1] = columnStarts[j] + (isExplicit[j] ? rows.length : count);
    if (!isExplicit[j]) shifts[j] = (centering ? centering.shifts[j] : centres[j]) * (1 / scales[j]);
  }

  const getDirection = (): Float64Array =>
    centering ? gather(centering.direction, rows).map((entry, i) => rowFactors[i] * entry) : rowFactors.slice();
  const newCentering = maxAbs(shifts) > 0 ? { shifts, direction: getDirection() } : undefined;
  const storage = new SparseStorage(rows.length, columnCount, columnStarts[columnCount], newCentering);
  const target = storage.data;
  target.columnStarts.set(columnStarts);
  for (let j = 0; j < columnCount; j++) {
    if (isExplicit[j]) writeCenteredColumn(data, j, rowMap, centres[j], 1 / scales[j], target);
    else writeStoredEntries(data, j, rowMap, 1 / scales[j], target);
  }
  return storage;
}

function isIncreasing(rows: Int32Array): boolean {
  for (let i = 1; i < rows.length; i++) if (rows[i] <= rows[i - 1]) return false;
  return true;
}

function createRowMap(sourceRowCount: number, rows: Int32Array, rowFactors: Float64Array): RowMap {
  const targetRows = new Int32Array(sourceRowCount).fill(-1);
  const factors = new Float64Array(sourceRowCount);
  const rowMap = { targetRows, factors };
  for (let i = 0; i < rows.length; i++) {
    targetRows[rows[i]] = i;
    factors[rows[i]] = rowFactors[i];
  }
  return rowMap;
}

function countSelectedEntries({ rowIndices, columnStarts }: SparseData, j: number, { targetRows }: RowMap): number {
  let count = 0;
  for (let k = columnStarts[j], end = columnStarts[j + 1]; k < end; k++) count += 1 + (targetRows[rowIndices[k]] >> 31);
  return count;
}

/** Returns the total weight of the selected rows in which column j has an entry. */
function sumRowWeights({ rowIndices, columnStarts }: SparseData, j: number, { factors }: RowMap): number {
  let weight = 0;
  for (let k = columnStarts[j], end = columnStarts[j + 1]; k < end; k++) weight += factors[rowIndices[k]] ** 2;
  return weight;
}

function writeStoredEntries(
  { values, rowIndices, columnStarts }: SparseData,
  j: number,
  { targetRows, factors }: RowMap,
  factor: number,
  { values: targetValues, rowIndices: targetIndices, columnStarts: targetStarts }: SparseData,
): void {
  // Without a branch: an entry that is not selected is overwritten by the next one.
  for (let k = columnStarts[j], offset = targetStarts[j], end = targetStarts[j + 1]; offset < end; k++) {
    const row = rowIndices[k];
    targetIndices[offset] = targetRows[row];
    targetValues[offset] = values[k] * factors[row] * factor;
    offset += 1 + (targetRows[row] >> 31);
  }
}

function writeCenteredColumn(
  { values, rowIndices, columnStarts }: SparseData,
  j: number,
  { targetRows, factors }: RowMap,
  center: number,
  factor: number,
  { values: targetValues, rowIndices: targetIndices, columnStarts: targetStarts }: SparseData,
): void {
  const storedEnd = columnStarts[j + 1];
  for (let row = 0, k = columnStarts[j], offset = targetStarts[j], end = targetStarts[j + 1]; offset < end; row++) {
    const value = k < storedEnd && rowIndices[k] === row ? values[k++] : 0;
    targetIndices[offset] = targetRows[row];
    targetValues[offset] = (value - center) * factors[row] * factor;
    offset += 1 + (targetRows[row] >> 31);
  }
}

/** Returns the stored entries of `rows`, which may be unsorted and contain repeats. */
function selectRows(data: SparseData, rows: Int32Array): SparseData {
  // For each source row, a linked list of the output rows that copy it, in increasing order.
  const firstCopy = new Int32Array(data.rows).fill(-1);
  const nextCopy = new Int32Array(rows.length);
  for (let i = rows.length - 1; i >= 0; i--) {
    nextCopy[i] = firstCopy[rows[i]];
    firstCopy[rows[i]] = i;
  }
  let size = 0;
  for (let k = 0; k < data.rowIndices.length; k++) {
    for (let i = firstCopy[data.rowIndices[k]]; i >= 0; i = nextCopy[i]) size++;
  }

  const values = new Float64Array(size);
  const rowIndices = new Int32Array(size);
  const columnStarts = new Int32Array(data.columns + 1);
  const column = new Float64Array(rows.length);
  for (let j = 0, offset = 0; j < data.columns; j++) {
    for (let k = data.columnStarts[j]; k < data.columnStarts[j + 1]; k++) {
      for (let i = firstCopy[data.rowIndices[k]]; i >= 0; i = nextCopy[i])
        column[(rowIndices[offset++] = i)] = data.values[k];
    }
    columnStarts[j + 1] = offset;
    rowIndices.subarray(columnStarts[j], offset).sort();
    for (let k = columnStarts[j]; k < offset; k++) values[k] = column[rowIndices[k]];
  }
  return { rows: rows.length, columns: data.columns, values, rowIndices, columnStarts };
}
