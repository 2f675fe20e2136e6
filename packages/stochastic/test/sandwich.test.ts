import { randomStream } from "@tightfit/core";
import { columnSpace, denseDesign, sparseDesign } from "@tightfit/linalg";
import { addScaled, dot, norm, scale, subtract, sum } from "@tightfit/linalg/internal";
import { l1 } from "@tightfit/penalties";
import { solve } from "@tightfit/solvers";
import { compressColumns, Sampler, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  BasisMap,
  CollapsedUnits,
  createIdentityFactor,
  createWildBootstrapModels,
  estimateLeverages,
} from "../dist/error-interval/index.js";
import { approximateTerms } from "../dist/error-interval/pivot.js";
import {
  computeCumulants,
  computeSandwich,
  createIndices,
  createUnitVector,
  expectClose,
} from "./error-interval-helpers.js";

describe("the sandwich estimate", () => {
  test("the basis map gives the basis of a sparse, rank-deficient design with an intercept", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), (random) => {
        const rows = random.rows(12, 3).map(([a, b, c]) => [1e6 * a, Math.max(0, b), c, 2 * c, 0]);
        const design = sparseDesign(compressColumns(rows));
        const interceptColumn = Float64Array.from(rows, () => 0.5 + random.uniform());
        const space = columnSpace(design, { including: interceptColumn });
        const basisMap = new BasisMap({
          design: space.design,
          interceptColumn: space.coordinates(interceptColumn),
        });
        const vector = Float64Array.from(random.normals(12));
        expectClose(
          basisMap.computeRows({ design, interceptColumn }).transposeTimes(vector),
          space.coordinates(vector),
          1e-6,
        );
      }),
      { numRuns: 30 },
    );
  });

  test("HC2 and CR2 are unbiased for i.i.d. noise, including directions of leverage 1", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), fc.constantFrom(undefined, 2, 6), (random, unitSize) => {
        const rows = random.rows(18, 2).map((row, i) => [...row, Number(i === 0)]);
        const unitIds = unitSize && rows.map((_, i) => Math.floor(i / unitSize));
        // V is quadratic in the noise, so its expectation is its sum over the coordinate vectors.
        const results = rows.map((_, i) =>
          computeSandwich(rows, createUnitVector(18, i), { unitIds, pooledVariance: 1 / 18 }),
        );
        const expectation = results
          .map(({ estimates }) => estimates[0].covariance)
          .reduce((a, b) => addScaled(a, 1, b));
        expectClose(expectation, Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1));
        expect(results[0].fullLeverageCount).toBe(1);
      }),
      { numRuns: 15 },
    );
  });

  test("CR3 equals the leave-one-cluster-out jackknife", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), fc.constantFrom(12, 40), (random, unitCount) => {
        const rows = random.rows(80, 3);
        const response = Float64Array.from(random.normals(80));
        const unitIds = rows.map((_, i) => i % unitCount);
        const { estimates, space } = computeSandwich(rows, response, { unitIds });
        const fitWithout = (unitId) => {
          const isKept = (_, i) => unitIds[i] !== unitId;
          const { coefficients } = solve(denseDesign(rows.filter(isKept)), response.filter(isKept), l1({ weight: 0 }));
          return space.design.times(coefficients);
        };
        const changes = createIndices(unitCount).map((unitId) => subtract(fitWithout(unitId), fitWithout(-1)));
        const jackknife = new Float64Array(9).map((_, i) =>
          sum(Float64Array.from(changes, (change) => change[i % 3] * change[Math.floor(i / 3)])),
        );
        expectClose(estimates[1].covariance, jackknife, 1e-6);
      }),
      { numRuns: 10 },
    );
  });

  test("is independent of the batch size, and singleton clusters equal independent rows", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), fc.integer({ min: 1, max: 29 }), (random, batchSize) => {
        const rows = random.rows(30, 3);
        const response = Float64Array.from(random.normals(30));
        const summarize = (options) =>
          Float64Array.from(
            computeSandwich(rows, response, options).estimates.flatMap((estimate) => [
              ...estimate.covariance,
              estimate.degreesOfFreedom,
            ]),
          );
        const unitIds = rows.map((_, i) => `cluster ${i % 7}`);
        expectClose(summarize({ batchSize }), summarize({}));
        expectClose(summarize({ batchSize, unitIds }), summarize({ unitIds }));
        expectClose(summarize({ unitIds: createIndices(30) }), summarize({}));
      }),
      { numRuns: 20 },
    );
  });

  test("the wild bootstrap factor has the covariance Σ Π e_g e_g' Π, and a consistent transpose", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), (random) => {
        const space = columnSpace(denseDesign(random.rows(12, 3)));
        const [residuals, vector] = [0, 1].map(() => Float64Array.from(random.normals(12)));
        const unitIndices = Int32Array.from(residuals, (_, i) => i % 4);
        const project = (v) => space.project(v);
        const [{ factor }] = createWildBootstrapModels(
          { reduce: project, expand: project },
          { residuals, leverages: new Float64Array(12), unitIndices },
          { rank: 3, rowCount: 12, pooledVariance: 1 },
        );
        const scores = createIndices(4).map((unit) => space.project(residuals.map((e, i) => (i % 4 === unit ? e : 0))));
        const expected = scores.map((score) => scale(score, dot(score, vector))).reduce((a, b) => addScaled(a, 1, b));
        expectClose(factor.multiply(factor.transposeMultiply(vector)), expected);
      }),
      { numRuns: 20 },
    );
  });
});

