import { denseDesign, identityDesign, sparseDesign } from "@tightfit/linalg";
import { distance } from "@tightfit/linalg/internal";
import { customPenalty, l1, nonnegative, penaltyFromSpec, ridge } from "@tightfit/penalties";
import { solve } from "@tightfit/solvers";
import {
  compressColumns,
  euclideanNorm,
  subtractVectors,
  problems,
  Sampler,
  samplerArbitrary,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSimulator, drawNoise, mergeDraws, simulateErrors, simulatePath } from "../dist/index.js";
import { expectWithin, createExperiment, getFraction, createSparseTarget } from "./helpers.js";

const evaluateOneDraw = (experiment, noise, quantity) => {
  const createRange = { first: 0, count: 1, multipliers: [1], quantities: [quantity] };
  const [{ values, slack }] = createSimulator({ ...experiment, noise: () => noise }).draw(createRange)[quantity];
  return { value: values[0], slack: slack[0] + 1e-9 };
};

test("each draw equals the error of a direct solve with the same noise", async () => {
  await fc.assert(
    fc.property(problems(), (problem) => {
      const experiment = { ...createExperiment(problem), noise: "rademacher", seed: 5 };
      const { design, target, penalty } = experiment;
      const mean = design.times(target);
      const response = drawNoise(design.rows, experiment, 5).map((value, i) => value + mean[i]);
      const expected = distance(design.times(solve(design, response, penalty).coefficients), mean);
      expect(simulateErrors({ ...experiment, draws: 6 }).errors[5]).toBeCloseTo(expected, 4);
    }),
  );
});

test("Proposition 5.2: the error is 1-Lipschitz in the noise", async () => {
  await fc.assert(
    fc.property(problems(), samplerArbitrary(), (problem, random) => {
      const experiment = createExperiment(problem);
      const perturbedNoise = problem.noise.map((value) => value + 0.3 * random.normal());
      const [a, b] = [problem.noise, perturbedNoise].map((noise) => evaluateOneDraw(experiment, noise, "error"));
      expect(Math.abs(a.value - b.value)).toBeLessThanOrEqual(
        euclideanNorm(subtractVectors(problem.noise, perturbedNoise)) + a.slack + b.slack,
      );
      expect(a.slack).toBeLessThan(1e-3);
    }),
  );
});

test("under a norm, the error grows with the amplitude from the floor to the ceiling", async () => {
  const families = ["l1", "weighted l1", "group", "slope", "total-variation"];
  await fc.assert(
    fc.property(problems({ families }), (problem) => {
      const experiment = createExperiment(problem);
      const evaluateAtAmplitude = (amplitude) =>
        evaluateOneDraw({ ...experiment, target: experiment.target.map((b) => amplitude * b) }, problem.noise, "error");
      const floor = evaluateOneDraw(experiment, problem.noise, "floor");
      const steps = [
        floor,
        ...[0, 0.3, 1, 3, 30].map(evaluateAtAmplitude),
        evaluateOneDraw(experiment, problem.noise, "ceiling"),
      ];
      expect(steps[1].value).toBeCloseTo(floor.value, 4);
      for (let i = 1; i < steps.length; i++) {
        expect(steps[i].value + steps[i].slack).toBeGreaterThanOrEqual(steps[i - 1].value - steps[i - 1].slack);
      }
    }),
  );
});

test("a strong Lasso signal reaches the ceiling", () => {
  const design = denseDesign(new Sampler(1).rows(40, 60));
  const options = { design, target: createSparseTarget(60, 3, 50), penalty: l1({ weight: 1 }), sigma: 1, draws: 20 };
  for (const { error, ceiling } of simulatePath({ ...options, multipliers: [20, 8] })) {
    expect(error.mean.value).toBeCloseTo(ceiling.mean.value, 6);
  }
});

test("ranges drawn in any order, on any simulator, merge to exactly the same draws", async () => {
  await fc.assert(
    fc.property(problems(), (problem) => {
      const experiment = createExperiment(problem);
      const createRange = (first, count) => ({
        first,
        count,
        multipliers: [2, 0.5],
        quantities: ["error", "floor", "ceiling"],
      });
      const reverseOrderSimulator = createSimulator(experiment);
      const [secondBatch, firstBatch] = [
        reverseOrderSimulator.draw(createRange(2, 2)),
        reverseOrderSimulator.draw(createRange(0, 2)),
      ];
      expect(mergeDraws([firstBatch, secondBatch])).toEqual(createSimulator(experiment).draw(createRange(0, 4)));
    }),
    { numRuns: 60 },
  );
});

test("the intervals cover the known mean and median of least squares, on a tall design", () => {
  // With two columns, the error has a Rayleigh distribution.
  const design = denseDesign(new Sampler(2).rows(30, 2));
  const runs = Array.from({ length: 300 }, (_, seed) =>
    simulateErrors({ design, target: [1, 2], penalty: l1({ weight: 0 }), sigma: 2, draws: 30, seed, level: 0.8 }),
  );
  const measureCoverage = (name, trueValue) =>
    getFraction(runs, (run) => run[name].lower <= trueValue && trueValue <= run[name].upper);
  expectWithin(measureCoverage("mean", 2 * Math.sqrt(Math.PI / 2)), { lower: 0.8, upper: 0.995 });
  expectWithin(measureCoverage("median", 2 * Math.sqrt(2 * Math.log(2))), { lower: 0.74, upper: 0.95 });
});

