import { denseDesign, identityDesign } from "@tightfit/linalg";
import { box, l1, monotone } from "@tightfit/penalties";
import { euclideanNorm, subtractVectors, problems, Sampler, samplerArbitrary, sum } from "@tightfit/testing";
import { errorCurve } from "@tightfit/variational";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as stochastic from "../dist/index.js";
import { expectWithin, createExperiment, getFraction, createSparseTarget } from "./helpers.js";

const { distancesFromPeak, drawNoise, meanCurve, peakBound, rangesFromPeak, simulateErrors } = stochastic;

test("(5.12): F(t) is t-Lipschitz in the noise", async () => {
  await fc.assert(
    fc.property(problems({ maxRows: 8, maxColumns: 8 }), samplerArbitrary(), (problem, random) => {
      const radius = 0.1 + 3 * random.uniform();
      const perturbedNoise = problem.noise.map((value) => value + random.normal());
      const [a, b] = [problem.noise, perturbedNoise].map((noise) =>
        errorCurve({ ...createExperiment(problem), noise }).F(radius),
      );
      expect(a.lower - b.upper).toBeLessThanOrEqual(
        radius * euclideanNorm(subtractVectors(problem.noise, perturbedNoise)) + 1e-9,
      );
      expect(a.upper - a.lower).toBeLessThan(1e-3);
    }),
    { numRuns: 60 },
  );
});

test("Theorem 5.1: f is 1-strongly concave", async () => {
  await fc.assert(
    fc.property(problems({ maxRows: 8, maxColumns: 8 }), samplerArbitrary(), (problem, random) => {
      const [start, step] = [0.1 + random.uniform(), 0.3 + random.uniform()];
      const { points } = meanCurve({
        ...createExperiment(problem),
        draws: 3,
        radii: [start, start + step, start + 2 * step],
      });
      const [left, middle, right] = points.map(({ f }) => f.value);
      expect(middle - (left + right) / 2).toBeGreaterThan(step ** 2 / 2 - 5e-3);
    }),
    { numRuns: 30 },
  );
});

// With no penalty on two dimensions, f(t) = t E‖ε‖ − t²/2.
const unpenalized = { design: identityDesign(2), target: [0, 0], penalty: l1({ weight: 0 }), sigma: 2 };
const unpenalizedPeak = 2 * Math.sqrt(Math.PI / 2);

test("Theorem 5.1: the intervals cover f and its maximiser", () => {
  const runs = Array.from({ length: 100 }, (_, seed) =>
    meanCurve({ ...unpenalized, draws: 10, seed, level: 0.8, radii: [1, 3] }),
  );
  const covers = (interval, trueValue) => interval.lower <= trueValue && trueValue <= interval.upper;
  expect(getFraction(runs, ({ peak }) => covers(peak, unpenalizedPeak))).toBeGreaterThan(0.8);
  expectWithin(
    getFraction(runs, ({ points }) => covers(points[1].f, 3 * unpenalizedPeak - 4.5)),
    { lower: 0.8, upper: 0.99 },
  );
  const { peak } = meanCurve({ ...unpenalized, draws: 2000 });
  expect(peak.value).toBeCloseTo(unpenalizedPeak, 0.8);
  expect(peak.upper - peak.lower).toBeLessThan(1.5);
});

test("Theorem 5.1: f is finite only above the critical radius", () => {
  const { points, peak } = meanCurve({
    ...unpenalized,
    target: [4, 0],
    penalty: box({ lower: -1, upper: 1 }),
    draws: 20,
    radii: [2, 3.1, 4],
  });
  expect(points.map(({ radius, meanH }) => [radius, meanH])).toEqual([
    [3.1, null],
    [4, null],
  ]);
  expect(peak.value).toBeGreaterThan(3);
});

