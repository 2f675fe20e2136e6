import type { Design } from "./design.js";
import { addScaled, dot, norm, subtract } from "./vectors.js";

export interface ConjugateGradientOptions {
  /** The permitted ‖rhs − A x‖ / ‖rhs‖. */
  tolerance: number;
  maxIterations: number;
  /** Applies an approximate inverse of A. */
  precondition?: (vector: Float64Array) => Float64Array;
}

export interface ConjugateGradientResult {
  solution: Float64Array;
  iterations: number;
  converged: boolean;
}

/** Solves A x = rhs for a positive semidefinite A. `multiply` returns A v, and may reuse one output array. */
export function solveConjugateGradient(
  multiply: (vector: Float64Array) => Float64Array,
  rhs: Float64Array,
  { tolerance, maxIterations, precondition = (vector) => vector }: ConjugateGradientOptions,
): ConjugateGradientResult {
  const solution = new Float64Array(rhs.length);
  const direction = new Float64Array(rhs.length);
  const residual = rhs.slice();
  const maxSquaredResidual = tolerance ** 2 * dot(rhs, rhs);
  let iterations = 0;
  let previousProduct = Infinity;
  for (; iterations < maxIterations && dot(residual, residual) > maxSquaredResidual; iterations++) {
    const preconditioned = precondition(residual);
    const product = dot(preconditioned, residual);
    addScaled(preconditioned, product / previousProduct, direction, direction);
    previousProduct = product;
    const image = multiply(direction);
    const stepSize = product / dot(direction, image);
    addScaled(solution, stepSize, direction, solution);
    addScaled(residual, -stepSize, image, residual);
  }
  return { solution, iterations, converged: dot(residual, residual) <= maxSquaredResidual };
}

/**
 * Returns the least-squares residual r of `vector` and its coefficients, by conjugate gradients on the normal equations
 * of the columns scaled to norm 1. It has converged if the scaled X'r has a norm of at most `tolerance · ‖vector‖`.
 */
export function computeLeastSquaresResidual(
  design: Design,
  vector: Float64Array,
  { tolerance, maxIterations }: Omit<ConjugateGradientOptions, "precondition">,
): { residual: Float64Array; coefficients: Float64Array; converged: boolean } {
  const divideByNorms = (values: Float64Array): Float64Array => divideEntries(values, design.columnNorms);
  const multiply = (weights: Float64Array): Float64Array => design.times(divideByNorms(weights));
  const correlate = (values: Float64Array): Float64Array => divideByNorms(design.transposeTimes(values));
  const rhs = correlate(vector);
  const { solution, converged } = solveConjugateGradient((weights) => correlate(multiply(weights)), rhs, {
    tolerance: (tolerance * norm(vector)) / (norm(rhs) || 1),
    maxIterations,
  });
  return { residual: subtract(vector, multiply(solution)), coefficients: divideByNorms(solution), converged };
}

/** An entry whose divisor is 0 becomes 0. */
function divideEntries(values: Float64Array, divisors: Float64Array): Float64Array {
  const quotients = new Float64Array(values.length);
  for (let j = 0; j < values.length; j++) quotients[j] = values[j] / (divisors[j] || Infinity);
  return quotients;
}
