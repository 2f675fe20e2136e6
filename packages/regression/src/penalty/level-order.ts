import { InputError } from "@tightfit/core";
import type { TermSpec } from "@tightfit/penalties";
import { getDefinition, getTraits } from "@tightfit/penalties/internal";
import { BOOLEAN_LEVELS, parseNumericLevel, type FeatureEncoding } from "@tightfit/preprocessing/internal";
import { formatNameList, quote } from "@tightfit/tables/internal";
import type { ColumnFinder } from "./column-finder.js";

type Variable = FeatureEncoding["variables"][number];

/**
 * Checks that the order of a term's columns is meaningful if the term depends on it. Throws an InputError for a
 * category without an order, and adds a note if a category's indicators are linked to another variable.
 *
 * @param listedColumns The indicators that the term's `columns` lists one by one, which gives them an order.
 */
export function validateLevelOrder(
  term: TermSpec,
  listedColumns: ReadonlySet<number>,
  { encoding }: ColumnFinder,
  notes: string[],
): void {
  if (!getTraits(term).isOrderDependent) return;
  const subject = `The ${getDefinition(term.kind).title} penalty`;
  if (encoding.omitsEmptyColumns && !term.columns) {
    throw new InputError(
      `${subject} compares adjacent columns, but this table is so sparse that its all-zero columns were removed. Renumber the columns consecutively.`,
    );
  }
  const columns = new Set(term.columns ?? encoding.columns.keys());
  const selectVariables = (isSelected: (column: number) => boolean): Variable[] =>
    encoding.variables.filter((_, index) => encoding.getVariableColumns(index).some(isSelected));
  const variables = selectVariables((column) => columns.has(column) && !listedColumns.has(column));
  const categories = variables.filter(({ levels }) => levels && levels.length > 1);

  if (columns.size === 1 && (term.columns || categories.length > 0)) {
    const name = quote(encoding.columns[[...columns][0]]);
    const reason =
      categories.length > 0
        ? `the two levels of ${quote(categories[0].name)} are encoded as the one indicator ${name}. ` +
          "The penalty nonnegative orders two levels, and lasso fuses them"
        : `its only column is ${name}. Name several columns or a category, or use nonnegative for a positive slope`;
    throw new InputError(`${subject} would have no effect: it compares adjacent coefficients, and ${reason}.`);
  }
  // Two levels need an order too: it selects the indicator, and so the sign of the coefficient.
  const unorderedNames = variables.flatMap(listUnorderedCategories);
  if (unorderedNames.length > 0) {
    throw new InputError(
      `${subject} depends on the order of the columns, but the levels of ${formatNameList(unorderedNames)} are text ` +
        "and have no order. List each category's levels in order.",
      [{ option: "levels", value: `${unorderedNames[0]}=FIRST,SECOND,...` }],
    );
  }
  if (categories.length > 0 && selectVariables((column) => columns.has(column)).length > 1) {
    notes.push(
      `${subject} treats its ${columns.size} encoded columns as one sequence, so it also compares the levels of ` +
        `${formatNameList(categories.map(({ name }) => name))} with the adjacent variables. Restrict it to one ` +
        `category to avoid that, as in ${term.kind}(${categories[0].name}).`,
    );
  }
}

/** Returns the name of `variable` if it is a category without an order, or those of such factors of a formula's term. */
function listUnorderedCategories({ name, levels = [], isOrdered, factors }: Variable): string[] {
  if (!factors) return levels.length > 1 && !isOrdered ? [name] : [];
  const isText = (level: string): boolean => Number.isNaN(parseNumericLevel(level)) && !BOOLEAN_LEVELS.includes(level);
  return factors
    .filter(
      (factor) =>
        factor.kind === "category" &&
        !factor.levelOrder &&
        factor.levels.some((level) => level !== factor.missingLevel && isText(level)),
    )
    .map((factor) => factor.name);
}
