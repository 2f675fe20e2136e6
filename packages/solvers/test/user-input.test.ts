import { InputError } from "@tightfit/core";
import { denseDesign } from "@tightfit/linalg";
import { customPenalty, l1, nonnegative, penaltyFromSpec, sumOf } from "@tightfit/penalties";
import { euclideanNorm, multiply, problems } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { converged, solve, solvePath } from "../dist/index.js";
import { expectClose } from "./helpers.js";

test("a custom penalty is solved, and certified only if it has a conjugate", async () => {
  const customOptions = {
    value: (b) => 2 * euclideanNorm(b),
    prox: (v, step) => v.map((value) => value * Math.max(0, 1 - (2 * step) / (euclideanNorm(v) || 1))),
  };
  const conjugate = (v) => (euclideanNorm(v) <= 2 ? 0 : Infinity);
  await fc.assert(
    fc.property(problems(), fc.boolean(), ({ rows, noise }, isSum) => {
      const design = denseDesign(rows);
      const solveWith = (penalty) => converged(solve(design, noise, isSum ? sumOf([penalty, nonnegative()]) : penalty));
      const expected = solveWith(penaltyFromSpec({ kind: "norm-power", norm: "l2", power: 1, weight: 2 }));
      const [withoutConjugate, withConjugate] = [customOptions, { ...customOptions, conjugate }].map((options) =>
        solveWith(customPenalty(options)),
      );
      expect([withoutConjugate.certified, withoutConjugate.dualityGap, withConjugate.certified]).toEqual([
        false,
        Infinity,
        true,
      ]);
      for (const { coefficients } of [withoutConjugate, withConjugate])
        expectClose(multiply(rows, coefficients), multiply(rows, expected.coefficients), 1e-9);
    }),
    { numRuns: 40 },
  );
});

const design = denseDesign([[1, 2]]);
const lasso = l1({ weight: 1 });

test.each([
  [() => solve(design, [NaN], lasso), "response[0] is NaN"],
  [() => solve(design, [1, 2], lasso), "response has 2 values, but 1 are needed"],
  [() => solve(design, [1e200], lasso), "cannot square"],
  [() => solve([[1, 2]] as never, [1], lasso), "must come from denseDesign"],
  [() => solve(design, [1], { kind: "l1" } as never), "penaltyFromSpec"],
  [() => solve(design, [1], lasso, { tolerance: -1 }), "tolerance is -1"],
  [() => solve(design, [1], l1({ weight: 1, factors: [1] })), "has 1 values, but there are 2 coefficients"],
  [() => solvePath(design, [1], lasso, [1, -2]), "multipliers[1] is -2"],
  [() => solvePath(design, [1], lasso, [1]).at(1), "solutions 0 to 0"],
])("invalid input is rejected: %#", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
