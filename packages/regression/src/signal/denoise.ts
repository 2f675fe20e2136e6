import { InputError, type Interval } from "@tightfit/core";
import { checkpoint, validateOptions } from "@tightfit/core/internal";
import { dot } from "@tightfit/linalg/internal";
import { quote } from "@tightfit/tables/internal";
import { DENOISE_OPTIONS, type DenoiseOptions } from "../options/denoise.js";
import { estimateSeriesNoise, type SeriesNoise } from "./noise.js";
import { computeMedianSpacing, groupRows, interpolate, type GroupedRows } from "./points.js";
import { readSeries, type PositionColumn, type Series, type SeriesData } from "./read-series.js";
import {
  computeAutocorrelation,
  computeResiduals,
  computeRetainedVariance,
  computeSeriesErrorInterval,
} from "./risk.js";
import { selectSmoothing, type SmoothingCurve } from "./select-lambda.js";
import { getShape, type ShapeName } from "./shapes.js";
import { Smoother } from "./smoother.js";

/** The result of `denoise`, as plain data. */
export interface DenoiseResult {
  table: string;
  response: string;
  /** Null if the positions are the row numbers, from 1. */
  orderBy: PositionColumn | null;
  shape: ShapeName;
  /** Null for a shape constraint. */
  lambda: number | null;
  /** The number of rows that have both a value and a position. */
  rows: number;
  /** The indices of the rows at which the fit changes its level, slope or curvature, in the order of their positions. */
  knots: number[];
  degreesOfFreedom: number;
  /** An upper bound on the objective minus its minimum. */
  dualityGap: number;
  /** The noise's standard deviation, as a root mean square over the rows. It is an estimate unless it was given. */
  sigma: { value: number; source: SeriesNoise["source"] };
  /**
   * An approximate confidence interval, for independent noise, for the root mean square of the fitted values minus the
   * true signal. Its `value` is Stein's estimate, which is often 0 for a close fit.
   */
  error: Interval;
  level: number;
  /** An estimate of the part of the error that is due to noise. It excludes the bias of smoothing. */
  retainedNoise: number;
  /** The residuals' lag-1 autocorrelation. If it is significant, the noise is dependent or the fit misses structure. */
  autocorrelation: { value: number; isSignificant: boolean };
  /** Present if lambda was chosen. */
  selection?: SmoothingCurve;
  /** For each row of the table. It is interpolated at a missing value, and NaN outside the observed positions. */
  fitted: number[];
  /** For each row of the table: its value, its position, and its position as written. A missing cell is NaN. */
  series: { observed: number[]; positions: number[]; labels: string[] };
  notes: string[];
}

/** The noise is estimated from triples of adjacent points. */
const MIN_POINT_COUNT = 3;
/** An autocorrelation is significant if it exceeds both this many standard errors and MIN_AUTOCORRELATION. */
const AUTOCORRELATION_Z_SCORE = 3;
const MIN_AUTOCORRELATION = 0.05;

/**
 * Denoises one column by trend filtering or under a shape constraint, and gives a confidence interval for the error.
 *
 * Trend filtering minimizes $\frac{1}{2n} \sum_i (y_i - f(x_i))^2 + \lambda \lVert D f \rVert_1$, where $D$ takes
 * differences of order 1, 2 or 3 over the positions $x$, in units of their median spacing.
 */
export async function denoise(data: SeriesData, options: DenoiseOptions = {}): Promise<DenoiseResult> {
  validateOptions("denoise", DENOISE_OPTIONS, options);
  const { shape: shapeName = "piecewise-linear", level = 0.95 } = options;
  const shape = getShape(shapeName);
  if (shape.sign && (options.lambda ?? options.folds) !== undefined) {
    throw new InputError(`The shape "${shapeName}" is a constraint, so it has no lambda to give or to cross-validate.`);
  }
  const series = await readSeries(data, options);
  const { observed, positions, labels } = series;
  const points = groupRows(positions, observed);
  validatePointCount(series, points, Math.max(MIN_POINT_COUNT, shape.order + 1));
  const noise = estimateSeriesNoise(points, observed, options.sigma);

  const spacing = computeMedianSpacing(points.positions);
  const scaledPositions = points.positions.map((position) => (position - points.positions[0]) / spacing);
  using smoother = new Smoother({ ...points, positions: scaledPositions }, shape);
  const fixedLambda = shape.sign ? null : options.lambda;
  const { lambda, fit, curve, notes } =
    fixedLambda === undefined
      ? await selectSmoothing(smoother, noise, options)
      : { lambda: fixedLambda, fit: smoother.fit(fixedLambda), curve: undefined, notes: [] };
  await checkpoint(options.signal);

  const rowCount = points.rowIndices.length;
  const firstRows = points.rowIndices.filter((_, i) => points.pointIndices[i] !== points.pointIndices[i - 1]);
  const autocorrelation = computeAutocorrelation(computeResiduals(points, fit));
  const threshold = Math.max(MIN_AUTOCORRELATION, AUTOCORRELATION_Z_SCORE / Math.sqrt(points.means.length));
  const fitted = positions.map((position) => interpolate(points.positions, fit.values, position));
  for (const [index, row] of points.rowIndices.entries()) fitted[row] = fit.values[points.pointIndices[index]];
  return {
    table: series.table,
    response: series.response,
    orderBy: series.orderBy,
    shape: shapeName,
    lambda,
    rows: rowCount,
    knots: fit.knotIndices.map((index) => firstRows[index]),
    degreesOfFreedom: fit.knotIndices.length + shape.order,
    dualityGap: fit.dualityGap,
    sigma: { value: options.sigma ?? Math.sqrt(dot(points.counts, noise.variances) / rowCount), source: noise.source },
    error: computeSeriesErrorInterval(points, fit, shape.order, noise, options),
    level,
    retainedNoise: Math.sqrt(computeRetainedVariance(fit, shape.order, noise) / rowCount),
    autocorrelation: { value: autocorrelation, isSignificant: autocorrelation > threshold },
    ...(curve && { selection: curve }),
    fitted,
    series: { observed, positions, labels },
    notes: [...series.notes, ...describeRows(points, fitted, noise), ...notes],
  };
}

function validatePointCount({ table, response }: Series, { means }: GroupedRows, minCount: number): void {
  if (means.length >= minCount) return;
  throw new InputError(
    `In ${table}, ${quote(response)} has values at ${means.length} distinct positions, but at least ${minCount} are needed.`,
  );
}

function describeRows({ rowIndices, means }: GroupedRows, fitted: number[], { jumpCount }: SeriesNoise): string[] {
  const unfittedCount = fitted.filter(Number.isNaN).length;
  const countsByDescription = {
    "Rows with a missing value, whose fitted value is interpolated": fitted.length - rowIndices.length - unfittedCount,
    "Rows with no fitted value, because their position is missing or outside the observed range": unfittedCount,
    "Rows that repeat a position, and share its fitted value": rowIndices.length - means.length,
    "Sudden, lasting jumps, which count as signal and not as noise": jumpCount,
  };
  return Object.entries(countsByDescription).flatMap(([text, count]) => (count > 0 ? `${text}: ${count}.` : []));
}
