import type { Bracket, Interval } from "@tightfit/core";
import type { Distribution, PeakRanges } from "@tightfit/stochastic";

type Mean = Distribution["mean"];

export interface PlanRow {
  /** Null if the penalty has only constraints. */
  lambda: number | null;
  /** `low` and `high` are the empirical quantiles at (1 − `level`)/2 and (1 + `level`)/2. */
  error: { mean: Mean; median: Interval; low: number; high: number };
  floor: { mean: Mean };
  /** Null if the target violates a constraint. It may be infinite. */
  ceiling: { mean: Mean } | null;
}

/** Section 5's quantities, excluding the intercept's contribution to the error. */
export interface PlanTheory {
  draws: number;
  /** t_f, the maximiser of f = E F (Theorem 5.1). */
  peak: Interval;
  /** Theorem 5.4's upper bound on t_f, or null if its condition holds at none of the evaluated radii. */
  peakBound: number | null;
  /** The ranges of the error from Theorem 5.3 and (5.8) to (5.11), given the interval for t_f. */
  ranges: PeakRanges;
  /** The upper bound (5.3) on the difference between the median and the mean. */
  meanMedianGap: number;
  /** A bound on |error − median| that holds with probability `level` (Proposition 5.2). */
  concentration: number;
}

/** Every error is a weighted root mean square over the table's rows, in the response's units. */
export interface Plan {
  table: string;
  rows: number;
  columns: string[];
  penalty: string;
  sigma: number;
  noise: "gaussian" | "rademacher" | "own" | { student: number };
  draws: number;
  level: number;
  /** The assumed non-zero coefficients. */
  target: Record<string, number>;
  targetDrawn: boolean;
  /** The error of the all-zero coefficient vector, excluding the intercept's contribution. */
  signal: number;
  /** In decreasing order of lambda. The intervals have pointwise coverage `level`. */
  results: PlanRow[];
  /** The lambda with the least mean error. */
  bestLambda: number | null;
  /** The lambdas around it whose mean error is within 5% of the least. */
  nearlyBest: Bracket | null;
  /**
   * At this lambda and below, the mean error of every target is at least `floor`, which exceeds this target's mean
   * error at the best lambda. For Gaussian noise the bound holds with probability `level`.
   */
  tooSmall: { lambda: number; floor: number } | null;
  /** Up to 2000 simulated errors at the best lambda, sorted. */
  errorsAtBest: number[];
  byRows?: { rows: number; bestLambda: number | null; meanError: number }[];
  theory?: PlanTheory;
  notes: string[];
}
