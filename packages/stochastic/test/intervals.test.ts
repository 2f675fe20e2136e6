import { describe, expect, test } from "vitest";
import * as api from "../dist/index.js";
import * as internal from "../dist/internal.js";

const stochastic = { ...api, ...internal };

const { meanInterval, newDrawInterval, normalQuantile, quantileInterval, randomStream } = stochastic;
const createExactSample = (values) => ({ values, slack: new Float64Array(values.length) });

test("quantiles match published tables", () => {
  expect(stochastic.computeLipschitzQuantileBound(0.975)).toBeCloseTo(1.9694, 4);
  expect(stochastic.computeLipschitzQuantileBound(0.5)).toBeCloseTo(1 / Math.sqrt(2 * Math.PI), 12);
  expect(stochastic.chiQuantile(0.95, 10) ** 2).toBeCloseTo(18.307, 3);
  expect(stochastic.chiRatioQuantile(0.95, 5, 10) ** 2 * 2).toBeCloseTo(3.326, 3);
  expect(stochastic.squaredCosineSurvival(0.576 ** 2, 11)).toBeCloseTo(0.05, 3);
  expect(stochastic.binomialCdf(1, 4, 0.5)).toBeCloseTo(5 / 16, 12);
  expect(stochastic.computeClopperPearsonLowerBound(59, 59, 0.05)).toBeCloseTo(0.05 ** (1 / 59), 9);
});

// 10 + Z attains the concentration bound for 1-Lipschitz functions, so coverage is close to the nominal level.
describe.each([3, 39, 150])("with %i draws, a 90% interval", (draws) => {
  const options = { level: 0.9, sigma: 1 };
  const trialCount = 1500;
  const measureCoverage = (computeInterval, getTrueValue) => {
    let covered = 0;
    for (let trial = 0; trial < trialCount; trial++) {
      const random = randomStream(draws, "coverage", trial);
      const { lower, upper } = computeInterval(createExactSample(random.normals(draws).map((z) => 10 + z)));
      const value = getTrueValue(random);
      if (lower <= value && value <= upper) covered++;
    }
    return covered / trialCount;
  };
  const minCoverage = 0.9 - 3 * Math.sqrt(0.09 / trialCount);

  test.each([
    ["the mean", (sample) => meanInterval(sample, options), () => 10, 0.93],
    ["a new draw", (sample) => newDrawInterval(sample, options), (random) => 10 + random.normal(), 0.93],
    ["the median", (sample) => quantileInterval(sample, 0.5, options), () => 10, 0.99],
    ["the 0.8 quantile", (sample) => quantileInterval(sample, 0.8, options), () => 10 + normalQuantile(0.8), 0.99],
  ])("covers %s at close to the nominal rate", (_, computeInterval, getTrueValue, maxCoverage) => {
    const covered = measureCoverage(computeInterval, getTrueValue);
    expect(covered).toBeGreaterThan(minCoverage);
    expect(covered).toBeLessThan(maxCoverage);
  });
});

test("the solver's slack widens every interval", () => {
  const values = new Float64Array(99).map((_, i) => 10 + i);
  const inexact = { values, slack: values.map(() => 0.5) };
  const options = { sigma: 1 };
  for (const computeInterval of [
    (sample) => meanInterval(sample, options),
    (sample) => quantileInterval(sample, 0.5),
    (sample) => newDrawInterval(sample),
  ]) {
    expect(computeInterval(inexact).lower).toBeCloseTo(computeInterval(createExactSample(values)).lower - 0.5, 12);
    expect(computeInterval(inexact).upper).toBeCloseTo(computeInterval(createExactSample(values)).upper + 0.5, 12);
  }
});

test("without sigma, a sample that is too small throws an error with the minimum draw count", () => {
  const draws = (count) => createExactSample(new Float64Array(count).map((_, i) => i + 1));
  expect(() => quantileInterval(draws(5), 0.5)).toThrow(/at least 6 draws, not 5/);
  expect(quantileInterval(draws(6), 0.5)).toEqual({ value: 3.5, lower: 1, upper: 6 });
  expect(() => newDrawInterval(draws(38))).toThrow(/at least 39 draws, not 38/);
  expect(newDrawInterval(draws(39))).toMatchObject({ lower: 1, upper: 39 });
  expect(newDrawInterval(draws(19), { level: 0.9 })).toMatchObject({ lower: 1, upper: 19 });
});
