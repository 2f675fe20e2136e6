export const RESPONSE_TRANSFORM_NAMES = ["log", "log1p", "log2", "log10", "sqrt"] as const;

/** A function of `Math` that a formula can apply to the response. */
export type ResponseTransformName = (typeof RESPONSE_TRANSFORM_NAMES)[number];
