import { ColumnMatrix, norm, orthogonalize, range, scale } from "@tightfit/linalg/internal";
import { BLOCK_SPEEDUP, SIMD_SPEEDUP, type Budget } from "../budget.js";
import { computeEigenpairs, type Eigenpair } from "../eigen.js";
import { createVectorGenerator } from "../random.js";

/**
 * Tracks the lowest eigenvectors of a slowly changing matrix. Each refinement is a Rayleigh–Ritz step on the span of
 * the previous vectors and their images, which is much cheaper than a full decomposition.
 */
export class EigenTracker {
  /** The matrix, then an orthonormal basis, then the basis's images. */
  readonly #store: ColumnMatrix;
  readonly #matrixColumns: Int32Array;
  readonly #basis: Int32Array;
  readonly #images: Int32Array;
  readonly #budget: Budget;
  readonly #random = createVectorGenerator();
  #vectors: Float64Array[] = [];
  #dimension = 0;

  constructor(size: number, maxVectors: number, budget: Budget) {
    const capacity = 2 * maxVectors + 1;
    const columns = range(size + 2 * capacity);
    this.#store = new ColumnMatrix(size, columns.length);
    this.#matrixColumns = columns.subarray(0, size);
    this.#basis = columns.subarray(size, size + capacity);
    this.#images = columns.subarray(size + capacity);
    this.#budget = budget;
  }

  /** Returns a writable view of column j of the matrix. */
  getColumn(j: number): Float64Array {
    return this.#store.column(j);
  }

  /** Estimates the lowest `count` eigenpairs. `hint` is added to the search space. */
  refine(count: number, hint?: Float64Array): Eigenpair[] {
    const size = this.#matrixColumns.length;
    this.#dimension = 0;
    const starts = Array.from({ length: count }, (_, k) => this.#vectors[k] ?? this.#random(size));
    this.#extendBasis(this.#extendBasis(hint ? [...starts, hint] : starts).slice(0, count));

    const basis = this.#basis.subarray(0, this.#dimension);
    const projected = this.#computeProducts(basis, this.#images.subarray(0, this.#dimension));
    const pairs = computeEigenpairs(projected, this.#budget)
      .slice(0, count)
      .map(({ value, vector }) => ({ value, vector: this.#combineBasis(vector) }));
    this.#vectors = pairs.map(({ vector }) => vector);
    return pairs;
  }

  dispose(): void {
    this.#store.dispose();
  }

  /** Orthonormalizes `vectors` into the basis, and returns the images of the new basis vectors. */
  #extendBasis(vectors: Float64Array[]): Float64Array[] {
    const first = this.#dimension;
    for (const vector of vectors) {
      const remainder = orthogonalize(vector.slice(), this.#store, this.#basis, this.#dimension, () => {
        this.#spendOnCombination(this.#dimension);
        return true;
      });
      const length = norm(remainder);
      if (length > 1e-12 * norm(vector))
        scale(remainder, 1 / length, this.#store.column(this.#basis[this.#dimension++]));
    }
    const images = this.#computeProducts(this.#matrixColumns, this.#basis.subarray(first, this.#dimension));
    images.forEach((image, k) => this.#store.column(this.#images[first + k]).set(image));
    return images;
  }

  #spendOnCombination(columnCount: number): void {
    this.#budget.spend(this.#matrixColumns.length * (5 + (2 * columnCount) / SIMD_SPEEDUP));
  }

  #combineBasis(coordinates: Float64Array): Float64Array {
    const vector = new Float64Array(this.#store.rows);
    this.#spendOnCombination(coordinates.length);
    this.#store.combine(this.#basis, coordinates, coordinates.length, vector);
    return vector;
  }

  #computeProducts(left: Int32Array, right: Int32Array): Float64Array[] {
    const out = new Float64Array(left.length * right.length);
    this.#budget.spend((out.length * this.#store.rows) / BLOCK_SPEEDUP);
    this.#store.crossDots({ left, leftCount: left.length, right, rightCount: right.length, out });
    return Array.from(right, (_, r) => out.subarray(r * left.length, (r + 1) * left.length));
  }
}
