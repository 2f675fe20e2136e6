import { getAddresses, createDisposedError } from "./arena.js";
import { ColumnMatrix, computeStride } from "./column-matrix.js";
import { copyIndices, copyValues } from "./copy.js";
import type { Rescaling } from "./design.js";
import { UNIT_ROUNDOFF } from "./vectors.js";

/** Quantized vectors have this norm, so entries fit in 16 bits and, by Cauchy-Schwarz, dot products fit in 32. */
const QUANTIZED_NORM = 32000;

/** The memory of a dense design: its columns, their 16-bit copies, and buffers for rescaling one column. */
export class DenseStorage extends ColumnMatrix {
  readonly #quantizedColumns: number;
  readonly #quantizedVector: number;
  readonly #offsets: Int32Array;
  readonly #factors: Float64Array;
  readonly #rescaled: Float64Array;
  #isQuantized = false;

  constructor(rowCount: number, columnCount: number) {
    const stride = computeStride(rowCount);
    super(rowCount, columnCount, [2 * stride * columnCount, 2 * stride, 4 * stride, 8 * stride, 8 * stride]);
    this.#quantizedColumns = this.arena.reserve(2 * stride * columnCount);
    this.#quantizedVector = this.arena.reserve(2 * stride);
    this.#offsets = this.arena.int32(stride);
    this.#factors = this.arena.float64(stride);
    this.#rescaled = this.arena.float64(stride);
  }

  protected override createDisposedError(): Error {
    return createDisposedError("design");
  }

  /**
   * Estimates each indexed column's dot product with `vector`, divided by the column's norm, and returns an error
   * bound. Quantization has a relative error of at most e = √n / (2 · 32000), so that of a dot product is at most 2e +
   * e².
   */
  estimate(vector: Float64Array, indices: Int32Array, count: number, norms: Float64Array, out: Float64Array): number {
    const { kernels, stride } = this;
    if (!this.#isQuantized) {
      for (let j = 0; j < this.columns; j++) {
        this.#quantize(this.getColumnAddress(j), norms[j], this.#quantizedColumns + 2 * stride * j);
      }
      this.#isQuantized = true;
    }
    this.vector.set(vector);
    const vectorNorm = Math.sqrt(kernels.sumOfSquares(this.addresses.vector, 8 * stride));
    this.#quantize(this.addresses.vector, vectorNorm, this.#quantizedVector);
    copyIndices(indices, 0, this.indices, count);
    kernels.quantizedDots(
      this.#quantizedColumns,
      2 * stride,
      this.addresses.list,
      count,
      this.#quantizedVector,
      vectorNorm / QUANTIZED_NORM ** 2,
      this.addresses.numbers,
    );
    copyValues(this.scalars, 0, out, 0, count);
    // The norms themselves are computed with a relative error of at most (n + 4) roundings.
    const e = Math.sqrt(this.rows) / (2 * QUANTIZED_NORM) + (this.rows + 4) * UNIT_ROUNDOFF;
    return (2 * e + e * e) * vectorNorm;
  }

  #quantize(source: number, vectorNorm: number, target: number): void {
    this.kernels.quantize(source, 8 * this.stride, vectorNorm > 0 ? QUANTIZED_NORM / vectorNorm : 0, target);
  }

  /** Computes each column's mean and standard deviation. `weights` sums to 1. */
  computeMoments(weights: Float64Array, means: Float64Array, deviations: Float64Array): void {
    const { kernels, stride, vector } = this;
    vector.set(weights);
    // Shifting a column by one of its entries makes a constant column exactly zero, and avoids cancellation on a large
    // mean.
    const originRow = weights.findIndex((weight) => weight > 0);
    for (let j = 0; j < this.columns; j++) {
      const origin = this.values[j * stride + originRow];
      means[j] =
        origin + kernels.weightedMoment(this.getColumnAddress(j), this.addresses.vector, 8 * stride, origin, 0);
      deviations[j] = Math.sqrt(
        kernels.weightedMoment(this.getColumnAddress(j), this.addresses.vector, 8 * stride, means[j], 1),
      );
    }
  }

  /** Returns a function that writes rowFactors[i] * (x[rows[i]][j] − centres[j]) / scales[j] to column j of `target`. */
  createRescaler(
    target: DenseStorage,
    { rows, rowFactors, centres, scales }: Required<Rescaling>,
  ): (j: number) => void {
    const { kernels } = this;
    const addresses = getAddresses({ offsets: this.#offsets, factors: this.#factors, rescaled: this.#rescaled });
    let [loadedStart, result] = [-1, this.#rescaled];
    const loadRowChunk = (start: number): void => {
      const count = Math.min(this.rows, rows.length - start);
      for (let i = 0; i < this.stride; i++) {
        this.#offsets[i] = i < count ? 8 * rows[start + i] : 0;
        this.#factors[i] = i < count ? rowFactors[start + i] : 0;
      }
      [loadedStart, result] = [start, this.#rescaled.subarray(0, count)];
    };
    return (j) => {
      // `rows` may contain repeats and exceed the buffer's length, so it is processed in chunks.
      for (let start = 0; start < rows.length; start += this.rows) {
        if (start !== loadedStart) loadRowChunk(start);
        const byteCount = 8 * result.length;
        kernels.rescale(
          this.getColumnAddress(j),
          addresses.offsets,
          addresses.factors,
          byteCount,
          centres[j],
          1 / scales[j],
          addresses.rescaled,
        );
        target.setColumn(j, result, start);
      }
    };
  }
}
