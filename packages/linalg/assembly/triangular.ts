// Kernels on a lower triangular matrix L, in packed row-major storage.
import { addFour, dotFourByOne, dotFourByTwo } from "./blocks";
import { getF64, packHighLanes, packLowLanes, loadPair, setF64, SUMS_ADDRESS } from "./lanes";

function getRowAddress(matrix: usize, i: i32): usize {
  return matrix + ((<usize>i * <usize>(i + 1)) << 2);
}

function forwardSubstituteRow(matrix: usize, i: i32, x: usize): void {
  const row = getRowAddress(matrix, i);
  dotFourByOne(row, row, row, row, x, (<usize>(i & ~1)) << 3, SUMS_ADDRESS);
  let remainder = getF64(x, i) - getF64(SUMS_ADDRESS, 0);
  if (i & 1) remainder -= getF64(row, i - 1) * getF64(x, i - 1);
  setF64(x, i, remainder / getF64(row, i));
}

/** Returns remainder − row[j] * solved. */
function subtractProduct(remainder: v128, row: usize, j: i32, solved: v128): v128 {
  return f64x2.sub(remainder, f64x2.mul(v128.load64_splat(row + ((<usize>j) << 3)), solved));
}

/** Solves rows i to i + 3 for two vectors, one in each lane, given their products with the entries before i. */
function solveDiagonalBlock(a: usize, b: usize, c: usize, d: usize, i: i32, x: usize, y: usize, ySums: usize): void {
  const offset = (<usize>i) << 3;
  const inverseAB = f64x2.div(f64x2.splat(1), loadPair(a + offset, b + offset + 8));
  const inverseCD = f64x2.div(f64x2.splat(1), loadPair(c + offset + 16, d + offset + 24));
  const xLow = f64x2.sub(v128.load(x + offset), v128.load(SUMS_ADDRESS));
  const yLow = f64x2.sub(v128.load(y + offset), v128.load(ySums));
  const xHigh = f64x2.sub(v128.load(x + offset, 16), v128.load(SUMS_ADDRESS, 16));
  const yHigh = f64x2.sub(v128.load(y + offset, 16), v128.load(ySums, 16));
  const first = f64x2.mul(packLowLanes(xLow, yLow), packLowLanes(inverseAB, inverseAB));
  const second = f64x2.mul(
    subtractProduct(packHighLanes(xLow, yLow), b, i, first),
    packHighLanes(inverseAB, inverseAB),
  );
  const third = f64x2.mul(
    subtractProduct(subtractProduct(packLowLanes(xHigh, yHigh), c, i, first), c, i + 1, second),
    packLowLanes(inverseCD, inverseCD),
  );
  const remainder = subtractProduct(
    subtractProduct(subtractProduct(packHighLanes(xHigh, yHigh), d, i, first), d, i + 1, second),
    d,
    i + 2,
    third,
  );
  const fourth = f64x2.mul(remainder, packHighLanes(inverseCD, inverseCD));
  v128.store(x + offset, packLowLanes(first, second));
  v128.store(y + offset, packHighLanes(first, second));
  v128.store(x + offset, packLowLanes(third, fourth), 16);
  v128.store(y + offset, packHighLanes(third, fourth), 16);
}

/** Solves rows `from` to `size` of L x = v in place, for `count` vectors, reading each row of L once. */
export function forward(matrix: usize, from: i32, size: i32, vectors: usize, stride: usize, count: i32): void {
  const end = vectors + <usize>count * stride;
  for (let i = from; i < size;) {
    let x = vectors;
    if (i & 1 || i + 4 > size) {
      for (; x < end; x += stride) forwardSubstituteRow(matrix, i, x);
      i++;
      continue;
    }
    const a = getRowAddress(matrix, i);
    const b = getRowAddress(matrix, i + 1);
    const c = getRowAddress(matrix, i + 2);
    const d = getRowAddress(matrix, i + 3);
    for (; x + stride < end; x += 2 * stride) {
      dotFourByTwo(a, b, c, d, x, x + stride, (<usize>i) << 3);
      solveDiagonalBlock(a, b, c, d, i, x, x + stride, SUMS_ADDRESS + 32);
    }
    if (x < end) {
      dotFourByOne(a, b, c, d, x, (<usize>i) << 3, SUMS_ADDRESS);
      solveDiagonalBlock(a, b, c, d, i, x, x, SUMS_ADDRESS);
    }
    i += 4;
  }
}

