import { getAddresses, Arena, createDisposedError, padTo } from "./arena.js";
import { copyValues, copyToScratch } from "./copy.js";
import type { Kernels } from "./kernels.js";

/** The maximum column count of one `appendBlock` call. */
export const CHOLESKY_BLOCK = 64;

/** Within a block, the remaining columns are forward-substituted, in pairs, after this many new rows. */
const BLOCK_UPDATE_INTERVAL = 8;

/** A column is linearly dependent if its squared pivot is below this fraction of its diagonal entry. */
const DEPENDENCE_TOLERANCE = 1e-11;

/**
 * The Cholesky factor L of a positive definite matrix L L', with column insertion and removal. Its capacity grows as
 * needed.
 */
export class CholeskyFactor {
  #size = 0;
  #capacity = 0;
  #arena: Arena | undefined;
  /** The rows of L, in packed storage. */
  #rows: Float64Array = new Float64Array(0);
  /** A block of vectors, with a stride of `#capacity`. */
  #workspace: Float64Array = new Float64Array(0);
  #addresses = { rows: 0, work: 0 };

  constructor(capacity = 64) {
    this.#reallocate(capacity);
  }

  /**
   * Factors a symmetric matrix from its lower triangle. Returns undefined unless it is numerically positive definite.
   */
  static of(matrix: Float64Array, size: number): CholeskyFactor | undefined {
    const factor = new CholeskyFactor(size);
    if (factor.refactor(matrix, size)) return factor;
    factor.dispose();
    return undefined;
  }

  /** The number of columns in the factor. */
  get size(): number {
    return this.#size;
  }

  get #kernels(): Kernels {
    if (!this.#arena) throw createDisposedError("Cholesky factor");
    return this.#arena.kernels;
  }

  /** Returns the diagonal entry of L in row i: the distance of column i from the span of the preceding columns. */
  pivot(i: number): number {
    return this.#rows[getPackedSize(i + 1) - 1];
  }

