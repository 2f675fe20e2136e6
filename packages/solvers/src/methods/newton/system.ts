import { CholeskyFactor, type Design } from "@tightfit/linalg";
import { addScaled, ColumnMatrix, range, scale } from "@tightfit/linalg/internal";
import type { Block, Jacobian } from "@tightfit/penalties";
import { ImplicitSystem } from "./implicit-system.js";
import { addOuterProducts, type OuterProduct, RowGram } from "./outer-products.js";

/** For a sparse design, the system is solved iteratively if its dense matrix would have more entries than this. */
const MAX_DENSE_ENTRIES = 2e6;
const MAX_CG_ITERATIONS = 2000;
/** A factorization that costs less than this many conjugate gradient iterations is always recomputed. */
const MIN_CG_ITERATIONS = 12;
const CG_ITERATION_OVERHEAD = 30_000;
const INEXACT_TOLERANCE = 0.1;

/** Costs are in multiply-adds of the matrix kernel. Those in matrix-vector products count twice. */
interface Factorization {
  solve: LinearSolve;
  buildCost: number;
  solveCost: number;
}

export interface LinearSolve {
  (rhs: Float64Array): Float64Array;
  /** For J = I in the low-rank form: computes σ X'd directly, which avoids the cancellation in d. */
  computeCoefficientStep?: (rhs: Float64Array) => Float64Array;
}

/** Solves (I + σ X J X') d = rhs in the cheapest of three forms: rank(J) × rank(J), rows × rows, or matrix-free. */
export class NewtonSystem {
  readonly #factor = new CholeskyFactor();
  readonly #rowGram: RowGram;
  #root: ColumnMatrix | undefined;
  #matrix = new Float64Array(0);
  #previousFactorization: Factorization | undefined;

  /** @param tolerance The permitted relative residual of the matrix-free form. */
  constructor(
    private readonly design: Design,
    private readonly tolerance: number,
  ) {
    this.#rowGram = new RowGram(design);
  }

  reset(): void {
    this.#rowGram.reset();
    this.#previousFactorization = undefined;
  }

  /** The returned function is valid until the next call. */
  prepare(jacobian: Jacobian, stepSize: number): LinearSolve {
    const { design, tolerance } = this;
    const { rows: rowCount, storage } = design;
    const rank = computeRank(jacobian);
    if (storage === "sparse" && rowCount * Math.min(rank, rowCount) > MAX_DENSE_ENTRIES) {
      const system = new ImplicitSystem(design, jacobian, stepSize);
      return (rhs) => system.solve(rhs, { tolerance, maxIterations: MAX_CG_ITERATIONS }).solution;
    }
    this.#previousFactorization =
      rank <= rowCount ? this.#factorLowRank(jacobian, stepSize, rank) : this.#factorRowGram(jacobian, stepSize);
    return this.#previousFactorization.solve;
  }

  /**
   * Solves inexactly by conjugate gradients, preconditioned by the previous factor. Returns undefined if a new factor
   * is cheaper.
   */
  solvePreconditioned(jacobian: Jacobian, stepSize: number, rhs: Float64Array): Float64Array | undefined {
    const { design } = this;
    const previousFactorization = this.#previousFactorization;
    if (!previousFactorization || previousFactorization.buildCost < MIN_CG_ITERATIONS * CG_ITERATION_OVERHEAD)
      return undefined;
    const system = new ImplicitSystem(design, jacobian, stepSize);
    const productCost = 2 * design.rows * system.activeColumns.length + previousFactorization.solveCost;
    const breakEvenIterations =
      previousFactorization.buildCost / (2 * productCost + 30 * design.columns + CG_ITERATION_OVERHEAD);
    if (breakEvenIterations < MIN_CG_ITERATIONS) return undefined;
    const { solution, iterations, converged } = system.solve(rhs, {
      tolerance: INEXACT_TOLERANCE,
      maxIterations: 0.7 * breakEvenIterations,
      precondition: previousFactorization.solve,
    });
    // The iteration count increases as the factor becomes stale, so discard the factor well before the break-even
    // count.
    if (iterations > 0.3 * breakEvenIterations) this.#previousFactorization = undefined;
    return converged ? solution : undefined;
  }

