import { InputError } from "@tightfit/core";
import { checkpoint } from "@tightfit/core/internal";
import { parseCell } from "../cells.js";
import { checkLimit, LIMITS } from "../limits.js";
import { tableFromCells } from "../memory.js";
import { createDefaultNames } from "../names.js";
import type { ReadOptions } from "../options.js";
import type { Table } from "../table.js";

/** The cells of a row in one string, which takes a fraction of the memory of one string for each cell. */
class PackedRow {
  readonly #text: string;
  readonly #offsets: Int32Array;

  constructor(cells: readonly string[]) {
    this.#text = cells.join("");
    this.#offsets = new Int32Array(cells.length + 1);
    cells.forEach((cell, field) => (this.#offsets[field + 1] = this.#offsets[field] + cell.length));
  }

  getCell(field: number): string {
    return this.#text.slice(this.#offsets[field], this.#offsets[field + 1]);
  }
}

/**
 * Reads `table` into memory, and returns a table with a column for each of its rows.
 *
 * @param hasColumnNames Whether the names in `table` come from the file, and so label the rows of the result.
 */
export async function transposeTable(
  table: Table,
  hasColumnNames: boolean,
  { header, signal }: ReadOptions,
): Promise<Table> {
  const { name, numberFormat } = table;
  // A named index holds the names of the transposed columns, but pandas stores it last.
  const fields = [...new Set([...(table.indexColumns ?? []).slice(0, 1), ...table.columns.keys()])];
  const rows = hasColumnNames ? [new PackedRow(fields.map((field) => table.columns[field]))] : [];
  for await (const block of table.blocks({ textColumns: new Set(fields), missingValue: [] })) {
    await checkpoint(signal);
    checkLimit(name, rows.length + block.rowCount, "columns or more when transposed", LIMITS.columns);
    checkLimit(
      name,
      (rows.length + block.rowCount) * fields.length,
      "cells or more to transpose",
      LIMITS.transposedCells,
    );
    for (let row = 0; row < block.rowCount; row++)
      rows.push(new PackedRow(fields.map((field) => block.texts.get(field)?.[row] ?? "")));
  }
  if (rows.length === 0) throw new InputError(`${name} is empty.`);

  const isText = (cell: string): boolean => typeof parseCell(cell, numberFormat) === "string";
  const firstCells = rows.map((row) => row.getCell(0));
  const hasHeader = header ?? (firstCells[0] === "" || 2 * firstCells.filter(isText).length > rows.length);
  const firstField = hasHeader ? 1 : 0;
  const labels = fields.slice(firstField).map((_, row) => rows[0].getCell(firstField + row));
  const isCounter = labels.every((label, row) => label === String(row) || label === String(row + 1));
  const hasLabels = hasColumnNames || (new Set(labels).size === labels.length && (labels.every(isText) || isCounter));
  const hasUnnamedIndex = hasHeader && firstCells[0] === "";
  const firstColumn = hasUnnamedIndex ? 1 : 0;
  const columns = hasHeader ? firstCells.slice(firstColumn) : createDefaultNames(rows.length);
  const transposed = tableFromCells(name, columns, labels.length, (row, column) =>
    rows[firstColumn + column].getCell(firstField + row),
  );
  return Object.assign(transposed, {
    notes: table.notes,
    numberFormat,
    hasNativeNulls: table.hasNativeNulls,
    indexColumns: hasLabels && !hasUnnamedIndex ? [0] : [],
  });
}
