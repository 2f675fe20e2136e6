import { randomStream } from "@tightfit/core";
import { sparseDesign } from "@tightfit/linalg";
import { describe, expect, test } from "vitest";
import { fit, fitProblem, mergeSummaries, prepareProblem, summarize } from "../dist/index.js";

const response = "y";

function createClusteredRows(clusterCount, clusterSize) {
  const random = randomStream(clusterCount, "clusters");
  return Array.from({ length: clusterCount }, (_, subject) => {
    const [a, effect] = random.normals(2);
    return Array.from({ length: 1 + random.integerBelow(2 * clusterSize) }, () => {
      const b = random.normal();
      return { subject, a, b, y: a + 2 * b + effect + 0.3 * random.normal() };
    });
  }).flat();
}

function shuffle(rows) {
  return Array.from(randomStream(1, "shuffle").permutation(rows.length), (row) => rows[row]);
}

async function summarizeInParts(rows, options) {
  const starts = [0, 3, Math.floor(0.6 * rows.length), rows.length];
  const parts = starts
    .slice(1)
    .map((end, part) => summarize(rows.slice(starts[part], end), { ...options, firstRow: starts[part] }));
  return JSON.parse(JSON.stringify(mergeSummaries(await Promise.all(parts))));
}

async function getFolds(rows, options) {
  using problem = await prepareProblem(rows, options);
  return [...problem.dataset.trainingData.getSample().folds];
}

function expectSameCurve(actual, expected) {
  expect(actual.crossValidation.folds).toBe(expected.crossValidation.folds);
  expect(actual.crossValidation.meanSquaredError).toEqual(
    expected.crossValidation.meanSquaredError.map((error) => expect.closeTo(error, 8)),
  );
}

describe.each([5, 18, 41, 300])("%i clusters", (clusterCount) => {
  const rows = createClusteredRows(clusterCount, 6);
  const options = { response, cluster: "subject" };

  test("stay whole in the folds, and are no predictor", async () => {
    const folds = await getFolds(rows, options);
    expect(new Set(rows.map(({ subject }, row) => `${subject} ${folds[row]}`)).size).toBe(clusterCount);
    expect(new Set(folds).size).toBe(Math.min(clusterCount, 10));
    expect((await fit(rows, options)).columns).toEqual(["a", "b"]);
  });

  test("give the same curve in any row order and any storage", async () => {
    const expected = await fit(rows, options);
    const names = ["subject", "a", "b"];
    const x = sparseDesign({
      rows: rows.length,
      columns: 3,
      values: Float64Array.from(names.flatMap((name) => rows.map((row) => row[name]))),
      rowIndices: Int32Array.from(names.flatMap(() => [...rows.keys()])),
      columnStarts: Int32Array.from([0, 1, 2, 3], (column) => column * rows.length),
    });
    expectSameCurve(await fit(shuffle(rows), options), expected);
    expectSameCurve(await fit(shuffle(rows), { ...options, stream: true }), expected);
    expectSameCurve(await fit(await summarizeInParts(rows, options)), expected);
    expectSameCurve(await fit({ x, y: rows.map(({ y }) => y), names }, { cluster: "subject" }), expected);
  });
});

describe("a cluster option that cannot be used", () => {
  const rows = createClusteredRows(8, 4);
  test.each([
    [createClusteredRows(4, 6), {}, /only 4 distinct values, but the option cluster needs at least 5/],
    [createClusteredRows(4, 6), { stream: true }, /only 4 distinct values, but the option cluster needs at least 5/],
    [rows.with(2, { ...rows[2], subject: null }), {}, /row 3: the cluster column "subject" is missing/],
    [rows, { independentRows: true }, /cluster and independentRows cannot both be set/],
    [rows.map((row, index) => ({ ...row, fold: index % 3 })), { foldColumn: "fold" }, /the cluster .* is in the folds/],
  ])("is named in the error (%#)", async (data, options, message) => {
    await expect(fit(data, { response, cluster: "subject", ...options })).rejects.toThrow(message);
  });
});

describe.each([12, 163, 1000])("%i time-ordered rows", (rowCount) => {
  const random = randomStream(rowCount, "series");
  const rows = Array.from({ length: rowCount }, (_, time) => ({ x: random.normal(), y: time + random.normal() }));
  const options = { response, timeOrdered: true };

  test("are predicted from earlier rows only", async () => {
    using problem = await prepareProblem(rows, options);
    using fitted = await fitProblem(problem, { ...options, lambda: 1e9, outOfFold: true });
    const { sample, residuals } = fitted.validation;
    expect(sample.folds).toEqual(sample.folds.toSorted());
    expect(fitted.result.outOfFold.folds).toBe(10);
    rows.forEach(({ y }, row) => {
      const fold = sample.folds[row];
      if (fold === 0) return expect(residuals[row]).toBeNaN();
      // The rows of a fold are predicted from each earlier boundary in turn.
      const earlier = rows.slice(0, sample.folds.indexOf(1 + (row % fold)));
      expect(residuals[row]).toBeCloseTo(y - earlier.reduce((sum, other) => sum + other.y, 0) / earlier.length, 8);
    });
    const squares = residuals.filter((residual) => !Number.isNaN(residual)).map((residual) => residual ** 2);
    expect(fitted.result.outOfFold.rootMeanSquaredError ** 2).toBeCloseTo(
      squares.reduce((a, b) => a + b) / squares.length,
      6,
    );
  });

  test("give the same curve in any storage", async () => {
    const expected = await fit(rows, options);
    expectSameCurve(await fit(rows, { ...options, stream: true }), expected);
    expectSameCurve(await fit(await summarizeInParts(rows, options)), expected);
  });

  test("cannot be merged from parts that overlap", async () => {
    const parts = [await summarize(rows.slice(0, 6), options), await summarize(rows.slice(6), options)];
    expect(() => mergeSummaries(parts)).toThrow(/both have row 0/);
  });
});

test.each([false, true])("row batches have their lines and groupings, with stream: %s", async (stream) => {
  const rows = createClusteredRows(9, 3).map((row, index) => ({ ...row, site: `site ${index % 2}`, w: index % 5 }));
  using problem = await prepareProblem(rows, { response, cluster: "subject", ignore: ["site"], weights: "w", stream });
  const batches = [];
  await problem.passOverRows(({ lines, groupings }) => batches.push({ lines, groupings }));
  const [{ lines, groupings }] = batches;
  expect([...lines]).toEqual(rows.flatMap(({ w }, row) => (w > 0 ? row + 1 : [])));
  expect(groupings.map(({ role }) => role)).toEqual(["cluster", "ignored"]);
  for (const { name, ids } of groupings) {
    const cells = Array.from(lines, (line) => rows[line - 1][name]);
    expect(Array.from(ids, (id) => ids.indexOf(id))).toEqual(cells.map((cell) => cells.indexOf(cell)));
  }
});