  /** With A A' = X J X', the Woodbury identity reduces the system to one in I / σ + A'A. */
  #factorLowRank({ diagonal, blocks }: Jacobian, stepSize: number, rank: number): Factorization {
    const { design } = this;
    if (!this.#root || this.#root.columns < rank) {
      this.#root?.dispose();
      this.#root = new ColumnMatrix(design.rows, Math.min(design.rows, 2 * rank + 32));
    }
    const root = this.#root;
    let filledCount = 0;
    const addColumn = (j: number, factor: number): Float64Array => {
      const column = design.column(j, root.column(filledCount++));
      return factor === 1 ? column : scale(column, factor, column);
    };
    if (diagonal) for (let j = 0; j < diagonal.length; j++) if (diagonal[j] > 0) addColumn(j, Math.sqrt(diagonal[j]));
    const image = new Float64Array(design.rows);
    for (const block of blocks) {
      const [directionFactor, complementFactor] = [
        Math.sqrt(block.directionEigenvalue),
        Math.sqrt(block.complementEigenvalue),
      ];
      this.#multiplyDirection(block, image);
      if (complementFactor === 0 && directionFactor > 0) scale(image, directionFactor, root.column(filledCount++));
      for (let i = 0; complementFactor > 0 && i < block.indices.length; i++) {
        const column = addColumn(block.indices[i], complementFactor);
        addScaled(column, (directionFactor - complementFactor) * block.direction[i], image, column);
      }
    }

    const indices = range(rank);
    const matrix = this.#getMatrixBuffer(rank);
    root.crossDots({ left: indices, leftCount: rank, right: indices, rightCount: rank, out: matrix, triangular: true });
    this.#factorWithShift(rank, 1 / stepSize);
    const computeCoefficientStep = (rhs: Float64Array): Float64Array => {
      const weights = new Float64Array(rank);
      root.dots(rhs, indices, rank, weights);
      return this.#factor.solve(weights);
    };
    const solve = (rhs: Float64Array): Float64Array => {
      const correction = new Float64Array(rhs.length);
      root.combine(indices, computeCoefficientStep(rhs), rank, correction);
      return addScaled(rhs, -1, correction, correction);
    };
    const buildCost = rank * rank * (design.rows / 2 + rank / 6);
    return {
      solve: Object.assign(solve, { coefficientStep: computeCoefficientStep }),
      buildCost,
      solveCost: rank * (2 * design.rows + rank),
    };
  }

  #factorRowGram({ diagonal, blocks }: Jacobian, stepSize: number): Factorization {
    const { rows: rowCount, columns: columnCount } = this.design;
    const weights = diagonal?.slice() ?? new Float64Array(columnCount);
    const corrections: OuterProduct[] = [];
    for (const block of blocks) {
      if (block.complementEigenvalue > 0) for (const j of block.indices) weights[j] += block.complementEigenvalue;
      corrections.push({
        weight: block.directionEigenvalue - block.complementEigenvalue,
        write: (out) => this.#multiplyDirection(block, out),
      });
    }
    const gram = this.#rowGram.compute(weights);
    addOuterProducts(scale(gram.matrix, gram.factor, this.#getMatrixBuffer(rowCount)), rowCount, corrections);
    this.#factorWithShift(rowCount, 1 / stepSize);
    const buildCost = rowCount * rowCount * (gram.changeCount + corrections.length + rowCount / 6);
    return { solve: (rhs) => this.#factor.solve(scale(rhs, 1 / stepSize)), buildCost, solveCost: rowCount * rowCount };
  }

  #multiplyDirection({ indices, direction }: Block, out: Float64Array): void {
    this.design.combine(indices, direction, indices.length, out);
  }

  /**
   * Factors the matrix plus `shift` · I. The matrix is positive semidefinite, so every exact pivot is at least √shift.
   */
  #factorWithShift(size: number, shift: number): void {
    const matrix = this.#matrix;
    for (let i = 0; i < size; i++) matrix[i * size + i] += shift;
    this.#factor.refactor(matrix, size, size, (i) => Math.sqrt(Math.max(shift, 1e-14 * matrix[i * size + i])));
  }

  #getMatrixBuffer(size: number): Float64Array {
    if (this.#matrix.length < size * size) this.#matrix = new Float64Array(Math.min(2 * size, this.design.rows) ** 2);
    return this.#matrix;
  }

  dispose(): void {
    this.#factor.dispose();
    this.#root?.dispose();
  }
}

/** Returns the column count of the square root of J that `#factorLowRank` builds. */
function computeRank({ diagonal, blocks }: Jacobian): number {
  let rank = 0;
  if (diagonal) for (let j = 0; j < diagonal.length; j++) if (diagonal[j] > 0) rank++;
  for (const { indices, directionEigenvalue, complementEigenvalue } of blocks)
    rank += complementEigenvalue > 0 ? indices.length : directionEigenvalue > 0 ? 1 : 0;
  return rank;
}