describe("the estimates for large tables", () => {
  test("a collapsed unit has the unit's score, and units of one row are unchanged", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), fc.constantFrom(7, 30), (random, unitCount) => {
        const rows = random.rows(30, 3);
        const residuals = Float64Array.from(random.normals(30));
        const unitIds = rows.map((_, i) => i % unitCount);
        const units = new CollapsedUnits(30, 3);
        for (const start of [0, 15]) {
          const slice = (values) => values.slice(start, start + 15);
          units.addRows({ design: denseDesign(slice(rows)) }, slice(residuals), slice(unitIds));
        }
        const collapsed = units.finish();
        const isFirstUnit = (value, i) => (unitIds[i] === 0 ? value : 0);
        expectClose(
          collapsed.design.transposeTimes(createUnitVector(unitCount, 0).with(0, collapsed.residuals[0])),
          denseDesign(rows).transposeTimes(residuals.map(isFirstUnit)),
        );
        expect(norm(collapsed.residuals)).toBeCloseTo(norm(residuals), 9);
        if (unitCount === 30) expectClose(collapsed.design.columnNorms, denseDesign(rows).columnNorms);
      }),
      { numRuns: 20 },
    );
  });

  test("estimated leverages give an unbiased h / (1 − h), and identify a row of leverage 1", () => {
    const space = columnSpace(denseDesign(new Sampler(1).rows(400, 80).map((row, i) => [...row, Number(i === 0)])));
    const span = { reduce: (v) => space.coordinates(v), expand: (v) => space.expand(v) };
    const estimates = estimateLeverages(span, 400, randomStream(1, "test"));
    const exact = estimates.map((_, i) => norm(space.coordinates(createUnitVector(400, i))) ** 2);
    const sumOdds = (leverages) => sum(leverages.subarray(1).map((leverage) => leverage / (1 - leverage)));
    expect(estimates[0]).toBeCloseTo(1, 9);
    expect(Math.abs(sumOdds(estimates) / sumOdds(exact) - 1)).toBeLessThan(0.15);
  });

  test("random probes estimate the mean and the variance of the quadratic term", () => {
    const slopes = new Float64Array(500).map((_, i) => i / 500);
    const pivot = {
      projectedResidual: new Float64Array(500).fill(0.1),
      jacobian: (v) => v.map((value, i) => slopes[i] * value),
    };
    const { quadraticMean, quadratic, noiseDeviation } = approximateTerms(
      pivot,
      createIdentityFactor(500),
      1,
      50_000,
      40,
    );
    const a = slopes.map((slope) => 2 * slope - 1);
    expect(Math.abs(quadraticMean - sum(a))).toBeLessThan(0.5);
    expect(Math.abs(computeCumulants(quadratic)[1] / (2 * dot(a, a)) - 1)).toBeLessThan(0.15);
    expect(Math.abs(noiseDeviation / norm(slopes.map((slope) => 1 - slope)) - 1)).toBeLessThan(0.08);
  });
});
