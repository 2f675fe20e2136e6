import { denseDesign, identityDesign, sparseDesign } from "@tightfit/linalg";
import { penaltyFromSpec } from "@tightfit/penalties";
import {
  compressColumns,
  innerProduct,
  maxAbsDifference,
  euclideanNorm,
  subtractVectors,
  multiply,
  PENALTY_FAMILIES,
  problems,
  Sampler,
  samplerArbitrary,
  sampleSpec,
  ITERATIVE_FAMILIES,
  transpose,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSolver, largestMultiplier, solve, solvePath } from "../dist/index.js";

const computeResponse = ({ rows, target, noise }) => multiply(rows, target).map((value, i) => value + noise[i]);

/** b is optimal if and only if it is a fixed point of the proximal gradient step, computed here by naive products. */
function expectOptimal(rows, response, penalty, { coefficients, objective, status }) {
  expect(status).toBe("converged");
  const residual = subtractVectors(response, multiply(rows, coefficients));
  const gradientStep = multiply(transpose(rows), residual).map((correlation, j) => coefficients[j] + correlation);
  expect(maxAbsDifference(penalty.prox(gradientStep, 1), coefficients)).toBeLessThan(
    1e-8 * (1 + euclideanNorm(coefficients)),
  );
  expect(objective).toBeCloseTo(innerProduct(residual, residual) / 2 + penalty.value(coefficients), 8);
}

describe.each([...PENALTY_FAMILIES, ...ITERATIVE_FAMILIES])("%s", (family) => {
  const forAll = (property, options = {}) =>
    fc.assert(
      fc.property(problems({ families: [family], ...options }), (problem) => {
        const design = denseDesign(problem.rows);
        property({ ...problem, design, response: computeResponse(problem), penalty: penaltyFromSpec(problem.spec) });
        design.dispose();
      }),
      { numRuns: Math.ceil((fc.readConfigureGlobal().numRuns ?? 100) / 8) },
    );

  test("the optimality conditions hold, on dense and sparse storage, with a gap at rounding level", () =>
    forAll(({ rows, design, response, penalty }) => {
      for (const storedDesign of [design, sparseDesign(compressColumns(rows))]) {
        const solution = solve(storedDesign, response, penalty);
        expectOptimal(rows, response, penalty, solution);
        expect(solution.certified).toBe(true);
        if (penalty.splitTerms)
          expect(solution.method).toBe(penalty.toConicForm(design.columns) ? "interior-point" : "splitting");
        else if (!penalty.separable(design.columns)) expect(solution.method).toBe("newton");
        else expect(["active-set", "lanczos"]).toContain(solution.method);
        expect(solution.dualityGap).toBeLessThan(1e-11 * (1 + innerProduct(response, response) + solution.objective));
      }
    }));

  test("the duality gap bounds the suboptimality, even when stopped early", () =>
    forAll(({ design, response, penalty }) => {
      const minObjective = solve(design, response, penalty).objective;
      for (const options of [{ maxIterations: 1 }, { maxIterations: 3 }, { tolerance: 1e-2 }]) {
        const { objective, dualityGap, status } = solve(design, response, penalty, options);
        expect(objective - minObjective).toBeLessThanOrEqual(dualityGap + 1e-11);
        if (objective < Infinity) expect(dualityGap).toBeLessThan(Infinity);
        if (status === "converged")
          expect(dualityGap).toBeLessThanOrEqual((1e-2 * innerProduct(response, response)) / 2 + 1e-11);
      }
    }));

  test("a path in any order contains the solution at each multiplier, on tall designs too", () =>
    forAll(
      ({ rows, design, response, penalty }) => {
        const multipliers = [0.3, 5, 1, 0.05, 0.28, 0];
        const path = solvePath(design, response, penalty, multipliers);
        multipliers.forEach((multiplier, i) => expectOptimal(rows, response, penalty.scaled(multiplier), path.at(i)));
        const { support, coefficients } = path.sparseAt(-2);
        const nonZeros = [...path.at(4).coefficients.entries()].filter(([, value]) => value !== 0);
        expect(Array.from(support, (j, k) => [j, coefficients[k]])).toEqual(nonZeros);
        const matrix = path.matrix();
        const allCoefficients = multipliers.map((_, i) => path.at(i).coefficients);
        expect([...matrix.support]).toEqual(
          [...allCoefficients[0].keys()].filter((j) => allCoefficients.some((b) => b[j] !== 0)),
        );
        expect([...matrix.coefficients]).toEqual(
          allCoefficients.flatMap((b) => Array.from(matrix.support, (j) => b[j] + 0)),
        );
      },
      { maxRows: 30, maxColumns: 9 },
    ));

  test("a solver accepts new responses, and is independent of previous solves given a start", () =>
    forAll(({ rows, design, response, noise, target, penalty }) => {
      const solver = createSolver(design, penalty);
      const first = solver.solve(response, { start: target });
      expectOptimal(rows, noise, penalty.scaled(2), solver.solve(noise, { multiplier: 2 }));
      expect(solver.solve(response, { start: target })).toEqual(first);
      const dualObjective =
        innerProduct(response, first.dualPoint) - innerProduct(first.dualPoint, first.dualPoint) / 2 - first.conjugate;
      expect(dualObjective).toBeCloseTo(first.objective, 8);
    }));

  test("the fit stops changing at the largest multiplier, and not before", () =>
    forAll(({ rows, design, response, penalty }) => {
      const largest = largestMultiplier(design, response, penalty);
      const computeFit = (multiplier) =>
        multiply(rows, solve(design, response, penalty.scaled(multiplier)).coefficients);
      const computeFitChange = (from, to) => maxAbsDifference(computeFit(from), computeFit(to));
      if (largest === Infinity) expect(computeFitChange(10, 1000)).toBeGreaterThan(0);
      else expect(computeFitChange(largest || 0.1, 3 * largest || 1)).toBeLessThan(1e-7);
      if (largest > 1e-6 && largest < Infinity) expect(computeFitChange(0.9 * largest, largest)).toBeGreaterThan(1e-10);
    }));

  test("the identity design gives the solution of a dense identity matrix", () =>
    forAll(({ target, penalty }) => {
      const response = target.map((value, j) => value + Math.sin(j + 1));
      const rows = target.map((_, i) => target.map((_, j) => +(i === j)));
      const solution = solve(identityDesign(target.length), response, penalty);
      expectOptimal(rows, response, penalty, solution);
      expect(solution.dualityGap).toBeLessThan(1e-10);
    }));
});

