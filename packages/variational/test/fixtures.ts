import type { Bracket } from "@tightfit/core";
import { denseDesign, identityDesign } from "@tightfit/linalg";
import { penaltyFromSpec } from "@tightfit/penalties";
import { solve } from "@tightfit/solvers";
import { PENALTY_FAMILIES, type Problem, problems, ITERATIVE_FAMILIES } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect } from "vitest";
import { type CurveOptions, type ErrorCurve, errorCurve } from "../dist/index.js";

export const curveProblemArbitrary = problems({
  families: [...PENALTY_FAMILIES, ...ITERATIVE_FAMILIES],
  maxRows: 10,
  maxColumns: 10,
});

/** Increasing distances beyond t_c, in units of the curve's scale. */
export function distancesArbitrary(count: number) {
  const twentieths = fc.uniqueArray(fc.noBias(fc.integer({ min: 1, max: 80 })), { minLength: count, maxLength: count });
  return twentieths.map((steps) => steps.toSorted((a, b) => a - b).map((step) => step / 20));
}

export function getRadius(curve: ErrorCurve, distance: number) {
  return curve.criticalRadius.value + distance * curve.scale;
}

export function buildProblem({ rows, target, noise, spec }: Problem) {
  return { design: denseDesign(rows), target, noise, penalty: penaltyFromSpec(spec) };
}

/** The same problem, with the nearest target that meets the constraints. */
export function withFeasibleTarget(problem: Problem): Problem {
  const domain = penaltyFromSpec(problem.spec).domain();
  const { coefficients } = solve(identityDesign(problem.target.length), problem.target, domain);
  return { ...problem, target: [...coefficients] };
}

export function createCurve(problem: Problem, options?: CurveOptions) {
  return errorCurve(buildProblem(problem), options);
}

/** The tolerance covers only the test's own rounding errors. */
export function expectAtMost(smaller: number, larger: number) {
  expect(smaller).toBeLessThanOrEqual(larger + (Number.isFinite(larger) ? 1e-10 * (1 + Math.abs(larger)) : 0));
}

export function expectOverlap(a: Bracket, b: Bracket) {
  expectAtMost(a.lower, b.upper);
  expectAtMost(b.lower, a.upper);
}

export function expectNarrow({ lower, upper }: Bracket, tolerance = 1e-5) {
  expectAtMost(lower, upper);
  expect(upper - lower).toBeLessThanOrEqual(tolerance * (1 + Math.abs(lower)));
}

export function expectTightAround(bracket: Bracket, value: number, tolerance = 1e-6) {
  expectOverlap(bracket, { lower: value, upper: value });
  expectNarrow(bracket, tolerance);
}
