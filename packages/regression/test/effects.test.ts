import { randomStream } from "@tightfit/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fit, mergeSummaries, predict, simulateHouseSales, summarize } from "../dist/index.js";

const computeMean = (values: number[]) => values.reduce((total, value) => total + value) / values.length;
const findEffect = ({ effects }, name: string) => effects.columns.find(({ column }) => column === name);

function simulateRows(getResponse: (row) => number, rowCount = 400, noise = 0) {
  const random = randomStream(1, "effects");
  return Array.from({ length: rowCount }, (_, index) => {
    const row = { a: 1 + 9 * random.uniform(), b: random.normal(), site: ["east", "north", "west"][index % 3] };
    return { ...row, y: getResponse(row) + noise * random.normal() };
  });
}

test("a plain model has a slope for each number, and a centered effect for each level", async () => {
  const rows = simulateRows(({ a, b, site }) => 2 * a - b + (site === "west" ? 3 : 0), 300);
  const result = await fit(rows, { response: "y", lambda: 1e-9 });
  const meanA = computeMean(rows.map(({ a }) => a));
  expect(result.effects.columns).toMatchObject([
    {
      column: "a",
      kind: "line",
      slope: expect.closeTo(2, 5),
      size: expect.closeTo(2 * computeMean(rows.map(({ a }) => Math.abs(a - meanA))), 5),
    },
    {
      column: "site",
      size: expect.closeTo(4 / 3, 5),
      levels: [-1, -1, 2].map((effect) => ({ effect: expect.closeTo(effect, 5), rowCount: 100 })),
    },
    { column: "b", slope: expect.closeTo(-1, 5) },
  ]);
});

test.each([false, true])("a level with one row is not a leading effect (stream: %s)", async (stream) => {
  const rows = simulateRows(({ a, b }) => a + b, 1000, 0.1);
  rows[0] = { ...rows[0], site: "castle", y: 500 };
  const result = await fit(rows, { response: "y", lambda: 0.01, stream });
  expect(result.kept[0].name).toBe("site=castle");
  expect(result.effects.columns[0].column).toBe("a");
  expect(result.effects.coefficients.slice(0, 2)).toMatchObject([{ name: "a" }, { name: "site=castle", rowCount: 1 }]);
});

test("all the terms of a column give one curve, over its training range", async () => {
  const getCurve = (a: number) => 3 * Math.log(a) + 0.1 * a * a;
  const rows = simulateRows(({ a, b }) => getCurve(a) + b);
  const result = await fit(rows, { formula: "y ~ log(a) + poly(a, 2) + b", lambda: 0 });
  const { values, effects } = findEffect(result, "a");
  const observed = rows.map(({ a }) => a);
  expect([values[0], values.at(-1)]).toEqual([Math.min(...observed), Math.max(...observed)]);
  const mean = computeMean(observed.map(getCurve));
  values.forEach((a, index) => expect(Math.abs(effects[index] - (getCurve(a) - mean))).toBeLessThan(0.1));
  expect(result.effects.columns).toHaveLength(2);
});

test("effects and interactions do not depend on a column's origin", async () => {
  const rows = simulateRows(({ a, b }) => a * b + a + b / 2);
  const expected = (await fit(rows, { formula: "y ~ a * b", lambda: 0 })).effects;
  // The mean of |a − 5.5| |b| is 2.25 √(2/π).
  expect(expected.interactions).toEqual([{ columns: ["a", "b"], size: expect.closeTo(1.8, 0) }]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: -50, max: 50 }), async (shift) => {
      const shifted = rows.map((row) => ({ ...row, b: row.b + shift }));
      const { effects } = await fit(shifted, { formula: "y ~ a * b", lambda: 0 });
      expect(effects.interactions[0].size).toBeCloseTo(expected.interactions[0].size, 4);
      effects.columns.forEach(({ slope }, index) => expect(slope).toBeCloseTo(expected.columns[index].slope, 4));
    }),
    { numRuns: 10 },
  );
});

