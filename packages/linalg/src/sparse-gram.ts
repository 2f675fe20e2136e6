import { mirrorLowerTriangle, type SparseData } from "./design.js";
import { dot } from "./vectors.js";

/** Rows are processed in blocks of about this many entries, which fit in the cache. */
const BLOCK_ENTRIES = 2 ** 15;

/** Computes X'X with one multiplication for each pair of stored entries in the same row. */
export function computeSparseGram(data: SparseData): Float64Array {
  const gram = computeStoredProducts(data);
  if (data.centering) addCenteringTerms(gram, data, data.centering);
  mirrorLowerTriangle(gram, data.columns);
  return gram;
}

/**
 * Computes the lower triangle. Each entry is appended to its row's buffer and multiplied by the entries in that buffer.
 */
function computeStoredProducts({
  rows: rowCount,
  columns: columnCount,
  values,
  rowIndices,
  columnStarts,
}: SparseData): Float64Array {
  const rowStarts = new Int32Array(rowCount + 1);
  for (let k = 0; k < rowIndices.length; k++) rowStarts[rowIndices[k] + 1]++;
  for (let i = 0; i < rowCount; i++) rowStarts[i + 1] += rowStarts[i];
  const rowEnds = rowStarts.slice();
  const cursors = columnStarts.slice();
  // Each block traverses the triangle, so a block should have at least as many entries as the triangle.
  const capacity = Math.min(Math.max(BLOCK_ENTRIES, Math.ceil(columnCount ** 2 / 2)), values.length);
  const bufferedColumns = new Int32Array(capacity);
  const bufferedValues = new Float64Array(capacity);
  const gram = new Float64Array(columnCount * columnCount);
  for (let end = 0; end < rowCount;) {
    const base = rowStarts[end];
    while (end < rowCount && rowStarts[end + 1] - base <= capacity) end++;
    for (let j = 0; j < columnCount; j++) {
      let k = cursors[j];
      for (; k < columnStarts[j + 1] && rowIndices[k] < end; k++) {
        const last = rowEnds[rowIndices[k]]++ - base;
        const value = (bufferedValues[last] = values[k]);
        bufferedColumns[last] = j;
        for (let offset = rowStarts[rowIndices[k]] - base; offset <= last; offset++)
          gram[j * columnCount + bufferedColumns[offset]] += value * bufferedValues[offset];
      }
      cursors[j] = k;
    }
  }
  return gram;
}

/** With d the direction and s the shifts, (X − d s')'(X − d s') = X'X − s v' − v s', for v = X'd − ‖d‖² s / 2. */
function addCenteringTerms(
  gram: Float64Array,
  { columns: columnCount, values, rowIndices, columnStarts }: SparseData,
  { shifts, direction }: NonNullable<SparseData["centering"]>,
): void {
  const halfSquaredNorm = dot(direction, direction) / 2;
  const corrections = shifts.map((shift) => -halfSquaredNorm * shift);
  for (let j = 0; j < columnCount; j++) {
    for (let k = columnStarts[j]; k < columnStarts[j + 1]; k++) corrections[j] += values[k] * direction[rowIndices[k]];
    const [shift, correction] = [shifts[j], corrections[j]];
    for (let l = 0; l <= j; l++) gram[j * columnCount + l] -= shift * corrections[l] + correction * shifts[l];
  }
}
