// Applies the option `penaltyFactor` to the terms that have per-column factors. groups.ts applies it to group terms.
import { InputError } from "@tightfit/core";
import type { TermSpec } from "@tightfit/penalties";
import { getDefinition } from "@tightfit/penalties/internal";

function acceptsFactors(term: TermSpec): term is TermSpec & { factors?: readonly number[] } {
  return "factors" in getDefinition(term.kind).fields;
}

export function applyFactors(terms: TermSpec[], factors: number[]): TermSpec[] {
  if (!terms.some((term) => acceptsFactors(term) || term.kind === "group")) {
    const problem = "Penalty factors apply to Lasso, ridge and group terms, and this penalty has none.";
    throw new InputError(problem, [{ option: "ignore", value: "NAME" }]);
  }
  const scaledTerms = terms.map((term) => {
    if (!acceptsFactors(term)) return term;
    const products = (term.columns?.map((column) => factors[column]) ?? factors).map((factor, j) => {
      const termFactor = term.factors?.[j] ?? 1;
      // An infinite factor excludes the column, even if the other factor is 0.
      return factor + termFactor === Infinity ? Infinity : factor * termFactor;
    });
    return { ...term, factors: products };
  });
  if (!factors.includes(Infinity) || terms.some((term) => acceptsFactors(term) && !term.columns)) return scaledTerms;
  // No term covers all the columns with factors, so a term that is 0 on the other columns does the exclusion.
  return [
    ...scaledTerms,
    { kind: "l1", weight: 1, factors: factors.map((factor) => (factor < Infinity ? 0 : factor)) },
  ];
}
