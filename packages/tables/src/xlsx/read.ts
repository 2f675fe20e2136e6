import { InputError } from "@tightfit/core";
import { BlockBuilder, parseCell, SKIPPED } from "../cells.js";
import { findDataEnd } from "../layout/footer.js";
import { addRow, detectLayout, PREVIEW_ROWS } from "../layout/layout.js";
import { LIMITS } from "../limits.js";
import { BLOCK_CELLS } from "../memory.js";
import { formatNameList, NameIndex, quote } from "../names.js";
import { inferNumberFormat } from "../number-format.js";
import type { ReadOptions } from "../options.js";
import { readWholeFile, runParser, type Source } from "../source.js";
import type { BlockOptions, Cell, ColumnType, Table } from "../table.js";
import { readSheet, type Sheet } from "./sheet.js";
import { openWorkbook, type Workbook } from "./workbook.js";

/** The rows with a number that distinguish a sheet of data from a cover sheet. */
const MIN_NUMERIC_ROWS = 3;

export async function readXlsx(source: Source, options: ReadOptions): Promise<Table> {
  const { name } = source;
  const bytes = new Uint8Array(await readWholeFile(source, LIMITS.workbook));
  const workbook = await runParser(name, "an xlsx workbook", () => openWorkbook(name, bytes, options.signal));
  const {
    name: sheetName,
    rows,
    units,
  } = await runParser(name, "an xlsx workbook", () => selectSheet(name, workbook, options));
  const preview = rows.slice(0, PREVIEW_ROWS).map((cells) => Array.from(cells));
  // Numbers that were entered as text follow the same rules as in a CSV file.
  const textCells = preview.map((cells) => cells.filter((cell) => typeof cell === "string"));
  const numberFormat = inferNumberFormat(name, textCells, ",", options);
  const layout = detectLayout(name, preview, numberFormat, options);
  if (options.sheet === undefined && workbook.sheets.length > 1) {
    layout.metadata.notes.unshift(`Read the sheet ${quote(sheetName)}, one of ${workbook.sheets.length} in ${name}.`);
  }
  const columnTypes: (ColumnType | undefined)[] = [];
  layout.fieldColumns.forEach((column, field) => {
    if (column !== SKIPPED && units[field]) columnTypes[column] = { kind: "number", unit: units[field] };
  });

  const dataRows = rows.slice(layout.firstDataRow);
  const firstLine = layout.firstDataRow + 1;
  const table: Table = {
    storage: "dense",
    name,
    ...layout.metadata,
    columnTypes,
    hasNativeNulls: true,
    numberFormat,
    rowTerm: "row",
    async *blocks(blockOptions: BlockOptions = {}) {
      const rowCount = findDataEnd(table, layout, dataRows.length, (row) => dataRows[row], firstLine);
      const blockRowCount = Math.ceil(BLOCK_CELLS / layout.fieldColumns.length);
      for (let start = 0; start < rowCount; start += blockRowCount) {
        const end = Math.min(rowCount, start + blockRowCount);
        const builder = new BlockBuilder(table, end - start, blockOptions);
        for (let row = start; row < end; row++) addRow(table, layout, builder, dataRows[row], firstLine + row);
        if (builder.block.rowCount > 0) yield builder.finish();
        blockOptions.onRead?.(end / rowCount);
      }
    },
  };
  return table;
}

/** Reads the sheet named by `sheet` or else the first visible one with data. */
async function selectSheet(
  fileName: string,
  workbook: Workbook,
  { sheet: sheetName, signal }: ReadOptions,
): Promise<Sheet> {
  const { sheets } = workbook;
  const names = sheets.map(({ name }) => name);
  if (sheetName !== undefined) {
    const index = new NameIndex(names).find(sheetName);
    if (index !== undefined) return readSheet(fileName, workbook, sheets[index], signal);
    throw new InputError(`${fileName} has no sheet ${quote(sheetName)}. Its sheets are ${formatNameList(names)}.`);
  }
  const hasNumber = (cells: Cell[]): boolean => cells.some((cell) => typeof parseCell(cell) === "number");
  let fallback: Sheet | undefined;
  for (const entry of sheets.filter(({ isHidden }) => !isHidden)) {
    const sheet = await readSheet(fileName, workbook, entry, signal);
    if (sheet.rows.slice(0, PREVIEW_ROWS).filter(hasNumber).length >= MIN_NUMERIC_ROWS) return sheet;
    if (sheet.rows.length > 0) fallback ??= sheet;
  }
  if (fallback) return fallback;
  const remedies = sheets.filter(({ isHidden }) => isHidden).map(({ name }) => ({ option: "sheet", value: name }));
  throw new InputError(`${fileName} has no visible sheet with cells.`, remedies);
}
