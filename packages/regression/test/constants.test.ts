import { InputError } from "@tightfit/core";
import { innerProduct, euclideanNorm, subtractVectors, multiply, Sampler } from "@tightfit/testing";
import { describe, expect, test } from "vitest";
import { runWithTimeBudget, type Task } from "../dist/constants/time-budget.js";
import { constants, fit } from "../dist/index.js";

const random = new Sampler(4);
const [a, b, c, d] = Array.from({ length: 4 }, () => random.normals(60));
const table = { a, b, c, d, nearlyA: a.map((value) => 1000 * (value + 0.05 * random.normal()) + 5) };

/** Centred orthogonal columns of deviation 1: cosines of different frequencies. */
const cosines = Array.from({ length: 100 }, (_, i) =>
  Array.from({ length: 99 }, (_, j) => Math.SQRT2 * Math.cos((Math.PI * (i + 0.5) * (j + 1)) / 100)),
);

describe("the constants of a table", () => {
  test("match the correlation matrix, and identify the collinear columns", async () => {
    const centered = [a, table.nearlyA].map((column) => column.map((x) => x - column.reduce((s, y) => s + y) / 60));
    const correlation =
      innerProduct(centered[0], centered[1]) / euclideanNorm(centered[0]) / euclideanNorm(centered[1]);
    const { isometry, compatibility, restrictedEigenvalue } = await constants(table, {
      support: ["a,nearlyA"],
      sparsity: 2,
    });
    expect(isometry!.lower).toBeCloseTo(1 - Math.sqrt(1 - correlation), 10);
    expect(compatibility!.support).toEqual(["a", "nearlyA"]);
    for (const { culprits, spread } of [isometry!, compatibility!, restrictedEigenvalue!]) {
      expect(
        culprits
          .slice(0, spread)
          .map(({ name }) => name)
          .sort(),
      ).toEqual(["a", "nearlyA"]);
    }
  });

  test("exclude the response, and honor standardize and intercept", async () => {
    const options = { response: "b", sparsity: 1, standardize: false, intercept: false };
    const { columns, isometry } = await constants(table, options);
    expect(columns).toEqual(["a", "c", "d", "nearlyA"]);
    expect(isometry!.upper).toBeCloseTo(euclideanNorm(table.nearlyA) / Math.sqrt(60) - 1, 8);
  });

  test("are zero for all the levels of a category", async () => {
    const site = a.map((_, i) => ["north", "south", "west"][i % 3]);
    const { compatibility } = await constants({ a, site }, { support: ["site"] });
    expect(compatibility).toMatchObject({ lower: 0, status: "exact" });
    expect(compatibility!.culprits.map(({ name }) => name).sort()).toEqual(["site=north", "site=south", "site=west"]);
  });

  test("set outOfTime on timeout", async () => {
    expect((await constants(table, { sparsity: 2, seconds: 0 })).outOfTime).toBe(true);
    expect((await constants(table, { sparsity: 2, seconds: Infinity })).outOfTime).toBe(false);
  });

  test.each([
    [{}, /No constant is selected/],
    [{ support: [] }, /support is empty/],
    [{ support: [" , "] }, /support is empty/],
    [{ support: ["nerlyA"] }, /nearlyA/],
    [{ support: ["a"], c0: 0.5 }, /c0 is 0.5, but must be at least 1/],
    [{ sparsity: 1, c0: 0 }, /c0 is 0/],
    [{ sparsity: 6 }, /from 1 to 5/],
    [{ sparsity: 1, sigma: 1 }, /both sigma and lambda/],
    [{ sparsity: 1, size: 1 }, /size is for the theorems/],
  ])("reject the options %j", async (options, message) => {
    await expect(constants(table, options)).rejects.toThrow(InputError);
    await expect(constants(table, options)).rejects.toThrow(message);
  });
});

test("a task that timed out is retried with the remaining budget", async () => {
  const budgets: number[] = [];
  const slowTask: Task = ({ seconds, extraSeconds }) => {
    budgets.push(seconds! + extraSeconds!);
    return [
      { lower: 0, upper: 1, witness: new Float64Array(), status: budgets.at(-1)! > 150 ? "exact" : "out-of-time" },
    ];
  };
  expect(await runWithTimeBudget([slowTask, () => [], () => []], 300)).toBe(false);
  expect(budgets.map(Math.round)).toEqual([100, 300]);
  expect(await runWithTimeBudget([slowTask], 100)).toBe(true);
});

describe("the theorems on a table", () => {
  test("Theorem 4.1: the adversarial target, in the original units, attains the bound", async () => {
    const weights = a.map((_, i) => 1 + (i % 4));
    const { theorems } = await constants(table, { support: ["a", "nearlyA"], weights, sigma: 0.01, lambda: 0.1 });
    const target = theorems!.adversarialTarget!;
    const mean = a.map((_, i) => target[0].value * a[i] + target[1].value * table.nearlyA[i]);
    const { intercept, coefficients } = await fit(table, { response: mean, weights, lambda: 0.1 });
    const fitted = a.map((_, i) =>
      Object.entries(table).reduce((total, [name, x]) => total + coefficients[name] * x[i], intercept),
    );
    const error = Math.sqrt(
      innerProduct(
        subtractVectors(fitted, mean).map((difference) => difference ** 2),
        weights,
      ) / 150,
    );
    expect(theorems!.statements[0].conclusion!.bound / error).toBeCloseTo(0.99, 5);
  });

  test("Theorem 4.2: lambda and the errors are on fit's scale", async () => {
    const options = { sparsity: 5, sigma: 1, lambda: 1, size: 2, sharpen: true };
    const [upper, lower] = (await constants({ x: cosines }, options)).theorems!.statements;
    expect(upper.hypotheses[0].required.upper).toBeCloseTo(
      (2 * (1 + Math.sqrt(2 * Math.log((9 * Math.E * 99) / 5)))) / 10,
      8,
    );
    const mean = multiply(
      cosines,
      cosines[0].map((_, j) => (j < 5 ? 2 : 0)),
    );
    const { intercept, coefficients } = await fit(
      { x: cosines, y: mean.map((value) => value + random.normal()) },
      { lambda: 1 },
    );
    const fitted = multiply(cosines, Object.values(coefficients)).map((value) => value + intercept);
    const error = euclideanNorm(subtractVectors(fitted, mean)) / 10;
    expect(lower.conclusion!.bound).toBeLessThan(error);
    expect(lower.conclusion!.bound).toBeGreaterThan(0.4 * error);
    expect(upper.conclusion!.bound).toBeGreaterThan(error);
    expect(upper.conclusion!.bound).toBeLessThan(1.4 * error);
  });

  test("Theorem 4.5: needs no support or sparsity, and takes sigma as the noise at weight 1", async () => {
    const weights = cosines.map(() => 4);
    const { theorems } = await constants({ x: cosines }, { weights, sigma: 2, lambda: 0.01 });
    expect(theorems!.statements).toMatchObject([{ name: "Theorem 4.5" }]);
    expect(theorems!.statements[0].conclusion!.bound).toBeCloseTo(Math.sqrt(Math.log(99 / 5)) / 80, 8);
  });

  test("are independent of the c0 option", async () => {
    const options = { support: ["a", "b"], sparsity: 1, sigma: 1, lambda: 5 };
    const withCustomC0 = await constants(table, { ...options, c0: 1.5 });
    expect([withCustomC0.compatibility!.c0, withCustomC0.restrictedEigenvalue!.c0]).toEqual([1.5, 1.5]);
    expect(withCustomC0.theorems).toEqual((await constants(table, options)).theorems);
  });
});
