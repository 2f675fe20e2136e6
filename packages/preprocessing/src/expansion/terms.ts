// The terms of an automatic expansion. Hinges, ramps and clipped columns are all one kind of factor.
import { denseDesign, type Design, type SparseData } from "@tightfit/linalg";
import { ClampMatrix, type ClampedColumn } from "@tightfit/linalg/internal";
import { compressColumn, createSparseDesign, listSparseColumns } from "../sparse-columns.js";

/** Its column is an encoded column. */
export type ExpansionFactor = ClampedColumn;

/** The product of its factors: one for a piece of a curve, and two for an interaction. No factor gives a zero column. */
export type ExpansionTerm = readonly ExpansionFactor[];

/** Terms that were selected by looking at the response. They follow the encoded columns, with the curves first. */
export interface Expansion {
  /** One for each encoded column: whether terms may use it. */
  isEligible: Uint8Array;
  curves: ExpansionTerm[];
  products: ExpansionTerm[];
}

/** Returns a column's values, which the caller must not modify. */
export type ColumnReader = (column: number) => Float64Array;

export function createColumnReader(design: Design): ColumnReader {
  const columns: (Float64Array | undefined)[] = [];
  return (column) => (columns[column] ??= design.column(column));
}

export function listTerms({ curves, products }: Expansion): ExpansionTerm[] {
  return [...curves, ...products];
}

/** Clamps `value` to [0, width], exactly at both ends. It has no branch, since a branch on data is mispredicted. */
function clampOffset(value: number, width: number): number {
  const remainder = width - 0.5 * (value + Math.abs(value));
  return width - 0.5 * (remainder + Math.abs(remainder));
}

/** Writes the term's value on each row to `out`, and returns it. */
export function evaluateTerm(term: ExpansionTerm, readColumn: ColumnReader, out: Float64Array): Float64Array {
  out.fill(term.length > 0 ? 1 : 0);
  for (const { column, lower, upper, center } of term) {
    const values = readColumn(column);
    const [width, offset] = [upper - lower, lower - center];
    for (let row = 0; row < out.length; row++) out[row] *= clampOffset(values[row] - lower, width) + offset;
  }
  return out;
}

/** Returns the columns of `design` with the indices `columns`, followed by `terms`. A sparse design stays sparse. */
export function appendTerms(design: Design, columns: Int32Array, terms: readonly ExpansionTerm[]): Design {
  const columnCount = columns.length;
  using factorColumns = new ClampMatrix(design, new Set(terms.flat().map(({ column }) => column)));
  if (design.storage === "sparse") {
    using selected = design.select(columns);
    const encodedColumns = (selected.toData() as SparseData).centering
      ? Array.from(columns, (j) => compressColumn(design.column(j)))
      : listSparseColumns(selected);
    const termColumns = terms.map((term) => compressColumn(factorColumns.evaluate(term)));
    return createSparseDesign(design.rows, [...encodedColumns, ...termColumns]);
  }
  const fillColumn = (j: number, out: Float64Array): void => {
    if (j < columnCount) design.column(columns[j], out);
    else out.set(factorColumns.evaluate(terms[j - columnCount]));
  };
  return denseDesign({ rows: design.rows, columns: columnCount + terms.length, fillColumn });
}
