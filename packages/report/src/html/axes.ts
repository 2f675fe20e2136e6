import type { Axis, Figure, Layer, Point } from "../figures/figure.js";
import { formatNumber } from "../numbers.js";
import { abbreviateLabels, measureText } from "./labels.js";

// Dimensions in pixels.
const MAX_CATEGORY_WIDTH = 200;
const MIN_TICK_LABEL_GAP = 8;

const TICK_COUNT = 5;
const TICK_DIGITS = 13;
const COMPACT_FORMAT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: TICK_DIGITS });
/** If the largest tick is in this range, the ticks are formatted as 500K or 1.5M. */
const COMPACT_RANGE = { min: 1e4, max: 1e15 };

export interface Tick {
  value: number;
  label: string;
  /** The unabbreviated name of a category. */
  name?: string;
}

export interface Scale {
  type: "linear" | "log";
  reverse?: boolean;
  domain: [number, number];
  ticks: Tick[];
}

export function createScale(figure: Figure, axisName: "x" | "y"): Scale {
  const axis = figure[axisName];
  if (axis.categories) return createCategoryScale(axis.categories);
  const domain =
    axis.domain ??
    computeExtent(
      figure.layers.flatMap(getExtentPoints).map((point) => point[axisName]),
      axis,
    );
  const values = axis.log ? createLogTicks(domain) : createLinearTicks(domain);
  const magnitude = Math.max(...values.map(Math.abs));
  const isCompact = magnitude >= COMPACT_RANGE.min && magnitude < COMPACT_RANGE.max;
  const ticks = values.map((value) => ({
    value,
    label: isCompact && value !== 0 ? COMPACT_FORMAT.format(value) : formatNumber(value, TICK_DIGITS),
  }));
  return { type: axis.log ? "log" : "linear", reverse: axis.reverse, domain, ticks };
}

/** Returns every k-th tick, for the smallest k at which no labels overlap on a horizontal axis of `width` pixels. */
export function thinTicks({ type, domain, ticks }: Scale, width: number): Tick[] {
  const transform = type === "log" ? Math.log : (value: number): number => value;
  const pixelsPerUnit = width / (transform(domain[1]) - transform(domain[0]));
  const areSeparated = (a: Tick, b: Tick): boolean =>
    Math.abs((transform(a.value) - transform(b.value)) * pixelsPerUnit) >=
    (measureText(a.label) + measureText(b.label)) / 2 + MIN_TICK_LABEL_GAP;
  const zeroIndex = Math.max(
    ticks.findIndex(({ value }) => value === 0),
    0,
  );
  for (let stride = 1; ; stride++) {
    const subset = ticks.filter((_, index) => (index - zeroIndex) % stride === 0);
    if (subset.every((tick, index) => index === 0 || areSeparated(subset[index - 1], tick))) return subset;
  }
}

function createCategoryScale(names: string[]): Scale {
  const ticks = abbreviateLabels(names, MAX_CATEGORY_WIDTH).map((label, value) => ({
    value,
    label,
    name: names[value],
  }));
  return { type: "linear", domain: [names.length - 0.5, -0.5], ticks };
}

/** Returns the points that the axes must include. NaN marks an unconstrained coordinate. */
function getExtentPoints(layer: Layer): Point[] {
  switch (layer.kind) {
    case "band":
      return layer.ranges.flatMap(({ x, lower, upper }) => [lower, upper].map((y) => ({ x, y })));
    case "bars":
      return [{ x: 0, y: NaN }, ...layer.points];
    case "columns":
      return layer.bins.flatMap(({ from, to, height }) => [
        { x: from, y: 0 },
        { x: to, y: height },
      ]);
    case "vertical":
      return [{ x: layer.x, y: NaN }];
    case "horizontal":
      return [{ x: NaN, y: layer.y }];
    default:
      return layer.points;
  }
}

function computeExtent(values: number[], { log, zero }: Axis): [number, number] {
  let min = zero ? 0 : Infinity;
  let max = zero ? 0 : -Infinity;
  for (const value of values) {
    if (!Number.isFinite(value)) continue;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  if (min > max) return [1, 10];
  if (log) return min < max ? [min, max] : [min / 2, max * 2];
  // Treat values that differ only by rounding error as constant.
  const magnitude = Math.max(-min, max);
  const margin = max - min > 1e-12 * magnitude ? (max - min) / 30 : magnitude / 10 || 1;
  return [zero && min === 0 ? 0 : min - margin, max + margin];
}

// Ticks are computed here because the margins depend on them and must be set before Plot renders.
function createLinearTicks([min, max]: [number, number]): number[] {
  const minStep = (max - min) / (TICK_COUNT + 2);
  const power = 10 ** Math.floor(Math.log10(minStep));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= minStep) ?? 10);
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, index) => (first + index) * step);
}

function createLogTicks([min, max]: [number, number]): number[] {
  const first = Math.floor(Math.log10(min));
  const decades = Math.log10(max) - Math.log10(min);
  if (decades < 0.7) return createLinearTicks([min, max]);
  const factors = decades < 1.7 ? [1, 2, 5] : decades < 2.7 ? [1, 3] : [1];
  const stride = Math.ceil(decades / TICK_COUNT);
  return Array.from({ length: TICK_COUNT + 2 }, (_, index) => first + index * stride)
    .flatMap((exponent) => factors.map((factor) => Number(`${factor}e${exponent}`)))
    .filter((tick) => tick >= min && tick <= max);
}
