import { InputError } from "@tightfit/core";
import { checkLimit, LIMITS } from "./limits.js";
import {
  createBlocks,
  createTableMetadata,
  getOwnCell,
  tableFromCells,
  tableFromColumns,
  tableFromRows,
} from "./memory.js";
import { createDefaultNames } from "./names.js";
import type { ReadOptions } from "./options.js";
import { runParser, toSeekable, type Source } from "./source.js";
import type { BlockOptions, Cell, Table } from "./table.js";
import { readLineChunks } from "./text.js";

type JsonObject = Record<string, unknown>;

/** Reads an array of records or of rows, an object of columns, or pandas' "split" or "table" orientation. */
export async function readJson(source: Source, options: ReadOptions): Promise<Table> {
  const { name } = source;
  const file = await toSeekable(source, LIMITS.jsonBytes);
  checkLimit(name, file.size, "bytes of JSON", LIMITS.jsonBytes);
  let text = "";
  for await (const chunk of readLineChunks(file, options, undefined, LIMITS.jsonBytes)) text += chunk;
  if (text.trim() === "") throw new InputError(`${name} is empty.`);
  // Format detection sees only a prefix, which a long first line can fill.
  if (/^\{.*\}\s*\n\{/.test(text)) return readJsonLines(source, options);
  const value = await runParser(name, "JSON", () => parseJson(text));
  const table = Array.isArray(value)
    ? tableFromArray(name, value)
    : isObject(value)
      ? tableFromObject(name, value)
      : undefined;
  if (!table)
    throw new InputError(`${name} is JSON, but not a table. Expected an array of records, such as [{"dose": 1.5}].`);
  return table;
}

/** Reads one record from each line. The first pass collects the keys, since any record may add one. */
export async function readJsonLines(source: Source, options: ReadOptions): Promise<Table> {
  const keys = new Set<string>();
  for await (const { records } of readRecordBatches(source, options)) {
    for (const record of records) for (const key in record) keys.add(key);
    checkLimit(source.name, keys.size, "columns or more", LIMITS.columns);
  }
  if (keys.size === 0) throw new InputError(`${source.name} is empty.`);
  const names = [...keys];
  const table: Table = {
    ...createTableMetadata(source.name, names),
    rowTerm: "line",
    async *blocks({ onRead, ...blockOptions }: BlockOptions = {}) {
      for await (const { records, lines } of readRecordBatches(source, options, onRead)) {
        const getCell = (row: number, column: number): Cell => getOwnCell(records[row], names[column]);
        yield* createBlocks(table, records.length, getCell, blockOptions, (row) => lines[row]);
      }
    },
  };
  return table;
}

async function* readRecordBatches(
  source: Source,
  options: ReadOptions,
  onRead?: BlockOptions["onRead"],
): AsyncGenerator<{ records: JsonObject[]; lines: number[] }> {
  let line = 0;
  for await (const chunk of readLineChunks(source, options, onRead)) {
    const records: JsonObject[] = [];
    const lines: number[] = [];
    for (const text of chunk.slice(0, -1).split("\n")) {
      line++;
      if (text.trim() === "") continue;
      records.push(parseRecord(text, source.name, line));
      lines.push(line);
    }
    yield { records, lines };
  }
}

function parseRecord(text: string, fileName: string, line: number): JsonObject {
  let reason = "its value is not an object";
  try {
    const record = parseJson(text);
    if (isObject(record)) return record;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    reason = error.message;
  }
  throw new InputError(`${fileName}, line ${line} is not a JSON record: ${reason}.`);
}

/** Integers beyond 2^53 become bigints, so that long codes stay distinct. Python's bare NaN becomes null. */
function parseJson(rawText: string): unknown {
  const text = rawText.includes("NaN")
    ? rawText.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|NaN/g, (_, literal?: string) => literal ?? "null")
    : rawText;
  if (!/[:,[]\s*-?\d{16,}\s*[,\]}]/.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_key, value: unknown, context?: { source?: string }) =>
    /^-?\d{16,}$/.test(context?.source ?? "") ? BigInt(context?.source ?? "") : value,
  );
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function tableFromArray(name: string, rows: unknown[], columns?: unknown[]): Table {
  if (rows.length === 0) throw new InputError(`${name} has no rows of data.`);
  const [firstRow] = rows;
  if (!Array.isArray(firstRow)) return tableFromRows(rows as object[], name);
  const names = columns?.map(String) ?? createDefaultNames(firstRow.length);
  const invalidRow = rows.findIndex((row) => !Array.isArray(row) || row.length !== names.length);
  if (invalidRow >= 0)
    throw new InputError(`In ${name}, row ${invalidRow + 1} is not an array of ${names.length} values.`);
  if (!columns && rows.length > 1 && firstRow.every((cell) => typeof cell === "string"))
    return tableFromArray(name, rows.slice(1), firstRow);
  return tableFromCells(name, names, rows.length, (row, column) => (rows[row] as Cell[])[column]);
}

function tableFromObject(name: string, object: JsonObject): Table | undefined {
  const values = Object.values(object);
  const { columns, data, schema } = object;
  if (Array.isArray(columns) && Array.isArray(data) && Array.isArray(data[0]))
    return tableFromArray(name, data, columns);
  const recordArrays = values.filter((value) => Array.isArray(value) && isObject(value[0]));
  if (recordArrays.length === 1) {
    const table = tableFromArray(name, recordArrays[0] as unknown[]);
    const keys = isObject(schema) && Array.isArray(schema.primaryKey) ? schema.primaryKey : [];
    return Object.assign(table, {
      indexColumns: keys.map((key) => table.columns.indexOf(String(key))).filter((column) => column >= 0),
    });
  }
  if (values.length === 0) return undefined;
  if (values.every(Array.isArray)) return tableFromColumns(object as Record<string, Cell[]>, name);
  if (!values.every(isObject))
    return values.some((value) => value !== null && typeof value === "object")
      ? undefined
      : tableFromRows([object], name);
  // pandas' default orientation maps each column to an object keyed by the index.
  const rowKeys = [...new Set(values.flatMap((column) => Object.keys(column)))];
  const areIntegers = (keys: string[]): boolean => keys.every((key) => /^\d+$/.test(key));
  // Its "index" orientation nests them in the opposite order.
  if (areIntegers(Object.keys(object)) && !areIntegers(rowKeys)) return tableFromRows(values, name);
  return tableFromCells(name, Object.keys(object), rowKeys.length, (row, column) =>
    getOwnCell(values[column], rowKeys[row]),
  );
}
