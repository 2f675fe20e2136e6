import { denseDesign, sparseDesign } from "@tightfit/linalg";
import { penaltyFromSpec } from "@tightfit/penalties";
import { compressColumns, Sampler } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSolver, solvePath } from "../dist/index.js";

const LEVEL_COUNT = 310;
const lasso = { kind: "l1", weight: 1 };

/** Returns a diagonal block beside three dense columns, stored sparse and dense. */
function createDesigns(sampler, isCentered) {
  const rows = sampler
    .rows(LEVEL_COUNT + 20, 3, 0.5)
    .map((dense, i) => [...Array.from({ length: LEVEL_COUNT }, (_, j) => (i === j ? 1 + (i % 3) : 0)), ...dense]);
  return [sparseDesign(compressColumns(rows)), denseDesign(rows)].map((design) =>
    isCentered ? design.rescaled({ centres: design.moments().means }) : design,
  );
}

test.each([
  ["the Lasso", lasso],
  ["the elastic net", [lasso, { kind: "ridge", weight: 0.5 }]],
  ["a bounded Lasso", [lasso, { kind: "box", lower: -0.5, upper: 1 }]],
])("on an arrowhead design, the path of %s equals that of the dense design", (_name, spec) =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 30 }), fc.boolean(), (seed, isCentered) => {
      const sampler = new Sampler(seed);
      const response = sampler.normals(LEVEL_COUNT + 20, 3);
      const [actual, expected] = createDesigns(sampler, isCentered).map(
        (design) => solvePath(design, response, penaltyFromSpec(spec), [100, 20, 8, 4, 2, 1]).solutions,
      );
      actual.forEach(({ method, status, objective, dualityGap, coefficients }, step) => {
        expect([method, status]).toEqual(["arrowhead", "converged"]);
        expect(objective).toBeCloseTo(expected[step].objective, 8);
        expect(dualityGap).toBeLessThan(1e-12 * objective);
        expect(
          Math.max(...coefficients.map((value, j) => Math.abs(value - expected[step].coefficients[j]))),
        ).toBeLessThan(1e-9);
      });
    }),
    { numRuns: 5 },
  ),
);

test("the arrowhead's certificate has the residual as its dual point, and the conjugate at that point", () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 30 }), fc.boolean(), (seed, isCentered) => {
      const sampler = new Sampler(seed);
      const response = sampler.normals(LEVEL_COUNT + 20, 3);
      const [design] = createDesigns(sampler, isCentered);
      const penalty = penaltyFromSpec([lasso, { kind: "ridge", weight: 0.5 }]);
      const solution = createSolver(design, penalty).solve(response, { multiplier: 2 });
      expect(solution.method).toBe("arrowhead");
      design.times(solution.coefficients).forEach((fitted, i) => {
        expect(solution.fitted[i]).toBeCloseTo(fitted, 10);
        expect(solution.dualPoint[i]).toBeCloseTo(response[i] - fitted, 10);
      });
      const expectedConjugate = design
        .transposeTimes(solution.dualPoint)
        .reduce((total, correlation) => total + Math.max(Math.abs(correlation) - 2, 0) ** 2 / 2, 0);
      expect(solution.conjugate).toBeCloseTo(expectedConjugate, 8);
    }),
    { numRuns: 5 },
  ));
