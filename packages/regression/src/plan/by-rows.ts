import { randomStream } from "@tightfit/core";
import { computeSampleMean } from "@tightfit/stochastic/internal";
import { drawInParallel } from "../parallel/draws.js";
import type { Problem } from "../problem/problem.js";
import { toRootMeanSquare } from "../problem/units.js";
import { createExperiment, findMinIndex, chooseLambdas, type PlanSettings } from "./experiment.js";
import type { Plan } from "./types.js";

/** The draws are divided among this many resampled designs, to reduce the variance due to resampling. */
const RESAMPLE_COUNT = 4;
const GRID_SIZE = 12;

/** Estimates the minimum mean error for each row count in `options.rows`, by resampling the table's rows. */
export async function planByRows(
  problem: Problem,
  target: Float64Array,
  options: PlanSettings,
): Promise<Plan["byRows"]> {
  const count = Math.ceil(options.draws / RESAMPLE_COUNT);
  const byRows: Plan["byRows"] = [];
  for (const rowCount of [...new Set(options.rows)].sort((a, b) => a - b)) {
    let lambdas: (number | null)[] | undefined;
    const errors: number[] = [];
    for (let resampleIndex = 0; resampleIndex < RESAMPLE_COUNT; resampleIndex++) {
      const resampled = problem.resampled(sampleRowIndices(problem.rows, rowCount, options.seed, resampleIndex));
      const experiment = createExperiment(resampled, target, options);
      lambdas ??= await chooseLambdas(resampled, experiment, options, GRID_SIZE);
      const multipliers = lambdas.map((lambda) => resampled.multiplier(lambda));
      const range = { first: resampleIndex * count, count, multipliers, quantities: ["error"] as const };
      const { error } = await drawInParallel(experiment, range, { ...options, stage: `simulating ${rowCount} rows` });
      error!.forEach((sample, i) => (errors[i] = (errors[i] ?? 0) + computeSampleMean(sample) / RESAMPLE_COUNT));
      resampled.dispose();
    }
    const bestIndex = findMinIndex(errors);
    byRows.push({
      rows: rowCount,
      bestLambda: lambdas![bestIndex],
      meanError: toRootMeanSquare(errors[bestIndex], rowCount),
    });
  }
  return byRows;
}

/** Samples without replacement, and cycles through the permutation if `sampleSize` exceeds `sourceRowCount`. */
function sampleRowIndices(sourceRowCount: number, sampleSize: number, seed: number, resampleIndex: number): Int32Array {
  const order = randomStream(seed, "plan rows", resampleIndex).permutation(sourceRowCount);
  return new Int32Array(sampleSize).map((_, i) => order[i % sourceRowCount]);
}
