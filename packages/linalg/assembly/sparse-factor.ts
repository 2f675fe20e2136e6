// Kernels on the row-major panels of a supernodal Cholesky factor. `stride` is a multiple of 16, `rows` has the 32-bit
// index of each panel row, and up to three rows past a panel's end are read and ignored.
import { dotFourByOne, dotFourByTwo } from "./blocks";
import { getF64, getI32, multiplyAdd, setF64, SUMS_ADDRESS } from "./lanes";

function subtractSum(base: usize, index: i32, sumIndex: i32): void {
  setF64(base, index, getF64(base, index) - getF64(SUMS_ADDRESS, sumIndex));
}

/**
 * Subtracts the product of panel rows i and c from `target[rowOffsets[rows[i]] + rows[c] − firstColumn]`, for c < width
 * and c ≤ i < height. Some products with i < c are subtracted too.
 */
export function subtractPanelProducts(
  panel: usize,
  stride: usize,
  rows: usize,
  height: i32,
  width: i32,
  target: usize,
  rowOffsets: usize,
  firstColumn: i32,
): void {
  for (let i = 0; i < height; i += 4) {
    const a = panel + <usize>i * stride;
    const rowCount = min(4, height - i);
    for (let c = 0, end = min(width, i + 4); c < end; c += 2) {
      const right = panel + <usize>c * stride;
      const hasPair = c + 1 < end;
      if (hasPair) dotFourByTwo(a, a + stride, a + 2 * stride, a + 3 * stride, right, right + stride, stride);
      else dotFourByOne(a, a + stride, a + 2 * stride, a + 3 * stride, right, stride, SUMS_ADDRESS);
      const column = getI32(rows, c) - firstColumn;
      const nextColumn = getI32(rows, c + 1) - firstColumn;
      for (let k = 0; k < rowCount; k++) {
        const offset = getI32(rowOffsets, getI32(rows, i + k));
        subtractSum(target, offset + column, k);
        if (hasPair) subtractSum(target, offset + nextColumn, 4 + k);
      }
    }
  }
}

/** Subtracts the product of panel row i with `x` from `vector[rows[i]]`. */
export function subtractPanelTimes(
  panel: usize,
  stride: usize,
  rows: usize,
  height: i32,
  x: usize,
  vector: usize,
): void {
  for (let i = 0; i < height; i += 4, panel += 4 * stride) {
    dotFourByOne(panel, panel + stride, panel + 2 * stride, panel + 3 * stride, x, stride, SUMS_ADDRESS);
    for (let k = 0, rowCount = min(4, height - i); k < rowCount; k++) subtractSum(vector, getI32(rows, i + k), k);
  }
}

/** Subtracts from `x` the sum of the panel's rows, row i multiplied by `vector[rows[i]]`. */
export function subtractPanelRows(
  panel: usize,
  stride: usize,
  rows: usize,
  height: i32,
  x: usize,
  vector: usize,
): void {
  for (let i = 0; i < height; i++, panel += stride) {
    const weight = f64x2.splat(-getF64(vector, getI32(rows, i)));
    for (let offset: usize = 0; offset < stride; offset += 16) {
      v128.store(x + offset, multiplyAdd(v128.load(x + offset), weight, v128.load(panel + offset)));
    }
  }
}
