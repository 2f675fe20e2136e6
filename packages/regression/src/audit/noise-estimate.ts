import { CrossValidator } from "../fit/cross-validation.js";
import { findMinErrorPoint } from "../fit/curve.js";
import type { RunOptions } from "../options/run.js";
import { createDefaultGrid } from "../problem/lambda-grid.js";
import { ColumnFinder } from "../penalty/column-finder.js";
import { planPenalty } from "../penalty/penalty-plan.js";
import { Problem } from "../problem/problem.js";
import { toScaledSigma } from "../problem/units.js";
import type { AuditContext } from "./context.js";
import { boundKnownNoise, boundNoiseFromResiduals, type NoiseBounds } from "./noise-bounds.js";
import { computeLeastSquaresDistance } from "./column-span.js";
import { Linearizer } from "./linearization.js";
import type { Audit, ResidualCheck } from "./types.js";

export interface NoiseEstimate extends NoiseBounds {
  source: Audit["sigma"]["source"];
  /** For the source "sparse-fit": the lambda of minimum cross-validated error, and the least RMSE that was found. */
  heldOut?: { bestLambda: number | null; error: number };
}

/** Uses `options.sigma` if set; otherwise the least-squares residuals; otherwise, with no guarantee, a sparse fit. */
export async function estimateNoise(context: AuditContext, checks: ResidualCheck[]): Promise<NoiseEstimate> {
  const { problem, span, options } = context;
  if (options.sigma !== undefined) {
    return {
      source: "given",
      ...boundKnownNoise(span, toScaledSigma(options.sigma, problem.meanWeight), options.level),
    };
  }
  // Duplicate rows add no residual degrees of freedom.
  const duplicateCount = checks.find(({ name, passed }) => name === "duplicate-rows" && !passed)?.observed ?? 0;
  const distinctRowCount = problem.rows - duplicateCount;
  if (distinctRowCount > span.rank)
    return { source: "residuals", ...boundNoiseFromResiduals(span, distinctRowCount, options.level) };
  return estimateFromSparseFit(context);
}

/** Returns the least cross-validated RMSE. It includes the noise, so its expectation is an upper bound on sigma. */
export async function getHeldOutError(context: AuditContext, noise: NoiseEstimate): Promise<number> {
  const { dependence, outOfFold } = context.fit;
  // The folds that keep dependent rows together exist only in the fit's own validation.
  if (dependence && outOfFold) return outOfFold.rootMeanSquaredError;
  return (noise.heldOut ?? (await getPenaltyMinimum(context))).error;
}

/** The minimum of a cross-validation curve: its lambda, and the root mean squared error on held-out rows. */
interface CrossValidationMinimum {
  problem: Problem;
  lambda: number | null;
  error: number;
}

/**
 * Estimates σ² = RSS / (n − df) at the cross-validation minimum, independently of the audited lambda. Signal that the
 * penalty excludes would inflate the estimate, so the Lasso's minimum is used if its error is lower.
 */
async function estimateFromSparseFit(context: AuditContext): Promise<NoiseEstimate> {
  const { problem, span, fit, options } = context;
  const penaltyMinimum = await getPenaltyMinimum(context);
  const { elasticNet } = problem.penaltyPlan;
  const isLasso = elasticNet?.l1Ratio === 1 && !elasticNet.nonnegative;
  const lassoMinimum = isLasso ? penaltyMinimum : await searchMinimum(createLassoProblem(problem), options);
  const best = lassoMinimum.error < penaltyMinimum.error ? lassoMinimum : penaltyMinimum;

  using linearizer = new Linearizer(span, best.problem.penalty);
  const multiplier = problem.multiplier(best.lambda);
  const isSolved = best.problem === problem && best.lambda === fit.lambda;
  const coefficients = isSolved ? context.coefficients : linearizer.solve(multiplier);
  const distance = computeLeastSquaresDistance(span, coefficients);
  const residualDegrees =
    span.rank - linearizer.estimateDegreesOfFreedom({ coefficients, multiplier }, best.error, options.seed);
  // The held-out RMSE includes the noise, so it bounds sigma, and replaces the estimate when n − df < 1.
  const sigma = residualDegrees >= 1 ? Math.min(best.error, distance / Math.sqrt(residualDegrees)) : best.error;
  return {
    source: "sparse-fit",
    ...boundKnownNoise(span, sigma, options.level),
    heldOut: { bestLambda: penaltyMinimum.lambda, error: best.error },
  };
}

/** Reuses the fit's cross-validation minimum, unless `options.lambda` replaced the default grid. */
async function getPenaltyMinimum({ problem, fit, options }: AuditContext): Promise<CrossValidationMinimum> {
  if (fit.lambda === null) {
    const error =
      fit.outOfFold?.rootMeanSquaredError ??
      Math.sqrt(
        (await new CrossValidator(problem, options).computeCurve(problem.penaltyPlan, [1]))[0].meanSquaredError,
      );
    return { problem, lambda: null, error };
  }
  if (!fit.crossValidation || options.lambda !== undefined) return searchMinimum(problem, options);
  const { lambdaMin, meanSquaredError } = fit.crossValidation;
  return { problem, lambda: lambdaMin, error: Math.sqrt(Math.min(...meanSquaredError)) };
}

async function searchMinimum(problem: Problem, options: RunOptions): Promise<CrossValidationMinimum> {
  const grid = createDefaultGrid(problem.design, problem.response, problem.penalty, problem.rows);
  const curve = await new CrossValidator(problem, { ...options, relax: false }).searchGrid(problem.penaltyPlan, grid);
  const { lambda, meanSquaredError } = findMinErrorPoint(curve);
  return { problem, lambda, error: Math.sqrt(meanSquaredError) };
}

/** Creates the Lasso problem on the same scaled columns. */
function createLassoProblem({ dataset, standardize, intercept, penaltyPlan }: Problem): Problem {
  const lassoPlan = planPenalty({ standardize }, new ColumnFinder(dataset.encoding, dataset.name));
  return new Problem(dataset, { ...lassoPlan, unscaledColumns: penaltyPlan.unscaledColumns }, intercept);
}