describe.each([
  [
    "the Lasso",
    {
      design: denseDesign(new Sampler(1).rows(30, 40)),
      target: createSparseTarget(40, 3, 1),
      penalty: l1({ weight: 1 }),
      sigma: 0.2,
    },
  ],
  [
    "a monotone fit",
    { design: identityDesign(12), target: createSparseTarget(12, 4, -2), penalty: monotone(), sigma: 3 },
  ],
  ["a strongly biased fit", { design: identityDesign(1), target: [1e4], penalty: l1({ weight: 500 }), sigma: 1 }],
])("for %s", (_, experiment) => {
  const { sigma } = experiment;
  const level = 0.8;
  const { errors, mean, median } = simulateErrors({ ...experiment, draws: 2000 });
  const { peak, points } = meanCurve({ ...experiment, draws: 60 });
  const distances = distancesFromPeak({ peak: peak.value, sigma, level });
  const meanSquare = sum(errors.map((error) => error ** 2)) / errors.length;
  const samplingTolerance = 0.035;

  test("Proposition 5.2 and (5.3): the error concentrates around its median", () => {
    for (const distance of [0.5 * sigma, sigma, 2 * sigma]) {
      const tail = stochastic.errorTail({ distance, sigma }) + samplingTolerance;
      expect(getFraction(errors, (error) => error >= median.value + distance)).toBeLessThan(tail);
      expect(getFraction(errors, (error) => error <= median.value - distance)).toBeLessThan(tail);
    }
    expect(Math.abs(mean.value - median.value)).toBeLessThan(stochastic.meanMedianGap(sigma));
  });

  test("Theorem 5.3, (5.10) and (5.11): the median and the mean are near the peak", () => {
    expect(Math.abs(Math.sqrt(median.value) - Math.sqrt(peak.value))).toBeLessThan(distances.rootMedian);
    expect(Math.abs(Math.sqrt(mean.value) - Math.sqrt(peak.value))).toBeLessThan(distances.rootMean);
    expect(Math.abs(meanSquare - peak.value ** 2)).toBeLessThan(distances.meanSquare);
    const ranges = rangesFromPeak({ peak, sigma, level });
    expectWithin(median.value, ranges.median);
    expectWithin(mean.value, ranges.mean);
    expectWithin(Math.sqrt(meanSquare), ranges.rootMeanSquare);
    expect(Math.abs(peak.value - mean.value)).toBeLessThan(0.6 * sigma);
  });

  test("(5.7), (5.8) and (5.9): the error concentrates around the peak", () => {
    const getFractionNearPeak = (transform, maxDistance) =>
      getFraction(errors, (error) => Math.abs(transform(error) - transform(peak.value)) <= maxDistance);
    expect(getFractionNearPeak(Math.sqrt, distances.rootError)).toBeGreaterThan(level);
    expect(getFractionNearPeak((error) => error, distances.error)).toBeGreaterThan(level);
    expect(getFractionNearPeak((error) => error ** 2, distances.squaredError)).toBeGreaterThan(level);
  });

  test("(5.12): F(t) concentrates around f(t)", () => {
    const radius = peak.value;
    const values = Array.from({ length: 100 }, (_, draw) => {
      const noise = drawNoise(experiment.design.rows, experiment, draw);
      return errorCurve({ ...experiment, noise }, { accuracy: 1e-4 }).F(radius).lower;
    });
    const distance = 1.5 * sigma * radius;
    const tailFraction = getFraction(values, (value) => value > sum(values) / values.length + distance);
    expect(tailFraction).toBeLessThan(stochastic.curveTail({ distance, radius, sigma }));
  });

  test("Theorem 5.4: the condition holds at large radii only, and then bounds the peak", () => {
    const bounds = points.map(({ radius, meanH }) => peakBound({ radius, meanH: meanH.upper }));
    expect(bounds[0]).toMatchObject({ holds: false, shortfall: expect.any(Number) });
    expect(bounds.at(-1).holds).toBe(true);
    for (const { bound } of bounds.filter(({ holds }) => holds)) expect(bound).toBeGreaterThan(peak.value);
  });
});

test("the explicit constants follow from Theorem 5.3's quadratic inequality, and scale with sigma", async () => {
  await fc.assert(
    fc.property(fc.double({ min: -6, max: 12, noNaN: true }), (exponent) => {
      const peak = 10 ** exponent;
      const unit = distancesFromPeak({ peak, sigma: 1 });
      // The largest |m − t| with (m − t)² ≤ 3.5 (2m + t).
      const maxDistance = 3.5 + Math.sqrt(12.25 + 10.5 * peak);
      expect(unit.median).toBeGreaterThanOrEqual(maxDistance);
      expect(unit.median).toBeLessThanOrEqual(maxDistance + 3.5);
      // E Δ(2t + Δ), where Δ = median + |Z|.
      const [meanDeviation, meanSquaredDeviation] = [
        unit.median + Math.sqrt(2 / Math.PI),
        unit.median ** 2 + 2 * unit.median * Math.sqrt(2 / Math.PI) + 1,
      ];
      expect(unit.meanSquare).toBeGreaterThanOrEqual(2 * peak * meanDeviation + meanSquaredDeviation);
      const scaled = distancesFromPeak({ peak: 4 * peak, sigma: 4 });
      const powers = {
        rootMedian: 2,
        rootMean: 2,
        rootError: 2,
        median: 4,
        error: 4,
        mean: 4,
        squaredError: 16,
        meanSquare: 16,
      };
      for (const [name, factor] of Object.entries(powers)) expect(scaled[name] / unit[name]).toBeCloseTo(factor, 9);
    }),
  );
});

test("meanCurve rejects non-Gaussian noise", () => {
  expect(() => meanCurve({ ...unpenalized, draws: 10, noise: "rademacher" })).toThrow(/only for Gaussian noise/);
});
