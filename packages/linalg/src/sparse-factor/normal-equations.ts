import type { Design } from "../design.js";
import type { RowMatrix } from "./row-matrix.js";

/** The rows of a weighted least-squares problem in `size` variables. */
export interface NormalRows {
  size: number;
  /** S. Its values may change between factorizations. */
  sparse: RowMatrix;
  /** U: rows that would fill a sparse factor. */
  dense: RowMatrix;
  /** X, on the leading variables. */
  design?: Design;
}

/** Solves (diag(d) + X'X + S' diag(s) S + U' diag(u) U) x = rhs + U' diag(u) g, for changing weights d, s and u. */
export interface NormalEquations {
  /** Whether S is factored by rotations, which tolerate far larger weights. */
  readonly isOrthogonal: boolean;
  factor(diagonal: Float64Array, sparseWeights: Float64Array, denseWeights: Float64Array): void;
  /** Overwrites `rhs` by x, and `targets`, which is g, by the multipliers diag(u) (U x − g). */
  solve(rhs: Float64Array, targets: Float64Array): void;
  dispose(): void;
}
