// The partial dependence of a model on one column of the table.
import { InputError } from "@tightfit/core";
import { addScaled, dot, maxAbs, sum } from "@tightfit/linalg/internal";
import { computeMeanAbsoluteDeviation, type LevelDistribution, type NumericDistribution } from "./column-profiles.js";
import type { Component, Grid } from "./components.js";
import type { CurveEffect, LevelEffect, LineEffect } from "./types.js";

const CURVE_SEGMENT_COUNT = 40;
const MAX_DATE_SEGMENT_COUNT = 260;
const MILLISECONDS_PER_HOUR = 3_600_000;
/** A curve that is within this of its chord, relative to its largest effect, is a line. */
const LINEARITY_TOLERANCE = 1e-9;

export function sumComponents(components: Component[], grid: Grid): Float64Array {
  const total = new Float64Array(grid.rowCount);
  for (const component of components) addScaled(total, 1, component.evaluate(grid), total);
  return total;
}

function evaluateComponents(
  components: Component[],
  column: string,
  values: Float64Array,
  levels?: string[],
): Float64Array {
  return sumComponents(components, { rowCount: values.length, columns: new Map([[column, { values, levels }]]) });
}

/** Returns the `values` at which `components` are defined. An expression such as 1 / x may not be, between observed ones. */
export function selectDefinedValues(components: Component[], column: string, values: Float64Array): Float64Array {
  try {
    evaluateComponents(components, column, values);
    return values;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (values.length === 1) return new Float64Array(0);
    return values.filter((value) => selectDefinedValues(components, column, Float64Array.of(value)).length > 0);
  }
}

export function computeLevelEffect(
  column: string,
  components: Component[],
  { levels, shares, rowCounts }: LevelDistribution,
): LevelEffect {
  const totals = evaluateComponents(components, column, Float64Array.from(levels.keys()), levels);
  const mean = dot(totals, Float64Array.from(shares));
  return {
    column,
    size: shares.reduce((size, share, index) => size + share * Math.abs(totals[index] - mean), 0),
    kind: "levels",
    levels: levels.map((level, index) => ({ level, effect: totals[index] - mean, rowCount: rowCounts[index] })),
  };
}

/**
 * Returns undefined for a constant column.
 *
 * @param knots The values at which the curve bends.
 */
export function computeNumericEffect(
  column: string,
  components: Component[],
  distribution: NumericDistribution,
  knots: number[],
): CurveEffect | LineEffect | undefined {
  const { axis } = distribution;
  const sampled = evaluateComponents(components, column, distribution.values);
  const size = computeMeanAbsoluteDeviation(sampled);
  const values = selectDefinedValues(components, column, selectCurveValues(distribution, knots));
  if (values.length < 2) return undefined;
  const totals = evaluateComponents(components, column, values);
  // The dates share one weekday or hour, whose effect is a constant that must not shift the curve.
  const centered = axis === "date" ? totals : sampled;
  const mean = sum(centered) / centered.length;
  const effects = totals.map((total) => total - mean);

  const slope = (effects.at(-1)! - effects[0]) / (values.at(-1)! - values[0]);
  const bends = effects.map((effect, index) => effect - effects[0] - slope * (values[index] - values[0]));
  if (axis === "number" && maxAbs(bends) <= LINEARITY_TOLERANCE * maxAbs(effects)) {
    return { column, size, kind: "line", slope };
  }
  return { column, size, kind: "curve", axis, values: Array.from(values), effects: Array.from(effects) };
}

/** Returns increasing values across the training range: evenly spaced ones, deciles and `knots`, or all values if they are few. */
function selectCurveValues({ axis, values, extremes }: NumericDistribution, knots: number[]): Float64Array {
  const sorted = Float64Array.from([...values, ...extremes]).sort();
  const [minimum, span] = [sorted[0], sorted.at(-1)! - sorted[0]];
  if (axis === "date" && span > 2 * MILLISECONDS_PER_HOUR) {
    // Whole days or weeks keep the hour and the weekday constant, which a coarser sampling would alias.
    const hourCount = span / MILLISECONDS_PER_HOUR / MAX_DATE_SEGMENT_COUNT;
    const step = MILLISECONDS_PER_HOUR * (hourCount <= 1 ? 1 : hourCount <= 24 ? 24 : 168 * Math.ceil(hourCount / 168));
    return Float64Array.from({ length: Math.floor(span / step) + 1 }, (_, index) => minimum + index * step);
  }
  const distinct = sorted.filter((value, index) => index === 0 || value > sorted[index - 1]);
  if (distinct.length <= Math.min(CURVE_SEGMENT_COUNT, sorted.length) / 2) return distinct;
  const even = Array.from(
    { length: CURVE_SEGMENT_COUNT },
    (_, index) => minimum + (index * span) / CURVE_SEGMENT_COUNT,
  );
  // Most rows of a skewed column lie between its first few evenly spaced values.
  const deciles = Array.from({ length: 10 }, (_, index) => sorted[Math.ceil(((index + 1) * sorted.length) / 10) - 1]);
  return Float64Array.from(new Set([...even, ...deciles, ...knots])).sort();
}
