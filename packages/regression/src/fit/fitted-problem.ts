import type { Solution } from "@tightfit/solvers";
import type { Problem } from "../problem/problem.js";
import type { Validation } from "./cross-validation.js";
import type { FitResult } from "./result.js";

/** The result of `fitProblem`. */
export interface FittedProblem extends Disposable {
  /** The problem that was solved. It has the chosen l1 ratio and, with `expand`, can have more columns than the given one. */
  problem: Problem;
  result: FitResult;
  /** The folds behind `result.outOfFold`, with the out-of-fold residuals of a sample of the rows. */
  validation: Validation | undefined;
  /** The scaled coefficients of `result`. They are those of `solution`, unless the fit is relaxed. */
  coefficients: Float64Array;
  /** The penalized solution at the chosen lambda, with scaled coefficients. */
  solution: Solution;
  /** Returns the solution at any lambda. Those that were cross-validated are not solved again. */
  solveAt(lambda: number | null): Solution;
  /** Frees the memory that `solveAt` needs immediately. Otherwise the garbage collector frees it. */
  dispose(): void;
}
