// Compresses a sparse least-squares problem to about one row for each level of its largest category.
//
// The indicators of a category have disjoint supports, so they are orthogonal. With Q an orthonormal basis of them, and
// of the remainders of the few other columns and the response, Q'X is as sparse as X, and ‖Q'y − Q'Xb‖ = ‖y − Xb‖.
import { columnSpace, denseDesign, type Design, type SparseData } from "@tightfit/linalg";
import { deserializeDesign, SparseDesign } from "@tightfit/linalg/internal";
import type { ScaledData } from "./scaling.js";
import { compressColumn } from "./sparse-columns.js";

/** The other columns are made dense. They may then have this many times the design's stored entries. */
const MAX_DENSE_RATIO = 16;
/** Their Gram matrix may take this many multiply-adds for each stored entry. A path takes several times as long. */
const MAX_GRAM_COST = 1000;
/** If they are a larger fraction of all columns, the category's structure gains little. */
const MAX_OTHER_FRACTION = 0.2;
/** Compression must divide the number of stored entries by at least this. */
const MIN_REDUCTION = 1.5;

/** Returns whether a path is faster on the result of {@link compressLevels} than on the rows of `design`. */
export function shouldCompressLevels(design: Design): boolean {
  return findLevelColumns(design) !== undefined;
}

/** Returns the compressed problem and disposes the given design, or returns `scaled` if its rows are about as fast. */
export function compressLevels(scaled: ScaledData): ScaledData {
  const levelColumns = findLevelColumns(scaled.design);
  if (!levelColumns) return scaled;
  using design = scaled.design as SparseDesign;
  const { data } = design.entries;
  const { columnStarts, rowIndices, values, centering } = data;
  const levelCount = levelColumns.length;
  const levelsByColumn = new Int32Array(design.columns).fill(-1);
  for (let level = 0; level < levelCount; level++) levelsByColumn[levelColumns[level]] = level;
  const otherColumns = design.allColumns.filter((j) => levelsByColumn[j] < 0);
  const extraVectors = centering ? [scaled.response, centering.direction] : [scaled.response];
  const vectorCount = otherColumns.length + extraVectors.length;

  const levelNorms = computeStoredNorms(data, levelColumns);
  const levelCoordinates: Float64Array[] = [];
  using remainders = denseDesign({
    rows: design.rows,
    columns: vectorCount,
    fillColumn(index, out) {
      const j = otherColumns[index];
      if (j === undefined) out.set(extraVectors[index - otherColumns.length]);
      else scatter(values, rowIndices, columnStarts[j], columnStarts[j + 1], out);
      levelCoordinates.push(projectOutLevels(data, levelColumns, levelNorms, out));
    },
  });
  using span = columnSpace(remainders);
  const rowCount = levelCount + span.rank;
  const vectors = levelCoordinates.map((coordinates, index) => {
    const vector = new Float64Array(rowCount);
    vector.set(coordinates);
    if (span.rank > 0) span.design.column(index, vector.subarray(levelCount));
    return vector;
  });
  const [response, direction] = vectors.slice(otherColumns.length);
  const compressed = assembleColumns(levelsByColumn, levelNorms, vectors.slice(0, otherColumns.length), rowCount);
  if (centering) compressed.centering = { shifts: centering.shifts.slice(), direction };
  return { design: deserializeDesign({ storage: "sparse", ...compressed }), response };
}

function scatter(values: Float64Array, indices: Int32Array, start: number, end: number, out: Float64Array): void {
  for (let k = start; k < end; k++) out[indices[k]] = values[k];
}

function computeStoredNorms({ columnStarts, values }: SparseData, columns: Int32Array): Float64Array {
  const norms = new Float64Array(columns.length);
  for (let i = 0; i < columns.length; i++) {
    let total = 0;
    for (let k = columnStarts[columns[i]], end = columnStarts[columns[i] + 1]; k < end; k++)
      total += values[k] * values[k];
    norms[i] = Math.sqrt(total);
  }
  return norms;
}

