import { InputError } from "@tightfit/core";
import { checkLimit, formatCount, LIMITS } from "../limits.js";
import { quote } from "../names.js";
import { parseNumber } from "../numbers.js";
import type { SparseTable } from "../table.js";

/** Above this many columns, a table with over two columns for each non-zero omits its empty columns. */
const MAX_COLUMNS_WITHOUT_COMPACTION = 100_000;

/** Collects the non-zeros of a sparse file in any order, and validates its fields. */
export class SparseTableBuilder {
  #entryCount = 0;
  /** The row, the column index and the value of each entry. */
  #triples = new Float64Array(3 * 1024);

  constructor(readonly name: string) {}

  /** @param columnIndex The k in the column's name, xk. */
  addEntry(row: number, columnIndex: number, value: number): void {
    if (value === 0) return;
    const offset = 3 * this.#entryCount++;
    if (offset === this.#triples.length) {
      checkLimit(this.name, this.#entryCount, "non-zeros or more", LIMITS.nonZeros);
      const resized = new Float64Array(Math.min(2 * offset, 3 * LIMITS.nonZeros));
      resized.set(this.#triples);
      this.#triples = resized;
    }
    this.#triples[offset] = row;
    this.#triples[offset + 1] = columnIndex;
    this.#triples[offset + 2] = value;
  }

  /** Returns the entries in compressed columns, whose indices are `firstIndex` to `lastIndex`. */
  build(rowCount: number, firstIndex: number, lastIndex: number): SparseTable {
    const [triples, entryCount, { name }] = [this.#triples, this.#entryCount, this];
    const declaredCount = lastIndex - firstIndex + 1;
    const omitsEmptyColumns = declaredCount > Math.max(MAX_COLUMNS_WITHOUT_COMPACTION, 2 * entryCount);
    const columnIndices = omitsEmptyColumns
      ? Int32Array.from(new Set(Int32Array.from({ length: entryCount }, (_, entry) => triples[3 * entry + 1]))).sort()
      : Int32Array.from({ length: declaredCount }, (_, column) => firstIndex + column);
    const compactColumns = omitsEmptyColumns
      ? new Map(Array.from(columnIndices, (index, column) => [index, column]))
      : undefined;
    const getColumn = (entry: number): number =>
      compactColumns?.get(triples[3 * entry + 1]) ?? triples[3 * entry + 1] - firstIndex;

    const rowOrder = sortByKey(entryCount, rowCount, (entry) => triples[3 * entry]).order;
    const { order, starts } = sortByKey(entryCount, columnIndices.length, (rank) => getColumn(rowOrder[rank]));
    const values = new Float64Array(entryCount);
    const rowIndices = new Int32Array(entryCount);
    columnIndices.forEach((columnIndex, column) => {
      for (let offset = starts[column]; offset < starts[column + 1]; offset++) {
        const entry = rowOrder[order[offset]];
        rowIndices[offset] = triples[3 * entry];
        values[offset] = triples[3 * entry + 2];
        if (offset > starts[column] && rowIndices[offset] === rowIndices[offset - 1]) {
          const cell = `row ${rowIndices[offset] + 1}, column ${columnIndex}`;
          throw new InputError(`${name} gives two values for ${cell}. Keep one, or their sum.`);
        }
      }
    });
    const columns = Array.from(columnIndices, (index) => `x${index}`);
    const table: SparseTable = {
      storage: "sparse",
      name,
      columns,
      notes: [],
      rows: rowCount,
      values,
      rowIndices,
      columnStarts: starts,
    };
    if (!omitsEmptyColumns) return table;
    const note = `Left out the ${formatCount(declaredCount - columns.length)} columns of ${name} that hold only zeros.`;
    return { ...table, omitsEmptyColumns, notes: [note] };
  }

  parseFiniteNumber(text: string, line: number): number {
    const value = parseNumber(text);
    if (!Number.isFinite(value)) throw this.createError(line, `${quote(text)} is not a finite number.`);
    return value;
  }

  parseInteger(text: string, line: number, fieldName: string, min: number, max: number): number {
    const value = parseNumber(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw this.createError(line, `the ${fieldName} is ${quote(text)}, but must be an integer from ${min} to ${max}.`);
  }

  createError(line: number, problem: string): InputError {
    return new InputError(`${this.name}, line ${line}: ${problem}`);
  }
}

/** A stable counting sort of 0, ..., itemCount − 1, with the offset at which each key starts. */
function sortByKey(
  itemCount: number,
  keyCount: number,
  getKey: (item: number) => number,
): { order: Int32Array; starts: Int32Array } {
  const starts = new Int32Array(keyCount + 1);
  for (let item = 0; item < itemCount; item++) starts[getKey(item) + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const nextOffsets = starts.slice();
  const order = new Int32Array(itemCount);
  for (let item = 0; item < itemCount; item++) order[nextOffsets[getKey(item)]++] = item;
  return { order, starts };
}
