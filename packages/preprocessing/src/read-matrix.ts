// Data that are already a matrix of numbers, which is used as it is: a sparse one stays sparse.
import type { Table } from "@tightfit/tables";
import { InputError } from "@tightfit/core";
import type { Design } from "@tightfit/linalg";
import { tableFromCells } from "@tightfit/tables/internal";
import { createDataset, type Dataset } from "./dataset.js";
import { MAX_IGNORED_GROUPINGS, readRowLabels, type Grouping } from "./folds/row-labels.js";
import { createTableMetadata } from "./metadata.js";
import { createSelector } from "./open-table.js";
import { assignRoles, getRoleColumn, type RoleOptions, type RowValues } from "./roles.js";
import { indexFoldLabels } from "./row-sampling.js";
import { concatenateValues, type UsedRows } from "./row-selector.js";
import { openTypedTable } from "./typed-table.js";
import { FeatureEncoding } from "./variables.js";

export interface NamedMatrix {
  storage: "matrix";
  name: string;
  columns: string[];
  notes: string[];
  design: Design;
  /** Whether `design` is the caller's own object. */
  isDesignBorrowed?: boolean;
  response: ArrayLike<number> | undefined;
  /** Whether columns of zeros may be absent altogether, as in an svmlight file. */
  omitsZeros?: boolean;
  /** Whether the reader removed the all-zero columns, so that adjacent columns were not adjacent in the file. */
  omitsEmptyColumns?: boolean;
}

export async function readMatrixDataset(matrix: NamedMatrix, options: RoleOptions): Promise<Dataset> {
  const { name, columns } = matrix;
  const roles = assignRoles({ name, columns } as Table, { ...options, response: options.response ?? matrix.response });
  if (roles.categorical.size > 0) throw new InputError(`${name} is a matrix of numbers, so it can have no categories.`);

  // Rows are selected as in any table, from a table of just the columns that are not predictors.
  const roleColumns = [getRoleColumn(roles.response), getRoleColumn(roles.weights), roles.fold, roles.cluster].filter(
    (j) => j !== undefined,
  );
  const sources = [...new Set(roleColumns)];
  const values = sources.map((column) => matrix.design.column(column));
  const roleNames = sources.map((column) => columns[column]);
  const roleTable = {
    ...tableFromCells(name, roleNames, matrix.design.rows, (i, j) => values[j][i]),
    notes: matrix.notes,
  };
  const remapRole = (role: RowValues | undefined): RowValues | undefined =>
    role && "column" in role ? { name: role.name, column: sources.indexOf(role.column) } : role;
  const fold = roles.fold === undefined ? undefined : sources.indexOf(roles.fold);
  const remappedRoles = {
    ...roles,
    response: remapRole(roles.response),
    weights: remapRole(roles.weights),
    fold,
    cluster: roles.cluster === undefined ? undefined : sources.indexOf(roles.cluster),
    predictors: [],
    numeric: new Set<number>(),
  };
  const typed = await openTypedTable(roleTable, remappedRoles, options);
  const selector = createSelector(typed, options);
  const batch: UsedRows[] = [];
  for await (const block of typed.scan.blocks()) batch.push(selector.select(block));
  const [error] = [...selector.getCellErrors(), ...selector.getMissingErrors(true)];
  if (error) throw error;

  let { design } = matrix;
  if (roles.predictors.length < design.columns) design = design.select(Int32Array.from(roles.predictors));
  if (selector.usedRowCount < design.rows) {
    const used = batch.flatMap(({ block, rows }) => rows.map((row) => block.lines[row] - 1));
    design = design.rescaled({ rows: Int32Array.from(used) });
  }
  const labels = readRowLabels(batch, typed);
  const readIgnoredColumn = (column: number): Grouping => {
    const cells = matrix.design.column(column);
    return { name: columns[column], role: "ignored", ids: labels.lines.map((line) => cells[line - 1]) };
  };
  const variables = roles.predictors.map((column) => ({ name: columns[column] }));
  return createDataset(
    createTableMetadata({ typed, selector, terms: undefined }, options),
    new FeatureEncoding(variables, name, matrix.omitsEmptyColumns),
    {
      design,
      isDesignBorrowed: matrix.isDesignBorrowed === true && design === matrix.design,
      response: concatenateValues(batch, "response"),
      weights: roles.weights && concatenateValues(batch, "weights"),
      folds: fold === undefined ? undefined : indexFoldLabels(batch.flatMap((used) => used.foldLabels)).folds,
      labels,
      readIgnored: async () => roles.ignored.slice(0, MAX_IGNORED_GROUPINGS).map(readIgnoredColumn),
    },
  );
}
