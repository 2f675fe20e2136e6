import { denseDesign, sparseDesign } from "@tightfit/linalg";
import { box, l1, penaltyFromSpec, sumOf } from "@tightfit/penalties";
import { compressColumns, innerProduct, Sampler } from "@tightfit/testing";
import { expect, test } from "vitest";
import { converged, solve, solvePath } from "../dist/index.js";
import { createGeometricGrid, elasticNet, expectClose, solveCoefficients, computeKktViolation } from "./helpers.js";

test.each([1e-17, 1e-40])("on a design of zeros, a weight of %s converges to 0 from a distant start", (weight) => {
  const penalty = penaltyFromSpec([
    { kind: "ridge", weight },
    { kind: "total-variation", weight },
  ]);
  expectClose(solveCoefficients(denseDesign([[0, 0]]), [1e-10], penalty, { start: [1e12, 2e12] }), [0, 0], 1e-9);
});

test("on a design of zeros, the minimum of a sum is found and certified", () => {
  const penalty = penaltyFromSpec([
    { kind: "ridge", weight: 3 },
    { kind: "simplex", total: 1 },
  ]);
  expectClose(solveCoefficients(denseDesign([[0, 0]]), [1], penalty), [0.5, 0.5], 1e-12);
});

test("ridge and the elastic net on a very wide design need no columns × columns matrix", () => {
  const random = new Sampler(3);
  const rows = random.rows(8, 40_000);
  const response = random.normals(8);
  for (const weight of [0, 0.01]) {
    const b = solveCoefficients(denseDesign(rows), response, elasticNet(weight, 5000));
    expect(b.filter((value) => value !== 0).length).toBeGreaterThan(30_000);
    expect(computeKktViolation(rows, response, b, weight, 5000)).toBeLessThan(1e-11);
  }
});

test.each([
  ["Lasso", l1({ weight: 1 })],
  ["elastic net", elasticNet(1, 3)],
  [
    "bounded Lasso",
    sumOf([
      l1({ weight: 1, factors: Array.from({ length: 900 }, (_, j) => +(j > 2)) }),
      box({ lower: -0.3, upper: 2 }),
    ]),
  ],
])("sparse and dense designs give the same %s path, centred, with a column of mean 1.7e9", (_name, penalty) => {
  const random = new Sampler(4);
  const rows = random
    .rows(500, 899)
    .map((row) => [1.7e9 + random.normal(), ...row.map((x) => (random.uniform() < 0.03 ? x : 0))]);
  const response = rows.map((row) => row[0] - 1.7e9 + 2 * row[5] + random.normal());
  const [dense, sparse] = [denseDesign(rows), sparseDesign(compressColumns(rows))].map((design) => {
    const { means, deviations } = design.moments();
    return design.rescaled({ centres: means, scales: deviations });
  });
  expect(sparse.storage).toBe("sparse");
  const multipliers = createGeometricGrid(100, 0.7, 9);
  const [expected, exact, inexact] = [[dense], [sparse], [sparse, 1e-6]].map(([design, tolerance]) =>
    solvePath(design, response, penalty, multipliers, { tolerance }),
  );
  multipliers.forEach((_, i) => {
    expectClose(converged(exact.at(i)).coefficients, expected.at(i).coefficients, 1e-6);
    const { objective, dualityGap } = converged(inexact.at(i));
    expect(objective - expected.at(i).objective).toBeLessThanOrEqual(dualityGap + 1e-5);
    expect(dualityGap).toBeLessThanOrEqual((1e-6 * innerProduct(response, response)) / 2);
  });
});

test("an empty sparse column whose bounds exclude 0 contributes to the objective and the path", () => {
  const rows = Array.from({ length: 20 }, (_, i) => Array.from({ length: 400 }, (_, j) => +(j > 0 && j % 20 === i)));
  const response = rows.map((_, i) => 3 + i);
  const penalty = sumOf([l1({ weight: 1 }), box({ lower: rows[0].map((_, j) => (j === 0 ? 2 : -Infinity)) })]);
  const path = solvePath(sparseDesign(compressColumns(rows)), response, penalty, [1], { tolerance: 1e-12 });
  const { coefficients, objective } = converged(path.at(0));
  expect(coefficients[0]).toBe(2);
  // Each row has a residual of 1, and an l1 penalty of y − 1.
  expect(objective).toBeCloseTo(2 + response.reduce((total, y) => total + 0.5 + (y - 1), 0), 7);
});

test("a large sparse design is solved under a non-separable penalty without a dense matrix", () => {
  const random = new Sampler(5);
  const size = 3000;
  const design = sparseDesign({
    rows: size,
    columns: size,
    values: random.normals(2 * size),
    rowIndices: Array.from({ length: size }, (_, j) => [j >> 1, size / 2 + ((7 * j) % (size / 2))]).flat(),
    columnStarts: Array.from({ length: size + 1 }, (_, j) => 2 * j),
  });
  const response = random.normals(size);
  const groups = Array.from({ length: size / 3 }, (_, g) => [3 * g, 3 * g + 1, 3 * g + 2]);
  const { dualityGap } = converged(solve(design, response, penaltyFromSpec({ kind: "group", weight: 1, groups })));
  expect(dualityGap).toBeLessThan(1e-12 * innerProduct(response, response));
});
