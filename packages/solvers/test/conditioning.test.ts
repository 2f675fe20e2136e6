import { denseDesign } from "@tightfit/linalg";
import { l1, penaltyFromSpec } from "@tightfit/penalties";
import { innerProduct, sampleSpec, multiply, problems, Sampler, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { converged, solve, solvePath } from "../dist/index.js";
import { expectClose, solveCoefficients } from "./helpers.js";

test("units, row order and column order do not change the fit", async () => {
  const families = ["weighted l1", "weighted l1 + weighted ridge + box"];
  await fc.assert(
    fc.property(problems({ families }), samplerArbitrary(), ({ rows, noise, spec }, random) => {
      const fitted = multiply(rows, solveCoefficients(denseDesign(rows), noise, penaltyFromSpec(spec)));
      const [rowOrder, columnOrder] = [random.permutation(rows.length), random.permutation(rows[0].length)];
      const units = columnOrder.map(() => random.pick([1e-20, 1, 1e15]));
      const convert = (values, power) => values && columnOrder.map((j, k) => (values[j] ?? 1) * units[k] ** power);
      const converted = [spec]
        .flat()
        .map((term) =>
          term.kind === "box"
            ? { ...term, lower: convert(term.lower, -1), upper: convert(term.upper, -1) }
            : { ...term, factors: convert(term.factors, term.kind === "l1" ? 1 : 2) },
        );
      const changed = rowOrder.map((i) => convert(rows[i], 1));
      const b = solveCoefficients(
        denseDesign(changed),
        rowOrder.map((i) => noise[i]),
        penaltyFromSpec(converted),
      );
      expectClose(
        multiply(changed, b),
        rowOrder.map((i) => fitted[i]),
        1e-9,
      );
    }),
  );
});

test("least squares is accurate on a design with condition number 1e7", () => {
  const rows = Array.from({ length: 40 }, (_, i) => Array.from({ length: 7 }, (_, k) => (i + 1) ** k));
  const expected = [3, -2, 1, 0.5, -0.25, 0.125, 0.0625];
  const design = denseDesign(rows);
  expectClose(solveCoefficients(design, multiply(rows, expected), l1({ weight: 0 })), expected, 1e-6);
  expectClose(
    solvePath(design, multiply(rows, expected), l1({ weight: 1 }), [4, 3, 2, 1, 0]).at(-1).coefficients,
    expected,
    1e-6,
  );
});

test("the duality gap is valid for nearly identical unpenalized columns", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), fc.constantFrom(1e-6, 1e-8, 1e-9), (random, perturbation) => {
      const [base, offsets] = [random.rows(9, 3), random.rows(9, 3)];
      const rows = base.map((row, i) => [...row, ...row.map((x, j) => x + perturbation * offsets[i][j])]);
      const response = random.normals(9);
      // The same span, well conditioned.
      const wellConditionedRows = rows.map((row) => row.map((x, j) => (j < 3 ? x : (x - row[j - 3]) / perturbation)));
      const minObjective = solve(denseDesign(wellConditionedRows), response, l1({ weight: 0 })).objective;
      const { objective, dualityGap } = solve(denseDesign(rows), response, l1({ weight: 0 }));
      expect(objective - minObjective).toBeLessThan(dualityGap + 1e-5);
    }),
  );
});

test.each([498, -498])("a response of size 2^%d is solved with a design below the rescaling threshold", (power) => {
  const [x, y] = [2 ** (Math.sign(power) * 60), 2 ** power];
  const { coefficients, objective } = converged(solve(denseDesign([[x]]), [3 * y], l1({ weight: x * y })));
  expect([coefficients[0] / (y / x), objective / y / y]).toEqual([2, 2.5]);
});

test("a non-separable penalty converges on columns whose units differ as much as a real table's", async () => {
  const specs = [
    { kind: "convex-sequence" },
    { kind: "monotone" },
    { kind: "simplex", total: 1 },
    { kind: "total-variation", weight: 0.1 },
  ];
  await fc.assert(
    fc.property(samplerArbitrary(), fc.constantFrom(...specs), (random, spec) => {
      const units = Array.from({ length: 12 }, () => 10 ** random.integer(0, 5));
      const rows = random.rows(60, 12, 0.9).map((row) => row.map((x, j) => x * units[j]));
      const response = random.normals(60);
      const { dualityGap } = converged(solve(denseDesign(rows), response, penaltyFromSpec(spec)));
      expect(dualityGap).toBeLessThan(1e-6 * innerProduct(response, response));
    }),
  );
});

test.each(["group", "slope", "total-variation"])(
  "%s from a start that is huge on a tiny column has a valid gap",
  (family) => {
    for (let seed = 0; seed < 10; seed++) {
      const random = new Sampler(seed);
      const scales = [1e15, 1, 1e-15, 1e-8];
      const design = denseDesign(random.rows(8, 4).map((row) => row.map((value, j) => value * scales[j])));
      const [response, penalty] = [random.normals(8), penaltyFromSpec(sampleSpec(family, random, 4))];
      const { objective, dualityGap } = solve(design, response, penalty, {
        start: scales.map((scale) => random.normal() / scale),
      });
      // The objective at 0 is an upper bound on the minimum.
      expect(objective - dualityGap).toBeLessThanOrEqual(Math.hypot(...response) ** 2 / 2 + 1e-12 * objective);
    }
  },
);
