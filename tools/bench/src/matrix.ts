// Matrix products in plain loops, so that accuracy checks do not depend on the kernels under test.
import { dot } from "@tightfit/linalg/internal";

/** The input of `denseDesign` (column-major) or, with `rowIndices`, of `sparseDesign` (compressed columns). */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float64Array;
  rowIndices?: Int32Array;
  columnStarts?: Int32Array;
}

export function multiply(x: Matrix, coefficients: ArrayLike<number>): Float64Array {
  const { rows, columns, values, rowIndices, columnStarts } = x;
  const product = new Float64Array(rows);
  for (let j = 0; j < columns; j++) {
    const coefficient = coefficients[j];
    if (coefficient === 0) continue;
    if (rowIndices && columnStarts) {
      for (let k = columnStarts[j]; k < columnStarts[j + 1]; k++) product[rowIndices[k]] += coefficient * values[k];
    } else {
      for (let i = 0, k = j * rows; i < rows; i++, k++) product[i] += coefficient * values[k];
    }
  }
  return product;
}

/** X'v for each vector v, in one pass over X. */
export function correlate(x: Matrix, vectors: Float64Array[]): Float64Array[] {
  const { rows, columns, values, rowIndices, columnStarts } = x;
  const products = vectors.map(() => new Float64Array(columns));
  for (let j = 0; j < columns; j++) {
    if (rowIndices && columnStarts) {
      for (let k = columnStarts[j]; k < columnStarts[j + 1]; k++) {
        for (let v = 0; v < vectors.length; v++) products[v][j] += values[k] * vectors[v][rowIndices[k]];
      }
    } else {
      const column = values.subarray(j * rows, (j + 1) * rows);
      for (let v = 0; v < vectors.length; v++) products[v][j] = dot(column, vectors[v]);
    }
  }
  return products;
}
