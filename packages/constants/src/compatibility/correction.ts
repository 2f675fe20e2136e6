import type { Budget } from "../budget.js";
import type { Reduction } from "./reduction.js";

/** Each repair starts from the previous correction times this factor, so that obsolete components decay. */
const WARM_START_DECAY = 0.8;

/** A step overshoots by this fraction of the limit or of the violation, because later steps perturb it. */
const LIMIT_OVERSHOOT = 0.04;
const VIOLATION_OVERSHOOT = 0.3;

const MAX_STEPS = 400;

/**
 * A correction x that is warm-started from one sign pattern to the next. To prune a pattern, x need not be optimal: it
 * must only be feasible and cost at most `maxCost`.
 */
export class Correction {
  readonly #reduction: Reduction;
  readonly #budget: Budget;
  /** $Sx$. */
  readonly #shift: Float64Array;
  /** $x^T S x$. */
  #cost = 0;

  constructor(reduction: Reduction, budget: Budget) {
    this.#reduction = reduction;
    this.#budget = budget;
    this.#shift = new Float64Array(reduction.gram.size);
  }

  setState(shift: Float64Array, cost: number): void {
    this.#shift.set(shift);
    this.#cost = cost;
  }

  /** Removes the largest violation until none remains. Returns false if the cost exceeds `maxCost` first. */
  repair(correlations: Float64Array, limits: Float64Array, maxCost: number): boolean {
    const { limit } = this.#reduction;
    const shift = this.#shift;
    this.#cost *= WARM_START_DECAY ** 2;
    let j = this.#updateShift(WARM_START_DECAY - 1, shift, correlations, limits);

    for (let step = 0; j >= 0 && step < MAX_STEPS && this.#cost <= maxCost; step++) {
      const column = this.#reduction.getSchurColumn(j);
      if (!this.#reduction.canCorrect(j, column)) break;
      const correlation = correlations[j] + shift[j];
      const violation = Math.abs(correlation) - limits[j];
      const overshoot = Math.min(limits[j], Math.max(LIMIT_OVERSHOOT * limit, VIOLATION_OVERSHOOT * violation));
      const weight = (-Math.sign(correlation) * (violation + overshoot)) / column[j];
      this.#cost += weight * (2 * shift[j] + weight * column[j]);
      j = this.#updateShift(weight, column, correlations, limits);
    }
    if (j < 0 && this.#cost <= maxCost) return true;
    shift.fill(0);
    this.#cost = 0;
    return false;
  }

  /** Adds `weight * column` to the shift. Returns the index of the largest violation, or −1 if there is none. */
  #updateShift(weight: number, column: Float64Array, correlations: Float64Array, limits: Float64Array): number {
    const shift = this.#shift;
    this.#budget.spend(shift.length);
    let maxViolationIndex = -1;
    let maxViolation = 0;
    for (let j = 0; j < shift.length; j++) {
      const violation = Math.abs(correlations[j] + (shift[j] += weight * column[j])) - limits[j];
      if (violation > maxViolation) {
        maxViolation = violation;
        maxViolationIndex = j;
      }
    }
    return maxViolationIndex;
  }
}
