import { ColumnMatrix } from "./column-matrix.js";
import type { Design } from "./design.js";

/** The function clamp(x, lower, upper) − center of the column x with the index `column`. */
export interface ClampedColumn {
  column: number;
  lower: number;
  upper: number;
  center: number;
}

const [ONES, WEIGHTS, FIRST_COPY] = [0, 1, 2];

/** A copy of some columns of a design, which evaluates products of their clamped values with SIMD. */
export class ClampMatrix extends ColumnMatrix {
  /** The index of each design column's copy. */
  readonly #copyIndices: Map<number, number>;

  /** @param weights Those of {@link computeMoments}: one for each row, with sum 1. */
  constructor(design: Design, columns: ReadonlySet<number>, weights?: Float64Array) {
    super(design.rows, FIRST_COPY + columns.size);
    this.#copyIndices = new Map(Array.from(columns, (column, index) => [column, FIRST_COPY + index]));
    this.column(ONES).fill(1);
    if (weights) this.setColumn(WEIGHTS, weights);
    for (const [column, index] of this.#copyIndices) design.column(column, this.column(index));
  }

  /** Returns a view of the design's column with the index `column`. */
  getDesignColumn(column: number): Float64Array {
    return this.column(this.#copyIndices.get(column)!);
  }

  /** Returns the product of `factors` on each row, or zeros if there is none. It is valid until the next call. */
  evaluate(factors: readonly ClampedColumn[]): Float64Array {
    const { kernels, stride, addresses } = this;
    if (factors.length === 0) this.vector.fill(0);
    factors.forEach(({ column, lower, upper, center }, index) => {
      const product = index === 0 ? this.getColumnAddress(ONES) : addresses.vector;
      const values = this.getColumnAddress(this.#copyIndices.get(column)!);
      kernels.multiplyClamped(product, values, 8 * stride, lower, upper, center, addresses.vector);
    });
    return this.vector.subarray(0, this.rows);
  }

  /** Returns the weighted mean and variance of the product of `factors`. */
  computeMoments(factors: readonly ClampedColumn[]): { mean: number; variance: number } {
    this.evaluate(factors);
    const computeMoment = (center: number, squared: 0 | 1): number =>
      this.kernels.weightedMoment(
        this.addresses.vector,
        this.getColumnAddress(WEIGHTS),
        8 * this.stride,
        center,
        squared,
      );
    const mean = computeMoment(0, 0);
    return { mean, variance: computeMoment(mean, 1) };
  }
}
