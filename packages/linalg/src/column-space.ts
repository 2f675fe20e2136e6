import { createFixedRandomStream, validateKeys } from "@tightfit/core/internal";
import { CholeskyFactor } from "./cholesky.js";
import { ColumnMatrix } from "./column-matrix.js";
import { createDesignFromColumns } from "./dense.js";
import { computeBorderedGram, type Design } from "./design.js";
import { type GramRoot, computeGramRoot } from "./gram-root.js";
import { orthogonalize } from "./orthogonalize.js";
import { addScaled, distance, dot, toFiniteVector, norm, range, scale, subtract } from "./vectors.js";

/**
 * A column is dependent if its relative distance from the span is at most this. It is small, so the rank errs upward.
 */
const DEPENDENCE_TOLERANCE = 1e-12;

/** A Gram matrix squares the condition number, so it is used only if every relative pivot exceeds this. */
const MIN_GRAM_PIVOT = 1e-3;

/** The span of a design's columns, with an orthonormal basis Q. */
export abstract class ColumnSpace {
  abstract readonly rank: number;
  #design: Design | undefined;

  constructor(protected readonly source: Design) {}

  /** Returns Q' · vector. */
  abstract coordinates(vector: Float64Array): Float64Array;

  /** Returns Q · coordinates. */
  abstract expand(coordinates: Float64Array): Float64Array;

  protected abstract compress(): Design;

  /** Returns Q Q' · vector. */
  project(vector: Float64Array): Float64Array {
    return this.expand(this.coordinates(vector));
  }

