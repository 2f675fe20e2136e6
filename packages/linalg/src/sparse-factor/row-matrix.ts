/** Compressed sparse rows: row i has `values[k]` in column `indices[k]`, for k from `starts[i]` to `starts[i + 1]`. */
export interface RowMatrix {
  starts: Int32Array;
  indices: Int32Array;
  values: Float64Array;
}

export function countRows({ starts }: RowMatrix): number {
  return starts.length - 1;
}

/** Creates a matrix whose rows have `rowLength` entries each, with all indices and values 0. */
export function createUniformRows(rowCount: number, rowLength: number): RowMatrix {
  const starts = new Int32Array(rowCount + 1);
  for (let i = 1; i <= rowCount; i++) starts[i] = i * rowLength;
  return { starts, indices: new Int32Array(rowCount * rowLength), values: new Float64Array(rowCount * rowLength) };
}

/** Sets out = A · vector. */
export function multiplyRows(
  { starts, indices, values }: RowMatrix,
  vector: Float64Array,
  out: Float64Array = new Float64Array(starts.length - 1),
): Float64Array {
  for (let i = 0, k = 0; i < starts.length - 1; i++) {
    let total = 0;
    for (const end = starts[i + 1]; k < end; k++) total += values[k] * vector[indices[k]];
    out[i] = total;
  }
  return out;
}

/** 2²⁷ + 1, which splits a double into two halves whose products are exact. */
const SPLITTER = 134_217_729;

/** Sets out = A · vector as if in twice the precision, by adding the rounding error of each product and sum. */
export function multiplyRowsCompensated(
  { starts, indices, values }: RowMatrix,
  vector: Float64Array,
  out: Float64Array,
): Float64Array {
  for (let i = 0, k = 0; i < starts.length - 1; i++) {
    let total = 0;
    let error = 0;
    for (const end = starts[i + 1]; k < end; k++) {
      const a = values[k];
      const b = vector[indices[k]];
      const aHigh = SPLITTER * a - (SPLITTER * a - a);
      const bHigh = SPLITTER * b - (SPLITTER * b - b);
      const product = a * b;
      const sum = total + product;
      const added = sum - total;
      error += aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
      error += total - (sum - added) + (product - added);
      total = sum;
    }
    out[i] = total + error;
  }
  return out;
}

/** Adds A' · weights to `out`. */
export function addWeightedRows(
  { starts, indices, values }: RowMatrix,
  weights: Float64Array,
  out: Float64Array,
): Float64Array {
  for (let i = 0, k = 0; i < starts.length - 1; i++) {
    const weight = weights[i];
    for (const end = starts[i + 1]; k < end; k++) out[indices[k]] += weight * values[k];
  }
  return out;
}

/** Returns A', whose indices increase within each row. */
export function transposeRows({ starts, indices, values }: RowMatrix, columnCount: number): RowMatrix {
  const transposed = {
    starts: new Int32Array(columnCount + 1),
    indices: new Int32Array(indices.length),
    values: new Float64Array(indices.length),
  };
  for (let k = 0; k < indices.length; k++) transposed.starts[indices[k] + 1]++;
  for (let j = 0; j < columnCount; j++) transposed.starts[j + 1] += transposed.starts[j];
  const offsets = transposed.starts.slice();
  for (let i = 0, k = 0; i < starts.length - 1; i++) {
    for (; k < starts[i + 1]; k++) {
      const offset = offsets[indices[k]]++;
      transposed.indices[offset] = i;
      transposed.values[offset] = values[k];
    }
  }
  return transposed;
}

/** Returns the rows `rowIndices`, which may repeat. */
export function selectRows({ starts, indices, values }: RowMatrix, rowIndices: ArrayLike<number>): RowMatrix {
  const newStarts = new Int32Array(rowIndices.length + 1);
  for (let i = 0; i < rowIndices.length; i++) {
    newStarts[i + 1] = newStarts[i] + starts[rowIndices[i] + 1] - starts[rowIndices[i]];
  }
  const entryCount = newStarts[rowIndices.length];
  const selected = { starts: newStarts, indices: new Int32Array(entryCount), values: new Float64Array(entryCount) };
  for (let i = 0, offset = 0; i < rowIndices.length; i++) {
    for (let k = starts[rowIndices[i]]; offset < newStarts[i + 1]; k++, offset++) {
      selected.indices[offset] = indices[k];
      selected.values[offset] = values[k];
    }
  }
  return selected;
}

/** Returns a new matrix with the rows of all `matrices`, in order. */
export function stackRows(matrices: readonly RowMatrix[]): RowMatrix {
  const entryCount = matrices.reduce((total, { indices }) => total + indices.length, 0);
  const stacked = {
    starts: new Int32Array(matrices.reduce((total, matrix) => total + countRows(matrix), 1)),
    indices: new Int32Array(entryCount),
    values: new Float64Array(entryCount),
  };
  let rowCount = 0;
  for (const { starts, indices, values } of matrices) {
    const offset = stacked.starts[rowCount];
    stacked.indices.set(indices, offset);
    stacked.values.set(values, offset);
    for (let i = 1; i < starts.length; i++) stacked.starts[++rowCount] = offset + starts[i];
  }
  return stacked;
}
