import type { RowMatrix } from "./row-matrix.js";

/** A lower triangular matrix: its entries below the diagonal, and the reciprocals of those on it. */
export interface LowerTriangle extends RowMatrix {
  inversePivots: Float64Array;
}

/** The Cholesky factor L of diag(d) + A' diag(w) A, with its variables permuted, for a fixed sparsity pattern of A. */
export interface GramFactor {
  /** Row i of L belongs to the variable `order[i]`. */
  readonly order: Int32Array;
  /** The number of stored entries of L. */
  readonly entryCount: number;
  /** The multiply-adds of one factorization. */
  readonly cost: number;
  /** Whether the factor is computed by rotations of A, which have the square root of the Gram matrix's condition. */
  readonly isOrthogonal: boolean;
  /** Factors with the current values of A. `diagonal` must be positive, and `weights` non-negative. */
  factor(diagonal: Float64Array, weights: Float64Array): void;
  /** Overwrites v by L⁻¹v. */
  forward(vector: Float64Array): void;
  /** Overwrites v by L⁻ᵀv. */
  backward(vector: Float64Array): void;
  /** Returns L by rows. It is valid until the next factorization. */
  getTriangle(): LowerTriangle;
  dispose(): void;
}

/**
 * Each diagonal entry is increased by this fraction before a Cholesky factorization, so that rounding error leaves the
 * matrix definite. It is also the lower limit of a squared pivot, relative to that entry.
 */
export const MIN_RELATIVE_PIVOT = 4e-15;
