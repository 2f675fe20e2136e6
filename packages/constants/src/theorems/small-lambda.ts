import { InputError } from "@tightfit/core";
import { validateInteger, validateKeys } from "@tightfit/core/internal";
import { isClosed } from "../bracket.js";
import type { IsometryOrder } from "../isometry/constant.js";
import { validateSetting, selectDelta, SETTING_KEYS, type Dimensions, type LassoSetting } from "./lasso.js";
import { failIfClosed, evaluateHypothesis, createStatement, type TheoremStatement } from "./statement.js";

export interface SmallLambdaOptions extends LassoSetting {
  /** Entry k − 1 is order k, as in `isometryConstant(...).orders` or `sparseEigenvalues(...).isometry`. */
  orders: readonly IsometryOrder[];
  /** The theorem's d, which needs the order 2d. By default, the one that gives the largest bound, or else 1. */
  packingSize?: number;
}

export interface SmallLambdaBound extends TheoremStatement {
  packingSize: number;
}

/**
 * Theorem 4.5: if $\lambda \le (1 - \delta_{2d}) \, \sigma \sqrt{\log(p/5d)} / 8$, the Lasso's mean error is at least
 * $\sqrt{d} / (1 + \delta_d)$ times that number, whatever the target. It needs $d < p/5$ and $\delta_{2d} < 1$.
 */
export function smallLambdaBound({ columns: columnCount }: Dimensions, options: SmallLambdaOptions): SmallLambdaBound {
  validateKeys("smallLambdaBound", options, ["orders", "packingSize", ...SETTING_KEYS]);
  const { orders, packingSize } = options;
  validateSetting(options);
  if (packingSize !== undefined) validateInteger("packingSize", packingSize, 1);
  let best = computeBound(packingSize ?? 1, columnCount, options);
  for (let size = 2; packingSize === undefined && 2 * size <= orders.length; size++) {
    const candidate = computeBound(size, columnCount, options);
    if ((candidate.conclusion?.bound ?? 0) > (best.conclusion?.bound ?? 0)) best = candidate;
  }
  return best;
}

function computeBound(packingSize: number, columnCount: number, options: SmallLambdaOptions): SmallLambdaBound {
  const { orders, paperLambda, sigma, sharpen } = options;
  const claim = { name: "Theorem 4.5", quantity: "mean-error", side: "lower" } as const;
  const packingHypothesis = evaluateHypothesis("packing-size", packingSize, "<", columnCount / 5);
  if (packingHypothesis.verdict !== "holds")
    return { ...claim, hypotheses: [packingHypothesis], conclusion: null, packingSize };
  if (2 * packingSize > orders.length) {
    throw new InputError(
      `Theorem 4.5 at d = ${packingSize} needs the isometry constant of order ${2 * packingSize}, but only ${orders.length} ` +
        "orders are given.",
    );
  }

  const shrinkage = selectDelta("shrinkage", orders[2 * packingSize - 1], sharpen);
  const stretch = selectDelta("stretch", orders[packingSize - 1], sharpen);
  const noiseThreshold = (sigma * Math.sqrt(Math.log(columnCount / (5 * packingSize)))) / 8;
  const maxLambda = { lower: (1 - shrinkage.upper) * noiseThreshold, upper: (1 - shrinkage.lower) * noiseThreshold };
  const isometryHypothesis = failIfClosed(evaluateHypothesis("isometry", shrinkage, "<", 1), isClosed(shrinkage, 1));
  // The condition on λ is defined only for δ below 1.
  const lambdaHypotheses =
    isometryHypothesis.verdict === "fails" ? [] : [evaluateHypothesis("lambda", paperLambda, "<=", maxLambda)];
  const bound = (maxLambda.lower * Math.sqrt(packingSize)) / (1 + stretch.upper);
  return {
    ...createStatement(claim, [packingHypothesis, isometryHypothesis, ...lambdaHypotheses], {
      bound,
      probability: null,
    }),
    packingSize,
  };
}
