import { dot } from "@tightfit/linalg/internal";
import type { PenaltySpec } from "@tightfit/penalties";
import type { Matrix } from "./matrix.js";
import { computeObjective, computePenalty } from "./reference.js";

export interface PathProblem {
  x: Matrix;
  y: Float64Array;
  spec: PenaltySpec;
  multipliers: Float64Array;
}

/** Returns the objective at each point, divided by ‖y‖²/2. `coefficients` concatenates the points. */
export function computePathObjectives(
  { x, y, spec, multipliers }: PathProblem,
  coefficients: Float64Array,
): Float64Array {
  if (coefficients.length !== x.columns * multipliers.length) return multipliers.map(() => Infinity);
  return multipliers.map((multiplier, k) => {
    const b = coefficients.subarray(k * x.columns, (k + 1) * x.columns);
    return (computeObjective(x, y, [], b) + multiplier * computePenalty(spec, b)) / (dot(y, y) / 2);
  });
}

/** Returns the largest amount by which `objectives` exceeds `reference` at any point, or 0. */
export function computeMaxExcess(objectives: Float64Array, reference: Float64Array): number {
  return Math.max(0, ...objectives.map((objective, k) => objective - reference[k]));
}
