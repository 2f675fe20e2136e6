import { Sampler, sum } from "@tightfit/testing";
import { tableFromText } from "@tightfit/tables";
import { expect, test } from "vitest";
import { fit, plan } from "../dist/index.js";
import { readTarget } from "../dist/internal.js";
import { mapSeeds, simulateTable, computeTrueError } from "./studies.js";

const { x } = simulateTable({ rows: 40, columns: 12, correlation: 0.5 });
const target = { x1: 1.5, x3: -0.5 };
const options = { sigma: 2, target, draws: 100 };

test("the planned error matches fits to simulated responses, with weights and an intercept", async () => {
  const weights = x.map((_, i) => 2 + 3 * (i % 2));
  const trueMean = x.map((row) => 7 + 1.5 * row[0] - 0.5 * row[2]);
  const random = new Sampler(2);
  const errors = await mapSeeds(400, async () => {
    const y = trueMean.map((mean, i) => mean + (2 * random.normal()) / Math.sqrt(weights[i]));
    return computeTrueError({ x, truth: trueMean }, await fit({ x, y }, { weights, lambda: 0.15 }), weights);
  });
  const [{ error, floor, ceiling }] = (await plan({ x }, { ...options, weights, lambda: 0.15, draws: 2000 })).results;
  expect(error.mean.value / (sum(errors) / errors.length)).toBeCloseTo(1, 1.1);
  expect(floor.mean.upper).toBeLessThan(error.mean.lower);
  expect(ceiling.mean.value).toBeGreaterThanOrEqual(error.mean.value);
});

test.each([
  [{}, 1],
  [{}, 1e6],
  [{ l1Ratio: 0 }, 1],
  [{ penalty: { kind: "norm-power", norm: "l2", power: 3 } }, 1e-6],
])("the default grid brackets the best lambda for %j at scale %d", async (model, unit) => {
  const scaled = { sigma: 2 * unit, target: { x1: 1.5 * unit, x3: -0.5 * unit }, draws: 20 };
  const { results, bestLambda, nearlyBest } = await plan({ x }, { ...scaled, ...model });
  expect(nearlyBest.lower).toBeLessThanOrEqual(bestLambda);
  expect(nearlyBest.upper).toBeGreaterThanOrEqual(bestLambda);
  expect(bestLambda).toSatisfy((lambda) => results.at(-1).lambda < lambda && lambda < results[0].lambda);
});

test("tooSmall.floor bounds another target's error, and exceeds the error at the best lambda", async () => {
  const wide = { x: simulateTable({ rows: 40, columns: 60 }).x };
  const { tooSmall, results, bestLambda } = await plan(wide, options);
  expect(tooSmall.floor).toBeGreaterThan(results.find(({ lambda }) => lambda === bestLambda).error.mean.value);
  const zeroTargetPlan = await plan(wide, { ...options, target: {}, lambda: tooSmall.lambda, seed: 2 });
  expect(zeroTargetPlan.results[0].error.mean.value).toBeGreaterThan(tooSmall.floor);
});

test("four times the rows halve the error", async () => {
  const { byRows } = await plan({ x }, { ...options, rows: [640, 160], draws: 200 });
  expect(byRows.map(({ rows }) => rows)).toEqual([160, 640]);
  expect(byRows[1].meanError / byRows[0].meanError).toBeCloseTo(0.5, 1);
});

test("a random target has the requested size and is returned", async () => {
  const drawn = await plan({ x }, { sigma: 1, sparsity: 1, size: 3, lambda: 0.1, draws: 10 });
  expect(Object.keys(drawn.target)).toHaveLength(1);
  expect(drawn.signal).toBeCloseTo(3, 9);
  expect((await plan({ x }, { sigma: 1, target: drawn.target, lambda: 0.1, draws: 10 })).results).toEqual(
    drawn.results,
  );
});

test("a model is accepted as the target, and its response column is excluded", async () => {
  const table = x.map(([a, b], i) => ({ a, b, site: "uvw"[i % 3], y: a + (i % 3) + Math.sin(i) }));
  const { model, kept } = await fit(table, { response: "y", lambda: 0.05 });
  const result = await plan(table, { sigma: 1, target: model, lambda: 0.1, draws: 10 });
  expect(result.columns).not.toContain("y");
  expect(result.target).toEqual(Object.fromEntries(kept.map(({ name, coefficient }) => [name, coefficient])));
});

test("a constraint-only penalty gives one result, with a null ceiling for an infeasible target", async () => {
  const result = await plan({ x }, { ...options, penalty: "nonnegative" });
  expect(result).toMatchObject({ bestLambda: null, nearlyBest: null, results: [{ lambda: null, ceiling: null }] });
});

test("non-Gaussian noise gives an interval for the median only", async () => {
  const [{ error }] = (await plan({ x }, { ...options, lambda: 0.1, noise: { student: 5 } })).results;
  expect(Object.keys(error.mean)).toEqual(["value"]);
  expect(error.median.lower).toBeLessThan(error.median.upper);
});

test("the theory's peak is near the simulated error, on the table's scale", async () => {
  const { theory, results } = await plan({ x }, { ...options, lambda: 0.2, intercept: false, theory: true });
  expect(theory.peak.value / results[0].error.mean.value).toBeCloseTo(1, 0.7);
  expect(theory.peakBound).toBeGreaterThan(theory.peak.value);
  expect(theory.ranges.mean.upper).toBeGreaterThan(results[0].error.mean.upper);
});

test("a streamed design gives the same plan", async () => {
  const [inMemory, streamed] = await mapSeeds(2, (stream) =>
    plan({ x }, { ...options, lambda: 0.1, stream: stream === 1 }),
  );
  expect(streamed.results[0].error.mean.value).toBeCloseTo(inMemory.results[0].error.mean.value, 8);
});

test.each([
  [{ sigma: 0 }, /sigma is 0, but must be/],
  [{ target: { x100: 1 } }, /no column "x100". Did you mean "x10"/],
  [{ target: { x1: 1, X1: 2 } }, /"x1" twice/],
  [{ target: undefined }, /needs a guess/],
  [{ sparsity: 2 }, /cannot both be set/],
  [{ draw: 5 }, /no option "draw". Did you mean "draws"/],
  [{ target: undefined, sparsity: 13, size: 1 }, /only 12 columns/],
  [{ noise: "rademacher", draws: 5 }, /at least 6 draws, not 5/],
  [{ noise: "rademacher", theory: true }, /only for Gaussian noise/],
  [{ rows: [1] }, /from 2 to/],
])("rejects the options %o", async (overrides, message) => {
  await expect(plan({ x }, { ...options, ...overrides })).rejects.toThrow(message);
});

test("readTarget preserves names, and reports errors with a line number", async () => {
  const parseTarget = async (text) => readTarget(await tableFromText(text, "target.csv"));
  expect(await parseTarget("Value;Name\n1,5;007\n-2; dose \n")).toEqual(
    new Map([
      ["007", 1.5],
      ["dose", -2],
    ]),
  );
  await expect(parseTarget("name,value\na,1\nb,big\n")).rejects.toThrow(/line 3: the value of "b" is "big"/);
  await expect(parseTarget("name,value\na,1\na,2\n")).rejects.toThrow(/line 3: "a" already/);
});
