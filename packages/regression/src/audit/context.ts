import type { FittedProblem } from "../fit/fit.js";
import type { Solution } from "@tightfit/solvers";
import type { FitResult } from "../fit/result.js";
import type { AuditOptions } from "../options/audit.js";
import type { Problem } from "../problem/problem.js";
import type { ColumnSpan } from "./column-span.js";
import type { Linearizer, PenalizedFit } from "./linearization.js";

/** The state shared by the steps of one audit. Intermediate errors are norms on the scaled rows. */
export interface AuditContext extends PenalizedFit {
  problem: Problem;
  span: ColumnSpan;
  linearizer: Linearizer;
  fit: FitResult;
  solveAt: (lambda: number | null) => Solution;
  validation: FittedProblem["validation"];
  /** The scaled coefficients of `fit`. They differ from the penalized `coefficients` if the fit is relaxed. */
  reportedCoefficients: Float64Array;
  options: AuditOptions & { level: number; seed: number };
}
