import {
  createSimulator,
  mergeDraws,
  type CurveDraw,
  type CurveExperiment,
  type DrawRange,
  type Draws,
  type Experiment,
} from "@tightfit/stochastic";
import { createCurveSampler } from "@tightfit/stochastic/internal";
import type { RunOptions } from "../options/run.js";
import { runJobs } from "./run-jobs.js";
import type { Work } from "./work.js";

/** Enough tasks to balance the load, and few enough that their overhead is negligible. */
const MAX_TASK_COUNT = 400;
/** The fixed cost of a solve, in multiplications. */
const SOLVE_OVERHEAD = 2e4;
/** The cost of the general solver, relative to the active-set method. */
const GENERAL_SOLVER_COST_RATIO = 20;

export const drawWork: Work<Experiment, DrawRange, Draws> = {
  name: "draws",
  open(experiment) {
    const simulator = createSimulator(experiment);
    return { run: (range) => simulator.draw(range), close: () => simulator.dispose() };
  },
};

export const curveWork: Work<CurveExperiment & { multiplier: number; radii: number[] }, number, CurveDraw> = {
  name: "curves",
  open({ penalty, multiplier, radii, ...experiment }) {
    const sampler = createCurveSampler({ ...experiment, penalty: penalty.scaled(multiplier) }, radii);
    return { run: (index) => sampler.draw(index), close: () => sampler.dispose() };
  },
};

/** Computes a range of draws, on worker threads if they save time. */
export async function drawInParallel(
  experiment: Experiment,
  range: DrawRange,
  options: RunOptions & { stage: string },
): Promise<Draws> {
  const batchSize = Math.ceil(range.count / MAX_TASK_COUNT);
  const tasks = Array.from({ length: Math.ceil(range.count / batchSize) }, (_, i) => ({
    ...range,
    first: range.first + i * batchSize,
    count: Math.min(batchSize, range.count - i * batchSize),
  }));
  return mergeDraws(await runJobs(drawWork, experiment, tasks, options));
}

/** Estimates the multiplications in one solve at a small lambda. It depends on the shape only, never on the data. */
export function estimateSolveCost({ design, penalty }: Pick<Experiment, "design" | "penalty">): number {
  const { rows, columns } = design;
  const activeSetCost = SOLVE_OVERHEAD + Math.min(rows, columns) ** 2 * columns;
  return penalty.separable(columns) ? activeSetCost : GENERAL_SOLVER_COST_RATIO * activeSetCost;
}
