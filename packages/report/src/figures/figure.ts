import type { Bracket } from "@tightfit/core";
import type { Claim, FigureSection } from "../document.js";
import { formatCount } from "../numbers.js";

export type Color = "ink" | "grey" | "blue" | "green" | "orange" | "red" | "purple" | "teal" | "brown";

export interface Axis {
  label: string;
  log?: boolean;
  reverse?: boolean;
  /** Whether the domain must include 0. */
  zero?: boolean;
  /** Defaults to the extent of the data. Marks outside it are clipped. */
  domain?: [number, number];
  /** Names for the positions 0, 1, 2, ..., from the top down. */
  categories?: string[];
}

/** Points with a non-finite coordinate are not rendered. */
export interface Point {
  x: number;
  y: number;
}

export interface BandPoint extends Bracket {
  x: number;
}

/** A layer with a name is listed in the legend. An estimate is drawn dashed or hollow, and a guarantee solid. */
export type Layer = Claim & { colour: Color; name?: string } & (
    | { kind: "line"; points: Point[]; endLabel?: string }
    | { kind: "band"; ranges: BandPoint[] }
    | { kind: "dots"; points: Point[] }
    | { kind: "cloud"; points: Point[] }
    | { kind: "bars"; points: Point[] }
    | { kind: "columns"; bins: Array<{ from: number; to: number; height: number }> }
    | { kind: "vertical"; x: number }
    | { kind: "horizontal"; y: number }
  );

/** A plot, as plain data. */
export interface Figure {
  title: string;
  /** The caption: one sentence that explains how to interpret the plot. */
  reading: string;
  x: Axis;
  y: Axis;
  layers: Layer[];
  /** Selects the placeholder at which the report displays the figure. */
  section?: FigureSection;
}

export const ERROR_AXIS: Axis = { label: "error of the fit (root mean square)", zero: true };

/** Creates a reversed λ axis. It is logarithmic unless `lambdas` contains 0. */
export function createLambdaAxis(lambdas: readonly number[]): Axis {
  return { label: "λ (the penalty weakens to the right)", log: lambdas.every((lambda) => lambda > 0), reverse: true };
}

const MAX_BARS = 12;

/** Creates a bar chart of the first MAX_BARS `values`, which must be sorted by decreasing magnitude. */
export function createBarFigure(
  values: ReadonlyArray<{ name: string; value: number }>,
  { label, ...captions }: Pick<Figure, "title" | "reading" | "section"> & { label: string },
): Figure {
  const plottedValues = values.slice(0, MAX_BARS);
  const points = plottedValues.map(({ value }, y) => ({ x: value, y }));
  return {
    ...captions,
    x: { label },
    y: {
      label:
        plottedValues.length < values.length
          ? `column (the largest ${MAX_BARS} of ${formatCount(values.length)})`
          : "column",
      categories: plottedValues.map(({ name }) => name),
    },
    layers: [
      { kind: "bars", points: points.filter(({ x }) => x >= 0), colour: "blue" },
      { kind: "bars", points: points.filter(({ x }) => x < 0), colour: "red" },
      { kind: "vertical", x: 0, colour: "grey" },
    ],
  };
}
