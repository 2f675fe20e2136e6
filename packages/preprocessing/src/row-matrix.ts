// Compressed sparse rows: the values of a factor or a term, in which a category takes one entry for each row.
import { checkLimit, LIMITS } from "@tightfit/tables/internal";

/** Row i has `values[k]` in column `indices[k]`, for k from `starts[i]` to just before `starts[i + 1]`. */
export interface RowMatrix {
  rowCount: number;
  columnCount: number;
  starts: Int32Array;
  indices: Int32Array;
  values: Float64Array;
}

/** Returns a matrix with the same number of entries in each row. Without `indices`, it is dense. */
export function createRowMatrix(
  rowCount: number,
  columnCount: number,
  values: Float64Array,
  indices?: Int32Array,
): RowMatrix {
  const stride = rowCount === 0 ? 0 : values.length / rowCount;
  const starts = new Int32Array(rowCount + 1);
  for (let row = 1; row <= rowCount; row++) starts[row] = row * stride;
  if (!indices) {
    indices = new Int32Array(values.length);
    for (let k = 0; columnCount > 1 && k < indices.length; k++) indices[k] = k % columnCount;
  }
  return { rowCount, columnCount, starts, indices, values };
}

/** Returns `matrix` with each entry that `expand` maps to a list replaced by those `[column, value]` entries. */
export function replaceEntries(
  matrix: RowMatrix,
  name: string,
  expand: (index: number, value: number) => readonly (readonly [number, number])[] | undefined,
): RowMatrix {
  const { rowCount, starts, indices, values } = matrix;
  let entryCount = 0;
  for (let k = 0; k < values.length; k++) entryCount += expand(indices[k], values[k])?.length ?? 1;
  const result = allocateMatrix(name, rowCount, matrix.columnCount, entryCount);
  for (let row = 0, target = 0; row < rowCount; result.starts[++row] = target) {
    for (let k = starts[row]; k < starts[row + 1]; k++) {
      const entries = expand(indices[k], values[k]);
      for (let entry = 0; entry < (entries?.length ?? 1); entry++, target++) {
        result.indices[target] = entries ? entries[entry][0] : indices[k];
        result.values[target] = entries ? entries[entry][1] : values[k];
      }
    }
  }
  return result;
}

/** Returns the row-wise Kronecker product: column `i * right.columnCount + j` is the product of columns i and j. */
export function multiplyRows(left: RowMatrix, right: RowMatrix, name: string): RowMatrix {
  const { rowCount } = left;
  let entryCount = 0;
  for (let row = 0; row < rowCount; row++) {
    entryCount += (left.starts[row + 1] - left.starts[row]) * (right.starts[row + 1] - right.starts[row]);
  }
  const product = allocateMatrix(name, rowCount, left.columnCount * right.columnCount, entryCount);
  for (let row = 0, target = 0; row < rowCount; product.starts[++row] = target) {
    for (let i = left.starts[row]; i < left.starts[row + 1]; i++) {
      for (let j = right.starts[row]; j < right.starts[row + 1]; j++, target++) {
        product.indices[target] = left.indices[i] * right.columnCount + right.indices[j];
        product.values[target] = left.values[i] * right.values[j];
      }
    }
  }
  return product;
}

export function transposeMatrix({ rowCount, columnCount, starts, indices, values }: RowMatrix): RowMatrix {
  const result = allocateMatrix("", columnCount, rowCount, values.length);
  for (let k = 0; k < indices.length; k++) result.starts[indices[k] + 1]++;
  for (let column = 0; column < columnCount; column++) result.starts[column + 1] += result.starts[column];
  const targets = result.starts.slice();
  for (let row = 0; row < rowCount; row++) {
    for (let k = starts[row]; k < starts[row + 1]; k++) {
      const target = targets[indices[k]]++;
      result.indices[target] = row;
      result.values[target] = values[k];
    }
  }
  return result;
}

/** Writes `row` of `matrix` to `out` as a dense vector, and returns `out`. */
export function expandRow({ starts, indices, values }: RowMatrix, row: number, out: Float64Array): Float64Array {
  out.fill(0);
  for (let k = starts[row]; k < starts[row + 1]; k++) out[indices[k]] = values[k];
  return out;
}

function allocateMatrix(name: string, rowCount: number, columnCount: number, entryCount: number): RowMatrix {
  checkLimit(`The term ${name}`, entryCount, "non-zero values", LIMITS.nonZeros);
  const starts = new Int32Array(rowCount + 1);
  return { rowCount, columnCount, starts, indices: new Int32Array(entryCount), values: new Float64Array(entryCount) };
}
