import { identityDesign } from "@tightfit/linalg";
import { Sampler } from "@tightfit/testing";
import { describe, expect, test } from "vitest";
import { audit, summarize } from "../dist/index.js";
import { computeTrueError, mapSeeds, simulateTable } from "./studies.js";

const fastOptions = { response: "y", lambda: 0.02, draws: 1 };
const createArray = (length, getItem) => Array.from({ length }, (_, i) => getItem(i));
const selectRows = (table, indices) =>
  Object.fromEntries(Object.entries(table).map(([name, values]) => [name, indices.map((i) => values[i])]));
const expectRatioWithin = (actual, expected, tolerance) =>
  expect(Math.abs(actual / expected - 1)).toBeLessThan(tolerance);

/** Consecutive rows share a subject, whose effect is in the columns and in the noise. */
function simulateSubjects({ seed = 1, subjectCount = 24, size = 8, columnCount = 2 } = {}) {
  const random = new Sampler(seed);
  const subject = createArray(subjectCount * size, (i) => Math.floor(i / size));
  const drawValues = () => {
    const effects = random.normals(subjectCount);
    return subject.map((index) => effects[index] + 0.5 * random.normal());
  };
  const columns = Object.fromEntries(createArray(columnCount, (j) => [`x${j + 1}`, drawValues()]));
  return { ...columns, subject, y: drawValues().map((noise, i) => columns.x1[i] + noise) };
}

describe("dependent rows", () => {
  const table = simulateSubjects();
  const shuffled = selectRows(table, new Sampler(2).permutation(table.y.length));

  test("a declared, fold or ignored column gives one interval in any row order, and no guarantee", async () => {
    const declared = await audit(table, { ...fastOptions, cluster: "subject" });
    expect(declared.units).toEqual([{ kind: "clusters", column: "subject", count: 24, declared: true }]);
    expect(declared.estimate.upper).toBeGreaterThan(1.8 * declared.independentEstimate.upper);
    for (const options of [{ cluster: "subject", stream: true }, { foldColumn: "subject" }, { ignore: ["subject"] }]) {
      for (const rows of [table, shuffled]) {
        const { basis, estimate, error, units, findings } = await audit(rows, { ...fastOptions, ...options });
        expect(basis).toBe("estimate");
        expect(units).toMatchObject([{ column: "subject", declared: "cluster" in options }]);
        expect(findings.some(({ kind }) => kind === "clusters")).toBe(!("cluster" in options));
        expect(error).toEqual({ lower: estimate.lower, upper: estimate.upper });
        expectRatioWithin(estimate.upper, declared.estimate.upper, 0.05);
      }
    }
  });

  test("correlated neighbours add blocks, unless independentRows is set", async () => {
    const { subject: _subject, ...unlabeled } = table;
    const detected = await audit(unlabeled, fastOptions);
    expect(detected.units).toEqual([{ kind: "blocks", count: 14, declared: false }]);
    expect(detected.findings[0].remedies).toContainEqual({ option: "timeOrdered", value: true });
    expect((await audit(unlabeled, { ...fastOptions, timeOrdered: true })).estimate).toEqual(detected.estimate);
    const independent = await audit(unlabeled, { ...fastOptions, independentRows: true });
    expect(independent.units).toEqual([]);
    expectRatioWithin(independent.estimate.upper, detected.independentEstimate.upper, 1e-9);
  });

  test("copies of every row do not narrow the interval", async () => {
    const { x, y } = simulateTable({ rows: 80, columns: 4 });
    const original = await audit({ x, y }, { lambda: 0.02, draws: 1 });
    const copied = await audit({ x: [...x, ...x, ...x], y: [...y, ...y, ...y] }, { lambda: 0.02, draws: 1 });
    expect(copied.units).toMatchObject([{ kind: "copies" }]);
    expectRatioWithin(copied.estimate.upper, original.estimate.upper, 0.1);
  });

  test("an ignored column that was computed from the response is not a cluster", async () => {
    const random = new Sampler(1);
    const x = random.normals(500);
    const y = x.map((value) => value + random.normal());
    const rounded = y.map((value) => Math.round(3 * value));
    expect((await audit({ x, rounded, y }, { ...fastOptions, ignore: ["rounded"] })).units).toEqual([]);
  });

  test.each([
    ["collapsed clusters", { subjectCount: 400, size: 10, columnCount: 40 }],
    ["the wild bootstrap", { subjectCount: 1500, size: 6, columnCount: 240 }],
  ])("a large table's interval, by %s, contains the error", async (_, shape) => {
    const { subject, y, ...columns } = simulateSubjects(shape);
    const options = { ...fastOptions, lambda: 0.001, cluster: "subject" };
    const result = await audit({ ...columns, subject, y }, options);
    const x = y.map((__, i) => Object.values(columns).map((column) => column[i]));
    const actual = computeTrueError({ x, truth: columns.x1 }, result);
    expect(result.estimate.lower).toBeLessThan(actual);
    expect(result.estimate.upper / actual).toSatisfy((ratio) => ratio > 1 && ratio < 1.7);
    expect(result.independentEstimate.upper).toBeLessThan(actual);
  });
});

