import { InputError } from "@tightfit/core";
import { checkpoint, validateOptionValues } from "@tightfit/core/internal";
import type { Data } from "@tightfit/preprocessing";
import { createSolver, type Solution } from "@tightfit/solvers";
import type { DependenceCandidate } from "../dependence/detect.js";
import { FIT_OPTIONS, normalizeValueList, validateFitOptions, type FitOptions } from "../options/fit.js";
import { prepareProblem, type Problem } from "../problem/problem.js";
import { describeUnconvergedGaps, getUnconvergedGap, requireAccurate } from "./accuracy.js";
import type { FittedProblem } from "./fitted-problem.js";
import { relaxFit } from "./relaxation.js";
import { createFitResult, type FitResult } from "./result.js";
import { scoreFixedLambda, selectLambda, type LambdaSelection } from "./select-lambda.js";

export type { FittedProblem };

/**
 * Minimizes $\frac{1}{2n}\sum_i w_i (y_i - \beta_0 - x_i'\beta)^2 + \lambda\,h(s \circ \beta)$, where s holds the
 * columns' standard deviations and h is the Lasso's penalty unless the options give another. Lambda is chosen by
 * cross-validation unless one value is given.
 */
export async function fit(data: Data, options: FitOptions = {}): Promise<FitResult> {
  validateFitOptions(options);
  await checkpoint(options.signal);
  using problem = await prepareProblem(data, options);
  using _trainingData = problem.dataset.trainingData;
  using fitted = await fitProblem(problem, options);
  const { findModelProblems } = await import("../audit/findings/sample-findings.js");
  return { ...fitted.result, findings: findModelProblems(fitted.problem, fitted.coefficients, options) };
}

/** Chooses lambda and solves a prepared problem: the second half of {@link fit}. */
export async function fitProblem(problem: Problem, options: FitOptions): Promise<FittedProblem> {
  validateOptionValues(FIT_OPTIONS, options);
  if (options.relax && (!problem.penaltyPlan.elasticNet || problem.penaltyPlan.elasticNet.nonnegative))
    throw new InputError("relax works with the Lasso, ridge and the elastic net, and no other penalty or constraint.");
  // The plain and the expanded fit are compared on the same kind of folds.
  let knownDependence: DependenceCandidate | undefined;
  async function fitColumns(columnProblem: Problem, columnOptions: FitOptions): Promise<FittedProblem> {
    await checkpoint(options.signal);
    const selection = await selectOrScore(columnProblem, columnOptions, knownDependence);
    knownDependence ??= selection.dependence?.candidate;
    return solveSelection(selection, columnOptions);
  }
  if (!options.expand) return fitColumns(problem, options);
  const { fitWithExpansion } = await import("../expansion/fit-expansion.js");
  return fitWithExpansion(problem, options, fitColumns);
}

async function selectOrScore(
  problem: Problem,
  options: FitOptions,
  knownDependence: DependenceCandidate | undefined,
): Promise<LambdaSelection> {
  const lambdas = normalizeValueList(options.lambda);
  if (!problem.penaltyPlan.isTunable) {
    const selection = await scoreFixedLambda(problem, null, options, knownDependence);
    if (lambdas) selection.notes.unshift("Lambda is not used, because the penalty has only constraints.");
    return selection;
  }
  const hasOtherChoice = options.relax || (normalizeValueList(options.l1Ratio)?.length ?? 1) > 1;
  return lambdas?.length === 1 && !hasOtherChoice
    ? scoreFixedLambda(problem, lambdas[0], options, knownDependence)
    : selectLambda(problem, options, knownDependence);
}

async function solveSelection(selection: LambdaSelection, options: FitOptions): Promise<FittedProblem> {
  const { problem, allRows, tuning, validation, dispose } = selection;
  function solveLambda(lambda: number | null): Solution {
    const index = lambda === null ? -1 : (tuning?.path.lambdas.indexOf(lambda) ?? -1);
    const onPath = index >= 0 ? tuning?.path.solutions.at(index) : undefined;
    const { design, response } = allRows;
    // Only the chosen fit needs more precision than the path has.
    const needsRefinement = lambda === selection.lambda && tuning?.path.tolerance !== options.tolerance;
    if (onPath && !needsRefinement) return onPath;
    using solver = createSolver(design, problem.penalty, { tolerance: options.tolerance });
    return requireAccurate(
      solver.solve(response, { multiplier: problem.multiplier(lambda), start: onPath?.coefficients }),
      response,
    );
  }
  const solution = solveLambda(selection.lambda);
  const solveAt = (lambda: number | null): Solution => (lambda === selection.lambda ? solution : solveLambda(lambda));
  const coefficients = relaxFit(allRows, problem.rows, solution.coefficients, selection.gamma);
  const notes = [
    ...problem.notes,
    ...selection.notes,
    ...describeUnconvergedGaps("the final fit", [getUnconvergedGap(solution, allRows.response)]),
  ];
  const result = await createFitResult({ ...selection, notes }, { ...solution, coefficients }, options);
  return { problem, result, validation, coefficients, solution, solveAt, dispose, [Symbol.dispose]: dispose };
}
