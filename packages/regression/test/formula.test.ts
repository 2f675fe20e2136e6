import { readFileSync } from "node:fs";
import { tableFromText } from "@tightfit/tables";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { audit, constants, fit, plan, predict } from "../dist/index.js";
import { expectClose, getInputErrorMessage, seedArbitrary, simulateRows } from "./tables.js";

const reference = JSON.parse(readFileSync(new URL("fixtures/formulas.json", import.meta.url), "utf8"));
const { training } = reference;
const fitExactly = (formula, data = training, options = {}) => fit(data, { formula, lambda: 0, ...options });
const computeMean = (values) => values.reduce((total, value) => total + value) / values.length;

test.each(Object.entries(reference.predictions))("%s predicts as R's lm does", async (formula, expected) => {
  const { model } = await fitExactly(formula);
  expectClose((await predict(model, reference.test)).predictions, expected, 1e-7);
});

test.each([
  ["y ~ a * g", ["a", "g=q", "a:g=q"]],
  ["y ~ a:g + g:a", ["a:g=p", "a:g=q"]],
  ["y ~ C(k) + np.log(A)", ["k=1", "k=2", "k=3", "log(a)"]],
  ["y ~ . - b - g - h - k + spline(a, 2)", ["spline(a, 2)[1]", "spline(a, 2)[2]"]],
  ["y ~ a + poly(a, 2)", ["a", "(a - 5.3)^2"]],
  ["y ~ splines::ns(k, 8)", ["spline(k, 8)[1]", "spline(k, 8)[2]"]],
  ["`y` ~ (a + b)**2", ["a", "b", "a:b"]],
])("%s has the columns %j", async (formula, expected) => {
  expect((await fitExactly(formula)).columns).toEqual(expected);
});

test("a spline's coefficients are its heights at the knots, and it is linear outside them", () =>
  fc.assert(
    fc.asyncProperty(seedArbitrary, fc.integer({ min: 1, max: 6 }), async (seed, columnCount) => {
      const { model } = await fitExactly(`y ~ spline(x1, ${columnCount})`, simulateRows(seed));
      const [{ factors, columns }] = model.terms;
      const { knots } = factors[0];
      const evaluate = async (x1) => (await predict(model, { x1 })).predictions;
      const heights = [0, ...columns.map(({ coefficient }) => coefficient)].map((height) => height + model.intercept);
      expectClose(await evaluate(knots), heights);
      for (const [end, step] of [
        [knots[0], -1],
        [knots.at(-1), 1],
      ]) {
        const [inside, atEnd, near, far] = await evaluate([-1e-6, 0, 1, 5].map((offset) => end + step * offset));
        expectClose([(far - atEnd) / 5, (atEnd - inside) / 1e-6], [near - atEnd, near - atEnd], 1e-6);
      }
    }),
    { numRuns: 20 },
  ));

test("a formula applies to a matrix and its response, and without a left side to the option response", async () => {
  const { coefficients } = await fitExactly("y ~ a * b");
  const x = training.a.map((a, i) => [a, training.b[i]]);
  expectClose((await fitExactly("y ~ a * b", { x, y: training.y, names: ["a", "b"] })).coefficients, coefficients);
  expectClose((await fitExactly("~ a * b", training, { response: "y" })).coefficients, coefficients);
});

test("a group penalty keeps or removes a term's columns together", async () => {
  const { path, columns } = await fit(training, { formula: "y ~ spline(a) + b:h", penalty: "group" });
  expect(columns).toHaveLength(7);
  expect(path.nonZeros.filter((count) => ![0, 3, 4, 7].includes(count))).toEqual([]);
  expect(path.nonZeros).toContain(7);
});

