import type { Bracket, Interval } from "@tightfit/core";
import { checkpoint, DEFAULT_SEED } from "@tightfit/core/internal";
import { norm, subtract } from "@tightfit/linalg/internal";
import type { Solution } from "@tightfit/solvers";
import { meanInterval } from "@tightfit/stochastic";
import { DEFAULT_CONFIDENCE_LEVEL } from "@tightfit/stochastic/internal";
import { computeErrorBudget } from "../budget/budget.js";
import { fitProblem } from "../fit/fit.js";
import type { AuditOptions } from "../options/audit.js";
import { drawInParallel } from "../parallel/draws.js";
import type { Problem } from "../problem/problem.js";
import { toNorm, toRootMeanSquare, toRootMeanSquares, toTableSigma } from "../problem/units.js";
import { auditByLambda } from "./by-lambda.js";
import { computeColumnSpan } from "./column-span.js";
import type { AuditContext } from "./context.js";
import { createFinding } from "./findings/diagnostics.js";
import type { Finding } from "./findings/types.js";
import { getDefaultDrawCount, createNoiseExperiment } from "./floor-bound.js";
import { sampleFloor } from "./floor-sample.js";
import { findObstacles, Guarantee } from "./guarantee.js";
import { inspectRows, type Inspection } from "./inspect-rows.js";
import { chooseModels, computeInterval, countJacobianProducts, type IntervalModels } from "./interval-models.js";
import { Linearizer } from "./linearization.js";
import { estimateNoise } from "./noise-estimate.js";
import { hasFloor } from "./reference-penalty.js";
import type { Audit, Obstacle } from "./types.js";

/**
 * Fits and audits `preparedProblem`.
 *
 * @param computeTrueError For simulated data: returns the true error of scaled coefficients, for `byLambda`.
 */
export async function auditProblem(
  preparedProblem: Problem,
  userOptions: AuditOptions,
  computeTrueError?: (coefficients: Float64Array) => number,
): Promise<Audit> {
  const options = {
    ...userOptions,
    level: userOptions.level ?? DEFAULT_CONFIDENCE_LEVEL,
    seed: userOptions.seed ?? DEFAULT_SEED,
  };
  using fitted = await fitProblem(preparedProblem, options.budget ? { ...options, outOfFold: true } : options);
  await checkpoint(options.signal);
  // With `expand`, the fitted problem has more columns than the prepared one.
  const { problem, result: fit, solution, validation, coefficients: reportedCoefficients } = fitted;
  using span = computeColumnSpan(problem);
  using linearizer = new Linearizer(span, problem.penalty);
  const solveAt = (lambda: number | null): Solution => fitted.solveAt(lambda);
  const selectedFit = { coefficients: solution.coefficients, multiplier: problem.multiplier(fit.lambda) };
  const context = {
    problem,
    span,
    linearizer,
    fit,
    solveAt,
    validation,
    reportedCoefficients,
    options,
    ...selectedFit,
  };
  const audit = await computeAudit(context, computeTrueError);
  return options.budget ? { ...audit, budget: await computeErrorBudget(fitted, audit.estimate, options) } : audit;
}

async function computeAudit(
  context: AuditContext,
  computeTrueError?: (coefficients: Float64Array) => number,
): Promise<Audit> {
  const { problem, span, linearizer, fit, options } = context;
  const { rows: rowCount, meanWeight } = problem;
  const inspection = await inspectRows(context);
  const noise = await estimateNoise(context, inspection.checks);
  const obstacles = findObstacles(context, noise, inspection);
  const isSigmaCredible =
    noise.source === "given" &&
    obstacles.every((obstacle) => !inspection.rowCovariance && (obstacle === "imputed" || obstacle === "unchecked"));
  const intervalModels = await chooseModels(context, inspection, noise, isSigmaCredible);
  const { method, models, rowModels } = intervalModels;

  await checkpoint(options.signal);
  const linearization = linearizer.linearize(context, noise.sigma, countJacobianProducts(models, "high"));
  const pivotInterval = computeInterval(context, linearization, models, "high");
  const floor = await simulateExpectedFloor(context, noise.sigma);
  const modelFloor =
    method === "cross-validation" || problem.dataset.expansion ? undefined : await sampleFloor(context, models[0]);
  const guarantee = new Guarantee(context);
  const bounds = obstacles.length === 0 ? await guarantee.computeBounds(noise) : undefined;
  const meanFloor = modelFloor?.mean ?? Math.max(bounds?.floor ?? 0, toNorm(floor?.mean.value ?? 0, rowCount));

  // The expected error is at least the mean floor, which corrects Stein's estimate where that is too small or negative.
  const value = Math.max(pivotInterval.value, meanFloor);
  const lower = Math.max(pivotInterval.lower, modelFloor?.lower ?? 0);
  const penalizedEstimate = clampInterval({ ...pivotInterval, value, lower }, pivotInterval);
  let estimate = allowForRelaxation(context, penalizedEstimate);
  if (bounds && noise.source === "given") estimate = clampInterval(estimate, bounds);
  const error = bounds && noise.source === "given" ? bounds : computeHull(estimate, bounds ?? estimate);

  return {
    ...fit,
    basis: bounds ? "guarantee" : "estimate",
    level: options.level,
    estimate: toRootMeanSquares(estimate, rowCount),
    error: toRootMeanSquares({ lower: error.lower, upper: error.upper }, rowCount),
    method,
    units: inspection.groups.map(({ units }) => units),
    independentEstimate:
      rowModels &&
      toRootMeanSquares(
        allowForRelaxation(context, computeInterval(context, linearization, rowModels, "high")),
        rowCount,
      ),
    findings: [...inspection.findings, ...findNoiseProblems(context, inspection, obstacles, method)],
    floor,
    sigma: { value: options.sigma ?? toTableSigma(noise.sigma, meanWeight), source: noise.source },
    ...compareWithLeastSquares(context, intervalModels, estimate),
    sigmaLambda: noise.heldOut?.bestLambda ?? undefined,
    rank: span.rank,
    residualDegrees: rowCount - span.rank,
    weighted: problem.dataset.weighted,
    obstacles,
    checks: inspection.checks,
    bySigma: await guarantee.computeBySigma(noise, obstacles),
    ...(await auditByLambda(context, {
      noiseScale: noise.sigma,
      models,
      estimate: fit.relax ? penalizedEstimate : estimate,
      meanFloor,
      computeTrueError,
    })),
  };
}

