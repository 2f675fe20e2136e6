// Square roots of V = Cov(u), where u is the noise's projection onto the column span.
import { CholeskyFactor, denseDesign } from "@tightfit/linalg";
import type { LinearOperator } from "./matrices.js";

/** A matrix S with S S' = V, so that u = S ξ for a standard normal vector ξ of length `inputDimension`. */
export interface CovarianceFactor {
  inputDimension: number;
  multiply: LinearOperator;
  transposeMultiply: LinearOperator;
}

/** This fraction of the trace is added to the diagonal, so that a singular matrix has a Cholesky factor. */
const RELATIVE_JITTER = 1e-10;

/** Factors a row-major positive semidefinite matrix. */
export function factorCovariance(covariance: Float64Array, dimension: number): CovarianceFactor {
  let trace = 0;
  for (let i = 0; i < dimension; i++) trace += covariance[i * (dimension + 1)];
  const normalized = covariance.map((value) => value / (trace || 1));
  for (let i = 0; i < dimension; i++) normalized[i * (dimension + 1)] += RELATIVE_JITTER;
  using cholesky = new CholeskyFactor(dimension);
  cholesky.refactor(normalized, dimension, dimension, () => Math.sqrt(RELATIVE_JITTER));
  const packedRows = cholesky.packedRows().map((value) => value * Math.sqrt(trace));
  const transposed = denseDesign({
    rows: dimension,
    columns: dimension,
    fillColumn: (i, out) => out.set(packedRows.subarray((i * (i + 1)) / 2, ((i + 1) * (i + 2)) / 2)),
  });
  return {
    inputDimension: dimension,
    multiply: (input) => transposed.transposeTimes(input),
    transposeMultiply: (vector) => transposed.times(vector),
  };
}

/** Returns the factor of V = I. */
export function createIdentityFactor(dimension: number): CovarianceFactor {
  const copy: LinearOperator = (vector) => vector.slice();
  return { inputDimension: dimension, multiply: copy, transposeMultiply: copy };
}
