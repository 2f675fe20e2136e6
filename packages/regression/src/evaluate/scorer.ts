import { randomStream, type Bracket } from "@tightfit/core";
import { DEFAULT_SEED } from "@tightfit/core/internal";
import type { Model } from "../model/model.js";
import { getResponseTransform, type ResponseTransform } from "../model/response-transform.js";
import { createIntervalEstimator } from "../prediction-interval/interval.js";
import { ErrorAccumulator } from "./error-accumulator.js";
import { TopItems } from "./top-items.js";
import type { Evaluation, IntervalCoverage, ScoredRow } from "./types.js";

const WORST_ROW_COUNT = 10;
const MAX_SAMPLE_SIZE = 2000;

/** A test error exceeds the cross-validated one if its RMSE is this many times larger, at this z-score. */
const MIN_RMSE_RATIO = 1.1;
const MIN_Z_SCORE = 2.5;

/** One row with a response, a prediction and a positive weight. */
export interface RowOutcome {
  line: number;
  id: string | undefined;
  observed: number;
  /** On the scale that was fitted. */
  linearPrediction: number;
  weight: number;
}

/** Scores a model's predictions one row at a time, in constant memory. */
export class Scorer {
  rowCount = 0;
  /** The number of responses outside the domain of the model's transform. */
  untransformableCount = 0;
  readonly #errors = new ErrorAccumulator();
  readonly #transformedErrors = new ErrorAccumulator();
  readonly #worstRows = new TopItems<ScoredRow>(WORST_ROW_COUNT);
  readonly #sample = new TopItems<ScoredRow>(MAX_SAMPLE_SIZE);
  readonly #random = randomStream(DEFAULT_SEED, "evaluation sample");
  readonly #transform: ResponseTransform | undefined;
  readonly #getInterval: ((prediction: number) => Bracket) | undefined;
  #belowCount = 0;
  #aboveCount = 0;
  #widthSum = 0;

  /** @param level The level of the prediction intervals, or undefined for none. */
  constructor(
    readonly model: Model,
    readonly level: number | undefined,
    readonly isWeighted: boolean,
  ) {
    this.#transform = getResponseTransform(model);
    this.#getInterval = level === undefined ? undefined : createIntervalEstimator(model, level);
  }

  add({ line, id, observed, linearPrediction, weight }: RowOutcome): void {
    const transform = this.#transform;
    const predicted = transform ? transform.toMean(linearPrediction) : linearPrediction;
    this.rowCount++;
    this.#errors.add(observed, predicted, weight);
    if (transform) {
      const transformed = transform.forward(observed);
      if (Number.isFinite(transformed)) this.#transformedErrors.add(transformed, linearPrediction, weight);
      else this.untransformableCount++;
    }

    let interval = this.#getInterval?.(linearPrediction);
    if (interval) {
      if (transform) interval = { lower: transform.inverse(interval.lower), upper: transform.inverse(interval.upper) };
      if (observed < interval.lower) this.#belowCount++;
      if (observed > interval.upper) this.#aboveCount++;
      this.#widthSum += interval.upper - interval.lower;
    }

    const absoluteError = Math.abs(observed - predicted);
    const priority = this.#random.uniform();
    if (!this.#worstRows.accepts(absoluteError) && !this.#sample.accepts(priority)) return;
    const row = { line, ...(id !== undefined && { id }), observed, predicted, ...interval };
    this.#worstRows.add(row, absoluteError);
    this.#sample.add(row, priority);
  }

  getScores(): Omit<Evaluation, "table" | "response" | "droppedRows" | "weightlessRows" | "notes"> {
    const { model, level, isWeighted } = this;
    const transform = this.#transform;
    const hasFittedScale = this.untransformableCount === 0;
    const fittedErrors = transform ? this.#transformedErrors : this.#errors;
    const crossValidation = hasFittedScale && this.#compareWithCrossValidation(fittedErrors);
    return {
      ...this.#errors.getMetrics(),
      rows: this.rowCount,
      isWeighted,
      ...(transform &&
        hasFittedScale && {
          transformed: { response: `${transform.name}(${model.response})`, ...fittedErrors.getMetrics() },
        }),
      ...(crossValidation && { crossValidation }),
      ...(level !== undefined && { coverage: this.#getCoverage(level) }),
      worstRows: this.#worstRows.toArray(),
      sample: this.#sample.toArray(),
    };
  }

  #getCoverage(level: number): IntervalCoverage {
    const { rowCount } = this;
    return {
      level,
      fraction: (rowCount - this.#belowCount - this.#aboveCount) / rowCount,
      fractionBelow: this.#belowCount / rowCount,
      fractionAbove: this.#aboveCount / rowCount,
      meanWidth: this.#widthSum / rowCount,
    };
  }

  /** Compares the logarithms of the two mean squared errors, whose variances are their squared relative errors. */
  #compareWithCrossValidation({ meanSquaredError, degreesOfFreedom }: ErrorAccumulator): Evaluation["crossValidation"] {
    const expected = this.model.outOfFoldError;
    if (expected?.isWeighted !== this.isWeighted) return undefined;
    const logRatio = Math.log(meanSquaredError / expected.meanSquaredError);
    const variance = 2 / degreesOfFreedom + ((expected.standardError / expected.meanSquaredError) ** 2 || 0);
    return {
      rootMeanSquaredError: Math.sqrt(expected.meanSquaredError),
      isExceeded: logRatio > Math.max(2 * Math.log(MIN_RMSE_RATIO), MIN_Z_SCORE * Math.sqrt(variance)),
    };
  }
}
