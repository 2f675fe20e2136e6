import type { Bracket } from "@tightfit/core";
import { innerProduct, euclideanNorm, subtractVectors, multiply } from "@tightfit/testing";
import * as fc from "fast-check";
import { test } from "vitest";
import {
  createCurve,
  distancesArbitrary,
  curveProblemArbitrary,
  expectAtMost,
  expectNarrow,
  expectOverlap,
  expectTightAround,
  withFeasibleTarget,
  getRadius,
} from "./fixtures.js";

function expectConcave(f: (t: number) => Bracket, [a, b, c]: number[], curvature = 0) {
  const chord = (f(a).lower * (c - b) + f(c).lower * (b - a)) / (c - a);
  expectAtMost(chord + (curvature * (b - a) * (c - b)) / 2, f(b).upper);
}

test("the brackets are narrow, from t_c outwards", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary, distancesArbitrary(3), (problem, steps) => {
      const curve = createCurve(problem);
      for (const step of [...steps, 0]) {
        const { M, F, G, H } = curve.at(getRadius(curve, step));
        expectNarrow(M);
        for (const bracket of H ? [F, G, H] : [F, G]) expectNarrow(bracket, 1e-4);
      }
    }),
  );
});

test("low-accuracy brackets contain the values, in any query order", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary, distancesArbitrary(3), (problem, [near, middle, far]) => {
      const [coarse, fine] = [createCurve(problem, { accuracy: 0.05 }), createCurve(problem)];
      for (const step of [far, near, middle])
        expectOverlap(coarse.M(getRadius(fine, step)), fine.M(getRadius(fine, step)));
    }),
    { numRuns: 50 },
  );
});

test("M is concave and never decreases", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary, distancesArbitrary(3), (problem, steps) => {
      const curve = createCurve(problem);
      const radii = steps.map((step) => getRadius(curve, step));
      expectConcave((t) => curve.M(t), radii);
      expectAtMost(curve.M(radii[0]).lower, curve.M(radii[1]).upper);
    }),
  );
});

test("the estimator attains M at the error", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary, (problem) => {
      const curve = createCurve(problem);
      const deviation = multiply(problem.rows, subtractVectors(curve.fit.coefficients, problem.target));
      const gain = innerProduct(problem.noise, deviation) - curve.penalty.value(curve.fit.coefficients);
      expectTightAround(curve.error, euclideanNorm(deviation), 1e-4);
      expectAtMost(gain, curve.M(curve.error.upper).upper);
      expectAtMost(curve.M(euclideanNorm(deviation)).lower, gain + curve.fit.dualityGap);
    }),
  );
});

test("Propositions 2.1 and 2.2: F is 1-strongly concave, and peaks at the error", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary, distancesArbitrary(3), (problem, steps) => {
      const curve = createCurve(problem);
      const radii = steps.map((step) => getRadius(curve, step));
      expectConcave((t) => curve.F(t), radii, 1);
      const peak = curve.F(curve.error.value).upper + curve.fit.dualityGap;
      for (const t of radii) {
        const distanceFromError = Math.max(0, t - curve.error.upper, curve.error.lower - t);
        expectAtMost(curve.F(t).lower + distanceFromError ** 2 / 2, peak);
      }
      expectOverlap(curve.maximiser, curve.error);
      expectNarrow(curve.maximiser, 1e-2);
    }),
  );
});

test("Proposition 2.3: G is concave, and peaks at the error", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary, distancesArbitrary(3), (problem, steps) => {
      const curve = createCurve(problem);
      const radii = steps.map((step) => getRadius(curve, step));
      expectConcave((t) => curve.G(t), radii);
      for (const t of radii) expectAtMost(curve.G(t).lower, curve.G(curve.error.upper).upper);
    }),
  );
});

test("Proposition 2.4: H never increases, and stays between the floor and the ceiling", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary.map(withFeasibleTarget), distancesArbitrary(2), (problem, steps) => {
      const curve = createCurve(problem);
      const [near, far] = steps.map((step) => curve.H(getRadius(curve, step)));
      expectAtMost(far.lower, near.upper);
      expectAtMost(curve.floor.lower, far.upper);
      expectAtMost(near.lower, curve.ceiling!.upper);
    }),
  );
});

test("floor ≤ error ≤ fixed point ≤ ceiling", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary.map(withFeasibleTarget), (problem) => {
      const { floor, error, fixedPoint, ceiling } = createCurve(problem);
      const intervals = [floor, error, fixedPoint!, ceiling!];
      for (let i = 0; i < 3; i++) expectAtMost(intervals[i].lower, intervals[i + 1].upper);
      for (const interval of intervals) if (interval.lower < Infinity) expectNarrow(interval, 1e-4);
    }),
  );
});

test("H(t) = t at the fixed point", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary.map(withFeasibleTarget), (problem) => {
      const curve = createCurve(problem);
      const { lower, upper } = curve.fixedPoint!;
      expectNarrow({ lower, upper }, 1e-4);
      if (lower > 0) expectAtMost(lower, curve.H(lower).upper);
      if (upper > 0) expectAtMost(curve.H(upper).lower, upper);
    }),
  );
});

test("a tangent lies above the curve, and its slope is one of M's", async () => {
  await fc.assert(
    fc.property(curveProblemArbitrary.map(withFeasibleTarget), distancesArbitrary(2), (problem, steps) => {
      const curve = createCurve(problem);
      const [near, far] = steps.map((step) => getRadius(curve, step));
      const { slope, offset } = curve.tangent(near);
      expectAtMost(curve.M(far).lower + curve.targetPenalty, offset + slope * far);
      expectOverlap(curve.slope(near), { lower: slope - 0.01 * curve.scale, upper: slope + 0.01 * curve.scale });
      expectAtMost(curve.slope(far).lower, (curve.M(far).upper - curve.M(near).lower) / (far - near));
    }),
  );
});
