// A sandwich estimate for clusters in O(n·p) time and bounded memory. Unit g becomes the single row X_g'e_g / ‖e_g‖ with
// the residual ‖e_g‖. That row has the unit's score, and its leverage is that of the unit along its own residuals.
import { denseDesign } from "@tightfit/linalg";
import type { Columns } from "./basis.js";

const MAX_UNIT_COUNT = 10_000;
const MAX_CELL_COUNT = 2_000_000;

/** Accumulates one row for each unit. Units beyond its capacity are merged at random, which keeps them independent. */
export class CollapsedUnits {
  readonly #capacity: number;
  readonly #indices = new Map<number, number>();
  /** X_g'e_g, as one array for each column and a last one for the intercept. */
  readonly #scores: Float64Array[];
  readonly #squaredNorms: Float64Array;
  #hasIntercept = false;

  constructor(rowCount: number, columnCount: number) {
    this.#capacity = Math.min(rowCount, MAX_UNIT_COUNT, Math.ceil(MAX_CELL_COUNT / (columnCount + 1)));
    this.#scores = Array.from({ length: columnCount + 1 }, () => new Float64Array(this.#capacity));
    this.#squaredNorms = new Float64Array(this.#capacity);
  }

  /** Adds row i of `batch` to the unit `unitIds[i]`. */
  addRows({ design, interceptColumn }: Columns, residuals: Float64Array, unitIds: ArrayLike<number>): void {
    const indices = new Int32Array(residuals.length).map((_, i) => this.#getIndex(unitIds[i]));
    const accumulate = (column: Float64Array, sums: Float64Array): void => {
      for (let i = 0; i < indices.length; i++) sums[indices[i]] += column[i] * residuals[i];
    };
    const column = new Float64Array(design.rows);
    for (const j of design.allColumns) accumulate(design.column(j, column), this.#scores[j]);
    if (interceptColumn) accumulate(interceptColumn, this.#scores[design.columns]);
    accumulate(residuals, this.#squaredNorms);
    this.#hasIntercept = interceptColumn !== undefined;
  }

  /** Returns the collapsed rows. The caller disposes their design. */
  finish(): Columns & { residuals: Float64Array } {
    const residuals = this.#squaredNorms.subarray(0, this.#indices.size).map(Math.sqrt);
    const getColumn = (j: number): Float64Array => residuals.map((norm, g) => this.#scores[j][g] / (norm || 1));
    const columnCount = this.#scores.length - 1;
    return {
      design: denseDesign({
        rows: residuals.length,
        columns: columnCount,
        fillColumn: (j, out) => out.set(getColumn(j)),
      }),
      interceptColumn: this.#hasIntercept ? getColumn(columnCount) : undefined,
      residuals,
    };
  }

  #getIndex(unitId: number): number {
    const { size } = this.#indices;
    if (size < this.#capacity && !this.#indices.has(unitId)) this.#indices.set(unitId, size);
    return this.#indices.get(unitId) ?? Math.floor((Math.abs(Math.sin(unitId) * 1e6) % 1 || 0) * size);
  }
}
