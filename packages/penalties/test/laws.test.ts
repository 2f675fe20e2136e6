import {
  innerProduct,
  maxAbsDifference,
  euclideanNorm,
  subtractVectors,
  PENALTY_FAMILIES,
  CONIC_FAMILIES,
  samplerArbitrary,
  sampleSpec,
  ITERATIVE_FAMILIES,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { penaltyFromSpec } from "../dist/index.js";
import { applyJacobian } from "../dist/internal.js";

const addScaled = (point, step, direction) => Float64Array.from(point, (value, j) => value + step * direction[j]);

/** Checks `law` on random members of `family`. `sampleFeasible` draws points of the domain, many non-differentiable. */
async function expectLaw(family, law) {
  const property = fc.property(samplerArbitrary(), fc.integer({ min: 1, max: 12 }), (random, size) => {
    const penalty = penaltyFromSpec(sampleSpec(family, random, size));
    const sampleVector = () => new Float64Array(random.normals(size, random.pick([0.5, 3])));
    const sampleFeasible = (target = penalty) => target.prox(sampleVector(), random.pick([0, 0.3]));
    law({ penalty, sampleVector, sampleFeasible, step: random.pick([0.1, 1, 4]) });
  });
  await fc.assert(property, {
    numRuns:
      (fc.readConfigureGlobal().numRuns ?? 100) /
      (ITERATIVE_FAMILIES.includes(family) && !CONIC_FAMILIES.includes(family) ? 20 : 4),
  });
}

/** prox(v) is optimal if (v − prox(v)) / step is a subgradient at prox(v). */
function expectOptimalProx(penalty, vector, step, sampleFeasible) {
  const point = penalty.prox(vector, step);
  const value = penalty.value(point);
  expect(value).toBeLessThan(Infinity);
  for (let trial = 0; trial < 8; trial++) {
    const other = addScaled(point, trial % 2 ? 1 : 0.01, subtractVectors(sampleFeasible(penalty), point));
    const predicted = value + innerProduct(subtractVectors(vector, point), subtractVectors(other, point)) / step;
    expect(penalty.value(other)).toBeGreaterThanOrEqual(predicted - 1e-9);
  }
}

describe.each([...PENALTY_FAMILIES, ...ITERATIVE_FAMILIES])("%s", (family) => {
  const isExact = !ITERATIVE_FAMILIES.includes(family);
  const canRestrict =
    !CONIC_FAMILIES.includes(family) && !/total-variation|monotone|decreasing|convex|l2|linf|columns/.test(family);

  test("is convex", () =>
    expectLaw(family, ({ penalty, sampleFeasible }) => {
      const [a, b] = [sampleFeasible(), sampleFeasible()];
      const middle = penalty.value(addScaled(a, 0.5, subtractVectors(b, a)));
      expect(middle).toBeLessThanOrEqual((penalty.value(a) + penalty.value(b)) / 2 + 1e-10);
    }));

  test("has an optimal and firmly non-expansive prox", () =>
    expectLaw(family, ({ penalty, sampleVector, sampleFeasible, step }) => {
      const [u, v] = [sampleVector(), sampleVector()];
      expectOptimalProx(penalty, u, step, sampleFeasible);
      const difference = subtractVectors(penalty.prox(u, step), penalty.prox(v, step));
      expect(innerProduct(difference, difference)).toBeLessThanOrEqual(
        innerProduct(difference, subtractVectors(u, v)) + 1e-10,
      );
    }));

  test("satisfies the Fenchel-Young inequality, with equality at a subgradient", () =>
    expectLaw(family, ({ penalty, sampleVector, sampleFeasible, step }) => {
      const [vector, b] = [sampleVector(), sampleFeasible()];
      const dual = penalty.conjugate(sampleVector(), sampleFeasible());
      expect(penalty.value(b) + dual.value).toBeGreaterThanOrEqual(dual.scale * innerProduct(dual.point, b) - 1e-9);

      const point = penalty.prox(vector, step);
      const subgradient = Float64Array.from(subtractVectors(vector, point), (value) => value / step);
      const tightDual = penalty.conjugate(subgradient, point);
      expect(maxAbsDifference(tightDual.point, subgradient)).toBeLessThan(1e-9);
      expect(penalty.value(point) + tightDual.value - tightDual.scale * innerProduct(subgradient, point)).toBeCloseTo(
        0,
        8,
      );
    }));

  test("has its recession function as the limit", () =>
    expectLaw(family, ({ penalty, sampleVector, sampleFeasible }) => {
      const recession = penalty.recession();
      for (const direction of [sampleVector(), sampleFeasible(recession)]) {
        if (euclideanNorm(direction) < 0.01) continue;
        const ratio = penalty.value(addScaled(sampleFeasible(), 1e14, direction)) / 1e14;
        if (recession.value(direction) === Infinity) expect(ratio).toBeGreaterThan(1e3);
        else expect(ratio).toBeCloseTo(recession.value(direction), 7);
      }
    }));

  test.runIf(isExact || CONIC_FAMILIES.includes(family))(
    "has its directional derivative as the limit, with an optimal prox",
    () =>
      expectLaw(family, ({ penalty, sampleVector, sampleFeasible, step }) => {
        const at = sampleFeasible();
        const derivative = penalty.derivative(at);
        // Use a feasible direction: the tangents of a curved boundary are only limits of such directions.
        // Entries that differ only by the rounding error of an iterative prox are set to 0.
        const direction = subtractVectors(sampleFeasible(), at).map((value) => (Math.abs(value) < 1e-12 ? 0 : value));
        const quotient = (penalty.value(addScaled(at, 1e-9, direction)) - penalty.value(at)) / 1e-9;
        if (euclideanNorm(direction) > 1e-9) {
          expect(Math.abs(derivative.value(direction) - quotient)).toBeLessThan(
            2e-3 * (1 + Math.abs(quotient) + penalty.value(at)),
          );
        }
        const anyDirection = sampleVector();
        expect(derivative.value(anyDirection) === Infinity).toBe(
          penalty.value(addScaled(at, 1e-6, anyDirection)) === Infinity,
        );
        expectOptimalProx(derivative, anyDirection, step, sampleFeasible);
      }),
  );

  test.runIf(isExact)("has the Jacobian of its prox, as does its derivative", () =>
    expectLaw(family, ({ penalty, sampleVector, sampleFeasible, step }) => {
      for (const tested of [penalty, penalty.derivative(sampleFeasible())].filter(
        (candidate) => !candidate.splitTerms,
      )) {
        const [vector, direction] = [sampleVector(), sampleVector()];
        const { point, jacobian } = tested.proximal(vector, step);
        const difference = subtractVectors(tested.prox(addScaled(vector, 1e-7, direction), step), point).map(
          (value) => value / 1e-7,
        );
        expect(maxAbsDifference(applyJacobian(jacobian(), direction), difference)).toBeLessThan(1e-4);
      }
      expect(penalty.splitTerms).toBeUndefined();
    }),
  );

  test.runIf(canRestrict)(
    "if it can be restricted to some coefficients, has the value of padding them with zeros",
    () =>
      expectLaw(family, ({ penalty, sampleFeasible }) => {
        const b = sampleFeasible();
        const columns = Int32Array.from(b.keys()).filter((j) => b[j] !== 0 || j % 3 === 0);
        const restricted = penalty.restrictToColumns(columns);
        expect(restricted.value(Array.from(columns, (j) => b[j]))).toBeCloseTo(penalty.value(b), 10);
      }),
  );

  test("scales, keeps its constraints at 0, and round-trips through its spec", () =>
    expectLaw(family, ({ penalty, sampleVector, sampleFeasible, step }) => {
      const [vector, b] = [sampleVector(), sampleFeasible()];
      const rebuilt = penaltyFromSpec(JSON.parse(JSON.stringify(penalty.scaled(step).spec)));
      expect(rebuilt.value(b)).toBeCloseTo(step * penalty.value(b), 9);
      expect(maxAbsDifference(rebuilt.prox(vector, 1), penalty.prox(vector, step))).toBeLessThan(1e-9);
      for (const constraints of [penalty.domain(), penalty.scaled(0)]) {
        expect(constraints.value(vector)).toBe(penalty.value(vector) === Infinity ? Infinity : 0);
      }
    }));
});
