import { UNIT_ROUNDOFF } from "@tightfit/linalg/internal";

/** The separable cost of each coefficient, curvature b² / 2 − linearTerm b, and its bounds. */
export interface QuadraticCosts {
  linearTerms: Float64Array;
  curvatures: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
}

const MAX_ITERATIONS = 200;

/**
 * Returns the negative gradient at 0, projected onto the feasible directions. It is infinite if the bounds exclude 0.
 */
export function computeDescentAtZero({ linearTerms, lower, upper }: QuadraticCosts, j: number): number {
  if (lower[j] > 0 || upper[j] < 0) return Infinity;
  return (linearTerms[j] > 0 ? upper[j] : lower[j]) === 0 ? 0 : linearTerms[j];
}

/**
 * Minimises the members' `costs` plus `threshold` times their norm. Writes the minimiser to `point`, and returns its
 * norm.
 *
 * At norm r, the norm term acts as a ridge of threshold / r, which makes the problem separable. Its solution b(r) must
 * have norm r. r / ‖b(r)‖ increases with r, and is linear while the set of active bounds is constant.
 */
export function shrinkGroup(
  members: Int32Array,
  costs: QuadraticCosts,
  threshold: number,
  point: Float64Array,
): number {
  const { linearTerms, curvatures, lower, upper } = costs;
  let squaredGradientNorm = 0;
  for (let i = 0; i < members.length; i++) squaredGradientNorm += computeDescentAtZero(costs, members[i]) ** 2;
  if (Math.sqrt(squaredGradientNorm) <= threshold) {
    for (let i = 0; i < members.length; i++) point[members[i]] = 0;
    return 0;
  }

  let [low, high, radius, pointNorm] = [0, Infinity, Infinity, 0];
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const ridge = threshold / radius;
    let squaredNorm = 0;
    let derivativeNumerator = 0;
    for (let i = 0; i < members.length; i++) {
      const j = members[i];
      const unconstrained = linearTerms[j] / (curvatures[j] + ridge);
      const value = (point[j] =
        unconstrained < lower[j] ? lower[j] : unconstrained > upper[j] ? upper[j] : unconstrained);
      squaredNorm += value * value;
      derivativeNumerator += value * value * (value === unconstrained ? curvatures[j] / (curvatures[j] + ridge) : 1);
    }
    pointNorm = Math.sqrt(squaredNorm);
    if (pointNorm === 0 || Math.abs(radius - pointNorm) <= 4 * UNIT_ROUNDOFF * pointNorm) break;
    if (radius > pointNorm) high = radius;
    else low = radius;
    const newtonRadius =
      iteration === 0 ? pointNorm : radius - ((radius - pointNorm) * squaredNorm) / derivativeNumerator;
    const next = newtonRadius > low && newtonRadius < high ? newtonRadius : (low + high) / 2;
    if (!(next > low && next < high)) break;
    radius = next;
  }
  return pointNorm;
}
