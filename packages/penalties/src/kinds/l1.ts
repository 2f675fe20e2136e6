import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { FACTORS_FIELD, WEIGHT_FIELD } from "../fields.js";
import type { Penalty } from "../penalty.js";
import { createWeightedSeparable, type WeightOptions } from "./weighted-separable.js";

declare module "../spec.js" {
  interface PenaltyKinds {
    l1: { spec: { weight: number; factors?: readonly number[] }; table: { weight?: number; factors?: ByColumn } };
  }
}

export const L1: PenaltyDefinition<"l1"> = {
  kind: "l1",
  title: "Lasso",
  fields: { weight: WEIGHT_FIELD, factors: FACTORS_FIELD },
  shortForm: { name: "lasso", optional: ["weight"] },
  getTraits: () => ({ isNorm: true }),
  create: (term) => createWeightedSeparable("weight", term),
};

/** The Lasso: $w \sum_j f_j |\beta_j|$. */
export function l1(options: WeightOptions): Penalty {
  return createPenalty(L1, options);
}
