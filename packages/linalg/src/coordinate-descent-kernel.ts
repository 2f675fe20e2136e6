import { getAddresses, padTo } from "./arena.js";
import type { SparseStorage } from "./sparse-storage.js";
import type { SparseDesign } from "./sparse.js";
import { addScaled, dot, gather } from "./vectors.js";

/** For each coefficient, the cost weight |b| + tilt b + ridge b² / 2, for b from lower to upper. */
export type CoordinateCosts = Record<"weight" | "tilt" | "ridge" | "lower" | "upper", Float64Array>;

/** The fields of the table of the `sweep` kernel, in its order. */
const TABLE_FIELDS = ["norms", "weight", "tilt", "ridge", "lower", "upper", "storedProducts", "products"] as const;

/**
 * Coordinate descent for least squares on a column subset of a sparse design, packed for cache locality. An update
 * costs one column's stored entries: with implicit centering along u, the residual is represented as a stored vector
 * plus a multiple of u.
 */
export class CoordinateDescentKernel {
  /** The selected columns. Disposing this design also frees the kernel's memory, with the views below. */
  readonly design: SparseDesign;
  /** Uninitialized until the caller writes them. After any write, `computeResidual` must be called. */
  readonly coefficients: Float64Array;
  /** Uninitialized until the caller writes them. */
  readonly costs: CoordinateCosts;
  readonly #storage: SparseStorage;
  /** The dot product of u with each centered column. */
  readonly #directionProducts: Float64Array;
  readonly #storedResidual: Float64Array;
  /** The multiple of u in the residual, and the residual's dot product with u. */
  readonly #state: Float64Array;
  readonly #addresses: Record<"table" | "coefficients" | "response" | "storedResidual" | "state", number>;

  constructor(fullDesign: SparseDesign, indices: Int32Array, response: Float64Array) {
    const { length } = indices;
    const vectorBytes = 8 * padTo(8, fullDesign.rows);
    const byteCounts = [8 * TABLE_FIELDS.length * length, 8 * length, 16, vectorBytes, vectorBytes];
    this.design = fullDesign.select(indices, byteCounts);
    const storage = (this.#storage = this.design.entries);
    const table = storage.arena.float64(TABLE_FIELDS.length * length);
    const coefficients = (this.coefficients = storage.arena.float64(length));
    const state = (this.#state = storage.arena.float64(2));
    const storedResidual = (this.#storedResidual = storage.allocateVector());
    const responseCopy = storage.allocateVector();
    responseCopy.set(response);
    this.#addresses = getAddresses({ table, coefficients, response: responseCopy, storedResidual, state });

    const [norms, weight, tilt, ridge, lower, upper, storedProducts, products] = TABLE_FIELDS.map((_, k) =>
      table.subarray(k * length, (k + 1) * length),
    );
    this.costs = { weight, tilt, ridge, lower, upper };
    this.#directionProducts = products;
    norms.set(this.design.columnNorms);
    products.set(gather(fullDesign.directionProducts, indices));
    const shifts = storage.data.centering?.shifts ?? products;
    addScaled(products, storage.dotDirection(storage.directionAddress), shifts, storedProducts);
  }

  /**
   * Recomputes the residual from the coefficients, which removes the rounding error that sweeps accumulate. Copies it and
   * the fit to `out`, and returns its squared norm.
   */
  computeResidual(out?: Record<"fitted" | "residual", Float64Array>): number {
    const { design, coefficients } = this;
    const { arena, vectorBytes } = this.#storage;
    const { response, storedResidual } = this.#addresses;
    const fitted = this.#storage.combineInArena(design.allColumns, coefficients, coefficients.length);
    arena.kernels.addScaled(response, -1, fitted.byteOffset, vectorBytes, storedResidual);
    this.#state[0] = 0;
    this.#state[1] = this.#storage.dotDirection(storedResidual);
    out?.fitted.set(fitted);
    out?.residual.set(this.#storedResidual);
    return arena.kernels.sumOfSquares(storedResidual, vectorBytes);
  }

  /**
   * Updates each coefficient by `relaxation` times its exact step. Returns the maximum KKT residual per unit of norm.
   */
  sweep(relaxation: number): number {
    const { arena, addresses, data } = this.#storage;
    const { table, coefficients, storedResidual, state } = this.#addresses;
    return arena.kernels.sweep(...addresses, data.columns, table, relaxation, coefficients, storedResidual, state);
  }

  /** Moves to `point` if the loss then changes by less than `maxLossChange`. */
  tryPoint(point: Float64Array, maxLossChange: number): void {
    const { arena, vectorBytes } = this.#storage;
    const { kernels } = arena;
    const { storedResidual } = this.#addresses;
    const step = addScaled(point, -1, this.coefficients);
    const image = this.#storage.combineInArena(this.design.allColumns, step, step.length).byteOffset;
    const directionProduct = dot(step, this.#directionProducts);
    const residualProduct = kernels.dot(image, storedResidual, vectorBytes) + this.#state[0] * directionProduct;
    if (!(kernels.sumOfSquares(image, vectorBytes) / 2 - residualProduct < maxLossChange)) return;
    this.coefficients.set(point);
    kernels.addScaled(storedResidual, -1, image, vectorBytes, storedResidual);
    this.#state[1] -= directionProduct;
  }
}
