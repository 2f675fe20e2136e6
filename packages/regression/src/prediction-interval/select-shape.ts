// Tests which shape of interval the residuals support.
import { dot, sum } from "@tightfit/linalg/internal";

/** Six two-sided tests at this z-score have a joint false positive rate of about 4%. */
const MIN_Z_SCORE = 2.7;
const MAX_KNOT_COUNT = 24;

/**
 * Returns the number of knots for the scale: many if the residuals' size or location depends on the prediction, 1 if
 * they are only skewed, and 0 for symmetric intervals of one width.
 *
 * @param residuals In increasing order of prediction.
 * @param maxSize Residuals are clipped to this, so that outliers cannot hide a trend.
 */
export function selectKnotCount(residuals: Float64Array, maxSize: number): number {
  const { length } = residuals;
  const createVector = (): Float64Array => new Float64Array(length);
  const [clipped, sizes, cubes] = Array.from({ length: 3 }, createVector);
  const [linear, quadratic, cubic] = Array.from({ length: 3 }, createVector);
  for (let row = 0; row < length; row++) {
    const value = (clipped[row] = Math.max(-1, Math.min(1, residuals[row] / maxSize)));
    sizes[row] = Math.abs(value);
    cubes[row] = value * value * value;
    // The Legendre polynomials of the rank, scaled to mean 0 and variance 1.
    const x = (2 * row + 1) / length - 1;
    linear[row] = Math.sqrt(3) * x;
    quadratic[row] = Math.sqrt(5) * (1.5 * x * x - 0.5);
    cubic[row] = Math.sqrt(7) * (2.5 * x * x - 1.5) * x;
  }
  const isSignificant = (values: Float64Array, contrasts: Float64Array[]): boolean => {
    const { standardError } = computeMeanAndError(values);
    return (
      standardError > 0 &&
      contrasts.some((contrast) => Math.abs(dot(contrast, values)) / length > MIN_Z_SCORE * standardError)
    );
  };
  // Out-of-fold residuals have a slight linear trend even in a correct model, so that one is not tested.
  if (isSignificant(sizes, [linear, quadratic, cubic]) || isSignificant(clipped, [quadratic, cubic])) {
    return Math.min(MAX_KNOT_COUNT, Math.round(Math.sqrt(length) / 3.5));
  }
  return isSignificant(cubes, [createVector().fill(1)]) ? 1 : 0;
}

export function computeMeanAndError(values: Float64Array): { mean: number; standardError: number } {
  const { length } = values;
  const mean = sum(values) / length;
  let squareSum = 0;
  for (let row = 0; row < length; row++) squareSum += (values[row] - mean) ** 2;
  return { mean, standardError: Math.sqrt(squareSum / (length - 1) / length) };
}
