// A merged range stores its value in its first cell only.
import { formatCell, isBlank } from "../cells.js";
import type { Cell } from "../table.js";

/** Inclusive, with 0-based indices. */
export interface CellRange {
  first: { row: number; field: number };
  last: { row: number; field: number };
}

/** Repeats each merged value down its range, and reduces a header of several rows to one, in place. */
export function resolveMergedCells(rows: Cell[][], ranges: CellRange[]): void {
  const firstNumericRow = rows.findIndex((cells) => cells.some((cell) => typeof cell === "number"));
  const verticalRanges = ranges.filter(({ first, last }) => first.row < last.row && first.row < rows.length);
  for (const { first, last } of verticalRanges) {
    for (let row = first.row + 1; row <= last.row && row < rows.length; row++)
      rows[row][first.field] = rows[first.row][first.field];
  }
  const headerRanges = verticalRanges.filter(({ last }) => last.row < firstNumericRow);
  if (headerRanges.length === 0) return;
  const { first, last } = headerRanges.reduce((lowest, range) => (range.last.row > lowest.last.row ? range : lowest));
  // A title that is merged over several rows is not a header.
  if (rows.slice(first.row, last.row + 1).every((cells) => cells.filter((cell) => !isBlank(cell)).length < 2)) return;
  flattenHeader(rows, first.row, last.row, ranges);
}

/** Names each column by its lowest header cell or, where those repeat, by all of its header cells. */
function flattenHeader(rows: Cell[][], firstRow: number, lastRow: number, ranges: CellRange[]): void {
  for (const { first, last } of ranges.filter((range) => range.first.row >= firstRow && range.last.row < lastRow)) {
    rows[first.row].fill(rows[first.row][first.field], first.field, last.field + 1);
  }
  const headerRows = rows.slice(firstRow, lastRow + 1);
  const paths = Array.from(rows[lastRow], (_, field) =>
    [...new Set(headerRows.map((cells) => formatCell(cells[field])))].filter(Boolean),
  );
  const pathsByLeaf = Map.groupBy(paths, (path) => path.at(-1));
  for (const cells of headerRows) cells.fill(null);
  rows[lastRow] = paths.map((path) => (pathsByLeaf.get(path.at(-1))?.length === 1 ? path.at(-1) : path.join(" ")));
}
