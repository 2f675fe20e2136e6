import { maxAbs, norm, type SparseDesign } from "@tightfit/linalg/internal";

const MAX_DENSE_COLUMNS = 150;
/** Stored densely, those columns may have this many times the design's entries. Otherwise sweeps are faster. */
const MAX_DENSE_RATIO = 20;

/** The largest cosine between a column and the centering direction that counts as rounding error. */
const ORTHOGONALITY_TOLERANCE = 1e-13;

/** A design in which all but a few columns store at most one entry, each in its own row. */
export interface ArrowheadStructure {
  denseColumns: Int32Array;
  /** The column that has its one entry in each row, or −1. */
  diagonalColumns: Int32Array;
  /** The value of that entry. */
  diagonal: Float64Array;
}

/** Returns undefined unless `design` has the structure, and any implicit centering is equivalent to an intercept. */
export function findArrowheadStructure(design: SparseDesign): ArrowheadStructure | undefined {
  const { columnStarts, rowIndices, values, centering } = design.entries.data;
  const maxDenseCount = Math.min(MAX_DENSE_COLUMNS, (MAX_DENSE_RATIO * design.size) / design.rows);
  const denseColumns: number[] = [];
  const diagonalColumns = new Int32Array(design.rows).fill(-1);
  const diagonal = new Float64Array(design.rows);
  for (let j = 0; j < design.columns; j++) {
    if (design.columnNorms[j] === 0) continue;
    const row = rowIndices[columnStarts[j]];
    const isDiagonal =
      columnStarts[j + 1] - columnStarts[j] === 1 && diagonalColumns[row] < 0 && values[columnStarts[j]] !== 0;
    if (isDiagonal) {
      diagonalColumns[row] = j;
      diagonal[row] = values[columnStarts[j]];
    } else if (denseColumns.push(j) > maxDenseCount) return undefined;
  }
  if (centering) {
    const { direction } = centering;
    const projections = design.directionProducts.map((product, j) => product / (design.columnNorms[j] || 1));
    if (maxAbs(projections) > ORTHOGONALITY_TOLERANCE * norm(direction)) return undefined;
  }
  return { denseColumns: Int32Array.from(denseColumns), diagonalColumns, diagonal };
}
