import { Arena, createDisposedError, getAddresses, padTo } from "./arena.js";
import { computeStride } from "./column-matrix.js";
import type { Design, SparseData } from "./design.js";
import { SparseDesign } from "./sparse.js";
import { addScaled, dot } from "./vectors.js";

/**
 * The vector d = X δ, for a step δ that changes a few entries at a time. An operation costs only the stored entries of
 * its columns. Results have a relative error of about 1e-6, so δ should be a correction to an exactly evaluated point.
 * A list of indices has no repeats.
 */
export interface RunningProduct {
  /** Sets δ = 0. `unit` is within a few orders of magnitude of the largest ‖d‖ that will occur. */
  reset(unit: number): void;
  /** Adds weights[i] to entry indices[i] of δ, for i < count. */
  add(indices: Int32Array, weights: Float64Array, count: number): void;
  /** Adds X times a step, given that product. */
  addVector(vector: Float64Array): void;
  /** Sets out[i] to the dot product of column indices[i] with d, for i < count. */
  correlate(indices: Int32Array, count: number, out: Float64Array): void;
  /** Returns ‖d‖². */
  computeSquaredNorm(): number;
  /**
   * Stores a combination of the design's columns that has norm at most about 1, and returns its squared norm. Absent on a
   * sparse design, where a combination is no cheaper than its terms.
   */
  defineCombination?(index: number, indices: Int32Array, weights: Float64Array, count: number): number;
  /** Adds `weight` times the combination `index` to d, and returns the dot product of the combination `nextIndex` with d. */
  stepCombinations?(index: number, weight: number, nextIndex: number): number;
  dispose(): void;
}

export function createRunningProduct(design: Design, combinationCount = 0): RunningProduct {
  return design instanceof SparseDesign
    ? new SparseRunningProduct(design)
    : new DenseRunningProduct(design, combinationCount);
}

/** Keeps a normalized single-precision copy of each column, from its first use. */
class DenseRunningProduct implements RunningProduct {
  readonly #arena: Arena;
  readonly #strideBytes: number;
  readonly #combinations: Float32Array;
  readonly #vector: Float32Array;
  readonly #column: Float64Array;
  readonly #slots: Int32Array;
  readonly #scalars: Float64Array;
  readonly #addresses: Record<"matrix" | "combinations" | "vector" | "column" | "slots" | "scalars", number>;
  /** The position of each column's copy, or −1. Copies are contiguous, so unused columns commit no memory. */
  readonly #slotByColumn: Int32Array;
  #slotCount = 0;
  #unit = NaN;
  #isDisposed = false;

