import * as fc from "fast-check";
import { expect, test } from "vitest";
import { audit, fit, mergeSummaries, predict, summarize } from "../dist/index.js";
import { expectClose, expectSameFit, seedArbitrary, simulateRows } from "./tables.js";

const createRows = (seed, gaps) =>
  simulateRows(seed, { rows: 120, category: true, weights: true, gaps }).map((row, i) => ({
    ...row,
    y: Math.exp(row.y / 10),
    day: gaps && i % 50 === 49 ? null : new Date(Date.UTC(2020, 0, 3 * i)),
  }));
const FORMULA = "log(y) ~ spline(x1) + poly(x2, 2) + x3 * site + site:treated + day + x4";
// Some ridge, because the Lasso's split between a category's indicators need not be unique.
const PENALTY = { l1Ratio: 0.5, lambda: [0.1, 0.01] };

test("a formula gives the same fit in memory, streamed, and from merged summaries", () =>
  fc.assert(
    fc.asyncProperty(seedArbitrary, fc.constantFrom("mean", "drop", "indicator"), async (seed, missing) => {
      const rows = createRows(seed, true);
      const options = { formula: FORMULA, weights: "w", folds: 4, missing };
      const expected = await fit(rows, { ...options, ...PENALTY });
      const termsFrom = await summarize(rows, options);
      const first = await summarize(rows.slice(0, 40), { ...options, termsFrom });
      const second = await summarize(rows.slice(40), { ...options, termsFrom, firstRow: first.rows });
      const merged = mergeSummaries(JSON.parse(JSON.stringify([first, second])));
      const predictRows = async ({ model }) =>
        (await predict(model, rows, { missing: "mean", unseen: "mean" })).predictions;
      for (const actual of [await fit(rows, { ...options, ...PENALTY, stream: true }), await fit(merged, PENALTY)]) {
        expectSameFit(actual, expected, 1e-8);
        expectClose(await predictRows(actual), await predictRows(expected), 1e-8);
      }
    }),
    { numRuns: 9 },
  ));

test("an audit reads the terms of a streamed table again", async () => {
  const rows = createRows(2, false);
  const options = { formula: "log(y) ~ spline(x1) + x2:x3 + x4", lambda: 0.01 };
  const [held, streamed] = [await audit(rows, options), await audit(rows, { ...options, stream: true })];
  expect(streamed.streamed).toBe(true);
  expectClose(streamed.estimate, held.estimate, 1e-6);
});

test("summaries merge without termsFrom if nothing is learned but levels", async () => {
  const rows = createRows(1, false);
  const options = { formula: "y ~ x3 * site + day + spline(x1, knots = 0, Boundary.knots = c(-2, 2))" };
  const parts = [
    await summarize(rows.slice(0, 40), options),
    await summarize(rows.slice(40), { ...options, firstRow: 40 }),
  ];
  expectSameFit(await fit(mergeSummaries(parts), PENALTY), await fit(rows, { ...options, ...PENALTY }), 1e-8);
});

test.each([
  ["y ~ spline(x1)", "y ~ spline(x1)", 'knots of "spline(x1)"'],
  ["y ~ poly(day, 2)", "y ~ poly(day, 2)", 'center of "poly(day, 2)"'],
  ["y ~ x1:x2", "y ~ x1:x2", 'imputed means of "x1"'],
  ["y ~ x2", "y ~ abs(x2)", "columns or terms"],
  ["y ~ x2", "log(y) ~ x2", "response"],
  ["y ~ x2", "y ~ x2 - 1", "intercept"],
])("summaries of %s and %s are refused if they disagree", async (firstFormula, secondFormula, message) => {
  const rows = createRows(1, true);
  const parts = [
    await summarize(rows.slice(0, 60), { formula: firstFormula, missing: "mean" }),
    await summarize(rows.slice(60), { formula: secondFormula, missing: "mean" }),
  ];
  expect(() => mergeSummaries(parts)).toThrow(message);
});

test("a sorted table that is too large for memory has the knots of all its rows", async () => {
  const rowCount = 410_000;
  const createColumn = (getValue) => new Float64Array(rowCount).map((_, i) => getValue(i));
  const filler = createColumn((i) => i % 7);
  const table = {
    ...Object.fromEntries(Array.from({ length: 30 }, (_, j) => [`c${j}`, filler])),
    t: createColumn((i) => i / rowCount),
    y: createColumn((i) => Math.sin((3 * i) / rowCount) + (i % 7)),
  };
  const options = { formula: "y ~ . + spline(t)", lambda: 0.001, l1Ratio: 0 };
  const [streamed, held] = [await fit(table, options), await fit(table, { ...options, stream: false })];
  expect([streamed.streamed, held.streamed]).toEqual([true, false]);
  const getKnots = ({ model }) => model.terms.at(-1).factors[0].knots;
  expect(getKnots(streamed)).toEqual(getKnots(held));
  expectClose(getKnots(streamed), [0, 0.25, 0.5, 0.75, 1], 0.005);
  expectSameFit(streamed, held, 1e-8);
});
