import type { Experiment } from "@tightfit/stochastic";
import { getEquivalentRows } from "../audit/equivalent-rows.js";
import { normalizeValueList } from "../options/fit.js";
import type { PlanOptions } from "../options/plan.js";
import type { Problem } from "../problem/problem.js";
import { toScaledSigma } from "../problem/units.js";
import { createGridAroundMinimum } from "./lambda-grid.js";

export type PlanSettings = PlanOptions & { draws: number; level: number; seed: number };

/** Creates the experiment on the scaled rows. `target` is in the original units. */
export function createExperiment(
  problem: Problem,
  target: Float64Array,
  options: PlanOptions & { seed: number },
): Experiment {
  const { design, interceptColumn } = getEquivalentRows(problem);
  return {
    design,
    interceptColumn,
    target: problem.toScaled(target),
    penalty: problem.penalty,
    sigma: toScaledSigma(options.sigma, problem.meanWeight),
    noise: options.noise,
    seed: options.seed,
  };
}

/** Returns `options.lambda` or a grid around the minimum, in decreasing order; `[null]` for constraints only. */
export async function chooseLambdas(
  problem: Problem,
  experiment: Experiment,
  options: PlanOptions,
  count: number,
): Promise<(number | null)[]> {
  if (!problem.penaltyPlan.isTunable) return [null];
  return normalizeValueList(options.lambda) ?? createGridAroundMinimum(experiment, problem.rows, count, options.signal);
}

export function findMinIndex(values: number[]): number {
  return values.indexOf(Math.min(...values));
}
