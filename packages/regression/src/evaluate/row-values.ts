// The responses and weights of the rows that are evaluated: a column of the table, or a list beside it.
import { InputError } from "@tightfit/core";
import { formatValue } from "@tightfit/core/internal";
import type { RowValues } from "@tightfit/preprocessing/internal";
import type { Table } from "@tightfit/tables";
import { formatRowLocation, quote } from "@tightfit/tables/internal";
import type { EncodedBlock } from "../predict/encode-blocks.js";

/** Reads one role from consecutive blocks. */
export class RowValueReader {
  #rowCount = 0;

  /** @param position The role's index in each block's `numericColumns`, if it is a column. */
  constructor(
    readonly role: RowValues,
    readonly position: number,
    readonly table: Table,
  ) {}

  /** Returns a finite number for each row of `block`, or NaN where it is missing. */
  read({ numericColumns, lines, rowCount }: EncodedBlock): Float64Array {
    const { role } = this;
    if ("column" in role) return numericColumns[this.position];
    return new Float64Array(rowCount).map((_, row) => {
      const value = role.values[this.#rowCount++] ?? NaN;
      if (typeof value === "number" && Math.abs(value) !== Infinity) return value;
      const location = formatRowLocation(this.table, lines[row]);
      throw new InputError(`${location}: ${quote(role.name)} is ${formatValue(value)}, not a finite number.`);
    });
  }

  /** Throws unless a list had one value for each row that was read. */
  validateLength(): void {
    const { role, table } = this;
    if ("column" in role || role.values.length === this.#rowCount) return;
    throw new InputError(
      `There are ${role.values.length} values for the ${role.name}, but ${table.name} has ${this.#rowCount} rows.`,
    );
  }
}
