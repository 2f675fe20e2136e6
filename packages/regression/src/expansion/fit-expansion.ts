import { getClusterIds, listTerms } from "@tightfit/preprocessing/internal";
import type { FittedProblem } from "../fit/fitted-problem.js";
import { estimateErrorRatio } from "../fit/paired-error.js";
import type { FitResult, Score } from "../fit/result.js";
import type { ExpansionTerm } from "../model/model.js";
import type { FitOptions } from "../options/fit.js";
import type { Problem } from "../problem/problem.js";
import { expandProblem, validateExpandable } from "./expand-problem.js";

/**
 * The expansion must lower the error by one standard error, or it would often win on noise alone. A gain of this fraction
 * is always enough, because a few outliers can make the standard error far larger.
 */
const SUFFICIENT_GAIN = 0.02;

type ColumnFitter = (problem: Problem, options: FitOptions) => Promise<FittedProblem>;

/** Fits `problem` with and without curves and products, on the same folds, and returns the fit of lower error. */
export async function fitWithExpansion(
  problem: Problem,
  options: FitOptions,
  fitColumns: ColumnFitter,
): Promise<FittedProblem> {
  validateExpandable(problem, options);
  const scoredOptions = { ...options, outOfFold: true };
  const expandedProblem = expandProblem(problem);
  const plain = await fitColumns(problem, scoredOptions);
  const expanded = await fitColumns(expandedProblem, scoredOptions);
  const disposeExpanded = (): void => {
    expanded.dispose();
    expandedProblem.dispose();
    expandedProblem.dataset.trainingData[Symbol.dispose]();
  };

  const scores = { plain: getScore(plain.result), expanded: getScore(expanded.result) };
  const modelTerms = createModelTerms(expanded);
  const isUsed = modelTerms.length > 0 && isMoreAccurate(expanded, plain);
  const expansion = { isUsed, ...scores };
  if (!isUsed) {
    disposeExpanded();
    const note = "Curves and products did not clearly lower the cross-validated error, so the model has none.";
    return { ...plain, result: { ...plain.result, expansion, notes: [...plain.result.notes, note] } };
  }
  plain.dispose();
  const model = { ...expanded.result.model, expansion: modelTerms };
  const result = { ...expanded.result, expansion, model };
  return { ...expanded, result, dispose: disposeExpanded, [Symbol.dispose]: disposeExpanded };
}

function isMoreAccurate(expanded: FittedProblem, plain: FittedProblem): boolean {
  if (!expanded.validation || !plain.validation) return false;
  const { sample, residuals } = plain.validation;
  const rowDesign = { weights: sample.weights, clusters: getClusterIds(sample) };
  const { value, standardError } = estimateErrorRatio(expanded.validation.residuals, residuals, rowDesign);
  return Math.log(value) < -Math.min(standardError, SUFFICIENT_GAIN);
}

/** A table that is too short for folds has no score. */
function getScore({ outOfFold }: FitResult): Score {
  return { rootMeanSquaredError: outOfFold?.rootMeanSquaredError ?? NaN, rSquared: outOfFold?.rSquared ?? NaN };
}

/** Returns the terms with a non-zero coefficient, with their columns by name. */
function createModelTerms({ problem: { dataset, columns }, result }: FittedProblem): ExpansionTerm[] {
  const terms = listTerms(dataset.expansion!);
  return terms
    .map((term, index) => ({
      coefficient: result.coefficients[columns[columns.length - terms.length + index]],
      factors: term.map((factor) => ({ ...factor, column: columns[factor.column] })),
    }))
    .filter(({ coefficient }) => coefficient !== 0);
}
