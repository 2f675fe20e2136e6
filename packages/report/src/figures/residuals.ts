import type { FitResult } from "@tightfit/regression";
import { normalQuantile } from "@tightfit/stochastic/internal";
import { formatCount } from "../numbers.js";
import type { Figure } from "./figure.js";

/** Residuals against fitted values, and against the normal distribution. */
export function createResidualFigures({ residualSample: { fitted, residuals }, rows: rowCount }: FitResult): Figure[] {
  if (residuals.length < 2) return [];
  const titleSuffix = residuals.length < rowCount ? ` (a sample of ${formatCount(residuals.length)} rows)` : "";
  const sorted = residuals.toSorted((a, b) => a - b);
  const quantiles = sorted.map((y, i) => ({ x: normalQuantile((i + 0.5) / sorted.length), y }));
  // The reference line passes through the quartiles, which makes it robust to heavy tails.
  const quartileIndex = Math.floor(sorted.length / 4);
  const [lowerQuartile, upperQuartile] = [quantiles[quartileIndex], quantiles[sorted.length - 1 - quartileIndex]];
  const slope = (upperQuartile.y - lowerQuartile.y) / (upperQuartile.x - lowerQuartile.x);
  const line = [quantiles[0], quantiles.at(-1)!].map(({ x }) => ({
    x,
    y: lowerQuartile.y + slope * (x - lowerQuartile.x),
  }));
  return [
    {
      title: `Residuals${titleSuffix}`,
      section: "diagnostics",
      reading:
        "Look for an even band: a bend means that the columns miss a curve, and a funnel that the noise is unequal.",
      x: { label: "fitted value" },
      y: { label: "observed − fitted" },
      layers: [
        { kind: "horizontal", y: 0, colour: "grey" },
        { kind: "cloud", points: fitted.map((x, i) => ({ x, y: residuals[i] })), colour: "blue" },
      ],
    },
    {
      title: `Normal quantiles${titleSuffix}`,
      section: "diagnostics",
      reading: "Gaussian noise follows the line; ends that swing away from it mean outliers or heavy tails.",
      x: { label: "quantile of the normal distribution" },
      y: { label: "residual" },
      layers: [
        { kind: "line", points: line, colour: "grey" },
        { kind: "cloud", points: quantiles, colour: "blue" },
      ],
    },
  ];
}
