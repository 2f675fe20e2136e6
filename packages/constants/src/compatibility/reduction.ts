import { addScaled, dot, sumAbs } from "@tightfit/linalg/internal";
import type { Basis } from "../basis.js";
import type { Budget } from "../budget.js";
import { ColumnCache } from "../column-cache.js";
import { combineColumns } from "../eigen.js";
import type { Gram, SymmetricMatrix } from "../gram.js";

/**
 * Constraints are accepted within this relative tolerance. Some is unavoidable: at $c_0 = 1$ a copy of a column of the
 * support meets its constraint exactly, and the constant drops to 0 for any larger $c_0$.
 */
export const CONE_TOLERANCE = 1e-9;

/** The columns outside the support that a vector uses, and their weights. */
export interface OutsidePart {
  columns: readonly number[];
  weights: readonly number[];
}

/**
 * The compatibility problem with the support's columns eliminated.
 *
 * For signs g on the support T, let the *cost* be the least $\|z\|^2$ with $a_j^T z = g_j$ on T and
 * $|a_j^T z| \le 1/c_0$ elsewhere. Then $\phi^2 = |T| / \max_g \text{cost}(g)$. With $H = G_{TT}^{-1}$,
 * $B = G_{\cdot T} H$ and the Schur complement $S = G - B G_{T \cdot}$, the cost is $g^T H g$ plus the least $x^T S x$
 * that brings the *correlations* $Bg + Sx$ within that limit.
 *
 * B and S keep a row for every column of the design. The rows of the support are zero.
 */
export class Reduction {
  /** H. */
  readonly inverse: SymmetricMatrix;
  /** The columns of B: the regression coefficients of each design column on one column of the support. */
  readonly loadings: Float64Array[];
  /** For each column, the size of the terms that cancel when the support is projected out of it. */
  readonly magnitudes: Float64Array;
  /** $1/c_0$. */
  readonly limit: number;
  /** The limit with its tolerance. */
  readonly acceptedLimit: number;
  readonly roundoff: number;

  readonly #budget: Budget;
  readonly #supportColumns: Float64Array[];
  readonly #schurColumns: ColumnCache;
  /** The size of the terms in $A_T H g$. */
  readonly #supportMagnitude: number;

  /** @param basis Holds the support's columns, in order. */
  constructor(
    readonly gram: Gram,
    readonly support: readonly number[],
    readonly c0: number,
    basis: Basis,
    budget: Budget,
  ) {
    this.#budget = budget;
    this.#schurColumns = new ColumnCache(gram.size);
    this.limit = 1 / c0;
    this.acceptedLimit = (1 + CONE_TOLERANCE) / c0;
    this.roundoff = gram.getRoundoff(support.length);
    this.inverse = support.map((_, i) => basis.computeInverseColumn(i));
    this.#supportColumns = support.map((j) => gram.getColumn(j));
    this.loadings = this.inverse.map((weights) => {
      budget.spend(support.length * gram.size);
      return this.#clearSupport(combineColumns(this.#supportColumns, weights));
    });

    this.magnitudes = gram.norms.slice();
    this.#supportMagnitude = 0;
    for (const [i, j] of support.entries()) {
      addScaled(this.magnitudes, gram.norms[j], this.loadings[i].map(Math.abs), this.magnitudes);
      this.#supportMagnitude += gram.norms[j] * sumAbs(this.inverse[i]);
    }
  }

  /** Column j of S. */
  getSchurColumn(j: number): Float64Array {
    const cached = this.#schurColumns.get(j);
    if (cached) return cached;
    const column = this.gram.getColumn(j).slice();
    this.#budget.spend(this.support.length * column.length);
    this.loadings.forEach((loading, i) => addScaled(column, -loading[j], this.#supportColumns[i], column));
    return this.#schurColumns.set(j, this.#clearSupport(column));
  }

  /** False if column j is nearly in the span of the support, so that rounding errors dominate `schurColumn`. */
  canCorrect(j: number, schurColumn: Float64Array): boolean {
    return schurColumn[j] > Math.sqrt(this.roundoff) * this.magnitudes[j] ** 2;
  }

  /** $u_T = Hg - B^T x$. */
  computeInsidePart(signs: Float64Array, { columns, weights }: OutsidePart): Float64Array {
    this.#budget.spend(signs.length * (signs.length + columns.length));
    return signs.map((_, i) => {
      const loading = this.loadings[i];
      return columns.reduce((total, j, k) => total - loading[j] * weights[k], dot(this.inverse[i], signs));
    });
  }

  /** A first-order bound on a cost's error from rounding and `CONE_TOLERANCE`. It grows with the condition number. */
  boundCostError({ columns, weights }: OutsidePart): number {
    const magnitude = columns.reduce((total, j, k) => total + Math.abs(weights[k]) * this.magnitudes[j], 0);
    const outsideNorm = sumAbs(Float64Array.from(weights));
    return this.roundoff * (this.#supportMagnitude + magnitude) ** 2 + 2 * CONE_TOLERANCE * this.limit * outsideNorm;
  }

  #clearSupport(column: Float64Array): Float64Array {
    for (const j of this.support) column[j] = 0;
    return column;
  }
}

export function getRow(columns: readonly Float64Array[], j: number): Float64Array {
  const row = new Float64Array(columns.length);
  for (let i = 0; i < row.length; i++) row[i] = columns[i][j];
  return row;
}
