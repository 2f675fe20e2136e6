/** Accumulates the lag-1 autocorrelation of values of mean 0, which may come in consecutive batches. */
export class SerialCorrelationTest {
  #count = 0;
  #previous = 0;
  #squareSum = 0;
  #lagProductSum = 0;
  #lagProductSquareSum = 0;

  addValues(values: Float64Array): void {
    for (const value of values) {
      const product = value * this.#previous;
      this.#squareSum += value * value;
      this.#lagProductSum += product;
      this.#lagProductSquareSum += product * product;
      this.#previous = value;
    }
    this.#count += values.length;
  }

  /**
   * `zScore` is about the absolute value of a standard normal variate if the values are independent.
   * @param bias An upper bound on the autocorrelation that a fit induces in its residuals.
   */
  getResult(bias = 0): { correlation: number; zScore: number } {
    const correlation = this.#lagProductSum / this.#squareSum || 0;
    // The ratio is 1 for Gaussian values of one variance, and larger where the variance changes along the rows.
    const varianceRatio = (this.#count * this.#lagProductSquareSum) / this.#squareSum ** 2 / (1 + 2 * correlation ** 2);
    const zScore = Math.max(0, Math.abs(correlation) - bias) * Math.sqrt(this.#count / Math.max(1, varianceRatio || 0));
    return { correlation, zScore };
  }
}

/**
 * Returns the z-score by which `values` have fewer local extrema than independent values do. Unlike the
 * autocorrelation, it is insensitive to a trend that is slow compared with the noise.
 */
export function computeTurningPointZScore(values: Float64Array): number {
  const distinct = values.filter((value, i) => value !== values[i - 1]);
  const { length } = distinct;
  let turningPointCount = 0;
  for (let i = 1; i < length - 1; i++)
    if (distinct[i] > distinct[i - 1] === distinct[i] > distinct[i + 1]) turningPointCount++;
  return length < 3 ? 0 : ((2 * (length - 2)) / 3 - turningPointCount) / Math.sqrt((16 * length - 29) / 90);
}
