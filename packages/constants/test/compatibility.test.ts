import { InputError } from "@tightfit/core";
import { denseDesign, identityDesign, sparseDesign } from "@tightfit/linalg";
import { compressColumns } from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compatibilityConstant } from "../dist/index.js";
import { enumerateCompatibility, computeCompatibilityRatio, expectToContain, computeNormRatio } from "./brute-force.js";
import { budgetArbitrary, designArbitrary, createGaussianRows, shuffleColumns, runWithBudget } from "./fixtures.js";

const c0Arbitrary = fc.constantFrom(1, 1.5, 3);
const listFirstColumns = (count: number) => Array.from({ length: count }, (_, j) => j);

describe("the compatibility constant", () => {
  test("is the brute-force value, with the default budget", async () => {
    await fc.assert(
      fc.property(designArbitrary(), c0Arbitrary, ({ rows, support }, c0) => {
        const result = compatibilityConstant(denseDesign(rows), { support, c0 });
        expectToContain(result, enumerateCompatibility(rows, support, c0), 1e-10);
        expect(result.status).toBe("exact");
        expect(result.upper - result.lower).toBeLessThan(1e-5);
      }),
    );
  });

  test("is bracketed at any budget, and its witness attains the upper end", async () => {
    await fc.assert(
      fc.property(designArbitrary(), c0Arbitrary, budgetArbitrary, ({ rows, support }, c0, budget) => {
        const design = denseDesign(rows);
        const result = runWithBudget(budget, (timeOptions) =>
          compatibilityConstant(design, { support, c0, ...timeOptions }),
        );
        expectToContain(result, enumerateCompatibility(rows, support, c0), 1e-10);
        expect(computeCompatibilityRatio(rows, support, c0, result.witness)).toBeCloseTo(result.upper, 9);
      }),
    );
  });

  test("is non-increasing as c0 grows", async () => {
    await fc.assert(
      fc.property(designArbitrary({ maxColumns: 20, maxRows: 30 }), ({ rows, support }) => {
        const [narrow, wide] = [1.2, 2].map((c0) =>
          compatibilityConstant(denseDesign(rows), { support: support.slice(0, 8), c0 }),
        );
        expect(wide.upper).toBeLessThanOrEqual(narrow.lower + 1e-5);
      }),
    );
  });

  test("ignores the order and the signs of the columns", async () => {
    await fc.assert(
      fc.property(designArbitrary({ minColumns: 10, maxColumns: 30, maxRows: 40 }), c0Arbitrary, (instance, c0) => {
        const support = instance.support.slice(0, 10);
        const { rows, order } = shuffleColumns(instance.rows, instance.random);
        const before = compatibilityConstant(denseDesign(instance.rows), { support, c0 });
        const after = compatibilityConstant(denseDesign(rows), { support: support.map((j) => order.indexOf(j)), c0 });
        expect(after.lower).toBeCloseTo(before.lower, 5);
        expect(after.upper).toBeCloseTo(before.upper, 5);
      }),
    );
  });

  test("is the same with and without the local search", async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.constantFrom(25, 40, 120), (seed, rows) => {
        const design = denseDesign(createGaussianRows(rows, 40, { seed, correlation: 0.3 }));
        const support = listFirstColumns(8);
        // The local search and the linear rules get a negligible budget, so only branch and bound runs.
        const searchOnly = compatibilityConstant(design, { support, seconds: 1e-9, extraSeconds: Infinity });
        expect(searchOnly.status).toBe("exact");
        expect(searchOnly.upper).toBeCloseTo(compatibilityConstant(design, { support }).upper, 7);
      }),
      { numRuns: 40 },
    );
  });

  test("returns a null vector when it is zero", () => {
    const rows = createGaussianRows(30, 60);
    const { lower, upper, witness, status } = compatibilityConstant(denseDesign(rows), {
      support: listFirstColumns(8),
      c0: 3,
    });
    expect({ lower, status }).toEqual({ lower: 0, status: "exact" });
    expect(upper).toBeLessThan(1e-10);
    expect(computeNormRatio(rows, witness)).toBeLessThan(1e-12);
  });

  test("has a tight lower bound from the linear rule when there are too many signs to search", () => {
    const design = denseDesign(createGaussianRows(600, 150));
    const result = runWithBudget({ clockReads: 20_000 }, (timeOptions) =>
      compatibilityConstant(design, { support: listFirstColumns(60), ...timeOptions }),
    );
    expect(result.status).toBe("out-of-time");
    expect(result.lower).toBeGreaterThan(0.9 * result.upper);
    expect(result.lower).toBeLessThan(result.upper);
  });

  test("converges when a column outside the support nearly duplicates one inside", async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const rows = createGaussianRows(8, 4, { seed }).map(([a, b, ...rest]) => [a, a + 2e-4 * b, ...rest]);
        const result = compatibilityConstant(denseDesign(rows), { support: [1, 3] });
        expectToContain(result, enumerateCompatibility(rows, [1, 3], 1), 1e-7);
        expect(result.upper - result.lower).toBeLessThan(1e-4);
      }),
      { numRuns: 30 },
    );
  });

  test("is the same for every kind of storage", () => {
    const rows = createGaussianRows(20, 12).map((row) => row.map((x) => (Math.abs(x) > 0.7 ? x : 0)));
    const support = [1, 4, 5];
    const { upper } = compatibilityConstant(denseDesign(rows), { support });
    expect(compatibilityConstant(sparseDesign(compressColumns(rows)), { support }).upper).toBeCloseTo(upper, 10);
    expect(compatibilityConstant(identityDesign(100), { support }).upper).toBeCloseTo(0.1, 10);
  });

  test.each([
    [{ support: [] }, /empty/],
    [{ support: [0, 3] }, /support\[1\] is 3, but must be an integer from 0 to 2/],
    [{ support: [0.5] }, /is 0.5/],
    [{ support: [1, 1] }, /twice/],
    [{ support: [0], c0: 0.9 }, /c0 is 0.9, but must be a finite number of at least 1/],
    [{ support: [0], c0: NaN }, /c0/],
    [{ support: [0], seconds: -1 }, /seconds/],
  ])("rejects %j", (options, message) => {
    const compute = () => compatibilityConstant(identityDesign(3), options);
    expect(compute).toThrow(InputError);
    expect(compute).toThrow(message);
  });
});
