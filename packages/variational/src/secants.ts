import { InputError, type Bracket } from "@tightfit/core";
import { formatValue } from "@tightfit/core/internal";
import { validateRadius } from "./validation.js";

export interface SecantRadii {
  near: number;
  far: number;
}

export interface Secant extends SecantRadii {
  atNear: Bracket;
  atFar: Bracket;
}

/**
 * Brackets the maximizer of $M(t) - t^2/2$, for any concave M, from its values at two radii. With m the slope of the
 * secant, the maximizer lies between min(near, m) and max(far, m).
 */
export function secantBracket({ near, far, atNear, atFar }: Secant): Bracket {
  validateRadius("near", near);
  validateRadius("far", far);
  if (near >= far)
    throw new InputError(`A secant needs near < far, but they are ${formatValue(near)} and ${formatValue(far)}.`);
  // Where M is -Infinity the maximizer is at a larger radius, regardless of the slope.
  const minSlope = atNear.upper === -Infinity ? Infinity : (atFar.lower - atNear.upper) / (far - near);
  const maxSlope = atNear.lower === -Infinity ? Infinity : (atFar.upper - atNear.lower) / (far - near);
  return { lower: Math.max(0, Math.min(near, minSlope)), upper: Math.max(far, maxSlope) };
}
