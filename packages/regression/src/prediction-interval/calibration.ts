/** The distribution of the residuals at one prediction. */
export interface ScaleKnot {
  prediction: number;
  /** The median residual. */
  center: number;
  /** The spread of the residuals below `center`. It is positive. */
  below: number;
  /** The spread of the residuals above `center`. It is positive. */
  above: number;
}

/** The location and spread of the residuals, as piecewise linear functions of the prediction. */
export interface ResidualScale {
  /** In increasing order of prediction. One knot gives a skewed interval of one width. */
  knots: ScaleKnot[];
  /**
   * The increase in spread for each unit of prediction past the outer knots. A positive value applies above the last
   * knot and a negative one below the first, so that extrapolation never narrows an interval.
   */
  slope: number;
}

/** What a model stores about its error on held-out rows. All values are on the scale that was fitted. */
export interface IntervalCalibration {
  /**
   * The absolute out-of-fold residuals in increasing order, normalized by `residualScale` if that is present. Empty
   * if no folds were run.
   */
  residualSizes: number[];
  /** Absent if every interval is symmetric and of one width. */
  residualScale?: ResidualScale;
  /** Whether intervals stop at 0, because no training response was negative. */
  isNonnegative?: boolean;
  /** The cross-validated mean squared error, which `evaluate` compares with that of a test table. */
  outOfFoldError?: { meanSquaredError: number; standardError: number; isWeighted: boolean };
}