test.each([
  ["an expansion", { response: "price", ignore: ["id"], expand: true }],
  ["a formula", { formula: "price ~ . - id + spline(built) * district + log(area):station" }],
])("a curve of %s is the mean prediction with that column set to each value", async (_, options) => {
  const sales = simulateHouseSales(500);
  const result = await fit(sales, { ...options, missing: "indicator" });
  const { values, effects } = findEffect(result, "built");
  const predictMean = async (built: number) =>
    computeMean(
      (
        await predict(
          result.model,
          sales.map((sale) => ({ ...sale, built })),
        )
      ).predictions,
    );
  const first = await predictMean(values[0]);
  for (const index of [10, 20, values.length - 1]) {
    expect((await predictMean(values[index])) - first).toBeCloseTo(effects[index] - effects[0], 3);
  }
  const names = [
    ...result.effects.columns.map(({ column }) => column),
    ...result.effects.coefficients.map(({ name }) => name),
  ];
  expect(names.join()).not.toMatch(/clamp|spline/);
  expect(findEffect(result, "sold")).toMatchObject({ kind: "curve", axis: "date" });
});

test("an expression that is undefined between or across the observed values still has an effect", async () => {
  const rows = simulateRows(() => 0).map(({ a }, index) => {
    const c = (index % 2 ? 1 : -1) * (1 + (index % 40) / 2 - (index % 2) / 2);
    const d = a - 0.1 - (index % 5) / 10;
    return { a, c, d, y: 1 / c + Math.log(a - d) };
  });
  const { effects } = await fit(rows, { formula: "y ~ I(1 / c) + log(a - d)", lambda: 0 });
  expect(effects.columns).toMatchObject([{ column: "c", kind: "curve" }]);
  expect(effects.interactions).toEqual([{ columns: ["a", "d"], size: expect.closeTo(0.49, 1) }]);
});

test("booleans, times and missing cells have effects in plain and derived terms", async () => {
  const rows = simulateRows(() => 0).map(({ a, b }, index) => {
    const [isNew, hour] = [index % 4 === 0, index % 13];
    return {
      a: index % 10 === 1 ? null : a,
      b,
      isNew,
      at: `${10 + hour}:30`,
      y: a + 2 * +isNew * b + hour + (index % 10 === 1 ? 5 : 0),
    };
  });
  for (const formula of ["y ~ .", "y ~ sqrt(a) + isNew * b + at", "y ~ I(isNew * 2) + isNew:b + a + at"]) {
    const result = await fit(rows, { formula, missing: "indicator", lambda: 1e-4 });
    expect(findEffect(result, "a=missing")).toMatchObject({ kind: "line", rowCount: 40 });
    expect(findEffect(result, "at")).toMatchObject({ axis: "time" });
    expect(JSON.stringify(result.effects)).not.toContain("null");
  }
});

test("a constant column has no effect, and an expansion may use a derived column's missing indicator", async () => {
  const rows = simulateRows(() => 0).map(({ a, b }, index) => ({
    a: index % 3 === 0 ? null : a,
    b,
    constant: 7,
    y: index % 3 === 0 ? 5 * b : a + b,
  }));
  const result = await fit(rows, { formula: "y ~ log(a) + b", missing: "indicator", expand: true });
  const withConstant = await fit(rows, { formula: "y ~ constant:b", lambda: 0 });
  expect(withConstant.effects.columns).toMatchObject([{ column: "b" }]);
  expect(result.effects.interactions[0].columns).toContain("a=missing");
});

test("merged summaries have effects where their interpolated quantiles are outside an expression's domain", async () => {
  const formula = "y ~ sqrt(a * a - 1) * b";
  const parts = [-1, 1].map((sign) =>
    simulateRows(({ a, b }) => a * b, 20).map((row, index) => ({ ...row, a: (index < 9 ? sign : -sign) * row.a })),
  );
  const summary = mergeSummaries(await Promise.all(parts.map((rows) => summarize(rows, { formula }))));
  const { values } = findEffect(await fit(summary, { lambda: 0 }), "a");
  expect(Math.min(...values.map(Math.abs))).toBeGreaterThanOrEqual(1);
});
