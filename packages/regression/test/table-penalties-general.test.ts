import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { audit, fit, plan } from "../dist/index.js";
import { expectClose, expectSameFit, getInputErrorMessage, seedArbitrary, simulateRows } from "./tables.js";

const rows = simulateRows(6, { rows: 60 });
const categoryRows = simulateRows(2, { rows: 80, category: true });
const fitWith = (penalty, options = {}, data = rows) => fit(data, { response: "y", penalty, ...options });

describe("names and short forms", () => {
  test.each([
    ["trend-filter", { kind: "generalized-l1", matrix: [[1, -2, 1, 0], { x2: 1, x3: -2, x4: 1 }] }],
    ["total-variation:2,3", { kind: "generalized-l1", weight: 2, matrix: [[-1, 3, -3, 1]] }],
    [
      "total-variation(x4,x1,x2)",
      {
        kind: "total-variation",
        edges: [
          ["x4", "x1"],
          [0, "x2"],
        ],
      },
    ],
    ["lasso(x2..x4):2", { kind: "l1", factors: [0, 2, 2, 2] }],
    [
      "ridge+decreasing(x3,x1)",
      [{ kind: "ridge" }, { kind: "linear-constraint", matrix: [{ x3: 1, x1: -1 }], lower: 0 }],
    ],
    ["lasso+zero-sum", [{ kind: "l1" }, { kind: "linear-constraint", matrix: [[1, 1, 1, 1]], lower: 0, upper: 0 }]],
    ["lasso + sum(x1, x2) <= 1", [{ kind: "l1" }, { kind: "linear-constraint", matrix: [[1, 1, 0, 0]], upper: 1 }]],
    ["group:x1,x2/x2,x3", "group:x1,x2+group:x2,x3"],
    ["group(x3,x1,x2):x1,x3", { kind: "group", groups: [[0, 2], [1]] }],
    [[{ kind: "l1" }, { kind: "box", columns: ["x4", "x1"], upper: { x1: 0.5 } }], "lasso+box(x1):-inf,0.5"],
  ])("%j is equivalent to its spec", async (penalty, spec) => {
    const options = { lambda: 0.2, standardize: false };
    expectSameFit(await fitWith(penalty, options), await fitWith(spec, options), 1e-7);
  });

  test("a column's name may contain separators within parentheses", async () => {
    const renamed = rows.map(({ x1, ...row }) => ({ "rate (a+b, km/h)": x1, ...row }));
    const { coefficients } = await fitWith("sum(rate (a+b, km/h),x2)=1+ridge", { lambda: 0.1 }, renamed);
    expect(coefficients["rate (a+b, km/h)"] + coefficients.x2).toBeCloseTo(1, 12);
  });

  test("listing a category's indicators gives them an order", async () => {
    const { coefficients, notes } = await fitWith("decreasing(site=north,site=west,site=east)", {}, categoryRows);
    expect(coefficients["site=north"]).toBeGreaterThanOrEqual(coefficients["site=west"]);
    expect(coefficients["site=west"]).toBeGreaterThanOrEqual(coefficients["site=east"]);
    expect(notes).not.toContainEqual(expect.stringContaining("one sequence"));
  });
});

describe("derived columns", () => {
  const incompleteRows = simulateRows(2, { rows: 80, category: true, gaps: true });

  test.each([
    ["ridge+sum(x1,x2)=1", ["x1", "x2"]],
    ["ridge+sum(site)=1", ["site=east", "site=north", "site=west"]],
    ["ridge+sum=1", ["x1", "x2", "x3", "x4", "site=east", "site=north", "site=west", "treated=true"]],
    ["ridge+sum(x1,x1=missing)=1", ["x1", "x1=missing"]],
  ])("%s includes a missing-value indicator only by its own name", async (penalty, names) => {
    const { coefficients } = await fitWith(penalty, { lambda: 0.1, missing: "indicator" }, incompleteRows);
    expect(names.reduce((total, name) => total + coefficients[name], 0)).toBeCloseTo(1, 9);
    expect(coefficients["x1=missing"] * coefficients["site=missing"]).not.toBeCloseTo(0, 6);
  });

  test("a formula's term is one group, weighted by the root of its size, and can be named", async () => {
    const options = { formula: "y ~ poly(x1, 3) + x4", lambda: 0.2 };
    const spec = { kind: "group", groups: [["poly(x1,3)"]], groupWeights: [Math.sqrt(3)] };
    expectSameFit(await fitWith("group", options), await fitWith(spec, options));
  });

  test("a product with a category needs the order of its levels", async () => {
    const work = fitWith("monotone", { formula: "y ~ x1:site" }, categoryRows);
    expect(await getInputErrorMessage(work)).toContain('"site" are text and have no order');
  });
});

