import { range } from "../vectors.js";
import type { GramFactor, LowerTriangle } from "./gram-factor.js";
import { countRows, createUniformRows, type RowMatrix, transposeRows } from "./row-matrix.js";

/** Returns the largest difference between two column indices in one row. */
export function computeBandwidth({ starts, indices }: RowMatrix): number {
  let bandwidth = 0;
  for (let i = 0, k = 0; i < starts.length - 1; i++) {
    let [first, last] = [indices[k], indices[k]];
    for (; k < starts[i + 1]; k++) {
      first = Math.min(first, indices[k]);
      last = Math.max(last, indices[k]);
      bandwidth = Math.max(bandwidth, last - first);
    }
  }
  return bandwidth;
}

/**
 * Factors a banded Gram matrix without forming it, by square-root-free Givens rotations of the rows of A. Forming it
 * would round the diagonal away once the weights exceed it by 1e16, which differences of order 3 reach on a few
 * thousand points.
 */
export class BandedFactor implements GramFactor {
  readonly isOrthogonal = true;
  readonly order: Int32Array;
  readonly entryCount: number;
  readonly cost: number;
  /** Row j lists the rows of A whose first column is j. */
  readonly #rowsByFirstColumn: RowMatrix;
  /** Row i holds the columns i − bandwidth to i − 1. Those below 0 are padding. */
  readonly #triangle: LowerTriangle;
  readonly #pivots: Float64Array;

  constructor(
    private readonly matrix: RowMatrix,
    size: number,
    private readonly bandwidth: number,
  ) {
    const rowCount = countRows(matrix);
    const firstColumns = createUniformRows(rowCount, 1);
    for (let i = 0, k = 0; i < rowCount; i++) {
      let first = size - 1;
      for (; k < matrix.starts[i + 1]; k++) first = Math.min(first, matrix.indices[k]);
      firstColumns.indices[i] = first;
    }
    this.#rowsByFirstColumn = transposeRows(firstColumns, size);
    this.#triangle = { ...createUniformRows(size, bandwidth), inversePivots: new Float64Array(size) };
    const { indices } = this.#triangle;
    for (let i = 0; i < size; i++) {
      for (let k = 0; k < bandwidth; k++) indices[i * bandwidth + k] = Math.max(i - bandwidth + k, 0);
    }
    this.#pivots = new Float64Array(size);
    this.order = range(size);
    this.entryCount = size * (bandwidth + 1);
    this.cost = 2 * rowCount * (bandwidth + 1) ** 2;
  }

  factor(diagonal: Float64Array, weights: Float64Array): void {
    const { bandwidth } = this;
    const { starts, indices, values } = this.matrix;
    const { starts: groupStarts, indices: rowIndices } = this.#rowsByFirstColumn;
    const { values: lower, inversePivots } = this.#triangle;
    const pivots = this.#pivots;
    const size = pivots.length;
    const row = new Float64Array(bandwidth + 1);
    pivots.set(diagonal);
    lower.fill(0);
    for (let first = 0; first < size; first++) {
      const last = Math.min(bandwidth, size - 1 - first);
      for (let g = groupStarts[first]; g < groupStarts[first + 1]; g++) {
        const r = rowIndices[g];
        let weight = weights[r];
        if (weight === 0) continue;
        for (let k = starts[r]; k < starts[r + 1]; k++) row[indices[k] - first] = values[k];
        for (let a = 0; a <= last; a++) {
          const entry = row[a];
          row[a] = 0;
          const pivot = pivots[first + a];
          const inverse = 1 / (pivots[first + a] = pivot + weight * entry * entry);
          const cosine = pivot * inverse;
          const sine = weight * entry * inverse;
          weight *= cosine;
          // `offset` addresses the entry in row first + c and column first + a.
          for (let c = a + 1, offset = (first + c + 1) * bandwidth - 1; c <= last; c++, offset += bandwidth - 1) {
            const value = row[c];
            row[c] = value - entry * lower[offset];
            lower[offset] = cosine * lower[offset] + sine * value;
          }
        }
      }
      // Column `first` of L D L' is final, so it is converted to a column of the Cholesky factor.
      const root = Math.sqrt(pivots[first]);
      inversePivots[first] = 1 / root;
      for (let c = 1; c <= last; c++) lower[(first + c + 1) * bandwidth - c] *= root;
    }
  }

  forward(vector: Float64Array): void {
    const { indices, values, inversePivots } = this.#triangle;
    for (let i = 0, k = 0; i < inversePivots.length; i++) {
      let remainder = vector[i];
      for (const end = k + this.bandwidth; k < end; k++) remainder -= values[k] * vector[indices[k]];
      vector[i] = remainder * inversePivots[i];
    }
  }

  backward(vector: Float64Array): void {
    const { indices, values, inversePivots } = this.#triangle;
    for (let i = inversePivots.length - 1, k = values.length - 1; i >= 0; i--) {
      const value = (vector[i] *= inversePivots[i]);
      for (const end = k - this.bandwidth; k > end; k--) vector[indices[k]] -= values[k] * value;
    }
  }

  getTriangle(): LowerTriangle {
    return this.#triangle;
  }

  dispose(): void {}
}
