import { blobSource, readTable, tableFromText } from "@tightfit/tables";
import { Sampler } from "@tightfit/testing";
import { expect, test } from "vitest";
import { fit, parseModel, predict, serializeModel } from "../dist/index.js";
import { modelCoefficients } from "../dist/internal.js";
import { expectClose, getInputErrorMessage, simulateRows } from "./tables.js";

const rows = simulateRows(3, { rows: 60, category: true });
const result = await fit(rows, { response: "y", l1Ratio: 0 });
const { model } = result;
const first = async (row, options) => (await predict(model, [row], options)).predictions[0];

test("a prediction is the intercept plus the encoded columns times their coefficients, in any column order", async () => {
  const { x1, x2, x3, x4, ...indicators } = result.coefficients;
  const row = { treated: "TRUE", extra: "?", site: "west", x4: 4, X3: 3, x2: 2, x1: 1 };
  const expected =
    result.intercept + x1 + 2 * x2 + 3 * x3 + 4 * x4 + indicators["site=west"] + indicators["treated=true"];
  expect(await first(row)).toBeCloseTo(expected, 12);
  expect(Object.fromEntries(modelCoefficients(model))).toEqual(result.coefficients);
});

test("an all-missing row gets the mean response or NaN, as `missing` selects", async () => {
  const unknown = Object.fromEntries(Object.keys(rows[0]).map((name) => [name, null]));
  expect(await first(unknown, { missing: "mean" })).toBeCloseTo(
    rows.reduce((sum, { y }) => sum + y, 0) / rows.length,
    12,
  );
  expect(await first(unknown, { missing: "drop" })).toBeNaN();
});

test.each([
  [{ site: "south" }, {}, '"site" has the new value "south"'],
  [{ x2: null }, {}, 'row 1: "x2" is missing'],
  [{ x2: "high" }, {}, '"x2" is "high"'],
  [{}, { id: "name" }, 'no column "name"'],
  [{}, { interval: 90 }, "interval is 90"],
  [{}, { interval: 0.99 }, "60 out-of-fold residuals, too few"],
])("%j with %j is rejected", async (change, options, message) => {
  expect(await getInputErrorMessage(first({ ...rows[0], ...change }, options))).toContain(message);
});

test("a column in another letter case does not match two terms", async () => {
  const cased = await fit({ a: [1, 2, 3, 5], A: [2, 1, 4, 4], y: [1, 3, 2, 5] }, { response: "y", lambda: 0 });
  expect(await getInputErrorMessage(predict(cased.model, { a: [1] }))).toContain('no column "A"');
});

test("identifiers are returned verbatim", async () => {
  const table = await tableFromText("id,x1,x2,x3,x4,site,treated\n007,1,2,3,4,west,true\n1e3,1,2,3,4,east,false\n");
  expect((await predict(model, table, { id: "id" })).ids).toEqual(["007", "1e3"]);
});

test("an svmlight file may lack trailing columns, but not count from another number", async () => {
  const open = (text) => readTable(blobSource(new Blob([text]), "t.svm"));
  const sparse = await fit(await open("3 1:1\n5 2:1\n1\n8 3:1\n"), { lambda: 0 });
  expectClose((await predict(sparse.model, await open("0 1:2\n"))).predictions, [5]);
  expect(await getInputErrorMessage(predict(sparse.model, await open("0 0:2\n")))).toContain("from 0");
});

test.each([
  ["Gaussian", (sampler) => sampler.normal()],
  ["skewed", (sampler) => -2 * Math.log(sampler.uniform())],
])("with %s noise, intervals at 0.9 cover about that fraction of new responses", async (_, noise) => {
  const sampler = new Sampler(11);
  const draw = (count) => {
    const x = sampler.rows(count, 15, 0.5);
    return { x, y: x.map((row) => 2 * row[0] - row[5] + noise(sampler)) };
  };
  let covered = 0;
  for (let table = 0; table < 100; table++) {
    const [training, fresh] = [draw(80), draw(200)];
    const fitted = await fit(training, { lambda: [1, 0.5, 0.25, 0.12, 0.06, 0.03] });
    const { lower, upper } = await predict(fitted.model, fresh, { interval: 0.9 });
    covered += fresh.y.filter((y, i) => lower[i] <= y && y <= upper[i]).length;
  }
  // A table's coverage varies by about 0.04, so the mean of 100 is known to 0.004.
  expect(Math.abs(covered / 20_000 - 0.9)).toBeLessThan(0.015);
});

test("a saved model is read back exactly", async () => expect(await parseModel(serializeModel(model))).toEqual(model));

test.each([
  ["a,b\n1,2", "not valid JSON"],
  ['{"lambda": 1}', "not a tightfit model"],
  ["null", "not a tightfit model"],
  [JSON.stringify({ ...model, version: 3, terms: "new" }), "newer tightfit"],
  [JSON.stringify({ ...model, intercept: "1" }), "damaged at intercept"],
  [JSON.stringify({ ...model, terms: [{ name: "a", coefficient: null, mean: 0 }] }), "damaged at terms[0]"],
  [JSON.stringify({ ...model, terms: [model.terms[0], model.terms[0]] }), 'two columns named "x1"'],
  [JSON.stringify({ ...model, residualSizes: [2, 1] }), "increasing order"],
])("model file %# is rejected", async (text, message) =>
  expect(await getInputErrorMessage(parseModel(text))).toContain(message),
);
