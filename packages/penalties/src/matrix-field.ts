import { InputError } from "@tightfit/core";
import { createArgumentError, validateKeys, validateList } from "@tightfit/core/internal";
import { sparseDesign, type SparseInput } from "@tightfit/linalg";
import {
  findSupport,
  gather,
  type RowMatrix,
  stackRows,
  toFiniteVector,
  transposeRows,
} from "@tightfit/linalg/internal";
import type { FieldDefinition } from "./fields.js";

/** A matrix as a list of rows, or in the compressed sparse columns that `sparseDesign` takes. */
export type MatrixInput = readonly ArrayLike<number>[] | SparseInput;

export const MATRIX_FIELD: FieldDefinition<MatrixInput> = { validate: validateMatrix, columns: { type: "rows" } };

/** Returns a copy in plain arrays, so that the spec survives `JSON.stringify`. */
function validateMatrix(name: string, value: unknown): MatrixInput {
  if (Array.isArray(value)) {
    if (value.length === 0) throw new InputError(`${name} has no rows.`);
    const width = (value as ArrayLike<number>[])[0]?.length;
    return validateList(name, value, (rowName, row) => [...toFiniteVector(rowName, row as ArrayLike<number>, width)]);
  }
  if (typeof value !== "object" || value === null || !("columnStarts" in value)) {
    throw createArgumentError(name, value, "a list of rows, or {rows, columns, values, rowIndices, columnStarts}");
  }
  validateKeys(name, value, ["rows", "columns", "values", "rowIndices", "columnStarts"]);
  const input = value as SparseInput;
  try {
    sparseDesign(input).dispose();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name} is invalid. ${error.message}`) : error;
  }
  const [values, rowIndices, columnStarts] = [input.values, input.rowIndices, input.columnStarts].map((list) =>
    Array.from(list),
  );
  return { rows: input.rows, columns: input.columns, values, rowIndices, columnStarts };
}

export function getRowCount(matrix: MatrixInput): number {
  return "columnStarts" in matrix ? matrix.rows : matrix.length;
}

/** Returns the non-zero entries of the matrix called `name`. Throws unless it has `columnCount` columns. */
export function toRowMatrix(name: string, matrix: MatrixInput, columnCount: number): RowMatrix {
  const width = "columnStarts" in matrix ? matrix.columns : matrix[0].length;
  if (width !== columnCount) {
    throw new InputError(`${name} has ${width} columns, but there are ${columnCount} coefficients.`);
  }
  if (!("columnStarts" in matrix)) {
    return stackRows(
      matrix.map((row) => {
        const indices = findSupport(row);
        return { starts: Int32Array.of(0, indices.length), indices, values: gather(row, indices) };
      }),
    );
  }
  const kept = findSupport(matrix.values);
  const starts = new Int32Array(width + 1);
  for (let j = 1, k = 0; j <= width; j++) {
    while (kept[k] < matrix.columnStarts[j]) k++;
    starts[j] = k;
  }
  const columns = {
    starts,
    indices: new Int32Array(gather(matrix.rowIndices, kept)),
    values: gather(matrix.values, kept),
  };
  return transposeRows(columns, matrix.rows);
}
