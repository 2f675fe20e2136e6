import { subtract } from "@tightfit/linalg/internal";
import { computeFittedValues, parseNumericLevel, type Variable } from "@tightfit/preprocessing/internal";
import type { IntervalCalibration } from "../prediction-interval/calibration.js";
import type { Problem } from "../problem/problem.js";
import { MODEL_FORMAT, MODEL_VERSION, type Model, type ModelColumn, type ModelTerm } from "./model.js";
import { computeSmearing } from "./response-transform.js";

/** A fit in the table's units. */
interface ModelFit {
  lambda: number | null;
  intercept: number;
  coefficients: Float64Array;
}

/** @param residuals The out-of-fold residuals, if folds were run. */
export function createModel(
  problem: Problem,
  { lambda, intercept, coefficients }: ModelFit,
  calibration: IntervalCalibration,
  residuals?: Float64Array,
): Model {
  const { dataset, columns, scaling, penaltyPlan } = problem;
  const { responseName, responseUnit, responseTransform, formula, missingValue } = dataset;
  const terms = dataset.variables.map((variable, index) =>
    createTerm(
      variable,
      dataset.encoding
        .getVariableColumns(index)
        .map((j) => ({ name: columns[j], coefficient: coefficients[j], mean: scaling.means[j] })),
    ),
  );
  return {
    format: MODEL_FORMAT,
    version: MODEL_VERSION,
    response: responseTransform?.column ?? responseName,
    ...(responseUnit && { responseUnit }),
    ...(responseTransform && {
      responseTransform: {
        name: responseTransform.name,
        smearing: computeSmearing(responseTransform.name, residuals ?? computeSampleResiduals(problem, coefficients)),
      },
    }),
    ...(formula !== undefined && { formula }),
    penalty: penaltyPlan.description,
    lambda,
    intercept,
    terms,
    imputes: dataset.imputes,
    ...(missingValue && { missingValue }),
    ...calibration,
  };
}

function createTerm({ name, levels, unit, factors, missingLevel }: Variable, columns: ModelColumn[]): ModelTerm {
  if (factors) return { name, factors, columns };
  const indicators = columns.map(({ coefficient, mean }) => ({ coefficient, share: mean }));
  if (!levels) {
    // A literal that starts with a spread would get a new hidden class for each column.
    const [{ name: columnName, coefficient, mean }] = columns;
    const missing = indicators.at(1);
    return { name: columnName, coefficient, mean, ...(unit && { unit }), ...(missing && { missing }) };
  }
  if (columns.length < levels.length) indicators.unshift({ coefficient: 0, share: 1 - columns[0].mean });
  const hasNumericLevel = levels.some((level) => !Number.isNaN(parseNumericLevel(level)));
  return {
    name,
    levels: levels.map((level, index) => ({ level, ...indicators[index] })),
    ...(hasNumericLevel && { verbatim: true }),
    ...(missingLevel && { missingLevel }),
  };
}

function computeSampleResiduals(problem: Problem, coefficients: Float64Array): Float64Array {
  const { design, response } = problem.dataset.trainingData.getSample();
  return subtract(response, computeFittedValues(design, problem.toLinearFit(problem.toScaled(coefficients))));
}
