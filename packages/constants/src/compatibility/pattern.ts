import { addScaled, dot, gather } from "@tightfit/linalg/internal";
import { Basis } from "../basis.js";
import type { Budget } from "../budget.js";
import { combineColumns } from "../eigen.js";
import type { OutsidePart, Reduction } from "./reduction.js";

/** The solution for one pattern of signs. */
export interface Pattern {
  signs: Float64Array;
  /**
   * Infinite if no correction was found. `inside` and `outside` then form a null vector in the cone, up to rounding.
   */
  cost: number;
  inside: Float64Array;
  outside: OutsidePart;
  /** The correction's effect on the correlations, $Sx$. */
  shift: Float64Array;
  /** $x^T S x$. */
  correctionCost: number;
}

/** An iteration limit that only cycling due to rounding errors can reach. */
const MAX_STEPS_PER_COLUMN = 50;

/**
 * Computes the cost of a pattern exactly, by a dual active-set method. It reduces the largest correlation to the limit
 * while the active constraints stay tight, and deactivates any constraint whose weight crosses zero.
 */
export class PatternSolver {
  readonly #reduction: Reduction;
  readonly #budget: Budget;
  /** The columns whose correlation is constrained to the limit. */
  readonly #activeSet: Basis;
  #weights: number[] = [];
  #correlations: Float64Array = new Float64Array();

  constructor(reduction: Reduction, budget: Budget) {
    const { gram, support, magnitudes } = reduction;
    this.#reduction = reduction;
    this.#budget = budget;
    this.#activeSet = new Basis(gram, { magnitudes, rank: gram.rowCount - support.length }, budget);
  }

  solve(signs: Float64Array): Pattern {
    const reduction = this.#reduction;
    this.#budget.spend(signs.length * reduction.gram.size);
    const uncorrected = combineColumns(reduction.loadings, signs);
    this.#correlations = uncorrected.slice();
    this.#activeSet.clear();
    this.#weights = [];

    let ray: OutsidePart | undefined;
    for (let step = 0, j = this.#findMostViolated(); j >= 0 && !ray; step++, j = this.#findMostViolated()) {
      ray = step < MAX_STEPS_PER_COLUMN * uncorrected.length ? this.#activateConstraint(j) : this.#getOutsidePart();
    }

    const shift = addScaled(this.#correlations, -1, uncorrected);
    if (ray) {
      const inside = reduction.computeInsidePart(new Float64Array(signs.length), ray);
      return { signs, cost: Infinity, inside, outside: ray, shift, correctionCost: Infinity };
    }
    const outside = this.#getOutsidePart();
    const correctionCost = dot(gather(shift, outside.columns), Float64Array.from(outside.weights));
    const cost = dot(signs, combineColumns(reduction.inverse, signs)) + correctionCost;
    return { signs, cost, inside: reduction.computeInsidePart(signs, outside), outside, shift, correctionCost };
  }

  dispose(): void {
    this.#activeSet.dispose();
  }

  #getOutsidePart(): OutsidePart {
    return { columns: [...this.#activeSet.members], weights: [...this.#weights] };
  }

  #findMostViolated(): number {
    const correlations = this.#correlations;
    let largest = this.#reduction.acceptedLimit;
    let column = -1;
    for (let j = 0; j < correlations.length; j++) {
      if (Math.abs(correlations[j]) > largest && !this.#activeSet.members.includes(j)) {
        largest = Math.abs(correlations[j]);
        column = j;
      }
    }
    return column;
  }

  /** Activates the constraint of column j. If it is infeasible, returns the unbounded ray of the weights. */
  #activateConstraint(j: number): OutsidePart | undefined {
    const activeSet = this.#activeSet;
    const sign = Math.sign(this.#correlations[j]);
    const schurColumn = this.#reduction.getSchurColumn(j);
    let enteringWeight = 0;
    for (;;) {
      const { coefficients, residual, append } = activeSet.project(
        j,
        gather(schurColumn, activeSet.members),
        schurColumn[j],
      );
      // In a step of 1, column j's weight moves by −sign, and the others' by these rates.
      const rates = Array.from(coefficients, (coefficient) => sign * coefficient);
      const fullStep = residual > 0 ? (sign * this.#correlations[j] - this.#reduction.limit) / residual : Infinity;
      const blocking = this.#findBlockingConstraint(rates);
      const step = Math.min(fullStep, blocking.step);
      if (step === Infinity) return { columns: [...activeSet.members, j], weights: [...rates, -sign] };

      enteringWeight -= sign * step;
      this.#updateCorrelations(j, -sign * step);
      activeSet.members.forEach((member, k) => {
        this.#weights[k] += step * rates[k];
        this.#updateCorrelations(member, step * rates[k]);
      });
      if (fullStep <= blocking.step) {
        append();
        this.#weights.push(enteringWeight);
        return undefined;
      }
      activeSet.remove(blocking.position);
      this.#weights.splice(blocking.position, 1);
    }
  }

  /** Ratio test: an active column's weight must oppose its correlation. Returns the first that reaches zero. */
  #findBlockingConstraint(rates: number[]): { position: number; step: number } {
    const first = { position: -1, step: Infinity };
    this.#activeSet.members.forEach((member, position) => {
      if (rates[position] * this.#correlations[member] <= 0) return;
      const step = Math.abs(this.#weights[position] / rates[position]);
      if (step < first.step) Object.assign(first, { position, step });
    });
    return first;
  }

  #updateCorrelations(j: number, amount: number): void {
    this.#budget.spend(this.#correlations.length);
    addScaled(this.#correlations, amount, this.#reduction.getSchurColumn(j), this.#correlations);
  }
}
