// Chooses the noise models whose hull is the confidence interval.
import {
  computeErrorInterval,
  createEstimatedModel,
  createKnownNoiseModel,
  createSaturatedModel,
  createUnitFactor,
  factorCovariance,
  type NoiseModel,
} from "@tightfit/stochastic/internal/error-interval";
import type { Interval } from "@tightfit/core";
import type { AuditContext } from "./context.js";
import { countDistinctRows, hasEnoughResiduals, type Inspection } from "./inspect-rows.js";
import type { Linearization } from "./linearization.js";
import { getHeldOutError, type NoiseEstimate } from "./noise-estimate.js";
import type { Audit } from "./types.js";

export interface IntervalModels {
  method: Audit["method"];
  /** The first gives the point estimate. */
  models: NoiseModel[];
  /** The models for independent rows, if `models` allow for dependence. */
  rowModels?: NoiseModel[];
}

/** Up to this dimension, the distribution of the pivot is simulated exactly. */
const MAX_SIMULATED_DIMENSION = 64;
/** The audited fit needs high precision, and the other lambdas only low. */
const PRECISIONS = { high: { probeCount: 32, tailDrawCount: 10 }, low: { probeCount: 8, tailDrawCount: 3 } };

export async function chooseModels(
  context: AuditContext,
  inspection: Inspection,
  noise: NoiseEstimate,
  isSigmaCredible: boolean,
): Promise<IntervalModels> {
  const { problem, span } = context;
  const { rowCovariance, groups } = inspection;
  const dimension = span.response.length;
  if (span.rank === 0) return { method: "sandwich", models: [createKnownNoiseModel(dimension, 0)] };
  if (isSigmaCredible) return { method: "given-sigma", models: [createKnownNoiseModel(dimension, noise.sigma)] };

  if (!hasEnoughResiduals(countDistinctRows(problem.rows, groups), span.rank))
    return { method: "cross-validation", models: await createSaturatedModels(context, inspection, noise) };

  const pooledVariance = span.residualNorm ** 2 / (problem.rows - span.rank);
  if (!rowCovariance) {
    const covariance = new Float64Array(dimension ** 2).map((_, i) => (i % (dimension + 1) === 0 ? pooledVariance : 0));
    const model = createEstimatedModel(factorCovariance(covariance, dimension), problem.rows - span.rank);
    return { method: "pooled", models: [model] };
  }

  const cap =
    problem.rows < 2 * span.rank && problem.rows > 2
      ? { meanSquaredError: (await getHeldOutError(context, noise)) ** 2, rowCount: problem.rows, pooledVariance }
      : undefined;
  const rowModels = rowCovariance.createModels(cap);
  if (groups.length === 0) return { method: "sandwich", models: rowModels };
  // Clusters replace the rows as units. Blocks are few, and a guess at the dependence, so they only supplement them.
  const replacesRows = groups.some(({ units, covariance }) => units.kind !== "blocks" && !covariance!.isPartial);
  const groupModels = groups.flatMap(({ covariance }) => covariance!.createModels());
  return { method: "sandwich", models: replacesRows ? groupModels : [...groupModels, ...rowModels], rowModels };
}

/** Without residuals the correlation within a unit is unknown, so the models are its two extremes, 0 and 1. */
async function createSaturatedModels(
  context: AuditContext,
  { groups }: Inspection,
  noise: NoiseEstimate,
): Promise<NoiseModel[]> {
  const { problem, span, fit } = context;
  // If the folds split dependent rows, their error is no bound on sigma, but the response's deviation is.
  const areFoldsLeaky = !fit.dependence && groups.some(({ units }) => !units.declared);
  const maxSigma = areFoldsLeaky ? problem.scaling.responseDeviation : await getHeldOutError(context, noise);
  const createModel = (rowCount: number): NoiseModel =>
    createSaturatedModel(
      span.response.length,
      { meanSquaredError: maxSigma ** 2, rowCount },
      Math.min(noise.sigma, maxSigma),
    );
  const models = [createModel(problem.rows)];
  for (const { units, unitIndices } of groups) {
    if (!unitIndices) continue;
    const factor = createUnitFactor(span, new Float64Array(problem.rows).fill(1), unitIndices);
    models.splice(units.kind === "copies" ? 0 : models.length, 0, { ...createModel(units.count), factor });
  }
  return models;
}

/** Returns the interval of one fit, as a norm. */
export function computeInterval(
  { problem, options }: AuditContext,
  linearization: Linearization,
  models: readonly NoiseModel[],
  precision: keyof typeof PRECISIONS,
): Interval {
  const isSimulated =
    precision === "high" &&
    !linearization.isCostly &&
    models.every(({ factor }) => factor.inputDimension <= MAX_SIMULATED_DIMENSION);
  const { probeCount, tailDrawCount } = PRECISIONS[precision];
  const interval = computeErrorInterval(linearization, models, {
    confidenceLevel: options.level,
    seed: options.seed,
    probeCount: isSimulated ? undefined : probeCount,
    tailDrawCount,
  });
  // Terms that were selected for their correlation with the noise bias the estimate upward.
  return problem.dataset.expansion ? { ...interval, lower: 0 } : interval;
}

/** Returns the number of products with a costly Jacobian in {@link computeInterval}. */
export function countJacobianProducts(models: readonly NoiseModel[], precision: keyof typeof PRECISIONS): number {
  return Math.max(
    precision === "high" ? MAX_SIMULATED_DIMENSION : 0,
    models.length * (PRECISIONS[precision].probeCount + 1),
  );
}
