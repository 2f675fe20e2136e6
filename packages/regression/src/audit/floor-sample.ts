// The floor under the interval's noise model. For every noise vector it is at most the error, so its lower quantile is a
// second lower confidence limit, which is often positive where the pivot's is 0.
import { randomStream } from "@tightfit/core";
import { checkpoint } from "@tightfit/core/internal";
import { dot, norm, scale, subtract, sum } from "@tightfit/linalg/internal";
import { largestMultiplier } from "@tightfit/solvers";
import type { NoiseModel } from "@tightfit/stochastic/internal/error-interval";
import { createFloor } from "@tightfit/variational";
import { estimateSolveCost } from "../parallel/draws.js";
import type { AuditContext } from "./context.js";
import { createReferencePenalty } from "./reference-penalty.js";

/** The fraction of alpha with which the error may fall below the least of the draws. */
const ALPHA_FRACTION = 0.33;
/** In multiplications. A larger design has a positive lower limit without the floor. */
const BUDGET = 1e9;

/** Returns the mean floor and its lower prediction limit, as norms, or undefined if that would take too long. */
export async function sampleFloor(
  { problem, span, coefficients, multiplier, options }: AuditContext,
  { factor, scaleSamplers: [drawScale] }: NoiseModel,
): Promise<{ mean: number; lower: number } | undefined> {
  const { design, response, interceptColumn } = span;
  const { penalty, isFitPenalty } = createReferencePenalty(problem.penalty);
  const drawCount = Math.ceil(1 / (ALPHA_FRACTION * (1 - options.level))) - 1;
  if (drawCount * estimateSolveCost({ design, penalty }) > BUDGET) return undefined;
  // A fit obeys the floor of any norm at a multiplier at which the fit to its own residual is 0.
  const residual = subtract(response, design.times(coefficients));
  const floorMultiplier = isFitPenalty ? multiplier : largestMultiplier(design, residual, penalty);
  if (floorMultiplier === Infinity) return undefined;

  const floor = createFloor(design, penalty.scaled(floorMultiplier));
  const random = randomStream(options.seed, "floor sample");
  const values = new Float64Array(drawCount);
  try {
    for (let draw = 0; draw < drawCount; draw++) {
      await checkpoint(options.signal);
      const noise = scale(factor.multiply(random.normals(factor.inputDimension)), Math.sqrt(drawScale(random)));
      const interceptError = interceptColumn ? dot(interceptColumn, noise) / norm(interceptColumn) : 0;
      values[draw] = Math.hypot(floor.at(noise).lower, interceptError);
    }
  } finally {
    floor.dispose();
  }
  return { mean: sum(values) / drawCount, lower: Math.min(...values) };
}
