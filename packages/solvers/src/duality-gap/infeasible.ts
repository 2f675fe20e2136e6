import type { Design } from "@tightfit/linalg";
import type { Penalty } from "@tightfit/penalties";
import { InfeasibleConstraintError } from "@tightfit/penalties/internal";
import type { SolveResult } from "../methods/method.js";

/** Returns whether the linear constraints can be met. Throws if the penalty is otherwise invalid for `columnCount`. */
export function isFeasible(penalty: Penalty, columnCount: number): boolean {
  try {
    penalty.checkLength(columnCount);
    return true;
  } catch (error) {
    if (error instanceof InfeasibleConstraintError) return false;
    throw error;
  }
}

export function createInfeasibleResult({ rows: rowCount, columns: columnCount }: Design): SolveResult {
  return {
    coefficients: new Float64Array(columnCount),
    fitted: new Float64Array(rowCount),
    dualPoint: new Float64Array(rowCount),
    objective: Infinity,
    dualityGap: Infinity,
    conjugate: Infinity,
    dualResidual: 0,
    certified: false,
    status: "infeasible",
    method: "interior-point",
    iterations: 0,
  };
}
