import { Sampler } from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fit } from "../dist/index.js";
import glmnet from "./fixtures/relax.json" with { type: "json" };
import { expectClose, expectSameFit, seedArbitrary, simulateRows } from "./tables.js";

const response = "y";

describe("relax", () => {
  test.each([
    ["min", false],
    ["1se", false],
    ["min", true],
  ])("agrees with glmnet under select: %s and stream: %s", async (select, stream) => {
    const rows = glmnet.x.map((values, row) => ({
      ...Object.fromEntries(values.entries()),
      y: glmnet.y[row],
      fold: glmnet.fold[row],
    }));
    const result = await fit(rows, {
      response,
      foldColumn: "fold",
      lambda: glmnet.lambda,
      relax: true,
      select,
      stream,
    });
    const expected = glmnet[select];
    expect([result.lambda, result.relax.gamma]).toEqual([expected.lambda, expected.gamma]);
    // glmnet replaces gamma = 0 by 1e-5.
    const getTolerance = (gamma) => (gamma === 0 ? 2e-5 : 1e-7);
    const coefficients = [result.intercept, ...Object.values(result.coefficients)];
    expectClose(coefficients, expected.coefficients, getTolerance(expected.gamma));
    expect(result.crossValidation.gammas).toHaveLength(5);
    result.crossValidation.gammas.forEach(({ gamma, meanSquaredError }, index) =>
      expectClose(meanSquaredError, glmnet.errors[index], getTolerance(gamma)),
    );
  });

  test("blends the penalized fit with least squares on its support, also with weights and dependent columns", () =>
    fc.assert(
      fc.property(seedArbitrary, fc.constantFrom(1, 0.5), async (seed, l1Ratio) => {
        const rows = simulateRows(seed, { columns: 6, weights: true }).map((row) => ({ ...row, copy: row.x1 }));
        const options = { response, weights: "w", l1Ratio, lambda: 0.4 };
        const relaxed = await fit(rows, { ...options, relax: true });
        const penalized = await fit(rows, options);
        const ignore = penalized.columns.filter((name) => penalized.coefficients[name] === 0);
        const refitted = await fit(rows, { ...options, ignore, lambda: 0 });
        const getEffects = ({ intercept, coefficients: { x1 = 0, copy = 0, x6 = 0 } }) => [intercept, x1 + copy, x6];
        const { gamma } = relaxed.relax;
        const blend = getEffects(penalized).map((value, k) => gamma * value + (1 - gamma) * getEffects(refitted)[k]);
        expectClose(getEffects(relaxed), blend, 1e-8);
        expect(relaxed.dualityGap).toBeLessThan(1e-10);
      }),
      { numRuns: 10 },
    ));

  test.each([{ penalty: "slope" }, { nonnegative: true }])("is refused with %o", async (options) => {
    await expect(fit(simulateRows(1), { response, relax: true, ...options })).rejects.toThrow(/relax/);
  });
});

describe("a list of l1 ratios", () => {
  const l1Ratio = [0, 0.5, 1];

  test("gives the fit of the ratio whose error is least, on the same folds", () =>
    fc.assert(
      fc.property(seedArbitrary, fc.boolean(), fc.boolean(), async (seed, stream, nonnegative) => {
        const rows = simulateRows(seed, { columns: 6 });
        const options = { response, stream, nonnegative, penaltyFactor: { x2: 0.5 }, independentRows: true };
        const result = await fit(rows, { ...options, l1Ratio });
        const singles = await Promise.all(l1Ratio.map((ratio) => fit(rows, { ...options, l1Ratio: ratio })));
        const errors = singles.map(({ outOfFold }) => outOfFold.rootMeanSquaredError ** 2);
        expectClose(result.crossValidation.l1Ratios.map((score) => score.meanSquaredError).toReversed(), errors);
        const expected = singles[l1Ratio.indexOf(result.l1Ratio)];
        expect(expected.outOfFold.rootMeanSquaredError ** 2).toBeCloseTo(Math.min(...errors), 8);
        expectSameFit(result, expected);
        expect(result.penalty).toBe(expected.penalty);
      }),
      { numRuns: 4 },
    ));

  test("works with relax and expand", async () => {
    const random = new Sampler(2);
    const x = random.rows(120, 3);
    const y = x.map(([a, b]) => Math.abs(a) + b + 0.1 * random.normal());
    const result = await fit({ x, y }, { l1Ratio: [0.5, 1], relax: true, expand: true, lambda: [0.1, 0.03, 0.01] });
    expect(result.expansion.isUsed).toBe(true);
    expect(result.outOfFold.rootMeanSquaredError).toBeLessThan(0.25);
    expect(result.crossValidation.l1Ratios).toHaveLength(2);
  });

  test.each([[[]], [[0.5, 2]]])("is refused if it is %o", async (ratios) => {
    await expect(fit(simulateRows(1), { response, l1Ratio: ratios })).rejects.toThrow(/l1Ratio/);
  });
});
