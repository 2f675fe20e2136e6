import { Sampler } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shouldCompressLevels } from "../../preprocessing/dist/compress-levels.js";
import { fit, prepareProblem } from "../dist/index.js";
import { expectClose, expectSameFit, getInputErrorMessage, seedArbitrary } from "./tables.js";

const LEVEL_COUNT = 110;

function createRows(seed, missingFraction) {
  const sampler = new Sampler(seed);
  return Array.from({ length: 4 * LEVEL_COUNT }, (_, i) => {
    const [level, value] = [i % LEVEL_COUNT, sampler.normal()];
    return {
      x: i % 9 === 0 ? null : 5 + value,
      site: i >= LEVEL_COUNT && sampler.uniform() < missingFraction ? null : `s${level}`,
      kind: i % 13 === 0 ? null : "abc"[sampler.integer(0, 2)],
      w: sampler.integer(1, 3),
      y: value + (level % 5) + sampler.normal(),
    };
  });
}

/** Returns the rows with a numeric column for each level, which are stored dense. */
function encodeByHand(rows) {
  const createIndicators = (row, name) =>
    [...new Set<string | null>(rows.map((other) => other[name]))]
      .filter((level) => level !== null)
      .map((level) => [`${name}=${level}`, row[name] === null ? null : +(row[name] === level)]);
  return rows.map((row) => ({
    x: row.x,
    w: row.w,
    y: row.y,
    ...Object.fromEntries([...createIndicators(row, "site"), ...createIndicators(row, "kind")]),
  }));
}

// The imputed block of `site` is stored at the smaller fraction, and is implicit at the larger one.
test.each([0.01, 0.3])("with %f of a large category missing, the sparse fit equals the dense one", (missingFraction) =>
  fc.assert(
    fc.asyncProperty(seedArbitrary, fc.boolean(), async (seed, intercept) => {
      const rows = createRows(seed, missingFraction);
      const options = {
        response: "y",
        weights: "w",
        missing: "mean",
        intercept,
        l1Ratio: 0.5,
        lambda: [0.2, 0.02],
        folds: 3,
      };
      using sparse = await prepareProblem(rows, options);
      using dense = await prepareProblem(encodeByHand(rows), options);
      expect([sparse.design.storage, dense.design.storage]).toEqual(["sparse", "dense"]);
      expect(sparse.design.size).toBeLessThan(8 * rows.length);
      for (const [j, name] of sparse.columns.entries()) {
        if (j % 10 === 0)
          expectClose([...sparse.design.column(j)], [...dense.design.column(dense.columns.indexOf(name))]);
      }
      const expected = await fit(encodeByHand(rows), options);
      expectSameFit(await fit(rows, options), expected, 1e-7);
      expectSameFit(await fit(rows, { ...options, stream: true }), expected, 1e-7);
    }),
    { numRuns: 3 },
  ),
);

test("thousands of repeated levels are a category, and nearly unique ones an identifier", async () => {
  const fitLevels = (rowCount) => {
    const rows = Array.from({ length: rowCount }, (_, i) => ({ code: `c${i % 3000}`, y: Math.sin(i) }));
    return fit(rows, { response: "y", lambda: 1 });
  };
  expect((await fitLevels(9000)).columns).toHaveLength(3000);
  expect(await getInputErrorMessage(fitLevels(5000))).toContain("looks like an identifier");
});

test.each([1, 0.5])("compressing to one row for each level keeps the curve, at l1Ratio %f", async (l1Ratio) => {
  const sampler = new Sampler(1);
  const rows = Array.from({ length: 2400 }, (_, i) => {
    // One level has most of the rows, and `size` is constant within each level.
    const level = i % 3 === 0 ? (i / 3) % 320 : 150;
    const x = sampler.normal();
    return { x, size: Math.sin(level), site: `s${level}`, w: 1 + (i % 2), y: x + (level % 5) + sampler.normal() };
  });
  const encoded = rows.map(({ site, ...numbers }) => ({
    ...numbers,
    ...Object.fromEntries(Array.from({ length: 320 }, (_, level) => [`site=s${level}`, +(site === `s${level}`)])),
  }));
  const options = { response: "y", weights: "w", l1Ratio, lambda: [0.3, 0.1, 0.05], folds: 3 };
  expectSameFit(await fit(rows, options), await fit(encoded, options), 1e-8);
});

test("a large category beside nested and crossed ones and correlated numbers is compressed, and keeps its fit", () =>
  fc.assert(
    fc.asyncProperty(seedArbitrary, fc.constantFrom(1, 0.5), fc.boolean(), async (seed, l1Ratio, intercept) => {
      const sampler = new Sampler(seed);
      const rows = sampler.rows(3300, 3, 0.99).map(([a, b, c], i) => {
        const [level, kind] = [i % 330, sampler.integer(0, 5)];
        const y = a - b + Math.sin(level) + (level % 3) + kind + sampler.normal();
        return { a, b, c, region: `r${level % 11}`, site: `s${level}`, kind: `k${kind}`, w: 1 + (i % 2), y };
      });
      const options = {
        response: "y",
        weights: "w",
        l1Ratio,
        intercept,
        lambda: [0.3, 0.03, 0.003],
        folds: 3,
        tolerance: 0,
      };
      using problem = await prepareProblem(rows, options);
      expect(shouldCompressLevels(problem.design)).toBe(true);
      const [actual, expected] = [await fit(rows, options), await fit(rows, { ...options, stream: true })];
      expect(expected.streamed).toBe(true);
      expectClose(actual.crossValidation.meanSquaredError, expected.crossValidation.meanSquaredError, 1e-8);
      expect(actual.training.rootMeanSquaredError).toBeCloseTo(expected.training.rootMeanSquaredError, 9);
    }),
    { numRuns: 3 },
  ));

test("the relaxed fit of a large sparse support, by conjugate gradients, equals that from a factor", async () => {
  const sampler = new Sampler(2);
  const rows = sampler.rows(3600, 2, 0.9).map(([a, b], i) => {
    const level = i % 360;
    return { a, b, site: `s${level}`, y: a + 2 * (level % 2) + sampler.normal() };
  });
  const options = { response: "y", relax: true, lambda: [0.03, 0.01], folds: 3, tolerance: 0 };
  const [actual, expected] = [await fit(rows, options), await fit(rows, { ...options, stream: true })];
  expect(actual.path.nonZeros[1]).toBeGreaterThan(300);
  actual.crossValidation.gammas.forEach(({ meanSquaredError }, index) =>
    expectClose(meanSquaredError, expected.crossValidation.gammas[index].meanSquaredError, 1e-8),
  );
});
