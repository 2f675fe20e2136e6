import { InputError } from "@tightfit/core";
import { formatValue, validateInteger } from "@tightfit/core/internal";
import { denseDesign } from "./dense.js";
import {
  validateColumnNorm,
  Design,
  type SerializedDesign,
  type Moments,
  type Rescaling,
  type SparseData,
} from "./design.js";
import { computeSparseGram } from "./sparse-gram.js";
import { rescaleSparse, computeSparseMoments } from "./sparse-scaling.js";
import { SparseStorage } from "./sparse-storage.js";
import { toFiniteVector, gather } from "./vectors.js";

/** Compressed sparse columns: column j has `values[k]` in row `rowIndices[k]`, for k from `columnStarts[j]` on. */
export interface SparseInput {
  rows: number;
  columns: number;
  values: ArrayLike<number>;
  rowIndices: ArrayLike<number>;
  columnStarts: ArrayLike<number>;
}

export class SparseDesign extends Design {
  readonly storage = "sparse";
  readonly columnNorms: Float64Array;
  #directionProducts: Float64Array | undefined;

  constructor(
    /** @internal */
    readonly entries: SparseStorage,
    precomputedNorms?: Float64Array,
  ) {
    super(entries.data.rows, entries.data.columns);
    const norms = (this.columnNorms = precomputedNorms ?? entries.columnNorms());
    if (precomputedNorms) return;
    for (let j = 0; j < norms.length; j++) {
      if (norms[j] !== 0) norms[j] = validateColumnNorm(j, norms[j], () => this.column(j));
    }
  }

  /** The number of stored entries. */
  get size(): number {
    return this.entries.data.values.length;
  }

  /** The dot product of each column with the centering direction: 0 without centering. */
  get directionProducts(): Float64Array {
    const { centering } = this.entries.data;
    return (this.#directionProducts ??= centering
      ? this.transposeTimes(centering.direction)
      : new Float64Array(this.columns));
  }

  combine(indices: Int32Array, weights: Float64Array, count: number, out: Float64Array): void {
    this.entries.combine(indices, weights, count, out);
  }

  correlate(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): void {
    this.entries.dots(vector, indices, count, out);
  }

  override gram(): Float64Array {
    return (this.cachedGram ??= computeSparseGram(this.entries.data));
  }

  protected computeMoments(weights: Float64Array): Moments {
    const { data } = this.entries;
    return data.centering ? this.#toDense().moments({ weights }) : computeSparseMoments(data, weights);
  }

  protected applyRescaling(rescaling: Required<Rescaling>): Design {
    const { data } = this.entries;
    const isCenteredTwice = data.centering && rescaling.centres.some((center) => center !== 0);
    return isCenteredTwice ? this.#toDense().rescaled(rescaling) : new SparseDesign(rescaleSparse(data, rescaling));
  }

  /** Only one implicit centering is supported. A second is rare, and is applied to a dense copy. */
  #toDense(): Design {
    return denseDesign({ rows: this.rows, columns: this.columns, fillColumn: (j, out) => void this.column(j, out) });
  }

  /** @param extraByteCounts Sizes of additional arrays that the caller allocates from the new design's arena. */
  select(indices: Int32Array, extraByteCounts: number[] = []): SparseDesign {
    return new SparseDesign(this.entries.select(indices, extraByteCounts), gather(this.columnNorms, indices));
  }

  toData(): SerializedDesign {
    const { values, rowIndices, columnStarts, ...rest } = this.entries.data;
    return {
      storage: "sparse",
      ...rest,
      values: values.slice(),
      rowIndices: rowIndices.slice(),
      columnStarts: columnStarts.slice(),
    };
  }

  override dispose(): void {
    super.dispose();
    this.entries.dispose();
  }
}

/**
 * Creates a design that stores only non-zero entries. Row indices must increase within each column. The input is
 * copied.
 */
export function sparseDesign({
  rows: rowCount,
  columns: columnCount,
  values,
  rowIndices,
  columnStarts,
}: SparseInput): Design {
  validateInteger("The number of rows", rowCount, 1);
  validateInteger("The number of columns", columnCount, 0);
  const data = {
    rows: rowCount,
    columns: columnCount,
    values: values instanceof Float64Array ? values : toFiniteVector("values", values),
    rowIndices: toIndexVector("rowIndices", rowIndices, values.length),
    columnStarts: toIndexVector("columnStarts", columnStarts, columnCount + 1),
  };
  validateStructure(data);
  return new SparseDesign(SparseStorage.of(data));
}

function toIndexVector(name: string, values: ArrayLike<number>, length: number): Int32Array {
  if (values instanceof Int32Array && values.length === length) return values;
  const vector = toFiniteVector(name, values, length);
  const invalidIndex = vector.findIndex((value) => value !== (value | 0));
  if (invalidIndex >= 0)
    throw new InputError(`${name}[${invalidIndex}] is ${formatValue(values[invalidIndex])}, which is not an index.`);
  return new Int32Array(vector);
}

function validateStructure({
  rows: rowCount,
  columns: columnCount,
  values,
  rowIndices,
  columnStarts,
}: SparseData): void {
  if (columnStarts[0] !== 0 || columnStarts[columnCount] !== values.length) {
    const actualRange = `${columnStarts[0]} to ${columnStarts[columnCount]}`;
    throw new InputError(`columnStarts runs from ${actualRange}, but must run from 0 to the ${values.length} values.`);
  }
  for (let j = 0; j < columnCount; j++) {
    if (columnStarts[j + 1] < columnStarts[j]) {
      throw new InputError(`columnStarts[${j + 1}] is ${columnStarts[j + 1]}, below the ${columnStarts[j]} before it.`);
    }
  }
  for (let j = 0; j < columnCount; j++) {
    for (let k = columnStarts[j], end = columnStarts[j + 1], previousRow = -1; k < end; k++) {
      const row = rowIndices[k];
      if (row > previousRow && row < rowCount) {
        previousRow = row;
        continue;
      }
      const isOutOfRange = row < 0 || row >= rowCount;
      const reason = isOutOfRange
        ? `outside rows 0 to ${rowCount - 1}`
        : `after ${previousRow}: sort column ${j}, without repeats`;
      throw new InputError(`rowIndices[${k}] is ${row}, ${reason}.`);
    }
  }
}
