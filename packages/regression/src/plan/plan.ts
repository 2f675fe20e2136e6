import { DEFAULT_SEED } from "@tightfit/core/internal";
import { norm } from "@tightfit/linalg/internal";
import type { Data } from "@tightfit/preprocessing";
import { describeSample, type Experiment, type PathPoint } from "@tightfit/stochastic";
import {
  validateDistributionOptions,
  DEFAULT_CONFIDENCE_LEVEL,
  describePath,
  isGaussian,
  getPathQuantities,
  computeSampleQuantile,
} from "@tightfit/stochastic/internal";
import type { PlanOptions } from "../options/plan.js";
import { drawInParallel, estimateSolveCost } from "../parallel/draws.js";
import { prepareProblem, type Problem } from "../problem/problem.js";
import { toRootMeanSquare, toRootMeanSquares } from "../problem/units.js";
import { planByRows } from "./by-rows.js";
import { createExperiment, findMinIndex, chooseLambdas } from "./experiment.js";
import { getIgnoredColumns, resolveTarget } from "./target.js";
import { computePlanTheory } from "./theory.js";
import type { Plan, PlanRow } from "./types.js";

const GRID_SIZE = 16;
const NEAR_OPTIMAL_RATIO = 1.05;
const MIN_DEFAULT_DRAWS = 40;
const MAX_DEFAULT_DRAWS = 400;
/** The simulation budget per lambda, in multiplications. */
const DRAW_BUDGET = 2e9;
const MAX_CURVE_DRAWS = 400;
const MAX_LISTED_ERRORS = 2000;

export async function planStudy(data: Data, userOptions: PlanOptions): Promise<Plan> {
  if (userOptions.draws !== undefined) validateDistributionOptions(userOptions.draws, userOptions);
  // Resampling and noise that is not rotation invariant both require the rows in memory.
  const stream = userOptions.rows || !isGaussian(userOptions.noise) ? false : userOptions.stream;
  const problem = await prepareProblem(data, {
    ...userOptions,
    stream,
    ignore: getIgnoredColumns(data, userOptions),
    needsResponse: false,
  });
  try {
    return await simulatePlan(problem, userOptions);
  } finally {
    problem.dispose();
  }
}

async function simulatePlan(problem: Problem, userOptions: PlanOptions): Promise<Plan> {
  const { level = DEFAULT_CONFIDENCE_LEVEL, seed = DEFAULT_SEED } = userOptions;
  const target = resolveTarget(problem, userOptions, seed);
  const experiment = createExperiment(problem, target, { ...userOptions, seed });
  const options = { ...userOptions, level, seed, draws: userOptions.draws ?? getDefaultDrawCount(experiment) };
  validateDistributionOptions(options.draws, options);

  const lambdas = await chooseLambdas(problem, experiment, options, GRID_SIZE);
  const multipliers = lambdas.map((lambda) => problem.multiplier(lambda));
  const range = { first: 0, count: options.draws, multipliers, quantities: getPathQuantities(experiment) };
  const draws = await drawInParallel(experiment, range, { ...options, stage: "simulating" });
  const path = describePath(draws, multipliers, { ...experiment, level });

  const rowCount = problem.rows;
  const results = path.map((point, i) => createPlanRow(lambdas[i], point, level, rowCount));
  const bestIndex = findMinIndex(results.map(({ error }) => error.mean.value));
  // `tooSmall` selects among all lambdas, so apply a Bonferroni correction to its confidence level.
  const jointConfidenceLevel = 1 - (1 - level) / lambdas.length;
  const floors = path.map(({ floor }) =>
    isGaussian(options.noise)
      ? describeSample(floor.sample, { ...experiment, level: jointConfidenceLevel }).mean.lower!
      : floor.mean.value,
  );
  const tooSmallIndex = floors.findIndex((floor, i) => i > bestIndex && floor > path[bestIndex].error.mean.value);
  const theory = {
    ...options,
    multiplier: multipliers[bestIndex],
    draws: Math.min(options.draws, MAX_CURVE_DRAWS),
    rowCount,
  };

  return {
    table: problem.dataset.name,
    rows: problem.rows,
    columns: problem.columns,
    penalty: problem.penaltyPlan.description,
    sigma: options.sigma,
    noise: typeof options.noise === "function" ? "own" : (options.noise ?? "gaussian"),
    draws: options.draws,
    level,
    target: Object.fromEntries(
      problem.columns.map((name, j) => [name, target[j]] as const).filter(([, value]) => value !== 0),
    ),
    targetDrawn: options.target === undefined,
    signal: toRootMeanSquare(norm(experiment.design.times(experiment.target)), rowCount),
    results,
    bestLambda: lambdas[bestIndex],
    nearlyBest: findNearOptimalRange(results, bestIndex),
    tooSmall:
      tooSmallIndex < 0
        ? null
        : { lambda: lambdas[tooSmallIndex]!, floor: toRootMeanSquare(floors[tooSmallIndex], rowCount) },
    errorsAtBest: Array.from(path[bestIndex].error.sample.values.slice(0, MAX_LISTED_ERRORS).sort(), (error) =>
      toRootMeanSquare(error, rowCount),
    ),
    byRows: options.rows && (await planByRows(problem, target, options)),
    theory: options.theory ? await computePlanTheory(experiment, theory) : undefined,
    notes: problem.notes,
  };
}

function getDefaultDrawCount(experiment: Experiment): number {
  const budgetCount = 20 * Math.floor(DRAW_BUDGET / estimateSolveCost(experiment) / 20);
  return Math.max(MIN_DEFAULT_DRAWS, Math.min(MAX_DEFAULT_DRAWS, budgetCount));
}

function createPlanRow(
  lambda: number | null,
  { error, floor, ceiling }: PathPoint,
  confidenceLevel: number,
  rowCount: number,
): PlanRow {
  return {
    lambda,
    error: {
      mean: toRootMeanSquares(error.mean, rowCount),
      median: toRootMeanSquares(error.median, rowCount),
      low: toRootMeanSquare(computeSampleQuantile(error.sample, (1 - confidenceLevel) / 2), rowCount),
      high: toRootMeanSquare(computeSampleQuantile(error.sample, (1 + confidenceLevel) / 2), rowCount),
    },
    floor: { mean: toRootMeanSquares(floor.mean, rowCount) },
    ceiling: ceiling && { mean: toRootMeanSquares(ceiling.mean, rowCount) },
  };
}

function findNearOptimalRange(results: PlanRow[], bestIndex: number): Plan["nearlyBest"] {
  const isNearOptimal = (i: number): boolean =>
    results[i]?.error.mean.value <= NEAR_OPTIMAL_RATIO * results[bestIndex].error.mean.value;
  let [first, last] = [bestIndex, bestIndex];
  while (isNearOptimal(first - 1)) first--;
  while (isNearOptimal(last + 1)) last++;
  const [upper, lower] = [results[first].lambda, results[last].lambda];
  return upper === null || lower === null ? null : { lower, upper };
}
