// Derives each predictor's variable from its typed column, and rejects columns that must not be fitted.
import { InputError, type Remedy } from "@tightfit/core";
import { formatNameList, quote } from "@tightfit/tables/internal";
import { MISSING_LEVEL } from "./factors.js";
import type { UsedRows } from "./row-selector.js";
import { findSentinels } from "./sentinels.js";
import type { TypedTable } from "./typed-table.js";
import { orderLevels, type Variable } from "./variables.js";

const MAX_LEVEL_COUNT = 50_000;

/** Text is an identifier if it has at least `minCount` levels, and more than `maxRatio` levels for each cell. */
const IDENTIFIER_RULES = [
  { minCount: 5, maxRatio: 0.8 },
  { minCount: 501, maxRatio: 0.5 },
];

/**
 * Returns the variables of a batch of rows, and the errors in its columns.
 *
 * @param indicatesMissing Whether missing cells get a level or an indicator.
 * @param previous The variables of the preceding rows of the same table.
 */
export function inferVariables(
  typed: TypedTable,
  batch: readonly UsedRows[],
  indicatesMissing: boolean,
  previous?: readonly Variable[],
): { variables: Variable[]; errors: InputError[] } {
  const { table, roles, scan, dictionaries } = typed;
  const incomplete = new Set(batch.flatMap((used) => [...used.incomplete]));
  const errors = findSentinels(typed, batch);
  const previousFills = new Map(
    previous?.filter(({ fill }) => fill !== undefined).map(({ name, fill }) => [name, fill]),
  );
  const variables = roles.predictors.map((column, position) => {
    const name = table.columns[column];
    const type = scan.types[position];
    const variable: Variable = { name };
    if (type.kind === "number") {
      if (type.unit) variable.unit = type.unit;
    } else if (type.kind === "category" || type.kind === "boolean") {
      const values = getObservedValues(batch, position);
      // Cloned, because a slice of a file's text would retain all of that text.
      const levels = structuredClone(Array.from(new Set(values), (code) => dictionaries[position][code]));
      const order = type.kind === "category" && type.ordered ? type.levels : undefined;
      Object.assign(
        variable,
        orderLevels(levels, order, indicatesMissing && incomplete.has(position) ? MISSING_LEVEL : undefined),
      );
      const isDeclared = roles.categorical.has(column);
      const error =
        (isDeclared || previous ? undefined : checkIdentifier(table.name, variable, values.length)) ??
        checkLevels(table.name, variable, isDeclared);
      if (error) errors.push(error);
    }
    // A value from the column itself keeps the later correction small, and a constant column exactly constant.
    if (incomplete.has(position) && !variable.missingLevel) {
      variable.fill = variable.levels ? 0 : (previousFills.get(name) ?? getObservedValues(batch, position, 1)[0] ?? 0);
      if (indicatesMissing) variable.hasIndicator = true;
    }
    return variable;
  });
  return { variables, errors };
}

function getObservedValues(batch: readonly UsedRows[], position: number, maxCount = Infinity): number[] {
  const values: number[] = [];
  for (const { block, rows } of batch) {
    for (const row of rows) {
      const value = block.values[row * block.columnCount + position];
      if (!Number.isNaN(value) && values.push(value) === maxCount) return values;
    }
  }
  return values;
}

function createRemedies(name: string): Remedy[] {
  return ["ignore", "categorical"].map((option) => ({ option, value: name }));
}

function checkIdentifier(
  tableName: string,
  { name, levels = [] }: Variable,
  cellCount: number,
): InputError | undefined {
  if (
    IDENTIFIER_RULES.every(
      ({ minCount, maxRatio }) => levels.length < minCount || levels.length <= maxRatio * cellCount,
    )
  )
    return undefined;
  const values = `${levels.length} different values in ${cellCount} rows, such as ${quote(levels[0])}`;
  return new InputError(
    `In ${tableName}, ${quote(name)} looks like an identifier or free text: it has ${values}.`,
    createRemedies(name),
  );
}

/** The checks that must be repeated whenever a category gains levels. */
export function checkLevels(
  tableName: string,
  { name, levels: allLevels = [], levelOrder, missingLevel }: Variable,
  isDeclared: boolean,
): InputError | undefined {
  const levels = allLevels.filter((level) => level !== missingLevel);
  const subject = `In ${tableName}, ${quote(name)}`;
  if (levels.length > MAX_LEVEL_COUNT) {
    const problem = `${subject} has over ${MAX_LEVEL_COUNT} different values, too many for a category. Is it an identifier?`;
    return new InputError(problem, createRemedies(name).slice(0, 1));
  }
  const unlisted = levelOrder ? [...new Set(levels).difference(new Set(levelOrder))] : [];
  if (unlisted.length > 0) {
    return new InputError(
      `${subject} has ${formatNameList(unlisted)}, which its list of levels omits. List every level.`,
    );
  }
  if (isDeclared) return undefined;
  const spellings = new Map<string, string>();
  for (const level of levels) {
    const key = level.toLowerCase().replace(/\.$/, "");
    const other = spellings.get(key);
    if (other !== undefined) {
      const problem = `${subject} has both ${quote(other)} and ${quote(level)}. Spell them alike, unless they differ.`;
      return new InputError(problem, [{ option: "categorical", value: name }]);
    }
    spellings.set(key, level);
  }
  return undefined;
}
