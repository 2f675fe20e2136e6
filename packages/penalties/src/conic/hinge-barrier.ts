import type { Barrier } from "./barrier.js";
import type { NewtonSystem } from "./newton-system.js";
import { KINK, LOWER, type SaddleProblem, UPPER } from "./problem.js";

/**
 * Each finite bound on a hinge's multiplier u has a slack, which is the distance of u from it, and a complementary part:
 * the positive or negative part of the hinge's argument.
 */
export class HingeBarrier implements Barrier {
  readonly degree: number;
  readonly #rows: Int32Array;
  readonly #signs: Int8Array;
  readonly #slacks: Float64Array;
  readonly #inverseSlacks: Float64Array;
  readonly #parts: Float64Array;
  readonly #slackSteps: Float64Array;
  /** Before `setStep`, the value that the part would take if its slack did not change. */
  readonly #partSteps: Float64Array;
  /** The total complementarity as a polynomial in the step length. */
  #polynomial = [0, 0, 0];

  /** Sets `multipliers` to a point at which each pair has the given `complementarity`. */
  constructor(
    private readonly problem: SaddleProblem,
    multipliers: Float64Array,
    complementarity: number,
  ) {
    const { minSlopes, maxSlopes, offsets } = problem.form;
    let count = 0;
    for (let r = 0; r < offsets.length; r++) count += +(minSlopes[r] > -Infinity) + +(maxSlopes[r] < Infinity);
    this.degree = count;
    this.#rows = new Int32Array(count);
    this.#signs = new Int8Array(count);
    this.#slacks = new Float64Array(count);
    this.#inverseSlacks = new Float64Array(count);
    this.#parts = new Float64Array(count);
    this.#slackSteps = new Float64Array(count);
    this.#partSteps = new Float64Array(count);
    const argumentScale = Math.sqrt(problem.smoothScale / offsets.length);
    for (let r = 0, k = 0; r < offsets.length; r++) {
      let slack = (maxSlopes[r] - minSlopes[r]) / 2;
      if (slack === Infinity) {
        const distance = minSlopes[r] > -Infinity ? offsets[r] : -offsets[r];
        slack = complementarity / Math.max(argumentScale * Math.sqrt(problem.compliances[r]), distance);
      }
      for (let sign = LOWER; sign <= UPPER; sign += 2) {
        const bound = sign === UPPER ? maxSlopes[r] : minSlopes[r];
        if (!Number.isFinite(bound)) continue;
        multipliers[r] = bound - sign * slack;
        this.#rows[k] = r;
        this.#signs[k] = sign;
        this.#slacks[k] = slack;
        this.#parts[k++] = complementarity / slack;
      }
    }
  }

  linearize({ weights }: NewtonSystem, maxWeights: Float64Array): void {
    const { hingeCount } = this.problem;
    const [rows, slacks, inverseSlacks, parts] = [this.#rows, this.#slacks, this.#inverseSlacks, this.#parts];
    weights.fill(0, 0, hingeCount);
    for (let k = 0; k < rows.length; k++) weights[rows[k]] += parts[k] * (inverseSlacks[k] = 1 / slacks[k]);
    for (let r = 0; r < hingeCount; r++) weights[r] = maxWeights[r] / (1 + maxWeights[r] * weights[r]);
    this.#partSteps.fill(0);
  }

  addCorrector(target: number, targets: Float64Array): void {
    const [rows, signs, inverseSlacks] = [this.#rows, this.#signs, this.#inverseSlacks];
    const [slackSteps, partSteps] = [this.#slackSteps, this.#partSteps];
    for (let k = 0; k < rows.length; k++) {
      partSteps[k] = (target - slackSteps[k] * partSteps[k]) * inverseSlacks[k];
      targets[rows[k]] += signs[k] * partSteps[k];
    }
  }

  setStep(multiplierStep: Float64Array): number {
    const [rows, signs, slacks, inverseSlacks] = [this.#rows, this.#signs, this.#slacks, this.#inverseSlacks];
    const [parts, slackSteps, partSteps] = [this.#parts, this.#slackSteps, this.#partSteps];
    let [maxRate, constant, linear, quadratic] = [0, 0, 0, 0];
    for (let k = 0; k < rows.length; k++) {
      const part = parts[k];
      const slackStep = (slackSteps[k] = -signs[k] * multiplierStep[rows[k]]);
      const rate = -slackStep * inverseSlacks[k];
      const partStep = (partSteps[k] += part * (rate - 1));
      if (rate > maxRate) maxRate = rate;
      if (-partStep > maxRate * part) maxRate = -partStep / part;
      constant += slacks[k] * part;
      linear += slacks[k] * partStep + slackStep * part;
      quadratic += slackStep * partStep;
    }
    this.#polynomial = [constant, linear, quadratic];
    return maxRate;
  }

  computeComplementarity(length: number): number {
    const [constant, linear, quadratic] = this.#polynomial;
    return constant + length * (linear + length * quadratic);
  }

  advance(length: number, states: Int8Array): void {
    const [rows, signs, slacks, parts] = [this.#rows, this.#signs, this.#slacks, this.#parts];
    const [slackSteps, partSteps] = [this.#slackSteps, this.#partSteps];
    states.fill(KINK, 0, this.problem.hingeCount);
    for (let k = 0; k < rows.length; k++) {
      if (slackSteps[k] * parts[k] < partSteps[k] * slacks[k]) states[rows[k]] += signs[k];
      slacks[k] += length * slackSteps[k];
      parts[k] += length * partSteps[k];
    }
  }
}
