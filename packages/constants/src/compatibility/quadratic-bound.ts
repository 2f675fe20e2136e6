import { CholeskyFactor } from "@tightfit/linalg";
import { dot, norm, scale, sumAbs } from "@tightfit/linalg/internal";
import { SIMD_SPEEDUP, type Budget } from "../budget.js";
import { certifyLowestEigenpair, combineColumns } from "../eigen.js";
import type { SymmetricMatrix } from "../gram.js";
import { createVectorGenerator } from "../random.js";

const SWEEP_COUNT = 100;

/**
 * Bounds $g^T Q g$ over all sign vectors g with a fixed prefix.
 *
 * For a diagonal D with $D - Q = R^T R$, it equals $\operatorname{tr} D - \|Rg\|^2$. R is triangular, so each fixed
 * sign determines one more entry of $Rg$. With few free signs, the termwise bound is tighter.
 */
export class QuadraticBound {
  readonly #matrix: SymmetricMatrix;
  /** Row d of R, which involves the signs up to d. */
  readonly #factorRows: Float64Array[];

  // These are indexed by the number of signs that are fixed.
  readonly #traceBounds: Float64Array;
  /** The terms between fixed signs. */
  readonly #fixedTerms: Float64Array;
  /** An upper bound on the terms between free signs. */
  readonly #freeTerms: Float64Array;
  /** $Q g$, over the fixed signs. */
  readonly #partialProducts: Float64Array[];

  constructor(matrix: SymmetricMatrix, budget: Budget) {
    const size = matrix.length;
    this.#matrix = matrix;
    this.#traceBounds = new Float64Array(size + 1);
    this.#fixedTerms = new Float64Array(size + 1);
    this.#freeTerms = new Float64Array(size + 1);
    this.#partialProducts = Array.from({ length: size + 1 }, () => new Float64Array(size));
    for (let d = size - 1; d >= 0; d--) {
      this.#freeTerms[d] = this.#freeTerms[d + 1] + matrix[d][d] + 2 * sumAbs(matrix[d].subarray(d + 1));
    }

    const slack = computeDualSlack(matrix, budget);
    this.#traceBounds[0] = slack.reduce((trace, column, i) => trace + column[i] + matrix[i][i], 0);
    this.#factorRows = computeReversedFactor(slack, budget);
  }

  /** The bound with no sign fixed. */
  get rootBound(): number {
    return Math.min(this.#traceBounds[0], this.#freeTerms[0]);
  }

  /** Appends `signs[position]` to the fixed prefix, and returns the bound. It is exact at the last position. */
  fixSign(signs: Float64Array, position: number): number {
    const sign = signs[position];
    const column = this.#matrix[position];
    const partialProduct = this.#partialProducts[position];
    const nextPartialProduct = this.#partialProducts[position + 1];
    const fixed = (this.#fixedTerms[position + 1] =
      this.#fixedTerms[position] + 2 * sign * partialProduct[position] + column[position]);
    if (position === signs.length - 1) return fixed;

    let crossTerms = 0;
    for (let i = position + 1; i < signs.length; i++)
      crossTerms += Math.abs((nextPartialProduct[i] = partialProduct[i] + sign * column[i]));
    const row = this.#factorRows[position];
    let factorProduct = 0;
    for (let i = 0; i <= position; i++) factorProduct += row[i] * signs[i];
    const traceBound = (this.#traceBounds[position + 1] = this.#traceBounds[position] - factorProduct * factorProduct);
    return Math.min(traceBound, fixed + 2 * crossTerms + this.#freeTerms[position + 1]);
  }
}

/**
 * Returns a positive definite $D - Q$ for a diagonal D of nearly minimal trace. The dual problem relaxes the signs to
 * unit vectors, and is solved by block coordinate ascent.
 */
function computeDualSlack(matrix: SymmetricMatrix, budget: Budget): SymmetricMatrix {
  const size = matrix.length;
  const rank = Math.ceil(Math.sqrt(2 * size)) + 1;
  const random = createVectorGenerator();
  const directions = matrix.map(() => random(rank));
  const gradientNorms = new Float64Array(size);
  for (let sweep = 0; sweep < SWEEP_COUNT; sweep++) {
    matrix.forEach((column, i) => {
      budget.spend(size * (rank + 10));
      directions[i].fill(0);
      const gradient = combineColumns(directions, column);
      gradientNorms[i] = norm(gradient);
      if (gradientNorms[i] > 0) scale(gradient, 1 / gradientNorms[i], directions[i]);
    });
  }
  const slack = matrix.map((column, i) => scale(column, -1).fill(gradientNorms[i], i, i + 1));
  const { floor } = certifyLowestEigenpair(slack, size * Number.EPSILON, budget);
  const margin = 1e-9 * matrix.reduce((largest, column, i) => Math.max(largest, column[i]), 0);
  slack.forEach((column, i) => (column[i] += margin - floor));
  return slack;
}

/** Returns the rows of a lower triangular R with $R^T R$ = `matrix`, by Cholesky factorization in reverse order. */
function computeReversedFactor(matrix: SymmetricMatrix, budget: Budget): Float64Array[] {
  const last = matrix.length - 1;
  const rows = matrix.map((_, d) => new Float64Array(d + 1));
  const factor = new CholeskyFactor(matrix.length);
  try {
    for (let i = last; i >= 0; i--) {
      budget.spend(matrix.length ** 2 / SIMD_SPEEDUP);
      const entries = factor.forward(matrix[i].subarray(i + 1).toReversed());
      rows[i][i] = Math.sqrt(matrix[i][i] - dot(entries, entries));
      entries.forEach((entry, k) => (rows[last - k][i] = entry));
      factor.appendRow(entries, rows[i][i]);
    }
    return rows;
  } finally {
    factor.dispose();
  }
}
