// Naive reference implementations, against which tests compare the optimized routines.

export type Rows = number[][];

export function sum(values: ArrayLike<number>): number {
  return Array.from(values).reduce((total, value) => total + value, 0);
}

export function innerProduct(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return sum(Array.from(a, (value, i) => value * b[i]));
}

export function euclideanNorm(values: ArrayLike<number>): number {
  return Math.sqrt(innerProduct(values, values));
}

export function subtractVectors(a: ArrayLike<number>, b: ArrayLike<number>): number[] {
  return Array.from(a, (value, i) => value - b[i]);
}

export function multiply(rows: Rows, vector: ArrayLike<number>): number[] {
  return rows.map((row) => innerProduct(row, vector));
}

export function transpose(rows: Rows): Rows {
  return rows[0].map((_, j) => rows.map((row) => row[j]));
}

/**
 * Returns the maximum absolute difference of corresponding entries: Infinity if the lengths differ, NaN if an entry is.
 */
export function maxAbsDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (a.length !== b.length) return Infinity;
  return subtractVectors(a, b).reduce((maximum, value) => Math.max(maximum, Math.abs(value)), 0);
}

export interface CompressedColumns {
  rows: number;
  columns: number;
  values: number[];
  rowIndices: number[];
  columnStarts: number[];
}

export function compressColumns(rows: Rows): CompressedColumns {
  const result: CompressedColumns = {
    rows: rows.length,
    columns: rows[0].length,
    values: [],
    rowIndices: [],
    columnStarts: [0],
  };
  for (const column of transpose(rows)) {
    column.forEach((value, i) => {
      if (value === 0) return;
      result.values.push(value);
      result.rowIndices.push(i);
    });
    result.columnStarts.push(result.values.length);
  }
  return result;
}
