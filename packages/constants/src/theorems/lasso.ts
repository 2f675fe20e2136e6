import type { Bracket } from "@tightfit/core";
import { validateNonNegative, validatePositive } from "@tightfit/core/internal";
import type { IsometryOrder } from "../isometry/constant.js";

/** A Lasso with Gaussian noise, on the paper's scale. */
export interface LassoSetting {
  /** The paper's λ: the penalty is $\sqrt{n} \lambda \|\beta\|_1$. */
  paperLambda: number;
  sigma: number;
  /**
   * Use the tightest constants that the proofs allow: one-sided isometry constants, and in Theorem 4.2 a smaller η. By
   * default the constants are the paper's, corrected.
   */
  sharpen?: boolean;
}

/** Every theorem accepts these keys, so that one `LassoSetting` can be spread into the options of each. */
export const SETTING_KEYS = ["paperLambda", "sigma", "sharpen"];

/** The size of a design. A `Design` satisfies this interface. */
export interface Dimensions {
  rows: number;
  columns: number;
}

export function validateSetting({ paperLambda, sigma }: LassoSetting): void {
  validateNonNegative("paperLambda", paperLambda);
  validatePositive("sigma", sigma);
}

/** Returns the one-sided isometry constant if `sharpen` is set, and otherwise the two-sided one. */
export function selectDelta(
  side: "shrinkage" | "stretch",
  order: IsometryOrder,
  sharpen: boolean | undefined,
): Bracket {
  const { lower, upper } = sharpen ? order[side] : order;
  return { lower, upper };
}
