import { computeObjective } from "@tightfit/bench/reference";
import { multiply } from "@tightfit/bench/matrix";
import { denseDesign } from "@tightfit/linalg";
import { addScaled, dot, scale, subtract } from "@tightfit/linalg/internal";
import { penaltyFromSpec, type TermSpec } from "@tightfit/penalties";
import { createSolver } from "@tightfit/solvers";
import { PENALTY_FAMILIES, Sampler, sampleSpec, ITERATIVE_FAMILIES, transpose } from "@tightfit/testing";
import { describe, expect, test } from "vitest";
import { verifySolution } from "../dist/certificate.js";
import { solveSuite } from "../dist/solves.js";

describe.each([...PENALTY_FAMILIES, ...ITERATIVE_FAMILIES])("%s", (family) => {
  const random = new Sampler(5);
  const rows = random.rows(12, 6);
  const x = { rows: 12, columns: 6, values: Float64Array.from(transpose(rows).flat()) };
  const y = Float64Array.from(random.normals(12, 4));
  const terms = [sampleSpec(family, random, 6)].flat() as TermSpec[];
  const solver = createSolver(denseDesign(rows), penaltyFromSpec(terms));
  const solution = solver.solve(y);

  test("an optimal solution is verified", () => {
    expect(verifySolution({ x, y, terms }, solution)).toBeUndefined();
  });

  test("a gap of 0 at a suboptimal feasible point is rejected", () => {
    const other = solver.solve(scale(y, -1)).coefficients;
    const coefficients = addScaled(scale(solution.coefficients, 0.99), 0.01, other);
    const value = computeObjective(x, y, terms, coefficients);
    expect(value - solution.objective).toBeGreaterThan(1e-7 * dot(y, y));
    for (const dualPoint of [solution.dualPoint, subtract(y, multiply(x, coefficients))]) {
      expect(
        verifySolution({ x, y, terms }, { coefficients, objective: value, dualityGap: 0, dualPoint }),
      ).toBeDefined();
    }
  });
});

test.each([8162, 23476, 70013])("seed %i, whose dual point the search must refine, is verified", async (seed) => {
  expect(await solveSuite.run(seed)).toMatchObject({ outcome: "verified" });
});

test.each([46821, 66336, 92207, 96452])("seed %i, with nearly equal columns, is not called unbounded", async (seed) => {
  expect(await solveSuite.run(seed)).toMatchObject({ outcome: "verified" });
});

test.each([29450, 80131, 86473])("seed %i does not hide a decrease along its unpenalized columns", async (seed) => {
  expect(["verified", "stalled"]).toContain((await solveSuite.run(seed)).outcome);
});

test("seed 83440, solved to a tolerance, is verified by the dual point of an exact solve", async () => {
  expect(await solveSuite.run(83440)).toMatchObject({ outcome: "verified" });
});

test.each([19981, 114764, 151740, 180658, 186339])(
  "seed %i does not hide a gradient along nearly dependent columns",
  async (seed) => {
    expect(["verified", "stalled"]).toContain((await solveSuite.run(seed)).outcome);
  },
);

test.each([
  [113757, "a face of very low rank"],
  [143036, "an iterative proximal map on a collinear design"],
])("seed %i, with %s, is verified", async (seed) => {
  expect(await solveSuite.run(seed)).toMatchObject({ outcome: "verified" });
});