/** Subtracts from `vector` its projection on the stored entries of `levelColumns`, and returns the coordinates of that. */
function projectOutLevels(
  { columnStarts, rowIndices, values }: SparseData,
  levelColumns: Int32Array,
  levelNorms: Float64Array,
  vector: Float64Array,
): Float64Array {
  const coordinates = new Float64Array(levelColumns.length);
  for (let level = 0; level < levelColumns.length; level++) {
    const start = columnStarts[levelColumns[level]];
    const end = columnStarts[levelColumns[level] + 1];
    const inverseNorm = levelNorms[level] > 0 ? 1 / levelNorms[level] : 0;
    let product = 0;
    for (let k = start; k < end; k++) product += values[k] * vector[rowIndices[k]];
    const factor = (coordinates[level] = product * inverseNorm) * inverseNorm;
    if (factor === 0) continue;
    for (let k = start; k < end; k++) vector[rowIndices[k]] -= factor * values[k];
  }
  return coordinates;
}

/** A level's column has its norm in its own row. The other columns are `vectors`, in order. */
function assembleColumns(
  levelsByColumn: Int32Array,
  levelNorms: Float64Array,
  vectors: Float64Array[],
  rowCount: number,
): SparseData {
  const otherColumns = vectors.map(compressColumn);
  const values = new Float64Array(
    otherColumns.reduce((size, column) => size + column.values.length, levelNorms.length),
  );
  const rowIndices = new Int32Array(values.length);
  const columnStarts = new Int32Array(levelsByColumn.length + 1);
  for (let j = 0, otherIndex = 0; j < levelsByColumn.length; j++) {
    const level = levelsByColumn[j];
    const start = columnStarts[j];
    const column = level < 0 ? otherColumns[otherIndex++] : undefined;
    columnStarts[j + 1] = start + (column ? column.values.length : 1);
    if (column) {
      values.set(column.values, start);
      rowIndices.set(column.rowIndices, start);
    } else {
      values[start] = levelNorms[level];
      rowIndices[start] = level;
    }
  }
  return { rows: rowCount, columns: levelsByColumn.length, values, rowIndices, columnStarts };
}

/** Returns the columns of the largest category, if so few others remain that compression pays. */
function findLevelColumns(design: Design): Int32Array | undefined {
  if (!(design instanceof SparseDesign)) return undefined;
  const { data } = design.entries;
  const entriesPerRow = design.size / design.rows;
  const maxOtherCount = Math.min(
    MAX_DENSE_RATIO * entriesPerRow,
    Math.sqrt(2 * MAX_GRAM_COST * entriesPerRow),
    MAX_OTHER_FRACTION * design.columns,
  );
  const levelColumns = findDisjointColumns(data, maxOtherCount);
  const isSmaller = levelColumns && MIN_REDUCTION * boundCompressedSize(data, levelColumns) <= design.size;
  return isSmaller ? levelColumns : undefined;
}

/** Each other column has an entry for every level that it meets, and one in the triangle of the remainders. */
function boundCompressedSize({ columns: columnCount, columnStarts }: SparseData, levelColumns: Int32Array): number {
  const levelCount = levelColumns.length;
  let size = levelCount + (columnCount - levelCount) ** 2 / 2;
  for (let j = 0, level = 0; j < columnCount; j++) {
    if (levelColumns[level] === j) level = Math.min(level + 1, levelCount - 1);
    else size += Math.min(columnStarts[j + 1] - columnStarts[j], levelCount);
  }
  return size;
}

/**
 * Returns a longest run of adjacent columns in which no row has two stored entries, unless more than `maxOtherCount`
 * columns are outside it. The run skips full columns, since the indicator of a level with most of the rows is centered
 * explicitly.
 */
function findDisjointColumns(data: SparseData, maxOtherCount: number): Int32Array | undefined {
  const { rows: rowCount, columns: columnCount, columnStarts, rowIndices } = data;
  const candidates = new Int32Array(columnCount);
  const lastCandidates = new Int32Array(rowCount).fill(-1);
  let [start, longestStart, longestEnd] = [0, 0, 0];
  for (let j = 0, index = 0; j < columnCount && start <= maxOtherCount; j++) {
    if (columnStarts[j + 1] - columnStarts[j] === rowCount) continue;
    for (let k = columnStarts[j], end = columnStarts[j + 1]; k < end; k++) {
      start = Math.max(start, lastCandidates[rowIndices[k]] + 1);
      lastCandidates[rowIndices[k]] = index;
    }
    candidates[index++] = j;
    if (index - start <= longestEnd - longestStart) continue;
    longestStart = start;
    longestEnd = index;
  }
  const otherCount = columnCount - (longestEnd - longestStart);
  return otherCount <= maxOtherCount ? candidates.slice(longestStart, longestEnd) : undefined;
}
