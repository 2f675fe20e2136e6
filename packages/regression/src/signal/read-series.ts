// Reads one column of a table, and the position of each row.
import { InputError } from "@tightfit/core";
import type { RowData } from "@tightfit/preprocessing";
import { createNonFiniteError, findSentinels, normalizeData } from "@tightfit/preprocessing/internal";
import { tableFromColumns, type Table } from "@tightfit/tables";
import {
  findTableColumn,
  formatNameList,
  quote,
  scanTable,
  type ColumnType,
  type ColumnValues,
  type TypedBlock,
} from "@tightfit/tables/internal";
import type { DenoiseOptions } from "../options/denoise.js";

/** A table in any form, or a list of evenly spaced values. */
export type SeriesData = RowData | ColumnValues;

/** The column that gives the positions. Dates and times are in milliseconds. */
export interface PositionColumn {
  name: string;
  type: "number" | "date" | "time";
}

/** The lists have one entry for each row of the table, in its order. A missing cell is NaN. */
export interface Series {
  table: string;
  response: string;
  orderBy: PositionColumn | null;
  observed: number[];
  positions: number[];
  /** Each position as the table writes it. */
  labels: string[];
  notes: string[];
}

export async function readSeries(data: SeriesData, options: DenoiseOptions): Promise<Series> {
  const table = toTable(data);
  const notes: string[] = [];
  const { response, orderBy } = await selectColumns(table, options, notes);
  const columns = orderBy === undefined ? [response] : [response, orderBy];
  const numeric = new Set(options.numeric?.map((name) => findTableColumn(table, name)));
  const scan = await scanTable(table, {
    columns,
    numeric: new Set([...numeric, response]),
    label: orderBy,
    missingValue: options.missingValue,
    // In a table of one column, an empty row is a missing cell, and skipping it would shift the later positions.
    keepEmptyRows: table.columns.length === 1,
    signal: options.signal,
    onRead: (done) => options.onProgress?.({ stage: `reading ${table.name}`, done, total: 1 }),
  });
  const blocks: TypedBlock[] = [];
  for await (const block of scan.blocks()) blocks.push(block);
  const [problem] = scan.problems;
  if (problem) {
    const remedies = problem.remedies.filter(({ option }) => option === "missingValue" || option === "numeric");
    throw new InputError(problem.problem, remedies);
  }
  const batch = blocks.map((block) => ({ block, rows: Array.from({ length: block.rowCount }, (_, row) => row) }));
  // The check applies to the response only: repeated, isolated positions such as doses of 100 are normal.
  const roles = { numeric: new Set([...numeric, ...columns.slice(1)]), weights: undefined };
  const [sentinelError] = findSentinels({ table, roles, scan, columns }, batch);
  if (sentinelError) throw sentinelError;

  const readColumn = (index: number): number[] =>
    batch.flatMap(({ block: { values, columnCount, lines }, rows }) =>
      rows.map((row) => {
        const value = values[row * columnCount + index];
        if (Math.abs(value) !== Infinity) return value;
        throw createNonFiniteError(table, lines[row], table.columns[columns[index]], value);
      }),
    );
  const observed = readColumn(0);
  const positions = orderBy === undefined ? observed.map((_, row) => row + 1) : readColumn(1);
  return {
    table: table.name,
    response: table.columns[response],
    orderBy: orderBy === undefined ? null : describePositionColumn(table, orderBy, scan.types[1]),
    observed,
    positions,
    labels: orderBy === undefined ? positions.map(String) : blocks.flatMap(({ labels }) => labels),
    notes: [...table.notes, ...notes],
  };
}

function toTable(data: SeriesData): Table {
  const isList =
    ArrayBuffer.isView(data) || (Array.isArray(data) && data.every((cell) => typeof cell !== "object" || !cell));
  const input = isList ? tableFromColumns({ value: data as ColumnValues }) : normalizeData(data as RowData, true);
  if (input.storage === "dense") return input;
  throw new InputError(`${input.name} is a sparse table or a design. Give the series as a column of a dense table.`);
}

/** Resolves `response` and `orderBy` to column indices. An omitted option is inferred from the column types. */
async function selectColumns(
  table: Table,
  options: DenoiseOptions,
  notes: string[],
): Promise<{ response: number; orderBy: number | undefined }> {
  const find = (name?: string): number | undefined => (name === undefined ? undefined : findTableColumn(table, name));
  let [response, orderBy] = [find(options.response), find(options.orderBy)];
  if (response !== undefined && response === orderBy) {
    throw new InputError(`${quote(table.columns[response])} cannot be both the response and the column to order by.`);
  }
  if (response !== undefined && orderBy !== undefined) return { response, orderBy };

  const excluded = new Set([response, orderBy, ...(options.ignore ?? []).map(find)]);
  const candidates = [...table.columns.keys()].filter((column) => !excluded.has(column));
  if (response === undefined && candidates.length === 1) return { response: candidates[0], orderBy };
  const types = await inferTypes(table, candidates, options);
  const selectByKind = (...kinds: ColumnType["kind"][]): number[] =>
    candidates.filter((_, index) => kinds.includes(types[index].kind));
  const formatNames = (columns: number[]): string => formatNameList(columns.map((column) => table.columns[column]));

  if (response === undefined) {
    const numericColumns = selectByKind("number").filter((column) => !table.indexColumns?.includes(column));
    if (numericColumns.length !== 1) {
      const problem = `Say which column of ${table.name} to denoise. Its columns are ${formatNameList(table.columns)}.`;
      throw new InputError(problem, [{ option: "response", value: "NAME" }]);
    }
    [response] = numericColumns;
  }
  if (orderBy !== undefined) return { response, orderBy };
  const timeColumns = selectByKind("date", "time");
  if (timeColumns.length > 1) {
    throw new InputError(`${table.name} has several date or time columns: ${formatNames(timeColumns)}.`, [
      { option: "orderBy", value: table.columns[timeColumns[0]] },
    ]);
  }
  [orderBy] = timeColumns;
  if (timeColumns.length === 1) notes.push(`The rows are ordered and spaced by ${formatNames(timeColumns)}.`);
  else if (candidates.length > 0) notes.push("No column gives positions, so the rows are evenly spaced in file order.");
  return { response, orderBy };
}

async function inferTypes(table: Table, columns: number[], options: DenoiseOptions): Promise<ColumnType[]> {
  if (columns.length === 0) return [];
  const scan = await scanTable(table, { columns, missingValue: options.missingValue, signal: options.signal });
  // Starting and ending the iteration closes the reader that the scan opened.
  const iterator = scan.blocks()[Symbol.asyncIterator]();
  await iterator.next();
  await iterator.return?.();
  return scan.types;
}

function describePositionColumn(table: Table, column: number, { kind }: ColumnType): PositionColumn {
  const name = table.columns[column];
  if (kind === "number" || kind === "date" || kind === "time") return { name, type: kind };
  throw new InputError(
    `In ${table.name}, ${quote(name)} is a category, but the column to order by must hold numbers, dates or times.`,
    [{ option: "numeric", value: name }],
  );
}
