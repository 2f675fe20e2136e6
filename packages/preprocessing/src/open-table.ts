// Opens a table for one pass: its typed columns, the terms that are derived from them, and the selection of its rows.
import type { InputError } from "@tightfit/core";
import type { Table } from "@tightfit/tables";
import type { TableScan, TypedBlock } from "@tightfit/tables/internal";
import { TableProblems } from "./diagnosis.js";
import type { DerivedTerms } from "./formula/derived-terms.js";
import { assignRoles, type RoleOptions } from "./roles.js";
import { RowSelector, type UsedRows } from "./row-selector.js";
import { openTypedTable, type TypedTable } from "./typed-table.js";

export interface OpenTable {
  typed: TypedTable;
  /** Undefined if every predictor is a number or a category, and there is no formula. */
  terms: DerivedTerms | undefined;
  selector: RowSelector;
}

/** @param plans Those of a pass over earlier rows of the table, whose types this pass keeps. */
export async function openTable(table: Table, options: RoleOptions, plans?: TableScan["plans"]): Promise<OpenTable> {
  const loadFormulaModule = (): Promise<typeof import("./formula/index.js")> => import("./formula/index.js");
  const formula =
    options.formula === undefined
      ? undefined
      : (await loadFormulaModule()).resolveFormula(table, options.formula, options);
  const typed = await openTypedTable(table, formula?.roles ?? assignRoles(table, options), options, plans);
  const hasDates = typed.roles.predictors.some((_, position) =>
    ["date", "time"].includes(typed.scan.types[position].kind),
  );
  const terms =
    formula || hasDates ? new (await loadFormulaModule()).DerivedTerms(typed, formula, options.missing) : undefined;
  return { typed, terms, selector: createSelector(typed, options) };
}

/** Opens another pass over the same table. `predictors` restricts it to those columns. */
export async function reopenTable(
  { typed: { table, roles }, terms }: OpenTable,
  options: RoleOptions,
  predictors = roles.predictors,
  plans?: TableScan["plans"],
): Promise<OpenTable> {
  const typed = await openTypedTable(table, { ...roles, predictors }, options, plans);
  return { typed, terms, selector: createSelector(typed, options) };
}

/** Returns the used rows of the next block, with the response transformed. */
export function selectUsedRows({ terms, selector }: OpenTable, block: TypedBlock): UsedRows {
  const used = selector.select(block);
  terms?.transformResponse(used);
  return used;
}

export async function* readUsedRows(source: OpenTable): AsyncGenerator<UsedRows> {
  for await (const block of source.typed.scan.blocks()) yield selectUsedRows(source, block);
}

/**
 * Throws the errors in the rows seen so far. Missing cells are reported once no column has another error.
 *
 * @param canRetry See {@link TableProblems}.
 */
export function validateRows(
  { selector }: OpenTable,
  columnErrors: InputError[],
  isFinished = false,
  canRetry = false,
): void {
  const errors = [...selector.getCellErrors(), ...columnErrors];
  if (errors.length === 0) errors.push(...selector.getMissingErrors(isFinished));
  if (errors.length > 0) throw new TableProblems(errors, canRetry);
}

/** `"indicator"` keeps the same rows as `"mean"`. */
export function createSelector(typed: TypedTable, { missing }: RoleOptions): RowSelector {
  return new RowSelector(typed, missing === "indicator" ? "mean" : missing);
}
