import { randomStream } from "@tightfit/core";
import { describe, expect, test } from "vitest";
import { fit, predict, summarize } from "../dist/index.js";

const response = "y";

function createReplicates(seed, { sampleCount = 40, copyCount = 4, columnCount = 40, jitter = 0.1 } = {}) {
  const random = randomStream(seed, "replicates");
  const rows = Array.from({ length: sampleCount }, () => {
    const x = random.normals(columnCount);
    const y = x[0] + x[1] + random.normal();
    return Array.from({ length: copyCount }, () => ({
      ...Object.fromEntries(x.map((value) => value + jitter * random.normal()).entries()),
      y,
    }));
  }).flat();
  return Array.from(random.permutation(rows.length), (row) => rows[row]);
}

/** The predictors and the noise are autoregressive. */
function createSeries(rowCount, drift = 0) {
  const random = randomStream(1, "series");
  let state = new Float64Array(5);
  return Array.from({ length: rowCount }, (_, time) => {
    state = state.map((value) => 0.97 * value + random.normal());
    const [a, b, c, d, noise] = state;
    return { a: a + drift * time, b, c, d, y: a + drift * time + noise };
  });
}

describe("replicated samples", () => {
  test.each([
    ["near-copies", { jitter: 0.1 }],
    ["copies", { jitter: 0, columnCount: 5 }],
  ])("are found as %s, and their intervals cover new samples", async (kind, shape) => {
    const result = await fit(createReplicates(1, shape), { response });
    expect(result.dependence.kind).toBe(kind);
    expect(result.outOfFold).toEqual(result.dependence.blocked);
    expect(result.crossValidation.scheme).toBe("grouped");
    const rows = createReplicates(2, { ...shape, sampleCount: 500, copyCount: 1 });
    const { lower, upper } = await predict(result.model, rows, { interval: 0.9 });
    expect(rows.filter(({ y }, row) => y >= lower[row] && y <= upper[row]).length / rows.length).toBeGreaterThan(0.8);
  });

  test("are also found at a fixed lambda, and when streamed", async () => {
    const options = { response, lambda: 0.01, outOfFold: true };
    const { random, blocked } = (await fit(createReplicates(1), options)).dependence;
    expect(blocked.rootMeanSquaredError).toBeGreaterThan(2 * random.rootMeanSquaredError);
    const streamed = await fit(createReplicates(1), { ...options, stream: true });
    expect(streamed.outOfFold.rootMeanSquaredError).toBeCloseTo(blocked.rootMeanSquaredError, 6);
  });
});

describe("a time series that is not declared", () => {
  test.each([150, 11_000])(
    "of %i rows gets the score of contiguous folds, in memory and streamed",
    async (rowCount) => {
      const rows = createSeries(rowCount);
      const result = await fit(rows, { response });
      const withBlocks = rows.map((row, index) => ({ ...row, block: Math.floor((5 * index) / rowCount) }));
      const expected = await fit(withBlocks, { response, lambda: result.lambda, foldColumn: "block" });
      for (const { dependence, outOfFold } of [result, await fit(rows, { response, stream: true })]) {
        expect([dependence.kind, outOfFold.scheme]).toEqual(["neighbors", "contiguous"]);
        expect(outOfFold.rootMeanSquaredError).toBeCloseTo(expected.outOfFold.rootMeanSquaredError, 8);
      }
      expect((await fit(await summarize(rows, { response }))).dependence.kind).toBe("neighbors");
    },
  );

  test("keeps the fit of independentRows, with wider intervals", async () => {
    const rows = createSeries(150);
    const [found, denied] = await Promise.all([
      fit(rows, { response }),
      fit(rows, { response, independentRows: true }),
    ]);
    expect(denied.dependence).toBeUndefined();
    expect(found.coefficients).toEqual(denied.coefficients);
    expect(found.dependence.random).toEqual(denied.outOfFold);
    const getMeanWidth = async ({ model }) => {
      const { lower, upper } = await predict(model, rows, { interval: 0.9 });
      return upper.reduce((total, value, row) => total + value - lower[row], 0) / rows.length;
    };
    expect(await getMeanWidth(found)).toBeGreaterThan(await getMeanWidth(denied));
  });

  test("is found although its response only rises", async () => {
    const rows = createSeries(300, 10);
    expect(rows.map(({ y }) => y)).toEqual(rows.map(({ y }) => y).toSorted((a, b) => a - b));
    expect((await fit(rows, { response })).dependence.kind).toBe("neighbors");
  });
});

describe("independent rows", () => {
  const createRows = (seed) => createReplicates(seed, { sampleCount: 80, copyCount: 1, columnCount: 2 + (seed % 20) });
  const options = { response, lambda: 0.05, outOfFold: true };

  test.each([
    ["in random order", (rows) => rows],
    ["sorted by a predictor", (rows) => rows.toSorted((a, b) => a[0] - b[0])],
    [
      "rounded to integers",
      (rows) =>
        rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Math.round(value)]))),
    ],
  ])("%s raise no false alarm", async (_, transform) => {
    const results = [];
    for (let seed = 1; seed <= 40; seed++) results.push(await fit(transform(createRows(seed)), options));
    expect(results.filter(({ dependence }) => dependence)).toHaveLength(0);
  });

  test("sorted by the response keep their random folds, with a note", async () => {
    const result = await fit(
      createRows(3).toSorted((a, b) => b.y - a.y),
      options,
    );
    expect([result.dependence, result.outOfFold.scheme]).toEqual([undefined, "random"]);
    expect(result.notes).toEqual([expect.stringContaining("sorted by the response")]);
  });
});
