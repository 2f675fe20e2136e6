import { CONIC_FAMILIES, PENALTY_FAMILIES, samplerArbitrary, sampleSpec } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { penaltyFromSpec } from "../dist/index.js";
import { formatShortForm, getTraits, getUnderlyingNorm } from "../dist/internal.js";

const COLUMN_COUNT = 6;
const SINGLE_TERM_FAMILIES = [...PENALTY_FAMILIES, ...CONIC_FAMILIES].filter((family) => !family.includes("+"));

test.each(SINGLE_TERM_FAMILIES)("the traits of %s hold", async (family) => {
  await fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const term = sampleSpec(family, random, COLUMN_COUNT);
      const traits = getTraits(term);
      const penalty = penaltyFromSpec(term);
      const point = penalty.prox(random.normals(COLUMN_COUNT, 3), 0);
      const scaledPoint = point.map((value) => -2 * value);
      expect(traits.isCone && !traits.isConstraint).toBe(false);
      if (traits.isConstraint) expect(penalty.value(point)).toBe(0);
      if (traits.isCone) expect(penalty.value(point.map((value) => 1024 * value))).toBe(0);
      if (traits.isNorm) expect(penalty.value(scaledPoint)).toBeCloseTo(2 * penalty.value(point), 9);
      const norm = getUnderlyingNorm(term);
      if (norm) expect(getTraits(norm).isNorm).toBe(true);
    }),
  );
});

test.each([
  ["l1", "lasso[:WEIGHT]"],
  ["norm-power", "norm-power:NORM,POWER[,WEIGHT]"],
  ["monotone", "monotone"],
])("the short form of %s is %s", (kind, expected) => {
  expect(formatShortForm(kind)).toBe(expected);
});
