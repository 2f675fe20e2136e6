import type { Bracket, Interval } from "@tightfit/core";
import type { ErrorBudget } from "../budget/types.js";
import type { FitResult } from "../fit/result.js";
import type { TrendSource } from "./findings/trend-tests.js";
import type { Finding } from "./findings/types.js";

export interface ResidualCheck {
  name: "curvature" | "serial-correlation" | "unequal-variance" | "heavy-tails" | "duplicate-rows" | "given-sigma";
  passed: boolean;
  /** The p-value, corrected for the number of columns tested. */
  pValue: number;
  /** The variable with the largest test statistic: one column, an interaction of two, or a derived variable. */
  along?: TrendSource;
  /** The test's statistic: the autocorrelation, the kurtosis, the number of duplicates, or the estimated sigma. */
  observed?: number;
}

/** Why there is no guarantee. */
export type Obstacle =
  "unknown-sigma" | "exact-fit" | "imputed" | "failed-check" | "dependence" | "expanded" | "unchecked";

/** Groups of rows that the interval treats as independent of each other, but not within themselves. */
export interface Units {
  /** Rows with one value of `column`, consecutive rows, identical rows, or folds that keep similar rows together. */
  kind: "clusters" | "blocks" | "copies" | "replicates";
  column?: string;
  /** The number of groups. Clusters are counted up to 20,000. */
  count: number;
  /** Whether an option states the dependence. Otherwise the residuals show it. */
  declared: boolean;
}

/** The confidence interval and the estimate of the error at one lambda. */
export interface LambdaRow extends Bracket {
  lambda: number;
  estimate: number;
  /** The mean floor over a few draws. Only with `diagnostics`. */
  floor: number | null;
  /** The true error. Only `demo` sets it. */
  actual?: number;
}

/**
 * The error is the distance between the fitted values and those of the best linear predictor: a weighted root mean square
 * over the table's rows, in the response's units.
 */
export interface Audit extends FitResult {
  /** An estimate of the error, with an approximate confidence interval at `level` for independent units. */
  estimate: Interval;
  level: number;
  /** Whether the conditions of the finite-sample guarantee pass their checks. */
  basis: "guarantee" | "estimate";
  /**
   * If `basis` is "guarantee", it contains the error with probability `level` under those conditions, and contains
   * `estimate`. Otherwise it equals `estimate`.
   */
  error: Bracket;
  /**
   * How `estimate` measures the noise: from each unit's residuals, from their pooled variance if a summary has no usable
   * rows, by the cross-validated error as an upper bound if there are too few residuals, or as the `sigma` option states.
   */
  method: "sandwich" | "pooled" | "cross-validation" | "given-sigma";
  /** Empty if the rows are independent. */
  units: Units[];
  /** If `units` is not empty: what `estimate` would be for independent rows. */
  independentEstimate?: Interval;
  findings: Finding[];
  /** What would lower the error of new predictions. Present with the `budget` option, unless the table is too short. */
  budget?: ErrorBudget;
  /** The estimated RMSE of the best linear predictor, which unlimited rows would reach. Null without residuals. */
  leastSquaresNoise: number | null;
  /** The row of `byLambda` with the least estimated error, allowing for its uncertainty. */
  bestLambda?: { lambda: number; estimate: Interval };
  /** The expected floor for i.i.d. noise at this lambda and sigma. Null for a custom penalty that has no `recession`. */
  floor: { mean: Interval; draws: number } | null;
  sigma: { value: number; source: "given" | "residuals" | "sparse-fit" };
  /** The dimension of the column span, including the intercept. `residualDegrees` is `rows` − `rank`. */
  rank: number;
  residualDegrees: number;
  weighted: boolean;
  obstacles: Obstacle[];
  checks: ResidualCheck[];
  /** Present if the expected floor exceeds the estimated error at a larger lambda. */
  tooSmall?: { floor: number; betterLambda: number; estimate: number };
  /**
   * Present if the upper end of the interval for least squares is below this fit's lower end.
   */
  tooRestricted?: { leastSquares: number };
  /**
   * If sigma is from a sparse fit: the lambda of minimum cross-validated error.
   */
  sigmaLambda?: number;
  /** In decreasing order of lambda. Each interval has its level separately. */
  byLambda: LambdaRow[];
  /**
   * The guarantee for each value of the `sigma` option, if that would give one. Empty unless sigma is from a sparse fit or
   * `diagnostics` is set.
   */
  bySigma: (Bracket & { sigma: number })[];
}
