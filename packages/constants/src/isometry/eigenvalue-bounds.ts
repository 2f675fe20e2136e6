import type { Bracket } from "@tightfit/core";
import { scale } from "@tightfit/linalg/internal";
import type { Gram, SymmetricMatrix } from "../gram.js";

/** A unit vector on a few columns, and its value $u^T M u$. */
export interface SparseVector {
  support: number[];
  weights: Float64Array;
  value: number;
}

/** The relative margin of a search threshold, so that rounding errors cannot return the same subset again. */
const SEARCH_MARGIN = 1e-10;

/** The search stops when the square roots of the bounds agree to this tolerance. */
const CONVERGENCE_TOLERANCE = 1e-7;

/**
 * Bounds on the maximum eigenvalue of $M$ over subsets of k columns, for each order k up to the sparsity. With $M = G$
 * it is the largest sparse eigenvalue, and with $M = -G$ the negated smallest.
 */
export class SparseEigenvalueBounds {
  readonly diagonal: Float64Array;
  /** By order: the best vector found. Entry 0 is unused. */
  readonly best: SparseVector[];
  /** By order: a proved bound, for G as it was computed. */
  readonly ceilings: Float64Array;
  /** By order: the largest trace of G on that many columns. */
  readonly #traces: Float64Array;
  readonly #minDiagonal: number;

  constructor(
    readonly gram: Gram,
    readonly sign: 1 | -1,
    readonly sparsity: number,
  ) {
    this.diagonal = scale(gram.diagonal, sign);
    const sorted = this.diagonal.toSorted();
    const value = sorted.at(-1)!;
    const column = { support: [this.diagonal.indexOf(value)], weights: Float64Array.of(1), value };
    this.best = Array.from({ length: sparsity + 1 }, () => column);
    this.#minDiagonal = sorted[0];

    const squares = gram.diagonal.toSorted().reverse();
    this.#traces = new Float64Array(sparsity + 1);
    for (let order = 1; order <= sparsity; order++) this.#traces[order] = this.#traces[order - 1] + squares[order - 1];
    // G has no negative eigenvalue, so none exceeds its trace.
    this.ceilings = this.#traces.map((trace) => (sign > 0 ? trace : 0));
    this.ceilings[1] = value;
  }

  /** Stores the vector at each order where it improves on the incumbent. */
  recordVector({ support, weights, value }: SparseVector): void {
    let copy: SparseVector | undefined;
    for (let order = support.length; order <= this.sparsity && value > this.best[order].value; order++) {
      this.best[order] = copy ??= { support: [...support], weights: weights.slice(), value };
    }
  }

  /** Records a proved upper bound at `order`, and the bounds that it implies at the other orders. */
  recordCeiling(order: number, ceiling: number): void {
    if (!(ceiling < this.ceilings[order])) return;
    const minDiagonal = this.#minDiagonal;
    for (let other = 1; other <= this.sparsity; other++) {
      // Averaging a large set over its subsets keeps the diagonal and scales the rest by (order − 1)/(other − 1).
      const implied = other <= order ? ceiling : minDiagonal + ((other - 1) / (order - 1)) * (ceiling - minDiagonal);
      if (implied < this.ceilings[other]) this.ceilings[other] = implied;
    }
  }

  /** The minimum search threshold above the attained `value`. */
  getSearchThreshold(order: number, value = this.best[order].value): number {
    return value + SEARCH_MARGIN * Math.abs(value) + this.#getRoundingError(order);
  }

  hasConverged(order: number): boolean {
    const [attained, ceiling] = [this.best[order].value, this.ceilings[order]].map((value) =>
      Math.sqrt(Math.abs(value)),
    );
    const unit = Math.max(attained, Math.min(1, Math.sqrt(this.#traces[1])));
    return (
      this.ceilings[order] <= this.getSearchThreshold(order) ||
      Math.abs(ceiling - attained) <= CONVERGENCE_TOLERANCE * unit
    );
  }

  getBlock(support: readonly number[], sign: number): SymmetricMatrix {
    return this.gram.getBlock(support).map((column) => scale(column, sign * this.sign, column));
  }

  /** The largest, or the smallest, eigenvalue of G on this many columns. */
  getEigenvalue(order: number): Bracket {
    const rounding = this.#getRoundingError(order);
    const attained = this.best[order].value - rounding;
    const ceiling = Math.max(this.ceilings[order], this.best[order].value) + rounding;
    return this.sign > 0
      ? { lower: Math.max(0, attained), upper: ceiling }
      : { lower: Math.max(0, -ceiling), upper: -attained };
  }

  /** The rounding error of G, plus that of factoring τI − M at the threshold τ. */
  #getRoundingError(order: number): number {
    const { value } = this.best[order];
    return (
      this.gram.getRoundoff(order) * (order === 1 ? Math.abs(value) : this.#traces[order] + order * Math.abs(value))
    );
  }
}
