import { denseDesign, identityDesign, sparseDesign } from "@tightfit/linalg";
import { customPenalty, l1, penaltyFromSpec } from "@tightfit/penalties";
import { compressColumns, innerProduct, Sampler } from "@tightfit/testing";
import { expect, test } from "vitest";
import { converged, ConvergenceError, createSolver, solve, solvePath } from "../dist/index.js";

const random = new Sampler(1);
const tall = denseDesign(random.rows(30, 8));
const wide = denseDesign(random.rows(10, 600));
const sparse = sparseDesign(
  compressColumns(random.rows(300, 400).map((row) => row.map((x) => (random.uniform() < 0.03 ? x : 0)))),
);
const sampleResponse = (design) => new Sampler(2).normals(design.rows, 3);

const lasso = { kind: "l1", weight: 1 };
const ridge = { kind: "ridge", weight: 1 };
const totalVariation = { kind: "total-variation", weight: 1 };
const ball = { kind: "l2-ball", radius: 0.1 };
const createPairs = (columnCount, weight) => ({
  kind: "group",
  weight,
  groups: Array.from({ length: columnCount / 2 }, (_, k) => [2 * k, 2 * k + 1]),
});

test.each([
  ["active-set", "the Lasso", tall, lasso, {}],
  ["active-set", "the elastic net", tall, [lasso, ridge], {}],
  ["active-set", "a wide Lasso", wide, lasso, {}],
  ["coordinate-descent", "a sparse Lasso with a tolerance", sparse, { kind: "l1", weight: 5 }, { tolerance: 1e-8 }],
  ["lanczos", "a wide ridge", wide, ridge, {}],
  ["newton", "total variation", tall, totalVariation, {}],
  ["working-set-newton", "wide groups", wide, createPairs(600, 3), {}],
  ["interior-point", "a sum of two non-separable terms", tall, [totalVariation, createPairs(8, 1)], {}],
  ["interior-point", "trend filtering", identityDesign(50), { ...totalVariation, order: 3 }, {}],
  ["active-set", "separable terms on some columns", tall, [{ ...lasso, columns: [1, 5] }, ridge], {}],
  ["splitting", "a sum without a conic form", tall, [totalVariation, ball], {}],
  ["proximal", "the identity design", identityDesign(9), totalVariation, {}],
])("%s solves %s without a fallback, alone and on a path", (method, _name, design, spec, options) => {
  const [response, penalty] = [sampleResponse(design), penaltyFromSpec(spec)];
  const path = solvePath(design, response, penalty, [3, 2.5, 2, 1.5, 1], options);
  for (const solution of [solve(design, response, penalty, options), path.at(0), ...path.solutions]) {
    expect(solution).toMatchObject({ method, status: "converged" });
  }
});

test("a fallback is visible in `method`, and a new start returns to the first method", () => {
  using solver = createSolver(wide, penaltyFromSpec([lasso, { kind: "ridge", weight: 100 }]));
  const response = sampleResponse(wide);
  const methods = [{ multiplier: 25 }, { multiplier: 1e-3 }, { multiplier: 25, start: new Float64Array(600) }].map(
    (options) => converged(solver.solve(response, options)).method,
  );
  expect(methods).toEqual(["active-set", "newton", "active-set"]);
});

test.each([
  ["active-set", wide, { kind: "l1", weight: 0.01 }, {}],
  ["coordinate-descent", sparse, lasso, { tolerance: 1e-12 }],
  ["newton", tall, totalVariation, {}],
  ["interior-point", tall, [totalVariation, createPairs(8, 1)], {}],
  ["splitting", tall, [totalVariation, ball], {}],
])("%s reports iteration-limit at maxIterations, with a valid duality gap", (method, design, spec, options) => {
  const [response, penalty] = [sampleResponse(design), penaltyFromSpec(spec)];
  const solution = solve(design, response, penalty, { ...options, maxIterations: 1 });
  expect(solution).toMatchObject({ method, status: "iteration-limit", iterations: 1 });
  const suboptimality = solution.objective - converged(solve(design, response, penalty)).objective;
  expect(suboptimality).toBeGreaterThan(1e-6);
  expect(suboptimality).toBeLessThanOrEqual(solution.dualityGap);
  expect(() => converged(solution)).toThrow('"iteration-limit" after 1 iterations');
});

