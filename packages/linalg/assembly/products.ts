// Products with indexed columns of a matrix. Indices, weights and outputs are padded to a multiple of four entries.
import { addFour, dotFourByOne, dotFourByTwo } from "./blocks";
import { getF64, getI32, getColumnAddress, getQuarterLength, setF64, setI32, SUMS_ADDRESS } from "./lanes";

export function dots(matrix: usize, stride: usize, indices: usize, count: i32, vector: usize, out: usize): void {
  const quarter = getQuarterLength(count);
  for (let i = 0; i < quarter; i++) {
    const a = getColumnAddress(matrix, stride, indices, i);
    const b = getColumnAddress(matrix, stride, indices, i + quarter);
    const c = getColumnAddress(matrix, stride, indices, i + 2 * quarter);
    const d = getColumnAddress(matrix, stride, indices, i + 3 * quarter);
    dotFourByOne(a, b, c, d, vector, stride, SUMS_ADDRESS);
    for (let k = 0; k < 4; k++) setF64(out, i + k * quarter, getF64(SUMS_ADDRESS, k));
  }
}

/** Compacts the entries with non-zero weights, pads the weights to a multiple of four, and returns the entry count. */
function dropZeros(indices: usize, weights: usize, count: i32): i32 {
  let keptCount = 0;
  for (let i = 0; i < count; i++) {
    const weight = getF64(weights, i);
    setI32(indices, keptCount, getI32(indices, i));
    setF64(weights, keptCount, weight);
    keptCount += i32(weight != 0);
  }
  for (let i = keptCount; i & 3; i++) setF64(weights, i, 0);
  return keptCount;
}

/**
 * Writes the weighted sum of the columns to the first `byteCount` bytes of `out`. Overwrites `indices` and `weights`.
 */
export function combine(
  matrix: usize,
  stride: usize,
  indices: usize,
  count: i32,
  weights: usize,
  byteCount: usize,
  out: usize,
): void {
  for (let offset: usize = 0; offset < byteCount; offset += 16) v128.store(out + offset, f64x2.splat(0));
  count = dropZeros(indices, weights, count);
  const quarter = getQuarterLength(count);
  for (let i = 0; i < quarter; i++) {
    const a = getColumnAddress(matrix, stride, indices, i);
    const b = getColumnAddress(matrix, stride, indices, i + quarter);
    const c = getColumnAddress(matrix, stride, indices, i + 2 * quarter);
    const d = getColumnAddress(matrix, stride, indices, i + 3 * quarter);
    for (let k = 0; k < 4; k++) setF64(SUMS_ADDRESS, k, getF64(weights, i + k * quarter));
    addFour(a, b, c, d, SUMS_ADDRESS, byteCount, out);
  }
}

function accumulateFour(out: usize, sums: usize): void {
  v128.store(out, f64x2.add(v128.load(out), v128.load(sums)));
  v128.store(out, f64x2.add(v128.load(out, 16), v128.load(sums, 16)), 16);
}

/**
 * Adds left[l]'right[r], over `byteCount` bytes of each column, to row r of `out`. May skip pairs with l > r + band.
 */
export function crossDots(
  matrix: usize,
  stride: usize,
  byteCount: usize,
  left: usize,
  leftCount: i32,
  right: usize,
  rightCount: i32,
  band: i32,
  out: usize,
  outStride: usize,
): void {
  for (let l = 0; l < leftCount; l += 4, out += 32) {
    const a = getColumnAddress(matrix, stride, left, l);
    const b = getColumnAddress(matrix, stride, left, l + 1);
    const c = getColumnAddress(matrix, stride, left, l + 2);
    const d = getColumnAddress(matrix, stride, left, l + 3);
    let r = max(0, l - band);
    for (; r + 1 < rightCount; r += 2) {
      dotFourByTwo(
        a,
        b,
        c,
        d,
        getColumnAddress(matrix, stride, right, r),
        getColumnAddress(matrix, stride, right, r + 1),
        byteCount,
      );
      accumulateFour(out + <usize>r * outStride, SUMS_ADDRESS);
      accumulateFour(out + <usize>(r + 1) * outStride, SUMS_ADDRESS + 32);
    }
    if (r < rightCount) {
      dotFourByOne(a, b, c, d, getColumnAddress(matrix, stride, right, r), byteCount, SUMS_ADDRESS);
      accumulateFour(out + <usize>r * outStride, SUMS_ADDRESS);
    }
  }
}