/** Solves L'x = v in place. */
export function backward(matrix: usize, size: i32, x: usize): void {
  for (let i = size - 1; i >= (size & ~3); i--) {
    const row = getRowAddress(matrix, i);
    const value = getF64(x, i) / getF64(row, i);
    setF64(x, i, value);
    for (let j = 0; j < i; j++) setF64(x, j, getF64(x, j) - value * getF64(row, j));
  }
  for (let i = (size & ~3) - 4; i >= 0; i -= 4) {
    const a = getRowAddress(matrix, i);
    const b = getRowAddress(matrix, i + 1);
    const c = getRowAddress(matrix, i + 2);
    const d = getRowAddress(matrix, i + 3);
    const solutionD = getF64(x, i + 3) * (1 / getF64(d, i + 3));
    const solutionC = (getF64(x, i + 2) - getF64(d, i + 2) * solutionD) * (1 / getF64(c, i + 2));
    const solutionB =
      (getF64(x, i + 1) - getF64(d, i + 1) * solutionD - getF64(c, i + 1) * solutionC) * (1 / getF64(b, i + 1));
    const solutionA =
      (getF64(x, i) - getF64(d, i) * solutionD - getF64(c, i) * solutionC - getF64(b, i) * solutionB) *
      (1 / getF64(a, i));
    setF64(x, i, solutionA);
    setF64(x, i + 1, solutionB);
    setF64(x, i + 2, solutionC);
    setF64(x, i + 3, solutionD);
    v128.store(SUMS_ADDRESS, f64x2.neg(v128.load(x + ((<usize>i) << 3))));
    v128.store(SUMS_ADDRESS, f64x2.neg(v128.load(x + ((<usize>i) << 3), 16)), 16);
    addFour(a, b, c, d, SUMS_ADDRESS, (<usize>i) << 3, x);
  }
}

/**
 * Applies rotations `from` to i to row i + 1, stores it as row i, and computes the rotation that zeroes its last entry.
 */
function rotateRow(matrix: usize, i: i32, from: i32, carry: f64, cosines: usize, sines: usize): void {
  const target = getRowAddress(matrix, i);
  const source = getRowAddress(matrix, i + 1);
  for (let j = from; j < i; j++) {
    const next = getF64(source, j + 1);
    setF64(target, j, getF64(cosines, j) * carry + getF64(sines, j) * next);
    carry = getF64(cosines, j) * next - getF64(sines, j) * carry;
  }
  const last = getF64(source, i + 1);
  const length = Math.sqrt(carry * carry + last * last);
  setF64(target, i, length);
  setF64(cosines, i, carry / length);
  setF64(sines, i, last / length);
}

/** Deletes a row and restores the triangle by Givens rotations, four rows at a time to hide their latency. */
export function removeRow(matrix: usize, size: i32, removedIndex: i32, cosines: usize, sines: usize): void {
  const prefixBytes = (<usize>removedIndex) << 3;
  let i = removedIndex;
  for (; i + 4 < size; i += 4) {
    const target = getRowAddress(matrix, i);
    const a = getRowAddress(matrix, i + 1);
    const b = getRowAddress(matrix, i + 2);
    const c = getRowAddress(matrix, i + 3);
    const d = getRowAddress(matrix, i + 4);
    for (let k = i; k < i + 4; k++) memory.copy(getRowAddress(matrix, k), getRowAddress(matrix, k + 1), prefixBytes);
    let upper = loadPair(a + prefixBytes, b + prefixBytes);
    let lower = loadPair(c + prefixBytes, d + prefixBytes);
    for (let offset = prefixBytes; offset < (<usize>i) << 3; offset += 8) {
      const cosine = v128.load64_splat(cosines + offset);
      const sine = v128.load64_splat(sines + offset);
      const nextUpper = loadPair(a + offset + 8, b + offset + 8);
      const nextLower = loadPair(c + offset + 8, d + offset + 8);
      const rotatedUpper = f64x2.add(f64x2.mul(cosine, upper), f64x2.mul(sine, nextUpper));
      const rotatedLower = f64x2.add(f64x2.mul(cosine, lower), f64x2.mul(sine, nextLower));
      v128.store64_lane(target + offset, rotatedUpper, 0);
      v128.store64_lane(a + offset, rotatedUpper, 1);
      v128.store64_lane(b + offset, rotatedLower, 0);
      v128.store64_lane(c + offset, rotatedLower, 1);
      upper = f64x2.sub(f64x2.mul(cosine, nextUpper), f64x2.mul(sine, upper));
      lower = f64x2.sub(f64x2.mul(cosine, nextLower), f64x2.mul(sine, lower));
    }
    rotateRow(matrix, i, i, f64x2.extract_lane(upper, 0), cosines, sines);
    rotateRow(matrix, i + 1, i, f64x2.extract_lane(upper, 1), cosines, sines);
    rotateRow(matrix, i + 2, i, f64x2.extract_lane(lower, 0), cosines, sines);
    rotateRow(matrix, i + 3, i, f64x2.extract_lane(lower, 1), cosines, sines);
  }
  for (; i + 1 < size; i++) {
    memory.copy(getRowAddress(matrix, i), getRowAddress(matrix, i + 1), prefixBytes);
    rotateRow(matrix, i, removedIndex, getF64(getRowAddress(matrix, i + 1), removedIndex), cosines, sines);
  }
}
