import { randomStream } from "@tightfit/core";
import { sparseDesign } from "@tightfit/linalg";
import { expect, test } from "vitest";
import { fit, parseModel, predict, serializeModel } from "../dist/index.js";

function simulateTable(seed, rowCount, computeMean, columnCount = 5) {
  const random = randomStream(seed, "expansion");
  return Array.from({ length: rowCount }, () => {
    const row = Object.fromEntries(Array.from(random.normals(columnCount), (value, j) => [`x${j}`, value]));
    row.site = ["north", "south", "west"][random.integerBelow(3)];
    return { ...row, y: computeMean(row) + random.normal() };
  });
}

async function computeTestError(model, rows) {
  const { predictions } = await predict(model, rows);
  return Math.sqrt(rows.reduce((sum, { y }, row) => sum + (y - predictions[row]) ** 2, 0) / rows.length);
}

const computeCurvedMean = ({ x0, x1, x2, site }) => 3 * Math.abs(x0) + 2 * x1 * x2 + (site === "west" ? 3 * x1 : 0);

test.each([800, 15_000])("curves and products bring the error on %d rows near the noise", async (rowCount) => {
  const result = await fit(simulateTable(1, rowCount, computeCurvedMean), { response: "y", expand: true, folds: 5 });
  expect(result.expansion.plain.rootMeanSquaredError).toBeGreaterThan(2.5);
  const model = await parseModel(serializeModel(result.model));
  const testError = await computeTestError(model, simulateTable(2, 4000, computeCurvedMean));
  expect(testError).toBeLessThan(1.2);
  expect(result.outOfFold.rootMeanSquaredError / testError).toBeCloseTo(1, 0.7);
});

test("the model's predictions are the fitted values, with weights and missing cells", async () => {
  const rows = simulateTable(3, 300, computeCurvedMean).map((row, index) => ({
    ...row,
    x0: index % 9 === 0 ? null : row.x0,
    site: index % 31 === 0 ? null : row.site,
    weight: 1 + (index % 3),
  }));
  const result = await fit(rows, { response: "y", weights: "weight", missing: "mean", expand: true, folds: 3 });
  const { predictions } = await predict(result.model, rows);
  expect(result.expansion.isUsed).toBe(true);
  result.residualSample.fitted.forEach((fitted, row) => expect(predictions[row]).toBeCloseTo(fitted, 8));
});

test("on pure noise the expanded model's cross-validated error is not optimistic", async () => {
  let totalRatio = 0;
  for (let seed = 0; seed < 6; seed++) {
    const rows = simulateTable(seed, 150, () => 0, 10);
    const { expansion } = await fit(rows, { response: "y", expand: true, folds: 5, lambda: [0.5, 0.2, 0.1, 0.05] });
    totalRatio += expansion.expanded.rootMeanSquaredError / expansion.plain.rootMeanSquaredError;
  }
  expect(totalRatio / 6).toBeGreaterThan(0.98);
});

test("an excluded column is in no term", async () => {
  const options = { response: "y", expand: true, folds: 3, penaltyFactor: { x0: Infinity } };
  const { model } = await fit(simulateTable(4, 300, computeCurvedMean), options);
  const columns = model.expansion.flatMap(({ factors }) => factors.map(({ column }) => column));
  expect(columns).toContain("x1");
  expect(columns).not.toContain("x0");
});

test("a sparse design gives the fit of the dense one", async () => {
  const rows = simulateTable(5, 200, computeCurvedMean);
  const x = rows.map(({ x0, x1, x2 }) => [x0, x1, x2]);
  const y = rows.map((row) => row.y);
  const sparse = sparseDesign({
    rows: 200,
    columns: 3,
    values: Float64Array.from([0, 1, 2].flatMap((j) => x.map((row) => row[j]))),
    rowIndices: Int32Array.from({ length: 600 }, (_, index) => index % 200),
    columnStarts: Int32Array.of(0, 200, 400, 600),
  });
  const options = { expand: true, lambda: 0.2, folds: 3 };
  const [actual, expected] = [await fit({ x: sparse, y }, options), await fit({ x, y }, options)];
  expect(actual.training.rootMeanSquaredError).toBeCloseTo(expected.training.rootMeanSquaredError, 2);
});

test.each([
  [{ nonnegative: true }, "non-negative"],
  [{ intercept: false }, "an intercept"],
  [{ lambda: 0 }, "lambda above 0"],
  [{ stream: true }, "rows in memory"],
])("expand with %j is refused", async (options, expected) => {
  const rows = simulateTable(6, 50, computeCurvedMean);
  await expect(fit(rows, { response: "y", expand: true, ...options })).rejects.toThrow(expected);
});
