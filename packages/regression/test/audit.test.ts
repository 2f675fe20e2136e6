import { sparseDesign } from "@tightfit/linalg";
import { customPenalty } from "@tightfit/penalties";
import { compressColumns, Sampler, sum } from "@tightfit/testing";
import { describe, expect, test } from "vitest";
import { audit, demo, summarize } from "../dist/index.js";
import { median, mapSeeds, simulateTable, computeTrueError } from "./studies.js";

/** Audits simulated tables, and adds the true error of each. */
function auditSimulatedTables(count, shape, options) {
  return mapSeeds(count, async (seed) => {
    const table = simulateTable({ ...shape, seed });
    const result = await audit(table.data, { seed, draws: 10, folds: options.lambda ? undefined : 3, ...options });
    return { ...result, actual: computeTrueError(table, result, options.weights) };
  });
}

const countMisses = (audits) =>
  audits.filter(({ error, actual }) => actual < error.lower || actual > error.upper).length;
const tall = { rows: 60, columns: 6 };
const wide = { rows: 20, columns: 30 };

// At confidence level 0.6, undercoverage is detectable with few trials.
describe("the interval covers the true error at its confidence level", () => {
  const weights = Array.from({ length: 60 }, (_, i) => 3 + 20 * (i % 3));
  test.each([
    ["sigma unknown and lambda cross-validated", tall, {}],
    ["least squares, where the bounds are tight", tall, { lambda: [0] }],
    ["a wide table with a dense target", { ...wide, nonzero: 30, size: 0.3 }, { sigma: 2 }],
    ["no signal, where the floor is the error", { ...wide, nonzero: 0 }, { sigma: 2, lambda: 0.2, draws: 100 }],
    [
      "weights as precisions",
      { ...tall, noise: (random, _, i) => random.normal() / Math.sqrt(weights[i]) },
      { weights, sigma: 2, lambda: 0.001 },
    ],
  ])("with %s", async (_, shape, options) => {
    const audits = await auditSimulatedTables(40, shape, { ...options, level: 0.6 });
    expect(audits.filter(({ basis }) => basis === "guarantee").length).toBeGreaterThanOrEqual(38);
    expect(countMisses(audits)).toBeLessThanOrEqual(16);
    expect(median(audits.map(({ error, actual }) => error.upper / actual))).toBeLessThan(3);
  });

  test.each([
    "ridge",
    "lasso+ridge",
    "group:x1,x2,x3/x4,x5,x6",
    "slope",
    "total-variation",
    "monotone",
    "convex-sequence",
    "nonnegative",
    "box:-1,1",
    { kind: "simplex", total: 1 },
    { kind: "l1-ball", radius: 3 },
    { kind: "l2-ball", radius: 3 },
    { kind: "norm-power", norm: "linf", power: 2 },
    [{ kind: "l1" }, { kind: "total-variation" }, { kind: "box", lower: -2, upper: 2 }],
    customPenalty({
      value: (b) => sum(b.map((value) => value ** 2)) / 2,
      prox: (v, step) => v.map((value) => value / (1 + step)),
    }),
  ])("under the penalty %j", async (penalty) => {
    const audits = await auditSimulatedTables(4, { rows: 40, columns: 6, size: 0.3 }, { penalty, lambda: 0.02 });
    expect(audits.map(({ basis }) => basis)).toEqual(audits.map(() => "guarantee"));
    expect(countMisses(audits)).toBe(0);
    expect(median(audits.map(({ error, actual }) => error.upper / actual))).toBeLessThan(4);
  });
});

test("at a small lambda the floor bound is tight, for the Lasso and the elastic net", async () => {
  for (const l1Ratio of [1, 0.7]) {
    const audits = await auditSimulatedTables(
      2,
      { rows: 80, columns: 120 },
      { sigma: 2, lambda: 0.15, l1Ratio, draws: undefined },
    );
    expect(countMisses(audits)).toBe(0);
    expect(median(audits.map(({ error, actual }) => error.lower / actual))).toBeGreaterThan(0.45);
  }
});

test("tooSmall is set at a small lambda, and not at the cross-validation minimum", async () => {
  const { data } = simulateTable({ rows: 100, columns: 150 });
  const { tooSmall } = await audit(data, { sigma: 2, lambda: 0.01, draws: 10 });
  expect(tooSmall.betterLambda).toBeGreaterThan(0.1);
  expect(tooSmall.floor).toBeGreaterThan(tooSmall.estimate);
  expect((await audit(data, { sigma: 2, draws: 10 })).tooSmall).toBeUndefined();
});

