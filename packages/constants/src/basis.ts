import { CholeskyFactor } from "@tightfit/linalg";
import { dot } from "@tightfit/linalg/internal";
import { SIMD_SPEEDUP, type Budget } from "./budget.js";
import type { Gram } from "./gram.js";

/** The projection of a column onto the span of a basis. */
export interface Projection {
  coefficients: Float64Array;
  /** The squared distance from the span, or 0 if it is within the rounding error. */
  residual: number;
  /** Appends the column to the basis. Requires `residual > 0`. */
  append: () => void;
}

/** A linear combination of columns that is zero, up to rounding. */
export interface Dependence {
  support: number[];
  weights: Float64Array;
}

interface BasisOptions {
  /** For each column, the scale of the rounding error in its inner products. */
  magnitudes: Float64Array;
  /** An upper bound on the number of independent columns. */
  rank: number;
}

/** Linearly independent columns, with the Cholesky factor of their Gram matrix. */
export class Basis {
  members: number[] = [];
  readonly #factor = new CholeskyFactor();
  readonly #gram: Gram;
  readonly #options: BasisOptions;
  readonly #budget: Budget;

  constructor(gram: Gram, options: BasisOptions, budget: Budget) {
    this.#gram = gram;
    this.#options = options;
    this.#budget = budget;
  }

  /** Calls `callback` with an empty basis for the design's columns, and disposes of it afterwards. */
  static withEmpty<Result>(gram: Gram, budget: Budget, callback: (basis: Basis) => Result): Result {
    const basis = new Basis(gram, { magnitudes: gram.norms, rank: gram.rowCount }, budget);
    try {
      return callback(basis);
    } finally {
      basis.dispose();
    }
  }

  /** Projects column j onto the basis, given its inner products with the members and its squared norm. */
  project(j: number, products: Float64Array, squaredNorm: number): Projection {
    const { members } = this;
    const { magnitudes, rank } = this.#options;
    this.#spendOnSolve();
    const row = this.#factor.forward(products);
    const coefficients = this.#factor.backward(row.slice());
    const squaredDistance = squaredNorm - dot(row, row);
    const magnitude = members.reduce((total, k, i) => total + Math.abs(coefficients[i]) * magnitudes[k], magnitudes[j]);
    const isIndependent =
      members.length < rank && squaredDistance > this.#gram.getRoundoff(members.length) * magnitude ** 2;
    const append = (): void => {
      this.#factor.appendRow(row, Math.sqrt(squaredDistance));
      members.push(j);
    };
    return { coefficients, residual: isIndependent ? squaredDistance : 0, append };
  }

  /** Appends `columns` in order, and stops at the first that is linearly dependent on the basis. */
  extend(columns: Iterable<number>): Dependence | undefined {
    const gram = this.#gram;
    for (const j of columns) {
      const { coefficients, residual, append } = this.project(j, gram.getEntries(this.members, j), gram.diagonal[j]);
      if (residual === 0) return { support: [...this.members, j], weights: Float64Array.from([...coefficients, -1]) };
      append();
    }
    return undefined;
  }

  /** Returns one column of the inverse of the members' Gram matrix. */
  computeInverseColumn(position: number): Float64Array {
    this.#spendOnSolve();
    return this.#factor.solve(new Float64Array(this.members.length).fill(1, position, position + 1));
  }

  remove(position: number): void {
    this.#factor.remove(position);
    this.members.splice(position, 1);
  }

  clear(): void {
    this.#factor.clear();
    this.members = [];
  }

  dispose(): void {
    this.#factor.dispose();
  }

  #spendOnSolve(): void {
    this.#budget.spend(500 + (2 * this.members.length ** 2) / SIMD_SPEEDUP);
  }
}

/** Returns a null vector on the first n + 1 columns. The design must have more columns than rows. */
export function findLeadingDependence(gram: Gram, budget: Budget): Dependence {
  return Basis.withEmpty(gram, budget, (basis) => basis.extend(gram.norms.keys())!);
}
