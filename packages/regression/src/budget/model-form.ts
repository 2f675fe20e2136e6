// Compares a model with its expansion, and with the same model for the response's logarithm, on a sample of the rows.
import type { Interval } from "@tightfit/core";
import { gather, maxAbs } from "@tightfit/linalg/internal";
import { createSampleDataset, type RowSample } from "@tightfit/preprocessing/internal";
import { expandProblem, findExpansionObstacle } from "../expansion/expand-problem.js";
import { fitProblem } from "../fit/fit.js";
import type { RowDesign } from "../fit/paired-error.js";
import type { FitOptions } from "../options/fit.js";
import { Problem } from "../problem/problem.js";
import { compareResiduals } from "./ratio-interval.js";

const SAMPLE_LIMITS = { maxRowCount: 3000, maxFoldCount: 5 };
/** The comparison needs only the errors, so every fourth lambda of the grid and a loose tolerance are enough. */
const GRID_STRIDE = 4;
const TOLERANCE = 1e-5;
/** On a narrower range of responses, the logarithm is nearly linear and cannot change the fit. */
const MIN_LOG_RANGE = 3;

export interface FormComparison {
  rowCount: number;
  /** Each error as a multiple of the unchanged model's. */
  expandRatio?: Interval;
  logRatio?: Interval;
}

/** `canTransform` says whether a formula could apply a logarithm to the response. */
export async function compareModelForms(
  problem: Problem,
  sample: RowSample,
  clusters: ArrayLike<number> | undefined,
  options: FitOptions & { level: number; canTransform: boolean },
): Promise<FormComparison> {
  if (problem.dataset.expansion || findExpansionObstacle(problem)) return { rowCount: 0 };
  const { dataset, positions } = createSampleDataset(problem.dataset, sample, SAMPLE_LIMITS);
  using trainingData = dataset.trainingData;
  const rows = trainingData.getRows();
  const rowDesign: RowDesign = { weights: rows.weights, clusters: clusters && gather(clusters, positions) };
  using plain = new Problem(dataset, problem.penaltyPlan, problem.intercept);
  const baseline = await computeOutOfFoldResiduals(plain, options);
  const compare = (residuals: Float64Array): Interval =>
    compareResiduals(residuals, baseline, rowDesign, options.level);

  using expanded = expandProblem(plain);
  using _expandedData = expanded.dataset.trainingData;
  const expandRatio = compare(await computeOutOfFoldResiduals(expanded, options));

  const minResponse = rows.response.reduce((min, value) => Math.min(min, value));
  if (!options.canTransform || !(minResponse > 0 && maxAbs(rows.response) > MIN_LOG_RANGE * minResponse)) {
    return { rowCount: dataset.rows, expandRatio };
  }
  const logData = trainingData.withRows({ ...rows, response: rows.response.map(Math.log) });
  using logProblem = new Problem({ ...dataset, trainingData: logData }, problem.penaltyPlan, problem.intercept);
  const logResiduals = await computeOutOfFoldResiduals(logProblem, options);
  return { rowCount: dataset.rows, expandRatio, logRatio: compare(toResponseUnits(logResiduals, rows.response)) };
}

async function computeOutOfFoldResiduals(problem: Problem, { signal, executor }: FitOptions): Promise<Float64Array> {
  const lambda = problem.lambdaGrid().filter((_, index) => index % GRID_STRIDE === 0);
  using fitted = await fitProblem(problem, { lambda, tolerance: TOLERANCE, signal, executor });
  return fitted.validation!.residuals;
}

/** Converts residuals of log y to those of y, whose prediction is exp(fitted) times the mean of exp(residual). */
function toResponseUnits(logResiduals: Float64Array, response: Float64Array): Float64Array {
  const factors = logResiduals.filter((residual) => !Number.isNaN(residual)).map(Math.exp);
  const smearing = factors.reduce((sum, factor) => sum + factor, 0) / factors.length;
  return response.map((value, row) => value * (1 - smearing * Math.exp(-logResiduals[row])));
}
