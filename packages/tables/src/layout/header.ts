// Which row of a CSV file or a sheet is the top of the table, and whether it is a header.
import { formatCell, isBlank, parseCell, ZERO_PADDED_PATTERN } from "../cells.js";
import { PLACEHOLDER_PATTERN } from "../columns/missing.js";
import type { NumberFormat } from "../numbers.js";
import { splitQuantity } from "../quantity.js";
import type { Cell } from "../table.js";

const MAX_PREAMBLE_ROWS = 10;

type Value = number | string | null;

/** The first rows of a file, with the statistics that layout detection needs. */
export class Preview {
  /** For each row, its non-blank fields. */
  readonly filledFields: number[][];
  readonly nonBlankRows: number[];
  /** The fields that are filled in more than half of the later half of the rows. */
  readonly commonFields: number[];

  constructor(
    readonly rows: Cell[][],
    readonly numberFormat: NumberFormat,
  ) {
    this.filledFields = rows.map((cells) => [...cells.keys()].filter((field) => !isBlank(cells[field])));
    this.nonBlankRows = [...rows.keys()].filter((row) => this.filledFields[row].length > 0);
    // Trailing rows of one field are a footer, unless they are the majority.
    const wideRows = this.nonBlankRows.filter((row) => this.filledFields[row].length > 1);
    const bodyRows = 2 * wideRows.length > this.nonBlankRows.length ? wideRows : this.nonBlankRows;
    const secondHalfRows = bodyRows.slice(bodyRows.length >> 1);
    const counts: number[] = [];
    for (const row of secondHalfRows)
      for (const field of this.filledFields[row]) counts[field] = (counts[field] ?? 0) + 1;
    this.commonFields = [...counts.keys()].filter((field) => 2 * counts[field] > secondHalfRows.length);
  }

  /** Zero-padded codes count as numbers, and placeholders as missing. */
  getValue(row: number, field: number): Value {
    const value = parseCell(this.rows[row][field], this.numberFormat);
    if (typeof value !== "string") return value;
    return ZERO_PADDED_PATTERN.test(value) ? Number(value) : PLACEHOLDER_PATTERN.test(value) ? null : value;
  }

  getColumnValues(field: number, rows: number[]): (number | string)[] {
    return rows.map((row) => this.getValue(row, field)).filter((value) => value !== null);
  }

  getRowsAfter(topRow: number): number[] {
    return this.nonBlankRows.filter((row) => row > topRow);
  }

  isAllText(row: number): boolean {
    return this.filledFields[row].every((field) => typeof this.getValue(row, field) === "string");
  }

  hasText(row: number): boolean {
    return this.filledFields[row].some((field) => typeof this.getValue(row, field) === "string");
  }
}

/** Returns the row of the header or, if there is none, the first row of data. */
export function findTopRow(preview: Preview): number {
  const { filledFields, commonFields } = preview;
  const rows = skipComments(preview);
  // A metadata preamble is as wide as a table of two columns. Detect it by a blank row followed by a header row.
  if (commonFields.length === 2) {
    const isHeaderAfterBlank = (row: number, rank: number): boolean =>
      rows[rank - 1] < row - 1 && filledFields[row].length === 2 && preview.isAllText(row);
    const headerRow = rows.slice(0, MAX_PREAMBLE_ROWS).find(isHeaderAfterBlank);
    if (headerRow !== undefined && rows.some((row) => row > headerRow && !preview.isAllText(row))) return headerRow;
  }
  // A title fills few of the common fields. A header may lack the first, which is then an unnamed index.
  const requiredFields = commonFields.length > 1 ? commonFields.slice(1) : commonFields;
  const isFull = (row: number): boolean => requiredFields.every((field) => !isBlank(preview.rows[row][field]));
  const firstFullRow = rows.find(isFull) ?? rows[0];
  const candidates = rows.filter((row) => row <= firstFullRow);
  return (
    candidates.findLast((row) => 2 * filledFields[row].length > commonFields.length && preview.isAllText(row)) ??
    candidates.find((row) => 2 * filledFields[row].length >= commonFields.length && !preview.hasText(row)) ??
    firstFullRow
  );
}

