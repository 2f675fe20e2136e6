import { addScaled, dot } from "@tightfit/linalg/internal";
import type { Barrier } from "./barrier.js";
import type { NewtonSystem } from "./newton-system.js";
import { KINK, type SaddleProblem, UPPER } from "./problem.js";

/** Returns the dot product of two cone vectors that occupy `head` to `end`, without their heads. */
function dotTails(a: Float64Array, b: Float64Array, head: number, end: number): number {
  let total = 0;
  for (let k = head + 1; k < end; k++) total += a[k] * b[k];
  return total;
}

/** Returns a₀b₀ − a₁'b₁. */
function dotLorentz(a: Float64Array, b: Float64Array, head: number, end: number): number {
  return a[head] * b[head] - dotTails(a, b, head, end);
}

/** Returns the reciprocal of the length at which point + length · step leaves the cone, or at most 0 if it never does. */
function computeExitRate(point: Float64Array, step: Float64Array, head: number, end: number): number {
  const determinant = dotLorentz(point, point, head, end);
  const linear = dotLorentz(point, step, head, end) / determinant;
  return Math.sqrt(Math.max(linear * linear - dotLorentz(step, step, head, end) / determinant, 0)) - linear;
}

/**
 * Each group has complementary points in the second-order cone: x = (weight, u) and z = (‖b_g‖, −b_g). They are
 * linearized in the Nesterov-Todd scaling W = η W̄, for which W z = W⁻¹x, and W̄² = 2 w w' − diag(1, −1, …).
 */
export class GroupBarrier implements Barrier {
  readonly degree: number;
  /** The index of each cone's first entry, followed by the total length. */
  readonly #heads: Int32Array;
  readonly #x: Float64Array;
  readonly #z: Float64Array;
  readonly #xStep: Float64Array;
  /** Before `setStep`, the value that z would take if x did not change. */
  readonly #zStep: Float64Array;
  readonly #w: Float64Array;
  readonly #etas: Float64Array;
  readonly #scaledPoint: Float64Array;

