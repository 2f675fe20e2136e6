import { denseDesign, identityDesign, sparseDesign } from "@tightfit/linalg";
import { EmptyDomainError, gridEdges, penaltyFromSpec } from "@tightfit/penalties";
import { compressColumns, maxAbsDifference, multiply, problems, Sampler } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { converged, createSolver, largestMultiplier, solve, solvePath } from "../dist/index.js";

function sampleSeries(length) {
  const random = new Sampler(1);
  return Array.from({ length }, (_, i) => Math.sin((12 * i) / length) + 0.3 * random.normal());
}

const computeDifferences = (values, order) =>
  order === 0
    ? values
    : computeDifferences(
        values.slice(1).map((value, j) => value - values[j]),
        order - 1,
      );

test("the method agrees with those for closed-form proximal maps on the same penalties", async () => {
  const property = fc.property(problems({ families: ["l1"] }), ({ rows, target, noise, spec: { weight } }) => {
    const response = multiply(rows, target).map((value, i) => value + noise[i]);
    const identity = target.map((_, i) => target.map((_value, j) => +(i === j)));
    const chain = target.slice(1).map((_, j) => [j + 1, j]);
    const pairs = [
      [
        { kind: "generalized-l1", weight, matrix: identity },
        { kind: "l1", weight },
      ],
      [
        { kind: "total-variation", weight, edges: chain },
        { kind: "total-variation", weight },
      ],
      [
        { kind: "linear-constraint", matrix: compressColumns(identity), lower: -0.5, upper: 1 },
        { kind: "box", lower: -0.5, upper: 1 },
      ],
      [
        { kind: "group", weight, groups: [[...target.keys()], [...target.keys()]], groupWeights: [0.25, 0.75] },
        { kind: "norm-power", norm: "l2", power: 1, weight },
      ],
    ];
    for (const specs of pairs) {
      const [actual, expected] = specs.map((spec) =>
        converged(solve(denseDesign(rows), response, penaltyFromSpec(spec))),
      );
      expect(actual.method).toBe("interior-point");
      expect(maxAbsDifference(multiply(rows, actual.coefficients), multiply(rows, expected.coefficients))).toBeLessThan(
        1e-8,
      );
    }
  });
  await fc.assert(property, { numRuns: 30 });
});

test.each([
  [2, 1e3],
  [3, 1e6],
  [4, 1e8],
])("trend filtering of order %i on 10,000 points has few knots, and optimal multipliers", (order, weight) => {
  const response = sampleSeries(10_000);
  const { coefficients } = converged(
    solve(identityDesign(response.length), response, penaltyFromSpec({ kind: "total-variation", weight, order })),
  );
  // Summing the residuals `order` times multiplies their error by up to 4e14.
  let multipliers = coefficients.map((value, i) => response[i] - value);
  for (let k = 0; k < order; k++)
    multipliers = multipliers.map(
      (
        (total) => (value) =>
          (total -= value)
      )(0),
    );
  const knots = [...computeDifferences(coefficients, order).entries()].filter(([, value]) => Math.abs(value) > 1e-14);
  expect(knots.length).toBeGreaterThan(0);
  expect(knots.length).toBeLessThan(60);
  expect(Math.max(...multipliers.map(Math.abs)) / weight).toBeCloseTo(1, 3);
  for (const [j, value] of knots) expect(multipliers[j] / weight).toBeCloseTo(Math.sign(value), 3);
});

test.each([2, 3, 4])(
  "the largest multiplier of trend filtering of order %i is the least that leaves no knot",
  (order) => {
    const [design, response] = [identityDesign(1000), sampleSeries(1000)];
    const penalty = penaltyFromSpec({ kind: "total-variation", weight: 1, order });
    const largest = largestMultiplier(design, response, penalty);
    const [above, below] = [1, 0.9].map((factor) =>
      converged(solve(design, response, penalty.scaled(factor * largest))),
    );
    expect(penalty.value(above.coefficients)).toBeLessThan(1e-13);
    expect(penalty.value(below.coefficients)).toBeGreaterThan(1e-11);
  },
);

test("a denoised image has exactly equal pixels within its regions", () => {
  const random = new Sampler(2);
  const response = Array.from({ length: 1600 }, (_, k) => +(k % 40 < 20) + 0.1 * random.normal());
  const penalty = penaltyFromSpec({ kind: "total-variation", weight: 2, edges: gridEdges(40, 40) });
  const levels = [...new Set(converged(solve(identityDesign(1600), response, penalty)).coefficients)];
  // Each half has 800 pixels, and moves by the weight of its 40 boundary edges.
  const means = [true, false].map(
    (isLeft) => response.filter((_, k) => k % 40 < 20 === isLeft).reduce((a, b) => a + b) / 800,
  );
  expect(levels).toEqual([expect.closeTo(means[0] - 0.1, 12), expect.closeTo(means[1] + 0.1, 12)]);
});

