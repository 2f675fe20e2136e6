import type { PenaltyTerms } from "../../duality-gap/certificate.js";
import type { MethodName } from "../../solution.js";

/** A point whose residual r was computed in double precision. */
export interface Anchor {
  /** `Descent.descend` updates these in place. */
  coefficients: Float64Array;
  /** The working set, which contains the support. */
  columns: Int32Array;
  /** X'r on `columns`, and either that or 0 elsewhere. */
  correlations: Float64Array;
  residual: Float64Array;
}

/** An extrapolation of the path from the anchor. */
export interface Prediction {
  /** The coefficients on the working set. They may violate the bounds, and the caller may change the non-zero ones. */
  values: Float64Array;
  /** Returns X times the step from the anchor to `values`, for much less than the cost of that product. */
  computeFitChange(): Float64Array;
}

export interface DescentRequest {
  multiplier: number;
  /** The permitted KKT residual, per unit of column norm. */
  kktTolerance: number;
  /** If false, any point whose duality gap is proportional to `kktTolerance` is sufficient. */
  isExact: boolean;
  maxIterations: number;
  /** Returns undefined if the path has too few solutions. */
  predict?: () => Prediction | undefined;
}

export interface DescentResult {
  iterations: number;
  /** Whether the KKT tolerance was reached. If not, the descent can continue from a new anchor. */
  isSolved: boolean;
  /** Set if rounding error prevents further progress. */
  isStalled?: boolean;
}

/** The part of a `ScreenedMethod` that depends on the penalty's structure. */
export interface Descent {
  readonly name: MethodName;
  /** Starts a new path at `anchor`. Returns the approximate multiplier at which its residual is dual feasible. */
  restart(anchor: Anchor): number;
  /** Selects a working set: the support, and the columns whose latest correlations would let them enter at `multiplier`. */
  selectColumns(anchor: Anchor, multiplier: number): Int32Array;
  /**
   * Returns a superset of the anchor's working set, such that the dual constraints at `multiplier` hold for all columns
   * if they hold for that set.
   */
  extendColumns(anchor: Anchor, multiplier: number): Int32Array;
  /** Decreases the objective over the most recently returned working set. */
  descend(anchor: Anchor, request: DescentRequest): DescentResult;
  /** Evaluates the penalty and its conjugate on the working set alone, where that is possible. */
  evaluatePenalty(anchor: Anchor, multiplier: number): PenaltyTerms | undefined;
  /** The iteration count of one solve above which Newton's method is expected to be faster. */
  computeIterationLimit(columnCount: number): number;
  /** Makes later results bitwise independent of previous calls. */
  reset(): void;
  dispose(): void;
}