  /** Q'X, with `rank` rows. For the response Q'y it has the same fits, errors and duality gaps as X has for y. */
  get design(): Design {
    return (this.#design ??= this.compress());
  }

  /** Also disposes `design`. */
  dispose(): void {
    this.#design?.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

export interface ColumnSpaceOptions {
  /** An additional vector to span, such as the intercept's column. It counts toward the rank. */
  including?: Float64Array;
}

/** Computes the column space in O(rows × rank²) operations. The rank does not depend on the columns' scales. */
export function columnSpace(design: Design, options: ColumnSpaceOptions = {}): ColumnSpace {
  validateKeys("columnSpace", options, ["including"]);
  const { including } = options;
  const extraColumn = including && toFiniteVector("including", including, design.rows);
  return computeSpanFromGram(design, extraColumn) ?? new GramSchmidtColumnSpace(design, extraColumn);
}

/**
 * Computes the column space without storing a dense basis. Returns undefined unless the design is tall and well
 * conditioned.
 */
export function computeSpanFromGram(design: Design, extraColumn?: Float64Array): ColumnSpace | undefined {
  if (design.rows <= design.columns) return undefined;
  const root = computeGramRoot(
    extraColumn ? computeBorderedGram(design, extraColumn) : design.gram(),
    design.columns + (extraColumn ? 1 : 0),
  );
  if (!(root.minRelativePivot > MIN_GRAM_PIVOT)) return undefined;
  const space = new GramColumnSpace(design, extraColumn, root);
  if (space.spansAllColumns()) return space;
  space.dispose();
  return undefined;
}

/** Q = A L⁻ᵀ, where A contains the pivot columns and L L' = A'A. `extraColumn` has the index `source.columns`. */
class GramColumnSpace extends ColumnSpace {
  readonly rank: number;
  readonly #factor: CholeskyFactor;

  constructor(
    source: Design,
    private readonly extraColumn: Float64Array | undefined,
    private readonly root: GramRoot,
  ) {
    super(source);
    this.rank = root.rank;
    this.#factor = new CholeskyFactor(root.rank);
    for (let k = 0; k < root.rank; k++) {
      const column = root.column(root.order[k]);
      this.#factor.appendRow(column, column[k]);
    }
  }

  /**
   * Tests the non-pivot columns on the design itself: the Gram matrix cannot distinguish exact from near dependence.
   */
  spansAllColumns(): boolean {
    const dependentColumns = this.root.order.subarray(this.rank);
    const getColumn = (j: number): Float64Array =>
      this.extraColumn && j === this.source.columns ? this.extraColumn : this.source.column(j);
    const isSpanned = (vector: Float64Array, size: number): boolean =>
      distance(vector, this.project(vector)) <= DEPENDENCE_TOLERANCE * size;
    if (dependentColumns.length > 2) {
      // A random combination, with each unit column weighted by at least 1, tests them all in one projection.
      const random = createFixedRandomStream();
      const combination = new Float64Array(this.source.rows);
      for (const j of dependentColumns) {
        const column = getColumn(j);
        addScaled(combination, (1 + random.uniform()) / (norm(column) || 1), column, combination);
      }
      // The first projection only removes the bulk, whose rounding error would exceed the tolerance.
      if (isSpanned(subtract(combination, this.project(combination)), 1)) return true;
    }
    return dependentColumns.every((j) => {
      const column = getColumn(j);
      return isSpanned(column, norm(column));
    });
  }

  coordinates(vector: Float64Array): Float64Array {
    const products = this.source.transposeTimes(vector);
    const extraProduct = this.extraColumn ? dot(this.extraColumn, vector) : 0;
    const pivots = this.root.order.subarray(0, this.rank);
    return this.#factor.forward(Float64Array.from(pivots, (j) => (j < products.length ? products[j] : extraProduct)));
  }

  expand(coordinates: Float64Array): Float64Array {
    const { columns: columnCount } = this.source;
    const weights = new Float64Array(columnCount + 1);
    this.#factor.backward(coordinates.slice()).forEach((weight, k) => (weights[this.root.order[k]] = weight));
    const vector = this.source.times(weights.subarray(0, columnCount));
    return this.extraColumn ? addScaled(vector, weights[columnCount], this.extraColumn, vector) : vector;
  }

  protected compress(): Design {
    return createDesignFromColumns(this.rank, this.source.columns, (j) => this.root.column(j), this.source.gram());
  }

  override dispose(): void {
    super.dispose();
    this.#factor.dispose();
  }
}

/** Stores Q explicitly, computed by Gram-Schmidt with reorthogonalization. */
class GramSchmidtColumnSpace extends ColumnSpace {
  rank = 0;
  readonly #basis: ColumnMatrix;
  readonly #indices: Int32Array;
  /** Maps each column that produced a basis vector to its coordinates, up to and including that vector's. */
  readonly #pivotCoordinates = new Map<number, Float64Array>();

  constructor(source: Design, extraColumn: Float64Array | undefined) {
    super(source);
    this.#basis = new ColumnMatrix(source.rows, Math.min(source.rows, source.columns + 1));
    this.#indices = range(this.#basis.columns);
    if (extraColumn) this.#extendBasis(extraColumn.slice());
    const column = new Float64Array(source.rows);
    for (let j = 0; j < source.columns && this.rank < source.rows; j++) {
      const coordinates = this.#extendBasis(source.column(j, column));
      if (coordinates) this.#pivotCoordinates.set(j, coordinates);
    }
  }

  /** Overwrites `vector`. If it is independent of the basis, extends the basis and returns its coordinates. */
  #extendBasis(vector: Float64Array): Float64Array | undefined {
    const vectorNorm = norm(vector);
    if (vectorNorm === 0) return undefined;
    const { rank } = this;
    const coordinates = new Float64Array(rank + 1);
    scale(vector, 1 / vectorNorm, vector);
    let remainderNorm = 1;
    orthogonalize(vector, this.#basis, this.#indices, rank, (subtracted) => {
      remainderNorm = norm(vector);
      for (let k = 0; k < rank; k++) coordinates[k] += vectorNorm * subtracted[k];
      // After a pass with little cancellation, the vector is already orthogonal.
      return remainderNorm > DEPENDENCE_TOLERANCE && remainderNorm < Math.SQRT1_2;
    });
    if (remainderNorm <= DEPENDENCE_TOLERANCE) return undefined;
    coordinates[rank] = vectorNorm * remainderNorm;
    this.#basis.setColumn(this.rank++, scale(vector, 1 / remainderNorm, vector));
    return coordinates;
  }

  coordinates(vector: Float64Array): Float64Array {
    const out = new Float64Array(this.rank);
    this.#basis.dots(toFiniteVector("vector", vector, this.source.rows), this.#indices, this.rank, out);
    return out;
  }

  expand(coordinates: Float64Array): Float64Array {
    const out = new Float64Array(this.source.rows);
    this.#basis.combine(this.#indices, coordinates, this.rank, out);
    return out;
  }

  protected compress(): Design {
    const entries = new Float64Array(this.rank);
    return createDesignFromColumns(this.rank, this.source.columns, (j) => {
      entries.fill(0).set(this.#pivotCoordinates.get(j) ?? this.coordinates(this.source.column(j)));
      return entries;
    });
  }

  override dispose(): void {
    super.dispose();
    this.#basis.dispose();
  }
}
