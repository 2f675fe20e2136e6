import type { Design } from "@tightfit/linalg";
import {
  createUniformRows,
  dot,
  multiplyRows,
  range,
  type RowMatrix,
  SparseDesign,
  stackRows,
  transposeRows,
} from "@tightfit/linalg/internal";

/** A sparse design is treated as dense if it has at most this many entries, or this many columns. */
const MAX_DENSE_ENTRIES = 4e6;
const MAX_DENSE_COLUMNS = 1000;
/** A design with this few entries in each row and column, such as a diagonal one, stays sparse at any size. */
const MAX_MEAN_ROW_LENGTH = 2;

/**
 * Returns rows R of a large or very sparse design, for which ‖Xb‖² is the minimum of ‖R(b, t)‖² over one more variable t. Other
 * designs give undefined.
 *
 * With X = S − d s' and m = S'd / d'd, ‖Xb‖² = min ‖Sb − t d‖² + d'd ((m − s)'b)², so centering causes no fill-in.
 */
export function getSparseDesignRows(design: Design): RowMatrix | undefined {
  const { rows: rowCount, columns: columnCount } = design;
  const isLarge = rowCount * columnCount > MAX_DENSE_ENTRIES && columnCount > MAX_DENSE_COLUMNS;
  if (
    !(design instanceof SparseDesign) ||
    !(isLarge || design.size <= MAX_MEAN_ROW_LENGTH * Math.min(rowCount, columnCount))
  )
    return undefined;
  const { columnStarts, rowIndices, values, centering } = design.entries.data;
  const columns = { starts: columnStarts, indices: rowIndices, values };
  const squaredNorm = centering ? dot(centering.direction, centering.direction) : 0;
  if (!centering || squaredNorm === 0) return transposeRows(columns, rowCount);
  const createRow = (entries: Float64Array): RowMatrix => ({
    ...createUniformRows(1, entries.length),
    indices: range(entries.length),
    values: entries,
  });
  const remainder = multiplyRows(columns, centering.direction).map(
    (product, j) => Math.sqrt(squaredNorm) * (product / squaredNorm - centering.shifts[j]),
  );
  return stackRows([
    transposeRows(stackRows([columns, createRow(centering.direction)]), rowCount),
    createRow(remainder),
  ]);
}
