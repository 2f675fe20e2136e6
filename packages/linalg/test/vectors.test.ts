import { innerProduct, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dot, toFiniteVector } from "../dist/internal.js";

test("dot matches the naive implementation at every length", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), fc.nat(20), (random, length) => {
      const [a, b] = [random.normals(length), random.normals(length)];
      expect(dot(new Float64Array(a), new Float64Array(b))).toBeCloseTo(innerProduct(a, b), 12);
    }),
  );
});

test("an invalid vector is rejected with its name and index", () => {
  expect(() => toFiniteVector("response", Float64Array.of(1, NaN))).toThrow("response[1] is NaN");
  expect(() => toFiniteVector("response", [1, "2"] as number[])).toThrow('response[1] is "2"');
  expect(() => toFiniteVector("response", [1], 2)).toThrow("response has 1 values, but 2 are needed");
});
