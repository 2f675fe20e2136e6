import type { Evaluation, ScoredRow } from "@tightfit/regression";
import { formatCount, formatPercent } from "../numbers.js";
import type { Figure } from "./figure.js";

const GROUP_LABELS = ["lowest", "second", "middle", "fourth", "highest"];
const MIN_ROWS_PER_GROUP = 20;

/** Observed against predicted values, the errors with their prediction intervals, and the intervals' coverage. */
export function evaluationFigures(evaluation: Evaluation): Figure[] {
  const { sample, rows: rowCount } = evaluation;
  const rows = sample.toSorted((a, b) => a.predicted - b.predicted);
  const titleSuffix = rows.length < rowCount ? ` (a sample of ${formatCount(rows.length)} rows)` : "";
  return [createScatterFigure, createErrorFigure, createCoverageFigure]
    .map((createFigure) => createFigure(evaluation, rows))
    .filter((figure) => figure !== undefined)
    .map((figure) => ({ ...figure, title: figure.title + titleSuffix }));
}

function createScatterFigure({ response }: Evaluation, rows: ScoredRow[]): Figure {
  const diagonal = [rows[0], rows.at(-1)!].map(({ predicted }) => ({ x: predicted, y: predicted }));
  return {
    title: "Observed against predicted",
    section: "error",
    reading: "A point on the line was predicted exactly; a bend away from it means a bias in that range.",
    x: { label: `predicted ${response}` },
    y: { label: `observed ${response}` },
    layers: [
      { kind: "line", points: diagonal, colour: "grey" },
      { kind: "cloud", points: rows.map(({ predicted, observed }) => ({ x: predicted, y: observed })), colour: "blue" },
    ],
  };
}

function createErrorFigure({ response, coverage }: Evaluation, rows: ScoredRow[]): Figure {
  const points = rows.map(({ predicted, observed }) => ({ x: predicted, y: observed - predicted }));
  const figure: Figure = {
    title: "Errors",
    section: "error",
    reading: "A point above 0 is a response that was predicted too low.",
    x: { label: `predicted ${response}` },
    y: { label: "observed − predicted" },
    layers: [
      { kind: "horizontal", y: 0, colour: "grey" },
      { kind: "cloud", points, colour: "blue" },
    ],
  };
  if (!coverage) return figure;
  const ranges = rows.map(({ predicted: x, lower, upper }) => ({ x, lower: lower! - x, upper: upper! - x }));
  const name = `${formatPercent(coverage.level)} prediction interval`;
  return { ...figure, layers: [...figure.layers, { kind: "band", ranges, colour: "orange", basis: "estimate", name }] };
}

function createCoverageFigure({ coverage }: Evaluation, rows: ScoredRow[]): Figure | undefined {
  if (!coverage || rows.length < GROUP_LABELS.length * MIN_ROWS_PER_GROUP) return undefined;
  const groups = Map.groupBy(rows, (_, index) => Math.floor((GROUP_LABELS.length * index) / rows.length));
  const points = Array.from(groups, ([y, group]) => {
    const coveredCount = group.filter(({ observed, lower, upper }) => lower! <= observed && observed <= upper!).length;
    return { x: (100 * coveredCount) / group.length, y };
  });
  return {
    title: "Coverage by prediction",
    section: "diagnostics",
    reading: "Each bar should end near the line: a shorter one means that intervals are too narrow in that range.",
    x: { label: "responses inside their interval (%)", domain: [0, 100] },
    y: { label: "fifth of the predictions", categories: GROUP_LABELS },
    layers: [
      { kind: "bars", points, colour: "blue" },
      { kind: "vertical", x: 100 * coverage.level, colour: "ink", name: "nominal level" },
    ],
  };
}