describe("column scaling", () => {
  test("a linear constraint holds in the table's units along the path, and keeps standardization", async () => {
    await fc.assert(
      fc.asyncProperty(seedArbitrary, async (seed) => {
        const result = await fitWith("lasso+sum=2", { lambda: [1, 0.1], folds: 3 }, simulateRows(seed));
        const totals = [0, 1].map((k) => result.path.columns.reduce((sum, column) => sum + column.coefficients[k], 0));
        expectClose(totals, [2, 2]);
        expect(result.standardized).toBe(true);
      }),
      { numRuns: 10 },
    );
  });

  test.each([false, true])("a linear constraint equals the same box in every fold (stream: %s)", async (stream) => {
    const options = { lambda: [1, 0.3, 0.1], folds: 4, stream };
    expectSameFit(await fitWith("lasso+sum(x4)>=0.1", options), await fitWith("lasso+box(x4):0.1,inf", options), 1e-7);
  });

  test.each([false, true])("a term on some columns leaves the others standardized (stream: %s)", async (stream) => {
    const options = { lambda: [1, 0.3, 0.1], folds: 4, stream };
    const original = await fitWith("lasso+increasing(x1,x2)", options);
    const rescaled = await fitWith(
      "lasso+increasing(x1,x2)",
      options,
      rows.map((row) => ({ ...row, x4: 1000 * row.x4 })),
    );
    expectClose(rescaled.crossValidation.meanSquaredError, original.crossValidation.meanSquaredError, 1e-7);
    expect(original.coefficients.x4).not.toBe(0);
    expect(original.coefficients.x1).toBeCloseTo(original.coefficients.x2, 10);
    expect(original.notes).toContainEqual(expect.stringContaining('"x1", "x2" are not standardised'));
  });
});

describe("group weights and penalty factors", () => {
  const fitCategories = (penalty, options = {}) => fitWith(penalty, { lambda: 0.1, ...options }, categoryRows);
  const groups = [[0], [1], [2], [3], [4, 5, 6], [7]];
  const createSpec = (groupWeights) => ({ kind: "group", groups, groupWeights });

  test.each([
    ["an implicit group is weighted by the root of its size", "group", {}, [1, 1, 1, 1, Math.sqrt(3), 1]],
    ["a named group has the weight 1", "group:site", {}, [1, 1, 1, 1, 1, 1]],
    [
      "a named group keeps its weight",
      { kind: "group", groups: [["site"]], groupWeights: [0.5] },
      {},
      [1, 1, 1, 1, 0.5, 1],
    ],
    ["a factor multiplies the weight", "group", { site: 0.5, x1: 0, x4: 3 }, [0, 1, 1, 3, Math.sqrt(3) / 2, 1]],
  ])("%s", async (_, penalty, penaltyFactor, groupWeights) => {
    expectSameFit(await fitCategories(penalty, { penaltyFactor }), await fitCategories(createSpec(groupWeights)), 1e-7);
  });

  test("a factor of 0 removes a column from its group", async () => {
    const expected = await fitWith({ kind: "group", groups: [[0, 1], [2]] }, { lambda: 0.3 });
    expectSameFit(await fitWith("group:x1,x2,x4", { lambda: 0.3, penaltyFactor: { x4: 0 } }), expected, 1e-7);
  });

  test.each(["group:x1,x2", "lasso(x2,x3)"])("an infinite factor excludes a column under %s", async (penalty) => {
    const options = { lambda: [0.3, 0.1], folds: 3 };
    const result = await fitWith(penalty, { ...options, penaltyFactor: { x1: Infinity } });
    const expected = await fitWith(penalty.replace("x1,", ""), { ...options, ignore: ["x1"] });
    expectSameFit(result, { ...expected, coefficients: { ...expected.coefficients, x1: 0 } }, 1e-7);
  });
});

