import type { ErrorCurve } from "../curve.js";
import {
  type Bound,
  createProvedBound,
  createInapplicableBound,
  createInfeasibleTargetBound,
  type BoundStatement,
} from "./bound.js";
import { findNonNormReason } from "./norms.js";

/** Theorem 2.5: if $h(\beta^*)$ is finite, the error is at most $\inf\lbrace t > 0 : H(t) \le t \rbrace$. */
export function fixedPointBound(curve: ErrorCurve): Bound {
  const statement: BoundStatement = { name: "fixed-point", theorem: "2.5", side: "upper" };
  return curve.fixedPoint
    ? createProvedBound(statement, curve.fixedPoint.upper)
    : createInfeasibleTargetBound(statement);
}

/** Theorem 3.1: if $h(\beta^*)$ is finite, the error is at least $\lim_{t\to\infty} H(t)$. */
export function limitBound(curve: ErrorCurve): Bound {
  const statement: BoundStatement = { name: "limit", theorem: "3.1", side: "lower" };
  return curve.targetPenalty < Infinity
    ? createProvedBound(statement, curve.floor.lower)
    : createInfeasibleTargetBound(statement);
}

/** Theorem 3.4: if h is a norm, the error is at least $\sup\lbrace \varepsilon^T Xu - h(u) : \|Xu\| \le 1 \rbrace$. */
export function normBound(curve: ErrorCurve): Bound {
  const statement: BoundStatement = { name: "norm", theorem: "3.4", side: "lower" };
  const reason = findNonNormReason(curve.penalty, curve.fit.coefficients.length);
  // A norm is its own recession function, so the supremum is the floor.
  return reason ? createInapplicableBound(statement, reason) : createProvedBound(statement, curve.floor.lower);
}

/** If $h(\beta^*)$ is finite, the error is at most $H(0^+)$, since H never increases. The bound may be infinite. */
export function ceilingBound(curve: ErrorCurve): Bound {
  const statement: BoundStatement = { name: "ceiling", theorem: null, side: "upper" };
  return curve.ceiling ? createProvedBound(statement, curve.ceiling.upper) : createInfeasibleTargetBound(statement);
}
