import { InputError } from "@tightfit/core";
import { denseDesign, type Design, identityDesign, sparseDesign } from "@tightfit/linalg";
import { scale } from "@tightfit/linalg/internal";
import { penaltyFromSpec } from "@tightfit/penalties";
import { createSolver, type FullSolution, solve, solvePath } from "@tightfit/solvers";
import { compressColumns, transpose } from "@tightfit/testing";
import { verifySolution, UNCONFIRMED, UNRESOLVED } from "./certificate.js";
import { type HardProblem, createHardProblem } from "./hard-problems.js";
import { createFailure, type Suite, type TrialResult } from "./tally.js";
import { convertTerm } from "./rescaling.js";

function createDesign({ storage, rows, units }: HardProblem): Design {
  if (storage === "identity") return identityDesign(rows.length);
  const scaled = rows.map((row) => row.map((value) => value * 2 ** units.design));
  return storage === "dense" ? denseDesign(scaled) : sparseDesign(compressColumns(scaled));
}

/** `solve` and `solvePath` return no dual point, so their results use an exact one from `createSolver`. */
export function solveInUnits(problem: HardProblem): FullSolution {
  const { terms, units, entryPoint } = problem;
  const options = { tolerance: problem.tolerance };
  const design = createDesign(problem);
  const penalty = penaltyFromSpec(terms.map((term) => convertTerm(term, units)));
  const response = scale(Float64Array.from(problem.response), 2 ** units.response);
  const solver = createSolver(design, penalty, entryPoint.endsWith("solver") ? options : {});
  try {
    if (entryPoint === "warm solver") solver.solve(response, { multiplier: 4 });
    const solution = solver.solve(response);
    if (solution.status !== "converged") return solution;
    if (entryPoint === "solve") return { ...solution, ...solve(design, response, penalty, options) };
    if (entryPoint === "solvePath")
      return { ...solution, ...solvePath(design, response, penalty, [4, 1], options).at(1) };
    return solution;
  } finally {
    solver.dispose();
    design.dispose();
  }
}

function expectInputError(problem: HardProblem): TrialResult {
  try {
    solveInUnits(problem);
  } catch (error) {
    if (error instanceof InputError) return { outcome: "refused" };
    throw error;
  }
  return createFailure("a vector whose squared norm underflows was accepted");
}

export function runSolveTrial(problem: HardProblem): TrialResult {
  const { rows, response, units } = problem;
  // Rescaling can move a small vector's norm below the minimum that the library accepts.
  const columnNorms = transpose(rows).map((column) => Math.hypot(...column) * 2 ** units.design);
  const norms = [Math.hypot(...response) * 2 ** units.response, ...columnNorms];
  if (norms.some((size) => size > 0 && size <= 1e-154)) return expectInputError(problem);
  const solution = solveInUnits(problem);
  return { ...classifySolution(problem, solution), method: solution.method };
}

function verifyInUnits({ rows, response, terms, units }: HardProblem, solution: FullSolution): string | undefined {
  const unit = 2 ** units.response;
  return verifySolution(
    {
      x: { rows: rows.length, columns: rows[0].length, values: Float64Array.from(transpose(rows).flat()) },
      y: Float64Array.from(response),
      terms,
    },
    {
      coefficients: scale(solution.coefficients, 2 ** (units.design - units.response)),
      objective: solution.objective / unit / unit,
      dualityGap: solution.dualityGap / unit / unit,
      dualPoint: scale(solution.dualPoint, 1 / unit),
    },
  );
}

function classifySolution(problem: HardProblem, solution: FullSolution): TrialResult {
  // No penalty here is unbounded below.
  if (solution.status === "unbounded") return createFailure("a bounded problem has the status unbounded");
  if (solution.status !== "converged") return { outcome: solution.status };
  if (!solution.certified) return { outcome: "uncertified" };

  let failure = verifyInUnits(problem, solution);
  if (failure === UNCONFIRMED && problem.tolerance) {
    // Any dual point that passes the check is a proof, and a solve to full accuracy proposes a better one.
    const { dualPoint } = solveInUnits({ ...problem, tolerance: 0, entryPoint: "cold solver" });
    failure = verifyInUnits(problem, { ...solution, dualPoint });
  }
  if (failure === UNRESOLVED) return { outcome: "unresolved" };
  if (failure === UNCONFIRMED) return { outcome: "unconfirmed", failure };
  return failure === undefined ? { outcome: "verified" } : createFailure(failure);
}

export const solveSuite: Suite = {
  trialCount: 100_000,
  groupHeading: "Design",
  outcomes: ["verified", "stalled", "iteration-limit", "refused", "unresolved", "unconfirmed"],
  describe(seed) {
    const problem = createHardProblem(seed);
    return { group: problem.shape, ...problem };
  },
  run: (seed) => runSolveTrial(createHardProblem(seed)),
};
