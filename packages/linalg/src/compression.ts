// Compression replaces a tall design X by Q'X, for an orthonormal basis Q of its column space. For the response Q'y it
// has the same minimizers and duality gaps, and at most as many rows as columns. This file decides when to do so.
import { type ColumnSpace, columnSpace, computeSpanFromGram } from "./column-space.js";
import type { Design } from "./design.js";
import { SparseDesign } from "./sparse.js";
import { maxAbs } from "./vectors.js";

/** Above this column count, a dense factor of a sparse design costs more than a simulation gains from it. */
const MAX_SPARSE_COLUMNS = 500;

/**
 * The solves that amortize the compression: a path or a fold (`"one-response"`), an error curve, which also keeps the
 * original design (`"curve"`), or a simulation (`"many-responses"`).
 */
export type Workload = "one-response" | "curve" | "many-responses";

/** Returns whether `workload` is faster on the compressed design, or on its Gram matrix, than on the rows. */
export function shouldCompress(design: Design, workload: Workload = "one-response"): boolean {
  const { rows: rowCount, columns: columnCount } = design;
  const minRowCount = workload === "many-responses" ? columnCount + 2 : (workload === "curve" ? 4 : 2) * columnCount;
  if (rowCount < minRowCount || maxAbs(design.columnNorms) === 0) return false;
  if (!(design instanceof SparseDesign)) return true;
  if (workload === "curve") return false;
  if (workload === "many-responses") return columnCount <= MAX_SPARSE_COLUMNS;
  // The factorization grows as p³, so past a few hundred columns coordinate descent on the rows wins sooner.
  const factorCost = columnCount ** 2 * Math.max(1, columnCount / MAX_SPARSE_COLUMNS) ** 2;
  // Measured: a row costs as much as three stored entries, and a stored entry as much as four dense ones.
  return 4 * (design.size + 3 * rowCount) >= factorCost;
}

/**
 * Returns the column space, whose `design` is the compressed design and whose rank is at least 1, or undefined if the
 * rows should be kept. The caller disposes it.
 *
 * @param including One more vector to span, such as the intercept's column.
 */
export function compressDesign(
  design: Design,
  workload: Workload = "one-response",
  including?: Float64Array,
): ColumnSpace | undefined {
  if (!shouldCompress(design, workload)) return undefined;
  // One response does not amortize a dense basis for a sparse design, so an ill-conditioned one is not compressed.
  const canStoreBasis = design.storage === "dense" || workload === "many-responses";
  return canStoreBasis ? columnSpace(design, { including }) : computeSpanFromGram(design, including);
}

/** For a caller that already has the column space of `design`: returns whether to solve on `space.design`. */
export function shouldUseCompressed(design: Design, { rank }: ColumnSpace): boolean {
  return rank > 0 && (design.rows > design.columns || 2 * rank <= design.rows);
}
