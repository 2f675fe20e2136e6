import { denseDesign, sparseDesign } from "@tightfit/linalg";
import { dot, findSupport } from "@tightfit/linalg/internal";
import { penaltyFromSpec } from "@tightfit/penalties";
import { solve } from "@tightfit/solvers";
import { compressColumns, problems, Sampler, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  addInterceptToJacobian,
  createActiveSetJacobian,
  createFiniteDifferenceJacobian,
  tabulateJacobian,
} from "../dist/error-interval/index.js";
import { expectClose } from "./error-interval-helpers.js";

describe("the Jacobian", () => {
  test("conjugate gradients on a sparse design match the factorization", () => {
    const random = new Sampler(1);
    const rows = random.rows(800, 320).map((row) => row.map((value) => (value > 1.5 ? value : 0)));
    const [sparse, dense] = [sparseDesign(compressColumns(rows)), denseDesign(rows)];
    const vector = Float64Array.from(random.normals(800));
    const [iterative, direct] = [sparse, dense].map((design) =>
      createActiveSetJacobian(design, design.allColumns)(vector),
    );
    expect(dot(vector, iterative) / dot(vector, direct)).toBeCloseTo(1, 3);
  });

  test("the closed form matches finite differences for the Lasso and the elastic net", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), fc.constantFrom(0, 3), (random, ridgeWeight) => {
        const design = denseDesign(random.rows(10, 14));
        const penalty = penaltyFromSpec([
          { kind: "l1", weight: 2 },
          { kind: "ridge", weight: ridgeWeight },
        ]);
        const [response, vector] = [0, 1].map(() => Float64Array.from(random.normals(10)));
        const support = findSupport(solve(design, response, penalty).coefficients);
        const exact = createActiveSetJacobian(design, support, penalty.separable(14).ridge);
        const numerical = createFiniteDifferenceJacobian(
          (y) => design.times(solve(design, y, penalty).coefficients),
          response,
          1e-6,
        );
        expectClose(exact(vector), numerical(vector), 1e-5);
      }),
      { numRuns: 30 },
    );
  });

  test("finite differences satisfy ‖Jv‖² ≤ v'Jv for every penalty", async () => {
    await fc.assert(
      fc.property(problems({ maxRows: 8, maxColumns: 8 }), samplerArbitrary(), ({ rows, spec, noise }, random) => {
        const [design, penalty] = [denseDesign(rows), penaltyFromSpec(spec)];
        const jacobian = createFiniteDifferenceJacobian(
          (y) => design.times(solve(design, y, penalty).coefficients),
          Float64Array.from(noise),
          0.05,
        );
        const vector = Float64Array.from(random.normals(rows.length));
        const image = jacobian(vector);
        expect(dot(image, image)).toBeLessThanOrEqual(dot(vector, image) + 1e-3 * dot(vector, vector));
      }),
      { numRuns: 40 },
    );
  });

  test("with the intercept, the unpenalized Jacobian is the projection onto all columns", () => {
    const design = denseDesign([
      [1, 2],
      [-1, -2],
      [0, 0],
    ]);
    const slopes = createActiveSetJacobian(design, design.allColumns);
    const jacobian = tabulateJacobian(addInterceptToJacobian(slopes, Float64Array.of(1, 1, 1)), 3);
    expectClose(jacobian(Float64Array.of(6, 0, 0)), Float64Array.of(5, -1, 2));
  });
});
