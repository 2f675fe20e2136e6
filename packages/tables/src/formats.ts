// Dispatch from a file's format to its reader.
import type { Format, ReadOptions } from "./options.js";
import { readPrefix, type Source } from "./source.js";
import type { SparseTable, Table } from "./table.js";

type Reader = (source: Source, options: ReadOptions) => Promise<Table | SparseTable>;

/** Each reader, with its libraries, is loaded when a file first needs it. */
const READER_LOADERS: Record<Format, () => Promise<Reader>> = {
  csv: async () => (await import("./csv.js")).readCsv,
  xlsx: async () => (await import("./xlsx/read.js")).readXlsx,
  parquet: async () => (await import("./parquet/read.js")).readParquet,
  json: async () => (await import("./json.js")).readJson,
  jsonl: async () => (await import("./json.js")).readJsonLines,
  npy: async () => (await import("./npy.js")).readNpy,
  svmlight: async () => (await import("./sparse/svmlight.js")).readSvmlight,
  "matrix-market": async () => (await import("./sparse/matrix-market.js")).readMatrixMarket,
};

/** Returns the contents of a gzip file, and any other source unchanged. */
export async function decompressSource(source: Source): Promise<Source> {
  const isGzip = new Uint8Array(await readPrefix(source, 2)).toHex() === "1f8b";
  return isGzip ? (await import("./gzip.js")).createGunzipSource(source) : source;
}

export async function openTable(source: Source, format: Format, options: ReadOptions): Promise<Table | SparseTable> {
  const read = await READER_LOADERS[format]();
  const table = await read(source, options);
  if (!options.transpose || table.storage === "sparse") return table;
  const { transposeTable } = await import("./layout/transpose.js");
  return transposeTable(table, ["parquet", "json", "jsonl"].includes(format), options);
}
