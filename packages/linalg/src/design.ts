/// <reference lib="esnext.disposable" preserve="true" />
import { InputError } from "@tightfit/core";
import { formatValue, validateKeys } from "@tightfit/core/internal";
import type { CrossRequest } from "./column-matrix.js";
import { dot, toFiniteVector, gather, range, scale, sum, findSupport } from "./vectors.js";

/** A weighted selection of a design's rows. */
export interface RowSelection {
  /** Row indices, in order and possibly repeated. The default is all rows. */
  rows?: Int32Array;
  /** One weight for each selected row. */
  weights?: Float64Array;
}

/** One mean and one standard deviation for each column. */
export interface Moments {
  means: Float64Array;
  /** Standard deviations, with the total weight as divisor. Exactly 0 for a constant column. */
  deviations: Float64Array;
}

/** Entry (i, j) of the new design is `rowFactors[i] * (x[rows[i]][j] - centres[j]) / scales[j]`. */
export interface Rescaling {
  rows?: Int32Array;
  rowFactors?: Float64Array;
  centres?: Float64Array;
  /** `Infinity` zeroes a column. */
  scales?: Float64Array;
}

/** Compressed sparse columns, with optional implicit centering. */
export interface SparseData {
  rows: number;
  columns: number;
  values: Float64Array;
  rowIndices: Int32Array;
  columnStarts: Int32Array;
  /** Column j equals its stored entries minus `shifts[j] * direction`. */
  centering?: { shifts: Float64Array; direction: Float64Array };
}

/** A design as plain data, which can be sent to a worker. */
export type SerializedDesign =
  | { storage: "dense"; rows: number; columns: number; values: Float64Array }
  | ({ storage: "sparse" } & SparseData)
  | { storage: "identity"; rows: number };

/** An immutable matrix X, with the products that solvers need. Any number of solvers may share one. */
export abstract class Design {
  abstract readonly storage: SerializedDesign["storage"];
  /** The Euclidean norm of each column. */
  abstract readonly columnNorms: Float64Array;
  protected cachedGram: Float64Array | undefined;
  #allColumns: Int32Array | undefined;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {}

  /** 0, 1, ..., columns − 1. */
  get allColumns(): Int32Array {
    return (this.#allColumns ??= range(this.columns));
  }

  /** Sets out = Σ weights[i] * column indices[i], for i < count. Indices may repeat. */
  abstract combine(indices: Int32Array, weights: Float64Array, count: number, out: Float64Array): void;

  /** Sets out[i] to the dot product of column indices[i] with `vector`, for i < count. */
  abstract correlate(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): void;

  /** Returns a new design of the columns `indices`. */
  abstract select(indices: Int32Array): Design;

  /** Returns a copy as plain data, which can be sent to a worker. */
  abstract toData(): SerializedDesign;

  /** `weights` has an entry for every row, and sums to 1. */
  protected abstract computeMoments(weights: Float64Array): Moments;

  protected abstract applyRescaling(rescaling: Required<Rescaling>): Design;

  /** Returns X · coefficients. */
  times(coefficients: ArrayLike<number>): Float64Array {
    const support = findSupport(toFiniteVector("coefficients", coefficients, this.columns));
    const out = new Float64Array(this.rows);
    this.combine(support, gather(coefficients, support), support.length, out);
    return out;
  }

  /** Returns X' · vector. */
  transposeTimes(vector: ArrayLike<number>): Float64Array {
    const out = new Float64Array(this.columns);
    this.correlate(toFiniteVector("vector", vector, this.rows), this.allColumns, this.columns, out);
    return out;
  }

  /** Copies column j to `out`, and returns it. */
  column(j: number, out: Float64Array = new Float64Array(this.rows)): Float64Array {
    this.combine(Int32Array.of(j), Float64Array.of(1), 1, out);
    return out;
  }

  /** Approximates `correlate`, with each result divided by its column's norm. Returns a bound on the absolute error. */
  estimate(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): number {
    this.correlate(vector, indices, count, out);
    for (let i = 0; i < count; i++) out[i] /= this.columnNorms[indices[i]] || 1;
    return 0;
  }

  /** Computes all dot products between the columns `left` and `right`, without allocating the output. */
  crossDots(request: CrossRequest): void {
    const { left, leftCount, right, rightCount, out, triangular } = request;
    const gram = this.cachedGram;
    if (!gram) return this.computeCrossDots(request);
    for (let r = 0; r < rightCount; r++) {
      const row = right[r] * this.columns;
      const productCount = triangular ? leftCount - rightCount + r + 1 : leftCount;
      for (let l = 0; l < productCount; l++) out[r * leftCount + l] = gram[row + left[l]];
    }
  }

  protected computeCrossDots({ left, leftCount, right, rightCount, out, triangular }: CrossRequest): void {
    const column = new Float64Array(this.rows);
    for (let r = 0; r < rightCount; r++) {
      const productCount = triangular ? leftCount - rightCount + r + 1 : leftCount;
      this.correlate(this.column(right[r], column), left, productCount, out.subarray(r * leftCount));
    }
  }

  /** Entry `r * left.length + l` is the product of columns left[l] and right[r]. */
  crossProducts(left: Int32Array, right: Int32Array): Float64Array {
    const out = new Float64Array(left.length * right.length);
    const triangular = left === right;
    this.crossDots({ left, leftCount: left.length, right, rightCount: right.length, out, triangular });
    if (triangular) mirrorLowerTriangle(out, left.length);
    return out;
  }

  /** Returns X'X. It is cached and used for later cross products, so the caller must not modify it. */
  gram(): Float64Array {
    return (this.cachedGram ??= this.crossProducts(this.allColumns, this.allColumns));
  }

  /**
   * Caches `gram`, which must equal X'X up to rounding, unless there is one already.
   *
   * @internal
   */
  adoptGram(gram: Float64Array | undefined): void {
    this.cachedGram ??= gram;
  }

  /** Returns the weighted mean and standard deviation of each column. */
  moments(selection: RowSelection = {}): Moments {
    validateKeys("moments", selection, ["rows", "weights"]);
    const { rows, weights } = selection;
    const selectedRows = this.#validateRows(rows);
    if (weights) toFiniteVector("weights", weights, selectedRows.length);
    const rowWeights = accumulateWeights(selectedRows, weights, this.rows);
    const total = sum(rowWeights);
    if (total === 0) throw new InputError("Every weight is 0, so no row is selected.");
    return this.computeMoments(scale(rowWeights, 1 / total, rowWeights));
  }

  /**
   * Returns a new design with rows selected and weighted, and columns centered and scaled. A sparse design stays
   * sparse.
   */
  rescaled(rescaling: Rescaling = {}): Design {
    validateKeys("rescaled", rescaling, ["rows", "rowFactors", "centres", "scales"]);
    const { rows, rowFactors, centres, scales } = rescaling;
    const selectedRows = this.#validateRows(rows);
    const createFilled = (length: number, value: number): Float64Array => new Float64Array(length).fill(value);
    if (scales) {
      for (let j = 0; j < Math.max(this.columns, scales.length); j++) {
        if (j < this.columns && scales[j] > 0) continue;
        throw new InputError(`scales[${j}] is ${formatValue(scales[j])}: each column needs a positive scale.`);
      }
    }
    return this.applyRescaling({
      rows: selectedRows,
      rowFactors: rowFactors
        ? toFiniteVector("rowFactors", rowFactors, selectedRows.length)
        : createFilled(selectedRows.length, 1),
      centres: centres ? toFiniteVector("centres", centres, this.columns) : createFilled(this.columns, 0),
      scales: scales ?? createFilled(this.columns, 1),
    });
  }

  #validateRows(rows: Int32Array | undefined): Int32Array {
    if (!rows) return range(this.rows);
    for (let i = 0; i < rows.length; i++) {
      if (!(rows[i] >= 0 && rows[i] < this.rows)) {
        throw new InputError(`rows[${i}] is ${rows[i]}, but the design has rows 0 to ${this.rows - 1}.`);
      }
    }
    return rows;
  }

