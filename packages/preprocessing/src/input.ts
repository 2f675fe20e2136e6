import { InputError } from "@tightfit/core";
import { checkpoint, formatValue, validateOptions, withJsonArrays } from "@tightfit/core/internal";
import { denseDesign, Design, sparseDesign, type MatrixLike } from "@tightfit/linalg";
import { tableFromColumns, tableFromRows, type SparseTable, type Table } from "@tightfit/tables";
import {
  checkDistinct,
  createDefaultNames,
  tableFromCells,
  tableFromDataFrame,
  type ColumnValues,
  type DataFrame,
} from "@tightfit/tables/internal";
import { validateDataOptions, SUMMARY_OPTIONS, type DataOptions, type SummaryOptions } from "./options.js";
import { createSummaryDataset, type Dataset } from "./dataset.js";
import { readMatrixDataset, type NamedMatrix } from "./read-matrix.js";
import { readTableDataset, readTableSummary } from "./read-table.js";
import type { RoleOptions } from "./roles.js";
import { restoreSummary, type TableSummary } from "./table-summary.js";

/** Predictors as rows of numbers, an ml-matrix `Matrix` or a design, with the response beside them. */
export interface MatrixData {
  x: readonly ArrayLike<number>[] | MatrixLike | Design;
  /** One value for each row, or a matrix with one column. */
  y?: ColumnValues | MatrixLike | readonly ArrayLike<number>[];
  /** x1, x2 and so on by default. */
  names?: string[];
}

/** Rows in any form: a table that was read from a file, named columns, an object for each row, or a matrix. */
export type RowData = Table | SparseTable | DataFrame | Record<string, ColumnValues> | readonly object[] | MatrixData;

export type Data = RowData | TableSummary;

/** Encodes the data, and excludes unusable rows. */
export async function prepareDataset(data: Data, options: RoleOptions): Promise<Dataset> {
  validateDataOptions(options);
  await checkpoint(options.signal);
  if (getStorage(data) === "summary")
    return createSummaryDataset(validateSummaryOptions(restoreSummary(data as TableSummary), options));
  const needsCells =
    options.stream ||
    options.formula !== undefined ||
    options.categorical?.length ||
    options.levels ||
    options.missingValue ||
    (options.missing ?? "error") !== "error";
  const input = normalizeData(data as RowData, Boolean(needsCells));
  if (input.storage === "matrix") {
    if (options.formula === undefined) return readMatrixDataset(input, options);
    throw new InputError(`${input.name} is a sparse table or a design, which takes no formula.`, [
      { option: "response", value: "NAME" },
    ]);
  }
  return readTableDataset(input, { ...options, response: options.response ?? getResponseValues(data) });
}

/**
 * Reduces a table, or a part of one, to per-fold means and cross-products in one pass. `fit` takes the result in place
 * of the rows, and `mergeSummaries` joins those of several parts.
 */
export async function summarize(data: RowData, options: SummaryOptions): Promise<TableSummary> {
  validateOptions("summarize", SUMMARY_OPTIONS, options);
  const input = normalizeData(data, true);
  if (input.storage === "matrix")
    throw new InputError("A sparse table or a design cannot be summarised. Fit it as it is.");
  return withJsonArrays(
    await readTableSummary(input, { ...options, response: options.response ?? getResponseValues(data) }),
  );
}

