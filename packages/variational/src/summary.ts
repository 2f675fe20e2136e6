import { type OnProgress, type Bracket, type Interval } from "@tightfit/core";
import { validateInteger, validateKeys, validateList } from "@tightfit/core/internal";
import { almostFixedPointBound, type AlmostFixedPointParameters } from "./bounds/almost-fixed-point.js";
import type { Bound } from "./bounds/bound.js";
import { largeRadiusBound, type LargeRadiusParameters } from "./bounds/large-radius.js";
import { ceilingBound, fixedPointBound, limitBound, normBound } from "./bounds/limits.js";
import { secantBounds } from "./bounds/secant.js";
import { validateRadius } from "./validation.js";
import { CURVE_OPTION_KEYS, type CurveOptions, type CurvePoint, type ErrorCurve, errorCurve } from "./curve.js";
import type { CurveProblem } from "./noise-bounds.js";

export interface SummaryOptions extends CurveOptions {
  /** By default, `points` evenly spaced radii from t_c to well beyond the error and the fixed point. */
  radii?: ArrayLike<number>;
  /** 12 by default. */
  points?: number;
  /** The number of additional points in `plot`, at an accuracy of 1e-3. None by default. */
  plotPoints?: number;
  /** Parameters for Theorem 3.2. By default they are searched for. */
  largeRadius?: LargeRadiusParameters;
  /** Parameters for Theorem 3.3. By default they are searched for. */
  almostFixedPoint?: AlmostFixedPointParameters;
  onProgress?: OnProgress;
}

/** A curve as plain data. The members are those of {@link ErrorCurve}. */
export interface CurveSummary {
  rows: number;
  columns: number;
  method: ErrorCurve["method"];
  fitted: number[];
  objective: number;
  targetPenalty: number;
  error: number;
  criticalRadius: number;
  floor: number;
  ceiling: number | null;
  fixedPoint: number | null;
  /** A certified bracket for each field of the same name. */
  brackets: Record<"error" | "criticalRadius" | "floor", Bracket> & Record<"ceiling" | "fixedPoint", Bracket | null>;
  points: CurvePoint[];
  /** A uniform grid, independent of `radii`. Present if `plotPoints` was given. */
  plot?: CurvePoint[];
  bounds: Bound[];
}

const SUMMARY_OPTION_KEYS = [
  ...CURVE_OPTION_KEYS,
  "radii",
  "points",
  "plotPoints",
  "largeRadius",
  "almostFixedPoint",
  "onProgress",
];
const DEFAULT_POINTS = 12;
const MAX_POINTS = 100_000;
const PLOT_ACCURACY = 1e-3;

/** The curve at a list of radii, and every bound of sections 2 and 3 beside the true error. */
export function summariseCurve(problem: CurveProblem, options: SummaryOptions = {}): CurveSummary {
  validateKeys("summariseCurve", options, SUMMARY_OPTION_KEYS);
  const { points = DEFAULT_POINTS, plotPoints, onProgress, accuracy, method } = options;
  validateInteger("points", points, 1, MAX_POINTS);
  if (plotPoints !== undefined) validateInteger("plotPoints", plotPoints, 1, MAX_POINTS);
  const requestedRadii = options.radii && validateList("radii", options.radii, validateRadius);

  const curve = errorCurve(problem, { accuracy, method });
  try {
    const { error, criticalRadius, floor, ceiling, fixedPoint } = curve;
    const radii = requestedRadii ?? createRadiusGrid(curve, points);
    const values = radii.map((t, done) => {
      onProgress?.({ stage: "Tracing the curve", done, total: radii.length });
      return curve.at(t);
    });
    const [secantLower, secantUpper] = secantBounds(curve);
    const lower = [limitBound(curve), normBound(curve), largeRadiusBound(curve, options.largeRadius)];
    lower.push(almostFixedPointBound(curve, options.almostFixedPoint), secantLower);
    return {
      rows: problem.design.rows,
      columns: problem.design.columns,
      method: curve.method,
      fitted: Array.from(curve.fit.fitted),
      objective: curve.fit.objective,
      targetPenalty: curve.targetPenalty,
      error: error.value,
      criticalRadius: criticalRadius.value,
      floor: floor.value,
      ceiling: ceiling && ceiling.value,
      fixedPoint: fixedPoint && fixedPoint.value,
      brackets: {
        error: toBracket(error),
        criticalRadius: toBracket(criticalRadius),
        floor: toBracket(floor),
        ceiling: ceiling && toBracket(ceiling),
        fixedPoint: fixedPoint && toBracket(fixedPoint),
      },
      points: values,
      ...(plotPoints && { plot: createRadiusGrid(curve, plotPoints).map((t) => curve.at(t, PLOT_ACCURACY)) }),
      bounds: [...lower, secantUpper, fixedPointBound(curve), ceilingBound(curve)],
    };
  } finally {
    curve.dispose();
  }
}

function createRadiusGrid(curve: ErrorCurve, count: number): number[] {
  const start = curve.criticalRadius.value;
  const referenceRadius = Math.max(curve.error.value, curve.fixedPoint?.value ?? 0);
  const span = 2 * (referenceRadius - start > 1e-4 * curve.scale ? referenceRadius - start : curve.scale);
  return Array.from({ length: count }, (_, i) => start + (span * (i + 1)) / count);
}

function toBracket({ lower, upper }: Interval): Bracket {
  return { lower, upper };
}
