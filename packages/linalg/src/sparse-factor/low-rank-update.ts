import { CholeskyFactor } from "../cholesky.js";
import { ColumnMatrix } from "../column-matrix.js";
import { compressDesign } from "../compression.js";
import { addScaled, range } from "../vectors.js";
import { type LowerTriangle, MIN_RELATIVE_PIVOT } from "./gram-factor.js";
import type { NormalRows } from "./normal-equations.js";
import { countRows } from "./row-matrix.js";

/**
 * Adds the dense rows and the design to a sparse factor L, by the Woodbury identity. With Y = L⁻¹[U' X'] and diagonal
 * weights W, the multipliers v solve (W⁻¹ + Y'Y) v = Y'L⁻¹rhs − g, and L'x = L⁻¹rhs − Y v.
 */
export class LowRankUpdate {
  readonly #rank: number;
  /** The rows of U and X in the factor's order, interleaved in blocks of four. */
  readonly #rows: Float64Array;
  readonly #block: Float64Array;
  readonly #solved: ColumnMatrix;
  readonly #allColumns: Int32Array;
  readonly #capacitance: Float64Array;
  readonly #factor: CholeskyFactor;
  /** The square roots of the weights, by which the columns of Y are scaled. */
  readonly #roots: Float64Array;
  readonly #multipliers: Float64Array;
  readonly #correction: Float64Array;

  constructor({ size, dense, design: fullDesign }: NormalRows, order: Int32Array) {
    // Only X'X matters, so a tall design is replaced by one with as many rows as its rank.
    const space = fullDesign && fullDesign.rows > fullDesign.columns ? compressDesign(fullDesign) : undefined;
    const design = space?.design ?? fullDesign;
    const denseCount = countRows(dense);
    const rank = (this.#rank = denseCount + (design?.rows ?? 0));
    const paddedRank = 4 * Math.ceil(rank / 4);
    const rows = (this.#rows = new Float64Array(paddedRank * size));
    const positions = new Int32Array(size);
    for (let i = 0; i < size; i++) positions[order[i]] = i;
    const getOffset = (r: number, j: number): number => (r & ~3) * size + 4 * positions[j] + (r & 3);
    for (let r = 0, k = 0; r < denseCount; r++) {
      for (; k < dense.starts[r + 1]; k++) rows[getOffset(r, dense.indices[k])] = dense.values[k];
    }
    const column = new Float64Array(rank - denseCount);
    for (let j = 0; design && j < design.columns; j++) {
      design.column(j, column);
      for (let i = 0; i < column.length; i++) rows[getOffset(denseCount + i, j)] = column[i];
    }
    space?.dispose();
    this.#block = new Float64Array(4 * size);
    this.#solved = new ColumnMatrix(size, paddedRank);
    this.#allColumns = range(rank);
    this.#capacitance = new Float64Array(rank * rank);
    this.#factor = new CholeskyFactor(rank);
    this.#roots = new Float64Array(rank).fill(1);
    this.#multipliers = new Float64Array(rank);
    this.#correction = new Float64Array(size);
  }

  factor(triangle: LowerTriangle, denseWeights: Float64Array): void {
    const [rank, matrix, all, roots] = [this.#rank, this.#capacitance, this.#allColumns, this.#roots];
    for (let r = 0; r < rank; r += 4) this.#solveBlock(triangle, r);
    this.#solved.crossDots({ left: all, leftCount: rank, right: all, rightCount: rank, out: matrix, triangular: true });
    roots.set(denseWeights.map(Math.sqrt));
    for (let i = 0; i < rank; i++) {
      for (let j = 0; j <= i; j++) matrix[i * rank + j] *= roots[i] * roots[j];
      matrix[i * rank + i] += 1 + MIN_RELATIVE_PIVOT * matrix[i * rank + i];
    }
    this.#factor.refactor(matrix, rank, rank, (i) => Math.sqrt(Math.max(1, MIN_RELATIVE_PIVOT * matrix[i * rank + i])));
  }

  /** Computes four columns of Y at once, which share the loads of L and hide the latency of the substitution. */
  #solveBlock({ starts, indices, values, inversePivots }: LowerTriangle, first: number): void {
    const rows = this.#rows;
    const block = this.#block;
    const outA = this.#solved.column(first);
    const outB = this.#solved.column(first + 1);
    const outC = this.#solved.column(first + 2);
    const outD = this.#solved.column(first + 3);
    const size = inversePivots.length;
    for (let i = 0, k = 0, source = first * size; i < size; i++, source += 4) {
      let a = rows[source];
      let b = rows[source + 1];
      let c = rows[source + 2];
      let d = rows[source + 3];
      for (const end = starts[i + 1]; k < end; k++) {
        const value = values[k];
        const offset = 4 * indices[k];
        a -= value * block[offset];
        b -= value * block[offset + 1];
        c -= value * block[offset + 2];
        d -= value * block[offset + 3];
      }
      const inverse = inversePivots[i];
      outA[i] = block[4 * i] = a * inverse;
      outB[i] = block[4 * i + 1] = b * inverse;
      outC[i] = block[4 * i + 2] = c * inverse;
      outD[i] = block[4 * i + 3] = d * inverse;
    }
  }

  /** Overwrites `vector`, which is L⁻¹rhs, by L'x, and `targets` by the multipliers of U. */
  apply(vector: Float64Array, targets: Float64Array): void {
    const [rank, multipliers, roots] = [this.#rank, this.#multipliers, this.#roots];
    this.#solved.dots(vector, this.#allColumns, rank, multipliers);
    for (let r = 0; r < targets.length; r++) multipliers[r] = roots[r] * (multipliers[r] - targets[r]);
    this.#factor.solve(multipliers);
    for (let r = 0; r < targets.length; r++) targets[r] = multipliers[r] *= roots[r];
    this.#solved.combine(this.#allColumns, multipliers, rank, this.#correction);
    addScaled(vector, -1, this.#correction, vector);
  }

  dispose(): void {
    this.#solved.dispose();
    this.#factor.dispose();
  }
}
