import { InputError } from "@tightfit/core";
import { blobSource, readColumns, readTable } from "../dist/index.js";
import { scanTable } from "../dist/internal.js";

export const openContent = (content, name = "t.csv", options = {}) =>
  readTable(blobSource(new Blob([content]), name), options);

/** A source that arrives `size` bytes at a time. */
export function createChunkedSource(content, size) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  async function* stream() {
    for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
  }
  return { ...blobSource(new Blob([bytes]), "t.csv"), stream };
}

export const readCells = async (table) => Object.fromEntries(await readColumns(table));

export const readContent = async (...args) => readCells(await openContent(...args));

/** The message of the InputError that reading must throw. */
export async function getInputErrorMessage(...args) {
  const error = await readContent(...args).catch((thrown) => thrown);
  if (!(error instanceof InputError))
    throw new Error(`Expected an InputError, but got ${JSON.stringify(error)} ${error}`);
  return error.message;
}

/** Returns each column's type and values by name, with levels for codes and null for NaN, and the scan's problems. */
export async function readTypedColumns(tableOrPromise, options = {}) {
  const table = await tableOrPromise;
  const scan = await scanTable(table, options);
  const names = options.columns?.map((column) => table.columns[column]) ?? table.columns;
  const columns = scan.types.map(() => []);
  for await (const { values, columnCount } of scan.blocks()) {
    values.forEach((value, offset) => {
      const position = offset % columnCount;
      columns[position].push(Number.isNaN(value) ? null : (scan.levels[position][value] ?? value));
    });
  }
  const indexByName = (list) => Object.fromEntries(names.map((name, position) => [name, list[position]]));
  return { types: indexByName(scan.types), values: indexByName(columns), problems: scan.problems };
}
