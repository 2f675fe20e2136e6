import { validateKeys, validatePositive } from "@tightfit/core/internal";
import { validateFraction } from "../validation.js";
import type { ErrorCurve } from "../curve.js";
import {
  type Bound,
  roundForMessage,
  createProvedBound,
  createInapplicableBound,
  createInfeasibleTargetBound,
  type BoundStatement,
} from "./bound.js";

export interface AlmostFixedPointParameters {
  /** The paper's r, written R here to distinguish it from the error. */
  radius: number;
  /** Between 0 and 1. */
  alpha: number;
}

const statement: BoundStatement = { name: "almost-fixed-point", theorem: "3.3", side: "lower" };

const BISECTION_STEPS = 12;

/**
 * Theorem 3.3: if $H((1-\alpha)R) \le (1+\alpha^2)R$ and $H((1-\alpha^2)R) \ge R$, the error is at least $(1-\alpha)R$.
 *
 * Without parameters it searches for the best ones, from H alone.
 */
export function almostFixedPointBound(curve: ErrorCurve, parameters?: AlmostFixedPointParameters): Bound {
  if (parameters) {
    validateKeys("almostFixedPointBound", parameters, ["radius", "alpha"]);
    validatePositive("The radius of Theorem 3.3", parameters.radius);
    validateFraction("The alpha of Theorem 3.3", parameters.alpha);
  }
  if (curve.targetPenalty === Infinity) return createInfeasibleTargetBound(statement);
  return parameters ? verifyParameters(curve, parameters) : searchParameters(curve);
}

function verifyParameters(curve: ErrorCurve, { radius, alpha }: AlmostFixedPointParameters): Bound {
  const outerValue = curve.H((1 - alpha * alpha) * radius).lower;
  if (outerValue < radius) {
    return createInapplicableBound(
      statement,
      `H((1 - α²)R) may be ${roundForMessage(outerValue)}, below R = ${roundForMessage(radius)}`,
      radius - outerValue,
    );
  }
  const innerValue = curve.H((1 - alpha) * radius).upper;
  const maxInnerValue = (1 + alpha * alpha) * radius;
  if (innerValue > maxInnerValue) {
    return createInapplicableBound(
      statement,
      `H((1 - α)R) may be ${roundForMessage(innerValue)}, above (1 + α²)R = ${roundForMessage(maxInnerValue)}`,
      innerValue - maxInnerValue,
    );
  }
  return createProvedBound(statement, (1 - alpha) * radius, { radius, alpha });
}

/**
 * Each t below the fixed point satisfies the second hypothesis with R = H(t) and α² = 1 - t/R. The bound t/(1 + α)
 * increases with t, so the best t is the largest that satisfies the first. Bisection on √(1 - t/fixed point) resolves
 * small α accurately.
 */
function searchParameters(curve: ErrorCurve): Bound {
  const fixedPoint = curve.fixedPoint?.lower ?? 0;
  let best: Bound = createInapplicableBound(
    statement,
    "no R > 0 and α were found that meet both hypotheses, as when the error is 0",
  );
  let [failing, passing] = [0, 1];
  for (let step = 0; step < BISECTION_STEPS && fixedPoint > 0; step++) {
    const midpoint = (failing + passing) / 2;
    const t = fixedPoint * (1 - midpoint * midpoint);
    const { lower, upper } = curve.H(t);
    // Leave a margin below H's bracket, so that the parameters also pass verification on a new curve.
    const radius = lower - (upper - lower) - curve.accuracy * lower;
    const candidate = radius > t ? verifyParameters(curve, { radius, alpha: Math.sqrt(1 - t / radius) }) : undefined;
    if (candidate?.holds) [best, passing] = [candidate, midpoint];
    else failing = midpoint;
  }
  return best;
}
