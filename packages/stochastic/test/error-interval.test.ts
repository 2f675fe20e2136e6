import { randomStream } from "@tightfit/core";
import { identityDesign } from "@tightfit/linalg";
import { addScaled, distance, dot, findSupport, scale, subtract, sum } from "@tightfit/linalg/internal";
import { l1 } from "@tightfit/penalties";
import { solve } from "@tightfit/solvers";
import { Sampler, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  computeErrorInterval,
  createActiveSetJacobian,
  createKnownNoiseModel,
  createSandwichModels,
  createSaturatedModel,
  factorCovariance,
} from "../dist/error-interval/index.js";
import { drawGamma } from "../dist/error-interval/noise-models.js";
import { approximateTerms, simulateTerms } from "../dist/error-interval/pivot.js";
import { chiQuantile } from "../dist/internal.js";
import { computeCumulants, computeSandwich, createIndices } from "./error-interval-helpers.js";
import { expectWithin, getFraction } from "./helpers.js";

describe("the interval", () => {
  test.each([0.4, 1, 30])("gamma variates of shape %d have the cumulants of the gamma distribution", (shape) => {
    const random = randomStream(1, "test");
    const [mean, variance] = computeCumulants(new Float64Array(50_000).map(() => drawGamma(random, shape)));
    expect(mean / shape).toBeCloseTo(1, 1.5);
    expect(variance / shape).toBeCloseTo(1, 1);
  });

  test("simulated and approximated terms have the exact first three cumulants of W", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), (random) => {
        const [slopes, deviations] = [0, 0.5].map((offset) => new Float64Array(5).map(() => offset + random.uniform()));
        const projectedResidual = Float64Array.from(random.normals(5, 0.5));
        const pivot = { projectedResidual, jacobian: (v) => v.map((value, i) => slopes[i] * value) };
        const covariance = new Float64Array(25).map((_, i) => (i % 6 === 0 ? deviations[i / 6] ** 2 : 0));
        const factor = factorCovariance(covariance, 5);
        const a = slopes.map((slope, i) => (2 * slope - 1) * deviations[i] ** 2);
        const b = projectedResidual.map((z, i) => z * deviations[i]);
        const variance = 2 * dot(a, a) + 4 * dot(b, b);
        const thirdCumulant = sum(a.map((value, i) => 8 * value ** 3 + 24 * value * b[i] ** 2));
        for (const { linear, quadratic } of [
          simulateTerms(pivot, factor, 1, 300_000),
          approximateTerms(pivot, factor, 1, 300_000, 5),
        ]) {
          const cumulants = computeCumulants(addScaled(quadratic, -2, linear));
          expect(Math.abs(cumulants[0] - sum(a)) / Math.sqrt(variance)).toBeLessThan(0.05);
          expect(Math.abs(cumulants[1] / variance - 1)).toBeLessThan(0.08);
          expect(Math.abs(cumulants[2] - thirdCumulant) / variance ** 1.5).toBeLessThan(0.25);
        }
      }),
      { numRuns: 4 },
    );
  });

  test.each([undefined, 100])(
    "for least squares with known sigma it matches the chi quantiles (probes: %s)",
    (probeCount) => {
      const pivot = { projectedResidual: new Float64Array(20), jacobian: (v) => v.slice() };
      const { value, lower, upper } = computeErrorInterval(pivot, [createKnownNoiseModel(20, 3)], { probeCount });
      expect(value).toBeCloseTo(3 * Math.sqrt(20), 9);
      expect(lower / (3 * chiQuantile(0.025, 20))).toBeCloseTo(1, 1);
      expect(upper / (3 * chiQuantile(0.99, 20))).toBeCloseTo(1, 1);
    },
  );

  test("is equivariant in the response's scale, and widens with the level and with more models", async () => {
    await fc.assert(
      fc.property(
        samplerArbitrary(),
        fc.constantFrom(1e-120, 7, 1e120),
        fc.constantFrom(undefined, 8),
        (random, unit, probeCount) => {
          const z = Float64Array.from(random.normals(6, 2));
          const compute = (factor, sigmas, confidenceLevel = 0.9) =>
            computeErrorInterval(
              { projectedResidual: scale(z, factor), jacobian: (v) => scale(v, 0.7) },
              sigmas.map((sigma) => createKnownNoiseModel(6, factor * sigma)),
              { confidenceLevel, probeCount },
            );
          const base = compute(1, [1]);
          for (const [key, value] of Object.entries(compute(unit, [1]))) expect(value / unit).toBeCloseTo(base[key], 6);
          for (const wider of [compute(1, [1], 0.95), compute(1, [1, 2])]) {
            expectWithin(base.lower, wider);
            expectWithin(base.upper, wider);
            expect(wider.upper).toBeGreaterThan(base.upper);
          }
        },
      ),
      { numRuns: 15 },
    );
  });

  test("for a fit of 0 with known sigma it matches the exact interval for a noncentrality parameter", () => {
    // Here r = ‖μ‖ and z = μ + u. The exact limits are the values of r at which z'z is a tail quantile.
    const dimension = 200;
    const pivot = { projectedResidual: new Float64Array(dimension).fill(1.2), jacobian: (v) => scale(v, 0) };
    const { upper } = computeErrorInterval(pivot, [createKnownNoiseModel(dimension, 1)], { probeCount: 32 });
    const random = randomStream(1, "test");
    const squaredNorms = createIndices(20_000).map(
      () => (upper + random.normal()) ** 2 + 2 * drawGamma(random, (dimension - 1) / 2),
    );
    const tailProbability = getFraction(squaredNorms, (value) => value <= 1.44 * dimension);
    expect(tailProbability).toSatisfy((value) => value > 0.003 && value < 0.03);
  });

  test("a noiseless response gives the point ‖z‖", () => {
    const rows = new Sampler(1).rows(10, 2);
    const models = createSandwichModels(computeSandwich(rows, new Float64Array(10), { pooledVariance: 0 }).estimates);
    const pivot = { projectedResidual: Float64Array.of(3, 4), jacobian: (v) => v.slice() };
    for (const probeCount of [undefined, 4]) {
      expect(computeErrorInterval(pivot, models, { probeCount })).toEqual({ value: 5, lower: 5, upper: 5 });
    }
  });

  /** Fits the Lasso in the coordinates of `design`, and returns the interval divided by the true error. */
  function runTrial({ design, mean, response, weight, models, probeCount }) {
    const { coefficients } = solve(design, response, l1({ weight }));
    const fitted = design.times(coefficients);
    const jacobian = createActiveSetJacobian(design, findSupport(coefficients));
    const pivot = { projectedResidual: subtract(response, fitted), jacobian };
    const { lower, upper } = computeErrorInterval(pivot, models, { probeCount });
    return { lower: lower / distance(fitted, mean), upper: upper / distance(fitted, mean) };
  }

  function expectCoverage(trials, maxMedianUpper) {
    expect(getFraction(trials, ({ lower, upper }) => lower <= 1 && 1 <= upper)).toBeGreaterThanOrEqual(0.92);
    expect(getFraction(trials, ({ upper }) => upper < maxMedianUpper)).toBeGreaterThan(0.5);
  }

  test.each([
    ["heteroscedastic noise", 1, (random, row) => Math.abs(row[0]) * random.normal()],
    ["a curved mean", 1, (random, row) => row[0] ** 2 - 1 + 0.3 * random.normal()],
    ["clusters", 5, (random, _, clusterEffect) => clusterEffect + 0.5 * random.normal()],
  ])("covers the distance to the best linear predictor with %s", (_, clusterSize, drawError) => {
    const trials = createIndices(100).map((seed) => {
      const random = new Sampler(seed + 1);
      const unitIds = createIndices(200).map((i) => Math.floor(i / clusterSize));
      const [clusterRows, clusterEffects] = [random.rows(200, 6), random.normals(200)];
      const rows = unitIds.map((unitId) => clusterRows[unitId]);
      const mean = Float64Array.from(rows, (row) => row[0] - 0.5 * row[1]);
      const response = mean.map((value, i) => value + drawError(random, rows[i], clusterEffects[unitIds[i]]));
      const { space, estimates } = computeSandwich(rows, response, { unitIds: clusterSize > 1 ? unitIds : undefined });
      const coordinates = {
        design: space.design,
        mean: space.coordinates(mean),
        response: space.coordinates(response),
      };
      return runTrial({ ...coordinates, weight: 10, models: createSandwichModels(estimates) });
    });
    expectCoverage(trials, clusterSize > 1 ? 2.5 : 2.8);
  });

  test("covers on the identity design, from cumulants", () => {
    const design = identityDesign(300);
    const mean = new Float64Array(300).fill(4, 0, 30);
    const trials = createIndices(100).map((seed) => {
      const response = addScaled(mean, 1, randomStream(seed, "test").normals(300));
      return runTrial({ design, mean, response, weight: 1.2, models: [createKnownNoiseModel(300, 1)], probeCount: 16 });
    });
    expectCoverage(trials, 1.5);
  });

  test("the saturated model contains the interval of every sigma in its range", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), (random) => {
        const slope = random.uniform();
        const pivot = { projectedResidual: Float64Array.from(random.normals(40)), jacobian: (v) => scale(v, slope) };
        const compute = (model) => computeErrorInterval(pivot, [model], { probeCount: 8 });
        const saturated = compute(createSaturatedModel(40, { meanSquaredError: 1, rowCount: 40 }, 0.7));
        const known = compute(createKnownNoiseModel(40, 0.3 + 0.6 * random.uniform()));
        expect(saturated.lower).toBeLessThanOrEqual(known.lower + 0.01 * known.upper);
        expect(saturated.upper).toBeGreaterThanOrEqual(0.99 * known.upper);
      }),
      { numRuns: 30 },
    );
  });
});
