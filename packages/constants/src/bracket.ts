import type { Bracket } from "@tightfit/core";
import type { Budget } from "./budget.js";

/**
 * - `"exact"`: `lower` and `upper` agree to a relative tolerance of 1e-6.
 * - `"bracketed"`: they do not, and every method has terminated.
 * - `"out-of-time"`: they do not, and a larger `seconds` may narrow the bracket.
 */
export type ConstantStatus = "exact" | "bracketed" | "out-of-time";

/** A constant of a design, with a vector that attains one end of its bracket. */
export interface Constant extends Bracket {
  witness: Float64Array;
  status: ConstantStatus;
}

const EXACT_TOLERANCE = 1e-6;

/** @param unit The constant's value on an orthogonal design, which scales the tolerance for a bracket near 0. */
export function isClosed({ lower, upper }: Bracket, unit: number): boolean {
  return upper - lower <= EXACT_TOLERANCE * Math.max(upper, unit);
}

export function getStatus(bracket: Bracket, unit: number, budget: Budget): ConstantStatus {
  return isClosed(bracket, unit) ? "exact" : getOpenStatus(budget);
}

export function getOpenStatus(budget: Budget): ConstantStatus {
  return budget.hasTimedOut ? "out-of-time" : "bracketed";
}
