// The rows below a table: notes, which are skipped, and totals, which are refused.
import { InputError } from "@tightfit/core";
import { formatCell, isBlank, parseCell, SKIPPED } from "../cells.js";
import { quote } from "../names.js";
import { splitQuantity } from "../quantity.js";
import { formatRowLocation, type Cell, type Table } from "../table.js";
import { formatRowCount, type Layout } from "./layout.js";

/** The number of trailing rows that are searched for a footer, and summed to recognize a row of totals. */
export const TRAILING_ROWS = 200;

const NOTE_PATTERN = /^([#*©†]|(sources?|notes?)\s*:|(generated|exported|printed|end of)\b|\(\d+ rows?\b)/i;
const TOTAL_PATTERN = /^((grand )?totals?|sum):?$/i;

/** Returns undefined for a row that cannot be examined. */
type RowReader = (row: number) => Cell[] | undefined;

/**
 * Returns how many of a file's last `rowCount` rows precede its footer, and records a skipped footer in the notes.
 *
 * @param firstLine The line or row number in the file of row 0.
 */
export function findDataEnd(
  table: Table,
  layout: Layout,
  rowCount: number,
  getRow: RowReader,
  firstLine: number,
): number {
  const minRow = Math.max(0, rowCount - TRAILING_ROWS);
  let [dataEnd, footerRowCount, noteRowCount, row] = [rowCount, 0, 0, rowCount - 1];
  for (let cells; row >= minRow && table.columns.length > 1 && (cells = getRow(row)); row--) {
    if (cells.every(isBlank)) {
      if (noteRowCount > 0) [dataEnd, footerRowCount] = [row, noteRowCount];
      continue;
    }
    const kind = classifyRow(table, layout, cells);
    if (kind === "data") break;
    noteRowCount++;
    if (kind === "note") [dataEnd, footerRowCount] = [row, noteRowCount];
  }
  if (row >= minRow) checkTotalsRow(table, minRow, row, getRow, firstLine);
  const note = `Skipped ${formatRowCount(footerRowCount)} below the table in ${table.name}.`;
  if (footerRowCount > 0 && !table.notes.includes(note)) table.notes.push(note);
  return dataEnd;
}

/** A "possible-note" starts a footer only after a blank row. */
function classifyRow(table: Table, layout: Layout, cells: Cell[]): "data" | "note" | "possible-note" {
  const firstField = cells.findIndex((cell) => !isBlank(cell));
  const text = parseCell(cells[firstField], table.numberFormat);
  if (typeof text !== "string" || !/\p{L}{2}|^[-=_*#]{3}|^#$/u.test(text) || splitQuantity(text)?.isAttached)
    return "data";
  const previewValues = layout.getPreviewValues(firstField);
  // The preview of a short file includes this row.
  if (previewValues.filter((value) => value === text).length > 1) return "data";
  const isNumericField = (values: unknown[]): boolean =>
    2 * values.filter((value) => typeof value === "number").length > values.length;
  const filledCount = cells.filter((cell) => !isBlank(cell)).length;
  const hasNumber = cells.some((cell) => typeof parseCell(cell, table.numberFormat) === "number");
  const fieldCount = layout.fieldColumns.findLastIndex((column) => column !== SKIPPED) + 1;
  const isRagged = cells.length < fieldCount || !cells.slice(layout.fieldColumns.length).every(isBlank);
  if (NOTE_PATTERN.test(text) && (isRagged || filledCount === 1)) return "note";
  if (filledCount === 1 && isNumericField(previewValues)) return "note";
  if (isRagged || 2 * filledCount <= table.columns.length) return "possible-note";
  return !hasNumber && isNumericField(previewValues) ? "possible-note" : "data";
}

/** A closing row of sums would be fitted as an extreme observation. */
function checkTotalsRow(table: Table, minRow: number, lastRow: number, getRow: RowReader, firstLine: number): void {
  const lastCells = getRow(lastRow) ?? [];
  const labelField = lastCells.findIndex((cell) => TOTAL_PATTERN.test(formatCell(cell)));
  if (labelField < 0) return;
  const label = formatCell(lastCells[labelField]);
  const earlierRows = Array.from({ length: lastRow - minRow }, (_, offset) => getRow(minRow + offset) ?? []);
  // "Total" may also be an ordinary level.
  if (earlierRows.some((cells) => formatCell(cells[labelField]) === label)) return;
  const toNumber = (cell: Cell): unknown =>
    parseCell(splitQuantity(formatCell(cell))?.amount ?? cell, table.numberFormat);
  const isSum = (cell: Cell, field: number): boolean => {
    const value = toNumber(cell);
    const terms = earlierRows.map((cells) => toNumber(cells[field])).filter((term) => typeof term === "number");
    const sum = terms.reduce((total, term) => total + term, 0);
    // The value may exceed the sum, since these may be only the table's last rows.
    const isPartial = earlierRows.length >= TRAILING_ROWS / 2;
    return (
      typeof value === "number" &&
      terms.length > 1 &&
      sum !== 0 &&
      (value / sum > 0.99 || (isPartial && Math.abs(value) > Math.max(...terms.map(Math.abs))))
    );
  };
  if (lastCells.some(isSum)) {
    throw new InputError(
      `${formatRowLocation(table, firstLine + lastRow)} is a row of totals (${quote(label)}). Remove it.`,
    );
  }
}