test("at a loose tolerance, the slack bounds each draw's numerical error and widens the interval", () => {
  const design = denseDesign(new Sampler(3).rows(30, 60, 0.9));
  const penalty = penaltyFromSpec({ kind: "norm-power", norm: "l1", power: 1.5, weight: 1 });
  const options = { design, target: createSparseTarget(60, 4, 1), penalty, sigma: 1, draws: 10 };
  const [inexact, exact] = [simulateErrors({ ...options, tolerance: 0.01 }), simulateErrors(options)];
  inexact.errors.forEach((error, i) => {
    expect(Math.abs(error - exact.errors[i])).toBeLessThanOrEqual(inexact.sample.slack[i] + exact.sample.slack[i]);
  });
  expect(inexact.mean.upper - inexact.mean.lower).toBeGreaterThan(exact.mean.upper - exact.mean.lower);
});

test("interceptColumn gives the same errors as an unpenalized column", () => {
  const raw = new Sampler(4).rows(20, 3);
  const means = denseDesign(raw).moments().means;
  const rows = raw.map((row) => subtractVectors(row, means));
  const sharedOptions = { sigma: 1, draws: 6, noise: { student: 5 } };
  const withInterceptColumn = simulateErrors({
    ...sharedOptions,
    design: denseDesign(rows),
    target: [1, 0, 0],
    penalty: l1({ weight: 3 }),
    interceptColumn: rows.map(() => 1),
  });
  const design = denseDesign(rows.map((row) => [...row, 1]));
  const withUnpenalizedColumn = simulateErrors({
    ...sharedOptions,
    design,
    target: [1, 0, 0, 7],
    penalty: l1({ weight: 3, factors: [1, 1, 1, 0] }),
  });
  expect(distance(withInterceptColumn.errors, withUnpenalizedColumn.errors)).toBeLessThan(1e-9);
});

test("dense, sparse and identity designs give the same errors", () => {
  const rows = Array.from({ length: 8 }, (_, i) => Array.from({ length: 8 }, (_, j) => Number(i === j)));
  const [dense, ...others] = [denseDesign(rows), sparseDesign(compressColumns(rows)), identityDesign(8)].map(
    (design) =>
      simulateErrors({ design, target: createSparseTarget(8, 2, 3), penalty: l1({ weight: 1 }), sigma: 1, draws: 9 })
        .errors,
  );
  for (const errors of others) expect(distance(errors, dense)).toBeLessThan(1e-9);
});

const baseOptions = { design: identityDesign(2), target: [1, -1], penalty: ridge({ weight: 1 }), sigma: 1, draws: 50 };

test("a custom penalty without a conjugate gives the correct mean and an unbounded interval", () => {
  const penalty = customPenalty({
    value: (b) => (b[0] ** 2 + b[1] ** 2) / 2,
    prox: (v, step) => v.map((x) => x / (1 + step)),
  });
  const customResult = simulateErrors({ ...baseOptions, penalty });
  expect(customResult.mean.value).toBeCloseTo(simulateErrors(baseOptions).mean.value, 5);
  expect(customResult.mean.upper).toBe(Infinity);
});

test("the mean has no interval unless the noise is Gaussian", () => {
  const { mean, quantiles } = simulateErrors({ ...baseOptions, noise: "rademacher", quantiles: [0.9] });
  expect(Object.keys(mean)).toEqual(["value"]);
  expect(quantiles[0]).toMatchObject({ probability: 0.9, value: expect.closeTo(Math.SQRT2, 9) });
});

test("an infeasible target has an error and a floor, and a null ceiling", () => {
  const [point] = simulatePath({ ...baseOptions, penalty: nonnegative(), multipliers: [1] });
  expect(point.ceiling).toBeNull();
  expect(point.error.median.lower).toBeGreaterThan(1 - 1e-6);
});

test.each([
  [{ sigma: -1 }, /sigma is -1, but must be/],
  [{ draws: 0 }, /draws is 0, but must be an integer/],
  [{ draws: 20, noise: "rademacher", quantiles: [0.95] }, /at least 72 draws, not 20/],
  [{ target: [1] }, /target has 1 values, but 2/],
  [{ level: 95 }, /level is 95, but must be/],
  [{ quantile: [0.9] }, /no option "quantile". Did you mean "quantiles"/],
  [{ multipliers: [1] }, /no option "multipliers"/],
  [{ interceptColumn: [1, 1] }, /not orthogonal to column 0/],
])("rejects the options %o", (options, message) => {
  expect(() => simulateErrors({ ...baseOptions, ...options })).toThrow(message);
});

test("Symbol.dispose releases a simulator's solver", () => {
  const range = { first: 0, count: 1, multipliers: [1], quantities: ["error"] };
  const simulator = createSimulator({ ...baseOptions, design: denseDesign(new Sampler(5).rows(30, 2)) });
  simulator.draw(range);
  simulator[Symbol.dispose]();
  expect(() => simulator.draw(range)).toThrow(/disposed/);
});

test("JSON.stringify writes the samples of each result as arrays", () => {
  const draws = createSimulator(baseOptions).draw({ first: 0, count: 3, multipliers: [1], quantities: ["error"] });
  const parse = (result) => JSON.parse(JSON.stringify(result));
  expect(mergeDraws([parse(draws), draws])).toEqual(mergeDraws([draws, draws]));
  expect(parse(mergeDraws([draws])).error[0].values).toEqual([...draws.error[0].values]);
  expect(parse(simulateErrors(baseOptions)).errors).toHaveLength(50);
  expect(parse(simulatePath({ ...baseOptions, multipliers: [1] }))[0].floor.sample.values).toHaveLength(50);
});
