import { norm, type RunningProduct } from "@tightfit/linalg/internal";

const POWER_ITERATIONS = 12;
/** Power iteration stops at this relative change, which orthogonal columns reach at once. */
const POWER_TOLERANCE = 1e-6;

/** Writes the product of a square matrix, with the given strides, and `vector`. */
export function multiplySquare(
  matrix: Float64Array,
  vector: Float64Array,
  rowStride: number,
  columnStride: number,
  size: number,
  out: Float64Array,
): void {
  for (let i = 0; i < size; i++) {
    let total = 0;
    for (let k = 0; k < size; k++) total += matrix[i * rowStride + k * columnStride] * vector[k];
    out[i] = total;
  }
}

/** `product` must be at δ = 0, and is left there. */
export function computeGram(product: RunningProduct, columns: Int32Array, norms: Float64Array): Float64Array {
  const size = columns.length;
  const gram = new Float64Array(size * size);
  const [column, weight, row] = [new Int32Array(1), new Float64Array(1), new Float64Array(size)];
  for (let i = 0; i < size; i++) {
    column[0] = columns[i];
    product.add(column, weight.fill(1 / norms[i]), 1);
    product.correlate(columns, i + 1, row);
    product.add(column, weight.fill(-1 / norms[i]), 1);
    for (let k = 0; k <= i; k++) gram[i * size + k] = gram[k * size + i] = row[k] * norms[i];
  }
  return gram;
}

/** Writes the product of a Gram matrix and `vector` to `out`. */
type GramOperator = (vector: Float64Array, out: Float64Array) => void;

/** Multiplies by the Gram matrix of `columns` without forming it. Each call leaves `product` at δ = 0. */
export function createGramOperator(product: RunningProduct, columns: Int32Array): GramOperator {
  return (vector, out) => {
    product.reset(1);
    product.add(columns, vector, columns.length);
    product.correlate(columns, columns.length, out);
    product.reset(1);
  };
}

/** Estimates the largest eigenvalue of the columns' correlation matrix, by power iteration. */
export function estimateMaxEigenvalue(norms: Float64Array, multiplyByGram: GramOperator): number {
  const vector = norms.map((_, i) => Math.sin(i * i + 1));
  const input = new Float64Array(norms.length);
  let eigenvalue = 0;
  for (let iteration = 0, length = norm(vector); iteration < POWER_ITERATIONS && norms.length > 1; iteration++) {
    for (let i = 0; i < vector.length; i++) input[i] = vector[i] / ((length || 1) * norms[i]);
    multiplyByGram(input, vector);
    for (let i = 0; i < vector.length; i++) vector[i] /= norms[i];
    const previous = eigenvalue;
    eigenvalue = length = norm(vector);
    if (eigenvalue - previous <= POWER_TOLERANCE * eigenvalue) break;
  }
  return Math.max(eigenvalue, 1);
}
