import { InputError, randomStream } from "@tightfit/core";
import { DEFAULT_SEED } from "@tightfit/core/internal";
import { type CurveContext, curveReport } from "@tightfit/report";
import { type CurveProblem, readCurveProblem, summariseCurve } from "@tightfit/variational";
import type { CurveFlags } from "../commands/curve.js";
import { readJson } from "../files.js";
import { validateOutputPaths } from "../output-paths.js";
import { writeResult } from "../output.js";
import { withProgress } from "../progress.js";

const PLOT_POINT_COUNT = 80;

export async function runCurve(file: string, flags: CurveFlags): Promise<void> {
  const { at, accuracy, largeRadius, almostFixedPoint, seed = DEFAULT_SEED } = flags;
  validateOutputPaths([flags.report], [file]);
  const { problem, drawn } = readProblem(file, seed);
  const summary = await withProgress(async (onProgress) =>
    summariseCurve(problem, {
      radii: at,
      accuracy,
      plotPoints: flags.report === undefined ? undefined : PLOT_POINT_COUNT,
      largeRadius: largeRadius && { radius: largeRadius[0], slack: largeRadius[1] },
      almostFixedPoint: almostFixedPoint && { radius: almostFixedPoint[0], alpha: almostFixedPoint[1] },
      onProgress,
    }),
  );
  await writeResult(flags, {
    json: () => ({ ...summary, plot: undefined, ...(drawn && { ...drawn, noise: problem.noise }) }),
    report: () => curveReport(summary, { drawn }),
    figures: (plots) => plots.curveFigures(summary),
  });
}

function readProblem(file: string, seed: number): CurveContext & { problem: CurveProblem } {
  const json = readJson(file);
  let drawn: CurveContext["drawn"];
  const drawNoise = (rowCount: number, sigma: number): Float64Array => {
    drawn = { sigma, seed };
    return randomStream(seed, "curve noise").normals(rowCount, sigma);
  };
  try {
    const problem = readCurveProblem(json, { drawNoise });
    return { problem, drawn };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.problem}`, error.remedies) : error;
  }
}
