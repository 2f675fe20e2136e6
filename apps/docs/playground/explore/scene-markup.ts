import { curveReport } from "@tightfit/report";
import { curveFigures, reportFragment, type Figure, type Layer } from "@tightfit/report/html";
import type { Scene } from "./scene.js";

export function renderScene(scene: Scene, lambda: number): string {
  return reportFragment(curveReport(scene.curve), [createSweepFigure(scene, lambda), ...curveFigures(scene.curve)]);
}

function createSweepFigure({ sweep, curve }: Scene, lambda: number): Figure {
  const createLine = (name: "floor" | "error" | "ceiling", colour: Layer["colour"]): Layer => ({
    kind: "line",
    name,
    colour,
    points: sweep.map((row) => ({ x: row.lambda, y: row[name] })),
  });
  const largestError = Math.max(curve.error, ...sweep.map((row) => row.error));
  return {
    title: "The error between its floor and ceiling",
    reading:
      "No truth has an error below the floor, and a stronger signal lifts the error towards the ceiling, if that is finite.",
    x: { label: "λ", zero: true },
    y: { label: "prediction error", domain: [0, 1.5 * largestError || 1] },
    layers: [
      { kind: "vertical", x: lambda, colour: "grey" },
      createLine("ceiling", "red"),
      createLine("floor", "green"),
      createLine("error", "ink"),
      { kind: "dots", points: [{ x: lambda, y: curve.error }], colour: "ink", name: "your λ" },
    ],
  };
}
