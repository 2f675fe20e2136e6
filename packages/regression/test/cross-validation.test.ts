import { sparseDesign } from "@tightfit/linalg";
import { compressColumns, Sampler } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { drawFolds } from "../../preprocessing/dist/row-sampling.js";
import { audit, fit, predict } from "../dist/index.js";
import { expectClose, modelOptionsArbitrary, seedArbitrary, simulateRows } from "./tables.js";

const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** Cross-validation by its definition: a fit of its own for each fold and lambda. */
async function naiveCurve(rows, lambdas, options) {
  const folds = [0, 1, 2].map((fold) => rows.filter((row) => row.fold === fold));
  const weights = folds.map((fold) => total(fold.map((row) => row.w)));
  const average = (values) => total(values.map((value, k) => value * weights[k])) / total(weights);
  const curve = { meanSquaredError: [], standardError: [] };
  for (const lambda of lambdas) {
    const errors = [];
    for (const [k, heldOut] of folds.entries()) {
      const { model } = await fit(
        rows.filter((row) => row.fold !== k),
        { ...options, lambda, ignore: ["fold"] },
      );
      const { predictions } = await predict(model, heldOut);
      errors.push(total(heldOut.map((row, i) => row.w * (row.y - predictions[i]) ** 2)) / weights[k]);
    }
    curve.meanSquaredError.push(average(errors));
    curve.standardError.push(Math.sqrt(average(errors.map((error) => (error - average(errors)) ** 2)) / 2));
  }
  return curve;
}

test.each([
  ["rows", { rows: 25, columns: 30 }, 15],
  ["summaries", { rows: 1500, columns: 15 }, 3],
])("from %s, each fold is scaled and imputed from its own training rows", (_, shape, numRuns) =>
  fc.assert(
    fc.property(seedArbitrary, modelOptionsArbitrary, async (seed, model) => {
      const rows = simulateRows(seed, { ...shape, weights: true, gaps: true }).map((row, i) => ({
        ...row,
        fold: i % 3,
      }));
      const options = { response: "y", weights: "w", missing: "mean", ...model };
      const lambdas = [1, 0.05];
      const { crossValidation } = await fit(rows, { ...options, lambda: lambdas, foldColumn: "fold" });
      const expected = await naiveCurve(rows, lambdas, options);
      expectClose(crossValidation.meanSquaredError, expected.meanSquaredError);
      expectClose(crossValidation.standardError, expected.standardError);
    }),
    { numRuns },
  ),
);

test("a tall sparse table has the curve of its dense copy, with a large mean, indicators and an empty column", () =>
  fc.assert(
    fc.property(seedArbitrary, fc.boolean(), async (seed, intercept) => {
      const random = new Sampler(seed);
      const x = random.rows(1500, 12).map(([first, ...rest], i) => {
        const indicators = [0, 1, 2].map((level) => Number(i % 3 === level));
        return [100 + first, 0, ...indicators, ...rest.map((value) => (value > 1 ? value : 0))];
      });
      const y = x.map((row) => row[0] + row[2] - row[6] + random.normal());
      const options = { intercept, lambda: [1, 0.1, 0.01], weights: y.map((_, i) => i % 5) };
      const sparse = await fit({ x: sparseDesign(compressColumns(x)), y }, options);
      const dense = await fit({ x, y }, options);
      expectClose(sparse.crossValidation.meanSquaredError, dense.crossValidation.meanSquaredError);
    }),
    { numRuns: 6 },
  ));

test("a row's fold depends only on the seed and its index, and folds are balanced", () =>
  fc.assert(
    fc.property(seedArbitrary, fc.integer({ min: 2, max: 12 }), fc.nat(3000), (seed, folds, first) => {
      const whole = drawFolds(seed, folds, 0, 300 * folds + 3000);
      expect(drawFolds(seed, folds, first, 500)).toEqual(whole.slice(first, first + 500));
      expect(new Set(whole.slice(7 * folds, 8 * folds)).size).toBe(folds);
    }),
    { numRuns: 20 },
  ));

test("the seed decides the folds", async () => {
  const rows = simulateRows(1);
  const curves = await Promise.all(
    [7, 7, 8].map(async (seed) => (await fit(rows, { response: "y", seed })).crossValidation),
  );
  expect(curves[1]).toEqual(curves[0]);
  expect(curves[2].meanSquaredError).not.toEqual(curves[0].meanSquaredError);
});

test("the grid starts where the first column enters, and 1se picks the largest lambda within one standard error", async () => {
  const { lambda, crossValidation, path } = await fit(simulateRows(4), { response: "y", select: "1se" });
  const { lambdas, meanSquaredError, standardError, lambdaMin, lambdaOneSe } = crossValidation;
  const least = meanSquaredError.indexOf(Math.min(...meanSquaredError));
  const within = lambdas.filter((_, i) => meanSquaredError[i] <= meanSquaredError[least] + standardError[least]);
  expect([lambdaMin, lambdaOneSe, lambda]).toEqual([lambdas[least], Math.max(...within), lambdaOneSe]);
  expect(path.nonZeros.slice(0, 2)).toEqual([0, 1]);
});

test("the default grid is extended past a minimum at its end, and a user's list is not", async () => {
  const rows = simulateRows(4).map((row) => ({ ...row, y: 1e4 * row.x1 + row.y }));
  const { lambda, crossValidation } = await fit(rows, { response: "y" });
  expect(crossValidation.lambdas.length).toBeGreaterThan(100);
  expect(lambda).toBeGreaterThan(crossValidation.lambdas.at(-1));
  const given = await fit(rows, { response: "y", lambda: [50, 100] });
  expect([given.crossValidation.lambdas, given.notes]).toEqual([
    [100, 50],
    [expect.stringContaining("smallest lambda")],
  ]);
});

test("a constant response gives its value", async () => {
  const result = await fit(
    simulateRows(1).map((row) => ({ ...row, y: 7.3 })),
    { response: "y" },
  );
  expect([result.intercept, result.kept]).toEqual([7.3, []]);
});

test("an audit that reuses the Gram matrix of the folds' summaries has the residuals of one that computes its own", () =>
  fc.assert(
    fc.property(seedArbitrary, modelOptionsArbitrary, async (seed, model) => {
      const rows = simulateRows(seed, { rows: 1500, columns: 15, weights: true, gaps: true });
      const options = { response: "y", weights: "w", missing: "mean", independentRows: true, draws: 20, ...model };
      const actual = await audit(rows, options);
      const expected = await audit(rows, { ...options, lambda: actual.lambda });
      expect(actual.rank).toBe(expected.rank);
      expect(actual.leastSquaresNoise / expected.leastSquaresNoise).toBeCloseTo(1, 11);
    }),
    { numRuns: 3 },
  ));
