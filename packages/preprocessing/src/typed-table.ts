// Opens the columns of a table that have a role, as typed columns.
import type { Table } from "@tightfit/tables";
import { scanTable, type ColumnType, type TableScan } from "@tightfit/tables/internal";
import { getRoleColumn, type RoleOptions, type Roles } from "./roles.js";

export interface TypedTable {
  table: Table;
  roles: Roles;
  scan: TableScan;
  /** The table column at each position of a block. The predictors come first, in order. */
  columns: number[];
  /** The level of each code, by position. Empty for a numeric column. */
  dictionaries: string[][];
}

export const BOOLEAN_LEVELS = ["false", "true"];

/** @param plans Those of a pass over earlier rows of the table, whose types this pass keeps. */
export async function openTypedTable(
  table: Table,
  roles: Roles,
  options: RoleOptions,
  plans?: TableScan["plans"],
): Promise<TypedTable> {
  const numericRoles = [getRoleColumn(roles.response), getRoleColumn(roles.weights)].filter(
    (column) => column !== undefined,
  );
  const foldColumns = [roles.fold, roles.cluster].filter((column) => column !== undefined);
  const columns = [...new Set([...roles.predictors, ...numericRoles, ...foldColumns])];
  const types = new Map<number, ColumnType>();
  for (const column of [...roles.categorical, ...foldColumns]) {
    const levels = roles.levels.get(column);
    if (!numericRoles.includes(column))
      types.set(column, { kind: "category", ...(levels && { levels, ordered: true }) });
  }
  const planByColumn = new Map(plans?.map((plan) => [plan.column, plan]));
  const scan = await scanTable(table, {
    columns,
    types,
    plans: plans && columns.map((column) => planByColumn.get(column)!),
    numeric: new Set([...roles.numeric, ...numericRoles]),
    missingValue: options.missingValue,
    signal: options.signal,
    onRead: (done) => options.onProgress?.({ stage: `reading ${table.name}`, done, total: 1 }),
  });
  const dictionaries = scan.types.map(({ kind }, position) =>
    kind === "boolean" ? BOOLEAN_LEVELS : scan.levels[position],
  );
  return { table, roles, scan, columns, dictionaries };
}

/** Returns the index in `levels` of each dictionary code, or −1 if it has none. NaN has the level `missingLevel`. */
export function mapLevelCodes(
  codes: Float64Array,
  dictionary: readonly string[],
  { levels, missingLevel }: { levels: readonly string[]; missingLevel?: string },
): Int32Array {
  const levelIndices = new Map<string | undefined, number>(levels.map((level, index) => [level, index]));
  const indexByCode = Int32Array.from(dictionary, (level) => levelIndices.get(level) ?? -1);
  const missingIndex = levelIndices.get(missingLevel) ?? -1;
  const indices = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) {
    indices[row] = Number.isNaN(codes[row]) ? missingIndex : indexByCode[codes[row]];
  }
  return indices;
}
