// The sandwich estimate for a design that is too large for a k × k matrix: u = Q'(ξ_g·e_g), with one ξ for each unit g.
import type { RandomStream } from "@tightfit/core";
import { dot, range, sum } from "@tightfit/linalg/internal";
import type { CovarianceFactor } from "./covariance.js";
import type { LinearOperator } from "./matrices.js";
import { createEstimatedModel, type NoiseModel, type VarianceCap } from "./noise-models.js";
import { computeLeverageInflation, hasFullLeverage, TraceMoments, type SandwichOptions } from "./sandwich.js";

/** The column span, as two linear maps. */
export interface SpanOperators {
  /** Q': from one entry per row to the span's coordinates. */
  reduce: LinearOperator;
  /** Q: the reverse map. It is applied only to vectors in the span. */
  expand: LinearOperator;
}

const LEVERAGE_PROBE_COUNT = 12;

/**
 * Estimates each row's leverage h from Gaussian probes ξ. The entries of Πξ and ξ − Πξ are independent, with variances h
 * and 1 − h, so their ratio gives an unbiased estimate of h / (1 − h), which is exact at leverages 0 and 1.
 */
export function estimateLeverages(
  { reduce, expand }: SpanOperators,
  rowCount: number,
  random: RandomStream,
): Float64Array {
  const [spanSquareSums, residualSquareSums] = [new Float64Array(rowCount), new Float64Array(rowCount)];
  for (let probeIndex = 0; probeIndex < LEVERAGE_PROBE_COUNT; probeIndex++) {
    const probe = random.normals(rowCount);
    expand(reduce(probe)).forEach((value, i) => {
      spanSquareSums[i] += (value * value * (LEVERAGE_PROBE_COUNT - 2)) / LEVERAGE_PROBE_COUNT;
      residualSquareSums[i] += (probe[i] - value) ** 2;
    });
  }
  return spanSquareSums.map((value, i) => value / (value + residualSquareSums[i]));
}

/** Returns the factor of u = Q'ε for the noise ε_i = `rowScales[i]`·ξ_g, where g is `unitIndices[i]`. */
export function createUnitFactor(
  span: SpanOperators,
  rowScales: Float64Array,
  unitIndices: Int32Array,
): CovarianceFactor {
  const unitCount = 1 + unitIndices.reduce((max, index) => Math.max(max, index), -1);
  return {
    inputDimension: unitCount,
    multiply: (input) => span.reduce(rowScales.map((rowScale, i) => rowScale * input[unitIndices[i]])),
    transposeMultiply: (vector) =>
      sumByUnit(
        span.expand(vector).map((value, i) => value * rowScales[i]),
        unitIndices,
        unitCount,
      ),
  };
}

function sumByUnit(values: Float64Array, unitIndices: Int32Array, unitCount: number): Float64Array {
  const sums = new Float64Array(unitCount);
  values.forEach((value, i) => (sums[unitIndices[i]] += value));
  return sums;
}

export interface WildBootstrapRows {
  residuals: Float64Array;
  leverages: Float64Array;
  /** The unit of each row, numbered from 0. By default each row is a unit. */
  unitIndices?: Int32Array;
}

/** Returns the models for HC2 and HC3. They share HC2's factor, and HC3 has a larger scale: the ratio of their traces. */
export function createWildBootstrapModels(
  span: SpanOperators,
  { residuals, leverages, unitIndices = range(residuals.length) }: WildBootstrapRows,
  options: SandwichOptions,
  cap?: VarianceCap,
): NoiseModel[] {
  const { rank, rowCount, pooledVariance } = options;
  const [corrected, jackknifed] = ([0.5, 1] as const).map((exponent) =>
    leverages.map((leverage, i) =>
      hasFullLeverage(leverage)
        ? Math.sqrt(pooledVariance)
        : residuals[i] * computeLeverageInflation(leverage, exponent, options),
    ),
  );
  const factor = createUnitFactor(span, corrected, unitIndices);
  const unitCount = factor.inputDimension;
  const traces = sumByUnit(
    leverages.map((leverage, i) => leverage * corrected[i] ** 2),
    unitIndices,
    unitCount,
  );
  const moments = new TraceMoments();
  for (const trace of traces) moments.add(trace);
  const degreesOfFreedom = Math.min(rowCount - rank, Math.max(1, unitCount - 1), moments.getDegreesOfFreedom());
  const jackknifeTrace = dot(
    leverages,
    jackknifed.map((value) => value * value),
  );
  const jackknifeRatio = (jackknifeTrace / sum(traces) || 1) * (1 + 1 / Math.max(1, unitCount - 1));
  const model = createEstimatedModel(factor, degreesOfFreedom, cap);
  const [drawScale] = model.scaleSamplers;
  return [model, { ...model, scaleSamplers: [(random) => jackknifeRatio * drawScale(random)], isBiasedUpward: true }];
}
