// Resolves a table's penalty spec, which has column names and omitted fields, to a spec of @tightfit/penalties.
import { InputError } from "@tightfit/core";
import { formatValue } from "@tightfit/core/internal";
import type { PenaltyKind, PenaltyKinds, TermSpec } from "@tightfit/penalties";
import { getDefinition, getTraits } from "@tightfit/penalties/internal";
import type { ColumnFinder } from "./column-finder.js";
import { resolveGroups } from "./groups.js";
import { validateLevelOrder } from "./level-order.js";
import { resolveColumns, resolveColumnValues, resolveEdges, resolveMatrix } from "./named-fields.js";

/** A term of `@tightfit/penalties`' specs, in which columns may be named and `weight` is 1 by default. */
export type TablePenaltyTerm = { [Kind in PenaltyKind]: { kind: Kind } & PenaltyKinds[Kind]["table"] }[PenaltyKind] & {
  /** The columns that the term applies to, in order: names, ranges such as `"a..z"`, or indices. All by default. */
  columns?: readonly (string | number)[];
};

/** A list is the sum of its terms. */
export type TablePenaltySpec = TablePenaltyTerm | readonly TablePenaltySpec[];

type UnvalidatedTerm = Record<string, unknown> & { columns?: number[] };

/**
 * Fills in defaults and replaces column names by indices. `penaltyFromSpec` validates the result.
 *
 * @param factors The penalty factors, which are applied to the group terms only.
 */
export function resolveSpec(
  spec: TablePenaltySpec,
  finder: ColumnFinder,
  factors: readonly number[] | undefined,
  notes: string[],
): TermSpec[] {
  const givenTerms = ([spec] as unknown[]).flat(Infinity) as Record<string, unknown>[];
  if (givenTerms.length === 0) throw new InputError("The penalty is an empty list.");
  const terms = givenTerms.map((givenTerm) => {
    const term = resolveTerm(givenTerm, finder);
    validateLevelOrder(term as TermSpec, findListedIndicators(givenTerm.columns, finder), finder, notes);
    return term;
  });
  const groupTerms = terms.filter(({ kind }) => kind === "group");
  resolveGroups(groupTerms, finder, factors, notes);
  return terms as TermSpec[];
}

function resolveTerm(givenTerm: Record<string, unknown>, tableFinder: ColumnFinder): UnvalidatedTerm {
  if (typeof givenTerm?.kind !== "string") {
    throw new InputError(`A penalty needs a kind, as in {"kind": "l1"}; this is ${formatValue(givenTerm)}.`);
  }
  const { fields, kind } = getDefinition(givenTerm.kind);
  const formatFieldName = (name: string): string => `The ${kind} penalty's ${name}`;
  const term: UnvalidatedTerm = { ...givenTerm };
  const { isConstraint, needsOriginalUnits } = getTraits(term as TermSpec);
  // The coefficient of a missing-value indicator is not an effect of its variable, so it is not bounded or compared.
  const indicators = isConstraint || needsOriginalUnits ? tableFinder.findMissingIndicators() : new Set<number>();
  const effectFinder = tableFinder.skip(indicators);
  if (term.columns !== undefined) {
    term.columns = resolveColumns(formatFieldName("columns"), term.columns, effectFinder);
  } else if (needsOriginalUnits && indicators.size > 0) {
    term.columns = [...tableFinder.names.keys()].filter((column) => !indicators.has(column));
  }
  const finder = effectFinder.restrictTo(term.columns);
  for (const [name, field] of Object.entries(fields)) {
    const value = term[name];
    if (value === undefined || (value === null && (field.columns || field.syntax === "list"))) {
      term[name] = field.getTableDefault?.(finder.names.length);
    } else if (field.columns?.type === "values") {
      term[name] = resolveColumnValues(value, field.columns.fill, finder);
    } else if (field.columns?.type === "edges") {
      term[name] = resolveEdges(formatFieldName(name), value, finder);
    } else if (field.columns?.type === "rows") {
      term[name] = resolveMatrix(formatFieldName(name), value, finder);
    }
  }
  return term;
}

/** Returns the columns that valid `columns` lists by index, or by an indicator's name such as `dose=low`. */
function findListedIndicators(columns: unknown, finder: ColumnFinder): Set<number> {
  const members = typeof columns === "object" ? Array.from(columns as ArrayLike<string | number>) : [];
  return new Set(
    members.flatMap((member) => {
      if (typeof member === "number") return member;
      const found = finder.find(member);
      return found.length === 1 && member.includes("=") ? found : [];
    }),
  );
}
