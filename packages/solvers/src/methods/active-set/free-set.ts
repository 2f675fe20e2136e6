import { CholeskyFactor, type Design } from "@tightfit/linalg";
import { CHOLESKY_BLOCK } from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import { RefactorizationPolicy } from "./refactorization-policy.js";

/** Factors up to this size are preallocated, because unwritten pages use no physical memory. */
const MAX_INITIAL_CAPACITY = 1024;

/** The columns whose coefficients are free, with the Cholesky factor of their Gram matrix plus the ridge. */
export class FreeSet {
  readonly factor: CholeskyFactor;
  readonly columns: Int32Array;
  /** The negative gradient of the objective in each coefficient. */
  readonly kktResiduals: Float64Array;
  /**
   * Indexed by column: the bounds of a free coefficient's smooth interval, and the penalty's slope there at multiplier
   * 1.
   */
  readonly lowerBounds: Float64Array;
  readonly upperBounds: Float64Array;
  readonly slopes: Float64Array;
  /** The current multiplier of the ridge, and the one in the factor, which may be larger. */
  ridgeMultiplier = 0;
  factoredMultiplier = 0;
  readonly refactorization = new RefactorizationPolicy();

  /** The lower triangle of the Gram matrix, stored only under a ridge, for refactorization. */
  #gramRows: Float64Array[] | undefined;
  #products = new Float64Array(0);
  readonly #candidates = new Int32Array(CHOLESKY_BLOCK);

  constructor(
    private readonly design: Design,
    private readonly form: SeparableForm,
    private readonly hasRidge: boolean,
  ) {
    this.factor = new CholeskyFactor(Math.min(design.rows, design.columns, MAX_INITIAL_CAPACITY) + CHOLESKY_BLOCK);
    this.columns = new Int32Array(design.columns);
    this.lowerBounds = new Float64Array(design.columns);
    this.upperBounds = new Float64Array(design.columns);
    this.slopes = new Float64Array(design.columns);
    this.kktResiduals = new Float64Array(design.columns);
    this.#gramRows = hasRidge ? [] : undefined;
  }

  get size(): number {
    return this.factor.size;
  }

  /** Stores a candidate at `size + candidateIndex`. Its coefficient is restricted to the sign of `side`. */
  setCandidate(candidateIndex: number, column: number, side: number, kktResidual: number): void {
    const offset = this.size + candidateIndex;
    this.columns[offset] = this.#candidates[candidateIndex] = column;
    this.kktResiduals[offset] = kktResidual;
    const { weight, tilt, lower, upper } = this.form;
    const sign = weight[column] > 0 ? Math.sign(side) : 0;
    this.lowerBounds[column] = sign > 0 ? Math.max(lower[column], 0) : lower[column];
    this.upperBounds[column] = sign < 0 ? Math.min(upper[column], 0) : upper[column];
    this.slopes[column] = tilt[column] + sign * weight[column];
  }

  /** Frees the linearly independent ones of `count` candidates. If there are none, the candidates remain stored. */
  addCandidates(count: number): void {
    const { size, columns, kktResiduals } = this;
    const width = size + count;
    const products = this.#computeCrossProducts(count);
    const rows = this.#gramRows && Array.from({ length: count }, (_, r) => products.slice(r * width, (r + 1) * width));
    for (let r = 0; r < count; r++) products[r * width + size + r] += this.getFactoredRidge(columns[size + r]);
    const acceptedIndices = this.factor.appendBlock(products, count);
    for (let i = 0; i < acceptedIndices.length; i++) {
      columns[size + i] = columns[size + acceptedIndices[i]];
      kktResiduals[size + i] = kktResiduals[size + acceptedIndices[i]];
      if (!rows) continue;
      const row = rows[acceptedIndices[i]];
      for (let k = 0; k <= i; k++) row[size + k] = row[size + acceptedIndices[k]];
      this.#gramRows?.push(row);
    }
  }

  /** Returns the first candidate's dot products with the free columns, followed by its squared norm. */
  computeCandidateProducts(): Float64Array {
    return this.#computeCrossProducts(1).slice(0, this.size + 1);
  }

  /** Frees the first candidate without a dependence test. `pivot` is its distance from the span of the free columns. */
  addCandidateWithPivot(pivot: number): void {
    const products = this.computeCandidateProducts();
    this.#gramRows?.push(products.slice());
    this.factor.appendRow(this.factor.forward(products), pivot);
  }

  remove(index: number): void {
    const { size, columns, kktResiduals } = this;
    columns.copyWithin(index, index + 1, size);
    kktResiduals.copyWithin(index, index + 1, size);
    this.factor.remove(index);
    if (!this.#gramRows) return;
    this.#gramRows.splice(index, 1);
    for (let i = index; i < size - 1; i++) this.#gramRows[i].copyWithin(index, index + 1, i + 2);
  }

  /** Returns the bound of the coefficient at `index` in the direction of `delta`. */
  getBound(index: number, delta: number): number {
    const column = this.columns[index];
    return delta > 0 ? this.upperBounds[column] : this.lowerBounds[column];
  }

  getRidge(column: number): number {
    return this.hasRidge ? this.ridgeMultiplier * this.form.ridge[column] : 0;
  }

  getFactoredRidge(column: number): number {
    return this.hasRidge ? this.factoredMultiplier * this.form.ridge[column] : 0;
  }

  /**
   * Refactors if the policy requires it. Returns false if the columns have become dependent; the caller must then
   * `clear`.
   */
  setRidgeMultiplier(multiplier: number): boolean {
    const { size } = this;
    this.ridgeMultiplier = multiplier;
    if (
      !this.#gramRows ||
      multiplier === this.factoredMultiplier ||
      !this.refactorization.shouldRefactor(size, multiplier / this.factoredMultiplier)
    )
      return true;
    this.factoredMultiplier = multiplier;
    this.refactorization.reset();
    const matrix = this.#getBuffer(size * size);
    this.#gramRows.forEach((row, i) => {
      matrix.set(row.subarray(0, i + 1), i * size);
      matrix[i * size + i] += this.getRidge(this.columns[i]);
    });
    return this.factor.refactor(matrix, size);
  }

  clear(): void {
    this.factor.clear();
    this.#gramRows &&= [];
    this.factoredMultiplier = this.ridgeMultiplier;
    this.refactorization.reset();
  }

  #computeCrossProducts(count: number): Float64Array {
    const leftCount = this.size + count;
    const out = this.#getBuffer(leftCount * count);
    this.design.crossDots({
      left: this.columns,
      leftCount,
      right: this.#candidates,
      rightCount: count,
      out,
      triangular: true,
    });
    return out;
  }

  #getBuffer(length: number): Float64Array {
    if (this.#products.length < length) this.#products = new Float64Array(2 * length);
    return this.#products;
  }
}
