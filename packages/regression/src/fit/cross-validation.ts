import { InputError } from "@tightfit/core";
import { dot, sum } from "@tightfit/linalg/internal";
import {
  computeFittedValues,
  getFoldRows,
  getFoldScheme,
  getLinearFit,
  type FoldPartition,
  type FoldScheme,
  type RowSample,
  type ScaledData,
  type TrainingData,
} from "@tightfit/preprocessing/internal";
import type { FitOptions } from "../options/fit.js";
import { runJobs } from "../parallel/run-jobs.js";
import type { PenaltyPlan } from "../penalty/penalty-plan.js";
import { createLogSpacedGrid, type LambdaGrid } from "../problem/lambda-grid.js";
import type { Problem } from "../problem/problem.js";
import { createCurvePoint, findMinErrorPoint, type CurvePoint, type FoldPoint } from "./curve.js";
import { CHECK_INTERVAL, estimateLeastSquaresError, hasPassedMinimum } from "./early-stopping.js";
import { foldWork, type FoldContext, type FoldTask } from "./fold.js";
import { hasSparsePath } from "./pilot-path.js";
import { RELAXATION_GAMMAS } from "./relaxation.js";
import { hasLongFolds, isLargeProblem, MIN_ERROR_FRACTION, PATH_TOLERANCE } from "./workload.js";

/** How the rows were split. The last two are chosen for a dependence that the options did not declare. */
export type ValidationScheme = FoldScheme | "contiguous" | "grouped";

/** One fit, scored on one set of folds. */
export interface Validation {
  scheme: ValidationScheme;
  foldCount: number;
  meanSquaredError: number;
  sample: RowSample;
  /** Out of fold, for each row of the sample. NaN for a row that was never held out. */
  residuals: Float64Array;
}

/** The powers of ten that each successive extension of the grid adds. */
const EXTENSION_DECADE_COUNTS = [1, 2, 4];
const EXTENSION_SIZE = 20;
/** The lambdas that are added if some folds stopped before the whole curve had passed its minimum. It then doubles. */
const MIN_RESUMED_COUNT = CHECK_INTERVAL;

/** Cross-validates a problem on one set of folds, with any penalty and lambdas. */
export class CrossValidator {
  readonly foldCount: number;
  /** All rows as a solver should take them: for a tall table, the compressed design that its summaries give. */
  readonly allRows: ScaledData;
  readonly #partition: FoldPartition;
  readonly #gammas: readonly number[];
  #compress = true;
  #sample: RowSample | undefined;
  #tolerance: number | undefined;
  #leastSquaresError: number | undefined;

  constructor(
    readonly problem: Problem,
    readonly options: FitOptions,
    readonly scheme: ValidationScheme = getFoldScheme(problem.dataset),
    private readonly trainingData: TrainingData = problem.dataset.trainingData,
  ) {
    this.#partition = trainingData.createFolds(
      problem.settings,
      () => (this.#compress = !hasSparsePath(problem, options)),
    );
    this.#gammas = options.relax ? RELAXATION_GAMMAS : [1];
    this.#tolerance = options.tolerance ?? (isLargeProblem(problem) ? PATH_TOLERANCE : undefined);
    this.foldCount = this.#partition.heldOutFolds.length;
    this.allRows = this.#partition.compressed ?? problem;
    if (this.foldCount >= 2) return;
    throw new InputError(
      scheme === "forward"
        ? `${problem.dataset.name} has too few rows for timeOrdered, which needs at least 3.`
        : "Every row is in the same fold, but cross-validation needs at least two.",
    );
  }

