import type { ErrorCurve } from "../curve.js";

export type BoundName =
  | "fixed-point"
  | "limit"
  | "large-radius"
  | "almost-fixed-point"
  | "norm"
  | "secant-lower"
  | "secant-upper"
  | "ceiling";

/** Identifies a bound on the prediction error. */
export interface BoundStatement {
  name: BoundName;
  /** Its number in Bellec's paper, if it is there. */
  theorem: string | null;
  side: "lower" | "upper";
}

/** A certified bound, and the parameters that gave it. */
export interface ProvedBound extends BoundStatement {
  holds: true;
  bound: number;
  parameters: Record<string, number>;
  reason?: undefined;
  shortfall?: undefined;
}

/** A hypothesis fails, or cannot be verified, so there is no bound. */
export interface InapplicableBound extends BoundStatement {
  holds: false;
  reason: string;
  /** The size of the violation, if the hypothesis is an inequality. */
  shortfall?: number;
  bound?: undefined;
  parameters?: undefined;
}

/** A certified bound if `holds` is true, and otherwise the reason that there is none. */
export type Bound = ProvedBound | InapplicableBound;

export function createProvedBound(
  statement: BoundStatement,
  bound: number,
  parameters: Record<string, number> = {},
): ProvedBound {
  return { ...statement, holds: true, bound, parameters };
}

export function createInapplicableBound(
  statement: BoundStatement,
  reason: string,
  shortfall?: number,
): InapplicableBound {
  return { ...statement, holds: false, reason, ...(shortfall === undefined ? {} : { shortfall }) };
}

export function createInfeasibleTargetBound(statement: BoundStatement): InapplicableBound {
  return createInapplicableBound(statement, "the target breaks a constraint, so h(target) is infinite");
}

/** Rounds `value` to 6 significant digits, for a `reason` message. */
export function roundForMessage(value: number): number {
  return Number(value.toPrecision(6));
}

/** The tolerance of a parameter search. Any parameters give a valid bound, so it affects only tightness. */
export function getSearchTolerance(curve: ErrorCurve): number {
  return Math.max(curve.accuracy, 1e-4) * curve.scale;
}
