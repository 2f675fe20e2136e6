import { dot, maxAbs, multiplyRowsCompensated, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import { snapToFace } from "./face.js";
import { evaluateForm } from "./form.js";
import type { FacePoint, PrimalDual, SaddleProblem } from "./problem.js";

/** An approximate solution, with what is needed to certify it. */
export interface ConicCandidate extends PrimalDual {
  /** y − Xb, before the coefficients were rounded to their face. */
  residual: Float64Array;
  /** A vector v at which h*(v) ≤ `conjugate`. It equals X' · residual at the solution. */
  subgradient: Float64Array;
  conjugate: number;
  /** A bound on the rounding error of each entry of `subgradient`. */
  subgradientError: number;
  /** Whether the optimality conditions hold up to rounding error. */
  isOptimal: boolean;
}

/** A vector is rounding error if the squared effect of each entry is below this fraction of the objective. */
const NEGLIGIBLE_EFFECT = 1e-30;

/** Projects the multipliers of `point` on their bounds, in place. */
export function createCandidate(problem: SaddleProblem, point: FacePoint, isOptimal: boolean): ConicCandidate {
  const { form, columns, curvatures, smoothScale } = problem;
  const { coefficients: b, multipliers } = point;
  problem.clip(multipliers);
  // At the apex of a cone, or for a zero response, rounding error alone would make a point infeasible.
  const isNegligible = (vector: Float64Array, metric: Float64Array): boolean =>
    vector.every((value, i) => value * value * metric[i] <= NEGLIGIBLE_EFFECT * smoothScale);
  if (isNegligible(b, curvatures) && evaluateForm(form, new Float64Array(b.length)) < Infinity) b.fill(0);
  const isZeroResponse = maxAbs(problem.response) === 0;
  if (isZeroResponse && isNegligible(multipliers, problem.compliances)) multipliers.fill(0);
  problem.evaluate(point);
  // Large multipliers cancel in A'u, and the duality gap is linear in the error of that sum.
  const subgradient = multiplyRowsCompensated(columns, multipliers, new Float64Array(b.length));
  let conjugate = dot(form.offsets, multipliers);
  let maxMagnitude = 0;
  for (let j = 0, k = 0; j < b.length; j++) {
    subgradient[j] += form.ridge[j] * b[j] + form.tilt[j];
    conjugate += (form.ridge[j] * b[j] * b[j]) / 2;
    let magnitude = Math.abs(form.ridge[j] * b[j]) + Math.abs(form.tilt[j]);
    for (; k < columns.starts[j + 1]; k++) magnitude += Math.abs(columns.values[k] * multipliers[columns.indices[k]]);
    if (magnitude > maxMagnitude) maxMagnitude = magnitude;
  }
  // Entries that are rounding error become 0: a cone on some columns measures its tolerance on those alone.
  const maxEffect = b.reduce((max, value, j) => Math.max(max, value * value * curvatures[j]), 0);
  const coefficients = b.map((value, j) =>
    value * value * curvatures[j] <= NEGLIGIBLE_EFFECT * maxEffect ? 0 : value,
  );
  // The ties of an unpolished point are a guess, and merging a wrong one costs more than it saves.
  const snapped = snapToFace(form, { ...point, coefficients }, isOptimal);
  return {
    coefficients: [snapped, b].find((choice) => evaluateForm(form, choice) < Infinity) ?? snapped,
    multipliers,
    residual: problem.residual.slice(),
    subgradient,
    conjugate,
    subgradientError: 8 * UNIT_ROUNDOFF * maxMagnitude,
    isOptimal,
  };
}