test.each(["group", "group + box", "slope", "simplex"])(
  "%s is optimal on a design large enough for stale factors to precondition new steps",
  (family) => {
    const random = new Sampler(4);
    const rows = random.rows(220, 400, 0.5);
    const response = random.normals(220, 10);
    const penalty = penaltyFromSpec(sampleSpec(family, random, 400)).scaled(5);
    expectOptimal(rows, response, penalty, solve(denseDesign(rows), response, penalty));
  },
);

test.each(["group", "slope", "l1 power", "l1-ball", "simplex", "weighted l1 + group", "slope + nonnegative"])(
  "%s on a very wide design, solved on a working set, is optimal over all the columns",
  async (family) => {
    await fc.assert(
      fc.property(samplerArbitrary(), fc.boolean(), (random, isSparse) => {
        const rows = random.rows(random.integer(3, 20), 600, random.pick([0, 0.9]));
        const design = isSparse ? sparseDesign(compressColumns(rows)) : denseDesign(rows);
        const response = rows.map((row) => 3 * row[0] - 2 * row[300] + random.normal());
        const penalty = penaltyFromSpec(sampleSpec(family, random, 600));
        const multipliers = [30, 3, 2.8, 1, 0.01];
        const path = solvePath(design, response, penalty, multipliers);
        multipliers.forEach((multiplier, i) => expectOptimal(rows, response, penalty.scaled(multiplier), path.at(i)));

        const solver = createSolver(design, penalty);
        const start = new Float64Array(600);
        const first = solver.solve(response, { start });
        solver.solve(random.normals(rows.length));
        const structuredMethod = penalty.getStructure(600)?.kind === "sorted-l1" ? "cluster-descent" : undefined;
        expect(path.at(0).method).toBe(
          penalty.separable(600) ? "active-set" : (structuredMethod ?? "working-set-newton"),
        );
        expect(solver.solve(response, { start })).toEqual(first);
      }),
      { numRuns: (fc.readConfigureGlobal().numRuns ?? 100) / 25 },
    );
  },
);
