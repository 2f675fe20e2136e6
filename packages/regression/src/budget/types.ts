import type { Interval, Remedy } from "@tightfit/core";

/** What one change would do to the root mean squared error of new predictions. */
export interface BudgetPart {
  /** Unlimited rows, the lambda of least cross-validated error, curves and products, or the response's logarithm. */
  change: "rows" | "lambda" | "expand" | "log-response";
  /** The error that the change would reach. Its interval takes the budget's `current` value as exact. */
  rootMeanSquaredError: Interval;
  /** Whether the change lowers the error by enough to matter. */
  isGain: boolean;
  /** The option that makes the change. More rows have none. */
  remedy?: Remedy;
}

/** What would make the predictions better. Every number is an estimate, with an approximate confidence interval. */
export interface ErrorBudget {
  /** The cross-validated root mean squared error of the audited fit. */
  current: Interval;
  /** The changes that apply to this model. */
  parts: BudgetPart[];
  /** The gain of least error. Null if there is none, so that only new columns would help. */
  next: BudgetPart["change"] | null;
  /** The number of rows on which the model's form was compared. A long table is sampled. */
  comparedRowCount: number;
}
