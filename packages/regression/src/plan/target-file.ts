import { InputError } from "@tightfit/core";
import { findColumn, type SparseTable, type Table } from "@tightfit/tables";
import { getCell, formatRowLocation, quote, normalizeName } from "@tightfit/tables/internal";

/** Reads a target for `plan` from a table with the columns `name` and `value`. */
export async function readTarget(table: Table | SparseTable): Promise<Map<string, number>> {
  if (table.storage === "sparse")
    throw new InputError(`${table.name} must be a table with the columns name and value.`);
  const [label, valueColumn] = ["name", "value"].map((column) => findColumn(table.columns, column, table.name));
  const target = new Map<string, number>();
  for await (const block of table.blocks({ label })) {
    for (let row = 0; row < block.rowCount; row++) {
      const name = normalizeName(block.labels[row]);
      const value = getCell(block, row, valueColumn);
      const location = formatRowLocation(table, block.lines[row]);
      if (typeof value !== "number" || !Number.isFinite(value)) {
        throw new InputError(
          `${location}: the value of ${quote(name)} is ${value === null ? "missing" : `${quote(String(value))}, not a finite number`}.`,
        );
      }
      if (target.has(name)) throw new InputError(`${location}: ${quote(name)} already has a value. Keep one of them.`);
      target.set(name, value);
    }
  }
  return target;
}