  /** Starts at u = 0, where each pair has the given `complementarity`. */
  constructor(
    private readonly problem: SaddleProblem,
    complementarity: number,
  ) {
    const { groups, groupWeights } = problem.form;
    this.degree = groupWeights.length;
    this.#heads = groups.starts.map((start, g) => start + g);
    const createVector = (): Float64Array => new Float64Array(this.#heads[this.degree]);
    [this.#x, this.#z, this.#xStep, this.#zStep, this.#w, this.#scaledPoint] = Array.from({ length: 6 }, createVector);
    this.#etas = new Float64Array(this.degree);
    groupWeights.forEach((weight, g) => {
      this.#x[this.#heads[g]] = weight;
      this.#z[this.#heads[g]] = complementarity / weight;
    });
  }

  linearize({ weights, radialFractions, directions }: NewtonSystem, maxWeights: Float64Array): void {
    const [x, z, w, { hingeCount }] = [this.#x, this.#z, this.#w, this.problem];
    for (let g = 0; g < this.degree; g++) {
      const [head, end] = [this.#heads[g], this.#heads[g + 1]];
      const xNorm = Math.sqrt(dotLorentz(x, x, head, end));
      const zNorm = Math.sqrt(dotLorentz(z, z, head, end));
      const twiceGamma = Math.sqrt(2 + (2 * (x[head] * z[head] + dotTails(x, z, head, end))) / (xNorm * zNorm));
      for (let k = head; k < end; k++) w[k] = (x[k] / xNorm + (k === head ? z[k] : -z[k]) / zNorm) / twiceGamma;
      this.#etas[g] = Math.sqrt(xNorm / zNorm);
      // The tail block of W⁻² is (I + 2 w₁w₁') / η².
      const tailNorm = Math.sqrt(dotTails(w, w, head, end));
      const tangential = zNorm / xNorm + 1 / maxWeights[hingeCount + g];
      weights[hingeCount + g] = 1 / tangential;
      radialFractions[g] = Math.min(tangential / (tangential + (2 * tailNorm * tailNorm * zNorm) / xNorm), 1 - 1e-15);
      for (let k = head + 1; k < end; k++) directions[hingeCount + k - g - 1] = w[k] / (tailNorm || 1);
    }
    this.#zStep.fill(0);
  }

  /** Overwrites the vector of group g by its product with W if `power` is 1, or with W⁻¹ if it is −1. */
  #applyScaling(g: number, vector: Float64Array, power: 1 | -1): void {
    const [w, head, end] = [this.#w, this.#heads[g], this.#heads[g + 1]];
    const factor = power === 1 ? this.#etas[g] : 1 / this.#etas[g];
    const product = power * dotTails(w, vector, head, end);
    const shift = power * (vector[head] + product / (1 + w[head]));
    vector[head] = factor * (w[head] * vector[head] + product);
    for (let k = head + 1; k < end; k++) vector[k] = factor * (vector[k] + shift * w[k]);
  }

  /** With λ = W z and the Jordan product ∘, solves λ ∘ W h = target e − W⁻¹Δx ∘ WΔz for h. */
  addCorrector(target: number, targets: Float64Array): void {
    const [a, h, lambda] = [this.#xStep, this.#zStep, this.#scaledPoint];
    lambda.set(this.#z);
    for (let g = 0; g < this.degree; g++) {
      const [head, end] = [this.#heads[g], this.#heads[g + 1]];
      this.#applyScaling(g, lambda, 1);
      this.#applyScaling(g, a, -1);
      this.#applyScaling(g, h, 1);
      const headValue = target - a[head] * h[head] - dotTails(a, h, head, end);
      for (let k = head + 1; k < end; k++) h[k] = -(a[head] * h[k] + h[head] * a[k]);
      h[head] = headValue;
      h[head] = dotLorentz(lambda, h, head, end) / dotLorentz(lambda, lambda, head, end);
      for (let k = head + 1; k < end; k++) h[k] = (h[k] - h[head] * lambda[k]) / lambda[head];
      this.#applyScaling(g, h, -1);
      for (let k = head + 1; k < end; k++) targets[this.problem.hingeCount + k - g - 1] -= h[k];
    }
  }

  setStep(multiplierStep: Float64Array): number {
    const [z, w, xStep, zStep] = [this.#z, this.#w, this.#xStep, this.#zStep];
    let maxRate = 0;
    for (let g = 0; g < this.degree; g++) {
      const [head, end] = [this.#heads[g], this.#heads[g + 1]];
      xStep[head] = 0;
      for (let k = head + 1; k < end; k++) xStep[k] = multiplierStep[this.problem.hingeCount + k - g - 1];
      const factor = 1 / this.#etas[g] ** 2;
      const radial = 2 * dotTails(w, xStep, head, end);
      zStep[head] += factor * radial * w[head] - z[head];
      for (let k = head + 1; k < end; k++) zStep[k] -= factor * (xStep[k] + radial * w[k]) + z[k];
      maxRate = Math.max(maxRate, computeExitRate(this.#x, xStep, head, end), computeExitRate(z, zStep, head, end));
    }
    return maxRate;
  }

  computeComplementarity(length: number): number {
    return dot(addScaled(this.#x, length, this.#xStep), addScaled(this.#z, length, this.#zStep));
  }

  advance(length: number, states: Int8Array): void {
    const [x, z] = [this.#x, this.#z];
    for (let g = 0; g < this.degree; g++) {
      const [head, end] = [this.#heads[g], this.#heads[g + 1]];
      const [oldSlack, oldNorm] = [dotLorentz(x, x, head, end), z[head]];
      for (let k = head; k < end; k++) {
        x[k] += length * this.#xStep[k];
        z[k] += length * this.#zStep[k];
      }
      states[this.problem.hingeCount + g] = dotLorentz(x, x, head, end) * oldNorm < z[head] * oldSlack ? UPPER : KINK;
    }
  }
}
