import { distance, findSupport } from "@tightfit/linalg/internal";
import {
  computeFittedValues,
  findLowestPriorities,
  unscaleFits,
  type RowSample,
} from "@tightfit/preprocessing/internal";
import type { Solution } from "@tightfit/solvers";
import { computeEffects } from "../effects/effects.js";
import type { Effects } from "../effects/types.js";
import type { Finding } from "../audit/findings/types.js";
import { createModel } from "../model/create-model.js";
import type { Model } from "../model/model.js";
import type { FitOptions } from "../options/fit.js";
import { calibrateIntervals } from "../prediction-interval/calibrate.js";
import type { Problem } from "../problem/problem.js";
import { relaxFits } from "./relaxation.js";
import {
  computeScore,
  createScores,
  describeRowOrder,
  type CrossValidation,
  type OutOfFold,
  type Score,
  type ValidationScores,
} from "./scores.js";
import type { LambdaSelection, Tuning } from "./select-lambda.js";

export type { CrossValidation, OutOfFold, Score };

/** The fit to all rows at each lambda that was cross-validated. */
export interface CoefficientPath {
  lambdas: number[];
  intercepts: number[];
  nonZeros: number[];
  /** The columns that are ever non-zero, with their standard deviations. Coefficients are in the table's units. */
  columns: { name: string; deviation: number; coefficients: number[] }[];
}

/** What `expand` found. */
export interface ExpansionOutcome {
  /** Whether the model has the terms, which it does only if they lower the error. */
  isUsed: boolean;
  plain: Score;
  expanded: Score;
}

/** The result of `fit`, as plain data. */
export interface FitResult extends ValidationScores {
  /** Null if the penalty has only constraints. */
  lambda: number | null;
  intercept: number;
  /** For every encoded column, in the table's units. */
  coefficients: Record<string, number>;
  /** An upper bound on the objective minus its minimum, if `certified`. With `relax`, it is that of the penalized fit. */
  dualityGap: number;
  certified: boolean;
  table: string;
  response: string;
  columns: string[];
  /** The number of rows that were used: complete, and of positive weight. */
  rows: number;
  droppedRows: number;
  weightlessRows: number;
  imputedCells: number;
  streamed: boolean;
  penalty: string;
  standardized: boolean;
  /** The non-zero coefficients, largest first by `standardized`: the coefficient times its column's deviation. */
  kept: { name: string; coefficient: number; standardized: number }[];
  /** The model in terms of the table's own columns, ranked by their mean absolute effect. */
  effects: Effects;
  training: Score;
  path?: CoefficientPath;
  /** A seeded sample of the rows, for plots. */
  residualSample: { fitted: number[]; residuals: number[] };
  /** With `expand`: the cross-validated errors with and without the curves and products. Both are estimates. */
  expansion?: ExpansionOutcome;
  /** What the residuals say about the model's form. `fitProblem` leaves it empty. */
  findings: Finding[];
  model: Model;
  notes: string[];
}

const MAX_PLOTTED_ROWS = 2000;

/** Returns the result without its large fields, as the command prints it. */
export function fitJson<Result extends FitResult>(result: Result): Omit<Result, "path" | "residualSample" | "model"> {
  const { path: _path, residualSample: _residualSample, model: _model, ...rest } = result;
  return rest;
}

export async function createFitResult(
  selection: LambdaSelection,
  solution: Solution,
  options: FitOptions,
): Promise<FitResult> {
  const { problem, lambda, allRows, tuning, validation, notes } = selection;
  const { dataset, columns, rows: rowCount, scaling } = problem;
  const { intercept, coefficients } = problem.toOriginal(solution.coefficients);
  const kept = Array.from(findSupport(coefficients), (j) => ({
    name: columns[j],
    coefficient: coefficients[j],
    standardized: coefficients[j] * scaling.deviations[j],
  })).sort((a, b) => Math.abs(b.standardized) - Math.abs(a.standardized));
  const isHeldOut = (_: number, row: number): boolean => !Number.isNaN(validation?.residuals[row]);
  const calibration = calibrateIntervals(
    validation && {
      responses: validation.sample.response.filter(isHeldOut),
      residuals: validation.residuals.filter(isHeldOut),
      meanSquaredError: validation.meanSquaredError,
      rowCount,
      isWeighted: dataset.weighted,
    },
  );
  const sample = validation?.sample ?? dataset.trainingData.getSample();
  return {
    lambda,
    intercept,
    coefficients: Object.fromEntries(columns.map((name, j) => [name, coefficients[j]])),
    dualityGap: solution.dualityGap / rowCount,
    certified: solution.certified,
    table: dataset.name,
    response: dataset.responseName,
    columns,
    rows: rowCount,
    droppedRows: dataset.droppedRows,
    weightlessRows: dataset.weightlessRows,
    imputedCells: dataset.imputedCells,
    streamed: problem.streamed,
    penalty: problem.penaltyPlan.description,
    standardized: problem.standardize,
    kept,
    effects: await computeEffects(problem, coefficients, sample),
    training: computeScore(
      distance(allRows.response, allRows.design.times(solution.coefficients)) ** 2 / rowCount,
      problem,
    ),
    ...createScores(selection, options),
    ...(tuning && { path: createCoefficientPath(selection, tuning) }),
    residualSample: sampleResiduals(problem, solution, sample),
    findings: [],
    model: createModel(
      problem,
      { lambda, intercept, coefficients },
      calibration,
      validation?.residuals.filter(isHeldOut),
    ),
    notes: [...notes, ...describeRowOrder(selection, options)],
  };
}

function createCoefficientPath({ problem, allRows, gamma }: LambdaSelection, { path }: Tuning): CoefficientPath {
  const { columns, scaling } = problem;
  const fitCount = path.lambdas.length;
  const blends = relaxFits(allRows, problem.rows, path.solutions.matrix(), { fitCount, gammas: [gamma] });
  const { features, intercepts, coefficients } = unscaleFits(blends, fitCount, scaling, []);
  const nonZeros = path.lambdas.map(() => 0);
  const pathColumns = Array.from(features, (j, k) => {
    const values = nonZeros.map(() => 0);
    for (let step = 0; step < values.length; step++) {
      values[step] = coefficients[step * features.length + k];
      if (values[step] !== 0) nonZeros[step]++;
    }
    return { name: columns[j], deviation: scaling.deviations[j], coefficients: values };
  });
  return { lambdas: path.lambdas, intercepts: Array.from(intercepts), nonZeros, columns: pathColumns };
}

function sampleResiduals(problem: Problem, { coefficients }: Solution, sample: RowSample): FitResult["residualSample"] {
  const fitted = computeFittedValues(sample.design, problem.toLinearFit(coefficients));
  const rows = findLowestPriorities(sample.priorities, MAX_PLOTTED_ROWS);
  return {
    fitted: Array.from(rows, (row) => fitted[row]),
    residuals: Array.from(rows, (row) => sample.response[row] - fitted[row]),
  };
}
