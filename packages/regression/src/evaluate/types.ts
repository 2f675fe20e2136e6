import type { Bracket } from "@tightfit/core";

/** Weighted errors of predictions, on one scale. */
export interface ErrorMetrics {
  rootMeanSquaredError: number;
  /**
   * An estimated 95% confidence interval for the RMSE on further independent rows like these. It is too narrow if
   * large errors are so rare that these rows have none.
   */
  rootMeanSquaredErrorInterval: Bracket;
  meanAbsoluteError: number;
  /** The mean of observed minus predicted. It is positive if the predictions are too low. */
  meanError: number;
  /** One minus the mean squared error over the variance of these rows' response. NaN if that is 0. */
  rSquared: number;
}

/** How the prediction intervals did. Each row counts once, whatever its weight. */
export interface IntervalCoverage {
  /** The nominal level, such as 0.9. */
  level: number;
  /** The fraction of the responses that are inside their intervals. */
  fraction: number;
  fractionBelow: number;
  fractionAbove: number;
  meanWidth: number;
}

/** One scored row, in the response's units. */
export interface ScoredRow {
  /** The line of a text file, or else the row's number from 1. */
  line: number;
  /** The cell of the column that the `id` option names. */
  id?: string;
  observed: number;
  predicted: number;
  /** The prediction interval, if the model gives one. */
  lower?: number;
  upper?: number;
}

/** The result of `evaluate`, as plain data. Its own metrics are in the response's units. */
export interface Evaluation extends ErrorMetrics {
  table: string;
  response: string;
  /** The number of rows that were scored. */
  rows: number;
  /** The number of rows without a response, a weight or a prediction. */
  droppedRows: number;
  weightlessRows: number;
  isWeighted: boolean;
  /** For a transformed response: the metrics on the scale that was fitted, whose name is such as `log(price)`. */
  transformed?: ErrorMetrics & { response: string };
  /** The model's cross-validated error, on the scale that was fitted. Absent if it is unknown or not comparable. */
  crossValidation?: {
    rootMeanSquaredError: number;
    /** Whether the test RMSE is at least 10% larger, and by more than the sampling error of both explains. */
    isExceeded: boolean;
  };
  /** Absent if the model has too few out-of-fold residuals. */
  coverage?: IntervalCoverage;
  /** The 10 rows of largest absolute error, largest first. */
  worstRows: ScoredRow[];
  /** A seeded sample of at most 2,000 rows, for plots. */
  sample: ScoredRow[];
  notes: string[];
}
