import { CholeskyFactor } from "@tightfit/linalg";
import { CHOLESKY_BLOCK, norm, subtract } from "@tightfit/linalg/internal";
import type { CurveContext } from "../probe.js";

/** The relative norm below which a computed vector is treated as rounding error. */
export const ZERO_TOLERANCE = 1e-12;

/** The data that are constant along the path. */
export interface LassoProblem {
  context: CurveContext;
  /** h(b) = Σ weights[j] |b[j]|. */
  weights: Float64Array;
}

/**
 * The Lasso's solution for the response ε + θμ, while the active columns and their signs stay the same.
 * Its coefficients are `base + θ * rate`, and its residual is `ε − fittedBase + θ * meanResidual`.
 */
export interface Piece {
  base: Float64Array;
  rate: Float64Array;
  fittedBase: Float64Array;
  /** The part of μ outside the span of the active columns. */
  meanResidual: Float64Array;
}

/** Independent columns with a sign each, and the Cholesky factor of their Gram matrix. */
export class ActiveColumns {
  readonly columns: Int32Array;
  readonly signs: number[] = [];
  readonly #problem: LassoProblem;
  readonly #factor = new CholeskyFactor();
  /** x'μ and x'ε − sign·weight, for each column. */
  readonly #meanProducts: number[] = [];
  readonly #noiseProducts: number[] = [];

  constructor(problem: LassoProblem) {
    this.#problem = problem;
    this.columns = new Int32Array(problem.weights.length);
  }

  get size(): number {
    return this.signs.length;
  }

  /** Returns false, and is no longer usable, if a column depends on the others. */
  add(columns: Int32Array, signs: ArrayLike<number>): boolean {
    const { design, mean, noise } = this.#problem.context;
    this.columns.set(columns, this.size);
    for (let start = 0; start < columns.length; start += CHOLESKY_BLOCK) {
      const block = columns.subarray(start, start + CHOLESKY_BLOCK);
      const products = design.crossProducts(this.columns.subarray(0, this.#factor.size + block.length), block);
      if (this.#factor.appendBlock(products, block.length).length < block.length) return false;
    }
    const [meanProducts, noiseProducts] = [new Float64Array(columns.length), new Float64Array(columns.length)];
    design.correlate(mean, columns, columns.length, meanProducts);
    design.correlate(noise, columns, columns.length, noiseProducts);
    for (let i = 0; i < columns.length; i++) {
      this.signs.push(signs[i]);
      this.#meanProducts.push(meanProducts[i]);
      this.#noiseProducts.push(noiseProducts[i] - signs[i] * this.#problem.weights[columns[i]]);
    }
    return true;
  }

  remove(position: number): void {
    this.columns.copyWithin(position, position + 1, this.size);
    this.#factor.remove(position);
    for (const list of [this.signs, this.#meanProducts, this.#noiseProducts]) list.splice(position, 1);
  }

  /** Solves each piece from the factor, so that errors do not accumulate along the path. */
  solvePiece(): Piece {
    const { mean, meanNorm, noiseNorm } = this.#problem.context;
    const base = this.#factor.solve(new Float64Array(this.#noiseProducts));
    const rate = this.#factor.solve(new Float64Array(this.#meanProducts));
    const fittedBase = this.#multiply(base);
    const meanResidual = subtract(mean, this.#multiply(rate));
    if (norm(meanResidual) <= ZERO_TOLERANCE * meanNorm) meanResidual.fill(0);
    if (norm(fittedBase) <= ZERO_TOLERANCE * noiseNorm) {
      base.fill(0);
      fittedBase.fill(0);
    }
    return { base, rate, fittedBase, meanResidual };
  }

  #multiply(coefficients: Float64Array): Float64Array {
    const { design } = this.#problem.context;
    const out = new Float64Array(design.rows);
    design.combine(this.columns, coefficients, this.size, out);
    return out;
  }

  dispose(): void {
    this.#factor.dispose();
  }
}
