import type { NewtonSystem } from "./newton-system.js";

/** The complementarity conditions of one type of cone, in a predictor-corrector iteration. */
export interface Barrier {
  /** The number of complementary pairs. */
  readonly degree: number;
  /** Writes the weights of the linearized conditions. `maxWeights` has the limit of each hinge and group. */
  linearize(system: NewtonSystem, maxWeights: Float64Array): void;
  /** Adds to `targets` the terms for the complementarity `target`, with the second-order term of the previous step. */
  addCorrector(target: number, targets: Float64Array): void;
  /** Derives the step of the cones' variables from that of u. Returns the reciprocal of the longest feasible length. */
  setStep(multiplierStep: Float64Array): number;
  /** Returns the total complementarity after a step of this length. */
  computeComplementarity(length: number): number;
  /** Takes the step. A pair is marked in `states` as at a bound if its slack shrinks faster than its partner. */
  advance(length: number, states: Int8Array): void;
}
