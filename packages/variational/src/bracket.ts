import type { Bracket, Interval } from "@tightfit/core";

export function createExactInterval(value: number): Interval {
  return { value, lower: value, upper: value };
}

/** Clamps `value` to the bracket, since rounding can leave it outside. */
export function clampToBracket(value: number, { lower, upper }: Bracket): Interval {
  return { value: Math.min(Math.max(value, lower), upper), lower, upper };
}

/** Brackets a distance from fitted values: with duality gap g, they are within √(2g) of the exact ones. */
export function bracketByDualityGap(value: number, dualityGap: number): Interval {
  const halfWidth = Math.sqrt(2 * Math.max(0, dualityGap));
  return { value, lower: Math.max(0, value - halfWidth), upper: value + halfWidth };
}

export function intersect(a: Bracket, b: Bracket): Bracket {
  return { lower: Math.max(a.lower, b.lower), upper: Math.min(a.upper, b.upper) };
}

export function getWidth({ lower, upper }: Bracket): number {
  return lower === upper ? 0 : upper - lower;
}
