// A list of column indices may repeat columns, and so be longer than the index buffer that a matrix has for its kernels.
import { findSupport, gather } from "./vectors.js";

interface ColumnProducts {
  dots(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): void;
  combine(indices: Int32Array, weights: Float64Array, count: number, out: Float64Array): void;
}

/** Runs `matrix.dots` on chunks of at most `chunkSize` indices. */
export function computeDotsInChunks(
  matrix: ColumnProducts,
  chunkSize: number,
  ...[vector, indices, count, out]: Parameters<ColumnProducts["dots"]>
): void {
  for (let start = 0; chunkSize > 0 && start < count; start += chunkSize) {
    matrix.dots(vector, indices.subarray(start), Math.min(chunkSize, count - start), out.subarray(start));
  }
}

/** Runs `matrix.combine` on the distinct columns, each with the sum of its weights. */
export function combineDistinctColumns(
  matrix: ColumnProducts,
  columnCount: number,
  ...[indices, weights, count, out]: Parameters<ColumnProducts["combine"]>
): void {
  const totalWeights = new Float64Array(columnCount);
  for (let i = 0; i < count; i++) totalWeights[indices[i]] += weights[i];
  const support = findSupport(totalWeights);
  matrix.combine(support, gather(totalWeights, support), support.length, out);
}
