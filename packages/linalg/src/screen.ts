import type { Design } from "./design.js";
import { ResidualSnapshots } from "./residual-snapshots.js";
import { SparseDesign } from "./sparse.js";

const MIN_SNAPSHOTS = 6;
const MAX_SNAPSHOTS = 128;
/** A comparison with a snapshot costs four quantized products, so each snapshot must cover many more columns. */
const COLUMNS_PER_SNAPSHOT = 48;
/** Below this column count, snapshots cost more time than they save. */
const MIN_COLUMNS_FOR_SNAPSHOTS = 150;
/** On a sparse design, a comparison is one pass over the rows. The stored entries for each snapshot, per row: */
const SPARSE_ENTRIES_PER_SNAPSHOT = 4;
const MAX_SPARSE_SNAPSHOTS = 12;

/** Returns the number of snapshots to keep, plus one for the slot that means none. */
function countSlots(design: Design): number {
  if (design.columns < MIN_COLUMNS_FOR_SNAPSHOTS || design.storage === "identity") return 1;
  return design instanceof SparseDesign
    ? 1 + Math.min(MAX_SPARSE_SNAPSHOTS, Math.floor(design.size / design.rows / SPARSE_ENTRIES_PER_SNAPSHOT))
    : Math.min(MAX_SNAPSHOTS, MIN_SNAPSHOTS + Math.floor(design.columns / COLUMNS_PER_SNAPSHOT));
}

/**
 * Safe screening: finds a superset of the columns whose correlation with a changing residual r exceeds a threshold.
 * Correlations are divided by the column norm.
 *
 * 1. A column last evaluated at residual s is skipped if |a| |x's| + ‖r − a s‖ is within its threshold, for a = r's /
 * s's.
 * 2. The remaining columns get the design's approximate product, with its error bound.
 * 3. The caller computes exact products for the candidates that remain.
 */
export class Screen {
  /** After `scan`, the columns that may exceed their thresholds, in increasing order. */
  readonly candidateColumns: Int32Array;
  /** The candidates' correlations, each with an absolute error of at most `error`. */
  readonly estimates: Float64Array;
  error = 0;

  readonly #design: Design;
  readonly #snapshots: ResidualSnapshots;

  constructor(design: Design) {
    this.#design = design;
    const slotCount = countSlots(design);
    this.#snapshots = new ResidualSnapshots(slotCount > 1 ? design.rows : 0, slotCount, design.columns);
    ({ candidateColumns: this.candidateColumns, estimates: this.estimates } = this.#snapshots);
  }

  /**
   * Lists the columns j whose absolute correlation may exceed `multiplier * thresholds[j]`, and returns their count.
   */
  scan(residual: Float64Array, thresholds: Float64Array, multiplier: number): number {
    const snapshots = this.#snapshots;
    const usesSnapshots = snapshots.columns > 1;
    const squaredNorm = usesSnapshots ? snapshots.measureDrift(residual) : 0;
    const count = snapshots.listCandidates(thresholds, multiplier);
    if (count === 0) return 0;
    this.error = this.#design.estimate(residual, this.candidateColumns, count, this.estimates);
    const slot = squaredNorm > 1e-300 ? snapshots.storeResidual(residual, squaredNorm) : 0;
    return snapshots.filterCandidates(count, multiplier, this.error, slot);
  }

  /** Discards the bounds from previous residuals. */
  reset(): void {
    this.#snapshots.clear();
  }

  dispose(): void {
    this.#snapshots.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
