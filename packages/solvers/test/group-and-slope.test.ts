import { denseDesign, sparseDesign } from "@tightfit/linalg";
import { penaltyFromSpec } from "@tightfit/penalties";
import {
  compressColumns,
  euclideanNorm,
  innerProduct,
  maxAbsDifference,
  multiply,
  Sampler,
  samplerArbitrary,
  subtractVectors,
  transpose,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { converged, createSolver, solve, solvePath } from "../dist/index.js";

/** Disjoint groups of uneven size, which may leave columns out. A size of 55 is too large for a Gram matrix. */
function sampleGroups(random, columnCount) {
  const remaining = random.permutation(columnCount).slice(random.pick([0, 0, 2]));
  const groups = [];
  while (remaining.length > 0) groups.push(remaining.splice(0, random.pick([1, 2, 3, 5, 5, 8, 8, 12, 55])));
  const groupWeights = groups.map(({ length }, g) => (g === 1 && length < 4 ? 0 : Math.sqrt(length)));
  return { kind: "group", weight: 1, groups, groupWeights };
}

function sampleSlopeWeights(random, columnCount) {
  const weights = random.normals(columnCount).map(random.pick([Math.abs, (x) => Math.round(Math.abs(x)) / 2, () => 1]));
  return [2, ...weights.slice(1)].sort((a, b) => b - a);
}

const withGroups = (term) => (random, columnCount) => [sampleGroups(random, columnCount), term];
const FAMILIES = [
  ["groups", "block-descent", sampleGroups],
  ["sparse groups", "block-descent", withGroups({ kind: "l1", weight: 0.3 })],
  ["non-negative groups", "block-descent", withGroups({ kind: "nonnegative" })],
  ["groups with a ridge", "block-descent", withGroups({ kind: "ridge", weight: 0.5 })],
  ["groups in a box", "block-descent", withGroups({ kind: "box", lower: -0.2, upper: 0.5 })],
  ["SLOPE", "cluster-descent", (random, count) => ({ kind: "slope", weights: sampleSlopeWeights(random, count) })],
  ["the maximum norm", "cluster-descent", () => ({ kind: "norm-power", norm: "linf", power: 1, weight: 10 })],
  ["total variation", "active-set", () => ({ kind: "total-variation", weight: 1 })],
];

/** The design has a zero column and a duplicate, and may be sparse and implicitly centered. */
function sampleProblem(random, sampleSpec) {
  const [rowCount, columnCount] = [random.pick([20, 60, 250]), random.integer(40, 90)];
  const density = random.pick([1, 1, 0.3]);
  const scales = random.normals(columnCount, random.pick([0, 0.5])).map(Math.exp);
  const entries = random
    .rows(rowCount, columnCount, random.pick([0, 0.8]))
    .map((row) => row.map((x, j) => (random.uniform() < density && j !== 3 ? x * scales[j] : 0)))
    .map((row) => row.with(5, row[6]));
  const storedDesign = density < 1 ? sparseDesign(compressColumns(entries)) : denseDesign(entries);
  const centres = random.pick([storedDesign.moments().means, new Float64Array(columnCount)]);
  const rows = entries.map((row) => subtractVectors(row, centres));
  const target = random.normals(columnCount).map((x) => (random.uniform() < 0.2 ? x : 0));
  const response = multiply(rows, target).map((value) => value + random.normal());
  const penalty = penaltyFromSpec(sampleSpec(random, columnCount));
  const multipliers = Array.from({ length: 12 }, (_, k) => 2 * rowCount * 0.7 ** k);
  return { rows, design: storedDesign.rescaled({ centres }), response, penalty, multipliers };
}

/** A default tolerance selects block descent on small designs too. A solve can still request full precision. */
const ANY_SIZE = { tolerance: 1e-6 };

describe.each(FAMILIES)("%s", (_name, method, sampleSpec) => {
  const forAll = (property) =>
    fc.assert(
      fc.property(samplerArbitrary(), (random) => void property(sampleProblem(random, sampleSpec), random)),
      { numRuns: Math.ceil((fc.readConfigureGlobal().numRuns ?? 100) / 12) },
    );

  test("each point of a path is a fixed point of the naive proximal gradient step", () =>
    forAll(({ rows, design, response, penalty, multipliers }) => {
      using solver = createSolver(design, penalty, ANY_SIZE);
      const columns = transpose(rows);
      const step = 1 / rows.length;
      multipliers.forEach((multiplier) => {
        const { coefficients, objective, dualityGap } = converged(solver.solve(response, { multiplier, tolerance: 0 }));
        const residual = subtractVectors(response, multiply(rows, coefficients));
        const input = multiply(columns, residual).map((correlation, j) => coefficients[j] + step * correlation);
        expect(maxAbsDifference(penalty.prox(input, step * multiplier), coefficients)).toBeLessThan(
          1e-9 * (1 + euclideanNorm(coefficients)),
        );
        expect(objective).toBeCloseTo(
          innerProduct(residual, residual) / 2 + multiplier * penalty.value(coefficients),
          7,
        );
        expect(dualityGap).toBeLessThan(1e-11 * innerProduct(response, response));
      });
    }));

  test("the duality gap meets the tolerance and bounds the suboptimality, also at the iteration limit", () =>
    forAll(({ design, response, penalty, multipliers }, random) => {
      const tolerance = random.pick([1e-3, 1e-6, 1e-9]);
      const nullObjective = innerProduct(response, response) / 2;
      const [exact, inexact, truncated] = [{}, { tolerance }, { tolerance, maxIterations: 2 }].map(
        (options) => solvePath(design, response, penalty, multipliers, options).solutions,
      );
      exact.forEach(({ objective }, k) => {
        expect(converged(inexact[k]).dualityGap).toBeLessThanOrEqual(tolerance * nullObjective);
        for (const solution of [inexact[k], truncated[k]])
          expect(solution.objective - objective).toBeLessThanOrEqual(solution.dualityGap + 1e-12 * nullObjective);
      });
    }));

  test("a solve with a start is bitwise independent of previous solves", () =>
    forAll(({ design, response, penalty, multipliers }, random) => {
      const options = { multiplier: multipliers[5], start: random.normals(design.columns) };
      using usedSolver = createSolver(design, penalty, ANY_SIZE);
      using newSolver = createSolver(design, penalty, ANY_SIZE);
      for (const multiplier of multipliers) usedSolver.solve(random.normals(design.rows, 3), { multiplier });
      expect(usedSolver.solve(response, options)).toEqual(converged(newSolver.solve(response, options)));
    }));

  test.each([
    [150, 300],
    [400, 150],
  ])("%i × %i needs no fallback, alone or on a path", (rowCount, columnCount) => {
    const random = new Sampler(7);
    const design = denseDesign(random.rows(rowCount, columnCount));
    const response = random.normals(rowCount, 3);
    const penalty = penaltyFromSpec(sampleSpec(random, columnCount));
    for (const options of [{}, { tolerance: 1e-6 }]) {
      const { solutions } = solvePath(design, response, penalty, [90, 80, 70, 60, 50], options);
      for (const solution of [...solutions, solve(design, response, penalty.scaled(50), options)])
        expect(solution).toMatchObject({ method, status: "converged", certified: true });
    }
  });
});

test("block-descent solves a centered one-hot category of 600 levels, whose group is rank deficient", () => {
  const random = new Sampler(3);
  const levels = Array.from({ length: 3000 }, () => Math.floor(600 * random.uniform() ** 2));
  const effects = random.normals(600);
  const rows = levels.map((level) => [...effects.map((_, k) => +(k === level)), random.normal(), random.normal()]);
  const uncentered = sparseDesign(compressColumns(rows));
  const { means, deviations } = uncentered.moments();
  const design = uncentered.rescaled({ centres: means, scales: deviations.map((deviation) => deviation || Infinity) });
  const response = rows.map((row, i) => effects[levels[i]] + row[600] + random.normal());
  const groups = [[...effects.keys()], [600, 601]];
  const penalty = penaltyFromSpec({ kind: "group", weight: 1, groups, groupWeights: [20, 1] });
  const { solutions } = solvePath(design, response, penalty, [150, 100, 30, 10, 1]);
  for (const solution of solutions) expect(solution).toMatchObject({ method: "block-descent", status: "converged" });
  expect(solutions[4].support.length).toBeGreaterThan(500);
});

test("block-descent falls back to Newton's method on strongly correlated groups", () => {
  const random = new Sampler(4);
  const design = denseDesign(random.rows(100, 60).map((row) => row.map((x) => row[0] + 0.01 * x)));
  const groups = Array.from({ length: 20 }, (_, g) => [3 * g, 3 * g + 1, 3 * g + 2]);
  const solution = solve(design, random.normals(100), penaltyFromSpec({ kind: "group", weight: 1e-3, groups }), {
    tolerance: 1e-10,
  });
  expect(solution).toMatchObject({ method: "newton", status: "converged" });
});

test("block-descent takes few sweeps on a path of many groups that share a common factor", () => {
  const random = new Sampler(6);
  const rows = random.rows(200, 1201).map(([common, ...row]) => row.map((x) => x + 0.5 * common));
  const response = rows.map((row) => row[0] - row[50] + row[100] - row[150] + random.normal());
  const groups = Array.from({ length: 300 }, (_, g) => [4 * g, 4 * g + 1, 4 * g + 2, 4 * g + 3]);
  const multipliers = Array.from({ length: 80 }, (_, k) => 200 * 0.95 ** k);
  const penalty = penaltyFromSpec({ kind: "group", weight: 1, groups });
  const { solutions } = solvePath(denseDesign(rows), response, penalty, multipliers, { tolerance: 1e-6 });
  for (const solution of solutions) expect(solution).toMatchObject({ method: "block-descent", status: "converged" });
  expect(solutions.reduce((total, { iterations }) => total + iterations, 0)).toBeLessThan(10 * multipliers.length);
});

test("SLOPE with equal weights has the Lasso's solution", () => {
  const random = new Sampler(5);
  const design = denseDesign(random.rows(50, 200, 0.9));
  const response = random.normals(50);
  const [slope, lasso] = [
    { kind: "slope", weights: Array.from({ length: 200 }, () => 0.1) },
    { kind: "l1", weight: 0.1 },
  ].map((spec) => converged(solve(design, response, penaltyFromSpec(spec))));
  expect(slope.method).toBe("cluster-descent");
  expect(maxAbsDifference(slope.coefficients, lasso.coefficients)).toBeLessThan(1e-10);
});