test("tooRestricted is set only if the least-squares upper bound is below the fit's lower bound", async () => {
  const table = simulateTable({ ...tall, size: 5 });
  const { tooRestricted } = await audit(table.data, { lambda: 3, draws: 1 });
  const leastSquares = await audit(table.data, { lambda: 0, draws: 1 });
  expect(tooRestricted.leastSquares).toSatisfy((upper) => Math.abs(upper / leastSquares.estimate.upper - 1) < 0.1);
  expect(leastSquares.tooRestricted).toBeUndefined();
});

test("signal excluded by a constraint does not inflate the estimate of sigma", async () => {
  const { data } = simulateTable({ rows: 50, columns: 60, size: 8 });
  const estimateSigma = async (options) => (await audit(data, { ...options, draws: 1 })).sigma.value;
  expect(await estimateSigma({ penalty: "box:-0.01,0.01" })).toBeCloseTo(await estimateSigma({}), 8);
});

describe("Stein's estimate", () => {
  // With one standardized column, the solution is the least-squares slope minus a known shrinkage.
  const x = Array.from({ length: 50 }, (_, i) => [i % 2 ? 1 : -1]);
  const { data, y } = simulateTable({ x, size: 5 });
  const slope = sum(y.map((value, i) => value * x[i][0])) / 50;

  test.each([
    [{ lambda: 0.5 }, 0.5, 1],
    [{ lambda: 0.5, l1Ratio: 0 }, slope / 3, 2 / 3],
    [{ lambda: 0.5, penalty: { kind: "norm-power", norm: "l2", power: 2 } }, slope / 2, 1 / 2],
  ])("matches its closed form under %j", async (options, shrinkage, degreesOfFreedom) => {
    const { estimate } = await audit(data, { ...options, sigma: 2 });
    expect(estimate.value ** 2).toBeCloseTo(shrinkage ** 2 + (4 * 2 * degreesOfFreedom) / 50, 4);
  });

  test("is unbiased when the degrees of freedom come from random probes", async () => {
    const audits = await auditSimulatedTables(
      12,
      { rows: 120, columns: 110, nonzero: 110, size: 0.2 },
      { sigma: 2, lambda: 0.3, l1Ratio: 0, draws: 1 },
    );
    const sumSquares = (getValue) => sum(audits.map((result) => getValue(result) ** 2));
    expect(sumSquares(({ estimate }) => estimate.value) / sumSquares(({ actual }) => actual)).toBeCloseTo(1, 0.5);
  });
});

test("a wide table without sigma has no guarantee, and bySigma matches an audit with that sigma", async () => {
  const { data } = simulateTable({ rows: 30, columns: 60 });
  const result = await audit(data, { lambda: 0.1, draws: 20 });
  expect(result).toMatchObject({ basis: "estimate", obstacles: ["unknown-sigma"], sigma: { source: "sparse-fit" } });
  expect(result.error).toEqual({ lower: result.estimate.lower, upper: result.estimate.upper });
  expect(result.sigma.value).toBeCloseTo((await audit(data, { draws: 1 })).sigma.value, 8);
  const [{ sigma, ...error }] = result.bySigma;
  expect((await audit(data, { lambda: 0.1, draws: 20, sigma })).error).toEqual(error);
});

test("imputation, an exact fit and summary input are each reported as an obstacle", async () => {
  const { x, y, truth } = simulateTable(tall);
  const withMissingCell = { x: x.with(0, x[0].with(0, NaN)), y };
  expect(await audit(withMissingCell, { missing: "mean" })).toMatchObject({
    basis: "estimate",
    obstacles: ["imputed"],
  });
  expect(await audit(withMissingCell, { missing: "drop" })).toMatchObject({ basis: "guarantee" });
  expect((await audit({ x, y: truth })).obstacles).toEqual(["exact-fit"]);
  expect((await audit({ x, y: y.map(() => 7) })).obstacles).toEqual(["exact-fit"]);
  expect((await audit(await summarize({ x, y }, {}))).obstacles).toEqual(["unchecked"]);
});

