// Whether to cross-validate a large tall table on its rows. Its summaries cost a Gram matrix and a factorization for
// each fold, whatever the fit. The rows cost a copy for each fold, and then only the columns that enter.
import { solvePath, type SparseSolution } from "@tightfit/solvers";
import { normalizeValueList, type FitOptions } from "../options/fit.js";
import type { Problem } from "../problem/problem.js";
import { hasPassedMinimum } from "./early-stopping.js";

/** Copying, scaling and screening one cell in each of ten folds takes as long as this many multiply-adds. */
const ROW_COST_PER_CELL = 1000;
/** The summaries' cost for the same folds, in multiples of the column count cubed. */
const FACTORIZATION_COST = 3;
/** The folds descend somewhat further than the pilot path, and their cost grows as the square of the support. */
const MAX_SUPPORT_FRACTION = 1 / 3;

/** Solves a path on all rows, if the table is large, and returns whether it keeps few columns as far as the folds go. */
export function hasSparsePath(problem: Problem, options: FitOptions): boolean {
  const { rows: rowCount, columns, penaltyPlan } = problem;
  const summaryCostPerCell = columns.length * (1 / 2 + (FACTORIZATION_COST * columns.length) / rowCount);
  const hasOneRatio = (normalizeValueList(options.l1Ratio)?.length ?? 1) === 1;
  if (summaryCostPerCell < ROW_COST_PER_CELL || !penaltyPlan.elasticNet?.l1Ratio || !hasOneRatio) return false;

  const { design, response, penalty } = problem;
  const givenLambdas = normalizeValueList(options.lambda);
  const multipliers = (givenLambdas ?? problem.lambdaGrid()).map((lambda) => problem.multiplier(lambda));
  const errors: number[] = [];
  let isSparse = true;
  function stopWhen(getSolution: () => SparseSolution, index: number): boolean {
    const { support, coefficients, objective } = getSolution();
    isSparse = support.length <= MAX_SUPPORT_FRACTION * columns.length;
    const allCoefficients = new Float64Array(columns.length);
    support.forEach((column, k) => (allCoefficients[column] = coefficients[k]));
    // Generalized cross-validation, up to a constant factor.
    errors.push((objective - multipliers[index] * penalty.value(allCoefficients)) / (rowCount - support.length) ** 2);
    return !isSparse || (!givenLambdas && hasPassedMinimum(errors, rowCount, "curve"));
  }
  solvePath(design, response, penalty, multipliers, { stopWhen, compress: false });
  return isSparse;
}
