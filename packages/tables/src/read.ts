import { InputError } from "@tightfit/core";
import { validateOptions } from "@tightfit/core/internal";
import { detectFormat } from "./detect.js";
import { decompressSource, openTable } from "./formats.js";
import { READ_OPTIONS, type ReadOptions } from "./options.js";
import { blobSource, type Source } from "./source.js";
import type { SparseTable, Table } from "./table.js";

/**
 * Opens a file in any supported format, gzipped or not. The rows of a dense table are read on demand.
 * A list of CSV, Parquet or JSON Lines files is read as the parts of one table, in natural order of their names.
 */
export async function readTable(
  file: Source | Blob | readonly (Source | Blob)[],
  options: ReadOptions = {},
): Promise<Table | SparseTable> {
  validateOptions("readTable", READ_OPTIONS, options);
  if (Array.isArray(file)) return readParts(file, options);
  const source = await decompressSource(file instanceof Blob ? blobSource(file) : (file as Source));
  return openTable(source, options.format ?? (await detectFormat(source, options.encoding)), options);
}

/** A table from CSV or TSV text. */
export async function tableFromText(text: string, name = "the table", options: ReadOptions = {}): Promise<Table> {
  validateOptions("tableFromText", READ_OPTIONS, options);
  return (await openTable(blobSource(new Blob([text]), name), "csv", { ...options, encoding: "utf-8" })) as Table;
}

async function readParts(files: readonly (Source | Blob)[], options: ReadOptions): Promise<Table> {
  if (files.length === 0) throw new InputError("The list of files is empty.");
  const { concatenateParts, findCommonDirectory, openParts } = await import("./parts/index.js");
  const sources = files.map((file, index) => {
    if (!(file instanceof Blob)) return file;
    // A file from a browser's directory picker has its path in `webkitRelativePath`.
    const { webkitRelativePath, name } = file as { webkitRelativePath?: string; name?: string };
    return blobSource(file, webkitRelativePath || name || `part ${index + 1}`);
  });
  const directory = findCommonDirectory(sources.map(({ name }) => name));
  const tableName = directory || "the input";
  return concatenateParts(tableName, await openParts(sources, directory, tableName, options));
}
