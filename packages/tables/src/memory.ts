// Tables over values that are already in memory.
import { InputError } from "@tightfit/core";
import { getArrowColumnType, isArrowVector, readArrowVector, type ArrowVector } from "./arrow.js";
import { BlockBuilder, SKIPPED } from "./cells.js";
import { checkLimit, LIMITS } from "./limits.js";
import { checkDistinct, normalizeName, quote } from "./names.js";
import type { Block, BlockOptions, Cell, Table } from "./table.js";

export const BLOCK_CELLS = 2 ** 18;

export type CellReader = (row: number, column: number) => Cell;

/** The values of one column: an array, a typed array or an Arrow vector. */
export type ColumnValues = ArrayLike<Cell> | ArrowVector;

interface ArrowTable {
  schema: { fields: readonly { name: string }[] };
  getChildAt(index: number): unknown;
}

interface ArqueroTable {
  columnNames(): string[];
  column(name: string): unknown;
  array(name: string): unknown;
}

/** An Arrow or arquero table, described structurally so that neither library is a dependency. */
export type DataFrame = ArrowTable | ArqueroTable;

/** Returns a table whose cells are given by a function. */
export function tableFromCells(name: string, columns: string[], rowCount: number, getCell: CellReader): Table {
  const table: Table = {
    ...createTableMetadata(name, columns),
    blocks: (options = {}) => toAsyncIterable(createBlocks(table, rowCount, getCell, options)),
  };
  return table;
}

/** At module level, because a nested generator function retains its closure until a major garbage collection. */
async function* toAsyncIterable<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  yield* items;
}

/** A table from named columns of equal length, such as `{ dose: [1, 2], site: ["north", "south"] }`. */
export function tableFromColumns<Columns extends { [Name in keyof Columns]: ColumnValues }>(
  columns: Columns,
  name = "the table",
): Table {
  return createColumnarTable(name, Object.keys(columns), Object.values(columns));
}

/** Returns a table over an Arrow or arquero table, or undefined if `data` is neither. */
export function tableFromDataFrame(data: unknown, name = "the table"): Table | undefined {
  const frame = data as Partial<ArrowTable & ArqueroTable> | null | undefined;
  if (typeof frame?.getChildAt === "function" && frame.schema) {
    const names = frame.schema.fields.map((field) => field.name);
    return createColumnarTable(
      name,
      names,
      names.map((_, index) => frame.getChildAt?.(index) as ColumnValues),
    );
  }
  if (typeof frame?.columnNames !== "function" || typeof frame.array !== "function") return undefined;
  const names = frame.columnNames();
  const columns = names.map((columnName): ColumnValues => {
    // Unlike `column`, `array` applies the table's filter and order, but it drops the Arrow type.
    const values = frame.array?.(columnName) as Cell[];
    const stored = frame.column?.(columnName);
    return isArrowVector(stored) ? { type: stored.type, length: values.length, get: (row) => values[row] } : values;
  });
  return createColumnarTable(name, names, columns);
}

/** A table from one object for each row. A key that a row lacks is a missing value. */
export function tableFromRows<Row extends object>(rows: readonly Row[], name = "the table"): Table {
  const keys = new Set<string>();
  rows.forEach((row, index) => {
    if (typeof row !== "object" || row === null || Array.isArray(row)) {
      throw new InputError(`In ${name}, row ${index + 1} is not an object with a key for each column.`);
    }
    for (const key of Object.keys(row)) keys.add(key);
  });
  const names = [...keys];
  return tableFromCells(name, names, rows.length, (row, column) => getOwnCell(rows[row], names[column]));
}

/** Ignores inherited properties, so that a column may be named "constructor". */
export function getOwnCell(record: object, key: string): Cell {
  return Object.hasOwn(record, key) ? (record as Record<string, Cell>)[key] : null;
}

/** Returns `values` in indexable form. The nulls of an Arrow vector are preserved. */
export function toCellArray(values: ColumnValues): ArrayLike<Cell> {
  return isArrowVector(values) ? readArrowVector(values) : values;
}

function createColumnarTable(name: string, names: string[], columns: ColumnValues[]): Table {
  columns.forEach((values, column) => {
    if (typeof values !== "object" || typeof values?.length !== "number") {
      throw new InputError(`In ${name}, the column ${quote(names[column])} is not a list of values.`);
    }
    if (values.length !== columns[0].length) {
      const expected = `${quote(names[0])} has ${columns[0].length}`;
      throw new InputError(`In ${name}, ${quote(names[column])} has ${values.length} values, but ${expected}.`);
    }
  });
  const arrays: ArrayLike<Cell>[] = [];
  const getCell: CellReader = (row, column) => (arrays[column] ??= toCellArray(columns[column]))[row];
  const columnTypes = columns.map((values) => (isArrowVector(values) ? getArrowColumnType(values) : undefined));
  return Object.assign(tableFromCells(name, names, columns[0]?.length ?? 0, getCell), { columnTypes });
}

/** Validates and normalizes the column names of a format that has its own nulls. */
export function createTableMetadata(name: string, rawNames: string[]): Omit<Table, "blocks"> {
  checkLimit(name, rawNames.length, "columns", LIMITS.columns);
  const columns = rawNames.map((rawName, column) => normalizeName(rawName) || `x${column + 1}`);
  checkDistinct(columns, name);
  return { storage: "dense", name, columns, notes: [], rowTerm: "row", hasNativeNulls: true };
}

/** Returns the columns that a pass with `options` reads, including the label column. */
export function getReadColumns(table: Table, { columns, label }: BlockOptions): readonly number[] {
  if (!columns) return [...table.columns.keys()];
  return label === undefined || columns.includes(label) ? columns : [...columns, label];
}

/** @param getLine Returns the line or row number in the file of one of these rows. */
export function* createBlocks(
  table: Table,
  rowCount: number,
  getCell: CellReader,
  options: BlockOptions,
  getLine = (row: number): number => row + 1,
): Generator<Block> {
  const columns = getReadColumns(table, options);
  const blockRowCount = Math.ceil(BLOCK_CELLS / Math.max(columns.length, 1));
  for (let start = 0; start < rowCount; start += blockRowCount) {
    const end = Math.min(rowCount, start + blockRowCount);
    const builder = new BlockBuilder(table, end - start, options);
    const { numberPositions, block } = builder;
    const { numbers, columnCount } = block;
    for (let row = start, offset = 0; row < end; row++, offset += columnCount) {
      const line = getLine(row);
      for (let index = 0; index < columns.length; index++) {
        const column = columns[index];
        const cell = getCell(row, column);
        if (typeof cell === "number" && numberPositions[column] !== SKIPPED)
          numbers[offset + numberPositions[column]] = cell;
        else builder.setCell(column, cell, line);
      }
      builder.endRow(line);
    }
    yield builder.finish();
    options.onRead?.(end / rowCount);
  }
}
