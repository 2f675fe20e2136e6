// Single-column kernels. `byteCount` is a multiple of 64, and the padding is zero.
import { multiplyAdd, loadPair, sumLanes } from "./lanes";

function loadProduct(a: usize, b: usize, offset: usize): v128 {
  return f64x2.mul(v128.load(a + offset), v128.load(b + offset));
}

export function dot(a: usize, b: usize, byteCount: usize): f64 {
  let first = f64x2.splat(0);
  let second = first;
  for (const end = a + byteCount; a < end; a += 64, b += 64) {
    first = f64x2.add(first, f64x2.add(loadProduct(a, b, 0), loadProduct(a, b, 16)));
    second = f64x2.add(second, f64x2.add(loadProduct(a, b, 32), loadProduct(a, b, 48)));
  }
  return sumLanes(f64x2.add(first, second));
}

export function sumOfSquares(column: usize, byteCount: usize): f64 {
  return dot(column, column, byteCount);
}

/** Writes a + factor * b to `out`, which may be `a` or `b`. */
export function addScaled(a: usize, factor: f64, b: usize, byteCount: usize, out: usize): void {
  const factors = f64x2.splat(factor);
  for (const end = a + byteCount; a < end; a += 32, b += 32, out += 32) {
    v128.store(out, multiplyAdd(v128.load(a), factors, v128.load(b)));
    v128.store(out, multiplyAdd(v128.load(a, 16), factors, v128.load(b, 16)), 16);
  }
}

/** Returns Σ w (x − center), or Σ w (x − center)² if `squared`. */
export function weightedMoment(column: usize, weights: usize, byteCount: usize, center: f64, squared: bool): f64 {
  const centers = f64x2.splat(center);
  const ones = f64x2.splat(1);
  let first = f64x2.splat(0);
  let second = first;
  for (let offset: usize = 0; offset < byteCount; offset += 32) {
    const a = f64x2.sub(v128.load(column + offset), centers);
    const b = f64x2.sub(v128.load(column + offset, 16), centers);
    first = multiplyAdd(first, f64x2.mul(v128.load(weights + offset), a), squared ? a : ones);
    second = multiplyAdd(second, f64x2.mul(v128.load(weights + offset, 16), b), squared ? b : ones);
  }
  return sumLanes(f64x2.add(first, second));
}

/** out[i] = rowFactors[i] * (column[rows[i]] − center) * factor, where `rows` contains byte offsets. */
export function rescale(
  column: usize,
  rowCount: usize,
  rowFactors: usize,
  byteCount: usize,
  center: f64,
  factor: f64,
  out: usize,
): void {
  const centers = f64x2.splat(center);
  const factors = f64x2.splat(factor);
  for (let offset: usize = 0; offset < byteCount; offset += 16, rowCount += 8) {
    const pair = loadPair(column + load<u32>(rowCount), column + load<u32>(rowCount, 4));
    v128.store(out + offset, f64x2.mul(f64x2.mul(f64x2.sub(pair, centers), v128.load(rowFactors + offset)), factors));
  }
}
