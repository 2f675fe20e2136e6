import type { Interval } from "@tightfit/core";
import { checkpoint } from "@tightfit/core/internal";
import { computeSampleMean, normalQuantile } from "@tightfit/stochastic/internal";
import type { NoiseModel } from "@tightfit/stochastic/internal/error-interval";
import { drawInParallel } from "../parallel/draws.js";
import { toRootMeanSquare, toRootMeanSquares } from "../problem/units.js";
import type { AuditContext } from "./context.js";
import { getDefaultDrawCount, createNoiseExperiment } from "./floor-bound.js";
import { computeInterval, countJacobianProducts } from "./interval-models.js";
import { hasFloor } from "./reference-penalty.js";
import type { Audit } from "./types.js";

const LARGER_LAMBDA_COUNT = 10;
/** With `diagnostics`, the grid also includes the audited lambda times each of these factors. */
const SMALLER_LAMBDA_FACTORS = [0.7, 0.5, 0.35, 0.25];
const MAX_PLOT_DRAWS = 20;
/** `tooSmall` requires a larger lambda whose estimated error is below this fraction of the floor. */
const MAX_ERROR_TO_FLOOR_RATIO = 0.9;

/** What the audit found at the audited lambda. Errors are norms. */
interface SelectedFitStatistics {
  noiseScale: number;
  models: readonly NoiseModel[];
  estimate: Interval;
  meanFloor: number;
  computeTrueError?: (coefficients: Float64Array) => number;
}

interface LambdaPoint extends Interval {
  lambda: number;
  actual: number | undefined;
}

/** Computes the interval on a grid of lambdas, and tests whether the audited lambda is too small. */
export async function auditByLambda(
  context: AuditContext,
  statistics: SelectedFitStatistics,
): Promise<Pick<Audit, "byLambda" | "bestLambda" | "tooSmall">> {
  const { problem, fit, options } = context;
  const { noiseScale, meanFloor } = statistics;
  const selectedLambda = fit.lambda;
  if (selectedLambda === null) return { byLambda: [] };

  const points = await computePoints(context, statistics, chooseLambdas(context, selectedLambda));
  const rowCount = problem.rows;
  const floors =
    options.diagnostics && noiseScale > 0 && hasFloor(problem.penalty)
      ? await simulateMeanFloors(
          context,
          points.map(({ lambda }) => lambda),
          noiseScale,
        )
      : [];
  const byLambda = points.map(({ lambda, value, lower, upper, actual }, i) => ({
    lambda,
    ...toRootMeanSquares({ lower, upper }, rowCount),
    estimate: toRootMeanSquare(value, rowCount),
    floor: i < floors.length ? toRootMeanSquare(floors[i], rowCount) : null,
    actual,
  }));

  // The minimum of several noisy estimates is biased downward, so add about one standard error to each square.
  const standardErrorFraction = Math.min(1, 1 / normalQuantile((1 + options.level) / 2));
  const getUpperEstimate = ({ value, upper }: Interval): number =>
    Math.hypot(value * Math.sqrt(1 - standardErrorFraction), upper * Math.sqrt(standardErrorFraction));
  const [best] = points.toSorted((a, b) => getUpperEstimate(a) - getUpperEstimate(b));
  const { lambda, value, lower, upper } = best;
  const bestLambda = { lambda, estimate: toRootMeanSquares({ value, lower, upper }, rowCount) };
  const isTooSmall =
    fit.kept.length > 0 &&
    !problem.dataset.expansion &&
    lambda > selectedLambda &&
    getUpperEstimate(best) < MAX_ERROR_TO_FLOOR_RATIO * meanFloor;
  if (!isTooSmall) return { byLambda, bestLambda };
  const floor = toRootMeanSquare(meanFloor, rowCount);
  return { byLambda, bestLambda, tooSmall: { floor, betterLambda: lambda, estimate: bestLambda.estimate.value } };
}

async function computePoints(
  context: AuditContext,
  { noiseScale, models, estimate, computeTrueError }: SelectedFitStatistics,
  lambdas: readonly number[],
): Promise<LambdaPoint[]> {
  const { problem, linearizer, fit, solveAt, options } = context;
  const points: LambdaPoint[] = [];
  let coefficients: Float64Array | undefined;
  for (const lambda of lambdas) {
    await checkpoint(options.signal);
    const multiplier = problem.multiplier(lambda);
    let interval = estimate;
    if (lambda === fit.lambda) coefficients = context.coefficients;
    else {
      const isOnPath = fit.path?.lambdas.includes(lambda);
      coefficients = isOnPath ? solveAt(lambda).coefficients : linearizer.solve(multiplier, coefficients);
      const productCount = countJacobianProducts(models, "low");
      const linearization = linearizer.linearize({ coefficients, multiplier }, noiseScale, productCount);
      interval = computeInterval(context, linearization, models, "low");
    }
    points.push({ lambda, ...interval, actual: computeTrueError?.(coefficients) });
  }
  return points;
}

/** Returns decreasing lambdas. Those of the default path are preferred, because their fits are already solved. */
function chooseLambdas({ problem, fit, options }: AuditContext, selectedLambda: number): number[] {
  const pathLambdas = options.lambda === undefined ? fit.path?.lambdas : undefined;
  const larger = (pathLambdas ?? problem.lambdaGrid()).filter((lambda) => lambda > selectedLambda);
  const spaced = Array.from(
    { length: larger.length > 0 ? LARGER_LAMBDA_COUNT : 0 },
    (_, i) => larger[Math.floor((i * larger.length) / LARGER_LAMBDA_COUNT)],
  ).map((lambda) => (pathLambdas ? lambda : Number(lambda.toPrecision(2))));
  const smaller = options.diagnostics ? SMALLER_LAMBDA_FACTORS.map((factor) => factor * selectedLambda) : [];
  const minErrorLambda = fit.crossValidation?.lambdaMin ?? selectedLambda;
  return [...new Set([...spaced, selectedLambda, minErrorLambda, ...smaller])].sort((a, b) => b - a);
}

async function simulateMeanFloors(
  { problem, span, options }: AuditContext,
  lambdas: number[],
  sigma: number,
): Promise<number[]> {
  const experiment = createNoiseExperiment(span, problem.penalty, options.seed);
  const count = Math.min(MAX_PLOT_DRAWS, getDefaultDrawCount(experiment));
  const multipliers = lambdas.map((lambda) => problem.multiplier(lambda) / sigma);
  const range = { first: 0, count, multipliers, quantities: ["floor"] as const };
  const { floor } = await drawInParallel(experiment, range, { ...options, stage: "simulating the floor by lambda" });
  return floor!.map((sample) => sigma * computeSampleMean(sample));
}
