import type { NumberFormat } from "./numbers.js";

/** An in-memory value. A column of text that spells numbers is read as numbers. */
export type Cell = number | string | boolean | bigint | Date | null | undefined;

/** The type of a column, which determines the meaning of its values in a typed block. */
export type ColumnType =
  /** With the unit "%" the values are fractions. Durations have the unit "s". */
  | { kind: "number"; unit?: string }
  /** 0 or 1. */
  | { kind: "boolean" }
  /** Milliseconds since the Unix epoch, in UTC. `order` applies to spellings such as 01/02/2024. */
  | { kind: "date"; order?: "day-first" | "month-first" }
  /** Milliseconds since midnight. */
  | { kind: "time" }
  /** Dictionary codes. `levels` are those known before reading, in order; some may not occur. */
  | { kind: "category"; levels?: string[]; ordered?: boolean };

/** Consecutive rows of untyped cells. A cell is a number, text, or missing (neither). */
export interface Block {
  rowCount: number;
  columnCount: number;
  /** Row-major. NaN where the cell is text or missing. */
  numbers: Float64Array;
  /** The text cells, by position in the block and then by row. Columns without text are absent. */
  texts: Map<number, (string | undefined)[]>;
  /** The 1-based line or row number of each row in its file. */
  lines: Float64Array;
  /** The cells of the column {@link BlockOptions.label}, verbatim. */
  labels: string[];
}

/** Columns are identified by their index in {@link Table.columns}. */
export interface BlockOptions {
  /** The distinct columns to read, in block order. All by default. */
  columns?: readonly number[];
  /** Columns whose cells are never parsed as numbers. The set is consulted at the start of each block. */
  textColumns?: ReadonlySet<number>;
  /** A column to return verbatim in {@link Block.labels}. It need not be in `columns`. */
  label?: number;
  /** The tokens that denote a missing value, in place of the default list. An empty cell always does. */
  missingValue?: readonly string[];
  /** Whether a row whose fields are all empty is a row of missing values. By default it is skipped. */
  keepEmptyRows?: boolean;
  /** Called with the fraction of the table read so far, if its size is known. */
  onRead?: (fraction: number) => void;
  /** Called with the line that follows the data, by a reader that may skip trailing rows. */
  onEnd?: (line: number) => void;
}

/** Named columns whose rows are read on demand, so that a table may be larger than memory. */
export interface Table {
  storage: "dense";
  name: string;
  columns: string[];
  /** The types that the format declares, by column. The others are inferred from the cells. */
  columnTypes?: (ColumnType | undefined)[];
  /** Reads the levels of a declared category in order, if the file lists them apart from the rows. */
  readLevels?(column: number): Promise<string[] | undefined>;
  /** The columns that hold a named pandas index. They identify rows, and are not predictors. */
  indexColumns?: number[];
  /** The names that the columns would have with the option `transpose`, as far as the first rows show. */
  transposedNames?: string[];
  /** Whether the format has its own null, so that text such as "NA" in a category is a level. */
  hasNativeNulls?: boolean;
  /** How text cells write numbers. */
  numberFormat?: NumberFormat;
  /** Layout decisions to report to the user, such as a skipped title. A pass over the rows may append to it. */
  notes: string[];
  /** The term for an entry of {@link Block.lines} in messages. */
  rowTerm: "line" | "row";
  /** The line that follows the header. The default is 1. */
  firstDataLine?: number;
  /** For a table of several parts, maps an entry of {@link Block.lines} to a part's name and a line of that part. */
  locateRow?(line: number): { name: string; line: number };
  /** One pass over the rows, in order. */
  blocks(options?: BlockOptions): AsyncIterable<Block>;
}

/** A matrix in compressed sparse column form. */
export interface SparseTable {
  storage: "sparse";
  name: string;
  columns: string[];
  notes: string[];
  rows: number;
  values: Float64Array;
  rowIndices: Int32Array;
  columnStarts: Int32Array;
  /** The labels of an svmlight file, which also omits any columns after its last non-zero. */
  response?: Float64Array;
  /** Whether the columns without a non-zero are absent. The others keep their names, such as x7 and x20000000. */
  omitsEmptyColumns?: boolean;
}

/** Formats a row's location for a message, such as `trial.csv, line 14`. */
export function formatRowLocation(table: Pick<Table, "name" | "rowTerm" | "locateRow">, line: number): string {
  const location = table.locateRow?.(line) ?? { name: table.name, line };
  return `${location.name}, ${table.rowTerm} ${location.line}`;
}

export function getCell(block: Block, row: number, column: number): number | string | null {
  const number = block.numbers[row * block.columnCount + column];
  return Number.isNaN(number) ? (block.texts.get(column)?.[row] ?? null) : number;
}

/** Reads a whole table as lists of untyped cells, with null for a missing one. Intended for small tables. */
export async function readColumns(table: Table | SparseTable): Promise<Map<string, (number | string | null)[]>> {
  if (table.storage === "sparse")
    return new Map(table.columns.map((name, column) => [name, expandColumn(table, column)]));
  const columns = table.columns.map((): (number | string | null)[] => []);
  for await (const block of table.blocks()) {
    for (let row = 0; row < block.rowCount; row++) {
      columns.forEach((cells, column) => cells.push(getCell(block, row, column)));
    }
  }
  return new Map(table.columns.map((name, column) => [name, columns[column]]));
}

function expandColumn({ rows: rowCount, values, rowIndices, columnStarts }: SparseTable, column: number): number[] {
  const cells = Array.from({ length: rowCount }, () => 0);
  for (let offset = columnStarts[column]; offset < columnStarts[column + 1]; offset++)
    cells[rowIndices[offset]] = values[offset];
  return cells;
}
