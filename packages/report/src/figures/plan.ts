import type { Plan, PlanRow } from "@tightfit/regression";
import { formatCount, formatPercent } from "../numbers.js";
import { ERROR_AXIS, createLambdaAxis, type Figure, type Point } from "./figure.js";

const MAX_BINS = 30;

/** Returns plots of the error against λ, its distribution at the best λ, and the error against the row count. */
export function planFigures(plan: Plan): Figure[] {
  return [createLambdaFigure(plan), createDistributionFigure(plan), createRowCountFigure(plan)].filter(
    (figure) => figure !== undefined,
  );
}

function createLambdaFigure({ results, bestLambda, level }: Plan): Figure | undefined {
  if (bestLambda === null || results.length < 2) return undefined;
  const lambdas = results.map((row) => row.lambda!);
  const getSeries = (getValue: (row: PlanRow) => number): Point[] =>
    results.map((row, k) => ({ x: lambdas[k], y: getValue(row) }));
  const ranges = results.map(({ error }, k) => ({ x: lambdas[k], lower: error.low, upper: error.high }));
  // Limit the y axis, because the ceiling is unbounded in λ.
  const maxY = 1.25 * Math.max(...ranges.map((range) => range.upper));
  const basis = "estimate";
  return {
    title: "The error at each λ",
    reading:
      "The mean error lies between the floor, which holds for any truth, and the ceiling, which it nears as the signal grows.",
    x: createLambdaAxis(lambdas),
    y: { ...ERROR_AXIS, domain: [0, maxY || 1] },
    layers: [
      { kind: "band", ranges, colour: "blue", basis, name: `${formatPercent(level)} of the draws` },
      {
        kind: "line",
        points: getSeries((row) => row.ceiling?.mean.value ?? NaN),
        colour: "red",
        basis,
        name: "ceiling",
      },
      { kind: "line", points: getSeries((row) => row.floor.mean.value), colour: "green", basis, name: "floor" },
      { kind: "line", points: getSeries((row) => row.error.mean.value), colour: "blue", basis, name: "mean error" },
      { kind: "vertical", x: bestLambda, colour: "ink", name: "best λ" },
    ],
  };
}

function createDistributionFigure({ errorsAtBest: errors, results, bestLambda }: Plan): Figure {
  const binCount = Math.min(MAX_BINS, Math.ceil(Math.sqrt(errors.length)));
  const [minError, maxError] = [errors[0], errors.at(-1)!];
  const binWidth = (maxError - minError || maxError / 10 || 1) / binCount;
  const bins = Array.from({ length: binCount }, (_, k) => ({
    from: minError + k * binWidth,
    to: minError + (k + 1) * binWidth,
    height: 0,
  }));
  for (const error of errors) bins[Math.min(Math.floor((error - minError) / binWidth), binCount - 1)].height++;
  const best = results.find((row) => row.lambda === bestLambda)!;
  return {
    title: "The error's distribution",
    reading: `Each of ${formatCount(errors.length)} simulated studies counts once${bestLambda === null ? "" : ", at the best λ"}, so the width is how much luck matters.`,
    x: { label: ERROR_AXIS.label },
    y: { label: "simulated studies", zero: true },
    layers: [
      { kind: "columns", bins, colour: "blue" },
      { kind: "vertical", x: best.error.mean.value, colour: "ink", basis: "estimate", name: "mean" },
    ],
  };
}

function createRowCountFigure({ byRows }: Plan): Figure | undefined {
  if (!byRows) return undefined;
  const points = byRows
    .map(({ rows: rowCount, meanError }) => ({ x: rowCount, y: meanError }))
    .sort((a, b) => a.x - b.x);
  return {
    title: "How many rows are needed",
    reading:
      "Find the error that you can accept, and read off the number of rows like these that brings the mean error down to it.",
    x: { label: "rows", log: true },
    y: ERROR_AXIS,
    layers: [
      { kind: "line", points, colour: "orange", basis: "estimate" },
      { kind: "dots", points, colour: "orange", basis: "estimate", name: "mean error at the best λ" },
    ],
  };
}
