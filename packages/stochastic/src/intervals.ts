// Monte Carlo confidence intervals with finite-sample coverage, for a non-negative quantity.
import { InputError } from "@tightfit/core";
import type { Interval } from "@tightfit/core";
import { validateKeys, validatePositive, validateProbability } from "@tightfit/core/internal";
import { sum } from "@tightfit/linalg/internal";
import { binomialCdf, computeLipschitzQuantileBound } from "./distributions.js";

/** Independent draws of one quantity. The true value of each is within its `slack` of the computed one. */
export interface Sample {
  values: Float64Array;
  slack: Float64Array;
}

export interface IntervalOptions {
  /** The confidence level, 0.95 by default. */
  level?: number;
  /** The noise's standard deviation. Set it only if the quantity is a 1-Lipschitz function of Gaussian noise. */
  sigma?: number;
}

const INTERVAL_KEYS = ["level", "sigma"];

export const DEFAULT_CONFIDENCE_LEVEL = 0.95;

export function computeSampleMean({ values }: Sample): number {
  return sum(values) / values.length;
}

/** Returns a confidence interval for the mean. The mean of N draws is σ/√N-Lipschitz in standard Gaussian noise. */
export function meanInterval(sample: Sample, options: IntervalOptions & { sigma: number }): Interval {
  validateKeys("meanInterval", options, INTERVAL_KEYS);
  validatePositive("sigma", options.sigma);
  const halfWidth = computeLipschitzQuantileBound(1 - getAlpha(options) / 2) / Math.sqrt(sample.values.length);
  return createIntervalAroundMean(sample, options.sigma * halfWidth, options.sigma * halfWidth);
}

/**
 * Returns a confidence interval for a quantile from order statistics, valid for any noise distribution. If the sample
 * is too small for those and `sigma` is set, it uses Gaussian concentration instead.
 */
export function quantileInterval(sample: Sample, probability: number, options: IntervalOptions = {}): Interval {
  validateKeys("quantileInterval", options, INTERVAL_KEYS);
  validateProbability("probability", probability);
  const drawCount = sample.values.length;
  const tailProbability = getAlpha(options) / 2;
  const value = computeSampleQuantile(sample, probability);
  const { sigma, level } = options;
  if (sigma === undefined || drawCount >= getMinDrawsForQuantile(probability, level)) {
    validateDrawsForQuantile(drawCount, probability, level);
    return {
      value,
      lower: getOrderStatistic(sample, findLowerBoundRank(drawCount, probability, tailProbability), -1),
      upper: getOrderStatistic(
        sample,
        drawCount + 1 - findLowerBoundRank(drawCount, 1 - probability, tailProbability),
        1,
      ),
    };
  }
  const { lower, upper } = meanInterval(sample, { level, sigma });
  return {
    value,
    lower: Math.max(0, lower - sigma * computeLipschitzQuantileBound(1 - probability)),
    upper: upper + sigma * computeLipschitzQuantileBound(probability),
  };
}

/** Returns a prediction interval for one new draw. Its coverage is joint over that draw and `sample`. */
export function newDrawInterval(sample: Sample, options: IntervalOptions = {}): Interval {
  validateKeys("newDrawInterval", options, INTERVAL_KEYS);
  const drawCount = sample.values.length;
  const tailProbability = getAlpha(options) / 2;
  const rank = getRankForNewDraw(drawCount, tailProbability);
  if (rank >= 1) {
    const [lower, upper] = [getOrderStatistic(sample, rank, -1), getOrderStatistic(sample, drawCount + 1 - rank, 1)];
    return { value: computeSampleMean(sample), lower, upper };
  }
  const sigma =
    options.sigma ??
    throwTooFewDraws(drawCount, getMinDrawsForNewDraw(tailProbability), "a prediction interval", options);
  const halfWidth = sigma * computeLipschitzQuantileBound(1 - tailProbability) * Math.sqrt(1 + 1 / drawCount);
  return createIntervalAroundMean(sample, halfWidth, halfWidth);
}

/** Returns the smallest sample size whose minimum and maximum form a confidence interval for the quantile. */
export function getMinDrawsForQuantile(probability: number, confidenceLevel = DEFAULT_CONFIDENCE_LEVEL): number {
  return Math.ceil(
    Math.log(getAlpha({ level: confidenceLevel }) / 2) / Math.log(Math.max(probability, 1 - probability)),
  );
}

export function validateDrawsForQuantile(drawCount: number, probability: number, confidenceLevel?: number): void {
  const minDrawCount = getMinDrawsForQuantile(probability, confidenceLevel);
  const name = probability === 0.5 ? "median" : `${probability} quantile`;
  if (drawCount < minDrawCount)
    throwTooFewDraws(drawCount, minDrawCount, `an interval for the ${name}`, { level: confidenceLevel });
}

/**
 * Returns the smallest sample size for which a new draw is below the sample minimum with probability at most `alpha`.
 */
export function getMinDrawsForNewDraw(alpha: number): number {
  return Math.ceil((1 - ROUNDING_TOLERANCE) / alpha) - 1;
}

/** Returns the empirical quantile, interpolated linearly between order statistics. */
export function computeSampleQuantile({ values }: Pick<Sample, "values">, probability: number): number {
  const sorted = values.toSorted();
  const fractionalIndex = probability * (sorted.length - 1);
  const [lowerValue, upperValue] = [sorted[Math.floor(fractionalIndex)], sorted[Math.ceil(fractionalIndex)]];
  return lowerValue === upperValue ? lowerValue : lowerValue + (fractionalIndex % 1) * (upperValue - lowerValue);
}

/** Prevents the rounding error in 1 − 0.95 from lowering a rank by one. */
const ROUNDING_TOLERANCE = 1e-9;

function getRankForNewDraw(drawCount: number, alpha: number): number {
  return Math.floor(((drawCount + 1) * alpha) / (1 - ROUNDING_TOLERANCE));
}

function getAlpha({ level = DEFAULT_CONFIDENCE_LEVEL }: IntervalOptions): number {
  validateProbability("level", level);
  return 1 - level;
}

function createIntervalAroundMean(sample: Sample, lowerValue: number, upperValue: number): Interval {
  const value = computeSampleMean(sample);
  const slack = sum(sample.slack) / sample.slack.length;
  return { value, lower: Math.max(0, value - slack - lowerValue), upper: value + slack + upperValue };
}

/** Returns the order statistic of 1-based `rank`, after adding `slackSign` times its slack to each draw. */
function getOrderStatistic({ values, slack }: Sample, rank: number, slackSign: 1 | -1): number {
  return Math.max(0, values.map((value, i) => value + slackSign * slack[i]).sort()[rank - 1]);
}

/** Returns the largest rank whose order statistic exceeds the quantile with probability at most `tailProbability`. */
function findLowerBoundRank(drawCount: number, probability: number, tailProbability: number): number {
  let [validRank, invalidRank] = [1, drawCount + 1];
  while (invalidRank - validRank > 1) {
    const rank = (validRank + invalidRank) >> 1;
    if (binomialCdf(rank - 1, drawCount, probability) <= tailProbability) validRank = rank;
    else invalidRank = rank;
  }
  return validRank;
}

function throwTooFewDraws(
  drawCount: number,
  minDrawCount: number,
  intervalDescription: string,
  { level = DEFAULT_CONFIDENCE_LEVEL }: IntervalOptions,
): never {
  throw new InputError(
    `At level ${level}, ${intervalDescription} needs at least ${minDrawCount} draws, not ${drawCount}.`,
    [{ option: "draws", value: minDrawCount }],
  );
}
