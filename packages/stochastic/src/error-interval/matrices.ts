// Small dense symmetric matrices, stored as row-major arrays, and their action as linear operators.
import { dot } from "@tightfit/linalg/internal";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";

/** A linear map. It does not modify its argument. */
export type LinearOperator = (vector: Float64Array) => Float64Array;

export interface Eigenpair {
  value: number;
  vector: Float64Array;
}

export function decomposeSymmetric(matrix: Float64Array, dimension: number): Eigenpair[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    Matrix.from1DArray(dimension, dimension, matrix),
    { assumeSymmetric: true },
  );
  return realEigenvalues.map((value, j) => ({ value, vector: Float64Array.from(eigenvectorMatrix.getColumn(j)) }));
}

/** Adds `weight` times the outer product of `vector` with itself to `matrix`. */
export function addOuterProduct(matrix: Float64Array, weight: number, vector: Float64Array): void {
  const dimension = vector.length;
  for (let i = 0; i < dimension; i++) {
    const factor = weight * vector[i];
    for (let j = 0; j < dimension; j++) matrix[i * dimension + j] += factor * vector[j];
  }
}

/** Returns the inner product of `vector` with each of `rows`. */
export function multiplyRows(rows: readonly Float64Array[], vector: Float64Array): Float64Array {
  return Float64Array.from(rows, (row) => dot(row, vector));
}

/** Returns Σ weights[i]·rows[i], a vector of length `dimension`. */
export function combineRows(rows: readonly Float64Array[], weights: Float64Array, dimension: number): Float64Array {
  const result = new Float64Array(dimension);
  rows.forEach((row, i) => {
    for (let j = 0; j < dimension; j++) result[j] += weights[i] * row[j];
  });
  return result;
}