test("the interval covers the distance to the best linear predictor where the guarantee is withheld", async () => {
  const results = await mapSeeds(40, async (seed) => {
    const noise = (random, [first]) => (first - 5) ** 2 - 1 + Math.abs(first - 5) * random.normal();
    const table = simulateTable({ seed, rows: 300, columns: 5, noise });
    const result = await audit(table.data, { lambda: 0.05, draws: 1, seed });
    return { ...result, actual: computeTrueError(table, result) };
  });
  expect(results.every(({ basis, estimate }) => basis === "estimate" && estimate.lower > 0)).toBe(true);
  expect(
    results.filter(({ estimate, actual }) => actual < estimate.lower || actual > estimate.upper).length,
  ).toBeLessThan(5);
});

test("a long table's sampled rows include its one noisy row of high leverage, in memory and streamed", async () => {
  const { x, y } = simulateTable({ rows: 60_000, columns: 2 });
  const clean = await audit({ x, y }, { lambda: 0, draws: 1 });
  expectRatioWithin(clean.estimate.value, 2 * Math.sqrt(3 / 60_000), 0.05);
  const data = { x: x.with(777, [150, 5]), y: y.with(777, y[777] + 3000) };
  for (const stream of [false, true]) {
    const { estimate, findings } = await audit(data, { lambda: 0, draws: 1, stream });
    expect(estimate.value).toBeGreaterThan(50 * clean.estimate.value);
    expect(findings.find(({ kind }) => kind === "influential-rows").rows).toMatchObject([{ line: 778 }]);
  }
});

test.each([false, true])("a summary gives the interval of its table (weighted: %s)", async (isWeighted) => {
  const { x, y } = simulateTable({ rows: 500, columns: 4, noise: (random, [first]) => (first - 5) * random.normal() });
  const weights = isWeighted ? y.map((_, i) => 1 + (i % 3)) : undefined;
  const expected = await audit({ x, y }, { lambda: 0.05, draws: 1, weights });
  const actual = await audit(await summarize({ x, y }, { weights }), { lambda: 0.05, draws: 1 });
  expect(actual.method).toBe("sandwich");
  expectRatioWithin(actual.estimate.upper, expected.estimate.upper, 1e-6);
});

test("a guarantee contains the interval, with or without sigma", async () => {
  const { data } = simulateTable({ rows: 100, columns: 8 });
  for (const sigma of [undefined, 2]) {
    const { basis, error, estimate } = await audit(data, { sigma, draws: 5 });
    expect(basis).toBe("guarantee");
    expect([error.lower, estimate.lower, estimate.value, estimate.upper, error.upper]).toSatisfy((values) =>
      values.every((value, i) => i === 0 || values[i - 1] <= value),
    );
  }
});

test.each([undefined, 1])("the identity design has an interval that contains the error (sigma: %s)", async (sigma) => {
  const truth = createArray(150, (i) => 4 * Math.floor(i / 50));
  const random = new Sampler(4);
  const y = truth.map((mean) => mean + random.normal());
  const options = {
    penalty: "total-variation",
    standardize: false,
    intercept: false,
    lambda: 0.03,
    folds: 3,
    draws: 2,
  };
  const result = await audit({ x: identityDesign(150), y }, { ...options, sigma });
  const x = truth.map((_, i) => truth.map((__, j) => Number(i === j)));
  expect(computeTrueError({ x, truth }, result)).toSatisfy(
    (error) => result.estimate.lower <= error && error <= result.estimate.upper,
  );
});

test("a fit that keeps no column is not told that its lambda is too small", async () => {
  const { data } = simulateTable({ rows: 60, columns: 20, nonzero: 0 });
  const { kept, tooSmall } = await audit(data, { lambda: 1.5, sigma: 40, draws: 5 });
  expect(kept).toEqual([]);
  expect(tooSmall).toBeUndefined();
});

test.each([
  ["declared", { cluster: "sample" }],
  ["detected", { ignore: ["sample"] }],
])(
  "a wide table of %s replicates that share their noise has an interval that contains the error",
  async (_, options) => {
    const results = await mapSeeds(6, async (seed) => {
      const { x: distinct, y, truth } = simulateTable({ seed, rows: 25, columns: 120 });
      const random = new Sampler(seed + 100);
      const sample = random.permutation(75).map((i) => i % 25);
      const x = sample.map((index) => distinct[index].map((value) => value + 0.01 * random.normal()));
      const columns = Object.fromEntries(x[0].map((__, j) => [`x${j + 1}`, x.map((row) => row[j])]));
      const table = { ...columns, sample, y: sample.map((index) => y[index] + 0.05 * random.normal()) };
      const result = await audit(table, { response: "y", draws: 2, ...options });
      return { ...result, actual: computeTrueError({ x, truth: sample.map((index) => truth[index]) }, result) };
    });
    expect(results.every(({ obstacles }) => obstacles.includes("dependence"))).toBe(true);
    expect(results.filter(({ estimate, actual }) => actual > estimate.upper).length).toBeLessThanOrEqual(1);
  },
);

test("a relaxed fit's interval contains the error of the relaxed coefficients", async () => {
  const table = simulateTable({ rows: 100, columns: 30, size: 3 });
  const result = await audit(table.data, { relax: true, draws: 2 });
  expect(result.relax.gamma).toBeLessThan(1);
  expect(computeTrueError(table, result)).toSatisfy(
    (error) => result.estimate.lower <= error && error <= result.estimate.upper,
  );
});
