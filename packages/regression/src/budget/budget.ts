// Splits the cross-validated error by what would reduce it: more rows, another lambda, or another form of model.
import type { Interval, Remedy } from "@tightfit/core";
import { getClusterIds } from "@tightfit/preprocessing/internal";
import { FormulaRemedies } from "../audit/findings/formula-remedies.js";
import { fitProblem } from "../fit/fit.js";
import type { FittedProblem } from "../fit/fitted-problem.js";
import type { FitOptions } from "../options/fit.js";
import { compareModelForms } from "./model-form.js";
import { compareResiduals } from "./ratio-interval.js";
import type { BudgetPart, ErrorBudget } from "./types.js";

/** A change is a gain only if it leaves at most this fraction of the error. */
const MAX_GAIN_RATIO = 0.98;
/** Fewer rows give out-of-fold errors too noisy to compare. */
const MIN_ROW_COUNT = 20;

/**
 * Returns the error budget, or undefined if the fit has no out-of-fold error.
 *
 * @param estimationError The audit's interval for the distance to the best linear predictor.
 */
export async function computeErrorBudget(
  fitted: FittedProblem,
  estimationError: Interval,
  options: FitOptions & { level: number },
): Promise<ErrorBudget | undefined> {
  const { problem, validation, result } = fitted;
  const currentError = result.outOfFold?.rootMeanSquaredError;
  if (!validation || !currentError || problem.rows < MIN_ROW_COUNT) return undefined;
  const { sample, residuals } = validation;
  const clusters = getClusterIds(sample);
  const compare = (first: Float64Array, baseline: Float64Array): Interval =>
    compareResiduals(first, baseline, { weights: sample.weights, clusters }, options.level);
  const createPart = (change: BudgetPart["change"], ratio: Interval, remedy?: Remedy): BudgetPart => ({
    change,
    rootMeanSquaredError: scaleInterval(ratio, currentError),
    // More rows cannot raise the error, so only the other changes must be significant.
    isGain: ratio.value <= MAX_GAIN_RATIO && (change === "rows" || ratio.upper < 1),
    ...(remedy && { remedy }),
  });

  const parts = [createPart("rows", computeUnlimitedRowsRatio(estimationError, currentError))];
  if (problem.penaltyPlan.isTunable) {
    const isMinimum = options.lambda === undefined && options.select !== "1se";
    const gridOptions = { ...options, lambda: undefined, select: undefined, expand: false };
    using best = isMinimum ? undefined : await fitProblem(problem, gridOptions);
    const remedy = best && { option: "lambda", value: Number(best.result.lambda!.toPrecision(3)) };
    parts.push(createPart("lambda", compare(best?.validation?.residuals ?? residuals, residuals), remedy));
  }
  const [logRemedy] = new FormulaRemedies(options, problem.dataset.responseName).transformResponse("log");
  const forms = await compareModelForms(problem, sample, clusters, { ...options, canTransform: Boolean(logRemedy) });
  if (forms.expandRatio) parts.push(createPart("expand", forms.expandRatio, { option: "expand", value: true }));
  if (forms.logRatio) parts.push(createPart("log-response", forms.logRatio, logRemedy));

  const rootMeanSquare = compare(residuals, new Float64Array(residuals.length).fill(1));
  const [next] = parts
    .filter(({ isGain }) => isGain)
    .sort((a, b) => a.rootMeanSquaredError.value - b.rootMeanSquaredError.value);
  return {
    current: scaleInterval(rootMeanSquare, currentError / rootMeanSquare.value),
    parts,
    next: next?.change ?? null,
    comparedRowCount: forms.rowCount,
  };
}

/** The squared error of a prediction is that of the best linear predictor, plus the squared distance to it. */
function computeUnlimitedRowsRatio({ value, lower, upper }: Interval, currentError: number): Interval {
  const computeRatio = (distance: number): number => Math.sqrt(Math.max(0, 1 - (distance / currentError) ** 2));
  return { value: computeRatio(value), lower: computeRatio(upper), upper: computeRatio(lower) };
}

function scaleInterval({ value, lower, upper }: Interval, factor: number): Interval {
  return { value: factor * value, lower: factor * lower, upper: factor * upper };
}