/**
 * A relaxed fit jumps where a column enters, so it has no Jacobian. By the triangle inequality, its error differs from the
 * penalized fit's by at most the distance between the two.
 */
function allowForRelaxation(
  { span, coefficients, reportedCoefficients }: AuditContext,
  { value, lower, upper }: Interval,
): Interval {
  const shift = norm(span.design.times(subtract(reportedCoefficients, coefficients)));
  return { value, lower: Math.max(0, lower - shift), upper: upper + shift };
}

function clampInterval(interval: Interval, { lower, upper }: Bracket): Interval {
  const clamp = (value: number): number => Math.min(upper, Math.max(lower, value));
  return {
    value: clamp(Math.max(interval.value, interval.lower)),
    lower: clamp(interval.lower),
    upper: clamp(interval.upper),
  };
}

function computeHull(a: Bracket, b: Bracket): Bracket {
  return { lower: Math.min(a.lower, b.lower), upper: Math.max(a.upper, b.upper) };
}

function compareWithLeastSquares(
  context: AuditContext,
  { method, models }: IntervalModels,
  estimate: Interval,
): Pick<Audit, "leastSquaresNoise" | "tooRestricted"> {
  if (method === "cross-validation") return { leastSquaresNoise: null };
  const { problem, span } = context;
  const degreesOfFreedom = problem.rows - span.rank;
  const projectedResidual = new Float64Array(span.response.length);
  const jacobian = (vector: Float64Array): Float64Array => vector;
  const { upper } = computeInterval(context, { projectedResidual, jacobian, isCostly: false }, models, "low");
  return {
    leastSquaresNoise: degreesOfFreedom > 0 ? toRootMeanSquare(span.residualNorm, degreesOfFreedom) : null,
    tooRestricted:
      upper < estimate.lower && !span.isExactFit ? { leastSquares: toRootMeanSquare(upper, problem.rows) } : undefined,
  };
}

function findNoiseProblems(
  { span }: AuditContext,
  { checks, rowCovariance }: Inspection,
  obstacles: readonly Obstacle[],
  method: Audit["method"],
): Finding[] {
  const sigmaCheck = checks.find(({ name, passed }) => name === "given-sigma" && !passed);
  const unverifiedCount = method === "sandwich" && !span.isExactFit ? rowCovariance?.fullLeverageCount : 0;
  return [
    ...(sigmaCheck ? [createFinding("wrong-sigma", { statistic: sigmaCheck.observed })] : []),
    ...(obstacles.includes("exact-fit") ? [createFinding("exact-fit")] : []),
    ...(unverifiedCount ? [createFinding("unverified-levels", { statistic: unverifiedCount })] : []),
  ];
}

/** The floor is jointly homogeneous in sigma and the multiplier, so it is simulated at sigma = 1 and rescaled. */
async function simulateExpectedFloor(context: AuditContext, sigma: number): Promise<Audit["floor"]> {
  const { problem, span, multiplier, options } = context;
  if (!hasFloor(problem.penalty)) return null;
  if (sigma === 0) return { mean: { value: 0, lower: 0, upper: 0 }, draws: 0 };
  const experiment = createNoiseExperiment(span, problem.penalty, options.seed);
  const draws = options.draws ?? getDefaultDrawCount(experiment);
  const range = { first: 0, count: draws, multipliers: [multiplier / sigma], quantities: ["floor"] as const };
  const { floor } = await drawInParallel(experiment, range, { ...options, stage: "simulating the floor" });
  const mean = meanInterval(floor![0], { level: options.level, sigma: 1 });
  return { mean: toRootMeanSquares(mean, problem.rows, sigma), draws };
}
