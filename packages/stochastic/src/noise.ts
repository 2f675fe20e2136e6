import { randomStream, type RandomStream } from "@tightfit/core";
import {
  createArgumentError,
  DEFAULT_SEED,
  validateKeys,
  validateNumber,
  validatePositive,
} from "@tightfit/core/internal";
import { toFiniteVector, scale } from "@tightfit/linalg/internal";
import { ANY_SIMULATION_KEYS } from "./options.js";

/**
 * A custom noise distribution. It returns `count` values that depend only on `random`; they are multiplied by `sigma`.
 */
export type NoiseSampler = (random: RandomStream, count: number) => ArrayLike<number>;

/** The built-in distributions have variance 1. `student` is the degrees of freedom, which must exceed 2. */
export type NoiseLaw = "gaussian" | "rademacher" | { student: number } | NoiseSampler;

export interface NoiseOptions {
  sigma: number;
  /** Gaussian by default. */
  noise?: NoiseLaw;
  seed?: number;
}

/** Returns the noise vector with index `draw`. It is independent of which other draws are generated. */
export function drawNoise(count: number, options: NoiseOptions, draw = 0): Float64Array {
  validateKeys("drawNoise", options, ANY_SIMULATION_KEYS);
  const { sigma, noise = "gaussian", seed = DEFAULT_SEED } = options;
  validatePositive("sigma", sigma);
  const values = getSampler(noise)(randomStream(seed, "noise", draw), count);
  return scale(toFiniteVector("The sampler's noise", values, count), sigma);
}

export function isGaussian(noise: NoiseLaw | undefined): boolean {
  return noise === undefined || noise === "gaussian";
}

function getSampler(distribution: NoiseLaw): NoiseSampler {
  if (typeof distribution === "function") return distribution;
  if (distribution === "gaussian") return (random, count) => random.normals(count);
  if (distribution === "rademacher")
    return (random, count) => new Float64Array(count).map(() => 2 * random.integerBelow(2) - 1);
  if (typeof distribution?.student !== "number") {
    throw createArgumentError("noise", distribution, '"gaussian", "rademacher", { student: degrees } or a function');
  }
  const expected = "a finite number above 2, for the variance to exist";
  const degreesOfFreedom = validateNumber(
    "noise.student",
    distribution.student,
    expected,
    (x) => x > 2 && x < Infinity,
  );
  return (random, count) => new Float64Array(count).map(() => drawUnitStudent(random, degreesOfFreedom));
}

/** One coordinate of a bivariate Student vector, whose radius has a closed-form quantile, scaled to variance 1. */
function drawUnitStudent(random: RandomStream, degreesOfFreedom: number): number {
  const squaredRadius = (degreesOfFreedom - 2) * Math.expm1((-2 / degreesOfFreedom) * Math.log(random.uniform()));
  return Math.sqrt(squaredRadius) * Math.cos(2 * Math.PI * random.uniform());
}
