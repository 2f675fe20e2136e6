import { chiQuantile, DEFAULT_CONFIDENCE_LEVEL } from "@tightfit/stochastic/internal";
import type { ErrorMetrics } from "./types.js";

/** Accumulates the weighted moments of prediction errors in constant memory. */
export class ErrorAccumulator {
  #weightSum = 0;
  #errorSum = 0;
  #absoluteErrorSum = 0;
  #squaredErrorSum = 0;
  #responseMean = 0;
  /** About the running mean, by Welford's update. */
  #responseSquareSum = 0;
  /** Σw², Σw²e² and Σw²e⁴, which give the variance of the mean squared error. */
  readonly #varianceSums = new Float64Array(3);

  add(observed: number, predicted: number, weight: number): void {
    const error = observed - predicted;
    const weightedSquare = weight * error * error;
    this.#weightSum += weight;
    this.#errorSum += weight * error;
    this.#absoluteErrorSum += weight * Math.abs(error);
    this.#squaredErrorSum += weightedSquare;
    const deviation = observed - this.#responseMean;
    this.#responseMean += (weight / this.#weightSum) * deviation;
    this.#responseSquareSum += weight * deviation * (observed - this.#responseMean);
    this.#varianceSums[0] += weight * weight;
    this.#varianceSums[1] += weight * weightedSquare;
    this.#varianceSums[2] += weightedSquare * weightedSquare;
  }

  get meanSquaredError(): number {
    return this.#squaredErrorSum / this.#weightSum;
  }

  /**
   * The degrees of freedom of the scaled χ² distribution that has the mean and variance of the mean squared error
   * (Satterthwaite). They are at most the effective number of rows, which is exact for Gaussian errors.
   */
  get degreesOfFreedom(): number {
    const [squaredWeightSum, crossSum, fourthPowerSum] = this.#varianceSums;
    const mean = this.meanSquaredError;
    const effectiveRowCount = this.#weightSum ** 2 / squaredWeightSum;
    const deviationSum = fourthPowerSum - 2 * mean * crossSum + mean ** 2 * squaredWeightSum;
    const matched = (2 * this.#squaredErrorSum ** 2) / deviationSum;
    return matched > 0 ? Math.min(effectiveRowCount, matched) : effectiveRowCount;
  }

  getMetrics(): ErrorMetrics {
    const { meanSquaredError, degreesOfFreedom } = this;
    const tailProbability = (1 - DEFAULT_CONFIDENCE_LEVEL) / 2;
    const computeLimit = (probability: number): number =>
      Math.sqrt(meanSquaredError * degreesOfFreedom) / chiQuantile(probability, degreesOfFreedom);
    return {
      rootMeanSquaredError: Math.sqrt(meanSquaredError),
      rootMeanSquaredErrorInterval: { lower: computeLimit(1 - tailProbability), upper: computeLimit(tailProbability) },
      meanAbsoluteError: this.#absoluteErrorSum / this.#weightSum,
      meanError: this.#errorSum / this.#weightSum,
      rSquared: this.#responseSquareSum > 0 ? 1 - this.#squaredErrorSum / this.#responseSquareSum : NaN,
    };
  }
}
