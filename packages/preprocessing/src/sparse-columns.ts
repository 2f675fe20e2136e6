import { sparseDesign, type Design, type SparseData } from "@tightfit/linalg";
import { findSupport, gather } from "@tightfit/linalg/internal";

/** The stored entries of one column, in increasing order of row. */
export interface SparseColumn {
  rowIndices: Int32Array;
  values: Float64Array;
}

export function compressColumn(column: Float64Array): SparseColumn {
  const rowIndices = findSupport(column);
  return { rowIndices, values: gather(column, rowIndices) };
}

/** Returns the columns of a sparse design that is not centered. */
export function listSparseColumns(design: Design): SparseColumn[] {
  const { columnStarts, rowIndices, values } = design.toData() as SparseData;
  return Array.from({ length: design.columns }, (_, j) => ({
    rowIndices: rowIndices.subarray(columnStarts[j], columnStarts[j + 1]),
    values: values.subarray(columnStarts[j], columnStarts[j + 1]),
  }));
}

export function createSparseDesign(rowCount: number, columns: readonly SparseColumn[]): Design {
  return sparseDesign(concatenateColumns(rowCount, columns));
}

export function concatenateColumns(rowCount: number, columns: readonly SparseColumn[]): SparseData {
  const columnStarts = new Int32Array(columns.length + 1);
  columns.forEach(({ values }, j) => (columnStarts[j + 1] = columnStarts[j] + values.length));
  const rowIndices = new Int32Array(columnStarts[columns.length]);
  const values = new Float64Array(rowIndices.length);
  columns.forEach((column, j) => {
    rowIndices.set(column.rowIndices, columnStarts[j]);
    values.set(column.values, columnStarts[j]);
  });
  return { rows: rowCount, columns: columns.length, values, rowIndices, columnStarts };
}
