import { InputError } from "@tightfit/core";
import { formatValue, validateInteger } from "@tightfit/core/internal";
import type { CrossRequest } from "./column-matrix.js";
import { DenseStorage } from "./dense-storage.js";
import { validateColumnNorm, Design, type SerializedDesign, type Moments, type Rescaling } from "./design.js";
import { toFiniteVector, norm, UNIT_ROUNDOFF } from "./vectors.js";

/** The subset of ml-matrix's `Matrix` that `denseDesign` reads. */
export interface MatrixLike {
  readonly rows: number;
  readonly columns: number;
  get(row: number, column: number): number;
}

/** The forms that `denseDesign` accepts. An array is a list of rows. */
export type DenseInput =
  /** `values` is in column-major order. */
  | { rows: number; columns: number; values: ArrayLike<number> }
  /** `fillColumn` writes directly to the design's memory. `out` is initially zero. */
  | { rows: number; columns: number; fillColumn(j: number, out: Float64Array): void }
  | readonly ArrayLike<number>[]
  | MatrixLike;

/** Below this entry count, exact products are faster than quantizing the vector. */
const MIN_QUANTIZED_ENTRIES = 1000;

class DenseDesign extends Design {
  readonly storage = "dense";
  readonly columnNorms: Float64Array;
  readonly #storage: DenseStorage;

  /** @param fill Writes column j of `storage`. Its norm is computed immediately, while it is in the cache. */
  constructor(storage: DenseStorage, fill?: (j: number) => void, gram?: Float64Array) {
    super(storage.rows, storage.columns);
    this.#storage = storage;
    this.cachedGram = gram;
    this.columnNorms = new Float64Array(this.columns);
    for (let j = 0; j < this.columns; j++) {
      fill?.(j);
      this.columnNorms[j] = validateColumnNorm(j, storage.columnNorm(j), () => storage.column(j));
    }
  }

  combine(indices: Int32Array, weights: Float64Array, count: number, out: Float64Array): void {
    this.#storage.combine(indices, weights, count, out);
  }

  correlate(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): void {
    this.#storage.dots(vector, indices, count, out);
  }

  override column(j: number, out: Float64Array = new Float64Array(this.rows)): Float64Array {
    out.set(this.#storage.column(j));
    return out;
  }

  override estimate(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): number {
    if (count <= this.columns && count * this.rows >= MIN_QUANTIZED_ENTRIES)
      return this.#storage.estimate(vector, indices, count, this.columnNorms, out);
    super.estimate(vector, indices, count, out);
    return 2 * (this.rows + 4) * UNIT_ROUNDOFF * norm(vector);
  }

  protected override computeCrossDots(request: CrossRequest): void {
    this.#storage.crossDots(request);
  }

  protected computeMoments(weights: Float64Array): Moments {
    const moments = { means: new Float64Array(this.columns), deviations: new Float64Array(this.columns) };
    this.#storage.computeMoments(weights, moments.means, moments.deviations);
    return moments;
  }

  protected applyRescaling(rescaling: Required<Rescaling>): Design {
    validateInteger("The number of rows", rescaling.rows.length, 1);
    const target = new DenseStorage(rescaling.rows.length, this.columns);
    return new DenseDesign(target, this.#storage.createRescaler(target, rescaling));
  }

  select(indices: Int32Array): Design {
    return createDesignFromColumns(this.rows, indices.length, (i) => this.#storage.column(indices[i]));
  }

  toData(): SerializedDesign {
    const { rows: rowCount, columns: columnCount } = this;
    const values = new Float64Array(rowCount * columnCount);
    for (let j = 0; j < columnCount; j++) values.set(this.#storage.column(j), j * rowCount);
    return { storage: "dense", rows: rowCount, columns: columnCount, values };
  }

  override dispose(): void {
    super.dispose();
    this.#storage.dispose();
  }
}

/** Copies the result of each `column` call immediately, so `column` may reuse one array. */
export function createDesignFromColumns(
  rowCount: number,
  columnCount: number,
  column: (j: number) => Float64Array,
  gram?: Float64Array,
): Design {
  const storage = new DenseStorage(rowCount, columnCount);
  return new DenseDesign(storage, (j) => storage.setColumn(j, column(j)), gram);
}

/** Creates a design that stores every entry. `input` is copied. */
export function denseDesign(input: DenseInput): Design {
  if (typeof input !== "object" || input === null) {
    throw new InputError(
      `A design must be a list of rows, or have rows, columns and values; this is ${formatValue(input)}.`,
    );
  }
  if (!("rows" in input)) return createDesignFromRows(input);
  const { rows: rowCount, columns: columnCount } = input;
  validateInteger("The number of rows", rowCount, 1);
  validateInteger("The number of columns", columnCount, 0);
  const buildDesign = (fill: (j: number, out: Float64Array) => void): Design => {
    const storage = new DenseStorage(rowCount, columnCount);
    return new DenseDesign(storage, (j) => fill(j, storage.column(j)));
  };

  if ("fillColumn" in input) return buildDesign((j, out) => input.fillColumn(j, out.fill(0)));
  if ("get" in input) {
    return buildDesign((j, out) => {
      for (let i = 0; i < rowCount; i++) out[i] = input.get(i, j);
    });
  }
  const isUsableAsIs = input.values instanceof Float64Array && input.values.length === rowCount * columnCount;
  const values = isUsableAsIs
    ? (input.values as Float64Array)
    : toFiniteVector("values", input.values, rowCount * columnCount);
  return createDesignFromColumns(rowCount, columnCount, (j) => values.subarray(j * rowCount, (j + 1) * rowCount));
}

/** The column count of a transposition tile, chosen so that both reads and writes stay in the cache. */
const TRANSPOSE_TILE = 32;

function createDesignFromRows(rows: readonly ArrayLike<number>[]): Design {
  validateInteger("The number of rows", rows.length, 1);
  const columnCount = rows[0]?.length;
  for (let i = 0; i < rows.length; i++) {
    if (typeof rows[i]?.length !== "number") throw new InputError(`Row ${i} is ${formatValue(rows[i])}, not a list.`);
    if (rows[i].length !== columnCount)
      throw new InputError(`Row ${i} has ${rows[i].length} values, but row 0 has ${columnCount}.`);
  }
  const storage = new DenseStorage(rows.length, columnCount);
  for (let start = 0; start < columnCount; start += TRANSPOSE_TILE) {
    const tile = Array.from({ length: Math.min(TRANSPOSE_TILE, columnCount - start) }, (_, k) =>
      storage.column(start + k),
    );
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      for (let k = 0; k < tile.length; k++) {
        const value = row[start + k];
        if (typeof value !== "number") {
          throw new InputError(
            `The design contains ${formatValue(value)} at row ${i}, column ${start + k} (counted from 0).`,
          );
        }
        tile[k][i] = value;
      }
    }
  }
  return new DenseDesign(storage);
}
