import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fit, parseModel, predict, serializeModel } from "../dist/index.js";
import { getInputErrorMessage, simulateRows } from "./tables.js";

describe("format version 1", () => {
  // The file and the expected values are the output of commit 312a955.
  const text = readFileSync(new URL("fixtures/model-version-1.json", import.meta.url), "utf8");
  const rows = { site: ["east", null, "north"], dose: [0.3, 9, null], ward: ["1.0", 2, null], age: [null, 41, 33] };
  const expected = {
    predictions: [1.7298673990263531, 18.51095194133441, 2.2027163834818397],
    lower: [0.6645952116404878, 17.445679753948546, 1.1374441960959745],
    upper: [2.795139586412218, 19.576224128720277, 3.267988570867705],
  };

  test("a file is migrated whole, and gives identical predictions and intervals", async () => {
    const model = await parseModel(text);
    expect(model).toEqual({ ...JSON.parse(text), version: 2 });
    expect(await predict(model, rows, { interval: 0.8 })).toEqual(expected);
    expect(await parseModel(serializeModel(model))).toEqual(model);
  });

  test("a model object gives identical predictions and intervals", async () => {
    expect(await predict(JSON.parse(text), rows, { interval: 0.8 })).toEqual(expected);
  });
});

const rows = simulateRows(3, { rows: 80, category: true, gaps: true }).map((row, i) => ({
  ...row,
  y: Math.exp(row.y / 10),
  day: new Date(Date.UTC(2020, 0, 9 * i)),
}));
const formula = "log(y) ~ spline(x1) + poly(x2, 2) + I(x3 / 2):site + day + x4 + treated";
const { model } = await fit(rows, { formula, missing: "indicator", lambda: 0.001, folds: 4 });

test("every kind of term is read back exactly", async () => {
  const loaded = await parseModel(serializeModel(model));
  expect(loaded).toEqual(model);
  expect(await predict(loaded, rows, { interval: 0.9 })).toEqual(await predict(model, rows, { interval: 0.9 }));
});

test("an expansion term is the product of its clamped, centered and imputed columns", async () => {
  const base = (await fit({ a: [1, 2, 3, 6], g: ["p", "q", "q", "q"], y: [1, 2, 3, 2] }, { response: "y", lambda: 99 }))
    .model;
  const factors = [
    { column: "a", lower: 2, upper: 4, center: 1 },
    { column: "g=q", lower: 0, upper: 1, center: 0.5 },
  ];
  const expanded = await parseModel(serializeModel({ ...base, expansion: [{ coefficient: 10, factors }] }));
  const { predictions } = await predict(expanded, { a: [0, 9, null], g: ["p", "q", null] }, { missing: "mean" });
  expect(predictions).toEqual([2 + 10 * 1 * -0.5, 2 + 10 * 3 * 0.5, 2 + 10 * 2 * 0.25]);
});

test.each([
  ["knots: they are not in increasing order", ({ terms }) => terms[0].factors[0].knots.reverse()],
  ["one value for each column", ({ terms }) => terms[0].factors[0].means.pop()],
  ["terms[0].columns: they are not", ({ terms }) => terms[0].columns.pop()],
  ["is not valid", ({ terms }) => (terms[0].factors[0].expression = "process.exit(1)")],
  ['inputs does not list "x9"', ({ terms }) => (terms[0].factors[0].expression = "x9")],
  ["terms[1].factors[0].degree", ({ terms }) => (terms[1].factors[0].degree = 1e9)],
  ["a level is not valid", ({ terms }) => (terms[2].factors[0].parts[0].levels[0] = "Smarch")],
  ["terms[3].coefficient", ({ terms }) => (terms[3].coefficient = null)],
  ["missingLevel is not one", ({ terms }) => (terms[4].missingLevel = "other")],
  ['"x1" has two types', ({ terms }) => (terms[4].name = "x1")],
  ["responseTransform.name", ({ responseTransform }) => (responseTransform.name = "random")],
  [
    'no term has the column "z"',
    (damaged) => (damaged.expansion = [{ coefficient: 1, factors: [{ column: "z", lower: 0, upper: 1, center: 0 }] }]),
  ],
])("a damaged file is rejected: %s", async (message, damage) => {
  const damaged = JSON.parse(serializeModel(model));
  damage(damaged);
  expect(await getInputErrorMessage(parseModel(JSON.stringify(damaged)))).toContain(message);
});
