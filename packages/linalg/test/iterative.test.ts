import {
  compressColumns,
  innerProduct,
  maxAbsDifference,
  subtractVectors,
  multiply,
  Sampler,
  samplerArbitrary,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { columnSpace, denseDesign, identityDesign, sparseDesign } from "../dist/index.js";
import {
  ColumnMatrix,
  compressDesign,
  computeLeastSquaresResidual,
  orthogonalize,
  range,
  shouldCompress,
  solveConjugateGradient,
} from "../dist/internal.js";

test("conjugate gradients solve a positive definite system, in one iteration with an exact preconditioner", () => {
  const diagonal = Float64Array.of(1, 2, 5, 10);
  const applyMatrix = (vector) => vector.map((value, i) => value * diagonal[i]);
  const precondition = (vector) => vector.map((value, i) => value / diagonal[i]);
  const run = (options) =>
    solveConjugateGradient(applyMatrix, diagonal, { tolerance: 1e-12, maxIterations: 9, ...options });
  expect(maxAbsDifference(run({}).solution, [1, 1, 1, 1])).toBeLessThan(1e-11);
  expect(run({ precondition })).toMatchObject({ iterations: 1, converged: true });
  expect(run({ maxIterations: 2 })).toMatchObject({ iterations: 2, converged: false });
});

test("the iterative least-squares residual equals the direct one, with zero and repeated columns", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      using design = denseDesign(random.rows(20, 4).map((row) => [...row, 0, 1e6 * row[0]]));
      using space = columnSpace(design);
      const vector = new Float64Array(random.normals(20));
      const result = computeLeastSquaresResidual(design, vector, { tolerance: 1e-11, maxIterations: 50 });
      expect(result.converged).toBe(true);
      expect(maxAbsDifference(result.residual, subtractVectors(vector, space.project(vector)))).toBeLessThan(1e-9);
    }),
  );
});

test("orthogonalization is accurate on nearly parallel vectors", () => {
  const random = new Sampler(1);
  const common = random.normals(30);
  using basis = new ColumnMatrix(30, 6);
  for (let k = 0; k < 6; k++) {
    const vector = Float64Array.from(common, (value) => value + 1e-9 * random.normal());
    orthogonalize(vector, basis, range(6), k);
    basis.setColumn(
      k,
      vector.map((value) => value / Math.hypot(...vector)),
    );
    for (let i = 0; i < k; i++) expect(Math.abs(innerProduct(basis.column(i), basis.column(k)))).toBeLessThan(1e-14);
  }
});

test("a design is compressed from a row count that depends on the workload, and keeps its fits", () => {
  const random = new Sampler(1);
  const findMinRowCount = (workload) =>
    range(50).find((n) => n > 0 && shouldCompress(denseDesign(random.rows(n, 10)), workload));
  expect(["many-responses", "one-response", "curve"].map(findMinRowCount)).toEqual([12, 20, 40]);
  for (const design of [identityDesign(9), denseDesign([[0], [0], [0]])])
    expect(compressDesign(design)).toBeUndefined();

  const [rows, coefficients] = [random.rows(40, 5), random.normals(5)];
  for (const design of [denseDesign(rows), sparseDesign(compressColumns(rows))]) {
    using space = compressDesign(design);
    expect(space.design.rows).toBe(5);
    expect(maxAbsDifference(space.expand(space.design.times(coefficients)), multiply(rows, coefficients))).toBeLessThan(
      1e-12,
    );
  }
});
