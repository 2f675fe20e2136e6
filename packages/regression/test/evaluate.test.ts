import { randomStream } from "@tightfit/core";
import { blobSource, readTable, tableFromText } from "@tightfit/tables";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ErrorAccumulator } from "../dist/evaluate/error-accumulator.js";
import { evaluate, fit, predict, simulateHouseSales } from "../dist/index.js";
import { getInputErrorMessage } from "./tables.js";

const training = simulateHouseSales(600);
const rows = simulateHouseSales(3000, 2);
const { model } = await fit(training, { response: "price", ignore: ["id"], missing: "indicator" });
/** It predicts y = 2x, and has no out-of-fold residuals. */
const line = (await fit({ x: [1, 2, 3], y: [2, 4, 6] }, { response: "y", lambda: 0 })).model;
const computeMean = (values: number[]) => values.reduce((total, value) => total + value) / values.length;

test("the metrics are those of the predictions", async () => {
  const { predictions, lower, upper } = await predict(model, rows, { interval: 0.8 });
  const prices = rows.map(({ price }) => price);
  const errors = prices.map((price, row) => price - predictions[row]);
  const meanSquaredError = computeMean(errors.map((error) => error ** 2));
  const meanPrice = computeMean(prices);
  const result = await evaluate(model, rows, { interval: 0.8, id: "id" });
  expect(result).toMatchObject({
    rows: 3000,
    rootMeanSquaredError: expect.closeTo(Math.sqrt(meanSquaredError), 6),
    meanAbsoluteError: expect.closeTo(computeMean(errors.map(Math.abs)), 6),
    meanError: expect.closeTo(computeMean(errors), 6),
    rSquared: expect.closeTo(1 - meanSquaredError / computeMean(prices.map((price) => (price - meanPrice) ** 2)), 10),
    crossValidation: { isExceeded: false },
    coverage: {
      level: 0.8,
      fraction: computeMean(prices.map((price, row) => +(lower[row] <= price && price <= upper[row]))),
      fractionBelow: computeMean(prices.map((price, row) => +(price < lower[row]))),
    },
  });
  const worstIndices = [...errors.keys()].sort((a, b) => Math.abs(errors[b]) - Math.abs(errors[a])).slice(0, 10);
  expect(result.worstRows.map(({ line, id }) => [line, id])).toEqual(
    worstIndices.map((row) => [row + 1, rows[row].id]),
  );
  expect(new Set(result.sample.map(({ line }) => line)).size).toBe(2000);
});

test("an integer weight counts as that many copies of its row", async () => {
  const rowArbitrary = fc.record({ x: fc.integer({ min: -9, max: 9 }), y: fc.nat(50), w: fc.nat(4) });
  await fc.assert(
    fc.asyncProperty(fc.array(rowArbitrary), async (drawn) => {
      const table = [{ x: 0, y: -1, w: 1 }, { x: 1, y: 1, w: 1 }, ...drawn];
      const weighted = await evaluate(line, table, { weights: "w" });
      const repeated = await evaluate(
        line,
        table.flatMap((row) => Array.from({ length: row.w }, () => row)),
      );
      for (const key of ["rootMeanSquaredError", "meanAbsoluteError", "meanError", "rSquared"]) {
        expect(weighted[key]).toBeCloseTo(repeated[key], 8);
      }
      expect(weighted.weightlessRows).toBe(table.filter(({ w }) => w === 0).length);
    }),
  );
});

test.each([
  ["Gaussian", 10, (random) => random.normal(), 1],
  ["Gaussian", 300, (random) => random.normal(), 1],
  ["Laplace", 300, (random) => Math.log(1 - random.uniform()) * Math.sign(random.normal()), Math.SQRT2],
])(
  "with %s errors in %i rows, the RMSE's interval has about its nominal coverage",
  (_, rowCount, drawError, expected) => {
    const random = randomStream(1, "RMSE interval");
    const covered = Array.from({ length: 1000 }, () => {
      const errors = new ErrorAccumulator();
      for (let row = 0; row < rowCount; row++) errors.add(drawError(random), 0, 1);
      const { lower, upper } = errors.getMetrics().rootMeanSquaredErrorInterval;
      return +(lower <= expected && expected <= upper);
    });
    expect(Math.abs(computeMean(covered) - 0.95)).toBeLessThan(0.025);
  },
);

