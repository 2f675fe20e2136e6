/// <reference lib="esnext.disposable" preserve="true" />
import { validateKeys, validateNonNegative, withJsonArrays } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import { compressDesign, distance, toFiniteVector, shouldCompress } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import type { SolveResult } from "./methods/method.js";
import type { FullSolution, Solution, SolverOptions } from "./solution.js";
import { RescalingSolver } from "./selection/rescaling-solver.js";
import { validateProblem, validateResponse, validateSolverOptions } from "./validation.js";

export interface SolveOptions extends SolverOptions {
  /** Initial coefficients. */
  start?: ArrayLike<number>;
}

/** Solves many problems on one design and penalty, each warm-started from the previous solution. */
export interface Solver {
  /**
   * Minimizes ½‖y − Xβ‖² + multiplier · h(β). Given `start`, which may be all zeros, the result is bitwise independent
   * of previous calls.
   */
  solve(
    response: ArrayLike<number>,
    options?: Omit<SolveOptions, "maxIterations"> & { multiplier?: number },
  ): FullSolution;
  /** Frees the memory for reuse immediately. Otherwise the garbage collector frees it. */
  dispose(): void;
  [Symbol.dispose](): void;
}

const SOLVER_SOLVE_KEYS = ["multiplier", "start", "tolerance"];

/** Fewer solves than this do not amortize a path's setup, such as a tall design's Gram matrix. */
const MIN_PATH_LENGTH = 5;

/** Minimizes $\frac12 \|y - X\beta\|^2 + h(\beta)$, and bounds the suboptimality by a duality gap. */
export function solve(
  design: Design,
  response: ArrayLike<number>,
  penalty: Penalty,
  options: SolveOptions = {},
): Solution {
  validateProblem(design, penalty);
  validateSolverOptions("solve", options, ["start"]);
  const start = options.start && toFiniteVector("start", options.start, design.columns);
  return withSolver(design, response, penalty, options, 1, (solveAt) => {
    const result = solveAt(1, start);
    return withJsonArrays(toSolution(result, result.coefficients));
  });
}

/**
 * Creates a solver that reuses its factorization and previous solution. For many solves on a tall design, pass
 * `columnSpace(design).design`.
 */
export function createSolver(design: Design, penalty: Penalty, options: SolverOptions = {}): Solver {
  validateProblem(design, penalty);
  validateSolverOptions("createSolver", options);
  const { tolerance: defaultTolerance = 0, maxIterations } = options;
  const solver = new RescalingSolver({ design, penalty, maxIterations }, defaultTolerance);
  return {
    solve(response, solveOptions = {}) {
      validateKeys("Solver.solve", solveOptions, SOLVER_SOLVE_KEYS);
      const { multiplier = 1, start, tolerance = defaultTolerance } = solveOptions;
      const startVector = start && toFiniteVector("start", start, design.columns);
      const validated = validateResponse(design, response);
      const result = solver.solve({
        response: validated.response,
        responseNorm: validated.responseNorm,
        multiplier: validateNonNegative("multiplier", multiplier),
        start: startVector,
        tolerance: validateNonNegative("tolerance", tolerance),
      });
      const solution = toSolution(result, result.coefficients.slice()) as FullSolution;
      solution.fitted = result.fitted.slice();
      solution.dualPoint = result.dualPoint.slice();
      solution.conjugate = result.conjugate;
      return withJsonArrays(solution);
    },
    dispose: () => solver.dispose(),
    [Symbol.dispose]: () => solver.dispose(),
  };
}

export function toSolution(iterate: Omit<Solution, "coefficients">, coefficients: Float64Array): Solution {
  const { objective, dualityGap, dualResidual, certified, status, method, iterations } = iterate;
  return { coefficients, objective, dualityGap, dualResidual, certified, status, method, iterations };
}

/**
 * Calls `callback` with a function that solves for one response. If it is faster, a tall design is first compressed,
 * which preserves minimizers and duality gaps.
 */
export function withSolver<T>(
  design: Design,
  values: ArrayLike<number>,
  penalty: Penalty,
  { tolerance = 0, maxIterations, compress = true }: SolverOptions & { compress?: boolean },
  solveCount: number,
  callback: (solveAt: (multiplier: number, start?: Float64Array) => SolveResult) => T,
): T {
  const { response: fullResponse, responseNorm } = validateResponse(design, values);
  const isPath = solveCount >= MIN_PATH_LENGTH;
  // One active-set solve reads few columns, so it is faster without the Gram matrix.
  const space =
    compress && shouldCompress(design) && (isPath || !penalty.separable(design.columns))
      ? compressDesign(design)
      : undefined;
  const response = space?.coordinates(fullResponse) ?? fullResponse;
  const objectiveOffset = space ? distance(fullResponse, space.expand(response)) ** 2 / 2 : 0;
  const solver = new RescalingSolver(
    { design: space?.design ?? design, penalty, maxIterations, mode: isPath ? "path" : "once" },
    tolerance,
  );
  try {
    return callback((multiplier, start) => {
      const result = solver.solve({ response, responseNorm, multiplier, start, tolerance });
      result.objective += objectiveOffset;
      return result;
    });
  } finally {
    solver.dispose();
    space?.dispose();
  }
}
