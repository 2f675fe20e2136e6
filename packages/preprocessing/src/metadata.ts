import { DEFAULT_SEED } from "@tightfit/core/internal";
import { quote } from "@tightfit/tables/internal";
import type { OpenTable } from "./open-table.js";
import { DEFAULT_FOLDS } from "./options.js";
import { getRoleColumn, type RoleOptions } from "./roles.js";
import type { TableMetadata } from "./table-summary.js";

/** Describes the rows of a table that have been read so far. */
export function createTableMetadata(
  { typed, terms, selector }: OpenTable,
  { seed = DEFAULT_SEED, folds, missing, missingValue, formula, timeOrdered }: RoleOptions,
): TableMetadata {
  const { table, roles, usedRowCount: usedRows, droppedRows, weightlessRows, imputedCells } = selector;
  const identifierNames = roles.predictors
    .map((column) => table.columns[column])
    .filter((name) => /^(id|index|row|rownames?)$|[_. ]id$/i.test(name));
  const formatIdentifierNote = (name: string): string =>
    `${quote(name)} is named like an identifier, but is used as a predictor. Ignore it if it only labels the rows.`;
  const column = roles.response?.name ?? "response";
  const { responseTransform: transform, intercept } = terms?.formula ?? {};
  const responseName = transform ? `${transform}(${column})` : column;
  const responseType = typed.scan.types[typed.columns.indexOf(getRoleColumn(roles.response) ?? -1)];
  const scaleNote = `Coefficients and errors are on the scale of ${responseName}. Predictions are in the units of ${quote(column)}.`;
  return {
    name: table.name,
    responseName,
    ...(responseType?.kind === "number" && responseType.unit && { responseUnit: responseType.unit }),
    ...(transform && { responseTransform: { name: transform, column } }),
    ...(formula !== undefined && { formula }),
    ...(intercept !== undefined && { intercept }),
    rows: usedRows,
    droppedRows,
    weightlessRows,
    imputedCells,
    seed,
    imputes: selector.missing === "mean",
    ...(missing === "indicator" && { indicatesMissing: true }),
    weighted: roles.weights !== undefined,
    dealtFolds: roles.fold === undefined ? (folds ?? DEFAULT_FOLDS) : null,
    ...(roles.cluster !== undefined && { cluster: table.columns[roles.cluster] }),
    ...(timeOrdered && { timeOrdered }),
    rowTerm: table.rowTerm,
    ...(missingValue && { missingValue: [...missingValue] }),
    notes: [
      ...table.notes,
      ...identifierNames.slice(0, 3).map(formatIdentifierNote),
      ...(transform ? [scaleNote] : []),
    ],
  };
}
