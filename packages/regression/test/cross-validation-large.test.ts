import { randomStream } from "@tightfit/core";
import { sparseDesign } from "@tightfit/linalg";
import { expect, test } from "vitest";
import { hasSparsePath } from "../dist/fit/pilot-path.js";
import { fit, handleJob, prepareProblem } from "../dist/index.js";
import { expectClose } from "./tables.js";

/** A sparse table with 12 entries in each column, whose first 5 columns matter. */
function createSparseData(rowCount, columnCount, noise) {
  const random = randomStream(1, "sparse");
  const pickRows = () => Array.from(random.permutation(rowCount).slice(0, 12).toSorted());
  const x = sparseDesign({
    rows: rowCount,
    columns: columnCount,
    values: random.normals(12 * columnCount),
    rowIndices: Int32Array.from(Array.from({ length: columnCount }, pickRows).flat()),
    columnStarts: Int32Array.from({ length: columnCount + 1 }, (_, column) => 12 * column),
  });
  const y = x.times(new Float64Array(columnCount).fill(3, 0, 5)).map((value) => value + noise * random.normal());
  return { x, y };
}

test("a large problem stops past its minimum, with the curve and the fit of exact folds", async () => {
  const data = createSparseData(1000, 400, 1);
  const result = await fit(data);
  const { lambdas, meanSquaredError } = result.crossValidation;
  expect(lambdas.length).toBeLessThan(60);
  const fullGrid = Array.from({ length: 70 }, (_, index) => lambdas[0] * 10 ** ((-3 * index) / 99));
  const exact = await fit(data, { lambda: fullGrid, tolerance: 0 });
  expectClose(meanSquaredError, exact.crossValidation.meanSquaredError.slice(0, lambdas.length), 1e-5);
  expectClose(result.coefficients, exact.coefficients, 1e-10);
});

test("a curve that rises and then falls much lower is followed to its end", async () => {
  const random = randomStream(2, "pair");
  const x = Array.from({ length: 900 }, () => random.normals(380));
  const y = x.map((row) => row[1] + 0.3 * random.normal());
  for (const row of x) row[1] = row[0] + 0.01 * row[1];
  const { outOfFold, crossValidation } = await fit({ x, y }, { folds: 3 });
  expect(crossValidation.meanSquaredError[40]).toBeGreaterThan(1.2 * crossValidation.meanSquaredError[0]);
  expect(outOfFold.rootMeanSquaredError).toBeLessThan(0.7);
});

test("long folds are divided evenly among the threads, and give the same result", async () => {
  const data = createSparseData(2000, 1700, 1);
  const taskCounts = [];
  const run = async (job) => {
    taskCounts.push(job.tasks.length);
    return structuredClone(await handleJob(structuredClone(job)));
  };
  expect(await fit(data, { executor: { workers: 1, run } })).toEqual(await fit(data));
  expect(taskCounts.slice(0, 2)).toEqual([0, 5]);
});

test("a large tall table is summarized only if many columns enter, and has the same curve from its rows", async () => {
  const random = randomStream(3, "tall");
  const x = Array.from({ length: 1200 }, () => random.normals(560));
  const data = { x, y: x.map((row) => row[0] - row[1] + random.normal()) };
  using problem = await prepareProblem(data, {});
  const lambdas = problem.lambdaGrid().slice(0, 70);
  expect([hasSparsePath(problem, {}), hasSparsePath(problem, { lambda: lambdas })]).toEqual([true, false]);
  const actual = await fit(data, { folds: 3 });
  const expected = await fit(data, { folds: 3, lambda: lambdas });
  const { meanSquaredError } = actual.crossValidation;
  expectClose(meanSquaredError, expected.crossValidation.meanSquaredError.slice(0, meanSquaredError.length), 1e-6);
  expectClose(actual.coefficients, expected.coefficients, 1e-9);
});
