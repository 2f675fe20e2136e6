import { denseDesign } from "@tightfit/linalg";
import { l1, penaltyFromSpec } from "@tightfit/penalties";
import {
  innerProduct,
  subtractVectors,
  multiply,
  problems,
  Sampler,
  samplerArbitrary,
  transpose,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { converged, createSolver, solve, solvePath } from "../dist/index.js";
import { createGeometricGrid, elasticNet, computeKktViolation } from "./helpers.js";

test("screening never changes a solution: along wide paths, every column satisfies its KKT condition", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), fc.constantFrom(0, 0.95), (random, correlation) => {
      const rows = random.rows(random.integer(5, 30), 900, correlation).map((row) => [...row, row[0], -row[7]]);
      const response = rows.map((row) => 3 * row[0] - row[7] + random.normal());
      const weights = createGeometricGrid(60, 0.6, 25);
      const path = solvePath(denseDesign(rows), response, l1({ weight: 1 }), weights);
      weights.forEach((weight, i) =>
        expect(computeKktViolation(rows, response, converged(path.at(i)).coefficients, weight)).toBeLessThan(1e-11),
      );
    }),
    { numRuns: 12 },
  );
});

test("a fine path, on which entering columns are predicted, has the objectives of separate solves", async () => {
  const families = ["weighted l1", "l1 + ridge", "l1 + nonnegative", "weighted l1 + weighted ridge + box"];
  await fc.assert(
    fc.property(problems({ families, maxRows: 40, maxColumns: 60 }), ({ rows, target, noise, spec }) => {
      const [design, penalty] = [denseDesign(rows), penaltyFromSpec(spec)];
      const response = subtractVectors(multiply(rows, target), noise);
      const multipliers = createGeometricGrid(30, 0.8, 25);
      const path = solvePath(design, response, penalty, multipliers);
      multipliers.forEach((multiplier, i) => {
        const separateObjective = converged(solve(design, response, penalty.scaled(multiplier))).objective;
        expect(Math.abs(converged(path.at(i)).objective - separateObjective)).toBeLessThan(
          1e-10 * (1 + separateObjective),
        );
      });
    }),
    { numRuns: 40 },
  );
});

test("an elastic net's path on a stale factor is exact, or within its gap of the dual objective", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const rows = random.rows(120, 170, random.pick([0, 0.9]));
      const response = random.normals(120, 3);
      const ridgeWeight = random.pick([0.1, 3]);
      const [exact, inexact] = [0, 1e-5].map((tolerance) =>
        createSolver(denseDesign(rows), elasticNet(1, ridgeWeight), { tolerance }),
      );
      for (const multiplier of createGeometricGrid(3, 0.93, 12)) {
        const best = converged(exact.solve(response, { multiplier }));
        expect(
          computeKktViolation(rows, response, best.coefficients, multiplier, multiplier * ridgeWeight),
        ).toBeLessThan(1e-10);
        const { objective, dualityGap, dualPoint: z, conjugate } = converged(inexact.solve(response, { multiplier }));
        const excesses = multiply(transpose(rows), z).map((correlation) =>
          Math.max(Math.abs(correlation) - multiplier, 0),
        );
        expect(conjugate).toBeGreaterThan(innerProduct(excesses, excesses) / (2 * multiplier * ridgeWeight) - 1e-9);
        expect(objective - (innerProduct(response, z) - innerProduct(z, z) / 2 - conjugate)).toBeCloseTo(dualityGap, 9);
        expect(dualityGap).toBeLessThanOrEqual((1e-5 * innerProduct(response, response)) / 2);
      }
    }),
    { numRuns: 8 },
  );
});

test("solves from a given start are bitwise independent of previous solves", () => {
  const random = new Sampler(5);
  const solver = createSolver(denseDesign(random.rows(60, 200, 0.3)), l1({ weight: 1 }));
  const [response, otherResponse] = [random.normals(60), random.normals(60)];
  const solveGrid = (y) =>
    createGeometricGrid(25, 0.9, 30).map((multiplier, i) =>
      solver.solve(y, { multiplier, start: i === 0 ? new Float64Array(200) : undefined }),
    );
  const first = solveGrid(response);
  solveGrid(otherResponse);
  expect(solveGrid(response)).toEqual(first);
});
