// The rounding errors of evaluating an objective.
import { type Matrix, multiply } from "@tightfit/bench/matrix";
import { norm, subtract } from "@tightfit/linalg/internal";

export const RELATIVE_ROUNDING_ERROR = 64 * Number.EPSILON;

/** Returns ‖|X| |b|‖, the norm of Xb without cancellation. */
export function computeFitMagnitude(x: Matrix, b: Float64Array): number {
  return norm(multiply({ ...x, values: x.values.map(Math.abs) }, b.map(Math.abs)));
}

/** Bounds the error in the objective that is caused by rounding in Xb. */
export function boundFitRounding(x: Matrix, y: Float64Array, b: Float64Array): number {
  const error = RELATIVE_ROUNDING_ERROR * computeFitMagnitude(x, b);
  return error * (error + norm(subtract(y, multiply(x, b))));
}
