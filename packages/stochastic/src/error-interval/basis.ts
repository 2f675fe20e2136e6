import { CholeskyFactor, denseDesign, type Design } from "@tightfit/linalg";
import { addScaled, norm, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";

/** Columns X and an optional intercept column, on the same rows. */
export interface Columns {
  design: Design;
  interceptColumn?: Float64Array;
}

/** Evaluates an orthonormal basis Q of the columns on any batch of rows, so that Q is never stored in full. */
export class BasisMap {
  readonly rank: number;
  readonly #columnCount: number;
  /** The indices of k columns A whose coordinates are triangular: A = Q L'. The intercept's index is `#columnCount`. */
  readonly #pivots: Int32Array;
  readonly #factor: CholeskyFactor;

  /** @param coordinates Q'X, in echelon form up to the order of its columns, as `columnSpace` returns it. */
  constructor({ design, interceptColumn }: Columns) {
    const columns = Array.from(design.allColumns, (j) => design.column(j));
    if (interceptColumn) columns.push(interceptColumn);
    this.rank = design.rows;
    this.#columnCount = design.columns;
    this.#pivots = findPivotColumns(columns, this.rank);
    this.#factor = new CholeskyFactor(this.rank);
    this.#pivots.forEach((j, i) => this.#factor.appendRow(columns[j], columns[j][i]));
  }

  /** Returns Q · `coordinates` on the rows of `batch`. */
  expand(
    batch: Columns,
    coordinates: Float64Array,
    out: Float64Array = new Float64Array(batch.design.rows),
  ): Float64Array {
    const weights = new Float64Array(this.#columnCount + 1);
    this.#factor.backward(coordinates.slice()).forEach((weight, i) => (weights[this.#pivots[i]] = weight));
    out.set(batch.design.times(weights.subarray(0, this.#columnCount)));
    return batch.interceptColumn ? addScaled(out, weights[this.#columnCount], batch.interceptColumn, out) : out;
  }

  /** Returns the rows of Q for `batch`. The caller disposes the result. */
  computeRows(batch: Columns): Design {
    return denseDesign({
      rows: batch.design.rows,
      columns: this.rank,
      fillColumn: (j, out) => this.expand(batch, new Float64Array(this.rank).with(j, 1), out),
    });
  }

  [Symbol.dispose](): void {
    this.#factor.dispose();
  }
}

/** Returns, for each coordinate i, the column whose entry i is largest relative to its later entries. */
function findPivotColumns(columns: readonly Float64Array[], rank: number): Int32Array {
  const pivots = new Int32Array(rank);
  const bestRatios = new Float64Array(rank);
  columns.forEach((column, j) => {
    let tailMagnitude = UNIT_ROUNDOFF * norm(column);
    for (let i = rank - 1; i >= 0; i--) {
      const ratio = Math.abs(column[i]) / tailMagnitude;
      if (ratio > bestRatios[i]) [bestRatios[i], pivots[i]] = [ratio, j];
      tailMagnitude = Math.max(tailMagnitude, Math.abs(column[i]));
    }
  });
  return pivots;
}
