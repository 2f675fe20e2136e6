// Converts between the response's units and the scale on which it was fitted.
import { sum } from "@tightfit/linalg/internal";
import type { ResponseTransformName } from "@tightfit/preprocessing/internal";
import type { Model } from "./model.js";

export interface ResponseTransform {
  name: ResponseTransformName;
  forward: (response: number) => number;
  /** It is non-decreasing, so it maps quantiles to quantiles. */
  inverse: (prediction: number) => number;
  /** Returns Duan's smearing estimate of the mean: the average of the inverse of `prediction` plus each residual. */
  toMean: (prediction: number) => number;
}

const INVERSES: Record<ResponseTransformName, (value: number) => number> = {
  log: Math.exp,
  log1p: Math.expm1,
  log2: (value) => 2 ** value,
  log10: (value) => 10 ** value,
  sqrt: (value) => Math.max(value, 0) ** 2,
};

/** Returns a factor for a logarithm: the mean inverse of the residuals. For `sqrt`, returns an addend: their mean square. */
export function computeSmearing(name: ResponseTransformName, residuals: Float64Array): number {
  const summand = name === "sqrt" ? (residual: number) => residual ** 2 : INVERSES[name === "log1p" ? "log" : name];
  return sum(residuals.map(summand)) / residuals.length;
}

/** Returns undefined if the response was fitted in its own units. */
export function getResponseTransform({
  responseTransform,
}: Pick<Model, "responseTransform">): ResponseTransform | undefined {
  if (!responseTransform) return undefined;
  const { name, smearing } = responseTransform;
  const inverse = INVERSES[name];
  const toMean = (prediction: number): number => {
    if (name === "sqrt") return inverse(prediction) + smearing;
    return smearing * inverse(prediction) + (name === "log1p" ? smearing - 1 : 0);
  };
  return { name, forward: Math[name], inverse, toMean };
}
