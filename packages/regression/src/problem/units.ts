// Conversions between the two scales. The solvers use Euclidean norms, the multiplier n·λ, and weights scaled to mean 1.
// Results use root mean squares, λ, and the weights as given.
import type { Interval } from "@tightfit/core";

/** Returns the penalty's multiplier n·λ. A null `lambda` means that the penalty has only constraints. */
export function toMultiplier(lambda: number | null, rowCount: number): number {
  return lambda === null ? 1 : rowCount * lambda;
}

/** The inverse of {@link toMultiplier}. */
export function toLambda(multiplier: number, rowCount: number): number {
  return multiplier / rowCount;
}

/** Returns the λ of the paper's section 4, √n·λ. It has the scale of a norm. */
export function toPaperLambda(lambda: number, rowCount: number): number {
  return toNorm(lambda, rowCount);
}

/** Converts the Euclidean norm of `rowCount` values to their root mean square. */
export function toRootMeanSquare(norm: number, rowCount: number): number {
  return norm / Math.sqrt(rowCount);
}

/** The inverse of {@link toRootMeanSquare}. */
export function toNorm(rootMeanSquare: number, rowCount: number): number {
  return rootMeanSquare * Math.sqrt(rowCount);
}

/** Applies {@link toRootMeanSquare} to each field of `norms`, which are expressed in multiples of `unit`. */
export function toRootMeanSquares<Norms extends Partial<Interval>>(norms: Norms, rowCount: number, unit = 1): Norms {
  const divisor = Math.sqrt(rowCount) / unit;
  return Object.fromEntries(Object.entries(norms).map(([key, norm]) => [key, norm / divisor])) as Norms;
}

/** Converts the noise's standard deviation at weight 1 to its standard deviation on the scaled rows. */
export function toScaledSigma(sigma: number, meanWeight: number): number {
  return sigma / Math.sqrt(meanWeight);
}

/** The inverse of {@link toScaledSigma}. */
export function toTableSigma(scaledSigma: number, meanWeight: number): number {
  return scaledSigma * Math.sqrt(meanWeight);
}
