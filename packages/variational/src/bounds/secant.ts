import { validateKeys } from "@tightfit/core/internal";
import type { ErrorCurve } from "../curve.js";
import type { SecantRadii } from "../secants.js";
import { type Bound, createProvedBound } from "./bound.js";

/**
 * The error lies between min(near, m) and max(far, m), where m is the slope of M's secant over the two radii.
 * This needs only a convex h. Without radii, each bound takes a short secant on its own side of F's peak.
 */
export function secantBounds(curve: ErrorCurve, radii?: SecantRadii): [lower: Bound, upper: Bound] {
  if (radii) validateKeys("secantBounds", radii, ["near", "far"]);
  const [below, above] = radii ? [radii, radii] : curve.secantsAtPeak;
  return [
    createProvedBound({ name: "secant-lower", theorem: null, side: "lower" }, curve.secant(below).lower, { ...below }),
    createProvedBound({ name: "secant-upper", theorem: null, side: "upper" }, curve.secant(above).upper, { ...above }),
  ];
}
