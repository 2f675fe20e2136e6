import { range } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { getTraits } from "@tightfit/penalties/internal";

/** Returns the reason that the penalty is not known to be a norm, or undefined if it is one. */
export function findNonNormReason({ spec }: Penalty, columnCount: number): string | undefined {
  if (!spec) return "h is the user's own, so it is not known to be a norm";
  const isPenalized = new Uint8Array(columnCount);
  let hasTotalVariation = false;
  let unknownKind: string | undefined;
  for (const term of [spec].flat()) {
    if ("weight" in term && term.weight === 0) continue;
    if (!getTraits(term).isNorm) {
      return `h is not a norm, as it has a ${term.kind} term${"power" in term ? ` of power ${term.power}` : ""}`;
    }
    // A term with the trait may be a seminorm, so record the coefficients on which it is positive.
    const penalize = (j: number): number => (isPenalized[term.columns?.[j] ?? j] = 1);
    const indices = range(term.columns?.length ?? columnCount);
    if (term.kind === "l1") {
      if (term.factors?.includes(Infinity)) return "h is not a norm, as an infinite factor makes it infinite";
      indices.filter((j) => term.factors?.[j] !== 0).forEach(penalize);
    } else if (term.kind === "group") {
      term.groups.flatMap((members, g) => (term.groupWeights?.[g] === 0 ? [] : members)).forEach(penalize);
    } else if (term.kind === "norm-power" || term.kind === "slope") {
      if (term.kind === "norm-power" || term.weights[0] > 0) indices.forEach(penalize);
    } else if (term.kind === "total-variation" && (term.order ?? 1) === 1 && !term.edges && !term.columns) {
      hasTotalVariation = true;
    } else {
      unknownKind = term.kind;
    }
  }
  if (unknownKind && isPenalized.includes(0) && !(hasTotalVariation && isPenalized.includes(1))) {
    return `h is not known to be a norm, as its ${unknownKind} term may be 0 on a non-zero vector`;
  }
  // Total variation vanishes only on constant vectors, and any one penalised coefficient rules those out.
  if (hasTotalVariation) return isPenalized.includes(1) ? undefined : "h is not a norm, as it is 0 on constant vectors";
  const unpenalizedIndex = isPenalized.indexOf(0);
  return unpenalizedIndex < 0
    ? undefined
    : `h is not a norm, as it does not penalise the coefficient at index ${unpenalizedIndex}`;
}
