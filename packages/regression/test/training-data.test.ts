import { randomStream } from "@tightfit/core";
import { sparseDesign } from "@tightfit/linalg";
import { describe, expect, test } from "vitest";
import { fit } from "../dist/index.js";

const random = randomStream(1, "training data");
const x = random.normals(300);
const y = x.map((value) => 1 + 2 * value + random.normal());
const total = x.map(() => [1, 1 - 2 ** -53, 1 + 2 ** -52, 0.999999999999999][random.integerBelow(4)]);

describe("a column that is constant up to rounding", () => {
  const sparse = sparseDesign({
    rows: 300,
    columns: 2,
    values: Float64Array.from([...x, ...total]),
    rowIndices: Int32Array.from([...x.keys(), ...x.keys()]),
    columnStarts: Int32Array.of(0, 300, 600),
  });

  test.each([
    ["in memory", { x, total, y }, { response: "y" }],
    ["streamed", { x, total, y }, { response: "y", stream: true }],
    ["sparse", { x: sparse, y, names: ["x", "total"] }, {}],
    ["unstandardized", { x, total, y }, { response: "y", standardize: false }],
  ])("has coefficient 0 and changes no fold's error, %s", async (_, data, options) => {
    const result = await fit(data, { ...options, lambda: 0, folds: 5 });
    const expected = await fit({ x, y }, { response: "y", lambda: 0, folds: 5 });
    expect(result.coefficients.total).toBe(0);
    expect(result.intercept).toBeCloseTo(expected.intercept, 10);
    expect(result.outOfFold.rootMeanSquaredError).toBeCloseTo(expected.outOfFold.rootMeanSquaredError, 10);
  });

  test("is distinguished from one with a large mean", async () => {
    const { coefficients } = await fit({ time: x.map((value) => 1.7e12 + value), y }, { response: "y", lambda: 0 });
    expect(coefficients.time).toBeCloseTo(2, 0);
  });
});

describe("a numerically singular design", () => {
  const points = Array.from({ length: 120 }, (_, row) => row / 119);
  const data = {
    x: points.map((point) => Array.from({ length: 20 }, (_, power) => point ** (power + 1))),
    y: points.map((point) => Math.sin(6 * point) + 0.1 * random.normal()),
  };
  const lambdas = Array.from({ length: 15 }, (_, index) => 10 ** -(index + 1));

  test.each(["lasso", "total-variation", "slope"])("still gives a certified fit under %s", async (penalty) => {
    const result = await fit(data, { penalty, lambda: lambdas });
    expect(result.notes).toContainEqual(expect.stringMatching(/of the 15 lambdas were left out/));
    expect(result.path.lambdas).toEqual(result.crossValidation.lambdas);
    expect(result.certified).toBe(true);
    expect(result.dualityGap).toBeLessThan(1e-6);
    expect(result.outOfFold.rootMeanSquaredError).toBeLessThan(0.13);
  });

  test("reports the gap of folds that stop just short of convergence", async () => {
    const { notes } = await fit(data, { penalty: "total-variation", lambda: lambdas });
    expect(notes).toContainEqual(expect.stringMatching(/stopped short of full precision in some folds.*within \d/));
  });
});
