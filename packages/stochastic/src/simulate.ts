import type { OnProgress, Interval } from "@tightfit/core";
import { validateKeys, validateList, validateProbability, withJsonArrays } from "@tightfit/core/internal";
import type { Experiment } from "./experiment.js";
import {
  DEFAULT_CONFIDENCE_LEVEL,
  meanInterval,
  quantileInterval,
  validateDrawsForQuantile,
  computeSampleMean,
  type Sample,
} from "./intervals.js";
import { isGaussian, type NoiseOptions } from "./noise.js";
import { validateDrawCount, SIMULATION_KEYS, PATH_KEYS, ANY_SIMULATION_KEYS } from "./options.js";
import { createSimulator, mergeDraws, type Draws, type Quantity } from "./simulator.js";

export interface DistributionOptions extends NoiseOptions {
  /** The confidence level of each interval, 0.95 by default. */
  level?: number;
  /** The probabilities of the quantiles to estimate in addition to the median. */
  quantiles?: readonly number[];
}

export interface SimulationOptions extends Experiment, DistributionOptions {
  draws: number;
  onProgress?: OnProgress;
}

export interface Distribution {
  /** `lower` and `upper` are present only for Gaussian noise. */
  mean: { value: number; lower?: number; upper?: number };
  median: Interval;
  quantiles: (Interval & { probability: number })[];
  /** The draws, in order, for `quantileInterval` and `newDrawInterval`. */
  sample: Sample;
}

export interface PathPoint {
  multiplier: number;
  error: Distribution;
  floor: Distribution;
  /** Null if the target violates a constraint. Infinite if other coefficients give the same mean at a lower penalty. */
  ceiling: Distribution | null;
}

/** The distribution of the prediction error $\|X(\hat\beta - \beta^*)\|$ over fresh noise. */
export function simulateErrors(options: SimulationOptions): Distribution & { errors: Float64Array } {
  validateKeys("simulateErrors", options, SIMULATION_KEYS);
  const [sample] = runSimulation(options, [1], ["error"]).error!;
  return withJsonArrays({ errors: sample.values, ...describeSample(sample, options) });
}

/** Simulates the error, its floor and its ceiling at each multiplier of the penalty, with common random numbers. */
export function simulatePath(options: SimulationOptions & { multipliers: ArrayLike<number> }): PathPoint[] {
  validateKeys("simulatePath", options, PATH_KEYS);
  const multipliers = Array.from(options.multipliers);
  return describePath(runSimulation(options, multipliers, getPathQuantities(options)), multipliers, options);
}

/** Returns the quantities defined for `target`. The ceiling requires a finite penalty at `target`. */
export function getPathQuantities({ penalty, target }: Pick<Experiment, "penalty" | "target">): Quantity[] {
  return penalty.value(Float64Array.from(target)) < Infinity ? ["error", "floor", "ceiling"] : ["error", "floor"];
}

/** Summarizes draws of the quantities that `getPathQuantities` returns. */
export function describePath(draws: Draws, multipliers: readonly number[], options: DistributionOptions): PathPoint[] {
  return multipliers.map((multiplier, m) => ({
    multiplier,
    error: describeSample(draws.error![m], options),
    floor: describeSample(draws.floor![m], options),
    ceiling: draws.ceiling ? describeSample(draws.ceiling[m], options) : null,
  }));
}

/** Returns the mean, median and quantiles of `sample`, with their confidence intervals. */
export function describeSample(sample: Sample, options: DistributionOptions): Distribution {
  validateKeys("describeSample", options, ANY_SIMULATION_KEYS);
  const { level, quantiles = [] } = options;
  const sigma = isGaussian(options.noise) ? options.sigma : undefined;
  const estimateQuantile = (probability: number): Interval => quantileInterval(sample, probability, { level, sigma });
  return withJsonArrays({
    mean: sigma === undefined ? { value: computeSampleMean(sample) } : meanInterval(sample, { level, sigma }),
    median: estimateQuantile(0.5),
    quantiles: quantiles.map((probability) => ({ probability, ...estimateQuantile(probability) })),
    sample,
  });
}

/** Validates the options before simulation, including that `draws` is large enough for the requested intervals. */
export function validateDistributionOptions(
  draws: number,
  { level = DEFAULT_CONFIDENCE_LEVEL, quantiles = [], noise }: DistributionOptions,
): void {
  validateDrawCount("draws", draws);
  validateProbability("level", level);
  validateList("quantiles", quantiles, validateProbability);
  if (isGaussian(noise)) return;
  const mostExtremeProbability = quantiles.reduce((a, b) => (Math.abs(b - 0.5) > Math.abs(a - 0.5) ? b : a), 0.5);
  validateDrawsForQuantile(draws, mostExtremeProbability, level);
}

const DRAWS_PER_PROGRESS_UPDATE = 32;

function runSimulation(options: SimulationOptions, multipliers: number[], quantities: Quantity[]): Draws {
  const { draws, onProgress } = options;
  validateDistributionOptions(draws, options);
  const simulator = createSimulator(options);
  try {
    const batches: Draws[] = [];
    for (let first = 0; first < draws; first += DRAWS_PER_PROGRESS_UPDATE) {
      const count = Math.min(DRAWS_PER_PROGRESS_UPDATE, draws - first);
      batches.push(simulator.draw({ first, count, multipliers, quantities }));
      onProgress?.({ stage: "simulating", done: first + count, total: draws });
    }
    return mergeDraws(batches);
  } finally {
    simulator.dispose();
  }
}
