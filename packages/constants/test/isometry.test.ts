import { InputError, type Progress } from "@tightfit/core";
import { denseDesign, identityDesign } from "@tightfit/linalg";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isometryConstant, sparseEigenvalues } from "../dist/index.js";
import { expectToContain, computeNormRatio, computeSparseNormRatios } from "./brute-force.js";
import { budgetArbitrary, designArbitrary, createGaussianRows, shuffleColumns, runWithBudget } from "./fixtures.js";

const designs = designArbitrary({ maxColumns: 8 });

describe("the isometry constant", () => {
  test("is the brute-force value on each side and in both conventions, with the default budget", async () => {
    await fc.assert(
      fc.property(designs, ({ rows, sparsity }) => {
        const result = isometryConstant(denseDesign(rows), { sparsity });
        const { minValue, maxValue } = computeSparseNormRatios(rows, sparsity);
        expectToContain(result.shrinkage, 1 - minValue);
        expectToContain(result.stretch, maxValue - 1);
        expectToContain(result, Math.max(1 - minValue, maxValue - 1));
        expectToContain(result.squared, Math.max(1 - minValue ** 2, maxValue ** 2 - 1));
        for (const { lower, upper } of [result, result.shrinkage, result.stretch])
          expect(upper - lower).toBeLessThan(1e-5);
        expect(result.status).toBe("exact");
      }),
    );
  });

  test("is bracketed at any budget and at every order, and each witness attains the lower end", async () => {
    await fc.assert(
      fc.property(designs, budgetArbitrary, ({ rows, sparsity }, budget) => {
        const design = denseDesign(rows);
        const result = runWithBudget(budget, (timeOptions) => isometryConstant(design, { sparsity, ...timeOptions }));
        result.orders.forEach((order, k) => {
          const { minValue, maxValue } = computeSparseNormRatios(rows, k + 1);
          expectToContain(order.shrinkage, 1 - minValue);
          expectToContain(order.stretch, maxValue - 1);
          expectToContain(order, Math.max(1 - minValue, maxValue - 1));
        });
        expect(Math.abs(computeNormRatio(rows, result.witness) - 1)).toBeCloseTo(result.lower, 10);
        expect(1 - computeNormRatio(rows, result.shrinkage.witness)).toBeCloseTo(result.shrinkage.lower, 10);
        expect(computeNormRatio(rows, result.stretch.witness) - 1).toBeCloseTo(result.stretch.lower, 10);
        for (const { witness } of [result, result.shrinkage, result.stretch]) {
          expect(witness.filter((value) => value !== 0).length).toBeLessThanOrEqual(sparsity);
        }
      }),
    );
  });

  test("is found by the search alone, with no time for the greedy witnesses", async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 3, max: 5 }), fc.constantFrom(0, 0.6), (seed, sparsity, correlation) => {
        const rows = createGaussianRows(12, 12, { seed, correlation });
        const result = isometryConstant(denseDesign(rows), { sparsity, seconds: 1e-9, extraSeconds: Infinity });
        const { minValue, maxValue } = computeSparseNormRatios(rows, sparsity);
        expect(result.shrinkage.lower).toBeCloseTo(1 - minValue, 8);
        expect(result.stretch.lower).toBeCloseTo(maxValue - 1, 8);
      }),
      { numRuns: 20 },
    );
  });

  test("grows with the sparsity", async () => {
    await fc.assert(
      fc.property(designArbitrary({ minColumns: 6, maxColumns: 20 }), ({ rows, sparsity }) => {
        const order = 1 + (sparsity % 4);
        const [lowerOrder, higherOrder] = [order, order + 1].map((sparsity) =>
          isometryConstant(denseDesign(rows), { sparsity }),
        );
        expect(lowerOrder.upper).toBeLessThanOrEqual(higherOrder.lower + 1e-5);
      }),
      { numRuns: 50 },
    );
  });

  test("ignores the order and the signs of the columns", async () => {
    await fc.assert(
      fc.property(designArbitrary({ minColumns: 10, maxColumns: 30, maxRows: 40 }), ({ rows, random }) => {
        const before = isometryConstant(denseDesign(rows), { sparsity: 4 });
        const after = isometryConstant(denseDesign(shuffleColumns(rows, random).rows), { sparsity: 4 });
        expect(after.shrinkage.upper).toBeCloseTo(before.shrinkage.lower, 5);
        expect(after.stretch.upper).toBeCloseTo(before.stretch.lower, 5);
      }),
      { numRuns: 30 },
    );
  });

  test("is exact for all the columns of a design, without a subset search", () => {
    const rows = createGaussianRows(200, 110);
    const result = isometryConstant(denseDesign(rows), { sparsity: 110 });
    const { minValue, maxValue } = computeSparseNormRatios(rows, 110);
    expect(result.shrinkage.upper).toBeCloseTo(1 - minValue, 7);
    expect(result.stretch.lower).toBeCloseTo(maxValue - 1, 7);
    expect(result.status).toBe("exact");
  });

  test("reports its progress", () => {
    const reports: Progress[] = [];
    isometryConstant(denseDesign(createGaussianRows(30, 40)), {
      sparsity: 3,
      onProgress: (step) => reports.push(step),
    });
    expect(reports.map(({ stage }) => stage)).toContain("isometry: stretch on 3 columns");
    expect(reports.every(({ done, total }) => done >= 0 && done <= total)).toBe(true);
  });

  test.each([0, 4, 1.5, NaN])("rejects a sparsity of %d on 3 columns", (sparsity) => {
    const compute = () => isometryConstant(identityDesign(3), { sparsity });
    expect(compute).toThrow(InputError);
    expect(compute).toThrow(/an integer from 1 to 3/);
  });
});

test("the sparse eigenvalues of every order are the brute-force values", async () => {
  await fc.assert(
    fc.property(designs, ({ rows, sparsity }) => {
      const { smallest, largest, status } = sparseEigenvalues(denseDesign(rows), { sparsity });
      expect(status).toBe("exact");
      for (let order = 1; order <= sparsity; order++) {
        const ratios = computeSparseNormRatios(rows, order);
        for (const [bracket, value] of [
          [smallest[order - 1], ratios.minValue ** 2],
          [largest[order - 1], ratios.maxValue ** 2],
        ] as const) {
          expectToContain(bracket, value);
          expect(bracket.upper - bracket.lower).toBeLessThan(1e-8 * (1 + value));
        }
      }
    }),
    { numRuns: 50 },
  );
});
