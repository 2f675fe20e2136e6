// Changes of units by powers of two. They are exact, so a solution computed at scale 1e150 can be verified at scale 1.
import type { PenaltyKind, PenaltyKinds, TermOfKind, TermSpec } from "@tightfit/penalties";

/** The exponents of 2 that multiply X and y. */
export interface Units {
  design: number;
  response: number;
}

/** How a term transforms under a change of units. */
interface ScalingRule<Kind extends PenaltyKind> {
  /** The field that multiplies h. */
  weightField?: keyof PenaltyKinds[Kind]["spec"];
  /** The degree of homogeneity of h. 1 by default. */
  getDegree?(term: TermOfKind<Kind>): number;
  /** The fields that have the units of the coefficients. */
  boundFields?: (keyof PenaltyKinds[Kind]["spec"])[];
}

const SCALING_RULES: { [Kind in PenaltyKind]: ScalingRule<Kind> } = {
  l1: { weightField: "weight" },
  ridge: { weightField: "weight", getDegree: () => 2 },
  group: { weightField: "weight" },
  slope: { weightField: "weights" },
  "total-variation": { weightField: "weight" },
  "generalized-l1": { weightField: "weight" },
  "linear-constraint": { boundFields: ["lower", "upper"] },
  "norm-power": { weightField: "weight", getDegree: ({ power }) => power },
  nonnegative: {},
  box: { boundFields: ["lower", "upper"] },
  "l1-ball": { boundFields: ["radius"] },
  "l2-ball": { boundFields: ["radius"] },
  simplex: { boundFields: ["total"] },
  monotone: {},
  "convex-sequence": {},
};

function multiplyFields(term: TermSpec, names: readonly string[], factor: number): TermSpec {
  const entries = names.map((name) => {
    const value = Reflect.get(term, name) as number | number[];
    return [name, typeof value === "number" ? value * factor : value.map((entry) => entry * factor)];
  });
  return { ...term, ...Object.fromEntries(entries) } as TermSpec;
}

export function multiplyWeight(term: TermSpec, factor: number): TermSpec {
  const { weightField } = SCALING_RULES[term.kind];
  return multiplyFields(term, weightField ? [weightField] : [], factor);
}

function computeWeightExponent<Kind extends PenaltyKind>(term: TermOfKind<Kind>, { design, response }: Units): number {
  const degree = SCALING_RULES[term.kind].getDegree?.(term) ?? 1;
  return 2 * response - degree * (response - design);
}

export function isRepresentable(terms: TermSpec[], units: Units): boolean {
  return terms.every((term) => Math.abs(computeWeightExponent(term, units)) <= 996);
}

/** Returns the term that defines the equivalent problem in `units`. */
export function convertTerm(term: TermSpec, units: Units): TermSpec {
  const { boundFields = [] } = SCALING_RULES[term.kind];
  const converted = multiplyFields(term, boundFields, 2 ** (units.response - units.design));
  return multiplyWeight(converted, 2 ** computeWeightExponent(term, units));
}
