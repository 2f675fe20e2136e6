import type { FitResult } from "@tightfit/regression";
import { createEffectFigures } from "./effects.js";
import { createLambdaAxis, type Color, type Figure, type Layer } from "./figure.js";
import { createResidualFigures } from "./residuals.js";

/** One color per labeled path. The paths with the largest coefficients are labeled. */
const PATH_COLORS: Color[] = ["blue", "red", "green", "purple", "orange", "teal", "brown"];
/** Additional unlabeled paths would be indistinguishable. */
const MAX_PATHS = 120;
const MAX_POINTS_PER_PATH = 200;

/** The cross-validation curve, the effects, the coefficient paths, and the residuals. */
export function fitFigures(fit: FitResult): Figure[] {
  return [
    createCrossValidationFigure(fit),
    ...createEffectFigures(fit),
    createPathFigure(fit),
    ...createResidualFigures(fit),
  ].filter((figure) => figure !== undefined);
}

export function createSelectedLambdaLayer({ lambda }: FitResult): Layer {
  return { kind: "vertical", x: lambda ?? NaN, colour: "ink", name: "λ of this fit" };
}

function createCrossValidationFigure(fit: FitResult): Figure | undefined {
  if (!fit.crossValidation) return undefined;
  const { lambdas, meanSquaredError, standardError, lambdaMin, lambdaOneSe, select } = fit.crossValidation;
  const getRmse = (k: number, standardErrorCount: number): number =>
    Math.sqrt(Math.max(0, meanSquaredError[k] + standardErrorCount * standardError[k]));
  const points = lambdas.map((x, k) => ({ x, y: getRmse(k, 0) }));
  const ranges = lambdas.map((x, k) => ({ x, lower: getRmse(k, -1), upper: getRmse(k, 1) }));
  const alternativeLambda =
    select === "min"
      ? { x: lambdaOneSe, name: "simplest within one standard error" }
      : { x: lambdaMin, name: "least error" };
  return {
    title: "Cross-validation",
    section: "cross-validation",
    reading:
      "Each λ is tried on rows left out of the fit, whose error includes their noise: lower is better, and differences inside the band mean little.",
    x: createLambdaAxis(lambdas),
    y: { label: "RMSE on left-out rows" },
    layers: [
      { kind: "line", points, colour: "orange", basis: "estimate", name: "error, ± one standard error" },
      { kind: "band", ranges, colour: "orange", basis: "estimate" },
      createSelectedLambdaLayer(fit),
      { kind: "vertical", colour: "grey", ...alternativeLambda },
    ],
  };
}

function createPathFigure(fit: FitResult): Figure | undefined {
  // The path of one piece of a curve means nothing alone.
  if (!fit.path || fit.path.columns.length === 0 || fit.expansion?.isUsed) return undefined;
  const { lambdas, columns } = fit.path;
  const magnitudes = new Map(fit.kept.map(({ name, standardized }) => [name, Math.abs(standardized)]));
  const getMagnitude = ({ name }: { name: string }): number => magnitudes.get(name) ?? 0;
  const plottedColumns = columns.toSorted((a, b) => getMagnitude(b) - getMagnitude(a)).slice(0, MAX_PATHS);
  const stride = Math.ceil(lambdas.length / MAX_POINTS_PER_PATH);
  const lines = plottedColumns.map(({ name, deviation, coefficients }, rank): Layer => ({
    kind: "line",
    points: lambdas.map((x, k) => ({ x, y: coefficients[k] * deviation })).filter((_, k) => k % stride === 0),
    colour: PATH_COLORS[rank] ?? "grey",
    endLabel: rank < PATH_COLORS.length ? name : undefined,
  }));
  const truncationNote = plottedColumns.length < columns.length ? ` (the leading ${MAX_PATHS} are drawn)` : "";
  return {
    title: "Coefficient paths",
    section: "diagnostics",
    reading: `Each line is one column's coefficient${truncationNote}: the sooner it leaves zero, the stronger a penalty that column survives.`,
    x: createLambdaAxis(lambdas),
    y: { label: "coefficient × standard deviation" },
    layers: [...lines.reverse(), createSelectedLambdaLayer(fit)],
  };
}
