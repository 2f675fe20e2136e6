import { InputError, type OnProgress } from "@tightfit/core";
import { formatValue, validateNonNegative, withJsonArrays } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import { toFiniteVector } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import type { Solution, SolverOptions, Status } from "../solution.js";
import { toSolution, withSolver } from "../solve.js";
import { SparseStore } from "./sparse-store.js";
import { validateProblem, validateSolverOptions } from "../validation.js";

export interface PathOptions extends SolverOptions {
  onProgress?: OnProgress;
  /**
   * By default a tall design is first compressed, at the cost of its Gram matrix. If few of many columns enter, false is
   * faster. The solutions are the same.
   */
  compress?: boolean;
  /**
   * Called after each solve, from the largest multiplier down, which must then be their order. If it returns true, the
   * path ends with that solution.
   */
  stopWhen?: (getSolution: () => SparseSolution, index: number) => boolean;
}

/** Solutions at a list of multipliers. Only their non-zero coefficients are stored. */
export interface Path {
  readonly length: number;
  readonly multipliers: Float64Array;
  /** Every solution, as `sparseAt` returns it. A clone or the JSON of a path has these, and no methods. */
  readonly solutions: SparseSolution[];
  /** Returns the solution at `multipliers[index]`. A negative index counts from the end. */
  at(index: number): Solution;
  /** Returns the same solution as `at`, in time proportional to its non-zero coefficients. */
  sparseAt(index: number): SparseSolution;
  /** Returns the coefficients of all solutions as one matrix. */
  matrix(): PathMatrix;
}

export interface PathMatrix {
  /** The columns that are non-zero in any solution, in increasing order. */
  support: Int32Array;
  /** Solution i's coefficient on the column `support[k]` is at `i * support.length + k`. */
  coefficients: Float64Array;
  statuses: Status[];
}

/** A solution whose `coefficients` has only the non-zero values, for the columns `support`. */
export interface SparseSolution extends Solution {
  support: Int32Array;
}

const NO_COEFFICIENTS = new Float64Array(0);

/** Minimizes $\frac12 \|y - X\beta\|^2 + m\, h(\beta)$ for each $m$ in `multipliers`, which may be in any order. */
export function solvePath(
  design: Design,
  response: ArrayLike<number>,
  penalty: Penalty,
  multipliers: ArrayLike<number>,
  options: PathOptions = {},
): Path {
  validateProblem(design, penalty);
  validateSolverOptions("solvePath", options, ["compress", "onProgress", "stopWhen"]);
  const values = toFiniteVector("multipliers", multipliers).slice();
  const negativeIndex = values.findIndex((value) => value < 0);
  if (negativeIndex >= 0) validateNonNegative(`multipliers[${negativeIndex}]`, values[negativeIndex]);
  if (options.stopWhen && values.some((value, index) => value > values[index - 1]))
    throw new InputError("With stopWhen, multipliers must be in decreasing order.");
  let { length } = values;
  const store = new SparseStore(length, design.columns);
  const solutions: Solution[] = [];

  withSolver(design, response, penalty, options, length, (solveAt) => {
    const descendingIndices = [...values.keys()].sort((a, b) => values[b] - values[a]);
    for (const [completedCount, index] of descendingIndices.entries()) {
      const result = solveAt(values[index]);
      store.set(index, result);
      solutions[index] = toSolution(result, NO_COEFFICIENTS);
      options.onProgress?.({ stage: "Solving the path", done: completedCount + 1, total: length });
      if (!options.stopWhen?.(() => getSparseSolution(index), index)) continue;
      length = index + 1;
      break;
    }
  });

  function getSparseSolution(index: number): SparseSolution {
    return withJsonArrays({ ...solutions[index], ...store.getSparse(index) });
  }
  function normalizeIndex(index: number): number {
    if (Number.isInteger(index) && solutions.at(index)) return index < 0 ? index + length : index;
    throw new InputError(`index is ${formatValue(index)}, but the path has solutions 0 to ${length - 1}.`);
  }
  let sparseSolutions: SparseSolution[] | undefined;
  const path: Path = {
    length,
    multipliers: values.slice(0, length),
    get solutions() {
      return (sparseSolutions ??= solutions.map((_, index) => path.sparseAt(index)));
    },
    at: (index) => withJsonArrays(toSolution(solutions[normalizeIndex(index)], store.getDense(normalizeIndex(index)))),
    sparseAt: (index) => getSparseSolution(normalizeIndex(index)),
    matrix: () => withJsonArrays({ ...store.getMatrix(length), statuses: solutions.map(({ status }) => status) }),
  };
  // structuredClone throws on an enumerable function.
  for (const name of ["at", "sparseAt", "matrix"]) Object.defineProperty(path, name, { enumerable: false });
  return withJsonArrays(path);
}
