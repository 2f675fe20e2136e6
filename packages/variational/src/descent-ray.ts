import type { Design } from "@tightfit/linalg";
import { maxAbs, norm, scale } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";

/** The relative norm of Xu below which u is in the null space of X. */
const NULL_TOLERANCE = 1e-9;
/** The minimum decrease of the penalty along a ray, relative to the penalty's steepest descent. */
const DESCENT_TOLERANCE = 1e-7;

/**
 * Returns whether u or −u, for u = `direction`, has Xu = 0 and a negative penalty. For a positively homogeneous penalty
 * that proves the objective unbounded below, for every response. `direction` may be too large to square.
 */
export function isDescentRay(design: Design, sublinear: Penalty, direction: Float64Array): boolean {
  const magnitude = maxAbs(direction);
  if (!(magnitude > 0 && magnitude < Infinity)) return false;
  // prox(0) is the direction of steepest descent, and its norm is the slope along it.
  const steepestSlope = norm(sublinear.prox(new Float64Array(direction.length), 1));
  return [1, -1].some((sign) => {
    const ray = sublinear.domain().prox(scale(direction, sign / magnitude), 1);
    const rayNorm = norm(ray);
    const isNull = norm(design.times(ray)) <= NULL_TOLERANCE * maxAbs(design.columnNorms) * rayNorm;
    return isNull && sublinear.value(ray) < -DESCENT_TOLERANCE * steepestSlope * rayNorm;
  });
}
