import { CholeskyFactor } from "./cholesky.js";
import { ColumnMatrix } from "./column-matrix.js";
import { addScaled, range, subtract } from "./vectors.js";

/** Relative diagonal regularization that keeps the least-squares subproblem positive definite. */
const REGULARIZATION = 1e-10;

/**
 * Anderson acceleration of a fixed-point iteration x ← T(x). It returns the affine combination of recent values of T
 * that minimizes the combined residual T(x) − x. That point may be worse than T(x), in which case the caller calls
 * `reset`.
 */
export class AndersonAccelerator {
  readonly #stepChanges: ColumnMatrix;
  readonly #imageChanges: ColumnMatrix;
  readonly #gram: Float64Array;
  readonly #factor: CholeskyFactor;
  readonly #slots: Int32Array;
  #updateCount = 0;
  #previous: { step: Float64Array; image: Float64Array } | undefined;

  constructor(
    length: number,
    private readonly historyLength: number,
  ) {
    this.#stepChanges = new ColumnMatrix(length, historyLength);
    this.#imageChanges = new ColumnMatrix(length, historyLength);
    this.#gram = new Float64Array(historyLength * historyLength);
    this.#factor = new CholeskyFactor(historyLength);
    this.#slots = range(historyLength);
  }

  reset(): void {
    this.#updateCount = 0;
    this.#previous = undefined;
  }

  /** Records T(point) = image, and returns the next iterate. `image` is retained, so the caller must not modify it. */
  next(point: Float64Array, image: Float64Array): Float64Array {
    const { historyLength } = this;
    const previous = this.#previous;
    const step = subtract(image, point);
    this.#previous = { step, image };
    if (!previous) return image;

    const slot = this.#updateCount++ % historyLength;
    const count = Math.min(this.#updateCount, historyLength);
    const change = addScaled(step, -1, previous.step, this.#stepChanges.column(slot));
    addScaled(image, -1, previous.image, this.#imageChanges.column(slot));
    const weights = new Float64Array(count);
    this.#stepChanges.dots(change, this.#slots, count, weights);
    for (let i = 0; i < count; i++)
      this.#gram[slot * historyLength + i] = this.#gram[i * historyLength + slot] = weights[i];
    this.#gram[slot * historyLength + slot] *= 1 + REGULARIZATION;
    if (!this.#factor.refactor(this.#gram, count, historyLength)) {
      this.#updateCount = 0;
      return image;
    }
    this.#stepChanges.dots(step, this.#slots, count, weights);
    const proposal = new Float64Array(image.length);
    this.#imageChanges.combine(this.#slots, this.#factor.solve(weights), count, proposal);
    return addScaled(image, -1, proposal, proposal);
  }

  dispose(): void {
    this.#stepChanges.dispose();
    this.#imageChanges.dispose();
    this.#factor.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
