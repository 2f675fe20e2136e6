import { InputError } from "@tightfit/core";
import { checkLimit, LIMITS } from "../limits.js";
import { quote } from "../names.js";
import type { ReadOptions } from "../options.js";
import type { Source } from "../source.js";
import type { SparseTable } from "../table.js";
import { forEachLine, readLineChunks } from "../text.js";
import { SparseTableBuilder } from "./builder.js";

interface Banner {
  /** Each entry gives its row and column; otherwise all entries are listed in column-major order. */
  isCoordinate: boolean;
  /** Entries have no value, and represent 1. */
  isPattern: boolean;
  /** The factor between an entry and its transposed entry: 1 if symmetric, −1 if skew-symmetric, and otherwise 0. */
  symmetry: number;
}

const BANNER_PATTERN =
  /^%%matrixmarket matrix (coordinate pattern|(coordinate|array) (real|double|(unsigned-)?integer)) (general|(skew-)?symmetric)$/;

export async function readMatrixMarket(source: Source, options: ReadOptions): Promise<SparseTable> {
  const { name } = source;
  const { isCoordinate, isPattern, symmetry } = await readBanner(source, options);
  const builder = new SparseTableBuilder(name);
  const addEntry = (row: number, column: number, value: number): void =>
    options.transpose ? builder.addEntry(column, row + 1, value) : builder.addEntry(row, column + 1, value);
  let [rowCount, columnCount, declaredCount, entryCount] = [0, 0, 0, 0];
  // In the array format, a symmetric matrix starts each column at the diagonal, and a skew-symmetric one below it.
  const getFirstRow = (column: number): number => (symmetry === 0 ? 0 : column + (symmetry < 0 ? 1 : 0));
  let [row, column] = [getFirstRow(0), 0];

  await forEachLine(source, options, "%", (fields, line) => {
    const isSizeLine = rowCount === 0;
    const expectedCount = isSizeLine ? (isCoordinate ? 3 : 2) : (isCoordinate ? 2 : 0) + (isPattern ? 0 : 1);
    if (fields.length !== expectedCount)
      throw builder.createError(line, `expected ${expectedCount} numbers, not ${fields.length}.`);
    if (isSizeLine) {
      rowCount = builder.parseInteger(fields[0], line, "number of rows", 1, Number.MAX_SAFE_INTEGER);
      columnCount = builder.parseInteger(fields[1], line, "number of columns", 1, Number.MAX_SAFE_INTEGER);
      checkLimit(name, rowCount, "rows", LIMITS.sparseDimension);
      checkLimit(name, columnCount, "columns", LIMITS.sparseDimension);
      if (symmetry !== 0 && rowCount !== columnCount)
        throw builder.createError(line, "a symmetric matrix must be square.");
      const arrayLength = symmetry === 0 ? rowCount * columnCount : (rowCount * (rowCount + symmetry)) / 2;
      declaredCount = isCoordinate
        ? builder.parseInteger(fields[2], line, "number of entries", 0, rowCount * columnCount)
        : arrayLength;
      checkLimit(name, declaredCount, "entries", LIMITS.nonZeros);
      // Each entry off the diagonal stands for two.
      if (symmetry !== 0)
        checkLimit(name, 2 * declaredCount - rowCount, "entries or more, once mirrored", LIMITS.nonZeros);
      return;
    }
    if (++entryCount > declaredCount)
      throw builder.createError(line, `there are more entries than the ${declaredCount} declared.`);
    if (isCoordinate) {
      row = builder.parseInteger(fields[0], line, "row", 1, rowCount) - 1;
      column = builder.parseInteger(fields[1], line, "column", 1, columnCount) - 1;
    }
    const value = isPattern ? 1 : builder.parseFiniteNumber(fields[expectedCount - 1], line);
    if (symmetry < 0 && row === column && value !== 0)
      throw builder.createError(line, "the diagonal of a skew-symmetric matrix must be 0.");
    addEntry(row, column, value);
    if (row !== column) addEntry(column, row, symmetry * value);
    if (++row === rowCount) row = getFirstRow(++column);
  });

  if (rowCount === 0) throw new InputError(`${name} has no line with its size.`);
  if (entryCount < declaredCount)
    throw new InputError(`${name} declares ${declaredCount} entries but has ${entryCount}. Is it truncated?`);
  return options.transpose ? builder.build(columnCount, 1, rowCount) : builder.build(rowCount, 1, columnCount);
}

async function readBanner(source: Source, options: ReadOptions): Promise<Banner> {
  const chunks = readLineChunks(source, options);
  const firstChunk = await chunks.next();
  await chunks.return(undefined);
  const banner = firstChunk.done ? "" : firstChunk.value.trimStart().split("\n", 1)[0].trim();
  const words = banner.toLowerCase().split(/\s+/);
  if (!BANNER_PATTERN.test(words.join(" "))) {
    const example = '"%%MatrixMarket matrix coordinate real general"';
    throw new InputError(`${source.name} starts with ${quote(banner)}; a real matrix starts like ${example}.`);
  }
  const symmetry = words[4] === "general" ? 0 : words[4] === "symmetric" ? 1 : -1;
  return { isCoordinate: words[2] === "coordinate", isPattern: words[3] === "pattern", symmetry };
}
