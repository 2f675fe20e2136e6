import { denseDesign } from "@tightfit/linalg";
import { euclideanNorm, subtractVectors, multiply, problems, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { candidateCurve } from "../dist/index.js";
import { expectAtMost } from "./fixtures.js";

test("Proposition 2.1: without convexity, the error of the best candidate still maximises F", async () => {
  await fc.assert(
    fc.property(problems(), samplerArbitrary(), ({ rows, target, noise }, random) => {
      const candidates = Array.from({ length: 8 }, () => ({
        coefficients: random.normals(target.length),
        cost: 3 * random.uniform(),
      }));
      const curve = candidateCurve({ design: denseDesign(rows), target, noise, candidates });

      const deviations = candidates.map(({ coefficients }) => multiply(rows, subtractVectors(coefficients, target)));
      const objectives = deviations.map(
        (deviation, i) => euclideanNorm(subtractVectors(noise, deviation)) ** 2 / 2 + candidates[i].cost,
      );
      expect(curve.best).toBe(objectives.indexOf(Math.min(...objectives)));
      expect(curve.error).toBeCloseTo(euclideanNorm(deviations[curve.best]), 10);
      expect(curve.F(curve.error)).toBeCloseTo(euclideanNorm(noise) ** 2 / 2 - objectives[curve.best], 9);
      for (const t of [...curve.radii, 10 * random.uniform()]) expectAtMost(curve.F(t), curve.F(curve.error));
    }),
  );
});

const twoPoints = { design: denseDesign([[1]]), target: [0], noise: [2] };

test("Theorem 2.5 needs convexity: H is 0 up to an error of 2", () => {
  const curve = candidateCurve({ ...twoPoints, candidates: [0, 2].map((b) => ({ coefficients: [b], cost: 0 })) });
  expect([curve.M(0), curve.M(1.99), curve.M(2), curve.error]).toEqual([0, 0, 4, 2]);
});

test("M is -Infinity below the nearest candidate, and invalid candidates are named", () => {
  expect(candidateCurve({ ...twoPoints, candidates: [{ coefficients: [2], cost: 1 }] }).M(1)).toBe(-Infinity);
  expect(() => candidateCurve({ ...twoPoints, candidates: [] })).toThrow("at least one");
  expect(() => candidateCurve({ ...twoPoints, candidates: [{ coefficients: [1], cost: NaN }] })).toThrow(
    "candidates[0].cost",
  );
  expect(() => candidateCurve({ ...twoPoints, candidates: [{ coefficients: [], cost: 0 }] })).toThrow(
    "candidates[0].coefficients",
  );
});
