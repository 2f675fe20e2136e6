import { InputError, type Bracket } from "@tightfit/core";
import { Design } from "@tightfit/linalg";
import { gather, norm, range, scale } from "@tightfit/linalg/internal";
import { BLOCK_SPEEDUP, SIMD_SPEEDUP, type Budget } from "./budget.js";
import { ColumnCache } from "./column-cache.js";

/** A symmetric matrix, as its columns. */
export type SymmetricMatrix = Float64Array[];

/** Columns are computed in blocks for speed. The block size is limited so that the deadline is checked regularly. */
const MAX_BLOCK_COLUMNS = 16;
const MAX_BLOCK_PRODUCTS = 4e8;

/** Above this value, or below its reciprocal, the fourth power of a column norm overflows or underflows. */
const MAX_NORM = 1e60;

/** $G = A^T A$ for $A = X/\sqrt{n}$, whose columns are computed when first needed. */
export class Gram {
  readonly size: number;
  readonly rowCount: number;
  /** The norms of the columns of A. */
  readonly norms: Float64Array;
  readonly diagonal: Float64Array;

  readonly #design: Design;
  readonly #budget: Budget;
  readonly #cache: ColumnCache;
  readonly #allColumns: Int32Array;
  /** The operation count of computing one entry. */
  readonly #entryCost: number;

  constructor(design: Design, budget: Budget) {
    if (!(design instanceof Design)) throw new InputError("The design must be made by denseDesign or sparseDesign.");
    this.size = design.columns;
    this.rowCount = design.rows;
    this.norms = scale(design.columnNorms, 1 / Math.sqrt(design.rows));
    this.diagonal = this.norms.map((length) => length * length);
    const outOfRangeIndex = this.norms.findIndex((length) => length > 0 && Math.max(length, 1 / length) > MAX_NORM);
    if (outOfRangeIndex >= 0) {
      throw new InputError(
        `Column ${outOfRangeIndex} has entries of size ${this.norms[outOfRangeIndex].toPrecision(1)}, outside 1e-60 to 1e60. Rescale it.`,
      );
    }
    this.#design = design;
    this.#budget = budget;
    this.#cache = new ColumnCache(this.size);
    this.#allColumns = range(this.size);
    this.#entryCost = design.storage === "dense" ? 1 + design.rows / SIMD_SPEEDUP : 10;
  }

  /** Whether the whole matrix can be kept in memory. */
  get fitsInMemory(): boolean {
    return this.#cache.canHoldAllColumns;
  }

  /**
   * A bound on the error of an entry over $\|a_i\| \|a_j\|$, once it has been summed over the rows and has passed
   * through the factorisation of a matrix of this order.
   */
  getRoundoff(order: number): number {
    return (this.rowCount + order + 8) * Number.EPSILON;
  }

  /** @param readAhead Whether the next columns are likely to be needed too. */
  getColumn(j: number, readAhead = this.fitsInMemory): Float64Array {
    return this.#cache.get(j) ?? this.#computeColumns(j, readAhead);
  }

  getMatrix(): SymmetricMatrix {
    return Array.from(this.#allColumns, (j) => this.getColumn(j, true));
  }

  /** The entries of column j in the given rows. */
  getEntries(indices: readonly number[], j: number): Float64Array {
    const cached = this.#cache.get(j);
    this.#budget.spend(indices.length * (cached ? 1 : this.#entryCost));
    if (cached || indices.length === 0) return gather(cached ?? [], indices);
    return scale(this.#design.crossProducts(Int32Array.from(indices), Int32Array.of(j)), 1 / this.rowCount);
  }

  getBlock(indices: readonly number[]): SymmetricMatrix {
    return indices.map((j) => this.getEntries(indices, j));
  }

  multiply(vector: Float64Array): Float64Array {
    const designCost = 2 * this.#entryCost;
    if (!this.fitsInMemory || designCost < this.size) {
      this.#budget.spend(designCost * this.size);
      return scale(this.#design.transposeTimes(this.#design.times(vector)), 1 / this.rowCount);
    }
    const product = new Float64Array(this.size);
    for (let j = 0; j < this.size; j++) {
      const weight = vector[j];
      if (weight === 0) continue;
      const column = this.getColumn(j);
      for (let i = 0; i < product.length; i++) product[i] += weight * column[i];
    }
    this.#budget.spend(this.size ** 2);
    return product;
  }

  /** Brackets $\|Au\|$ using the design: near 0, a computation through G loses half of the significant digits. */
  boundImageNorm(vector: Float64Array): Bracket {
    const length = norm(this.#design.times(vector)) / Math.sqrt(this.rowCount);
    let nonzeroCount = 0;
    let magnitude = 0;
    for (let j = 0; j < this.size; j++) {
      if (vector[j] !== 0) nonzeroCount++;
      magnitude += Math.abs(vector[j]) * this.norms[j];
    }
    const error = this.getRoundoff(nonzeroCount) * length + (nonzeroCount + 2) * Number.EPSILON * magnitude;
    return { lower: Math.max(0, length - error), upper: length + error };
  }

  /** $\|Au\| / \|u\|$. */
  boundNormRatio(vector: Float64Array): Bracket {
    const { lower, upper } = this.boundImageNorm(vector);
    const length = norm(vector);
    return { lower: lower / length, upper: upper / length };
  }

  /** Returns the vector of length p with `values` at `indices`, and zeros elsewhere. */
  scatter(indices: readonly number[], values: ArrayLike<number>): Float64Array {
    const vector = new Float64Array(this.size);
    indices.forEach((j, position) => (vector[j] = values[position]));
    return vector;
  }

  #computeColumns(first: number, readAhead: boolean): Float64Array {
    const { size, rowCount } = this;
    const maxWidth = Math.ceil(MAX_BLOCK_PRODUCTS / (SIMD_SPEEDUP * this.#entryCost * size));
    const width = readAhead ? Math.min(MAX_BLOCK_COLUMNS, maxWidth) : 1;
    const missing = this.#allColumns.subarray(first, first + width).filter((j) => !this.#cache.get(j));
    // A block costs little more than reading the design once.
    this.#budget.spend(
      size * (missing.length + this.#entryCost * Math.max(1, (missing.length * SIMD_SPEEDUP) / BLOCK_SPEEDUP)),
    );
    const products = this.#design.crossProducts(this.#allColumns, missing);
    missing.forEach((j, k) => this.#cache.set(j, scale(products.subarray(k * size, (k + 1) * size), 1 / rowCount)));
    return this.#cache.get(first)!;
  }
}
