import { InputError } from "@tightfit/core";
import { denseDesign, identityDesign } from "@tightfit/linalg";
import { euclideanNorm } from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coneWidth, restrictedEigenvalue } from "../dist/index.js";
import { Cone } from "../dist/restricted/cone.js";
import {
  computeEigenvectors,
  expectToContain,
  computeNormRatio,
  scanRestrictedEigenvalue,
  computeTailRatio,
} from "./brute-force.js";
import { budgetArbitrary, designArbitrary, createGaussianRows, shuffleColumns, runWithBudget } from "./fixtures.js";
import enumerated from "./enumerated-faces.json" with { type: "json" };

const c0Arbitrary = fc.constantFrom(0.2, 0.5, 0.9);

describe("the restricted eigenvalue", () => {
  test("brackets the brute-force value at any budget, and its witness attains the upper end", async () => {
    await fc.assert(
      fc.property(
        designArbitrary({ minColumns: 3, maxColumns: 3 }),
        c0Arbitrary,
        budgetArbitrary,
        ({ rows }, c0, budget) => {
          const design = denseDesign(rows);
          const result = runWithBudget(budget, (timeOptions) =>
            restrictedEigenvalue(design, { sparsity: 1, c0, ...timeOptions }),
          );
          expect(result.lower).toBeLessThanOrEqual(scanRestrictedEigenvalue(rows, c0, 50) + 1e-13);
          expect(computeTailRatio(result.witness, 1, c0)).toBeLessThanOrEqual(1);
          expect(computeNormRatio(rows, result.witness)).toBeCloseTo(result.upper, 12);
        },
      ),
    );
  });

  test("reaches the brute-force value from above, and stays under it from below, with the default budget", async () => {
    await fc.assert(
      fc.property(designArbitrary({ minColumns: 3, maxColumns: 3 }), c0Arbitrary, ({ rows }, c0) => {
        const { lower, upper } = restrictedEigenvalue(denseDesign(rows), { sparsity: 1, c0 });
        const value = scanRestrictedEigenvalue(rows, c0);
        expect(upper).toBeLessThanOrEqual(value + 1e-6);
        expect(lower).toBeLessThanOrEqual(upper);
      }),
      { numRuns: 50 },
    );
  });

  test.each(enumerated)(
    "brackets the value of $name at any budget, found by enumerating the cone's faces",
    (reference) => {
      const design = denseDesign(reference.rows);
      for (const { sparsity, c0, value } of reference.values) {
        const result = restrictedEigenvalue(design, { sparsity, c0 });
        expectToContain(result, value, 1e-6);
        expect(result.upper).toBeCloseTo(value, 5);
        for (const clockReads of [1, 10, 100, 300, 1000]) {
          expectToContain(
            runWithBudget({ clockReads }, (timeOptions) =>
              restrictedEigenvalue(design, { sparsity, c0, ...timeOptions }),
            ),
            value,
            1e-6,
          );
        }
      }
    },
  );

  test("is non-increasing as the sparsity or c0 grows", async () => {
    await fc.assert(
      fc.property(designArbitrary({ minColumns: 4, maxColumns: 8 }), c0Arbitrary, ({ rows }, c0) => {
        const computeConstant = (sparsity: number, c0: number) =>
          restrictedEigenvalue(denseDesign(rows), { sparsity, c0 });
        const narrow = computeConstant(1, c0);
        for (const wide of [computeConstant(2, c0), computeConstant(1, 1.5 * c0)]) {
          expect(wide.lower).toBeLessThanOrEqual(narrow.upper);
          expect(wide.upper).toBeLessThanOrEqual(1.01 * narrow.upper + 1e-6);
        }
      }),
      { numRuns: 25 },
    );
  });

  test("ignores the order and the signs of the columns", async () => {
    await fc.assert(
      fc.property(designArbitrary({ minColumns: 4, maxColumns: 8 }), c0Arbitrary, ({ rows, random }, c0) => {
        const before = restrictedEigenvalue(denseDesign(rows), { sparsity: 1, c0 });
        const after = restrictedEigenvalue(denseDesign(shuffleColumns(rows, random).rows), { sparsity: 1, c0 });
        expect(after.upper).toBeCloseTo(before.upper, 4);
        expect(after.lower).toBeLessThanOrEqual(before.upper);
      }),
      { numRuns: 25 },
    );
  });

  test("is the least singular value when the cone is the whole space", async () => {
    await fc.assert(
      fc.property(designArbitrary({ maxColumns: 12 }), ({ rows, sparsity }) => {
        const result = restrictedEigenvalue(denseDesign(rows), { sparsity, c0: coneWidth(1) });
        expect(result).toMatchObject({ coneIsEverything: true, status: "exact" });
        expectToContain(result, computeNormRatio(rows, computeEigenvectors(rows)[0]), 1e-9);
      }),
    );
  });

  test("has κ² = 1 − r + r L² when every correlation is r < 0", () => {
    const columns = 30;
    // The columns of I − t 11' have the Gram matrix I − (2t − p t²) 11'.
    const rows = Array.from({ length: columns }, (_, i) =>
      Array.from({ length: columns }, (_, j) => Math.sqrt(columns) * (+(i === j) - 0.02)),
    );
    const radius = Math.SQRT2 * (1 + Math.sqrt(1 - 2 / (columns - 2)));
    const result = restrictedEigenvalue(denseDesign(rows), { sparsity: 2, c0: 1 });
    expectToContain(result, Math.sqrt(1 - (0.04 - columns * 0.02 ** 2) * radius ** 2));
    expect(result).toMatchObject({ status: "exact", proof: "entrywise" });
  });

  test("is proved positive on a wide design by the semidefinite bound", () => {
    const result = restrictedEigenvalue(denseDesign(createGaussianRows(30, 60)), { sparsity: 1, c0: 0.5 });
    expect(result).toMatchObject({ status: "bracketed", proof: "semidefinite" });
    expect(result.lower).toBeGreaterThan(0.8 * result.upper);
    expect(result.lower).toBeLessThan(result.upper);
  });

  test.each([
    [{ sparsity: 0, c0: 1 }, /sparsity/],
    [{ sparsity: 4, c0: 1 }, /sparsity/],
    [{ sparsity: 1, c0: 0 }, /c0 is 0, but must be a finite number above 0/],
    [{ sparsity: 1, c0: Infinity }, /c0/],
  ])("rejects %j", (options, message) => {
    const compute = () => restrictedEigenvalue(identityDesign(3), options);
    expect(compute).toThrow(InputError);
    expect(compute).toThrow(message);
  });
});

test("a projection is in the cone, within its l1 radius, and optimal", async () => {
  await fc.assert(
    fc.property(
      designArbitrary({ minColumns: 2, maxColumns: 30 }),
      c0Arbitrary,
      ({ rows, columns, sparsity, random }, c0) => {
        const cone = new Cone(columns, Math.ceil(sparsity / 4), c0);
        fc.pre(euclideanNorm(rows[0]) > 0);
        const vector = Float64Array.from(rows[0]);
        const projected = cone.project(vector);
        const other = cone.project(projected.map((value) => value + 0.01 * random.normal()));
        const computeAlignment = (unit: Float64Array) => unit.reduce((total, value, j) => total + value * vector[j], 0);
        expect(computeTailRatio(projected, cone.sparsity, c0)).toBeLessThanOrEqual(1);
        expect(projected.reduce((total, value) => total + Math.abs(value), 0) ** 2).toBeLessThanOrEqual(
          cone.squaredRadius,
        );
        expect(computeAlignment(projected)).toBeGreaterThanOrEqual(computeAlignment(other) - 1e-8);
      },
    ),
  );
});
