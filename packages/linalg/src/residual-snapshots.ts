import { getAddresses, createDisposedError } from "./arena.js";
import { ColumnMatrix } from "./column-matrix.js";
import { UNIT_ROUNDOFF } from "./vectors.js";

/**
 * Stores previous residuals, one per column, with the correlation bounds that hold at each. Slot 0 means no snapshot.
 */
export class ResidualSnapshots extends ColumnMatrix {
  readonly candidateColumns: Int32Array;
  readonly estimates: Float64Array;
  readonly #thresholds: Float64Array;
  readonly #bounds: Float64Array;
  /** The slot at which each column's bound holds. */
  readonly #slots: Uint8Array;
  readonly #referenceCounts: Int32Array;
  /** For each slot, the pair (|a|, ‖r − a s‖), as defined on `Screen`. */
  readonly #drift: Float64Array;
  readonly #squaredNorms: Float64Array;
  readonly #addresses: Record<
    "candidateColumns" | "estimates" | "limits" | "bounds" | "slots" | "users" | "drift",
    number
  >;

  constructor(rowCount: number, count: number, columnCount: number) {
    const capacity = columnCount + 1;
    super(rowCount, count, [
      4 * capacity,
      8 * capacity,
      8 * capacity,
      8 * capacity,
      capacity,
      4 * count,
      16 * count,
      8 * count,
    ]);
    const { arena } = this;
    const candidateColumns = (this.candidateColumns = arena.int32(capacity));
    const estimates = (this.estimates = arena.float64(capacity));
    const thresholds = (this.#thresholds = arena.float64(capacity));
    const bounds = (this.#bounds = arena.float64(capacity));
    const slots = (this.#slots = arena.uint8(capacity));
    const referenceCounts = (this.#referenceCounts = arena.int32(count));
    const drift = (this.#drift = arena.float64(2 * count));
    this.#squaredNorms = arena.float64(count);
    this.#addresses = getAddresses({
      candidateColumns,
      estimates,
      limits: thresholds,
      bounds,
      slots,
      users: referenceCounts,
      drift,
    });
    [drift[0], drift[1]] = [0, Infinity];
    this.clear();
  }

  protected override createDisposedError(): Error {
    return createDisposedError("screen");
  }

  clear(): void {
    this.assertNotDisposed();
    for (const array of [this.#bounds, this.#slots, this.#referenceCounts]) array.fill(0);
  }

  /** Lists the columns that no snapshot proves to be within their thresholds, and returns their count. */
  listCandidates(thresholds: Float64Array, multiplier: number): number {
    const { kernels } = this;
    const addresses = this.#addresses;
    this.#thresholds.set(thresholds);
    return kernels.listCandidates(
      addresses.bounds,
      addresses.slots,
      addresses.drift,
      addresses.limits,
      multiplier,
      thresholds.length,
      addresses.candidateColumns,
    );
  }

  /**
   * Records the candidates' estimates as bounds for `slot`, and retains the candidates that may exceed their
   * thresholds.
   */
  filterCandidates(count: number, multiplier: number, error: number, slot: number): number {
    const { bounds, slots, users: referenceCounts, limits: thresholds, candidateColumns, estimates } = this.#addresses;
    return this.kernels.filterCandidates(
      bounds,
      slots,
      referenceCounts,
      thresholds,
      multiplier,
      count,
      candidateColumns,
      estimates,
      error,
      slot,
    );
  }

  /** Compares `residual` with each snapshot in use, and returns its squared norm. */
  measureDrift(residual: Float64Array): number {
    const { kernels, indices: usedSlots, scalars: products, addresses } = this;
    let count = 0;
    for (let slot = 1; slot < this.columns; slot++) if (this.#referenceCounts[slot] > 0) usedSlots[count++] = slot;
    for (let i = count; i & 3; i++) usedSlots[i] = usedSlots[0];
    this.vector.set(residual);
    const squaredNorm = kernels.sumOfSquares(addresses.vector, 8 * this.stride);
    kernels.dots(addresses.values, 8 * this.stride, addresses.list, count, addresses.vector, addresses.numbers);
    // r'r − 2a r's + a² s's has four terms of at most r'r, each with n + 2 rounding errors. A further factor of 4
    // covers the remaining operations.
    const margin = 16 * (residual.length + 2) * UNIT_ROUNDOFF * squaredNorm;
    for (let i = 0; i < count; i++) {
      const slot = usedSlots[i];
      const a = products[i] / this.#squaredNorms[slot];
      this.#drift[2 * slot] = Math.abs(a);
      this.#drift[2 * slot + 1] = Math.sqrt(Math.max(squaredNorm - a * products[i], 0) + margin);
    }
    return squaredNorm;
  }

  /** Stores `residual` in the slot with the lowest reference count, and invalidates that slot's bounds. */
  storeResidual(residual: Float64Array, squaredNorm: number): number {
    const referenceCounts = this.#referenceCounts;
    let slot = 1;
    for (let otherSlot = 2; otherSlot < this.columns; otherSlot++)
      if (referenceCounts[otherSlot] < referenceCounts[slot]) slot = otherSlot;
    for (let j = 0; referenceCounts[slot] > 0; referenceCounts[slot]--)
      this.#slots[(j = this.#slots.indexOf(slot, j))] = 0;
    this.setColumn(slot, residual);
    this.#squaredNorms[slot] = squaredNorm;
    return slot;
  }
}
