import { denseDesign, sparseDesign } from "@tightfit/linalg";
import { tableFromText } from "@tightfit/tables";
import { Sampler } from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fit, predict } from "../dist/index.js";
import {
  expectClose,
  expectSameFit,
  modelOptionsArbitrary,
  getInputErrorMessage,
  seedArbitrary,
  simulateRows,
} from "./tables.js";

const shapes = fc.constantFrom({ rows: 30, columns: 4 }, { rows: 12, columns: 20 });
const forAll = (...parts) => fc.assert(fc.property(...parts), { numRuns: 30 });
const total = (values) => values.reduce((sum, value) => sum + value, 0);

test("the fit meets the optimality conditions of the stated objective", () =>
  forAll(seedArbitrary, shapes, modelOptionsArbitrary, fc.boolean(), async (seed, shape, model, standardize) => {
    const rows = simulateRows(seed, { ...shape, weights: true });
    const [lambda, factors] = [0.2, { x1: 3, x2: 0 }];
    const result = await fit(rows, {
      response: "y",
      weights: "w",
      lambda,
      penaltyFactor: factors,
      standardize,
      ...model,
    });
    const { predictions } = await predict(result.model, rows);
    const mean = (of) => total(rows.map((row, i) => row.w * of(row, i))) / total(rows.map((row) => row.w));
    expect(model.intercept ? mean((row, i) => row.y - predictions[i]) : result.intercept).toBeCloseTo(0, 9);
    for (const [name, beta] of Object.entries(result.coefficients)) {
      const centre = mean((row) => row[name]);
      const scale = standardize ? Math.sqrt(mean((row) => (row[name] - centre) ** 2)) : 1;
      const weight = lambda * (factors[name] ?? 1);
      const pull =
        mean((row, i) => row[name] * (row.y - predictions[i])) / scale - weight * (1 - model.l1Ratio) * scale * beta;
      if (beta !== 0) expect(pull).toBeCloseTo(weight * model.l1Ratio * Math.sign(beta), 7);
      else expect(model.nonnegative ? pull : Math.abs(pull)).toBeLessThanOrEqual(weight * model.l1Ratio + 1e-8);
    }
  }));

describe("the fit does not depend on", () => {
  const lambda = 0.15;

  test("the order of the rows or of the columns", () =>
    forAll(seedArbitrary, shapes, modelOptionsArbitrary, async (seed, shape, model) => {
      const rows = simulateRows(seed, shape);
      const shuffled = new Sampler(seed)
        .permutation(rows.length)
        .map((i) => Object.fromEntries(Object.entries(rows[i]).reverse()));
      const options = { response: "y", lambda, ...model };
      expectSameFit(await fit(shuffled, options), await fit(rows, options));
    }));

  test("a column's units or origin", () =>
    forAll(seedArbitrary, shapes, fc.constantFrom(1e-20, -3, 1e15), async (seed, shape, unit) => {
      const rows = simulateRows(seed, shape);
      const converted = rows.map((row) => ({ ...row, x1: unit * (row.x1 + 100) }));
      const [before, after] = await Promise.all([rows, converted].map((data) => fit(data, { response: "y", lambda })));
      expectClose({ ...after.coefficients, x1: after.coefficients.x1 * unit }, before.coefficients);
    }));

  test("the response's units, when lambda is cross-validated", async () => {
    const rows = simulateRows(3);
    for (const penalty of ["lasso", "ridge"]) {
      const before = await fit(rows, { response: "y", penalty });
      const after = await fit(
        rows.map((row) => ({ ...row, y: row.y * 1e6 })),
        { response: "y", penalty },
      );
      expect(after.coefficients.x1 / 1e6).toBeCloseTo(before.coefficients.x1, 8);
    }
  });

  test("whether rows are repeated or have integer weights", () =>
    forAll(seedArbitrary, shapes, modelOptionsArbitrary, async (seed, shape, model) => {
      const rows = simulateRows(seed, { ...shape, weights: true });
      rows[0].w = 0;
      const repeated = rows.flatMap((row) => Array(row.w).fill(row));
      const options = { response: "y", lambda, ...model };
      expectSameFit(await fit(rows, { ...options, weights: "w" }), await fit(repeated, { ...options, ignore: ["w"] }));
    }));

  test("the form of the data", async () => {
    const rows = simulateRows(5);
    const names = Object.keys(rows[0]);
    const x = rows.map((row) => Object.values(row).slice(0, -1));
    const y = rows.map((row) => row.y);
    const expected = await fit(rows, { response: "y" });
    expectSameFit(
      await fit(Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name])])), { response: "y" }),
      expected,
    );
    expectSameFit(
      await fit(await tableFromText([names, ...rows.map(Object.values)].join("\n")), { response: "y" }),
      expected,
    );
    expectSameFit(await fit({ x, y }), expected);
    expectSameFit(await fit({ x, y }, { missing: "drop" }), expected);
    expectSameFit(await fit({ x: denseDesign(x), y }), expected);
  });

  test("whether the design is sparse, even with a column of mean 1.7e9", () =>
    forAll(seedArbitrary, fc.constantFrom("lasso", "lasso+ridge", "group:x1,x2", "slope"), async (seed, penalty) => {
      const sampler = new Sampler(seed);
      const x = sampler
        .rows(30, 6)
        .map((row) => row.map((value, j) => (j === 0 ? 1.7e9 + value : value > 0.3 ? value : 0)));
      const y = x.map((row) => row[0] - 1.7e9 + 2 * row[1] + sampler.normal());
      const entries = x[0].map((_, j) => [...x.keys()].filter((i) => x[i][j] !== 0));
      const sparse = sparseDesign({
        rows: 30,
        columns: 6,
        values: Float64Array.from(entries.flatMap((list, j) => list.map((i) => x[i][j]))),
        rowIndices: Int32Array.from(entries.flat()),
        columnStarts: Int32Array.from({ length: 7 }, (_, j) => entries.slice(0, j).flat().length),
      });
      const options = { penalty, lambda: [0.5, 0.2, 0.05], folds: 3, ignore: ["x4"], weights: y.map((_, i) => i % 5) };
      expectSameFit(await fit({ x: sparse, y }, options), await fit({ x, y }, options), 1e-5);
    }));
});

