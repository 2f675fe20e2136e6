import { validateNumber } from "@tightfit/core/internal";

/** Beyond this, the square of a radius overflows. */
const MAX_RADIUS = 1e150;

export function validateRadius(name: string, radius: unknown): number {
  return validateNumber(name, radius, `a number from 0 to ${MAX_RADIUS}`, (t) => t >= 0 && t <= MAX_RADIUS);
}

export function validateFraction(name: string, value: unknown): number {
  return validateNumber(name, value, "above 0 and below 1", (x) => x > 0 && x < 1);
}