test("the RMSE's interval is finite for one row, for exact predictions, and for millions of rows", () => {
  for (const [rowCount, error] of [
    [1, 3],
    [5, 0],
    [5e6, 3],
  ]) {
    const errors = new ErrorAccumulator();
    for (let row = 0; row < rowCount; row++) errors.add(error, 0, 1);
    const { lower, upper } = errors.getMetrics().rootMeanSquaredErrorInterval;
    expect(lower <= error && error <= upper && upper < Infinity).toBe(true);
    if (rowCount > 5) expect((upper - lower) / error).toBeCloseTo((2 * 1.96) / Math.sqrt(2 * rowCount), 5);
  }
});

test("a transformed response is scored on both scales", async () => {
  const logFit = await fit(training, { formula: "log(price) ~ log(area) + district" });
  const result = await evaluate(logFit.model, rows);
  const { predictions } = await predict(logFit.model, rows);
  const { smearing } = logFit.model.responseTransform;
  const computeRmse = (getError) =>
    Math.sqrt(computeMean(rows.map(({ price }, row) => getError(price, predictions[row]) ** 2)));
  expect(result.rootMeanSquaredError).toBeCloseTo(
    computeRmse((price, predicted) => price - predicted),
    6,
  );
  expect(result.transformed).toMatchObject({
    response: "log(price)",
    rootMeanSquaredError: expect.closeTo(
      computeRmse((price, predicted) => Math.log((smearing * price) / predicted)),
      10,
    ),
  });
  expect(result.crossValidation.rootMeanSquaredError).toBeCloseTo(logFit.outOfFold.rootMeanSquaredError, 12);

  const withZero = await evaluate(logFit.model, [rows[0], { ...rows[1], price: 0 }]);
  expect(withZero.transformed).toBeUndefined();
  expect(withZero.notes.join()).toContain("log(price), which is undefined in 1 of the rows");
});

test("a shifted market exceeds the cross-validated error, unless only one of the two is weighted", async () => {
  const shifted = rows.map((row) => ({ ...row, price: 1.2 * row.price }));
  expect((await evaluate(model, shifted)).crossValidation.isExceeded).toBe(true);
  const weighted = await evaluate(model, shifted, { weights: "area" });
  expect(weighted.crossValidation).toBeUndefined();
  expect(weighted.notes.join()).toContain("not compared");
});

test("rows without a response or a prediction are counted, and empty rows are skipped", async () => {
  const table = await tableFromText("x,y\n1,3\n,\n2,\n\n,5\n3,4\n");
  expect(await evaluate(line, table, { missing: "drop" })).toMatchObject({
    rows: 2,
    droppedRows: 2,
    meanAbsoluteError: expect.closeTo(1.5, 10),
    worstRows: [{ line: 7 }, { line: 2 }],
  });
  const unseen = await evaluate(model, [rows[0], { ...rows[1], district: "Moor" }], { unseen: "drop" });
  expect(unseen.rows).toBe(1);
  expect(unseen.notes.join()).toContain("district=Moor");
});

test("the response may have another name, or be a list, a matrix's y or an svmlight label", async () => {
  const positional = (await fit({ x: [[1], [2], [3]], y: [2, 4, 6] }, { lambda: 0 })).model;
  const results = [
    await evaluate(line, { x: [1, 2], actual: [3, 4] }, { response: "actual" }),
    await evaluate(line, { x: [1, 2, 3], w: [1, 1, 1] }, { response: [3, 4, NaN], weights: "w" }),
    await evaluate(positional, { x: [[1], [2]], y: [3, 4] }),
    await evaluate(positional, await readTable(blobSource(new Blob(["3 1:1\n4 1:2\n"]), "test.svm"))),
  ];
  for (const { meanError } of results) expect(meanError).toBeCloseTo(0.5, 10);
});

test.each([
  [{ x: [1], z: [2] }, {}, 'no column "y" to compare'],
  [{ x: [1, null], y: [1, 2] }, {}, 'row 2: "x" is missing'],
  [{ x: [1], y: ["high"] }, {}, '"y" is "high"'],
  [{ x: [1], y: [null] }, {}, "no row to score"],
  [{ x: [1], y: [1], w: [-1] }, { weights: "w" }, "row 1: the weight -1 is negative"],
  [{ x: [1, 2] }, { response: [1] }, "1 values for the response"],
  [{ x: [1] }, { response: ["1"] }, "not a finite number"],
  [{ x: [1], y: [1] }, { interval: 0.9 }, "no out-of-fold residuals"],
  [{ x: [1], y: [1] }, { weight: "w" }, "weights"],
])("%j with %j is rejected", async (data, options, message) => {
  expect(await getInputErrorMessage(evaluate(line, data, options))).toContain(message);
});
