import { meanMedianGap, peakBound, rangesFromPeak, type Experiment } from "@tightfit/stochastic";
import { averageCurves, normalQuantile, chooseRadiiNearPeak } from "@tightfit/stochastic/internal";
import { curveWork } from "../parallel/draws.js";
import { runJobs } from "../parallel/run-jobs.js";
import type { RunOptions } from "../options/run.js";
import { toRootMeanSquare, toRootMeanSquares } from "../problem/units.js";
import type { PlanTheory } from "./types.js";

interface TheoryOptions extends RunOptions {
  multiplier: number;
  draws: number;
  level: number;
  rowCount: number;
}

/** The first draw index, chosen so that these draws are independent of those that selected the best lambda. */
const FIRST_DRAW = 2 ** 42;

export async function computePlanTheory(experiment: Experiment, options: TheoryOptions): Promise<PlanTheory> {
  const { multiplier, draws, level, rowCount } = options;
  const scaledExperiment = { ...experiment, penalty: experiment.penalty.scaled(multiplier) };
  const radii = chooseRadiiNearPeak(scaledExperiment);
  const indices = Array.from({ length: draws }, (_, draw) => FIRST_DRAW + draw);
  const context = { ...experiment, multiplier, radii };
  const curves = await runJobs(curveWork, context, indices, { ...options, stage: "averaging curves" });
  const { peak: rawPeak, points } = averageCurves(curves, radii, { ...scaledExperiment, level });

  // H is non-increasing, so selecting the first valid radius needs no multiple-testing correction.
  const firstValidPoint = points.find(({ radius, meanH }) => meanH && peakBound({ radius, meanH: meanH.upper }).holds);
  const peak = toRootMeanSquares(rawPeak, rowCount);
  const sigma = toRootMeanSquare(experiment.sigma, rowCount);
  return {
    draws,
    peak,
    peakBound: firstValidPoint ? toRootMeanSquare(firstValidPoint.radius, rowCount) : null,
    ranges: rangesFromPeak({ peak, sigma, level }),
    meanMedianGap: meanMedianGap(sigma),
    concentration: sigma * normalQuantile((1 + level) / 2),
  };
}