  /** How the folds' paths are solved. The tolerance is undefined if they are exact. */
  get pathOptions(): FoldContext["pathOptions"] {
    return { tolerance: this.#tolerance, compress: this.#compress };
  }

  /** @param lambdas In decreasing order. */
  async computeCurve(plan: PenaltyPlan, lambdas: number[], gammas = this.#gammas): Promise<CurvePoint[]> {
    const tasks = this.#partition.heldOutFolds.map((fold) => ({ fold, lambdas, gammas }));
    const curve = combineFolds(await this.#runFolds(plan, tasks), lambdas, gammas);
    return this.#switchToExact(curve) ? this.computeCurve(plan, lambdas, gammas) : curve;
  }

  /** Computes the curve on a default grid, and extends it while its minimum is at an end. */
  async searchGrid(plan: PenaltyPlan, { lambdas, isOpenAbove }: LambdaGrid): Promise<CurvePoint[]> {
    const curve = await (isLargeProblem(this.problem)
      ? this.#descend(plan, lambdas)
      : this.computeCurve(plan, lambdas));
    if (isOpenAbove && findMinErrorPoint(curve).lambda === lambdas[0]) {
      const largerLambdas = createLogSpacedGrid(1000 * lambdas[0], 3, EXTENSION_SIZE + 1).slice(0, -1);
      curve.unshift(...(await this.computeCurve(plan, largerLambdas)));
    }
    for (const decadeCount of EXTENSION_DECADE_COUNTS) {
      const minLambda = curve.at(-1)!.lambda;
      if (findMinErrorPoint(curve).lambda > minLambda) break;
      const smallerLambdas = createLogSpacedGrid(minLambda, decadeCount, EXTENSION_SIZE + 1).slice(1);
      curve.push(...(await this.computeCurve(plan, smallerLambdas)));
    }
    return curve;
  }

  /** Scores a point of one of these folds' curves, with the residual of each sampled row. */
  async validate(plan: PenaltyPlan, point: CurvePoint): Promise<Validation> {
    const sample = (this.#sample ??= this.trainingData.getSample());
    const fits = point.fits ?? (await this.computeCurve(plan, [point.lambda], [point.gamma]))[0].fits!;
    const residuals = new Float64Array(sample.response.length).fill(NaN);
    // The curve predicts one fold ahead, but a model is used for longer. So the rows of a forward fold are predicted
    // from each earlier boundary in turn, and the score covers every horizon that the table can show.
    const splits = this.scheme === "forward" ? sample.folds.map((fold, row) => fold && 1 + (row % fold)) : sample.folds;
    this.#partition.heldOutFolds.forEach((fold, index) => {
      const fitted = computeFittedValues(sample.design, fits[index]);
      for (const row of getFoldRows(splits, fold)) residuals[row] = sample.response[row] - fitted[row];
    });
    const { scheme, foldCount } = this;
    const sampleError = scheme === "forward" ? computeMeanSquare(residuals, sample.weights) : 0;
    return { scheme, foldCount, meanSquaredError: Math.max(point.meanSquaredError, sampleError), sample, residuals };
  }

  /** Frees the compressed design, if there is one. */
  dispose(): void {
    this.#partition.compressed?.design.dispose();
  }

  /**
   * Computes the curve until it has clearly passed its minimum. Each fold stops by its own errors, so that the result
   * does not depend on the threads, and is resumed if the curve needs more.
   */
  async #descend(plan: PenaltyPlan, lambdas: number[]): Promise<CurvePoint[]> {
    const gammas = this.#gammas;
    const { heldOutFolds } = this.#partition;
    const heldOutRowCount = this.problem.rows / (this.scheme === "forward" ? 2 : 1);
    const stopping = { rowCount: heldOutRowCount / this.foldCount };
    const folds = await this.#runFolds(
      plan,
      heldOutFolds.map((fold) => ({ fold, lambdas, gammas, stopping })),
    );
    const countSolved = (points: FoldPoint[]): number => points.length / gammas.length;
    for (let resumedCount = MIN_RESUMED_COUNT; ; resumedCount *= 2) {
      const solvedCount = Math.min(...folds.map(countSolved));
      const curve = combineFolds(folds, lambdas.slice(0, solvedCount), gammas);
      const errors = curve.filter(({ gamma }) => gamma === 1).map(({ meanSquaredError }) => meanSquaredError);
      const isPastMinimum = (): boolean =>
        hasPassedMinimum(errors, heldOutRowCount, "curve") && Math.min(...errors) <= this.#getLeastSquaresError();
      if (solvedCount === lambdas.length || isPastMinimum())
        return this.#switchToExact(curve) ? this.#descend(plan, lambdas) : curve;
      const tasks = heldOutFolds
        .map((fold, index) => {
          const remaining = lambdas.slice(countSolved(folds[index]), solvedCount + resumedCount);
          return { fold, lambdas: remaining, gammas };
        })
        .filter((task) => task.lambdas.length > 0);
      const results = await this.#runFolds(plan, tasks);
      tasks.forEach(({ fold }, index) => folds[heldOutFolds.indexOf(fold)].push(...results[index]));
    }
  }

  #getLeastSquaresError(): number {
    return (this.#leastSquaresError ??= estimateLeastSquaresError(this.allRows, this.problem.rows));
  }

  /** Drops the default tolerance if it is too coarse for the errors of `curve`, and returns whether it did. */
  #switchToExact(curve: CurvePoint[]): boolean {
    if (this.#tolerance === this.options.tolerance) return false;
    const { response } = this.allRows;
    const minError = (MIN_ERROR_FRACTION * dot(response, response)) / this.problem.rows;
    if (findMinErrorPoint(curve).meanSquaredError >= minError) return false;
    this.#tolerance = undefined;
    return true;
  }

  async #runFolds({ terms, custom }: PenaltyPlan, tasks: FoldTask[]): Promise<FoldPoint[][]> {
    const { executor, signal, onProgress } = this.options;
    const context = {
      ...this.#partition.data,
      settings: this.problem.settings,
      terms,
      custom,
      pathOptions: this.pathOptions,
    };
    const hasLongTasks = hasLongFolds(this.problem) && tasks.every(({ lambdas }) => lambdas.length >= EXTENSION_SIZE);
    const jobOptions = { stage: "cross-validating", executor, signal, onProgress, hasLongTasks };
    const results = await runJobs(foldWork, context, tasks, jobOptions);
    return results.map(({ weight, errors, unconvergedGaps, fits }) =>
      Array.from(errors, (meanSquaredError, index) => ({
        weight,
        meanSquaredError,
        unconvergedGap: unconvergedGaps[Math.floor((index * unconvergedGaps.length) / errors.length)],
        fit: fits && getLinearFit(fits, index),
      })),
    );
  }
}

/** Returns the weighted mean square of the residuals that are not NaN. */
function computeMeanSquare(residuals: Float64Array, weights: Float64Array | undefined): number {
  const rowWeights = residuals.map((residual, row) => (Number.isNaN(residual) ? 0 : (weights?.[row] ?? 1)));
  return (
    dot(
      rowWeights,
      residuals.map((residual) => residual ** 2 || 0),
    ) / sum(rowWeights)
  );
}

function combineFolds(folds: FoldPoint[][], lambdas: number[], gammas: readonly number[]): CurvePoint[] {
  return lambdas.flatMap((lambda, i) =>
    gammas.map((gamma, k) =>
      createCurvePoint(
        lambda,
        gamma,
        folds.map((points) => points[i * gammas.length + k]),
      ),
    ),
  );
}
