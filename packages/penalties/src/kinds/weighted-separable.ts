import { Separable } from "../separable.js";
import type { TermOfKind, TermOptions } from "../spec.js";

export interface WeightOptions extends TermOptions {
  weight: number;
  /** One for each coefficient. 0 leaves it unpenalised, and `Infinity` fixes it at 0. */
  factors?: ArrayLike<number>;
}

/** Builds the separable penalty whose `field` is the term's weight times its factors. */
export function createWeightedSeparable(field: "weight" | "ridge", term: TermOfKind<"l1" | "ridge">): Separable {
  const { weight, factors } = term;
  if (factors === undefined) return new Separable({ [field]: weight }, term);
  const mapFactors = (mapFinite: (factor: number) => number): Float64Array =>
    new Float64Array(factors).map((factor) => (factor === Infinity ? 0 : mapFinite(factor)));
  const bounds = factors.includes(Infinity) && {
    lower: mapFactors(() => -Infinity),
    upper: mapFactors(() => Infinity),
  };
  return new Separable({ [field]: mapFactors((factor) => weight * factor), ...bounds }, term);
}
