// Finds the columns that a model reads in a new table, and the types to read them as.
import { InputError } from "@tightfit/core";
import { BOOLEAN_LEVELS, type FactorInput } from "@tightfit/preprocessing/internal";
import type { NameIndex, Table } from "@tightfit/tables";
import { quote, scanTable, type ColumnType } from "@tightfit/tables/internal";
import { getTermInputs, listEncodedColumns, type Model, type ModelTerm } from "../model/model.js";

/** Returns the terms that have a non-zero coefficient, or a column that the expansion or `encodedColumns` names. */
export function findUsedTerms({ terms, expansion = [] }: Model, encodedColumns: readonly string[] = []): ModelTerm[] {
  const named = new Set([
    ...encodedColumns,
    ...expansion.flatMap(({ factors }) => factors.map(({ column }) => column)),
  ]);
  const isUsed = (term: ModelTerm): boolean =>
    ("levels" in term && term.levels[0].coefficient !== 0) ||
    listEncodedColumns(term).some(({ name, coefficient }) => coefficient !== 0 || named.has(name));
  // Numeric terms are summed first: the order determines the rounding of a saved model's predictions.
  return terms.filter(isUsed).sort((a, b) => Number("levels" in a) - Number("levels" in b));
}

/**
 * Returns the table's index of each column that `usedTerms` read.
 *
 * @param isOptional Whether a column may be absent.
 */
export function findInputColumns(
  model: Model,
  usedTerms: readonly ModelTerm[],
  names: NameIndex,
  tableName: string,
  isOptional?: (name: string) => boolean,
): Map<string, number> {
  const used = new Set(usedTerms.flatMap(getTermInputs));
  const inputs = new Set(model.terms.flatMap(getTermInputs));
  const columns = new Map<string, number>();
  for (const name of inputs) {
    // An unused column may be absent, unless its name is positional: removing it would rename later columns.
    if (!used.has(name) && !/^x\d+$/.test(name)) continue;
    if (isOptional?.(name) && names.find(name) === undefined) continue;
    const column = names.require(name, tableName);
    // A match in another letter case must not take the column of another term.
    const match = names.names[column];
    if (match !== name && (inputs.has(match) || match === model.response)) {
      throw new InputError(`${tableName} has no column ${quote(name)}, which the model needs.`);
    }
    if (used.has(name)) columns.set(name, column);
  }
  return columns;
}

/** Returns the type of each column that `terms` read, by its index in `table`. */
export async function getInputTypes(
  terms: readonly ModelTerm[],
  table: Table,
  columns: ReadonlyMap<string, number>,
  signal: AbortSignal | undefined,
): Promise<Map<number, ColumnType>> {
  const types = new Map<number, ColumnType>();
  const setType = (name: string, type: ColumnType): void => void types.set(columns.get(name)!, type);
  for (const term of terms) {
    if ("levels" in term)
      setType(
        term.name,
        getCategoryType(
          term.levels.map(({ level }) => level),
          term.missingLevel,
        ),
      );
    else if (!("factors" in term)) setType(term.name, getValueType({ ...term, type: "number" }));
    else {
      for (const factor of term.factors) {
        for (const input of factor.inputs) {
          setType(
            input.name,
            factor.kind === "category" ? getCategoryType(factor.levels, factor.missingLevel) : getValueType(input),
          );
        }
      }
    }
  }
  const dateColumns = [...types.keys()].filter((column) => types.get(column)?.kind === "date");
  if (dateColumns.length === 0) return types;
  // The table's own dates determine their order of day and month. The training file's order applies if they do not.
  const scan = await scanTable(table, { columns: dateColumns, signal });
  scan.types.forEach((type, position) => type.kind === "date" && type.order && types.set(dateColumns[position], type));
  const blocks = scan.blocks()[Symbol.asyncIterator]();
  await blocks.next();
  await blocks.return?.();
  return types;
}

function getValueType({ type, unit, order }: FactorInput): ColumnType {
  return { kind: type, ...(unit && { unit }), ...(order && { order }) };
}

function getCategoryType(levels: string[], missingLevel: string | undefined): ColumnType {
  const isBoolean = levels.every((level) => level === missingLevel || BOOLEAN_LEVELS.includes(level));
  return isBoolean ? { kind: "boolean" } : { kind: "category", levels };
}
