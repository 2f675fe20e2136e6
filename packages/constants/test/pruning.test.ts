// The local search usually finds the optimal signs before branch and bound starts, which would hide over-pruning.
import { denseDesign } from "@tightfit/linalg";
import { innerProduct, multiply, Sampler, transpose } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../dist/budget.js";
import { Incumbent } from "../dist/compatibility/local-search.js";
import { withReduction } from "../dist/compatibility/constant.js";
import { computeLeastSquaresRule, computeProjectedRule } from "../dist/compatibility/linear-rule.js";
import { QuadraticBound } from "../dist/compatibility/quadratic-bound.js";
import { SignSearch } from "../dist/compatibility/sign-search.js";
import { Gram } from "../dist/gram.js";
import { createGaussianRows } from "./fixtures.js";

const SIZE = 8;
const allPatterns = Array.from({ length: 2 ** SIZE }, (_, bits) =>
  Float64Array.from({ length: SIZE }, (_, i) => (bits & (1 << i) ? -1 : 1)),
);
const evaluateQuadraticForm = (matrix: Float64Array[], signs: Float64Array) =>
  innerProduct(
    signs,
    multiply(
      matrix.map((column) => [...column]),
      signs,
    ),
  );

test("the quadratic bound is above every completion of the fixed signs, and exact once all are fixed", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const factor = transpose(new Sampler(seed).rows(12, SIZE));
      const matrix = factor.map((column) => Float64Array.from(multiply(factor, column)));
      const bound = new QuadraticBound(matrix, new Budget({}));
      const values = allPatterns.map((signs) => evaluateQuadraticForm(matrix, signs));
      const slacks = allPatterns.map((signs, k) => Array.from(signs, (_, i) => bound.fixSign(signs, i) - values[k]));
      expect(Math.min(...slacks.flat())).toBeGreaterThan(-1e-9);
      expect(Math.max(...slacks.map((slack) => slack[SIZE - 1]))).toBeLessThan(1e-9);
      expect(bound.rootBound).toBeGreaterThanOrEqual(Math.max(...values) - 1e-9);
      // Nesterov: the semidefinite bound is within π/2.
      expect(bound.rootBound).toBeLessThan((Math.PI / 2) * Math.max(...values));
    }),
    { numRuns: 20 },
  );
});

test("no pattern costs more than a linear rule allows, and the search alone finds the maximum cost", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom(1, 3), (seed, c0) => {
      const budget = new Budget({});
      const gram = new Gram(denseDesign(createGaussianRows(40, 30, { seed })), budget);
      const support = [...allPatterns[0].keys()];
      withReduction(new Incumbent(gram, support, c0), budget, (reduction, solver) => {
        const costs = allPatterns.map((signs) => solver.solve(signs).cost);
        const largest = Math.max(...costs);
        const rules = [computeProjectedRule(reduction, largest, budget), computeLeastSquaresRule(reduction, budget)!];
        for (const rule of rules) {
          const slacks = rule ? allPatterns.map((signs, k) => evaluateQuadraticForm(rule, signs) - costs[k]) : [0];
          expect(Math.min(...slacks)).toBeGreaterThan(-1e-9);
          const ruleCost = rule && new QuadraticBound(rule, budget);
          const search = new SignSearch(reduction, solver, new Incumbent(gram, support, c0), ruleCost, budget);
          expect(search.run(0) / largest).toBeCloseTo(1, 8);
        }
      });
    }),
    { numRuns: 12 },
  );
});
