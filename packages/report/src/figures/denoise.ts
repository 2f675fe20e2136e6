import type { DenoiseResult } from "@tightfit/regression";
import { formatCount } from "../numbers.js";
import { createLambdaAxis, type Axis, type Figure, type Point } from "./figure.js";

const MAX_PLOTTED_POINTS = 2000;
const MILLISECONDS = { second: 1000, minute: 60_000, hour: 3_600_000, day: 86_400_000, year: 365.2425 * 86_400_000 };
/** A time axis uses the largest unit of which the series spans this many. */
const MIN_UNIT_COUNT = 3;

/** The series with its fit, the residuals, and the estimated error at each lambda. */
export function denoiseFigures(result: DenoiseResult): Figure[] {
  const { response, fitted, series } = result;
  const rows = [...fitted.keys()]
    .filter((row) => !Number.isNaN(fitted[row]))
    .sort((a, b) => series.positions[a] - series.positions[b]);
  const { axis, toCoordinate } = createPositionAxis(result, rows[0], rows.at(-1)!);
  const createPoints = (getValue: (row: number) => number): Point[] =>
    rows
      .map((row) => ({ x: toCoordinate(series.positions[row]), y: getValue(row) }))
      .filter(({ y }) => !Number.isNaN(y));
  const sampleNote =
    result.rows > MAX_PLOTTED_POINTS
      ? ` The dots are ${formatCount(MAX_PLOTTED_POINTS)} of the ${formatCount(result.rows)} rows.`
      : "";
  return [
    {
      title: "The series and its fit",
      reading: `The fitted line is the estimate of the signal, without the noise.${sampleNote}`,
      section: "effects",
      x: axis,
      y: { label: response },
      layers: [
        {
          kind: "cloud",
          points: samplePoints(createPoints((row) => series.observed[row])),
          colour: "grey",
          name: "observed",
        },
        { kind: "line", points: decimateLine(createPoints((row) => fitted[row])), colour: "blue", name: "fitted" },
      ],
    },
    {
      title: "Residuals",
      reading: "Runs on one side of zero indicate signal that the fit misses, or autocorrelated noise.",
      section: "effects",
      x: axis,
      y: { label: "observed − fitted" },
      layers: [
        {
          kind: "cloud",
          points: samplePoints(createPoints((row) => series.observed[row] - fitted[row])),
          colour: "blue",
        },
        { kind: "horizontal", y: 0, colour: "ink" },
      ],
    },
    ...createSelectionFigures(result),
  ];
}

function createSelectionFigures({ selection, lambda }: DenoiseResult): Figure[] {
  if (!selection || selection.lambdas.length < 2) return [];
  const { method, lambdas, meanSquaredError } = selection;
  const points = lambdas.map((x, index) => ({ x, y: Math.sqrt(meanSquaredError[index]) }));
  const name = method === "stein" ? "by Stein's formula" : "cross-validated";
  return [
    {
      title: "Choice of λ",
      reading: "The estimated error of predicting new values, which includes their noise: lower is better.",
      x: createLambdaAxis(lambdas),
      y: { label: "RMSE on new values" },
      layers: [
        { kind: "line", points, colour: "orange", basis: "estimate", name },
        { kind: "vertical", x: lambda ?? NaN, colour: "ink", name: "λ of this fit" },
      ],
    },
  ];
}

/** Dates and times are plotted as calendar years, or as the time since the first row. */
function createPositionAxis(
  { orderBy, series: { positions, labels } }: DenoiseResult,
  firstRow: number,
  lastRow: number,
): { axis: Axis; toCoordinate: (position: number) => number } {
  if (!orderBy || orderBy.type === "number") return { axis: { label: orderBy?.name ?? "row" }, toCoordinate: (x) => x };
  const start = positions[firstRow];
  const units = Object.entries(MILLISECONDS);
  const [unit, duration] =
    units.findLast(([, length]) => positions[lastRow] - start >= MIN_UNIT_COUNT * length) ?? units[0];
  if (unit === "year")
    return { axis: { label: `${orderBy.name} (year)` }, toCoordinate: (time) => 1970 + time / duration };
  return { axis: { label: `${unit}s since ${labels[firstRow]}` }, toCoordinate: (time) => (time - start) / duration };
}

/** Takes one point from each of MAX_PLOTTED_POINTS runs. Golden-ratio offsets avoid aliasing with a periodic signal. */
function samplePoints(points: Point[]): Point[] {
  if (points.length <= MAX_PLOTTED_POINTS) return points;
  const runLength = points.length / MAX_PLOTTED_POINTS;
  const goldenRatio = (1 + Math.sqrt(5)) / 2;
  return Array.from(
    { length: MAX_PLOTTED_POINTS },
    (_, run) => points[Math.floor((run + ((run * goldenRatio) % 1)) * runLength)],
  );
}

/** Keeps both ends, and the lowest and highest point of each run, so that no peak or step is lost. */
function decimateLine(points: Point[]): Point[] {
  const runLength = Math.ceil((2 * points.length) / MAX_PLOTTED_POINTS);
  const keptIndices = new Set([0, points.length - 1]);
  for (let start = 0; start < points.length; start += runLength) {
    let [lowest, highest] = [start, start];
    for (let index = start; index < Math.min(start + runLength, points.length); index++) {
      if (points[index].y < points[lowest].y) lowest = index;
      if (points[index].y >= points[highest].y) highest = index;
    }
    keptIndices.add(lowest).add(highest);
  }
  return points.filter((_, index) => keptIndices.has(index));
}
