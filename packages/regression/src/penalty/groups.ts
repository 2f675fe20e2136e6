import { InputError } from "@tightfit/core";
import { createArgumentError, validateList, validateNonNegative } from "@tightfit/core/internal";
import { formatNameList, quote } from "@tightfit/tables/internal";
import type { ColumnFinder } from "./column-finder.js";

/** A group term as given, except that `columns` has been resolved. */
export interface GroupTerm {
  groups?: unknown;
  groupWeights?: unknown;
  columns?: readonly number[];
}

interface Group {
  /** Indices of the table's encoded columns. */
  members: number[];
  /** Undefined for an implicit group, which is weighted by the square root of its size. */
  weight?: number;
}

/**
 * Resolves all the group terms of one sum, in place, to groups of the table's column indices with their weights.
 *
 * Each variable's columns that no term names become an implicit group. A term with `columns` gets those of its own
 * columns. The others go to one term only: the first without groups, or else the first that uses a name. A term with
 * indices alone gets none.
 *
 * @param factors The penalty factor of each column. One of 0 or infinity removes the column from its groups.
 */
export function resolveGroups(
  terms: GroupTerm[],
  finder: ColumnFinder,
  factors: readonly number[] | undefined,
  notes: string[],
): void {
  if (terms.length === 0) return;
  const { encoding } = finder;
  const groupsByTerm = new Map(terms.map((term) => [term, resolveGivenGroups(term, finder)]));
  const groupedColumns = new Set([...groupsByTerm.values()].flat().flatMap(({ members }) => members));
  const hasNoGroups = (term: GroupTerm): boolean => (term.groups as unknown[]).length === 0;
  const usesName = (term: GroupTerm): boolean =>
    (term.groups as unknown[][]).flat().some((member) => typeof member === "string");
  const candidates = [...terms.filter(hasNoGroups), ...terms.filter(usesName)];
  const unrestrictedTerm = candidates.find((term) => !term.columns);

  for (const term of [
    ...candidates.filter(({ columns }) => columns),
    ...(unrestrictedTerm ? [unrestrictedTerm] : []),
  ]) {
    const subset = term.columns && new Set(term.columns);
    for (const variableIndex of encoding.variables.keys()) {
      const members = encoding
        .getVariableColumns(variableIndex)
        .filter((column) => !groupedColumns.has(column) && (subset?.has(column) ?? true));
      for (const column of members) groupedColumns.add(column);
      groupsByTerm.get(term)!.push({ members });
    }
  }
  const ungroupedNames = encoding.columns.filter((_, column) => !groupedColumns.has(column));
  if (ungroupedNames.length > 0 && terms.some((term) => !term.columns)) {
    notes.push(`The group penalty leaves out the columns in no group: ${formatNameList(ungroupedNames)}.`);
  }

  for (const [term, groups] of groupsByTerm) {
    const weightedGroups = groups.flatMap((group) => applyGroupFactor(group, factors, encoding.columns));
    term.groups = weightedGroups.map(({ members }) => members);
    term.groupWeights = weightedGroups.map(({ weight }) => weight);
    term.columns = undefined;
  }
}

function resolveGivenGroups({ groups, groupWeights, columns }: GroupTerm, finder: ColumnFinder): Group[] {
  const name = "The group penalty's groups";
  if (!Array.isArray(groups) || !groups.every((group) => Array.isArray(group))) {
    throw createArgumentError(name, groups, 'a list of lists of columns, such as [["a", "b"], ["c"]]');
  }
  const weights = validateList(
    "The group penalty's groupWeights",
    groupWeights ?? groups.map(() => 1),
    validateNonNegative,
  );
  if (weights.length !== groups.length) {
    throw new InputError(
      `The group penalty's groupWeights has ${weights.length} values, but its groups lists ${groups.length}.`,
    );
  }
  const termFinder = finder.restrictTo(columns);
  return groups.map((members, index) => ({
    members: termFinder.resolveDistinct(`${name}[${index}]`, members).map((member) => columns?.[member] ?? member),
    weight: weights[index],
  }));
}

/** Returns the group's penalized members with their weight, or no group if there are none. */
function applyGroupFactor(group: Group, factors: readonly number[] | undefined, names: string[]): Required<Group>[] {
  const getFactor = (column: number): number => factors?.[column] ?? 1;
  const members = group.members.filter((column) => getFactor(column) > 0 && getFactor(column) < Infinity);
  if (members.length === 0) return [];
  const factor = getFactor(members[0]);
  const other = members.find((column) => getFactor(column) !== factor);
  if (other !== undefined) {
    throw new InputError(
      `${quote(names[members[0]])} and ${quote(names[other])} are in one group, but have the penalty factors ${factor} ` +
        `and ${getFactor(other)}. Give a group's columns the same factor; only 0 and Infinity may differ.`,
    );
  }
  return [{ members, weight: factor * (group.weight ?? Math.sqrt(members.length)) }];
}
