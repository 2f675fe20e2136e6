import type { Bracket } from "@tightfit/core";
import type { Bound, CurveSummary } from "@tightfit/variational";
import type { Axis, Figure, Layer, Point } from "./figure.js";

const RADIUS_LABEL = "radius t";

/** H, F and G with the error marked, and each theorem's bound beside the error. */
export function curveFigures(curve: CurveSummary): Figure[] {
  const error: Layer = { kind: "vertical", x: curve.error, colour: "ink", name: "the error" };
  return [createHFigure(curve, error), createPeakFigure(curve, error), createBoundsFigure(curve, error)].filter(
    (figure) => figure !== undefined,
  );
}

/** Returns the midpoint of each bracket. The brackets are narrower than the stroke width. */
function getCurvePoints(curve: CurveSummary, name: "F" | "G" | "H"): Point[] {
  const getMidpoint = (bracket: Bracket | null): number => (bracket ? (bracket.lower + bracket.upper) / 2 : NaN);
  return (curve.plot ?? curve.points)
    .map((point) => ({ x: point.t, y: getMidpoint(point[name]) }))
    .sort((a, b) => a.x - b.x);
}

function createHFigure(curve: CurveSummary, error: Layer): Figure | undefined {
  const { floor, ceiling, fixedPoint } = curve;
  if (ceiling === null || fixedPoint === null) return undefined;
  const points = getCurvePoints(curve, "H");
  const maxRadius = Math.max(points.at(-1)!.x, fixedPoint);
  // Limit the y axis, because H can be unbounded near 0 and its fixed point must remain visible.
  const maxY = 1.08 * (ceiling <= 3 * fixedPoint ? Math.max(ceiling, 1.2 * fixedPoint) : 3 * fixedPoint);
  const y: Axis = { label: "H(t)", domain: [0, maxY || 1] };
  return {
    title: "H, from the ceiling to the floor",
    reading:
      "H falls from the ceiling towards the floor, and the error lies between the floor and the point where H crosses the diagonal.",
    x: { label: RADIUS_LABEL, zero: true },
    y,
    layers: [
      { kind: "line", points: [0, maxRadius].map((t) => ({ x: t, y: t })), colour: "grey" },
      { kind: "horizontal", y: ceiling <= maxY ? ceiling : NaN, colour: "red", name: "ceiling" },
      { kind: "horizontal", y: floor, colour: "green", name: "floor (Theorem 3.1)" },
      { kind: "line", points, colour: "blue", name: "H" },
      error,
      { kind: "dots", points: [{ x: fixedPoint, y: fixedPoint }], colour: "purple", name: "fixed point (Theorem 2.5)" },
    ],
  };
}

function createPeakFigure(curve: CurveSummary, error: Layer): Figure {
  return {
    title: "F and G peak at the error",
    reading:
      "Both weigh how much noise a fit within distance t of the truth can match against its penalty, and both are highest at the error.",
    x: { label: RADIUS_LABEL, zero: true },
    y: { label: "F(t) and G(t)" },
    layers: [
      { kind: "line", points: getCurvePoints(curve, "F"), colour: "blue", name: "F" },
      { kind: "line", points: getCurvePoints(curve, "G"), colour: "teal", name: "G" },
      error,
    ],
  };
}

function createBoundsFigure({ bounds }: CurveSummary, error: Layer): Figure {
  const finiteBounds = bounds.filter((bound) => bound.holds).filter(({ bound }) => Number.isFinite(bound));
  const sorted = finiteBounds.toSorted((a, b) => b.bound - a.bound);
  const side = (selectedSide: Bound["side"]): Point[] =>
    sorted.flatMap(({ side, bound }, y) => (side === selectedSide ? { x: bound, y } : []));
  const formatBoundName = ({ theorem, name }: Bound): string =>
    theorem ? `Theorem ${theorem}` : name.replace("-", ", ");
  return {
    title: "Each bound beside the error",
    reading: "The nearer a dot is to the line, the sharper that bound; one whose hypotheses fail has no dot.",
    x: { label: "prediction error", zero: true },
    y: { label: "bound", categories: sorted.map(formatBoundName) },
    layers: [
      error,
      { kind: "dots", points: side("lower"), colour: "green", basis: "certified", name: "lower bound" },
      { kind: "dots", points: side("upper"), colour: "red", basis: "certified", name: "upper bound" },
    ],
  };
}
