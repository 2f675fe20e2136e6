import type { Interval } from "@tightfit/core";
import { normalQuantile } from "@tightfit/stochastic/internal";
import { estimateErrorRatio, type RowDesign } from "../fit/paired-error.js";

/** Returns the ratio of two root mean squared errors. Its interval is symmetric on the logarithmic scale. */
export function compareResiduals(
  residuals: Float64Array,
  baseline: Float64Array,
  rowDesign: RowDesign,
  confidenceLevel: number,
): Interval {
  const { value, standardError } = estimateErrorRatio(residuals, baseline, rowDesign);
  const factor = Math.exp(normalQuantile((1 + confidenceLevel) / 2) * standardError);
  return { value, lower: value / factor, upper: value * factor };
}