test("a design that is singular to working accuracy is stalled, with a valid duality gap", () => {
  const rows = Array.from({ length: 40 }, (_, i) => Array.from({ length: 30 }, (_, j) => 1 / (i + j + 1)));
  const response = new Sampler(3).normals(40);
  const solution = solve(denseDesign(rows), response, penaltyFromSpec({ kind: "total-variation", weight: 1e-13 }));
  expect(solution).toMatchObject({ method: "newton", status: "stalled", certified: true });
  expect(solution.dualityGap).toBeGreaterThan(1e-10 * innerProduct(response, response));
  expect(solution.dualityGap).toBeLessThanOrEqual(solution.objective);
  expect(() => converged(solution)).toThrow(ConvergenceError);
});

test.each([
  ["dense", denseDesign([[1]])],
  ["identity", identityDesign(1)],
])("on a %s design, a custom prox that disagrees with its value gets no false certificate", (_name, design) => {
  // The minimum of ½(5 − b)² + 2|b| is 8, at b = 3.
  const createPenalty = (threshold) =>
    customPenalty({
      value: ([b]) => 2 * Math.abs(b),
      prox: ([v], step) => [Math.sign(v) * Math.max(Math.abs(v) - threshold * step, 0)],
      conjugate: ([v]) => (Math.abs(v) <= 2 ? 0 : Infinity),
    });
  expect(converged(solve(design, [5], createPenalty(2))).objective).toBeCloseTo(8, 12);
  expect(() => solve(design, [5], createPenalty(1))).toThrow("prox");
  // This disagreement is too small for customPenalty to reject, so the duality gap must show it.
  expect(solve(design, [5], createPenalty(2 - 1e-7))).toMatchObject({ status: "stalled", certified: true });
});

const response = sampleResponse(tall);
const penalty = l1({ weight: 1 });

test.each([
  [
    () => solve(tall, response, penalty, { tolerence: 1 } as never),
    'solve has no option "tolerence". Did you mean "tolerance"?',
  ],
  [() => solvePath(tall, response, penalty, [1], { maxIteration: 1 } as never), 'Did you mean "maxIterations"?'],
  [() => createSolver(tall, penalty, { start: [] } as never), 'createSolver has no option "start"'],
  [() => createSolver(tall, penalty).solve(response, { multipler: 1 } as never), 'Did you mean "multiplier"?'],
  [() => solve(tall, response, penalty, { maxIterations: 0.5 }), "maxIterations is 0.5"],
])("an invalid option is rejected: %#", (call, message) => {
  expect(call).toThrow(message);
});

test("`using` disposes a solver", () => {
  let disposedSolver;
  {
    using solver = createSolver(tall, penalty);
    converged(solver.solve(response));
    disposedSolver = solver;
  }
  expect(() => disposedSolver.solve(response)).toThrow("disposed");
});

test("solutions and paths survive structuredClone and JSON", () => {
  const path = solvePath(tall, response, penalty, [2, 1]);
  for (const solution of [solve(tall, response, penalty), createSolver(tall, penalty).solve(response), path.at(1)]) {
    expect(structuredClone(solution)).toStrictEqual(solution);
    expect(JSON.parse(JSON.stringify(solution))).toMatchObject({
      coefficients: [...solution.coefficients],
      objective: solution.objective,
      method: "active-set",
    });
  }
  expect(structuredClone(path)).toEqual({
    length: 2,
    multipliers: Float64Array.of(2, 1),
    solutions: [path.sparseAt(0), path.sparseAt(1)],
  });
  const parsed = JSON.parse(JSON.stringify(path));
  expect([parsed.multipliers, parsed.solutions[1].support]).toEqual([[2, 1], [...path.sparseAt(1).support]]);
});
