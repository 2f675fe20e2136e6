import { CholeskyFactor } from "@tightfit/linalg";
import { addScaled, CHOLESKY_BLOCK, dot, norm, scale } from "@tightfit/linalg/internal";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { BLOCK_SPEEDUP, SIMD_SPEEDUP, type Budget } from "./budget.js";
import type { SymmetricMatrix } from "./gram.js";
import { createVectorGenerator } from "./random.js";

export interface Eigenpair {
  value: number;
  /** Of unit length. */
  vector: Float64Array;
}

/** A matrix, and the relative error of its entries. */
interface InexactMatrix {
  matrix: SymmetricMatrix;
  roundoff: number;
}

/** A full decomposition cannot be interrupted. Up to this order it takes tens of milliseconds. */
const MAX_DIRECT_ORDER = 100;
const LANCZOS_STEPS = 50;
const OFFSET_GROWTH = 8;
/** Slightly above the relative pivot threshold of `CholeskyFactor`. */
const MIN_RELATIVE_PIVOT = 2e-11;
/** The initial shift offset for a zero column, which provides no scale. */
const MIN_OFFSET = 1e-140;

/** Returns all eigenpairs of a small matrix, in increasing order of eigenvalue. */
export function computeEigenpairs(matrix: SymmetricMatrix, budget: Budget): Eigenpair[] {
  budget.spend(2000 + 8 * matrix.length ** 3);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new Matrix(matrix), {
    assumeSymmetric: true,
  });
  return realEigenvalues.map((value, k) => ({ value, vector: Float64Array.from(eigenvectorMatrix.getColumn(k)) }));
}

/** The lowest eigenpair, of a matrix of any order. */
export function computeLowestEigenpair(matrix: SymmetricMatrix, budget: Budget): Eigenpair {
  if (matrix.length <= MAX_DIRECT_ORDER) return computeEigenpairs(matrix, budget)[0];
  return certifyLowestEigenpair(matrix, matrix.length * Number.EPSILON, budget);
}

/**
 * The lowest eigenpair, and a `floor` that no eigenvalue is under, proved by a Cholesky factorisation.
 *
 * @param roundoff A bound on the error of entry (i, j), the factorisation's included, over $\sqrt{|M_{ii} M_{jj}|}$.
 */
export function certifyLowestEigenpair(
  matrix: SymmetricMatrix,
  roundoff: number,
  budget: Budget,
): Eigenpair & { floor: number } {
  const applyMatrix = (vector: Float64Array): Float64Array => multiplySymmetric(matrix, vector, budget);
  const estimate = runLanczos(applyMatrix, createVectorGenerator()(matrix.length), budget);
  const residual = norm(addScaled(applyMatrix(estimate.vector), -estimate.value, estimate.vector));

  const factor = new CholeskyFactor(matrix.length);
  try {
    // Shift and invert: a shift just below the spectrum separates the lowest eigenvalue from the others.
    const initialShift = factorShifted(factor, { matrix, roundoff }, estimate, residual / 8, budget);
    const applyNegatedInverse = (vector: Float64Array): Float64Array => {
      budget.spend((2 * matrix.length ** 2) / SIMD_SPEEDUP);
      return factor.solve(scale(vector, initialShift - estimate.value));
    };
    const { vector } = runLanczos(applyNegatedInverse, estimate.vector, budget);
    const pair = { value: dot(vector, applyMatrix(vector)), vector };
    return { ...pair, floor: Math.max(initialShift, factorShifted(factor, { matrix, roundoff }, pair, 0, budget)) };
  } finally {
    factor.dispose();
  }
}

/** Estimates the lowest eigenpair from above, by the Lanczos method on the operator `applyMatrix`. */
export function runLanczos(
  applyMatrix: (vector: Float64Array) => Float64Array,
  start: Float64Array,
  budget: Budget,
): Eigenpair {
  const basis: Float64Array[] = [];
  const images: Float64Array[] = [];
  let next = orthonormalize(start, basis);
  while (next && basis.length < Math.min(LANCZOS_STEPS, start.length)) {
    budget.spend(5 * basis.length * start.length);
    const image = applyMatrix(next);
    basis.push(next);
    images.push(image);
    next = orthonormalize(image, basis);
  }
  const projected = basis.map((left) => Float64Array.from(images, (image) => dot(left, image)));
  const { value, vector } = computeEigenpairs(projected, budget)[0];
  return { value, vector: combineColumns(basis, vector) };
}

/** Returns the normalized component of `vector` orthogonal to `basis`, or undefined if it is negligible. */
function orthonormalize(vector: Float64Array, basis: readonly Float64Array[]): Float64Array | undefined {
  const remainder = vector.slice();
  // The second pass removes the rounding of the first.
  for (let pass = 0; pass < 2; pass++)
    for (const unit of basis) addScaled(remainder, -dot(unit, remainder), unit, remainder);
  const length = norm(remainder);
  return length > 1e-13 * norm(vector) ? scale(remainder, 1 / length, remainder) : undefined;
}

export function combineColumns(columns: readonly Float64Array[], weights: Float64Array): Float64Array {
  const total = new Float64Array(columns[0].length);
  columns.forEach((column, k) => addScaled(total, weights[k], column, total));
  return total;
}

export function multiplySymmetric(matrix: SymmetricMatrix, vector: Float64Array, budget: Budget): Float64Array {
  budget.spend(matrix.length ** 2);
  return vector.map((_, i) => dot(matrix[i], vector));
}

/**
 * Factors $M - \text{shift} \cdot I$, and returns the shift. It starts `initialOffset` below the estimate, and
 * decreases until the factorization succeeds.
 */
function factorShifted(
  factor: CholeskyFactor,
  { matrix, roundoff }: InexactMatrix,
  estimate: Eigenpair,
  initialOffset: number,
  budget: Budget,
): number {
  // Subtracting this fraction of each diagonal entry dominates the errors of its row, under any column scaling.
  const diagonalMargin = roundoff * matrix.length;
  const diagonal = Float64Array.from(matrix, (column, i) => column[i]);
  const weight = estimate.vector.reduce((total, entry, i) => total + entry * entry * Math.abs(diagonal[i]), 0);
  const minOffset = (2 * diagonalMargin + MIN_RELATIVE_PIVOT) * (weight + Math.abs(estimate.value)) || MIN_OFFSET;
  for (let offset = Math.max(initialOffset, minOffset); ; offset *= OFFSET_GROWTH) {
    const shift = estimate.value - offset;
    const shifted = diagonal.map((entry) => entry - shift - diagonalMargin * (Math.abs(entry) + Math.abs(shift)));
    if (factorWithDiagonal(factor, matrix, shifted, budget)) return shift;
  }
}

/** Factors in blocks, so that the budget can interrupt it. Returns whether the matrix is positive definite. */
function factorWithDiagonal(
  factor: CholeskyFactor,
  matrix: SymmetricMatrix,
  diagonal: Float64Array,
  budget: Budget,
): boolean {
  factor.clear();
  for (let first = 0; first < matrix.length; first += CHOLESKY_BLOCK) {
    const end = Math.min(first + CHOLESKY_BLOCK, matrix.length);
    budget.spend((end - first) * end * (2 + end / BLOCK_SPEEDUP));
    const products = new Float64Array((end - first) * end);
    for (let i = first; i < end; i++) {
      products.set(matrix[i].subarray(0, end), (i - first) * end);
      products[(i - first) * end + i] = diagonal[i];
    }
    if (factor.appendBlock(products, end - first).length < end - first) return false;
  }
  return true;
}