describe("categories", () => {
  const y = [1, 5, 2, 7, 3, 4];
  const columnsOf = async (c, options = {}) =>
    (await fit({ c, y }, { response: "y", lambda: 0.1, ...options })).columns;

  test("two levels give one indicator, and more give one each", async () => {
    expect(await columnsOf(["W", "E", "W", "E", "E", "W"])).toEqual(["c=W"]);
    expect(await columnsOf(["b", "a", "c", "a", "b", "c"])).toEqual(["c=a", "c=b", "c=c"]);
    expect(await columnsOf(["TRUE", "False", true, false, "true", "FALSE"])).toEqual(["c=true"]);
    expect(await columnsOf(["O'Neil", "O’Neil", "Ｌee J", "Lee\u00a0J", "Lee  J", "O'Neil"])).toEqual(["c=O'Neil"]);
    expect(await columnsOf([1, 2, "3+", 1, 2, 2], { categorical: ["c"] })).toEqual(["c=1", "c=2", "c=3+"]);
  });

  test.each([
    [[1, 2, "oops", 4, 5, 6], 'row 3: "c" is "oops", not a plain number'],
    [["p1", "p2", "p3", "p4", "p5", "p6"], "looks like an identifier"],
    [["north", "North", "south", "south", "north", "south"], 'both "North" and "north"'],
    [[[1], [2], [3], [4], [5], [6]].map((list) => ({ list })), "lists or records"],
  ])("%j is rejected", async (cells, message) =>
    expect(await getInputErrorMessage(columnsOf(cells))).toContain(message),
  );

  test("names that objects inherit are ordinary columns", async () => {
    const table = await tableFromText("__proto__,constructor,y\n1,a,2\n2,b,4\n3,a,7\n4,b,8\n");
    const { coefficients, model } = await fit(table, {
      response: "y",
      lambda: 0,
      penaltyFactor: JSON.parse('{"__proto__": 0}'),
    });
    expect(Object.keys(coefficients)).toEqual(["__proto__", "constructor=b"]);
    expectClose((await predict(model, table)).predictions, [2.25, 3.75, 6.75, 8.25]);
  });
});

describe("missing values", () => {
  const rows = simulateRows(2, { gaps: true });
  const complete = rows.filter((row) => row.x1 !== null);

  test("drop gives the fit of the complete rows, and counts the others", async () => {
    const result = await fit(rows, { response: "y", missing: "drop" });
    expectSameFit(result, await fit(complete, { response: "y" }));
    expect(result.droppedRows).toBe(rows.length - complete.length);
  });

  test("mean gives the fit of the imputed table", async () => {
    const mean = total(complete.map((row) => row.x1)) / complete.length;
    const filled = rows.map((row) => ({ ...row, x1: row.x1 ?? mean }));
    const options = { response: "y", lambda: 0.1 };
    expectSameFit(await fit(rows, { ...options, missing: "mean" }), await fit(filled, options));
  });
});

const small = { a: [1, 2, 3, 5], b: [2, 1, 4, 4], y: [1, 3, 2, 5] };

test.each([
  [small, { response: undefined }, "Say which column"],
  [small, { response: "yy" }, 'no column "yy". Did you mean "y"?'],
  [small, { ignore: ["a", "b"] }, "no column left"],
  [small, { lambda: undefined }, "only 4 usable rows, too few for 10 folds"],
  [small, { lambda: NaN }, "lambda is NaN"],
  [small, { lambda: [1, -1] }, "lambda[1] is -1"],
  [small, { l1Ratio: 2 }, "l1Ratio is 2"],
  [small, { folds: 1.5 }, "folds is 1.5"],
  [small, { missing: "zero" }, 'missing is "zero"'],
  [small, { penaltyFactor: { a: -1 } }, 'penaltyFactor for "a" is -1'],
  [small, { weights: [1, -2, 1, 1] }, "row 2: the weight"],
  [small, { weights: [0, 0, 0, 0] }, "every weight is 0"],
  [small, { weights: [1, 1, 1, 1, 1] }, "5 values for the weights"],
  [small, { response: [1, 2, 3] }, "3 values for the response"],
  [{ ...small, f: [1, 1, 1, 1] }, { foldColumn: "f" }, "same fold"],
  [{ ...small, a: [1, NaN, 3, NaN] }, {}, 'row 2: "a" is missing (2 rows in all)'],
  [{ ...small, a: [1, Infinity, 3, 4] }, {}, 'row 2: "a" is Infinity'],
  [{ ...small, a: [null, null, null, null] }, { missing: "mean" }, 'every value of "a" is missing'],
  [{ ...small, y: [1, "high", 2, 3] }, {}, 'row 2: "y" is "high"'],
  [{ x: [[1], [NaN]], y: [1, 2] }, { response: undefined }, "NaN at row 1"],
  [{ a: [], y: [] }, {}, "no rows"],
  [null, {}, "The data must be"],
])("bad input %#: the message names it", async (data, options, message) => {
  expect(await getInputErrorMessage(fit(data, { response: "y", lambda: 0.1, ...options }))).toContain(message);
});
