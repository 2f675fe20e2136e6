import { CholeskyFactor } from "../cholesky.js";
import { ColumnMatrix } from "../column-matrix.js";
import { range } from "../vectors.js";
import { MIN_RELATIVE_PIVOT } from "./gram-factor.js";
import type { NormalEquations, NormalRows } from "./normal-equations.js";
import { addWeightedRows, countRows, multiplyRows, type RowMatrix, transposeRows } from "./row-matrix.js";

/** Forms and factors the whole size × size matrix. */
export class DenseEquations implements NormalEquations {
  readonly isOrthogonal = false;
  readonly #matrix: Float64Array;
  readonly #factor: CholeskyFactor;
  readonly #denseColumns: RowMatrix;
  readonly #weightedRows: ColumnMatrix | undefined;
  #denseWeights: Float64Array = new Float64Array(0);

  constructor(private readonly rows: NormalRows) {
    const { size, dense } = rows;
    this.#matrix = new Float64Array(size * size);
    this.#factor = new CholeskyFactor(size);
    this.#denseColumns = transposeRows(dense, size);
    if (countRows(dense) > 0) this.#weightedRows = new ColumnMatrix(countRows(dense), size);
  }

  factor(diagonal: Float64Array, sparseWeights: Float64Array, denseWeights: Float64Array): void {
    const { size, design, sparse } = this.rows;
    const { starts, indices, values } = sparse;
    const matrix = this.#matrix;
    this.#denseWeights = denseWeights;
    if (this.#weightedRows) this.#writeDenseGram(this.#weightedRows);
    else matrix.fill(0);
    if (design) {
      const gram = design.gram();
      for (let i = 0; i < design.columns; i++) {
        for (let j = 0; j <= i; j++) matrix[i * size + j] += gram[i * design.columns + j];
      }
    }
    for (let r = 0; r < sparseWeights.length; r++) {
      for (let a = starts[r]; a < starts[r + 1]; a++) {
        const factor = sparseWeights[r] * values[a];
        for (let b = starts[r]; b < starts[r + 1]; b++) matrix[indices[a] * size + indices[b]] += factor * values[b];
      }
    }
    for (let i = 0; i < size; i++)
      matrix[i * size + i] = (matrix[i * size + i] + diagonal[i]) * (1 + MIN_RELATIVE_PIVOT);
    this.#factor.refactor(matrix, size, size, (i) =>
      Math.sqrt(Math.max(diagonal[i], MIN_RELATIVE_PIVOT * matrix[i * size + i])),
    );
  }

  #writeDenseGram(weightedRows: ColumnMatrix): void {
    const { size } = this.rows;
    const { starts, indices, values } = this.#denseColumns;
    const roots = this.#denseWeights.map(Math.sqrt);
    for (let j = 0; j < size; j++) {
      const column = weightedRows.column(j).fill(0);
      for (let k = starts[j]; k < starts[j + 1]; k++) column[indices[k]] = roots[indices[k]] * values[k];
    }
    const all = range(size);
    weightedRows.crossDots({
      left: all,
      leftCount: size,
      right: all,
      rightCount: size,
      out: this.#matrix,
      triangular: true,
    });
  }

  solve(rhs: Float64Array, targets: Float64Array): void {
    const { dense } = this.rows;
    const weights = this.#denseWeights;
    const weightedTargets = targets.map((target, r) => weights[r] * target);
    const products = multiplyRows(dense, this.#factor.solve(addWeightedRows(dense, weightedTargets, rhs)));
    for (let r = 0; r < targets.length; r++) targets[r] = weights[r] * (products[r] - targets[r]);
  }

  dispose(): void {
    this.#factor.dispose();
    this.#weightedRows?.dispose();
  }
}
