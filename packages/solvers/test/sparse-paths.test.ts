import { denseDesign, sparseDesign } from "@tightfit/linalg";
import { penaltyFromSpec } from "@tightfit/penalties";
import { compressColumns, Sampler } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { largestMultiplier, solvePath } from "../dist/index.js";

const TOLERANCE = 1e-9;
const lasso = { kind: "l1", weight: 1 };

function createMultipliers(design, response) {
  const largest = largestMultiplier(design, response, penaltyFromSpec(lasso));
  return Array.from({ length: 30 }, (_, step) => largest * 0.91 ** step);
}

test.each([
  ["the Lasso", lasso],
  ["the elastic net", [lasso, { kind: "ridge", weight: 0.2 }]],
  ["a non-negative Lasso", [lasso, { kind: "box", lower: 0, upper: Infinity }]],
])("a screened sparse path of %s is within its duality gaps of the exact dense path", (_name, spec) =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 30 }), fc.boolean(), (seed, isCentered) => {
      const sampler = new Sampler(seed);
      const rows = sampler.rows(120, 400).map((row) => row.map((value) => (value > 1.3 ? value : 0)));
      const response = rows.map((row) => 3 * row[0] - 2 * row[1] + row[2] + 0.5 * sampler.normal());
      const [sparse, dense] = [sparseDesign(compressColumns(rows)), denseDesign(rows)].map((design) =>
        isCentered ? design.rescaled({ centres: design.moments().means }) : design,
      );
      const [penalty, multipliers] = [penaltyFromSpec(spec), createMultipliers(dense, response)];
      const expected = solvePath(dense, response, penalty, multipliers).solutions;
      const actual = solvePath(sparse, response, penalty, multipliers, { tolerance: TOLERANCE }).solutions;
      actual.forEach(({ method, status, objective, dualityGap }, step) => {
        expect([method, status]).toEqual(["coordinate-descent", "converged"]);
        expect(dualityGap).toBeLessThanOrEqual(1.001 * TOLERANCE * expected[0].objective);
        expect(Math.abs(objective - expected[step].objective)).toBeLessThanOrEqual(dualityGap + 1e-13 * objective);
      });
    }),
    { numRuns: 6 },
  ),
);

test("a tall path has the same solutions with and without compression", () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 30 }), (seed) => {
      const sampler = new Sampler(seed);
      const [design, response] = [denseDesign(sampler.rows(60, 8, 0.5)), sampler.normals(60)];
      const [expected, actual] = [true, false].map((compress) =>
        solvePath(design, response, penaltyFromSpec(lasso), createMultipliers(design, response), { compress }),
      );
      for (let step = 1; step < actual.length; step++) {
        expect(actual.at(step).objective).toBeCloseTo(expected.at(step).objective, 10);
        actual
          .at(step)
          .coefficients.forEach((value, j) => expect(value).toBeCloseTo(expected.at(step).coefficients[j], 10));
      }
    }),
    { numRuns: 10 },
  ));
