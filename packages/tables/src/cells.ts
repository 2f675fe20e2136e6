import { checkLimit, LIMITS } from "./limits.js";
import { parseFormattedNumber, PLAIN_FORMAT } from "./number-format.js";
import type { NumberFormat } from "./numbers.js";
import { formatRowLocation, type Block, type BlockOptions, type Cell, type Table } from "./table.js";

export const DEFAULT_MISSING_TOKENS: ReadonlySet<string> = new Set(
  "NA na N/A n/a #N/A <NA> NaN nan NAN NaT null Null NULL \\N".split(" "),
);

/** The text that represents a list or a record in a cell. Such a column can only be ignored. */
export const NESTED = "[list or record]";

/** The position of a column that is not read. */
export const SKIPPED = -1;

export const ZERO_PADDED_PATTERN = /^0\d+$/;

/** Returns a cell as trimmed text. Dates are in ISO 8601 form. */
export function formatCell(cell: Cell): string {
  if (typeof cell === "string") return cell.trim();
  if (cell instanceof Date) return (cell.toJSON() ?? "").replace("T00:00:00.000Z", "");
  if (typeof cell === "object" && cell !== null) {
    // Temporal values print themselves in ISO 8601 form.
    return String(cell[Symbol.toStringTag]).startsWith("Temporal.") ? String(cell) : NESTED;
  }
  return Number.isNaN(cell) ? "" : String(cell ?? "");
}

export function isBlank(cell: Cell): boolean {
  return formatCell(cell) === "";
}

/** Returns a cell as a number, as text, or as null if it is missing. A zero-padded integer stays text. */
export function parseCell(
  cell: Cell,
  numberFormat: NumberFormat = PLAIN_FORMAT,
  missingTokens: ReadonlySet<string> = DEFAULT_MISSING_TOKENS,
): number | string | null {
  if (typeof cell === "number") return Number.isNaN(cell) ? null : cell;
  if (typeof cell === "bigint") return Number(cell);
  const text = formatCell(cell);
  if (text === "" || missingTokens.has(text)) return null;
  const number = parseFormattedNumber(text, numberFormat);
  return Number.isNaN(number) || ZERO_PADDED_PATTERN.test(text) ? text : number;
}

/** Fills one {@link Block}, a row at a time. Columns are identified by their index in the table. */
export class BlockBuilder {
  readonly block: Block;
  readonly keepsEmptyRows: boolean;
  /** For each column, the position at which a reader may store a number directly, or {@link SKIPPED}. */
  readonly numberPositions: Int32Array;
  readonly #positions: Int32Array;
  readonly #isText: Uint8Array;
  readonly #table: Table;
  readonly #label: number | undefined;
  readonly #missingTokens: ReadonlySet<string>;

  constructor(table: Table, capacity: number, options: BlockOptions) {
    const { columns, textColumns = [], label, missingValue } = options;
    const columnCount = columns?.length ?? table.columns.length;
    const numbers = new Float64Array(capacity * columnCount);
    this.block = {
      rowCount: 0,
      columnCount,
      numbers,
      texts: new Map(),
      lines: new Float64Array(capacity),
      labels: [],
    };
    this.keepsEmptyRows = options.keepEmptyRows ?? false;
    this.#table = table;
    this.#label = label;
    this.#missingTokens = missingValue ? new Set(missingValue) : DEFAULT_MISSING_TOKENS;
    this.#positions = new Int32Array(table.columns.length).fill(SKIPPED);
    for (let position = 0; position < columnCount; position++)
      this.#positions[columns?.[position] ?? position] = position;
    this.numberPositions = this.#positions.slice();
    this.#isText = new Uint8Array(table.columns.length);
    for (const column of textColumns) {
      this.#isText[column] = 1;
      this.numberPositions[column] = SKIPPED;
    }
    if (label !== undefined) this.numberPositions[label] = SKIPPED;
  }

  isColumnRead(column: number): boolean {
    return this.#positions[column] !== SKIPPED || column === this.#label;
  }

  /** Sets a cell of the current row, which is at `line` in its file. */
  setCell(column: number, cell: Cell, line: number): void {
    const { rowCount: row, columnCount, numbers, texts, labels } = this.block;
    if (typeof cell === "string" && cell.length > LIMITS.cellLength) {
      checkLimit(formatRowLocation(this.#table, line), cell.length, "characters in one cell", LIMITS.cellLength);
    }
    if (column === this.#label) labels[row] = formatCell(cell);
    const position = this.#positions[column];
    if (position === SKIPPED) return;
    const value = this.#isText[column]
      ? this.#toText(cell)
      : parseCell(cell, this.#table.numberFormat, this.#missingTokens);
    numbers[row * columnCount + position] = typeof value === "number" ? value : NaN;
    if (typeof value !== "string") return;
    let cells = texts.get(position);
    if (!cells) texts.set(position, (cells = []));
    cells[row] = value;
  }

  endRow(line: number): void {
    this.block.lines[this.block.rowCount++] = line;
  }

  finish(): Block {
    const { rowCount, columnCount, numbers, lines } = this.block;
    return { ...this.block, numbers: numbers.subarray(0, rowCount * columnCount), lines: lines.subarray(0, rowCount) };
  }

  #toText(cell: Cell): string | null {
    const text = formatCell(cell);
    return text === "" || this.#missingTokens.has(text) ? null : text;
  }
}
