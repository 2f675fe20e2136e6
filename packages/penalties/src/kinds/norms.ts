import { maxAbs, norm, range, scale, sumAbs, findSupport } from "@tightfit/linalg/internal";
import { createBlock, type Jacobian } from "../jacobian.js";
import { computeMagnitudes, softThreshold, findThreshold } from "../maps/threshold.js";
import type { Penalty, Proximal } from "../penalty.js";
import { Separable } from "../separable.js";
import type { NormName } from "../spec.js";
import { slope } from "./slope.js";

/**
 * The proximal map of f(‖b‖) is that of μ‖b‖ for some μ. Between breakpoints the norm of the result is `inputNorm −
 * rate μ`. Given that line, this function returns the norm that is optimal for f, and its derivative with respect to
 * `inputNorm`.
 */
export type NormSolver = (inputNorm: number, rate: number) => { newNorm: number; sensitivity: number };

export interface Norm {
  evaluate(vector: Float64Array): number;
  evaluateDual(vector: Float64Array): number;
  shrink(vector: Float64Array, solveNorm: NormSolver): Proximal;
  /** The norm's directional derivative, away from 0. */
  derivative(at: Float64Array): Penalty;
}

/** Finds the threshold on the magnitudes, and returns it with the result of `solveNorm` for the values above it. */
function findShrinkage(
  vector: Float64Array,
  solveNorm: (sum: number, count: number) => ReturnType<NormSolver>,
  computeThreshold: (sum: number, count: number, newNorm: number) => number,
): ReturnType<NormSolver> & { threshold: number } {
  let lastSolution = { newNorm: 0, sensitivity: 0 };
  const threshold = findThreshold(computeMagnitudes(vector), (sum, count) =>
    count === 0 ? -Infinity : computeThreshold(sum, count, (lastSolution = solveNorm(sum, count)).newNorm),
  );
  return { ...lastSolution, threshold };
}

const l1Norm: Norm = {
  evaluate: sumAbs,
  evaluateDual: maxAbs,
  shrink(vector, solveNorm) {
    const { threshold, newNorm, sensitivity } = findShrinkage(
      vector,
      solveNorm,
      (sum, count, remainingNorm) => (sum - remainingNorm) / count,
    );
    const point = new Float64Array(vector.length);
    for (let j = 0; j < point.length; j++) point[j] = softThreshold(vector[j], threshold);
    // Thresholding leaves rounding errors proportional to the input's norm, so rescale to the exact norm.
    scale(point, newNorm / (sumAbs(point) || 1), point);
    return {
      point,
      jacobian: () => ({ blocks: [createBlock(findSupport(point), point.map(Math.sign), sensitivity, 1)] }),
    };
  },
  derivative: (at) => new Separable({ weight: 1 }).derivative(at),
};

const l2Norm: Norm = {
  evaluate: norm,
  evaluateDual: norm,
  shrink(vector, solveNorm) {
    const inputNorm = norm(vector);
    const { newNorm, sensitivity } = solveNorm(inputNorm, 1);
    const shrinkage = inputNorm > 0 ? newNorm / inputNorm : sensitivity;
    const jacobian = (): Jacobian => ({ blocks: [createBlock(range(vector.length), vector, sensitivity, shrinkage)] });
    return { point: scale(vector, shrinkage), jacobian };
  },
  derivative: (at) => new Separable({ tilt: scale(at, 1 / norm(at)) }),
};

const maximumNorm: Norm = {
  evaluate: maxAbs,
  evaluateDual: sumAbs,
  shrink(vector, solveNorm) {
    const { threshold, sensitivity } = findShrinkage(
      vector,
      (sum, count) => solveNorm(sum / count, 1 / count),
      (_sum, _count, newNorm) => newNorm,
    );
    const point = new Float64Array(vector.length);
    for (let j = 0; j < point.length; j++)
      point[j] = vector[j] > threshold ? threshold : vector[j] < -threshold ? -threshold : vector[j];
    const jacobian = (): Jacobian => {
      const diagonal = new Float64Array(point.length);
      const clipped: number[] = [];
      for (let j = 0; j < point.length; j++) {
        if (Math.abs(point[j]) < threshold) diagonal[j] = 1;
        else clipped.push(j);
      }
      return { diagonal, blocks: [createBlock(new Int32Array(clipped), point, sensitivity, 0)] };
    };
    return { point, jacobian };
  },
  derivative: (at) => slope({ weights: at.map((_, j) => (j === 0 ? 1 : 0)) }).derivative(at),
};

export const NORMS: Record<NormName, Norm> = { l1: l1Norm, l2: l2Norm, linf: maximumNorm };
