import { randomStream } from "@tightfit/core";
import { denseDesign, identityDesign } from "@tightfit/linalg";
import { norm, scale } from "@tightfit/linalg/internal";
import { l1, nonnegative, penaltyFromSpec, ridge } from "@tightfit/penalties";
import { problems, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isDescentRay } from "../dist/descent-ray.js";
import { createCeiling, createFloor, errorCeiling, errorFloor } from "../dist/index.js";
import {
  buildProblem,
  createCurve,
  curveProblemArbitrary,
  expectAtMost,
  expectOverlap,
  expectTightAround,
  withFeasibleTarget,
} from "./fixtures.js";

const design = identityDesign(3);
const noise = [4, -5, 0.5];

test("on the identity, the floor and the ceiling are the noise, thresholded", () => {
  const penalty = l1({ weight: 1 });
  expectTightAround(errorFloor({ design, noise, penalty }), 5, 1e-12);
  expectTightAround(errorCeiling({ design, noise, penalty, target: [0, 2, -1] }), Math.hypot(3, 6, 1.5), 1e-12);
});

test("ridge's floor is the noise on its unpenalised columns", () => {
  expectTightAround(errorFloor({ design, noise, penalty: ridge({ weight: 1 }) }), 0);
  expectTightAround(errorFloor({ design, noise, penalty: ridge({ weight: 1, factors: [1, 0, 1] }) }), 5);
});

test("the ceiling is infinite when coefficients with a lower penalty have the same mean, and absent outside the domain", () => {
  const problem = { design: denseDesign([[1, 2]]), target: [1, 0], noise: [0.3], penalty: l1({ weight: 1 }) };
  expect(errorCeiling(problem)).toEqual({ value: Infinity, lower: Infinity, upper: Infinity });
  expect(() => errorCeiling({ ...problem, target: [-1, 0], penalty: nonnegative() })).toThrow("breaks a constraint");
});

test("Theorem 3.1: the floor is below the error at every target, and is the limit of M(t)/t", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary, (problem) => {
      const curve = createCurve(problem);
      expectAtMost(curve.floor.lower, curve.error.upper);
      const far = 1e5 * curve.scale;
      expect(Math.abs(curve.M(far).lower / far - curve.floor.value)).toBeLessThan(0.01 * curve.scale);
    }),
  );
});

test("the ceiling is the limit of H at 0", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary.map(withFeasibleTarget), (problem) => {
      const curve = createCurve(problem);
      if (curve.ceiling!.value === Infinity) expect(curve.M(0).lower).toBeGreaterThan(-curve.targetPenalty);
      else expect(curve.H(1e-9).lower).toBeGreaterThan(0.95 * curve.ceiling!.value - 1e-3);
    }),
  );
});

test("Theorem 3.4: for a norm, the floor is the error at the target 0", async () => {
  await fc.assert(
    fc.property(problems({ families: ["l1", "group", "slope", "l1 + total-variation"] }), (problem) => {
      expectOverlap(
        errorFloor(buildProblem(problem)),
        createCurve({ ...problem, target: problem.target.map(() => 0) }).error,
      );
    }),
  );
});

test("a reused floor or ceiling does not depend on earlier draws", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary.map(withFeasibleTarget), samplerArbitrary(), (problem, random) => {
      const { design, target, noise, penalty } = buildProblem(problem);
      for (const create of [() => createFloor(design, penalty), () => createCeiling(design, target, penalty)]) {
        const reused = create();
        reused.along(random.normals(design.rows, 3), [2, 0.3]);
        expect(reused.at(noise)).toEqual(create().at(noise));
      }
    }),
  );
});

test("a multiplier scales the penalty", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary.map(withFeasibleTarget), (problem) => {
      const built = buildProblem(problem);
      const { design, target, noise, penalty } = built;
      const halved = { ...built, penalty: penalty.scaled(0.5) };
      expectOverlap(createFloor(design, penalty).along(noise, [2, 0.5])[1], errorFloor(halved));
      expectOverlap(createCeiling(design, target, penalty).along(noise, [2, 0.5])[1], errorCeiling(halved));
    }),
  );
});

test("a descent ray is recognized at any magnitude, and only in the null space", () => {
  const wideDesign = denseDesign([[1, 2]]);
  const derivative = l1({ weight: 1 }).derivative([1, 0]);
  for (const magnitude of [1, -1, 1e300]) {
    expect(isDescentRay(wideDesign, derivative, Float64Array.of(-2 * magnitude, magnitude))).toBe(true);
  }
  expect(isDescentRay(wideDesign, derivative, Float64Array.of(-1, 0))).toBe(false);
  expect(isDescentRay(wideDesign, l1({ weight: 1 }).derivative([0, 1]), Float64Array.of(-2, 1))).toBe(false);
  expect(isDescentRay(denseDesign([[1, 1]]), derivative, Float64Array.of(-1, 1))).toBe(false);
});

// The target has more non-zeros than the design has rows, or the penalty is smooth there, so it is not a minimizer of
// the penalty among the coefficients with its mean.
test.each([
  [{ kind: "ridge", weight: 100 }, 5],
  [{ kind: "norm-power", norm: "l2", power: 1, weight: 10 }, 5],
  [{ kind: "l1", weight: 10 }, 150],
  [{ kind: "group", weight: 10, groups: Array.from({ length: 100 }, (_, g) => [2 * g, 2 * g + 1]) }, 150],
])("the ceiling of penalty %# on a wide design is infinite at every noise level", (spec, nonzeroCount) => {
  const [rowCount, columnCount] = [100, 200];
  const wideDesign = denseDesign({
    rows: rowCount,
    columns: columnCount,
    fillColumn(j, column) {
      const values = randomStream(1, "column", j).normals(rowCount);
      scale(values, Math.sqrt(rowCount) / norm(values), column);
    },
  });
  const target = new Float64Array(columnCount).fill(0.2, 0, nonzeroCount);
  const ceiling = createCeiling(wideDesign, target, penaltyFromSpec(spec), { tolerance: 1e-6 });
  for (const sigma of [0, 1e-6, 0.5, 1.3, 1.8, 3, 1e4]) {
    const bounds = ceiling.along(randomStream(1, "noise").normals(rowCount, sigma), [6, 0.1]);
    expect(bounds.map(({ lower }) => lower)).toEqual([Infinity, Infinity]);
  }
});