test("audit, plan and constants take a formula", async () => {
  const encoded = {
    y: training.y,
    "log(a)": training.a.map(Math.log),
    "a:b": training.a.map((a, i) => a * training.b[i]),
  };
  const analyses = [
    async (data, options) => (await audit(data, { ...options, lambda: 0.1 })).coefficients,
    async (data, options) => (await plan(data, { ...options, sigma: 1, target: { "a:b": 1 }, lambda: 0.1 })).results,
    async (data, options) => (await constants(data, { ...options, support: ["a:b"] })).compatibility,
  ];
  for (const analyze of analyses) {
    const expected = await analyze(encoded, { response: "y" });
    expect(expected).toBeDefined();
    expect(await analyze(training, { formula: "y ~ log(a) + a:b" })).toEqual(expected);
  }
});

test("plan takes a model as its target, beside the formula that it was fitted with", async () => {
  const formula = "y ~ log(a) + a:b";
  const { model, coefficients } = await fitExactly(formula);
  expect((await plan(training, { formula, target: model, sigma: 1, lambda: 0.1 })).target).toEqual(coefficients);
});

describe("a transformed response", () => {
  test.each([
    ["log(y)", Math.log, Math.exp],
    ["log(1 + y)", Math.log1p, Math.expm1],
    ["log10(y)", Math.log10, (value) => 10 ** value],
    ["log2(y)", Math.log2, (value) => 2 ** value],
    ["sqrt(y)", Math.sqrt, (value) => value ** 2],
  ])(
    "%s has Duan's smearing estimate as its prediction, and inverted intervals",
    async (response, forward, inverse) => {
      const transformed = { ...training, y: training.y.map(forward) };
      const predictTraining = async (formula, data, options, interval) =>
        predict((await fitExactly(formula, data, options)).model, training, { interval });
      const linear = (await predictTraining("y ~ a + b", transformed)).predictions;
      const residuals = linear.map((value, i) => transformed.y[i] - value);
      const expected = linear.map((value) => computeMean(residuals.map((residual) => inverse(value + residual))));
      expectClose((await predictTraining(`${response} ~ a + b`, training)).predictions, expected);

      const actual = await predictTraining(`${response} ~ a + b`, training, { folds: 5 }, 0.8);
      const { lower, upper } = await predictTraining("y ~ a + b", transformed, { folds: 5 }, 0.8);
      expectClose([...actual.lower, ...actual.upper], [...lower, ...upper].map(inverse));
    },
  );

  test("the result names the scale of its errors", async () => {
    const { response, notes, model } = await fitExactly("log(y) ~ a");
    expect([response, model.response]).toEqual(["log(y)", "y"]);
    expect(notes.join()).toContain("errors are on the scale of log(y)");
  });
});

describe("dates", () => {
  const getEffect = (date) =>
    date / 864e5 / 365.2425 + 3 * +(date.getUTCMonth() === 11) + 2 * +(date.getUTCDay() === 0);
  const dates = Array.from({ length: 300 }, (_, i) => new Date(Date.UTC(1968, 0, 5 * i)));
  const table = { sold: dates.map((date) => date.toISOString().slice(0, 10)), y: dates.map(getEffect) };

  test("a date column has a trend per year, and the calendar parts that vary", async () => {
    const { coefficients, columns, model } = await fit(table, { response: "y", lambda: 0 });
    expect(columns).toHaveLength(1 + 12 + 7);
    expect(coefficients["trend(sold)"]).toBeCloseTo(1, 7);
    expect(coefficients["month(sold)=Dec"] - coefficients["month(sold)=Jan"]).toBeCloseTo(3, 7);
    expect(coefficients["weekday(sold)=Sun"] - coefficients["weekday(sold)=Mon"]).toBeCloseTo(2, 7);
    const expected = ["2031-12-07", "2031-01-25"].map((text) => getEffect(new Date(text)));
    expectClose((await predict(model, { sold: ["07/12/2031", "25/01/2031"] })).predictions, expected, 1e-7);
    expect(await getInputErrorMessage(predict(model, { sold: ["07/12/2031"] }))).toContain("ambiguous");
  });

  test("a month that the training rows lack gets the average effect", async () => {
    const { model } = await fitExactly("y ~ month(t)", { t: ["2024-01-01", "2024-02-01", "2024-02-09"], y: [0, 3, 3] });
    expectClose((await predict(model, { t: ["2024-03-01", "2025-02-01"] })).predictions, [2, 3]);
  });

  test("in arithmetic, a date is a number of days", async () => {
    const data = { start: ["2024-01-01", "2024-01-05", "2024-02-01"], end: ["2024-01-03", "2024-01-10", "2024-03-01"] };
    const { coefficients } = await fitExactly("y ~ I(end - start)", { ...data, y: [4, 10, 58] });
    expectClose(coefficients, { "I(end - start)": 2 });
  });
});

