// The position of the table in a grid of cells, as people lay it out in a CSV file or a sheet.
import { InputError } from "@tightfit/core";
import { formatCell, isBlank, SKIPPED, type BlockBuilder } from "../cells.js";
import { checkLimit, LIMITS } from "../limits.js";
import { checkDistinct, normalizeName, quote } from "../names.js";
import type { NumberFormat } from "../numbers.js";
import type { ReadOptions } from "../options.js";
import { formatRowLocation, type Cell, type Table } from "../table.js";
import { findTopRow, isHeaderRow, Preview } from "./header.js";

/** The number of leading rows from which the layout is detected. */
export const PREVIEW_ROWS = 200;

export interface Layout {
  metadata: Pick<Table, "columns" | "notes" | "transposedNames">;
  /** For each field of a row, its column or {@link SKIPPED}. Any later fields must be blank. */
  fieldColumns: Int32Array;
  /** The index in the preview of the first row of data. */
  firstDataRow: number;
  /** The non-missing values of a field in the preview's rows of data. */
  getPreviewValues(field: number): (number | string)[];
}

/**
 * With the option `transpose`, every row from the top of the table is data, to be transposed by the caller.
 *
 * @param isSpaceSeparated Whether a name cannot contain a space, so that a leading "# " is always a comment marker.
 */
export function detectLayout(
  tableName: string,
  rows: Cell[][],
  numberFormat: NumberFormat,
  options: ReadOptions,
  isSpaceSeparated = false,
): Layout {
  const preview = new Preview(rows, numberFormat);
  if (preview.nonBlankRows.length === 0) throw new InputError(`${tableName} is empty.`);
  const topRow = findTopRow(preview);
  const bodyRows = preview.getRowsAfter(topRow);
  const notes: string[] = [];
  const skippedCount = preview.nonBlankRows.indexOf(topRow);
  if (skippedCount > 0) notes.push(`Skipped ${formatRowCount(skippedCount)} above the table in ${tableName}.`);

  const usedFields = new Set(preview.filledFields.slice(topRow).flat());
  const [firstField] = [...usedFields].sort((a, b) => a - b);
  const rowLabels = preview
    .getColumnValues(firstField, [topRow, ...bodyRows])
    .filter((value) => typeof value === "string");
  const hasDistinctLabels = new Set(bodyRows.map((row) => rows[row][0])).size === bodyRows.length;
  // R's write.table omits the header field above the row names.
  const omitsIndexField = rows[topRow].length === preview.commonFields.at(-1) && hasDistinctLabels;
  const hasHeader = options.transpose
    ? omitsIndexField
    : (options.header ?? (omitsIndexField || isHeaderRow(preview, topRow)));

  const names = rows[topRow].map((cell) => (hasHeader && !options.transpose ? normalizeName(formatCell(cell)) : ""));
  if (hasHeader && (isSpaceSeparated || hasCommentMarker(names[0], rows, bodyRows)))
    names[0] = names[0].replace(/^# ?(?=.)/, "");
  if (hasHeader && omitsIndexField) names.unshift("");
  const hasIndex = hasHeader && !options.transpose && ["", "Unnamed: 0"].includes(names[firstField]);
  if (hasIndex) {
    usedFields.delete(firstField);
    notes.push(`Left out the unnamed first column of ${tableName}, taking it for row names.`);
  }
  if (!hasHeader && !options.transpose)
    notes.push(`${tableName} has no header, so its columns are named x1, x2 and so on.`);

  checkLimit(tableName, names.length, "columns", LIMITS.columns);
  const columns: string[] = [];
  const fieldColumns = Int32Array.from(names, (name, field) =>
    usedFields.has(field) ? columns.push(name || `x${columns.length + 1}`) - 1 : SKIPPED,
  );
  checkDistinct(columns, tableName);
  const dataRows = hasHeader ? bodyRows : [topRow, ...bodyRows];
  return {
    metadata: {
      columns,
      notes,
      ...(new Set(rowLabels).size === rowLabels.length && { transposedNames: rowLabels.map(normalizeName) }),
    },
    fieldColumns,
    firstDataRow: hasHeader ? topRow + 1 : topRow,
    getPreviewValues: (field) => preview.getColumnValues(field, dataRows),
  };
}

/** NumPy writes its header as a comment. In a name such as "# rooms", the sign means a count, so integers follow. */
function hasCommentMarker(firstName: string, rows: Cell[][], bodyRows: number[]): boolean {
  return /^# (?!of )/.test(firstName) && !bodyRows.every((row) => /^\d*$/.test(formatCell(rows[row][0])));
}

export function formatRowCount(count: number): string {
  return count === 1 ? "1 row" : `${count} rows`;
}

/** Appends a row of fields to a block. A blank row is skipped, unless it has every field and the builder keeps it. */
export function addRow(
  table: Table,
  { fieldColumns }: Layout,
  builder: BlockBuilder,
  fields: Cell[],
  line: number,
): void {
  const filledCount = fields.findLastIndex((field) => !isBlank(field)) + 1;
  const isTooShort = fieldColumns.subarray(fields.length).some((column) => column !== SKIPPED);
  if (filledCount === 0 && (isTooShort || !builder.keepsEmptyRows)) return;
  const isTooLong = filledCount > fieldColumns.length;
  if (isTooLong || isTooShort) {
    const actual = fields.length === 1 ? `only 1 field, ${quote(formatCell(fields[0]))},` : `${fields.length} fields,`;
    const remedyText = isTooLong ? "Put quotes around text that holds the separator." : "Complete or remove it.";
    throw new InputError(
      `${formatRowLocation(table, line)} has ${actual} but the table has ${fieldColumns.length}. ${remedyText}`,
    );
  }
  fieldColumns.forEach((column, field) => {
    if (column !== SKIPPED) builder.setCell(column, fields[field], line);
  });
  builder.endRow(line);
}
