import { CholeskyFactor } from "./cholesky.js";
import { ColumnMatrix } from "./column-matrix.js";
import { copyValues } from "./copy.js";
import { norm, range } from "./vectors.js";

/** A column is dependent if its squared distance from the pivot columns is below this fraction of its squared norm. */
const RANK_TOLERANCE = 1e-13;
/** Pivoting is unnecessary if the matrix of normalized columns has no singular value below this. */
const MIN_UNPIVOTED_SINGULAR_VALUE = 3e-3;

/** A matrix R with R'R = G and rank(G) rows. */
export interface GramRoot {
  rank: number;
  /** The column permutation. The first `rank` columns are the pivots, on which R is upper triangular. */
  order: Int32Array;
  /** The minimum pivot relative to its column's norm: approximately 1 / condition number. */
  minRelativePivot: number;
  /** Returns column j of R. The next call may overwrite it. */
  column(j: number): Float64Array;
}

export function computeGramRoot(gram: Float64Array, size: number): GramRoot {
  return factorWithoutPivoting(gram, size) ?? factorWithPivoting(gram, size);
}

/** Blocked Cholesky factorization, which is several times faster than pivoting but does not reveal the rank. */
function factorWithoutPivoting(gram: Float64Array, size: number): GramRoot | undefined {
  const factor = CholeskyFactor.of(gram, size);
  if (!factor) return undefined;
  const norms = new Float64Array(size).map((_, j) => Math.sqrt(gram[j * size + j]));
  const isWellConditioned = estimateMinSingularValue(factor, norms) > MIN_UNPIVOTED_SINGULAR_VALUE;
  const minRelativePivot = norms.reduce((minPivot, length, j) => Math.min(minPivot, factor.pivot(j) / length), 1);
  const rows = factor.packedRows();
  factor.dispose();
  const entries = new Float64Array(size);
  function column(j: number): Float64Array {
    copyValues(rows, (j * (j + 1)) / 2, entries, 0, j + 1);
    return entries.fill(0, j + 1);
  }
  return isWellConditioned ? { rank: size, order: range(size), minRelativePivot, column } : undefined;
}

/** Returns an overestimate, by inverse iteration from a pseudorandom vector. */
function estimateMinSingularValue(factor: CholeskyFactor, norms: Float64Array): number {
  const vector = norms.map((_, j) => Math.sin(j * j + 1));
  for (let iteration = 0; iteration < 3; iteration++) {
    const length = norm(vector);
    for (let j = 0; j < vector.length; j++) vector[j] *= norms[j] / length;
    factor.solve(vector);
    for (let j = 0; j < vector.length; j++) vector[j] *= norms[j];
  }
  return 1 / Math.sqrt(norm(vector));
}

/** Cholesky factorization with diagonal pivoting, which is stable on a singular matrix. */
function factorWithPivoting(gram: Float64Array, size: number): GramRoot {
  // Column k of `transposedRoot` is row k of R, in the order of `permutation`: non-pivot columns first.
  const transposedRoot = new ColumnMatrix(size, size);
  const rootRows: Float64Array[] = [];
  const permutation = range(size);
  const stepIndices = range(size);
  const inverseDiagonal = Float64Array.from(stepIndices, (j) => (gram[j * size + j] > 0 ? 1 / gram[j * size + j] : 0));
  const schurDiagonal = inverseDiagonal.map(Math.sign);
  const pivotColumn = new Float64Array(size);
  const schurUpdate = new Float64Array(size);
  let minRelativePivot = 1;

  for (let lastIndex = size - 1; lastIndex >= 0; lastIndex--) {
    let pivotIndex = 0;
    for (let i = 1; i <= lastIndex; i++)
      if (schurDiagonal[permutation[i]] > schurDiagonal[permutation[pivotIndex]]) pivotIndex = i;
    const pivotColumnIndex = permutation[pivotIndex];
    if (!(schurDiagonal[pivotColumnIndex] > RANK_TOLERANCE)) break;
    minRelativePivot = Math.sqrt(schurDiagonal[pivotColumnIndex]);
    permutation[pivotIndex] = permutation[lastIndex];
    permutation[lastIndex] = pivotColumnIndex;
    for (let k = 0; k < rootRows.length; k++) {
      const row = rootRows[k];
      pivotColumn[k] = row[pivotIndex];
      row[pivotIndex] = row[lastIndex];
      row[lastIndex] = pivotColumn[k];
    }

    transposedRoot.combine(stepIndices, pivotColumn, rootRows.length, schurUpdate.subarray(0, lastIndex));
    const row = transposedRoot.column(rootRows.length).fill(0, lastIndex);
    const pivot = (row[lastIndex] = minRelativePivot * Math.sqrt(gram[pivotColumnIndex * size + pivotColumnIndex]));
    for (let i = 0; i < lastIndex; i++) {
      const j = permutation[i];
      row[i] = (gram[pivotColumnIndex * size + j] - schurUpdate[i]) / pivot;
      schurDiagonal[j] -= row[i] * row[i] * inverseDiagonal[j];
    }
    rootRows.push(row);
  }

  const rank = rootRows.length;
  const values = new Float64Array(rank * size);
  for (let i = 0; i < size; i++) {
    const start = permutation[i] * rank;
    for (let k = Math.min(rank, size - i) - 1; k >= 0; k--) values[start + k] = rootRows[k][i];
  }
  transposedRoot.dispose();
  return {
    rank,
    order: permutation.reverse(),
    minRelativePivot,
    column: (j) => values.subarray(j * rank, (j + 1) * rank),
  };
}
