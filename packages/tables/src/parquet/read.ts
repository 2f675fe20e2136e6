import { InputError } from "@tightfit/core";
import { parquetMetadataAsync, parquetRead, type ParquetReadOptions, type RowGroup } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { checkLimit, LIMITS } from "../limits.js";
import { createBlocks, createTableMetadata, getReadColumns, type CellReader } from "../memory.js";
import { quote } from "../names.js";
import { runParser, toSeekable, type Source } from "../source.js";
import type { BlockOptions, Cell, Table } from "../table.js";
import { withChecksumVerification } from "./checksums.js";
import { readFields, type ParquetField } from "./schema.js";

/** Reads a Parquet file one row group at a time, decoding only the requested columns. */
export async function readParquet(source: Source): Promise<Table> {
  const { name } = source;
  const seekable = await toSeekable(source, LIMITS.wholeFile);
  const rawFile = {
    byteLength: seekable.size,
    slice: (start: number, end = seekable.size) => seekable.slice(start, end),
  };
  const metadata = await runParser(name, "Parquet", () => parquetMetadataAsync(rawFile));
  const file = await runParser(name, "Parquet", () => withChecksumVerification(name, rawFile, metadata));
  const fields = await runParser(name, "Parquet", () => readFields(metadata));
  const decode = (options: Omit<ParquetReadOptions, "file">): Promise<void> =>
    runParser(name, "Parquet", () => parquetRead({ file, metadata, compressors, ...options } as ParquetReadOptions));

  /** Returns the pages of each of `columns`, indexed by column. */
  async function readRowGroup(
    columns: readonly number[],
    rowStart: number,
    rowCount: number,
  ): Promise<ArrayLike<Cell>[][]> {
    const pages = new Map(columns.map((column): [string, ArrayLike<Cell>[]] => [fields[column].name, []]));
    await decode({
      columns: [...pages.keys()],
      rowStart,
      rowEnd: rowStart + rowCount,
      parsers: { stringFromBytes: decodeByteArray },
      onChunk: ({ columnName, columnData }) => pages.get(columnName)?.push(columnData),
    });
    // hyparquet decodes an index past the end of a dictionary as undefined, where a missing value is null.
    const countValues = (count: number, page: ArrayLike<Cell>): number =>
      count + (Array.isArray(page) && page.includes(undefined) ? 0 : page.length);
    if (pages.values().some((list) => list.reduce(countValues, 0) !== rowCount)) {
      throw new InputError(`${name} cannot be read as Parquet: a column has fewer values than its row group declares.`);
    }
    return fields.map((field) => pages.get(field.name) ?? []);
  }

  const table: Table = {
    ...createTableMetadata(
      name,
      fields.map((field) => field.name),
    ),
    columnTypes: fields.map(({ type }) => type),
    indexColumns: [...fields.keys()].filter((column) => fields[column].isIndex),
    async readLevels(column) {
      const { name: fieldName, hasLevelOrder } = fields[column];
      const chunk = metadata.row_groups[0]?.columns.find(({ meta_data }) => meta_data?.path_in_schema[0] === fieldName);
      if (!hasLevelOrder || !chunk?.meta_data?.encodings.some((encoding) => encoding.endsWith("_DICTIONARY")))
        return undefined;
      checkRowGroupSize(name, metadata.row_groups[0], new Set([fieldName]));
      // hyparquet does not expose the dictionary page, but decodes its strings first and in order.
      const levels = new Set<string>();
      const stringFromBytes = (bytes: Uint8Array): string => (levels.add(decodeByteArray(bytes)), "");
      await decode({ columns: [fieldName], rowEnd: 1, parsers: { stringFromBytes } });
      return [...levels];
    },
    async *blocks({ onRead, ...options }: BlockOptions = {}) {
      const columns = getReadColumns(table, options);
      const column = columns.find((index) => fields[index].unsupportedType);
      if (column !== undefined) {
        const problem = `In ${name}, ${quote(table.columns[column])} has the Parquet type ${fields[column].unsupportedType}, which is not supported.`;
        throw new InputError(problem, [{ option: "ignore", value: table.columns[column] }]);
      }
      const fieldNames = new Set(columns.map((index) => fields[index].name));
      for (const rowGroup of metadata.row_groups) checkRowGroupSize(name, rowGroup, fieldNames);
      let rowStart = 0;
      for (const rowGroup of metadata.row_groups) {
        const rowCount = Number(rowGroup.num_rows);
        if (rowCount === 0) continue;
        const getCell = createPageReader(await readRowGroup(columns, rowStart, rowCount), fields);
        yield* createBlocks(table, rowCount, getCell, options, (row) => rowStart + row + 1);
        rowStart += rowCount;
        onRead?.(rowStart / Number(metadata.num_rows));
      }
    },
  };
  return table;
}

const UTF8_DECODER = new TextDecoder("utf-8", { fatal: true });

/** A binary value, such as a hashed key, is read as hexadecimal, because lossy decoding would merge distinct values. */
function decodeByteArray(bytes: Uint8Array): string {
  try {
    return UTF8_DECODER.decode(bytes);
  } catch {
    return bytes.toHex();
  }
}

function checkRowGroupSize(fileName: string, { columns, num_rows }: RowGroup, fieldNames: Set<string>): void {
  const byteCount = columns
    .filter(({ meta_data }) => fieldNames.has(meta_data?.path_in_schema[0] ?? ""))
    .reduce((total, { meta_data }) => total + Number(meta_data?.total_uncompressed_size), 0);
  checkLimit(fileName, Number(num_rows) * fieldNames.size, "cells in one row group", LIMITS.denseCells);
  checkLimit(fileName, byteCount, "bytes in one row group", LIMITS.wholeFile);
}

/** Returns a reader for rows in increasing order, which releases each page once it is consumed. */
function createPageReader(columnPages: ArrayLike<Cell>[][], fields: ParquetField[]): CellReader {
  const pageStarts = new Int32Array(columnPages.length);
  const converters = fields.map(({ convert }) => convert);
  return (row, column) => {
    const pages = columnPages[column];
    while (row - pageStarts[column] >= pages[0].length) pageStarts[column] += pages.shift()?.length ?? 0;
    const value = pages[0][row - pageStarts[column]];
    const convert = converters[column];
    return convert && value !== null && value !== undefined ? convert(value) : value;
  };
}