  /** Frees the memory for reuse immediately. Otherwise the garbage collector frees it. */
  dispose(): void {
    this.cachedGram = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** Returns the total weight with which each of `rowCount` rows is selected. */
function accumulateWeights(rows: Int32Array, weights: Float64Array | undefined, rowCount: number): Float64Array {
  const totals = new Float64Array(rowCount);
  for (let i = 0; i < rows.length; i++) {
    const weight = weights ? weights[i] : 1;
    if (weight < 0) throw new InputError(`weights[${i}] is ${weight}, and cannot be negative.`);
    totals[rows[i]] += weight;
  }
  return totals;
}

/** Returns the Gram matrix of [X, extraColumn]. */
export function computeBorderedGram(design: Design, extraColumn: Float64Array): Float64Array {
  const { columns: columnCount } = design;
  const size = columnCount + 1;
  const border = design.transposeTimes(extraColumn);
  const gram = new Float64Array(size * size);
  for (let j = 0; j < columnCount; j++) {
    gram.set(design.gram().subarray(j * columnCount, (j + 1) * columnCount), j * size);
    gram[j * size + columnCount] = gram[columnCount * size + j] = border[j];
  }
  gram[size * size - 1] = dot(extraColumn, extraColumn);
  return gram;
}

/** Copies a square matrix's lower triangle to its upper one, in tiles that fit the cache. */
export function mirrorLowerTriangle(matrix: Float64Array, size: number): void {
  for (let start = 0; start < size; start += 16) {
    for (let i = start + 1; i < size; i++) {
      for (let j = start; j < Math.min(i, start + 16); j++) matrix[j * size + i] = matrix[i * size + j];
    }
  }
}

/**
 * Returns the norm of column j. Throws if the column contains NaN or Infinity, or if its squared norm overflows or
 * underflows.
 */
export function validateColumnNorm(j: number, length: number, entries: () => Float64Array): number {
  if (length > 1e-154 && length < Infinity) return length;
  const column = entries();
  const row = column.findIndex((value) => !Number.isFinite(value));
  if (row >= 0) throw new InputError(`The design contains ${column[row]} at row ${row}, column ${j} (counted from 0).`);
  const entry = column.find((value) => value !== 0);
  if (entry === undefined) return 0;
  throw new InputError(
    `Column ${j} of the design (counted from 0) contains values such as ${entry}, too ${length < 1 ? "small" : "large"} ` +
      "to square in double precision. Change its units.",
  );
}
