import { InputError } from "@tightfit/core";
import { penaltyFromSpec, type Penalty, type TermSpec } from "@tightfit/penalties";
import { getTraits, getUnderlyingNorm } from "@tightfit/penalties/internal";

/**
 * A positively homogeneous penalty whose floor bounds a fit's error. Any is valid; a similar one gives a tighter bound.
 */
export interface ReferencePenalty {
  penalty: Penalty;
  /** Whether `penalty` equals the fit's penalty. */
  isFitPenalty: boolean;
  /** False if the penalty has only cone constraints, whose floor is independent of the multiplier. */
  dependsOnMultiplier: boolean;
}

/**
 * Retains the norm and cone terms of `penalty`. Ridge terms and bounded constraints are dropped, because they make the
 * floor 0. The Lasso is used if no norm remains.
 */
export function createReferencePenalty(penalty: Penalty): ReferencePenalty {
  const terms = [penalty.spec ?? []].flat().filter((term) => !("weight" in term && term.weight === 0));
  const norms = terms.flatMap((term) => getUnderlyingNorm(term) ?? []);
  const cones = terms.filter((term) => getTraits(term).isCone);
  if (terms.length > 0 && terms.map(getTraits).every(({ isNorm, isCone }) => isNorm || isCone)) {
    return { penalty, isFitPenalty: true, dependsOnMultiplier: norms.length > 0 };
  }
  const ridge = terms.find((term) => term.kind === "ridge");
  const lasso: TermSpec = ridge?.factors ? { ...ridge, kind: "l1", weight: 1 } : { kind: "l1", weight: 1 };
  return {
    penalty: penaltyFromSpec([...(norms.length > 0 ? norms : [lasso]), ...cones]),
    isFitPenalty: false,
    dependsOnMultiplier: true,
  };
}

/** A custom penalty may lack the recession function that defines its floor. The guarantee does not require it. */
export function hasFloor(penalty: Penalty): boolean {
  try {
    penalty.recession();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