describe.each([
  "trend-filter",
  "lasso+zero-sum",
  "ridge+sum(x1,x2)<=1",
  "sum=1+nonnegative",
  "decreasing",
  "group:x1,x2/x2,x3",
  "lasso(x3,x4)+increasing(x2,x1)",
  "norm-power(x2,x3):l2,2",
  '{"kind": "total-variation", "edges": [["x1", "x2"], ["x2", "x3"], ["x3", "x1"]]}',
  '{"kind": "generalized-l1", "matrix": [{"x1": 1, "x2": -2}, {"x3": 1}]}',
])("%s", (penalty) => {
  test("is cross-validated, certified and audited", async () => {
    const result = await audit(rows, { response: "y", penalty, folds: 3, draws: 20 });
    expect(result.certified).toBe(true);
    expect(result.dualityGap).toBeLessThan(1e-9);
    expect(result.error.upper).toBeGreaterThan(result.error.lower);
    expect(result.error.upper).toBeLessThan(5);
  });

  test("is planned", async () => {
    const result = await plan(rows, { ignore: ["y"], penalty, sigma: 1, target: { x1: 1 }, draws: 20 });
    const { error, floor, ceiling } = result.results.find(({ lambda }) => lambda === result.bestLambda);
    expect(error.mean.value).toBeGreaterThanOrEqual(floor.mean.value - 1e-9);
    // The ceiling is null for the constraints that the target violates.
    expect(error.mean.value).toBeLessThanOrEqual((ceiling?.mean.value ?? result.signal + 1) + 1e-9);
  });
});

test.each([
  ["lasso(x1,x9)", {}, 'no column "x9"'],
  ["lasso(x1,x1)", {}, 'has the column "x1" twice'],
  ["lasso(x3..x1)", {}, 'The range "x3..x1" is empty'],
  ["lasso()", {}, "a non-empty list of columns"],
  ["lasso(x1", {}, "NAME(COLUMNS):ARGUMENTS"],
  ["lasso<=1", {}, "should be written lasso[:WEIGHT]"],
  ["sum(x1,x2)<1", {}, "sum(a,b)<=1"],
  ["zero-sum:2", {}, "should be written"],
  ["trend-fliter", {}, 'Did you mean "trend-filter"?'],
  ["generalized-l1", {}, "Write it as JSON"],
  ["monotone(x1)", {}, 'its only column is "x1"'],
  ["monotone(site)", {}, '"site" are text and have no order'],
  ["group(x1,x2):x1,x3", {}, 'names "x3", but its columns are only "x1", "x2"'],
  ["group:x1,x2", { penaltyFactor: { x1: 2 } }, '"x1" and "x2" are in one group, but have the penalty factors 2 and 1'],
  [{ kind: "group", groups: [["x1"]], groupWeights: [1, 2] }, {}, "has 2 values, but its groups lists 1"],
  [{ kind: "total-variation", edges: [["x1", "site"]] }, {}, 'Name one of "site=east"'],
  [{ kind: "total-variation", edges: [[0, 8]] }, {}, "edges[0][1] is 8"],
  [{ kind: "generalized-l1", matrix: [[1, -1]] }, {}, "matrix[0] has 2 values, but there are 8 columns"],
  [{ kind: "generalized-l1", matrix: [{ x1: "one" }] }, {}, 'matrix[0] for "x1" is "one"'],
  [{ kind: "linear-constraint", matrix: [{ x1: 1 }], lower: 3, upper: 2 }, {}, "lower is 3, and upper is 2"],
  ["sum(x1,x2)>=3+sum(x1,x2)<=2", {}, "infeasible"],
  ["lasso+sum=-1", { nonnegative: true }, "infeasible"],
  ["lasso+sum(x1)=1", { penaltyFactor: { x1: Infinity } }, "infeasible"],
  ["simplex(x1,x2)+sum(x1)>=2", {}, "infeasible"],
  ["box(x2):1,2+box:-1,0", {}, "infeasible"],
  ["sum(x2,x3)>=3+sum(x2,x3)<=2", {}, '"x3"'],
])("%j is rejected", async (penalty, options, message) =>
  expect(await getInputErrorMessage(fitWith(penalty, options, categoryRows))).toContain(message),
);
