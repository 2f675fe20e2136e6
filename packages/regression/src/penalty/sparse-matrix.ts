import type { SparseInput } from "@tightfit/linalg";
import { transposeRows, type RowMatrix } from "@tightfit/linalg/internal";

/** Converts compressed sparse rows to the compressed sparse columns that a penalty's spec takes. */
export function toSparseInput(matrix: RowMatrix, columnCount: number): SparseInput {
  const { starts, indices, values } = transposeRows(matrix, columnCount);
  return { rows: matrix.starts.length - 1, columns: columnCount, values, rowIndices: indices, columnStarts: starts };
}
