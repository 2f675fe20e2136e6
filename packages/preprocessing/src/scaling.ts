// Imputation, centering, scaling and weighting: from encoded rows, or their summary, to a solver's input.
import { denseDesign, type Design, type Rescaling, type Summary } from "@tightfit/linalg";
import { gather, sum } from "@tightfit/linalg/internal";
import type { Rows } from "./encode-rows.js";
import type { Expansion } from "./expansion/terms.js";
import { computeImputedMoments, imputeImplicitly, imputeMissing, type ImputationSettings } from "./imputation.js";
import { ABSENT, recodeSummary, type RecodingTerm } from "./recode.js";

export interface ScalingSettings extends ImputationSettings {
  intercept: boolean;
  standardize: boolean;
  /** The columns that keep their own units even if `standardize` is set. */
  unscaledColumns?: readonly number[];
}

/** Statistics of the training rows. Means and deviations are weighted, with the total weight as divisor. */
export interface Scaling {
  rowCount: number;
  meanWeight: number;
  /** These are also the imputed values. */
  means: Float64Array;
  /** Exactly 0 for a column that is constant up to rounding error. */
  deviations: Float64Array;
  centers: Float64Array;
  scales: Float64Array;
  responseCenter: number;
  responseDeviation: number;
  /** The terms that the training rows selected, if they differ between training sets. */
  expansion?: Expansion;
}

/** A least-squares problem as a solver takes it. */
export interface ScaledData {
  design: Design;
  response: Float64Array;
}

export interface ScaledRows extends ScaledData {
  /** √wᵢ, for weights whose mean over the training rows is 1. */
  rowFactors: Float64Array;
}

/** A short design with the same residual norm as the scaled rows, for every coefficient vector. */
export interface CompressedData extends ScaledData {
  scaling: Scaling;
  /** Whether the cross-products have lost digits that the rows still hold. */
  isIllConditioned: boolean;
}

/** A column whose deviation is at most this fraction of its mean varies only in its 15th significant digit. */
const CONSTANT_TOLERANCE = 1e-14;

/** The relative pivot of the cross-products below which they count as ill-conditioned. */
const MIN_RELATIVE_PIVOT = 1e-4;

function createScaling(
  moments: Omit<Scaling, "centers" | "scales" | "responseCenter">,
  responseMean: number,
  { intercept, standardize, unscaledColumns = [] }: ScalingSettings,
): Scaling {
  const { means, deviations } = moments;
  const scales = new Float64Array(means.length).fill(1);
  for (let j = 0; j < scales.length; j++) {
    if (deviations[j] <= CONSTANT_TOLERANCE * Math.abs(means[j])) deviations[j] = 0;
    else if (standardize) scales[j] = deviations[j];
  }
  for (const j of unscaledColumns) scales[j] = 1;
  return {
    ...moments,
    centers: intercept ? means : new Float64Array(means.length),
    scales,
    responseCenter: intercept ? responseMean : 0,
  };
}

/** Returns the scales to divide by. A centered constant column holds only rounding error, which `Infinity` zeroes. */
function getDivisors({ scales, deviations }: Scaling, { intercept }: ScalingSettings): Float64Array {
  if (!intercept || !deviations.includes(0)) return scales;
  return scales.map((scale, j) => (deviations[j] === 0 ? Infinity : scale));
}

/** @param rows The training rows. All rows by default. */
export function computeScaling(data: Rows, settings: ScalingSettings, rows?: Int32Array): Scaling {
  const weights = data.weights && rows ? gather(data.weights, rows) : data.weights;
  const { means, deviations } = computeImputedMoments(data.design, settings, rows, weights);
  const rowCount = rows?.length ?? data.design.rows;
  const response = computeMoments(data.response, rows, weights);
  const meanWeight = weights ? sum(weights) / rowCount : 1;
  const moments = {
    rowCount,
    meanWeight,
    means,
    deviations,
    responseDeviation: response.deviation,
    expansion: data.expansion,
  };
  return createScaling(moments, response.mean, settings);
}

function computeMoments(
  values: Float64Array,
  rows?: Int32Array,
  weights?: Float64Array,
): { mean: number; deviation: number } {
  using column = denseDesign({ rows: values.length, columns: 1, values });
  const { means, deviations } = column.moments({ rows, weights });
  return { mean: means[0], deviation: deviations[0] };
}

/** Imputes, centers, scales and weights `rows`, or all rows. */
export function scaleRows(data: Rows, scaling: Scaling, settings: ScalingSettings, rows?: Int32Array): ScaledRows {
  const selectRows = (values: Float64Array): Float64Array => (rows ? gather(values, rows) : values);
  const values = selectRows(data.response);
  const rowFactors = data.weights
    ? selectRows(data.weights).map((weight) => Math.sqrt(weight / scaling.meanWeight))
    : new Float64Array(values.length).fill(1);
  const design = scaleDesign(data.design, scaling, settings, { rows, rowFactors });
  return { design, response: scaleResponse(values, scaling.responseCenter, rowFactors), rowFactors };
}

function scaleResponse(values: Float64Array, center: number, rowFactors: Float64Array): Float64Array {
  const response = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) response[i] = rowFactors[i] * (values[i] - center);
  return response;
}

function scaleDesign(features: Design, scaling: Scaling, settings: ScalingSettings, selection: Rescaling): Design {
  const rescaling = { ...selection, scales: getDivisors(scaling, settings) };
  const centres = scaling.centers;
  if (settings.missingIndicators.length === 0) return features.rescaled({ ...rescaling, centres });
  using centered = imputeImplicitly(features, scaling, settings);
  if (centered) return centered.rescaled(rescaling);
  using imputed = imputeMissing(features, scaling, settings);
  return imputed.rescaled({ ...rescaling, centres });
}

/** The equivalent of {@link computeScaling} and {@link scaleRows} for a summary of the features and then the response. */
export function scaleSummary(features: Summary, settings: ScalingSettings): CompressedData {
  const { columnCount, missingIndicators } = settings;
  const copyColumn = (source: number): RecodingTerm => ({ source, indicatorFeature: ABSENT, factor: 0 });
  const terms = [...Array.from({ length: columnCount }, (_, j) => copyColumn(j)), copyColumn(features.columns - 1)];
  for (const { column, indicatorFeature, fill } of missingIndicators) {
    const observedFraction = 1 - features.means[indicatorFeature];
    const factor = observedFraction > 0 ? (features.means[column] - fill) / observedFraction : 0;
    terms[column] = { source: column, indicatorFeature, factor };
  }
  const summary = recodeSummary(features, terms);
  const { means, deviations, count, weight } = summary;
  const moments = {
    rowCount: count,
    meanWeight: weight / count,
    means: means.slice(0, columnCount),
    deviations: deviations.slice(0, columnCount),
    responseDeviation: deviations[columnCount],
  };
  const scaling = createScaling(moments, means[columnCount], settings);
  const { design, response, minRelativePivot } = summary.leastSquares({
    centres: Float64Array.from([...scaling.centers, scaling.responseCenter]),
    scales: Float64Array.from([...getDivisors(scaling, settings), 1]),
    weightFactor: count / weight,
  });
  return { design, response, scaling, isIllConditioned: minRelativePivot < MIN_RELATIVE_PIVOT };
}