test("a large centered sparse design gives the same fit as its dense copy", () => {
  const random = new Sampler(3);
  const [rowCount, columnCount] = [4000, 1010];
  const rowIndices = Array.from({ length: columnCount }, (_, j) =>
    [0, 1, 2, 5, 9].map((k) => Math.floor(3.9 * j) + k),
  ).flat();
  const columnStarts = Array.from({ length: columnCount + 1 }, (_, j) => 5 * j);
  const design = sparseDesign({
    rows: rowCount,
    columns: columnCount,
    rowIndices,
    columnStarts,
    values: random.normals(rowIndices.length),
  }).rescaled({ centres: new Float64Array(random.normals(columnCount, 0.01)) });
  const copy = denseDesign({ rows: rowCount, columns: columnCount, fillColumn: (j, out) => design.column(j, out) });
  const response = random.normals(rowCount);
  const penalty = penaltyFromSpec({ kind: "total-variation", weight: 1, edges: gridEdges(10, 101) });
  const [actual, expected] = [design, copy].map((stored) => converged(createSolver(stored, penalty).solve(response)));
  expect(maxAbsDifference(actual.fitted, expected.fitted)).toBeLessThan(1e-8);
});

test("a warm start along a path needs fewer than half the iterations of cold starts", () => {
  const random = new Sampler(4);
  const design = denseDesign(random.rows(60, 40));
  const response = random.normals(60);
  const penalty = penaltyFromSpec([
    { kind: "l1", weight: 1 },
    { kind: "linear-constraint", matrix: [Array(40).fill(1)], lower: 0, upper: 0 },
  ]);
  const multipliers = Array.from({ length: 30 }, (_, k) => 20 * 0.9 ** k);
  const countIterations = (solutions) =>
    solutions.reduce((total, solution) => total + converged(solution).iterations, 0);
  const coldCount = countIterations(
    multipliers.map((multiplier) => solve(design, response, penalty.scaled(multiplier))),
  );
  expect(countIterations(solvePath(design, response, penalty, multipliers).solutions)).toBeLessThan(coldCount / 2);
});

const createConstraint = (matrix, lower, upper) => ({ kind: "linear-constraint", matrix, lower, upper });

test.each([
  [
    "parallel equalities",
    createConstraint(
      [
        [1, 1],
        [2, 2],
      ],
      [1, 3],
      [1, 3],
    ),
    "b[0] + ",
  ],
  [
    "a small gap",
    createConstraint(
      [
        [1, 1],
        [1, 1],
      ],
      [1, -Infinity],
      [Infinity, 1 - 1e-7],
    ),
    "1 b[0] + 1 b[1]",
  ],
  ["a zero row", createConstraint([[0, 0]], 1), "violate 0 ≥ 1 by 1.0"],
  ["a sign constraint", [{ kind: "nonnegative" }, createConstraint([[1, 1]], undefined, -1)], "≤ -1 by 1.0"],
  ["a ball", [{ kind: "l2-ball", radius: 1 }, createConstraint([[1, 1]], 3)], "l2-ball and linear-constraint"],
])("constraints that conflict through %s have the status infeasible", (_name, spec, message) => {
  const [design, response, penalty] = [
    denseDesign([
      [1, 2],
      [3, 1],
    ]),
    [1, 2],
    penaltyFromSpec(spec),
  ];
  const solutions = [
    solve(design, response, penalty),
    solvePath(design, response, penalty, [2, 1]).at(1),
    createSolver(design, penalty).solve(response),
  ];
  for (const solution of solutions) expect(solution).toMatchObject({ status: "infeasible", objective: Infinity });
  expect(() => converged(solutions[0])).toThrow("infeasible");
  expect(() => penalty.prox(response, 1)).toThrow(EmptyDomainError);
  expect(() => penalty.prox(response, 1)).toThrow(message);
});

test("a derivative that decreases along the design's null space is unbounded", () => {
  const penalty = penaltyFromSpec({ kind: "total-variation", weight: 1, order: 2 }).derivative([0, 1, 0]);
  expect(solve(denseDesign([[1, 1, 1]]), [1], penalty).status).toBe("unbounded");
});

test("a slope along a nearly singular direction is not certified away", () => {
  const penalty = penaltyFromSpec(createConstraint([[0, 0, 1]], undefined, 1));
  for (const singularValue of [1e-12, 3e-12, 1e-11, 1e-10]) {
    // The first two columns fit the response exactly, so the minimum is 0.
    const design = denseDesign([
      [1, 1, 0],
      [1, 1 + singularValue, 0],
    ]);
    const { objective, dualityGap } = solve(design, [1, 2], penalty);
    expect(dualityGap).toBeGreaterThanOrEqual(objective - 1e-6);
  }
});