describe("bad input", () => {
  test.each([
    ["y ~ a + ", "position 9 (the end): expected a column name"],
    ["y ~ (a + b", 'position 11 (the end): expected an operator or ")"'],
    ["y ~ floor count", "in backticks"],
    ["y ~ `a", 'position 5 ("`a"): the quote ` is not closed'],
    ["y + a", '"~"'],
    ["y ~ a ~ b", "position 7"],
    ["y ~ b + aa", 'position 9 ("aa"): The table has no column "aa". Did you mean "a"?'],
    ["y ~ splin(a)", 'Did you mean "spline"?'],
    ["y ~ constructor(a)", "not a known function"],
    ["y ~ bs(a)", "Write spline(a)"],
    ["y ~ a + (1 | g)", "random effects"],
    ["y ~ a^2", "I(a^2)"],
    ["y ~ 2 * a", "inside I()"],
    ["y ~ poly(a)", "needs a degree"],
    ["y ~ poly(a, 2.5)", "integer from 1 to 10"],
    ["y ~ spline(a, k = 3)", "unexpected argument"],
    ["y ~ log(spline(a))", "whole term"],
    ["y ~ log(g)", '"g" is a category'],
    ["y ~ date(a)", "does not hold dates"],
    ["y ~ 1", "no term"],
    ["y ~ a + log(y)", '"y" is the response'],
    ["I(y / a) ~ b", "the response must be one column"],
    ["y ~ I(a / (k - 1))", "not a finite number"],
    [`y ~ ${"(".repeat(10_000)}a`, "nesting"],
    ["y ~ spline(a, 50):spline(b, 50):spline(log(a), 50)", "the limit is 100,000"],
  ])("formula %# is rejected", async (formula, message) => {
    expect((await getInputErrorMessage(fitExactly(formula))).toLowerCase()).toContain(message.toLowerCase());
  });

  test("too many products are rejected before they are listed", async () => {
    const rows = simulateRows(1, { rows: 5, columns: 2000 });
    expect(await getInputErrorMessage(fitExactly("y ~ .^2", rows))).toContain("limit of 100,000 columns");
  });

  test("options that contradict the formula are rejected", async () => {
    const getMessage = (formula, options) => getInputErrorMessage(fitExactly(formula, training, options));
    expect(await getMessage("y ~ a", { response: "b" })).toContain("also given separately");
    expect(await getMessage("y ~ a - 1", { intercept: true })).toContain("removes the intercept");
    expect(await getMessage("y ~ a", { ignore: ["a"] })).toContain("ignored");
  });

  test("the logarithm of a non-positive value is reported with its line and column", async () => {
    const table = await tableFromText("age,y\n1,2\n2,-3\n0,4\n");
    expect(await getInputErrorMessage(fitExactly("y ~ log(age)", table))).toContain('line 4: "age" is 0, so log(age)');
    expect(await getInputErrorMessage(fitExactly("log(y) ~ age", table))).toContain('line 3: "y" is -3, so log(y)');
    const { model } = await fitExactly("y ~ log(age)", { age: [1, 2], y: [1, 2] });
    expect(await getInputErrorMessage(predict(model, table))).toContain('line 4: "age" is 0, so log(age)');
  });
});