test("the rank is correct for columns of very different scales", async () => {
  const x = Array.from({ length: 60 }, (_, i) => [1, 2, 3, 4].map((power) => (1960 + i) ** power));
  const { data } = simulateTable({ x, nonzero: 0 });
  expect((await audit(data, { lambda: 0.1, standardize: true })).rank).toBe(5);
  expect((await audit({ ...data, x: x.map((row) => [row[0], 2 * row[0], 7]) }, { lambda: 0.1 })).rank).toBe(2);
});

function expectSameAudit(a, b) {
  const getNumericFields = ({ error, estimate, sigma, floor, rank }) => [
    error.lower,
    error.upper,
    estimate.value,
    sigma.value,
    floor.mean.value,
    rank,
  ];
  getNumericFields(a).forEach((value, i) =>
    expect(Math.abs(value - getNumericFields(b)[i])).toBeLessThanOrEqual(1e-8 * value),
  );
  expect(a.basis).toBe(b.basis);
}

test("streaming, sparse storage and the response's units do not change the audit", async () => {
  const random = new Sampler(3);
  const x = random.rows(3000, 12).map((row) => row.map((value) => (value > 0.5 ? value : 0)));
  const { data, y } = simulateTable({ x });
  const options = { lambda: 0.002 };
  const dense = await audit(data, options);
  expect(dense.error.lower).toBeGreaterThan(0);
  const streamed = await audit(data, { ...options, stream: true });
  expect(streamed.streamed).toBe(true);
  expectSameAudit(dense, streamed);
  dense.checks.forEach(({ pValue }, i) => expect(streamed.checks[i].pValue).toBeCloseTo(pValue, 6));
  expectSameAudit(dense, await audit({ x: sparseDesign(compressColumns(x)), y }, options));
  const rescaled = await audit({ x, y: y.map((value) => 1e-9 * value) }, { lambda: 2e-12 });
  expect(rescaled.error.lower / dense.error.lower).toBeCloseTo(1e-9, 14);
  expect(rescaled.error.upper / dense.error.upper).toBeCloseTo(1e-9, 14);
});

test("the iterative projection of a large sparse design gives a guarantee", async () => {
  const [rows, columns] = [12_000, 700];
  const random = new Sampler(1);
  const design = sparseDesign({
    rows,
    columns,
    values: random.normals(rows),
    rowIndices: Array.from({ length: rows }, (_, i) => i),
    columnStarts: Array.from({ length: columns + 1 }, (_, j) => Math.floor((j * rows) / columns)),
  });
  const truth = design.times(Array.from({ length: columns }, (_, j) => (j < 20 ? 2 : 0)));
  const result = await audit(
    { x: design, y: truth.map((mean) => mean + random.normal()) },
    { lambda: 0.001, draws: 4 },
  );
  const differences = design
    .times(Object.values(result.coefficients))
    .map((value, i) => value + result.intercept - truth[i]);
  const actual = Math.sqrt(sum(differences.map((difference) => difference * difference)) / rows);
  expect(result).toMatchObject({ basis: "guarantee", rank: columns + 1, sigma: { value: expect.closeTo(1, 1) } });
  expect(result.error.lower / actual).toSatisfy((ratio) => ratio > 0.6 && ratio < 1);
  expect(result.error.upper / actual).toSatisfy((ratio) => ratio > 1 && ratio < 1.6);
});

test("the demo's true error lies between its bounds, at every lambda", async () => {
  const { basis, error, truth, byLambda, bySigma } = await demo({ diagnostics: true });
  expect(basis).toBe("guarantee");
  for (const { lower, upper, actual } of [{ ...error, actual: truth.error }, ...byLambda]) {
    expect(actual).toSatisfy((value) => lower <= value && value <= upper);
  }
  expect(byLambda.at(-1).floor).toBeGreaterThan(byLambda[0].floor);
  expect(bySigma.length).toBeGreaterThan(5);
});

test.each([
  [{ sigma: 0 }, /sigma is 0, but must be/],
  [{ sigma: NaN }, /sigma is NaN/],
  [{ level: 1 }, /level is 1, but must be/],
  [{ draws: 2.5 }, /draws is 2.5, but must be an integer/],
  [{ sigm: 1 }, /no option "sigm". Did you mean "sigma"/],
])("rejects the options %o", async (options, message) => {
  await expect(audit(simulateTable(tall).data, options)).rejects.toThrow(message);
});
