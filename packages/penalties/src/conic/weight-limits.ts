import { dot } from "@tightfit/linalg/internal";
import type { NewtonSystem } from "./newton-system.js";
import type { SaddleProblem } from "./problem.js";

/** Rotations keep a few digits up to this relative weight, at which the square root of the condition is 1e14. */
const MAX_STIFFNESS = 1e28;

/**
 * Writes the largest Newton weight of each hinge and group to `out`: `stiffness` divided by its compliance. This proximal
 * term on the multipliers keeps the system regular under redundant rows.
 *
 * Multipliers far above the gradient, as in trend filtering, imply small singular values of A. A factorization by
 * rotations resolves them, so its limit grows with their square. Redundant rows would amplify rounding error
 * faster than that, so their limit grows only in proportion.
 */
export function computeWeightLimits(
  problem: SaddleProblem,
  system: NewtonSystem,
  multipliers: Float64Array,
  stiffness: number,
  out: Float64Array,
): void {
  const { compliances, hingeCount, objectiveScale, smoothScale, residual } = problem;
  stiffness *= objectiveScale / smoothScale;
  if (system.toleratesLargeWeights) {
    let maxSquare = 0;
    for (let r = 0; r < hingeCount; r++) {
      const square = multipliers[r] * multipliers[r] * compliances[r];
      if (square > maxSquare) maxSquare = square;
    }
    const amplification = system.isRegular
      ? (maxSquare * residual.length) / dot(residual, residual)
      : Math.sqrt(maxSquare * residual.length * smoothScale) / objectiveScale;
    stiffness = Math.min(stiffness * Math.max(1, amplification || 0), MAX_STIFFNESS);
  }
  for (let r = 0; r < hingeCount; r++) out[r] = stiffness / compliances[r];
  for (let g = 0; hingeCount + g < out.length; g++) {
    let minCompliance = Infinity;
    for (let r = problem.getGroupStart(g); r < problem.getGroupStart(g + 1); r++) {
      minCompliance = Math.min(minCompliance, compliances[r]);
    }
    out[hingeCount + g] = stiffness / minCompliance;
  }
}
