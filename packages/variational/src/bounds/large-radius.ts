import { validateKeys, validatePositive } from "@tightfit/core/internal";
import type { ErrorCurve } from "../curve.js";
import { findRoot } from "../find-root.js";
import {
  type Bound,
  roundForMessage,
  createProvedBound,
  createInapplicableBound,
  createInfeasibleTargetBound,
  getSearchTolerance,
  type BoundStatement,
} from "./bound.js";

export interface LargeRadiusParameters {
  /** The paper's $t_0$. */
  radius: number;
  /** The paper's $\gamma$. */
  slack: number;
}

const statement: BoundStatement = { name: "large-radius", theorem: "3.2", side: "lower" };

/** The search stops at this multiple of `curve.scale`, where the bound is almost equal to the floor. */
const MAX_RELATIVE_RADIUS = 1000;

/**
 * Theorem 3.2: with r the error, if $r\,(H(r) - r) \le t_0\gamma$ then $r \ge H(t_0) - \gamma$.
 *
 * Without parameters it finds the best ones that need no knowledge of r:
 * it puts $\max_t t\,(H(t) - t)$ in place of the left side.
 */
export function largeRadiusBound(curve: ErrorCurve, parameters?: LargeRadiusParameters): Bound {
  if (parameters) {
    validateKeys("largeRadiusBound", parameters, ["radius", "slack"]);
    validatePositive("The radius of Theorem 3.2", parameters.radius);
    validatePositive("The slack of Theorem 3.2", parameters.slack);
  }
  if (curve.targetPenalty === Infinity) return createInfeasibleTargetBound(statement);
  if (!parameters) return computeBound(curve, findBestParameters(curve));

  const { offset, slope } = curve.tangent(curve.error.value);
  const excess = offset + slope * curve.error.upper - curve.error.lower ** 2;
  const maxExcess = parameters.radius * parameters.slack;
  if (excess <= maxExcess) return computeBound(curve, parameters);
  const reason = `r·(H(r) - r) may be ${roundForMessage(excess)}, above radius·slack = ${roundForMessage(maxExcess)}`;
  return createInapplicableBound(statement, reason, excess - maxExcess);
}

function computeBound(curve: ErrorCurve, { radius, slack }: LargeRadiusParameters): Bound {
  return createProvedBound(statement, Math.max(0, curve.H(radius).lower - slack), { radius, slack });
}

function findBestParameters(curve: ErrorCurve): LargeRadiusParameters {
  const search = { lowerLimit: 0, upperLimit: MAX_RELATIVE_RADIUS * curve.scale, tolerance: getSearchTolerance(curve) };

  // t·H(t) - t² peaks where the slope is 2t. Under any tangent, it is at most offset + slope²/4.
  const maximizer = findRoot((t) => curve.tangent(t).slope - 2 * t, { ...search, initialGuess: curve.scale / 2 });
  // At a kink, that slope belongs to a convex combination of the left and right tangents.
  const [left, right] = [Math.max(maximizer / 2, maximizer - search.tolerance), maximizer + search.tolerance].map((t) =>
    curve.tangent(t),
  );
  const weight = Math.min(1, Math.max(0, (left.slope - 2 * maximizer) / (left.slope - right.slope) || 0));
  const [offset, slope] = [
    left.offset + weight * (right.offset - left.offset),
    left.slope + weight * (right.slope - left.slope),
  ];
  const excess = offset + (slope * slope) / 4 + curve.accuracy * curve.scale ** 2;

  // H(t) - excess/t peaks where the tangent's offset reaches the excess.
  const radius = findRoot((t) => (excess - curve.tangent(t).offset) / curve.scale, {
    ...search,
    initialGuess: curve.scale,
  });
  return { radius, slack: excess / radius };
}
