import type { Audit } from "@tightfit/regression";
import type { Claim } from "../document.js";
import { ERROR_AXIS, createLambdaAxis, type Figure, type Layer, type Point } from "./figure.js";
import { createSelectedLambdaLayer, fitFigures } from "./fit.js";

/** Returns plots of the error against λ and σ, followed by the fit's plots. For `demo` they include the true error. */
export function auditFigures(audit: Audit): Figure[] {
  return [
    ...(audit.byLambda.length > 1 ? [createLambdaFigure(audit)] : []),
    ...(audit.bySigma.length > 1 ? [createSigmaFigure(audit)] : []),
    ...fitFigures(audit),
  ];
}

function createLambdaFigure(audit: Audit): Figure {
  const { byLambda, basis, level, error } = audit;
  const claim: Claim = { basis: "probability", level };
  const getSeries = (name: "floor" | "estimate" | "actual"): Point[] =>
    byLambda.map((row) => ({ x: row.lambda, y: row[name] ?? NaN }));
  const x = audit.lambda ?? NaN;
  const layers: Layer[] = [
    {
      kind: "band",
      ranges: byLambda.map(({ lambda, lower, upper }) => ({ x: lambda, lower, upper })),
      colour: "blue",
      name: "approximate confidence interval",
      ...claim,
    },
    { kind: "line", points: getSeries("estimate"), colour: "orange", basis: "estimate", name: "estimated error" },
    { kind: "line", points: getSeries("floor"), colour: "green", basis: "estimate", name: "mean floor" },
    createSelectedLambdaLayer(audit),
    { kind: "line", points: getSeries("actual"), colour: "red", name: "true error" },
  ];
  if (basis === "guarantee") {
    const points = [error.lower, error.upper].map((y) => ({ x, y }));
    layers.push({ kind: "dots", points, colour: "purple", name: "this fit's guarantee", ...claim });
  }
  return {
    title: "The error at each λ",
    reading:
      "The band is the interval for the distance to the best linear predictor. The floor is the error that fitting noise alone would cause, so where it climbs to meet the estimate, λ is too small.",
    x: createLambdaAxis([...byLambda.map((row) => row.lambda), x]),
    y: ERROR_AXIS,
    layers,
  };
}

function createSigmaFigure({ bySigma, sigma, level }: Audit): Figure {
  const claim: Claim = { basis: "probability", level };
  const isSigmaGiven = sigma.source === "given";
  const createBoundLayer = (name: "lower" | "upper"): Layer => ({
    kind: "line",
    points: bySigma.map((row) => ({ x: row.sigma, y: row[name] })),
    colour: name === "lower" ? "green" : "red",
    name: `${name} end`,
    ...claim,
  });
  return {
    title: "The guarantee, if the noise level is known",
    section: "diagnostics",
    reading: "Find your noise level, and read off the guarantee that the audit would give if it were told that level.",
    x: { label: "noise level σ" },
    y: ERROR_AXIS,
    layers: [
      createBoundLayer("upper"),
      createBoundLayer("lower"),
      {
        kind: "vertical",
        x: sigma.value,
        colour: "ink",
        name: isSigmaGiven ? "σ as given" : "σ from the data",
        basis: isSigmaGiven ? undefined : "estimate",
      },
    ],
  };
}
