import type { Design } from "@tightfit/linalg";
import { addScaled, ColumnMatrix, dot, norm, orthogonalize, scale } from "@tightfit/linalg/internal";

/** A column is linearly dependent if less than this fraction of its squared norm is orthogonal to the selected ones. */
const DEPENDENCE_TOLERANCE = 1e-10;

/** Greedy forward selection of at most `capacity` columns, to approximate `vector` by least squares. */
export class ForwardSelection {
  readonly selectedColumns: number[] = [];
  readonly #basis: ColumnMatrix;
  /** For each column, the squared norm of its component orthogonal to the selected columns. */
  readonly #residualSquaredNorms: Float64Array;
  readonly #residual: Float64Array;
  #squaredProjectionNorm = 0;

  constructor(
    private readonly design: Design,
    vector: Float64Array,
    capacity: number,
  ) {
    this.#basis = new ColumnMatrix(design.rows, capacity);
    this.#residualSquaredNorms = design.columnNorms.map((length) => length * length);
    this.#residual = vector.slice();
  }

  /** Selects the column that most reduces the residual, and returns the norm of the projection onto the selection. */
  addBestColumn(): number {
    const { design } = this;
    const gains = design
      .transposeTimes(this.#residual)
      .map((product, j) =>
        this.#residualSquaredNorms[j] > DEPENDENCE_TOLERANCE * design.columnNorms[j] ** 2
          ? product ** 2 / this.#residualSquaredNorms[j]
          : 0,
      );
    const bestColumn = gains.reduce((bestIndex, gain, j) => (gain > gains[bestIndex] ? j : bestIndex), 0);
    if (gains[bestColumn] > 0) {
      const basisSize = this.selectedColumns.length;
      const direction = orthogonalize(design.column(bestColumn), this.#basis, design.allColumns, basisSize);
      this.#basis.setColumn(basisSize, scale(direction, 1 / norm(direction), direction));
      design.transposeTimes(direction).forEach((product, j) => (this.#residualSquaredNorms[j] -= product * product));
      const coordinate = dot(direction, this.#residual);
      addScaled(this.#residual, -coordinate, direction, this.#residual);
      this.#squaredProjectionNorm += coordinate * coordinate;
      this.selectedColumns.push(bestColumn);
    }
    return Math.sqrt(this.#squaredProjectionNorm);
  }

  dispose(): void {
    this.#basis.dispose();
  }
}
