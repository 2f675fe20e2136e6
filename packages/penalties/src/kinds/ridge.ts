import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { FACTORS_FIELD, WEIGHT_FIELD } from "../fields.js";
import type { Penalty } from "../penalty.js";
import { createWeightedSeparable, type WeightOptions } from "./weighted-separable.js";

declare module "../spec.js" {
  interface PenaltyKinds {
    ridge: { spec: { weight: number; factors?: readonly number[] }; table: { weight?: number; factors?: ByColumn } };
  }
}

export const RIDGE: PenaltyDefinition<"ridge"> = {
  kind: "ridge",
  title: "ridge",
  fields: { weight: WEIGHT_FIELD, factors: FACTORS_FIELD },
  shortForm: { optional: ["weight"] },
  getTraits: () => ({}),
  create: (term) => createWeightedSeparable("ridge", term),
};

/** Ridge: $(w/2) \sum_j f_j \beta_j^2$. Its sum with `l1` is the elastic net. */
export function ridge(options: WeightOptions): Penalty {
  return createPenalty(RIDGE, options);
}
