// What identifies a row besides its numbers: its line, and its cell in each column that may group the rows.
import { gather } from "@tightfit/linalg/internal";
import type { Block, Table } from "@tightfit/tables";
import { countRows, type UsedRows } from "../row-selector.js";
import type { TypedTable } from "../typed-table.js";
import { hashText } from "./hash.js";

/** A column that is no predictor, and whose equal cells may mark dependent rows. */
export interface Grouping {
  name: string;
  role: "cluster" | "fold" | "ignored";
  /** Equal for equal cells, in any batch and any row order. NaN for a missing cell. */
  ids: Float64Array;
}

export interface RowLabels {
  /** The line or row number of each row in its file. */
  lines: Float64Array;
  groupings: Grouping[];
}

/** Returns the groupings of the ignored columns for the rows on `lines`. Calls must follow the order of the table. */
export type IgnoredColumnReader = (lines: Float64Array) => Promise<Grouping[]>;

/** The number of ignored columns that are read as groupings. */
export const MAX_IGNORED_GROUPINGS = 8;

/** Returns the lines of a batch, and the groupings of its cluster and fold columns. */
export function readRowLabels(batch: readonly UsedRows[], typed: TypedTable): RowLabels {
  const readValues = (getValue: (block: UsedRows["block"], row: number) => number): Float64Array => {
    const values = new Float64Array(countRows(batch));
    let index = 0;
    for (const { block, rows } of batch) for (const row of rows) values[index++] = getValue(block, row);
    return values;
  };
  const groupings = (["cluster", "fold"] as const).flatMap((role) => {
    const column = typed.roles[role];
    if (column === undefined) return [];
    const position = typed.columns.indexOf(column);
    const ids = readValues(({ values, columnCount }, row) => {
      const code = values[row * columnCount + position];
      return hashText(typed.dictionaries[position][code] ?? String(code));
    });
    return { name: typed.table.columns[column], role, ids };
  });
  return { lines: readValues(({ lines }, row) => lines[row]), groupings };
}

export function getClusterIds(labels: Partial<RowLabels> | undefined): Float64Array | undefined {
  return labels?.groupings?.find(({ role }) => role === "cluster")?.ids;
}

export function selectRowLabels({ lines, groupings }: RowLabels, rows: Int32Array): RowLabels {
  return {
    lines: gather(lines, rows),
    groupings: groupings.map((grouping) => ({ ...grouping, ids: gather(grouping.ids, rows) })),
  };
}

/**
 * Calls `callback` with a reader of the ignored columns. It makes its own pass over the untyped cells, so that a fit
 * never reads them, and a column of unique identifiers needs no dictionary.
 */
export async function withIgnoredColumns<Result>(
  { table, roles }: Pick<TypedTable, "table" | "roles">,
  callback: (readIgnored: IgnoredColumnReader) => Promise<Result>,
): Promise<Result> {
  const columns = roles.ignored.slice(0, MAX_IGNORED_GROUPINGS);
  const cursor = readCellIds(table, columns);
  try {
    return await callback(async (lines) => {
      const ids = columns.map(() => new Float64Array(lines.length).fill(NaN));
      await cursor.fill(lines, ids);
      return columns.map((column, position) => ({ name: table.columns[column], role: "ignored", ids: ids[position] }));
    });
  } finally {
    await cursor.close();
  }
}

function readCellIds(
  table: Table,
  columns: number[],
): { fill(lines: Float64Array, ids: Float64Array[]): Promise<void>; close(): Promise<unknown> } {
  let blocks: AsyncIterator<Block> | undefined;
  let block: Block | undefined;
  let row = 0;
  return {
    async fill(lines, ids) {
      for (let index = 0; index < lines.length && columns.length > 0; row++) {
        while (!block || row >= block.rowCount) {
          blocks ??= table.blocks({ columns, keepEmptyRows: true })[Symbol.asyncIterator]();
          // A column may be ignored because it cannot be read. Its cells then count as missing.
          const next = await blocks.next().catch(() => undefined);
          if (!next || next.done) return;
          [block, row] = [next.value, 0];
        }
        if (block.lines[row] !== lines[index]) continue;
        for (let position = 0; position < columns.length; position++) {
          const text = block.texts.get(position)?.[row];
          ids[position][index] = text ? hashText(text) : block.numbers[row * block.columnCount + position];
        }
        index++;
      }
    },
    close: async () => blocks?.return?.(),
  };
}