  constructor(
    private readonly design: Design,
    combinationCount: number,
  ) {
    const stride = computeStride(design.rows);
    const width = padTo(4, design.columns);
    const [matrixBytes, combinationBytes] = [4 * stride * design.columns, 4 * stride * combinationCount];
    const arena = (this.#arena = new Arena(
      4 * stride,
      8 * stride,
      4 * width,
      8 * width,
      matrixBytes,
      combinationBytes,
    ));
    this.#strideBytes = 4 * stride;
    const vector = (this.#vector = arena.float32(stride).fill(0));
    const column = (this.#column = arena.float64(stride).fill(0));
    const slots = (this.#slots = arena.int32(width));
    const scalars = (this.#scalars = arena.float64(width));
    const matrix = arena.float32(stride * design.columns);
    const combinations = (this.#combinations = arena.float32(stride * combinationCount));
    this.#addresses = getAddresses({ matrix, combinations, vector, column, slots, scalars });
    this.#slotByColumn = new Int32Array(design.columns).fill(-1);
  }

  reset(unit: number): void {
    if (this.#isDisposed) throw createDisposedError("solver");
    this.#vector.fill(0);
    this.#unit = unit || 1;
  }

  add(indices: Int32Array, weights: Float64Array, count: number): void {
    this.#addTo(this.#addresses.vector, indices, weights, count, 1 / this.#unit);
  }

  addVector(vector: Float64Array): void {
    const scaled = this.#vector;
    const factor = 1 / this.#unit;
    for (let i = 0; i < vector.length; i++) scaled[i] += factor * vector[i];
  }

  defineCombination(index: number, indices: Int32Array, weights: Float64Array, count: number): number {
    const strideBytes = this.#strideBytes;
    const address = this.#addresses.combinations + strideBytes * index;
    this.#combinations.fill(0, (strideBytes * index) / 4, (strideBytes * (index + 1)) / 4);
    this.#addTo(address, indices, weights, count, 1);
    return this.#arena.kernels.singleStep(address, 0, address, strideBytes, address);
  }

  stepCombinations(index: number, weight: number, nextIndex: number): number {
    const { combinations, vector } = this.#addresses;
    const strideBytes = this.#strideBytes;
    const added = combinations + strideBytes * index;
    const correlated = combinations + strideBytes * nextIndex;
    return this.#unit * this.#arena.kernels.singleStep(added, weight / this.#unit, correlated, strideBytes, vector);
  }

  #addTo(address: number, indices: Int32Array, weights: Float64Array, count: number, factor: number): void {
    const slots = this.#slots;
    const scalars = this.#scalars;
    const norms = this.design.columnNorms;
    let termCount = 0;
    for (let i = 0; i < count; i++) {
      if (weights[i] === 0) continue;
      slots[termCount] = this.#getSlot(indices[i]);
      scalars[termCount++] = weights[i] * norms[indices[i]] * factor;
    }
    for (let i = termCount; i & 3; i++) {
      slots[i] = slots[0];
      scalars[i] = 0;
    }
    const { matrix, slots: list, scalars: factors } = this.#addresses;
    this.#arena.kernels.singleCombine(matrix, this.#strideBytes, list, termCount, factors, address);
  }

  correlate(indices: Int32Array, count: number, out: Float64Array): void {
    const slots = this.#slots;
    const scalars = this.#scalars;
    const norms = this.design.columnNorms;
    for (let i = 0; i < count; i++) slots[i] = this.#getSlot(indices[i]);
    for (let i = count; i & 3; i++) slots[i] = slots[0];
    const { matrix, slots: list, scalars: products, vector } = this.#addresses;
    this.#arena.kernels.singleDots(matrix, this.#strideBytes, list, count, vector, products);
    const unit = this.#unit;
    for (let i = 0; i < count; i++) out[i] = scalars[i] * norms[indices[i]] * unit;
  }

  computeSquaredNorm(): number {
    // The sum is in double precision, because callers subtract nearly equal results.
    const vector = this.#vector;
    let total = 0;
    for (let i = 0; i < vector.length; i++) total += vector[i] * vector[i];
    return total * this.#unit ** 2;
  }

  #getSlot(j: number): number {
    const slot = this.#slotByColumn[j];
    return slot >= 0 ? slot : this.#copyColumn(j);
  }

  #copyColumn(j: number): number {
    const { matrix, column } = this.#addresses;
    const factor = 1 / (this.design.columnNorms[j] || 1);
    this.design.column(j, this.#column);
    this.#arena.kernels.demote(column, this.#strideBytes, factor, matrix + this.#strideBytes * this.#slotCount);
    return (this.#slotByColumn[j] = this.#slotCount++);
  }

  dispose(): void {
    if (!this.#isDisposed) this.#arena.release();
    this.#isDisposed = true;
  }
}

/** With implicit centering along u, represents d as a combination s of the stored entries, minus a multiple of u. */
class SparseRunningProduct implements RunningProduct {
  readonly #data: SparseData;
  readonly #stored: Float64Array;
  readonly #shifts: Float64Array;
  readonly #direction: Float64Array;
  /** The dot product of u with each centered column. */
  readonly #directionProducts: Float64Array;
  readonly #squaredDirection: number;
  #shift = 0;
  /** u's. */
  #storedProduct = 0;

  constructor(design: SparseDesign) {
    const { centering } = (this.#data = design.entries.data);
    this.#stored = new Float64Array(design.rows);
    this.#shifts = centering?.shifts ?? new Float64Array(design.columns);
    this.#direction = centering?.direction ?? new Float64Array(design.rows);
    this.#directionProducts = design.directionProducts;
    this.#squaredDirection = dot(this.#direction, this.#direction);
  }

  reset(): void {
    this.#stored.fill(0);
    this.#shift = this.#storedProduct = 0;
  }

  add(indices: Int32Array, weights: Float64Array, count: number): void {
    const { values, rowIndices, columnStarts } = this.#data;
    const stored = this.#stored;
    for (let i = 0; i < count; i++) {
      const j = indices[i];
      const weight = weights[i];
      if (weight === 0) continue;
      for (let k = columnStarts[j], end = columnStarts[j + 1]; k < end; k++)
        stored[rowIndices[k]] += weight * values[k];
      this.#shift += weight * this.#shifts[j];
      this.#storedProduct += weight * (this.#directionProducts[j] + this.#shifts[j] * this.#squaredDirection);
    }
  }

  addVector(vector: Float64Array): void {
    addScaled(this.#stored, 1, vector, this.#stored);
    this.#storedProduct += dot(this.#direction, vector);
  }

  correlate(indices: Int32Array, count: number, out: Float64Array): void {
    const { values, rowIndices, columnStarts } = this.#data;
    const stored = this.#stored;
    for (let i = 0; i < count; i++) {
      const j = indices[i];
      let total = 0;
      for (let k = columnStarts[j], end = columnStarts[j + 1]; k < end; k++) total += values[k] * stored[rowIndices[k]];
      out[i] = total - this.#shifts[j] * this.#storedProduct - this.#shift * this.#directionProducts[j];
    }
  }

  computeSquaredNorm(): number {
    const [stored, direction, shift] = [this.#stored, this.#direction, this.#shift];
    let total = 0;
    for (let i = 0; i < stored.length; i++) total += (stored[i] - shift * direction[i]) ** 2;
    return total;
  }

  dispose(): void {}
}
