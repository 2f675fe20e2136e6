import { sparseEigenvalues } from "@tightfit/constants";
import { columnSpace, denseDesign } from "@tightfit/linalg";
import { norm, subtract } from "@tightfit/linalg/internal";
import { Sampler, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { drawNoise, noiseEvents, sparsePacking, verifyPacking } from "../dist/index.js";
import { expectWithin, getFraction } from "./helpers.js";

test("Lemma A.1: the packing has the guaranteed size and pairwise distance", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 1, max: 60 }),
      fc.nat(),
      (sparsity, extraColumnCount, seed) => {
        const columns = 5 * sparsity + extraColumnCount;
        const { supports, complete } = sparsePacking({ columns, sparsity, seed });
        expect(complete).toBe(true);
        expect(Math.log(supports.length)).toBeGreaterThan((sparsity / 2) * Math.log(columns / (5 * sparsity)) - 1e-12);
        const distances = supports.flatMap((a, i) =>
          supports.slice(0, i).map((b) => 2 * a.filter((j) => !b.includes(j)).length),
        );
        expect(Math.min(...distances)).toBeGreaterThan(sparsity);
        expect(verifyPacking(supports, { columns, sparsity })).toEqual({ valid: true });
      },
    ),
  );
});

test("Lemma A.1: a packing truncated at limit has complete set to false", () => {
  const packing = sparsePacking({ columns: 10_000, sparsity: 40, limit: 500 });
  expect(packing).toMatchObject({ complete: false, logPromised: expect.closeTo(20 * Math.log(50), 9) });
  expect(packing.supports).toHaveLength(500);
  expect(() => sparsePacking({ columns: 10, sparsity: 2 })).toThrow(/below a fifth/);
});

test.each([
  [
    [
      [0, 1],
      [2, 3],
      [3, 4],
    ],
    /Supports 1 and 2/,
  ],
  [[[0, 0]], /Support 0 is not 2 distinct/],
  [[[0, 11]], /below 11/],
])("the verifier rejects %j", (supports, reason) => {
  expect(verifyPacking(supports, { columns: 11, sparsity: 2 })).toEqual({
    valid: false,
    reason: expect.stringMatching(reason),
  });
});

test("Lemma B.1: the second event's bracket contains the brute-force ratio, and the event implies (B.3)", async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const columns = 5;
      const rows = random.rows(9, columns, random.pick([0, 0.95]));
      const design = denseDesign(rows);
      const project = (subset, vector) =>
        columnSpace(denseDesign(rows.map((row) => subset.map((j) => row[j])))).project(vector);
      const noise = Float64Array.from(random.normals(9, 1 + 5 * random.uniform()));
      const orthogonalNoise = subtract(noise, project([0, 3], noise));
      const computeRatio = (subset) =>
        norm(project(subset, orthogonalNoise)) /
        (Math.sqrt(subset.length) * (1 + Math.sqrt(2 * Math.log((9 * Math.E * columns) / subset.length))));
      const subsets = Array.from({ length: 31 }, (_, bits) => [0, 1, 2, 3, 4].filter((j) => (bits + 1) & (1 << j)));
      const exact = Math.max(...subsets.map(computeRatio));

      const eigenvalues = sparseEigenvalues(design, { sparsity: columns });
      const { second, conclusions } = noiseEvents({ design, noise, sigma: 1, support: [0, 3], eigenvalues });
      expectWithin(exact, { lower: second.ratio.lower - 1e-9, upper: second.ratio.upper + 1e-9 });
      expect([exact <= 1, "undecided"]).toContain(second.holds);
      if (second.holds === false) expect(computeRatio(second.witness)).toBeGreaterThan(1);
      if (second.holds === true) expect(conclusions).toEqual({ ordered: true, excess: true });
      outcomes.add(second.holds);
    }),
  );
  expect(outcomes).toEqual(new Set([true, false, "undecided"]));
});

test("Lemma B.1: the events have their probabilities at any sigma", () => {
  const design = denseDesign(new Sampler(1).rows(60, 20));
  const eigenvalues = sparseEigenvalues(design, { sparsity: 4 });
  const events = Array.from({ length: 200 }, (_, draw) =>
    noiseEvents({ design, noise: drawNoise(60, { sigma: 7 }, draw), sigma: 7, support: [1, 2, 3], eigenvalues }),
  );
  expect(getFraction(events, ({ first }) => first.holds)).toBeGreaterThan(0.888);
  expect(getFraction(events, ({ second }) => second.holds === true)).toBeGreaterThan(0.875);
  expect(getFraction(events, ({ both }) => both === true)).toBeGreaterThan(0.76);
  expect(Math.max(...events[0].g.slice(1, 4).map(Math.abs))).toBeLessThan(1e-12);
  expect(events[0].mu).toHaveLength(3);
});
