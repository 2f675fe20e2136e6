import { customPenalty, l1 } from "@tightfit/penalties";
import { expect, test } from "vitest";
import { fit } from "../dist/index.js";
import { expectSameFit, getInputErrorMessage, simulateRows } from "./tables.js";

const rows = simulateRows(6, { rows: 60 });
const fitWith = (penalty, options = {}, data = rows) => fit(data, { response: "y", penalty, ...options });
const getCoefficients = (result) => Object.values(result.coefficients);

test.each([
  ["lasso", { kind: "l1" }],
  [
    "lasso:0.5 + ridge:5e+0",
    [
      { kind: "l1", weight: 0.5 },
      { kind: "ridge", weight: 5 },
    ],
  ],
  ["group:x1,x3", { kind: "group", groups: [[0, 2], [1], [3]] }],
  ['{"kind": "l1", "factors": {"x2": "Infinity"}}', { kind: "l1", factors: [1, Infinity, 1, 1] }],
  ["norm-power:l2,2,0.5", "ridge"],
  ["slope:1,1,1,1", l1({ weight: 1 })],
  ["lasso+box:0,+inf", "lasso+nonnegative"],
])("%s is equivalent to its spec", async (shortForm, spec) => {
  expectSameFit(await fitWith(shortForm, { lambda: 0.3 }), await fitWith(spec, { lambda: 0.3 }), 1e-6);
});

test("a custom penalty is cross-validated like a built-in one", async () => {
  const custom = customPenalty({
    value: (b) => b.reduce((sum, value) => sum + Math.abs(value), 0),
    prox: (v, step) => v.map((value) => Math.sign(value) * Math.max(Math.abs(value) - step, 0)),
  });
  const options = { lambda: [1, 0.3, 0.1], folds: 3 };
  const result = await fitWith(custom, options);
  expectSameFit(result, await fitWith("lasso", options), 1e-6);
  expect(result.certified).toBe(false);
});

test.each([
  "ridge",
  "group",
  "slope",
  "total-variation",
  "lasso+total-variation",
  "norm-power:l1,2",
  "norm-power:linf,1",
  "ridge+box:-1,1",
])("cross-validation finds a lambda inside its grid for %s", async (penalty) => {
  const { lambda, crossValidation } = await fitWith(penalty, { folds: 3 }, simulateRows(6, { rows: 30, columns: 12 }));
  expect(lambda).toBeLessThan(crossValidation.lambdas[0]);
  expect(lambda).toBeGreaterThan(crossValidation.lambdas.at(-1));
});

test("a category's indicators enter together under a group penalty", async () => {
  const { path } = await fitWith("group", { folds: 3 }, simulateRows(2, { rows: 80, category: true }));
  const entryIndices = path.columns
    .filter(({ name }) => name.startsWith("site="))
    .map(({ coefficients }) => coefficients.findIndex(Boolean));
  expect(entryIndices).toEqual(Array(3).fill(entryIndices[0]));
});

const createGroupTerm = (groups, weight = 1) => ({ kind: "group", groups, weight });

test.each([
  [
    "group:x1,x2+group:x3,x4",
    [
      createGroupTerm([
        [0, 1],
        [2, 3],
      ]),
    ],
  ],
  ["group:x1,x2+group:x2,x3", [createGroupTerm([[0, 1], [3]]), createGroupTerm([[1, 2]])]],
  [
    [createGroupTerm([["x1", "x2"]], 3), { kind: "group" }],
    [createGroupTerm([[0, 1]], 3), createGroupTerm([[2], [3]])],
  ],
])("in the sum %j, only the columns that no term names get an implicit group", async (penalty, expectedSpec) => {
  const expected = await fitWith(expectedSpec, { lambda: 0.1 });
  expectSameFit(await fitWith(penalty, { lambda: 0.1 }), expected, 1e-6);
  expect(expected.notes).toEqual([]);
});

test("a custom penalty whose prox disagrees with its value is rejected instead of certified", async () => {
  const inconsistent = customPenalty({
    value: (b) => 2 * b.reduce((sum, value) => sum + Math.abs(value), 0),
    prox: (v, step) => v.map((value) => Math.sign(value) * Math.max(Math.abs(value) - step, 0)),
    conjugate: (v) => (v.every((value) => Math.abs(value) <= 2) ? 0 : Infinity),
  });
  await expect(fitWith(inconsistent, { lambda: 0.1 })).rejects.toThrow("prox disagrees with its value");
});

test("bounds are in the table's units, and constraints alone have no lambda", async () => {
  const result = await fitWith({ kind: "box", upper: { x1: 0.7 }, lower: { x4: -0.01 } });
  expect([result.lambda, result.crossValidation, result.standardized]).toEqual([null, undefined, true]);
  expect(result.coefficients.x1).toBeCloseTo(0.7, 14);
  expect(result.coefficients.x4).toBeCloseTo(-0.01, 14);
});

test("a constraint that couples coefficients disables standardization, with a note", async () => {
  const result = await fitWith("simplex");
  expect(getCoefficients(result).reduce((sum, value) => sum + value)).toBeCloseTo(1, 9);
  expect([result.standardized, result.notes]).toEqual([false, [expect.stringContaining("not standardised")]]);
});

test.each([
  ["laso", {}, '"laso" is not a penalty'],
  ["laso", {}, 'Did you mean "lasso"?'],
  ["box:0,05", {}, "Write decimals with a point"],
  [{ kind: "l1", wieght: 2 }, {}, 'Did you mean "weight"?'],
  ["box:1", {}, "box:LOWER,UPPER"],
  ["box:2,1", {}, "2"],
  ["ridge:big", {}, '"big" is not a number'],
  ["lasso:-3", {}, "-3"],
  ["slope:1,2,3,4", {}, "2"],
  ["group:x1,x2,x2", {}, 'has the column "x2" twice'],
  ["group:x1,x22", {}, 'Did you mean "x2"?'],
  [{ kind: "group", groups: [[0, 9]] }, {}, "9"],
  [{ kind: "cubic" }, {}, "cubic"],
  ["{kind", {}, "not valid JSON"],
  ["ridge", { l1Ratio: 0.5 }, "not both"],
  ["slope", { penaltyFactor: { x1: 0 } }, "this penalty has none"],
])("%j is rejected", async (penalty, options, message) =>
  expect(await getInputErrorMessage(fitWith(penalty, options))).toContain(message),
);
