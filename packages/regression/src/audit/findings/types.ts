import type { Remedy } from "@tightfit/core";

/** A row that a finding refers to. */
export interface FindingRow {
  /** Its line in a text file, or its row number in another source. */
  line: number;
  /** What `line` counts: "line" or "row". */
  term: string;
  /** Its response minus the least-squares fit, in the response's units. */
  residual: number;
}

/** Something about the model or the table that the user can act on. */
export interface Finding {
  /**
   * The meaning of `statistic`, which is an estimate, depends on the kind:
   *
   * - "curvature", "interaction", "curved-response", "missing-intercept": the fraction of the residual variance explained.
   * - "unequal-variance", "wrong-weights": the correlation with the residuals' magnitude.
   * - "outliers": the fraction of the squared residuals that is in `rows`.
   * - "influential-rows": the fraction of the fit's variance that is due to `rows`.
   * - "serial-correlation", "clusters": the correlation of the residuals.
   * - "copied-rows", "unverified-levels": a count.
   * - "wrong-sigma": the noise level that the table shows.
   */
  kind:
    | "curvature"
    | "interaction"
    | "curved-response"
    | "missing-intercept"
    | "unequal-variance"
    | "wrong-weights"
    | "outliers"
    | "binary-response"
    | "count-response"
    | "influential-rows"
    | "serial-correlation"
    | "clusters"
    | "copied-rows"
    | "unverified-levels"
    | "wrong-sigma"
    | "exact-fit";
  /** The table's columns that it concerns. */
  columns: string[];
  rows: FindingRow[];
  statistic?: number;
  /** Alternative options, any one of which addresses it. */
  remedies: Remedy[];
}
