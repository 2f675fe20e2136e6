// The proximal map and the conjugate of a conic form.
import { identityDesign } from "@tightfit/linalg";
import { addScaled, distance, dot, maxAbs, norm, scale } from "@tightfit/linalg/internal";
import type { ConicCandidate } from "./candidate.js";
import { ConicSolver } from "./conic-solver.js";
import { type ConicForm, createConicForm, evaluateForm, multiplyForm } from "./form.js";

/** Returns the first optimal candidate for prox(vector), or else the one with the smallest duality gap. */
export function solveProx(form: ConicForm, vector: Float64Array, step: number): ConicCandidate {
  const scaledForm = createConicForm(vector.length, multiplyForm(form, step));
  const solver = new ConicSolver(identityDesign(vector.length), scaledForm);
  let best: { candidate: ConicCandidate; gap: number } | undefined;
  try {
    for (const candidate of solver.generateCandidates({ response: vector })) {
      const { coefficients, subgradient, conjugate, isOptimal } = candidate;
      const fenchelGap = evaluateForm(scaledForm, coefficients) + conjugate - dot(subgradient, coefficients);
      if (isOptimal && fenchelGap < Infinity) return candidate;
      const gap = distance(addScaled(coefficients, 1, subgradient), vector) ** 2 / 2 + Math.abs(fenchelGap);
      if (!best || gap < best.gap) best = { candidate, gap };
    }
    return best!.candidate;
  } finally {
    solver.dispose();
  }
}

/** Returns a point near `vector`, an approximate subgradient at `coefficients`, and a bound on the conjugate there. */
export function boundConjugate(
  form: ConicForm,
  vector: Float64Array,
  coefficients: Float64Array,
): { point: Float64Array; scale: number; value: number } {
  if (maxAbs(vector) === 0 && maxAbs(form.tilt) === 0) return { point: vector, scale: 1, value: 0 };
  const ratio = norm(coefficients) / norm(vector);
  const step = ratio > 0 && ratio < Infinity ? ratio : 1;
  const { subgradient, conjugate } = solveProx(form, addScaled(coefficients, step, vector), step);
  return { point: scale(subgradient, 1 / step), scale: 1, value: conjugate / step };
}
