import type { Bracket } from "@tightfit/core";
import { denseDesign, identityDesign } from "@tightfit/linalg";
import { l1, nonnegative, penaltyFromSpec } from "@tightfit/penalties";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  almostFixedPointBound,
  type Bound,
  errorCurve,
  largeRadiusBound,
  normBound,
  secantBounds,
  summariseCurve,
} from "../dist/index.js";
import {
  buildProblem,
  createCurve,
  distancesArbitrary,
  curveProblemArbitrary,
  expectAtMost,
  withFeasibleTarget,
  getRadius,
} from "./fixtures.js";

function expectValidBound(bound: Bound, error: Bracket) {
  if (!bound.holds) expect(bound.reason).not.toBe("");
  else if (bound.side === "lower") expectAtMost(bound.bound, error.upper);
  else expectAtMost(error.lower, bound.bound);
}

/** Soft thresholding at 1: the fit is (5, 2), and the error √5. H is √5 for ever on this side of the kinks. */
const thresholdedProblem = { design: identityDesign(2), target: [4, 0], noise: [2, 3], penalty: l1({ weight: 1 }) };
/** The fit is 0 and the error is 1, but H(t) = 3 up to t = 1, and 3/t beyond. */
const zeroFitProblem = { design: identityDesign(1), target: [1], noise: [0], penalty: l1({ weight: 3 }) };

test("Theorems 2.5, 3.1, 3.2, 3.3 and 3.4: no bound is violated, and the secants are the sharpest", async () => {
  await fc.assert(
    fc.property(fc.oneof(curveProblemArbitrary, curveProblemArbitrary.map(withFeasibleTarget)), (problem) => {
      const { bounds, brackets, error } = summariseCurve(buildProblem(problem), { radii: [] });
      for (const bound of bounds) {
        expectValidBound(bound, brackets.error);
        if (bound.holds && bound.name.startsWith("secant"))
          expectAtMost(Math.abs(bound.bound - error), 0.005 * (1 + error));
      }
    }),
  );
});

test("Theorems 3.2 and 3.3, and the secants: no parameters give a false bound", async () => {
  await fc.assert(
    fc.property(
      curveProblemArbitrary.map(withFeasibleTarget),
      distancesArbitrary(2),
      distancesArbitrary(1),
      (problem, steps, [slack]) => {
        const curve = createCurve(problem);
        const [near, far] = steps.map((step) => getRadius(curve, step));
        const bounds = [
          largeRadiusBound(curve, { radius: near, slack }),
          largeRadiusBound(curve, { radius: far / 10, slack: slack / 10 }),
          almostFixedPointBound(curve, { radius: near, alpha: slack / 4.1 }),
          almostFixedPointBound(curve, { radius: curve.fixedPoint!.value || 1, alpha: slack / 4.1 }),
          ...secantBounds(curve, { near, far }),
        ];
        for (const bound of bounds) expectValidBound(bound, curve.error);
      },
    ),
  );
});