/** @param asCells Whether rows of numbers are to be read as a table's cells, which is slower but allows missing values. */
export function normalizeData(data: RowData, asCells: boolean): Table | NamedMatrix {
  if (typeof data !== "object" || data === null) {
    throw new InputError(
      `The data must be a table, named columns, a list of rows or { x, y }, not ${formatValue(data)}.`,
    );
  }
  if (getStorage(data) === "dense") return data as Table;
  if (getStorage(data) === "sparse") {
    const { name, columns, notes, response, omitsEmptyColumns, ...matrix } = data as SparseTable;
    const design = sparseDesign({ ...matrix, columns: columns.length });
    return {
      storage: "matrix",
      name,
      columns,
      notes,
      design,
      response,
      omitsZeros: response !== undefined || omitsEmptyColumns,
      omitsEmptyColumns,
    };
  }
  if (Array.isArray(data)) return tableFromRows(data);
  const frame = tableFromDataFrame(data);
  if (frame) return frame;
  const matrix = asMatrixData(data);
  if (!matrix) return tableFromColumns(data as Record<string, ColumnValues>);

  const { x } = matrix;
  const width = "columns" in x ? x.columns : x[0].length;
  const columns = matrix.names ?? createDefaultNames(width);
  if (columns.length !== width) throw new InputError(`There are ${columns.length} names for ${width} columns of x.`);
  if (x instanceof Design || !asCells) {
    if (matrix.names) checkDistinct(columns, "x");
    const design = x instanceof Design ? x : denseDesign(x);
    const response = getResponseValues(data);
    return { storage: "matrix", name: "x", columns, notes: [], design, isDesignBorrowed: design === x, response };
  }
  if ("get" in x) return tableFromCells("x", columns, x.rows, (row, column) => x.get(row, column));
  const ragged = x.findIndex((row) => row?.length !== width);
  if (ragged >= 0) throw new InputError(`Row ${ragged} of x has ${x[ragged]?.length} values, but row 0 has ${width}.`);
  return tableFromCells("x", columns, x.length, (row, column) => x[row][column]);
}

function getStorage(data: Data): unknown {
  return (data as { storage?: unknown } | null)?.storage;
}

/** `{ x, y }` is a matrix and its response if x has two dimensions, and otherwise two named columns. */
function asMatrixData(data: Data): MatrixData | undefined {
  const { x } = data as { x?: unknown };
  const isMatrix = Array.isArray(x)
    ? Array.isArray(x[0]) || ArrayBuffer.isView(x[0])
    : typeof x === "object" && x !== null && "columns" in x;
  return isMatrix ? (data as MatrixData) : undefined;
}

/** `assignRoles` converts an Arrow vector or a one-column matrix, and the row selector validates each value. */
export function getResponseValues(data: Data): ArrayLike<number> | undefined {
  return asMatrixData(data)?.y as ArrayLike<number> | undefined;
}

/** Rejects options that conflict with the columns, weights or folds that `summary` was computed with. */
function validateSummaryOptions(summary: TableSummary, options: DataOptions): TableSummary {
  const conflicts = {
    missingValue: options.missingValue !== undefined && String(options.missingValue) !== String(summary.missingValue),
    levels: summary.variables.some(
      ({ name, levelOrder }) =>
        Object.hasOwn(options.levels ?? {}, name) && String(options.levels?.[name]) !== String(levelOrder),
    ),
    formula:
      options.formula !== undefined && options.formula.replace(/\s/g, "") !== summary.formula?.replace(/\s/g, ""),
    missing: options.missing === "indicator" && !summary.indicatesMissing,
    response:
      options.response !== undefined &&
      options.response !== (summary.responseTransform?.column ?? summary.responseName),
    weights: options.weights !== undefined && !summary.weighted,
    folds: options.folds !== undefined && options.folds !== summary.dealtFolds,
    foldColumn: options.foldColumn !== undefined && summary.dealtFolds !== null,
    cluster: options.cluster !== undefined && options.cluster !== summary.cluster,
    timeOrdered: options.timeOrdered === true && !summary.timeOrdered,
    independentRows: options.independentRows === true && (summary.cluster !== undefined || !!summary.timeOrdered),
    ignore: summary.variables.some(({ name }) => options.ignore?.includes(name)),
    categorical: summary.variables.some(
      ({ name, levels, factors }) => !levels && factors?.[0].kind !== "category" && options.categorical?.includes(name),
    ),
  };
  const [option] = Object.entries(conflicts).find(([, conflicting]) => conflicting) ?? [];
  if (option) throw new InputError(`The summary was made with another ${option} option. Give it to summarize instead.`);
  return summary;
}
