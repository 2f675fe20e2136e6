import { getAddresses, Arena, createDisposedError, padTo } from "./arena.js";
import { copyIndices, copyValues, copyToScratch } from "./copy.js";
import type { Kernels } from "./kernels.js";
import { combineDistinctColumns, computeDotsInChunks } from "./long-lists.js";

// Cross products are tiled, so that both operands stay in the cache.
const LEFT_TILE = 512;
const RIGHT_TILE = 128;
const ROW_TILE_BYTES = 4096;

/** The arguments of `crossDots`: two arrays of column indices, and the output. */
export interface CrossRequest {
  left: Int32Array;
  leftCount: number;
  right: Int32Array;
  rightCount: number;
  /** Receives left[l]'right[r] at `r * leftCount + l`. */
  out: Float64Array;
  /** Set if `right` is a suffix of `left`, to compute only the lower triangle. */
  triangular?: boolean;
}

/**
 * A mutable dense matrix in WebAssembly memory, with SIMD products. Vectors are copied in and out, so addresses are not
 * exposed. Column indices may repeat. Entries are uninitialized until written.
 */
export class ColumnMatrix {
  /** The column stride in entries: zero-padded for the kernels, and chosen to avoid cache set conflicts. */
  protected readonly stride: number;
  protected readonly values: Float64Array;
  protected readonly vector: Float64Array;
  protected readonly indices: Int32Array;
  protected readonly scalars: Float64Array;
  protected readonly addresses: Record<"values" | "vector" | "list" | "numbers" | "rightList" | "tile", number>;
  /** `vector` without its padding. */
  readonly #unpaddedVector: Float64Array;
  readonly #rightIndices: Int32Array;
  readonly #tile: Float64Array;
  #arena: Arena | undefined;

  /** @param extraByteCounts Sizes of the additional arrays that a subclass allocates from the arena. */
  constructor(
    readonly rows: number,
    readonly columns: number,
    extraByteCounts: number[] = [],
  ) {
    const stride = (this.stride = computeStride(rows));
    const width = padTo(4, Math.max(columns, 1));
    const tile = Math.min(width, LEFT_TILE) * Math.min(width, RIGHT_TILE);
    const arena = new Arena(
      8 * stride * columns,
      8 * stride,
      4 * width,
      8 * width,
      4 * RIGHT_TILE,
      8 * tile,
      ...extraByteCounts,
    );
    this.#arena = arena;
    this.values = arena.float64(stride * columns);
    this.vector = arena.float64(stride).fill(0);
    this.indices = arena.int32(width);
    this.scalars = arena.float64(width);
    this.#rightIndices = arena.int32(RIGHT_TILE);
    this.#tile = arena.float64(tile);
    this.#unpaddedVector = this.vector.subarray(0, rows);
    const { values, vector, indices, scalars } = this;
    this.addresses = getAddresses({
      values,
      vector,
      list: indices,
      numbers: scalars,
      rightList: this.#rightIndices,
      tile: this.#tile,
    });
  }

  protected createDisposedError(): Error {
    return createDisposedError("matrix");
  }

  protected assertNotDisposed(): void {
    if (!this.#arena) throw this.createDisposedError();
  }

  protected get arena(): Arena {
    this.assertNotDisposed();
    return this.#arena!;
  }

  protected get kernels(): Kernels {
    return this.arena.kernels;
  }

  protected getColumnAddress(column: number): number {
    return this.addresses.values + 8 * this.stride * column;
  }

  /**
   * Returns a writable view of column j. This or `setColumn` must initialize a column before it is used in a product.
   */
  column(j: number): Float64Array {
    const start = this.#initializeColumn(j);
    return this.values.subarray(start, start + this.rows);
  }

  /** Initializes column j and writes `entries` to it from `row` on, without allocating a view. */
  setColumn(j: number, entries: Float64Array, row = 0): void {
    this.values.set(entries, this.#initializeColumn(j) + row);
  }

  /** Writes `factor * entries[j]` to `row` of each column j. Writing row 0 initializes the columns. */
  setRow(row: number, entries: Float64Array, factor: number): void {
    const { values, stride, columns: columnCount } = this;
    this.assertNotDisposed();
    for (let j = 0; row === 0 && j < columnCount; j++) this.#initializeColumn(j);
    for (let j = 0; j < columnCount; j++) values[j * stride + row] = factor * entries[j];
  }

  /** Zeroes the padding of column j, and returns its offset in `values`. */
  #initializeColumn(j: number): number {
    this.assertNotDisposed();
    const { values, stride } = this;
    const start = j * stride;
    for (let i = this.rows; i < stride; i++) values[start + i] = 0;
    return start;
  }

  columnNorm(j: number): number {
    return Math.sqrt(this.kernels.sumOfSquares(this.getColumnAddress(j), 8 * this.stride));
  }

  /** Sets out[i] to the dot product of column indices[i] with `vector`, for i < count. */
  dots(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): void {
    if (count > this.columns) return computeDotsInChunks(this, this.columns, vector, indices, count, out);
    const { kernels, scalars, addresses } = this;
    this.vector.set(vector);
    copyIndices(indices, 0, this.indices, count);
    kernels.dots(addresses.values, 8 * this.stride, addresses.list, count, addresses.vector, addresses.numbers);
    copyValues(scalars, 0, out, 0, count);
  }

  /** Sets out = Σ weights[i] * column indices[i], for i < count. If `out` is shorter, it receives the leading rows. */
  combine(indices: Int32Array, weights: Float64Array, count: number, out: Float64Array): void {
    if (count > this.columns) return combineDistinctColumns(this, this.columns, indices, weights, count, out);
    const { kernels, scalars, addresses } = this;
    copyIndices(indices, 0, this.indices, count);
    copyToScratch(weights, scalars, count);
    kernels.combine(
      addresses.values,
      8 * this.stride,
      addresses.list,
      count,
      addresses.numbers,
      8 * padTo(4, out.length),
      addresses.vector,
    );
    copyValues(this.#unpaddedVector, 0, out, 0, out.length);
  }

  crossDots({ left, leftCount, right, rightCount, out, triangular }: CrossRequest): void {
    const band = triangular ? leftCount - rightCount : leftCount;
    for (let r = 0; r < rightCount; r += RIGHT_TILE) {
      const height = Math.min(RIGHT_TILE, rightCount - r);
      const productCount = Math.min(leftCount, band + r + height);
      for (let l = 0; l < productCount; l += LEFT_TILE) {
        const width = Math.min(LEFT_TILE, productCount - l);
        const tileStride = padTo(4, width);
        const { kernels, addresses } = this;
        copyIndices(right, r, this.#rightIndices, height);
        copyIndices(left, l, this.indices, width);
        this.#tile.fill(0, 0, tileStride * height);
        for (let offset = 0; offset < 8 * this.stride; offset += ROW_TILE_BYTES) {
          kernels.crossDots(
            addresses.values + offset,
            8 * this.stride,
            Math.min(ROW_TILE_BYTES, 8 * this.stride - offset),
            addresses.list,
            width,
            addresses.rightList,
            height,
            band + r - l,
            addresses.tile,
            8 * tileStride,
          );
        }
        for (let i = 0; i < height; i++) copyValues(this.#tile, i * tileStride, out, (r + i) * leftCount + l, width);
      }
    }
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

export function computeStride(rowCount: number): number {
  const stride = padTo(8, Math.max(rowCount, 1));
  return stride % 256 === 0 ? stride + 8 : stride;
}