test("Theorems 3.2 and 3.3: the parameters that a search finds pass when they are given", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary.map(withFeasibleTarget), (problem) => {
      const [searched, newCurve] = [createCurve(problem), createCurve(problem)];
      const almostFixedPoint = almostFixedPointBound(searched);
      if (searched.error.value > 0.01 * searched.scale) expect(almostFixedPoint.holds).toBe(true);
      if (!almostFixedPoint.holds) return;
      const { radius, alpha } = almostFixedPoint.parameters;
      expect(almostFixedPointBound(newCurve, { radius, alpha }).holds).toBe(true);
      const largeRadius = largeRadiusBound(searched);
      if (!largeRadius.holds) return expect.unreachable();
      expect(
        largeRadiusBound(newCurve, { radius: largeRadius.parameters.radius, slack: largeRadius.parameters.slack })
          .holds,
      ).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test("Theorem 3.2 gives H(t0) - γ, or the shortfall of its hypothesis", () => {
  const curve = errorCurve(zeroFitProblem);
  // r·(H(r) - r) = 2.
  expect(largeRadiusBound(curve, { radius: 2, slack: 1.1 })).toMatchObject({ bound: expect.closeTo(0.4, 9) });
  expect(largeRadiusBound(curve, { radius: 1, slack: 0.5 })).toMatchObject({
    holds: false,
    shortfall: expect.closeTo(1.5, 5),
  });
  expect(largeRadiusBound(curve)).toMatchObject({ bound: expect.closeTo(1, 2) });
  // t·(H(t) - t) peaks at 5/4, away from the error, where it is 0.
  expect(largeRadiusBound(errorCurve(thresholdedProblem))).toMatchObject({ bound: expect.closeTo(Math.sqrt(5), 2) });
});

test("Theorem 3.3 gives (1 - α)R, or names the hypothesis that fails", () => {
  expect(almostFixedPointBound(errorCurve(thresholdedProblem), { radius: 2, alpha: 0.5 })).toMatchObject({ bound: 1 });
  expect(almostFixedPointBound(errorCurve(thresholdedProblem), { radius: 3, alpha: 0.5 })).toMatchObject({
    reason: expect.stringContaining("below R = 3"),
    shortfall: expect.closeTo(3 - Math.sqrt(5), 9),
  });
  expect(almostFixedPointBound(errorCurve(thresholdedProblem), { radius: 1, alpha: 0.5 })).toMatchObject({
    reason: expect.stringContaining("above (1 + α²)R = 1.25"),
    shortfall: expect.closeTo(Math.sqrt(5) - 1.25, 9),
  });
  expect(almostFixedPointBound(errorCurve(thresholdedProblem))).toMatchObject({
    bound: expect.closeTo(Math.sqrt(5), 2),
  });
});

test.each([
  [{ kind: "l1", weight: 1 }, undefined],
  [{ kind: "slope", weights: [1, 0] }, undefined],
  [{ kind: "norm-power", norm: "linf", power: 1, weight: 1 }, undefined],
  [
    [
      { kind: "l1", weight: 1, factors: [1, 0] },
      { kind: "total-variation", weight: 1 },
    ],
    undefined,
  ],
  [{ kind: "l1", weight: 1, factors: [1, 0] }, "index 1"],
  [{ kind: "l1", weight: 0 }, "index 0"],
  [{ kind: "group", weight: 1, groups: [[1]] }, "index 0"],
  [{ kind: "total-variation", weight: 1 }, "constant vectors"],
  [{ kind: "norm-power", norm: "l2", power: 2, weight: 1 }, "power 2"],
  [[{ kind: "l1", weight: 1 }, { kind: "nonnegative" }], "nonnegative"],
])("Theorem 3.4 checks that %j is a norm", (spec, reason) => {
  const bound = normBound(errorCurve({ ...thresholdedProblem, penalty: penaltyFromSpec(spec) }));
  expect(bound).toMatchObject(reason ? { holds: false, reason: expect.stringContaining(reason) } : { holds: true });
});

test("a target that breaks a constraint leaves only the secants", () => {
  const problem = { design: denseDesign([[1], [1]]), target: [-1], noise: [3, 1], penalty: nonnegative() };
  const { bounds } = summariseCurve(problem);
  expect(bounds.filter((bound) => bound.holds).map(({ name }) => name)).toEqual(["secant-lower", "secant-upper"]);
});

test("parameters out of range are rejected", () => {
  const curve = errorCurve(thresholdedProblem);
  expect(() => largeRadiusBound(curve, { radius: 0, slack: 1 })).toThrow("radius of Theorem 3.2");
  expect(() => almostFixedPointBound(curve, { radius: 1, alpha: 1 })).toThrow("is 1, but must be above 0 and below 1");
  expect(() => secantBounds(curve, { near: 2, far: 1 })).toThrow("near < far");
});