/** Returns the non-blank rows without the leading `#` comments. The last comment stays if it can be the header. */
function skipComments(preview: Preview): number[] {
  const { rows, nonBlankRows } = preview;
  // A row with numbers is data, even if it starts with a value such as #1 or #N/A.
  const isComment = (row: number): boolean => {
    const firstCell = formatCell(rows[row][0]);
    return firstCell.startsWith("#") && (/^#+(\s|$)/.test(firstCell) || preview.isAllText(row));
  };
  const rank = nonBlankRows.findIndex((row) => !isComment(row));
  if (rank <= 0) return nonBlankRows;
  const [lastComment, firstRow] = [nonBlankRows[rank - 1], nonBlankRows[rank]];
  const canBeHeader = !preview.isAllText(firstRow) && rows[lastComment].length === rows[firstRow].length;
  return nonBlankRows.slice(canBeHeader ? rank - 1 : rank);
}

/** Whether `topRow` names the columns, judged by whether its cells could be values of the columns below it. */
export function isHeaderRow(preview: Preview, topRow: number): boolean {
  const fields = preview.filledFields[topRow];
  const bodyRows = preview.getRowsAfter(topRow);
  const getValue = (field: number): Value => preview.getValue(topRow, field);
  const textFields = fields.filter((field) => typeof getValue(field) === "string");
  if (textFields.length === 0) return hasPandasDefaultNames(preview, topRow, bodyRows);
  if (bodyRows.length === 0) return true;

  let hasDataText = false;
  for (const field of textFields) {
    const text = String(getValue(field));
    const values = preview.getColumnValues(field, bodyRows);
    if (2 * values.filter((value) => typeof value === "number").length >= values.length) return true;
    const shape = getDigitShape(text);
    // Identifiers such as s1, s2, ... share a shape that their column's name lacks.
    const shapes = new Set(values.map((value) => getDigitShape(String(value))));
    if (shapes.size === 1 && new Set(values).size > 1 && !shapes.has(shape)) return true;
    const isFormattedValue =
      /^[^\p{L}]*\d/u.test(text) && (!/\p{L}{2}/u.test(text) || splitQuantity(text) !== undefined);
    hasDataText ||= values.some(
      (value) => value === text || (isFormattedValue && getDigitShape(String(value)) === shape),
    );
  }
  const numberFields = fields.filter((field) => typeof getValue(field) === "number");
  if (numberFields.length === 0) return true;
  if (hasDataText) return false;
  // Numeric names, such as years or wavelengths, are consecutive, monotone or unlike the values below them.
  const numbers = numberFields.map((field) => Number(getValue(field)));
  if (numbers.length > 1 && numbers.every((value, index) => value === numbers[0] + index)) return true;
  const isMonotone = [1, -1].some((sign) =>
    numbers.every((value, index) => index === 0 || sign * (value - numbers[index - 1]) > 0),
  );
  const atypicalFields = numberFields.filter((field, index) =>
    isAtypical(numbers[index], preview.getColumnValues(field, bodyRows)),
  );
  return 2 * atypicalFields.length > numberFields.length || (isMonotone && numbers.length > 3);
}

function getDigitShape(text: string): string {
  return text.replace(/\d+([.,]\d+)?/g, "0");
}

/** Whether `value` is far outside the range of `values`, or is an integer above non-integers. */
function isAtypical(value: number, values: (number | string)[]): boolean {
  const numbers = values.filter((other) => typeof other === "number");
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  return (
    value < 2 * min - max ||
    value > 2 * max - min ||
    (Number.isInteger(value) && 4 * numbers.filter(Number.isInteger).length < numbers.length)
  );
}

/** pandas names columns 0, 1, 2, ... A lone "0" is a name only if every value below it is written with a decimal mark. */
function hasPandasDefaultNames({ rows, filledFields }: Preview, topRow: number, bodyRows: number[]): boolean {
  const fields = filledFields[topRow];
  if (!fields.every((field, index) => formatCell(rows[topRow][field]) === String(index))) return false;
  const [field] = fields;
  return (
    fields.length > 1 ||
    field > 0 ||
    (bodyRows.length > 1 && bodyRows.every((row) => /[.e]/.test(formatCell(rows[row][field]))))
  );
}
