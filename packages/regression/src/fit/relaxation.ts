// The relaxed fit: gamma times the penalized fit, plus 1 − gamma times least squares on that fit's support.
import { CholeskyFactor } from "@tightfit/linalg";
import {
  addScaled,
  CHOLESKY_BLOCK,
  computeLeastSquaresResidual,
  findSupport,
  gather,
  subtract,
} from "@tightfit/linalg/internal";
import type { ScaledData } from "@tightfit/preprocessing/internal";

/** The values of gamma that are cross-validated, as in glmnet, from the penalized fit down to least squares. */
export const RELAXATION_GAMMAS = [1, 0.75, 0.5, 0.25, 0];

/** A larger support is not factored: that would take over 100 MB. */
const MAX_FACTOR_SIZE = 5000;
/** A larger support of a sparse design is refitted by conjugate gradients, until they first fail to converge. */
const MAX_SPARSE_FACTOR_SIZE = 300;
const ITERATIVE_OPTIONS = { tolerance: 1e-11, maxIterations: 300 };
/** A support is not refitted if it leaves fewer residual degrees of freedom than this, not counting the intercept. */
const MIN_RESIDUAL_DEGREES = 3;
/** Added to the Gram matrix's diagonal, relative to it, so that dependent columns get the smallest correction. */
const RELATIVE_RIDGE = 1e-10;
/** Iterative refinement removes the bias of that ridge. */
const REFINEMENT_STEP_COUNT = 2;

/** Fits on one list of columns. `coefficients` is row-major, with one row for each fit. */
interface FitMatrix {
  support: Int32Array;
  coefficients: Float64Array;
}

/** Returns, for each of `fitCount` fits in turn, its blend at each of `gammas`. */
export function relaxFits(
  data: ScaledData,
  rowCount: number,
  { support, coefficients }: FitMatrix,
  { fitCount, gammas }: { fitCount: number; gammas: readonly number[] },
): FitMatrix {
  if (gammas.every((gamma) => gamma === 1)) return { support, coefficients };
  using refitter = new SupportRefitter(data);
  const blends = new Float64Array(coefficients.length * gammas.length);
  const penalized = new Float64Array(data.design.columns);
  for (let index = 0; index < fitCount; index++) {
    support.forEach((column, k) => (penalized[column] = coefficients[index * support.length + k]));
    const columns = findSupport(penalized);
    const refitted = columns.length <= rowCount - MIN_RESIDUAL_DEGREES ? refitter.refit(penalized, columns) : penalized;
    const [start, change] = [gather(penalized, support), gather(subtract(refitted, penalized), support)];
    gammas.forEach((gamma, k) =>
      addScaled(start, 1 - gamma, change, blends.subarray((index * gammas.length + k) * support.length)),
    );
  }
  return { support, coefficients: blends };
}

/** Like {@link relaxFits}, for one fit and one `gamma`. `coefficients` has an entry for every column. */
export function relaxFit(data: ScaledData, rowCount: number, coefficients: Float64Array, gamma: number): Float64Array {
  const fits = { support: data.design.allColumns, coefficients };
  return relaxFits(data, rowCount, fits, { fitCount: 1, gammas: [gamma] }).coefficients;
}

/** Solves least squares on a sequence of similar supports, by updating one Cholesky factor or iteratively. */
class SupportRefitter implements Disposable {
  readonly #factor = new CholeskyFactor();
  /** The columns of the factor, in its order. */
  #columns: number[] = [];
  #canIterate: boolean;

  constructor(private readonly data: ScaledData) {
    this.#canIterate = data.design.storage === "sparse";
  }

  /** Returns the least-squares coefficients on `support` that are nearest to `start`, or `start` if it is too large. */
  refit(start: Float64Array, support: Int32Array): Float64Array {
    if (this.#canIterate && support.length > MAX_SPARSE_FACTOR_SIZE) {
      const { design, response } = this.data;
      using selected = design.select(support);
      const residual = subtract(response, selected.times(gather(start, support)));
      const { coefficients: step, converged } = computeLeastSquaresResidual(selected, residual, ITERATIVE_OPTIONS);
      if (converged) return addOnColumns(start.slice(), step, support);
      this.#canIterate = false;
    }
    return support.length <= MAX_FACTOR_SIZE ? this.#refitByFactor(start, support) : start;
  }

  #refitByFactor(start: Float64Array, support: Int32Array): Float64Array {
    const { design, response } = this.data;
    this.#updateFactor(support);
    const columns = Int32Array.from(this.#columns);
    const coefficients = start.slice();
    const fitted = new Float64Array(design.rows);
    const step = new Float64Array(columns.length);
    for (let count = 0; count < REFINEMENT_STEP_COUNT && columns.length > 0; count++) {
      design.combine(support, gather(coefficients, support), support.length, fitted);
      design.correlate(subtract(response, fitted), columns, columns.length, step);
      addOnColumns(coefficients, this.#factor.solve(step), columns);
    }
    return coefficients;
  }

  #updateFactor(support: Int32Array): void {
    const supportSet = new Set(support);
    for (let k = this.#columns.length - 1; k >= 0; k--) if (!supportSet.has(this.#columns[k])) this.#factor.remove(k);
    this.#columns = this.#columns.filter((column) => supportSet.delete(column));
    const entering = Int32Array.from(supportSet);
    for (let start = 0; start < entering.length; start += CHOLESKY_BLOCK) {
      const block = entering.subarray(start, start + CHOLESKY_BLOCK);
      const left = Int32Array.from([...this.#columns, ...block]);
      const products = this.data.design.crossProducts(left, block);
      for (let k = 0; k < block.length; k++) products[k * left.length + this.#columns.length + k] *= 1 + RELATIVE_RIDGE;
      for (const k of this.#factor.appendBlock(products, block.length)) this.#columns.push(block[k]);
    }
  }

  [Symbol.dispose](): void {
    this.#factor.dispose();
  }
}

function addOnColumns(coefficients: Float64Array, step: Float64Array, columns: Int32Array): Float64Array {
  for (let k = 0; k < columns.length; k++) coefficients[columns[k]] += step[k];
  return coefficients;
}
