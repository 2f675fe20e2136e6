import { InputError } from "@tightfit/core";
import { validatePositive } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import { compressDesign, norm, scale, toFiniteVector } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { drawNoise, isGaussian, type NoiseOptions } from "./noise.js";

/** A data-generating model: the response is `design` times `target` plus noise, and is fitted under `penalty`. */
export interface Experiment extends NoiseOptions {
  design: Design;
  target: ArrayLike<number>;
  penalty: Penalty;
  /** An additional unpenalized column, included in the error. It must be orthogonal to `design`. */
  interceptColumn?: ArrayLike<number>;
  /** The solver's relative duality gap tolerance. Intervals include the resulting numerical error. */
  tolerance?: number;
}

/** An experiment with the same error distribution and the minimum number of rows. */
export interface ReducedExperiment {
  design: Design;
  target: Float64Array;
  /** The unit vector along the intercept's column. */
  intercept: Float64Array | undefined;
  noise(draw: number): Float64Array;
  dispose(): void;
}

/** Compresses a tall design to its column space. A fit depends only on the noise's projection onto that space. */
export function reduceExperiment(experiment: Experiment): ReducedExperiment {
  const { design, interceptColumn } = experiment;
  validatePositive("sigma", experiment.sigma);
  const target = toFiniteVector("target", experiment.target, design.columns);
  experiment.penalty.checkLength(design.columns);
  const intercept = interceptColumn && normalizeInterceptColumn(design, interceptColumn);
  const drawRowNoise = (draw: number): Float64Array => drawNoise(design.rows, experiment, draw);
  const space = compressDesign(design, "many-responses", intercept);
  if (!space) return { design, target, intercept, noise: drawRowNoise, dispose() {} };

  return {
    design: space.design,
    target,
    intercept: intercept && space.coordinates(intercept),
    // Gaussian noise is rotation invariant, so its coordinates in the basis are sampled directly.
    noise: isGaussian(experiment.noise)
      ? (draw) => drawNoise(space.rank, experiment, draw)
      : (draw) => space.coordinates(drawRowNoise(draw)),
    dispose: () => space.dispose(),
  };
}

function normalizeInterceptColumn(design: Design, column: ArrayLike<number>): Float64Array {
  const values = toFiniteVector("interceptColumn", column, design.rows);
  const unitVector = scale(values, 1 / norm(values));
  const nonOrthogonalIndex = design
    .transposeTimes(unitVector)
    .findIndex((product, j) => Math.abs(product) > 0.01 * (design.columnNorms[j] || Infinity));
  if (nonOrthogonalIndex >= 0) {
    throw new InputError(`interceptColumn is not orthogonal to column ${nonOrthogonalIndex}. Center the design first.`);
  }
  return unitVector;
}
