import type { Design } from "@tightfit/linalg";
import { maxAbs, norm, scale, subtract } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { computeResidualMagnitude } from "./rounding.js";
import type { Iterate, ValidatedResponse } from "../methods/method.js";

/** If Σ ‖xⱼ‖ |bⱼ| exceeds ‖y‖ by this factor, the residual and the objective are rounding error. */
const DIVERGENCE_RATIO = 1e14;

/**
 * Returns whether `direction` is in the null space of X, and the penalty decreases along it by more than `minDecrease`.
 */
function isUnboundedRay(design: Design, penalty: Penalty, direction: Float64Array, minDecrease: number): boolean {
  const maxImageNorm = maxAbs(design.columnNorms) * norm(direction);
  if (!(norm(design.times(direction)) <= 1e-9 * maxImageNorm)) return false;
  const recession = penalty.recession();
  const ray = recession.domain().proximal(direction, 1).point;
  return norm(design.times(ray)) <= 1e-8 * maxImageNorm && recession.evaluate(ray) < -minDecrease;
}

/**
 * Returns whether the objective is unbounded below along `step`. `subgradient` gives the scale of the penalty's slopes.
 */
export function isUnboundedStep(
  design: Design,
  penalty: Penalty,
  step: Float64Array,
  subgradient: Float64Array,
): boolean {
  return isUnboundedRay(design, penalty, step, 1e-7 * norm(subgradient) * norm(step));
}

/** Returns whether the coefficients of a failed solve have diverged along an unbounded ray. */
export function hasDiverged(
  design: Design,
  penalty: Penalty,
  { responseNorm }: ValidatedResponse,
  iterate: Iterate,
): boolean {
  const { coefficients, objective } = iterate;
  if (objective < 0 && objective > -Infinity && isUnboundedRay(design, penalty, coefficients, -objective / 2))
    return true;
  const magnitude = computeResidualMagnitude(design, 0, coefficients);
  if (penalty.splitTerms || !(magnitude > DIVERGENCE_RATIO * responseNorm && magnitude < Infinity)) return false;
  // Steps on a pivot that is only rounding error follow the null space with either sign, until the objective overflows.
  return [1, -1].some((sign) => {
    const direction = scale(coefficients, sign / maxAbs(coefficients));
    return isUnboundedStep(design, penalty, direction, subtract(direction, penalty.proximal(direction, 1).point));
  });
}
