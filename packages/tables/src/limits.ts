import { InputError } from "@tightfit/core";

/** Sizes past which a file is refused before memory is allocated for it. */
export const LIMITS = {
  /** Columns of a dense table. */
  columns: 2_000_000,
  /** Rows, and columns, of a sparse file. */
  sparseDimension: 20_000_000,
  /** Non-zeros of a sparse file. */
  nonZeros: 200_000_000,
  /** Cells of a table that is held in memory. */
  denseCells: 300_000_000,
  /** Levels in the dictionary of one column. */
  levels: 1_000_000,
  /** Characters in a cell. */
  cellLength: 1_000_000,
  /** Bytes in a line of text. */
  lineLength: 64_000_000,
  /** Bytes of a file that is read whole (npy, or gzipped Parquet), once decompressed. */
  wholeFile: 2_000_000_000,
  /** Bytes of a JSON file, which is parsed whole. JSON Lines is streamed. */
  jsonBytes: 250_000_000,
  /** Cells of a table that is transposed. */
  transposedCells: 100_000_000,
  /** Bytes of a workbook, once decompressed. */
  workbook: 500_000_000,
  /** Cells in the rectangle that a workbook's sheet fills. */
  sheetCells: 50_000_000,
  /** A gzip file may decompress to this many bytes, or to `gzipRatio` times its size if that is more. */
  gzipBytes: 1_000_000_000,
  gzipRatio: 200,
} as const;

export function checkLimit(location: string, count: number, unit: string, limit: number): void {
  if (count > limit)
    throw new InputError(`${location} has ${formatCount(count)} ${unit}; the limit is ${formatCount(limit)}.`);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}