  /** Returns a copy of L in packed row-major storage. */
  packedRows(): Float64Array {
    if (!this.#arena) throw createDisposedError("Cholesky factor");
    return this.#rows.slice(0, getPackedSize(this.#size));
  }

  /**
   * Replaces the factor by that of `matrix`, whose row i starts at `i * stride`. Returns whether all columns were
   * accepted. If `getMinPivot` gives a known lower bound, pivots are clamped to it and no column is rejected.
   */
  refactor(matrix: Float64Array, size: number, stride: number = size, getMinPivot?: (i: number) => number): boolean {
    this.clear();
    for (let start = 0; start < size; start += CHOLESKY_BLOCK) {
      const count = Math.min(CHOLESKY_BLOCK, size - start);
      if (this.#appendColumns(matrix, start * stride, stride, count, getMinPivot).length < count) return false;
    }
    return true;
  }

  /**
   * Appends a column, given its dot products with the existing columns and with itself. Returns false if it is
   * dependent.
   */
  append(crossProducts: Float64Array, diagonal: number): boolean {
    const row = new Float64Array(this.#size + 1);
    copyValues(crossProducts, 0, row, 0, this.#size);
    row[this.#size] = diagonal;
    return this.appendBlock(row, 1).length === 1;
  }

  /**
   * Appends up to 64 columns, skips the dependent ones, and returns the indices of those accepted. Row r of `products`,
   * of length size + count, has column r's dot products with the existing columns, followed by those with the new
   * columns.
   */
  appendBlock(products: Float64Array, count: number): number[] {
    return this.#appendColumns(products, 0, this.#size + count, count);
  }

  /** Appends a row of L directly, for a caller whose `pivot` is more accurate than one computed from dot products. */
  appendRow(row: Float64Array, pivot: number): void {
    this.#ensureCapacity(1);
    this.#pushRow(row, 0, pivot);
  }

  #appendColumns(
    products: Float64Array,
    start: number,
    stride: number,
    count: number,
    getMinPivot?: (i: number) => number,
  ): number[] {
    this.#ensureCapacity(count);
    const [kernels, workspace, capacity, initialSize] = [this.#kernels, this.#workspace, this.#capacity, this.#size];
    const addresses = this.#addresses;
    for (let r = 0; r < count; r++) copyValues(products, start + r * stride, workspace, r * capacity, initialSize + r);

    const acceptedIndices: number[] = [];
    let solvedRowCount = 0;
    for (let r = 0; r < count; r++) {
      const offset = r * capacity;
      const size = this.#size;
      if (r === 0 || (size % BLOCK_UPDATE_INTERVAL === 0 && size > solvedRowCount)) {
        kernels.forward(addresses.rows, solvedRowCount, size, addresses.work + 8 * offset, 8 * capacity, count - r);
        solvedRowCount = size;
      }
      for (let i = size; i & 7; i++) workspace[offset + i] = 0;
      kernels.forward(addresses.rows, solvedRowCount, size, addresses.work + 8 * offset, 8 * capacity, 1);
      const diagonal = products[start + r * stride + initialSize + r];
      const squaredPivot = diagonal - kernels.sumOfSquares(addresses.work + 8 * offset, 8 * padTo(8, size));
      if (getMinPivot)
        this.#pushRow(workspace, offset, Math.max(Math.sqrt(Math.max(squaredPivot, 0)), getMinPivot(size)));
      else if (squaredPivot > DEPENDENCE_TOLERANCE * diagonal)
        this.#pushRow(workspace, offset, Math.sqrt(squaredPivot));
      if (this.#size > size) acceptedIndices.push(r);
      else
        for (let laterIndex = r + 1; laterIndex < count; laterIndex++)
          removeEntry(workspace, laterIndex * capacity + size, laterIndex - r - 1);
    }
    return acceptedIndices;
  }

  #pushRow(source: Float64Array, start: number, pivot: number): void {
    const offset = getPackedSize(this.#size);
    copyValues(source, start, this.#rows, offset, this.#size);
    this.#rows[offset + this.#size++] = pivot;
  }

  /** Removes the column at `index`, which decrements the indices of later columns. */
  remove(index: number): void {
    const workspace = this.#addresses.work;
    this.#kernels.removeRow(this.#addresses.rows, this.#size--, index, workspace, workspace + 8 * this.#capacity);
  }

  /** Adds `factor` times the column at `index` to the later column at `targetIndex`, and removes the former. */
  merge(index: number, targetIndex: number, factor: number): void {
    const [rows, source, target] = [this.#rows, getPackedSize(index), getPackedSize(targetIndex)];
    for (let k = 0; k <= index; k++) rows[target + k] += factor * rows[source + k];
    this.remove(index);
  }

  /** Removes all columns. */
  clear(): void {
    this.#size = 0;
  }

  /** Overwrites the first `size` entries of v by L⁻¹v. */
  forward(vector: Float64Array): Float64Array {
    return this.#substitute(vector, true, false);
  }

  /** Overwrites the first `size` entries of v by L⁻ᵀv. */
  backward(vector: Float64Array): Float64Array {
    return this.#substitute(vector, false, true);
  }

  /** Overwrites the first `size` entries of v by (L L')⁻¹v. */
  solve(vector: Float64Array): Float64Array {
    return this.#substitute(vector, true, true);
  }

  #substitute(vector: Float64Array, forward: boolean, backward: boolean): Float64Array {
    const kernels = this.#kernels;
    const workspace = this.#workspace;
    const size = this.#size;
    copyToScratch(vector, workspace, size);
    if (forward) {
      let leadingZeros = 0;
      while (leadingZeros < size && workspace[leadingZeros] === 0) leadingZeros++;
      kernels.forward(this.#addresses.rows, leadingZeros & ~1, size, this.#addresses.work, 8 * this.#capacity, 1);
    }
    if (backward) kernels.backward(this.#addresses.rows, size, this.#addresses.work);
    copyValues(workspace, 0, vector, 0, size);
    return vector;
  }

  #ensureCapacity(count: number): void {
    if (!this.#arena) throw createDisposedError("Cholesky factor");
    if (this.#size + count > this.#capacity) this.#reallocate(Math.max(this.#size + count, 2 * this.#capacity));
  }

  #reallocate(minCapacity: number): void {
    // A stride that is an odd multiple of 8 avoids cache set conflicts between the workspace's vectors.
    const capacity = padTo(8, minCapacity) | 8;
    const arena = new Arena(8 * CHOLESKY_BLOCK * capacity, 8 * getPackedSize(capacity));
    this.#workspace = arena.float64(CHOLESKY_BLOCK * capacity);
    const rows = arena.float64(getPackedSize(capacity));
    copyValues(this.#rows, 0, rows, 0, getPackedSize(this.#size));
    this.#arena?.release();
    this.#arena = arena;
    this.#rows = rows;
    this.#capacity = capacity;
    this.#addresses = getAddresses({ rows, work: this.#workspace });
  }

  /** Frees the memory for reuse immediately. Otherwise the garbage collector frees it. */
  dispose(): void {
    this.#arena?.release();
    this.#arena = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

function getPackedSize(size: number): number {
  return (size * (size + 1)) / 2;
}

/** Shifts the `followingCount` entries after `index` left by one. */
function removeEntry(values: Float64Array, index: number, followingCount: number): void {
  for (let i = index; i < index + followingCount; i++) values[i] = values[i + 1];
}
