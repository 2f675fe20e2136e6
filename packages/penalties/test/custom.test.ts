import { PENALTY_FAMILIES, samplerArbitrary, sampleSpec, sum } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { customPenalty, penaltyFromSpec } from "../dist/index.js";

/** An l1 penalty whose three functions may each use a different weight. */
function createL1({ valueWeight, proxWeight, conjugateWeight }) {
  return customPenalty({
    value: (b) => valueWeight * sum(b.map(Math.abs)),
    prox: (v, step) => v.map((x) => Math.sign(x) * Math.max(Math.abs(x) - proxWeight * step, 0)),
    conjugate: conjugateWeight && ((v) => (v.every((x) => Math.abs(x) <= conjugateWeight) ? 0 : Infinity)),
  });
}

test.each([
  [2, 1, 2],
  [2, 1, undefined],
  [1, 2, 1],
  [1, 2, 2],
  [1.001, 1, 1.001],
])(
  "a value of weight %d, a prox of weight %d and a conjugate of weight %s disagree",
  (valueWeight, proxWeight, conjugateWeight) => {
    expect(() => createL1({ valueWeight, proxWeight, conjugateWeight }).prox([5], 1)).toThrow(
      "prox disagrees with its value",
    );
  },
);

test("a conjugate that violates the Fenchel-Young inequality is rejected at any scale", () => {
  const penalty = createL1({ valueWeight: 1, proxWeight: 1, conjugateWeight: 2 });
  for (const coefficient of [1e-9, 3, 1e9]) {
    const evaluate = () => penalty.conjugate(Float64Array.of(2), Float64Array.of(coefficient));
    expect(evaluate).toThrow("conjugate disagrees with its value");
  }
});

test("the conjugate at a subgradient comes from the user's conjugate, not from prox", () => {
  const penalty = createL1({ valueWeight: 2, proxWeight: 1, conjugateWeight: 2 });
  expect(penalty.conjugateAtSubgradient(Float64Array.of(1), Float64Array.of(4)).value).toBe(0);
});

test("a consistent custom penalty passes the checks at any scale", async () => {
  const property = fc.property(fc.constantFrom(...PENALTY_FAMILIES), samplerArbitrary(), (family, random) => {
    const builtIn = penaltyFromSpec(sampleSpec(family, random, 5));
    const custom = customPenalty({ value: (b) => builtIn.value(b), prox: (v, step) => builtIn.prox(v, step) });
    const vector = random.normals(5, random.pick([1e-6, 1, 1e6]));
    const step = random.pick([1e-6, 1, 1e6]);
    expect(custom.prox(vector, step)).toEqual(builtIn.prox(vector, step));
  });
  await fc.assert(property, { numRuns: 2000 });
});

test("an unknown option names the nearest valid one", () => {
  expect(() => customPenalty({ value: () => 0, prox: (v) => v, conjugat: () => 0 })).toThrow(
    'Did you mean "conjugate"?',
  );
});

test("a cone's conjugate may accept rounding errors", () => {
  const penalty = customPenalty({
    value: (b) => (b.every((x) => x >= 0) ? 0 : Infinity),
    prox: (v) => v.map((x) => Math.max(x, 0)),
    conjugate: (v) => (v.every((x) => x <= 1e-9) ? 0 : Infinity),
  });
  expect(penalty.conjugate(Float64Array.of(1e-15), Float64Array.of(3))).toMatchObject({ scale: 1, value: 0 });
});
