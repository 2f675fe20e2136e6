import { InputError } from "@tightfit/core";
import { parse } from "npyjs";
import { checkLimit, LIMITS } from "./limits.js";
import { tableFromCells } from "./memory.js";
import { createDefaultNames } from "./names.js";
import { readPrefix, readWholeFile, runParser, type Source } from "./source.js";
import type { Table } from "./table.js";

/** Longer than any header that NumPy loads, and a multiple of every item size. */
const HEADER_PREFIX_BYTES = 2 ** 14;

/** Reads a NumPy array of one or two dimensions. Its shape is checked against the limits before its data are read. */
export async function readNpy(source: Source): Promise<Table> {
  const { name } = source;
  const prefix = await readPrefix(source, HEADER_PREFIX_BYTES);
  validateElementType(name, prefix);
  const { shape, dtype, fortranOrder } = await runParser(name, "npy", () => parse(prefix));
  if (shape.length < 1 || shape.length > 2) {
    throw new InputError(`${name} has ${shape.length} dimensions, but a table has one or two.`);
  }
  const [rowCount, columnCount = 1] = shape;
  checkLimit(name, columnCount, "columns", LIMITS.columns);
  checkLimit(name, rowCount * columnCount * Number(dtype.slice(1)), "bytes of data", LIMITS.wholeFile);
  checkLimit(name, rowCount * columnCount, "cells", LIMITS.denseCells);

  const bytes = await readWholeFile(source, LIMITS.wholeFile);
  const values = (await runParser(name, "npy", () => parse(bytes))).data as unknown as ArrayLike<
    number | bigint | boolean
  >;
  if (!shape.every((length) => Number.isInteger(length) && length > 0) || values.length !== rowCount * columnCount) {
    throw new InputError(`${name} has ${values.length} values for the shape (${shape.join(", ")}).`);
  }
  const [rowStride, columnStride] = fortranOrder ? [1, rowCount] : [columnCount, 1];
  return tableFromCells(name, createDefaultNames(columnCount), rowCount, (row, column) => {
    const value = values[row * rowStride + column * columnStride];
    return typeof value === "boolean" ? Number(value) : value;
  });
}

/** npyjs gives no remedy for a type that it lacks, and reports a structured type as a malformed header. */
function validateElementType(fileName: string, prefix: ArrayBuffer): void {
  const type = /'descr'\s*:\s*(\[|'[^']+')/.exec(new TextDecoder().decode(prefix))?.[1];
  if (type === undefined || /^'[<|][fiub][1248]'$/.test(type)) return;
  if (type === "[") throw new InputError(`${fileName} holds records with named fields. Save it as CSV or Parquet.`);
  const problem = /^'.[fiu]/.test(type) ? 'which is not supported. Convert it with astype("<f8")' : "not real numbers";
  throw new InputError(`${fileName} holds values of type ${type}, ${problem}.`);
}
