import type { MatrixLike } from "@tightfit/linalg";
import { InputError } from "@tightfit/core";
import { formatValue } from "@tightfit/core/internal";
import { NameIndex, type Table } from "@tightfit/tables";
import { findTableColumn, normalizeName, quote, toCellArray, formatNameList } from "@tightfit/tables/internal";
import type { DataOptions } from "./options.js";

/** Where one number for each row comes from: a column of the table, or a list beside it. */
export type RowValues = { name: string } & ({ column: number } | { values: ArrayLike<unknown> });

export interface Roles {
  response: RowValues | undefined;
  weights: RowValues | undefined;
  fold: number | undefined;
  cluster: number | undefined;
  /** The columns that the user excluded. */
  ignored: number[];
  predictors: number[];
  /** The predictors that the user declared to be categories. */
  categorical: Set<number>;
  /** The columns that the user declared to be numbers. */
  numeric: Set<number>;
  /** The declared level order, by column. */
  levels: Map<number, string[]>;
}

export interface RoleOptions extends DataOptions {
  /** False for work on the design alone. Without a response, one of zeros is then used. */
  needsResponse?: boolean;
}

export function assignRoles(table: Table, options: RoleOptions): Roles {
  const { name: tableName, columns } = table;
  let index: NameIndex | undefined;
  const names = (): NameIndex => (index ??= new NameIndex(columns));
  const find = (name: string): number => names().find(String(name)) ?? findTableColumn(table, String(name));
  // "a,b" is a list, unless a column has that very name.
  const findAll = (list: readonly string[] = []): number[] =>
    list.flatMap((name) => (names().find(String(name)) === undefined ? String(name).split(",") : name)).map(find);
  const resolveRowValues = (role: string, given: DataOptions["response"]): RowValues | undefined => {
    if (given === undefined) return undefined;
    if (typeof given === "string") return { name: columns[find(given)], column: find(given) };
    if (Array.isArray(given) && given.every(isSingleValueRow))
      return { name: role, values: given.map((row) => row[0]) };
    if (typeof given?.length === "number") return { name: role, values: toCellArray(given) };
    const matrix = given as unknown as MatrixLike;
    if (matrix?.columns === 1)
      return { name: role, values: Array.from({ length: matrix.rows }, (_, row) => matrix.get(row, 0)) };
    throw new InputError(`${role} is ${formatValue(given)}, but must be a column's name or a list of numbers.`);
  };

  const response = resolveRowValues("response", options.response);
  if (!response && options.needsResponse !== false) {
    const problem = `Say which column of ${tableName} to predict. Its columns are ${formatNameList(columns)}.`;
    throw new InputError(problem, [{ option: "response", value: "NAME" }]);
  }
  const weights = resolveRowValues("weights", options.weights);
  const fold = options.foldColumn === undefined ? undefined : find(options.foldColumn);
  const cluster = options.cluster === undefined ? undefined : find(options.cluster);
  const ignored = [...new Set(findAll(options.ignore))].filter((column) => column !== fold && column !== cluster);
  const others = [getRoleColumn(weights), fold, cluster, ...ignored];
  if (response && "column" in response && others.includes(response.column)) {
    throw new InputError(
      `${quote(response.name)} is the response, so it cannot also be ignored, weights, folds or the cluster.`,
    );
  }
  const levels = new Map(
    Object.entries(options.levels ?? {}).map(([name, list]) => [find(name), list.map(normalizeName)]),
  );
  const categorical = new Set([...findAll(options.categorical), ...levels.keys()]);
  const numeric = new Set(findAll(options.numeric));
  const [conflict] = numeric.intersection(categorical);
  if (conflict !== undefined)
    throw new InputError(`${quote(columns[conflict])} cannot be both numeric and categorical.`);
  const indexColumns = (table.indexColumns ?? []).filter((column) => !categorical.has(column) && !numeric.has(column));
  const excludedColumns = new Set([getRoleColumn(response), ...others, ...indexColumns]);
  const predictors = [...columns.keys()].filter((column) => !excludedColumns.has(column));
  if (predictors.length === 0) throw new InputError(`${tableName} has no column left to predict from.`);
  return { response, weights, fold, cluster, ignored, predictors, categorical, numeric, levels };
}

export function getRoleColumn(role: RowValues | undefined): number | undefined {
  return role && "column" in role ? role.column : undefined;
}

function isSingleValueRow(row: unknown): row is ArrayLike<unknown> {
  return (Array.isArray(row) || ArrayBuffer.isView(row)) && (row as unknown[]).length === 1;
}
