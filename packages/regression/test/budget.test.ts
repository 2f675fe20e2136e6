import { randomStream } from "@tightfit/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compareResiduals } from "../dist/budget/ratio-interval.js";
import { audit } from "../dist/index.js";

function simulateTable(seed, rowCount, computeResponse, columnCount = 4) {
  const random = randomStream(seed, "budget");
  return Array.from({ length: rowCount }, () => {
    const x = random.normals(columnCount);
    const predictors = Object.fromEntries(Array.from(x, (value, j) => [`x${j}`, value]));
    return { ...predictors, y: computeResponse(x, random.normal()) };
  });
}

async function computeBudget(rows, options = {}) {
  const { budget } = await audit(rows, { response: "y", budget: true, ...options });
  return { ...budget, ...Object.fromEntries(budget.parts.map((part) => [part.change, part])) };
}

const computeLinear = (x, noise) => x.reduce((sum, value) => sum + value) + noise;

test.each([{}, { stream: true }])("a long curved table needs curves, and no more rows, with %j", async (options) => {
  const rows = simulateTable(1, 4000, (x, noise) => x[0] ** 2 + x[1] + noise);
  const budget = await computeBudget(rows, options);
  expect(budget).toMatchObject({ next: "expand", comparedRowCount: 3000, rows: { isGain: false } });
  expect(budget.current.value).toBeCloseTo(Math.sqrt(3), 0.7);
  expect(budget.expand.rootMeanSquaredError.value).toBeCloseTo(1, 0.7);
});

test("a short linear table needs more rows, and no curves", async () => {
  const budget = await computeBudget(simulateTable(2, 50, computeLinear, 10));
  expect(budget).toMatchObject({ next: "rows", expand: { isGain: false } });
  expect(budget.rows.rootMeanSquaredError.lower).toBeLessThan(1);
  expect(budget.rows.rootMeanSquaredError.upper).toBeGreaterThan(1);
});

test("the advised lambda reaches the advised error", async () => {
  const rows = simulateTable(3, 300, computeLinear);
  const { lambda } = await computeBudget(rows, { lambda: 0.8 });
  expect(lambda.isGain).toBe(true);
  const { current } = await computeBudget(rows, { lambda: lambda.remedy.value });
  expect(current.value).toBeCloseTo(lambda.rootMeanSquaredError.value, 3);
});

test("a multiplicative response gets a formula with its logarithm", async () => {
  const rows = simulateTable(4, 500, (x, noise) => Math.exp(0.5 * computeLinear(x, 0.1 * noise)));
  const budget = await computeBudget(rows);
  expect(budget.next).toBe("log-response");
  expect(budget["log-response"].remedy).toEqual({ option: "formula", value: "log(y) ~ ." });
});

test("the interval for a ratio of errors covers it at about its level", () => {
  const random = randomStream(5, "budget");
  const intervals = Array.from({ length: 500 }, () => {
    const noise = random.normals(200);
    const baseline = noise.map((value) => value + random.normal());
    return compareResiduals(noise, baseline, {}, 0.9);
  });
  const coverage = intervals.filter(({ lower, upper }) => lower <= Math.SQRT1_2 && Math.SQRT1_2 <= upper).length / 500;
  expect(coverage).toBeGreaterThan(0.86);
  expect(coverage).toBeLessThan(0.94);
});

test("copying each row within its cluster does not narrow that interval", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = randomStream(seed, "budget");
      const [first, second] = [random.normals(20), random.normals(20)];
      const repeat = (values) => Float64Array.from([...values, ...values]);
      const actual = compareResiduals(repeat(first), repeat(second), { clusters: repeat([...first.keys()]) }, 0.95);
      expect(actual.upper).toBeCloseTo(compareResiduals(first, second, {}, 0.95).upper, 10);
    }),
  );
});
