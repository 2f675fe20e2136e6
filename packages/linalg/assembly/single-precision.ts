// Single-precision copies of columns, whose products cost less than half of the exact ones. `stride` is a multiple of 32.
import { getColumnAddress, getF64, getQuarterLength, setF64 } from "./lanes";

/** Writes `factor` times the doubles at `source` as floats. `byteCount` is that of the floats. */
export function demote(source: usize, byteCount: usize, factor: f64, out: usize): void {
  const factors = f64x2.splat(factor);
  for (const end = out + byteCount; out < end; source += 32, out += 16) {
    const low = f32x4.demote_f64x2_zero(f64x2.mul(v128.load(source), factors));
    const high = f32x4.demote_f64x2_zero(f64x2.mul(v128.load(source, 16), factors));
    v128.store(out, v128.shuffle<f64>(low, high, 0, 2));
  }
}

function addProducts(total: v128, column: usize, low: v128, high: v128): v128 {
  return f32x4.add(total, f32x4.add(f32x4.mul(v128.load(column), low), f32x4.mul(v128.load(column, 16), high)));
}

function sumSingleLanes(a: v128): f64 {
  const halves = f32x4.add(a, v128.shuffle<f32>(a, a, 2, 3, 0, 1));
  return <f64>f32x4.extract_lane(halves, 0) + <f64>f32x4.extract_lane(halves, 1);
}

/**
 * Writes each indexed column's dot product with `vector`, as doubles. The lists are short, so one or two columns beyond a
 * multiple of four are read as a pair. `indices` is padded to a multiple of four.
 */
export function singleDots(matrix: usize, stride: usize, indices: usize, count: i32, vector: usize, out: usize): void {
  const quarter = getQuarterLength(count - 2);
  for (let i = 0; i < quarter; i++) {
    const a = getColumnAddress(matrix, stride, indices, i);
    const b = getColumnAddress(matrix, stride, indices, i + quarter);
    const c = getColumnAddress(matrix, stride, indices, i + 2 * quarter);
    const d = getColumnAddress(matrix, stride, indices, i + 3 * quarter);
    let sumA = f32x4.splat(0);
    let sumB = sumA;
    let sumC = sumA;
    let sumD = sumA;
    for (let offset: usize = 0; offset < stride; offset += 32) {
      const low = v128.load(vector + offset);
      const high = v128.load(vector + offset, 16);
      sumA = addProducts(sumA, a + offset, low, high);
      sumB = addProducts(sumB, b + offset, low, high);
      sumC = addProducts(sumC, c + offset, low, high);
      sumD = addProducts(sumD, d + offset, low, high);
    }
    setF64(out, i, sumSingleLanes(sumA));
    setF64(out, i + quarter, sumSingleLanes(sumB));
    setF64(out, i + 2 * quarter, sumSingleLanes(sumC));
    setF64(out, i + 3 * quarter, sumSingleLanes(sumD));
  }
  for (let i = 4 * quarter; i < count; i += 2) {
    const a = getColumnAddress(matrix, stride, indices, i);
    const b = getColumnAddress(matrix, stride, indices, i + 1);
    let sumA = f32x4.splat(0);
    let sumB = sumA;
    for (let offset: usize = 0; offset < stride; offset += 32) {
      const low = v128.load(vector + offset);
      const high = v128.load(vector + offset, 16);
      sumA = addProducts(sumA, a + offset, low, high);
      sumB = addProducts(sumB, b + offset, low, high);
    }
    setF64(out, i, sumSingleLanes(sumA));
    setF64(out, i + 1, sumSingleLanes(sumB));
  }
}

function loadWeight(weights: usize, index: i32): v128 {
  return f32x4.splat(<f32>getF64(weights, index));
}

function addPair(total: v128, a: usize, weightA: v128, b: usize, weightB: v128): v128 {
  return f32x4.add(total, f32x4.add(f32x4.mul(v128.load(a), weightA), f32x4.mul(v128.load(b), weightB)));
}

/** Adds the weighted columns to `out`. `weights` has doubles. Both lists are padded to a multiple of four entries. */
export function singleCombine(
  matrix: usize,
  stride: usize,
  indices: usize,
  count: i32,
  weights: usize,
  out: usize,
): void {
  const quarter = getQuarterLength(count - 2);
  for (let i = 0; i < quarter; i++) {
    const a = getColumnAddress(matrix, stride, indices, i);
    const b = getColumnAddress(matrix, stride, indices, i + quarter);
    const c = getColumnAddress(matrix, stride, indices, i + 2 * quarter);
    const d = getColumnAddress(matrix, stride, indices, i + 3 * quarter);
    const weightA = loadWeight(weights, i);
    const weightB = loadWeight(weights, i + quarter);
    const weightC = loadWeight(weights, i + 2 * quarter);
    const weightD = loadWeight(weights, i + 3 * quarter);
    for (let offset: usize = 0; offset < stride; offset += 32) {
      let low = addPair(v128.load(out + offset), a + offset, weightA, b + offset, weightB);
      let high = addPair(v128.load(out + offset, 16), a + offset + 16, weightA, b + offset + 16, weightB);
      low = addPair(low, c + offset, weightC, d + offset, weightD);
      high = addPair(high, c + offset + 16, weightC, d + offset + 16, weightD);
      v128.store(out + offset, low);
      v128.store(out + offset, high, 16);
    }
  }
  for (let i = 4 * quarter; i < count; i += 2) {
    const a = getColumnAddress(matrix, stride, indices, i);
    const b = getColumnAddress(matrix, stride, indices, i + 1);
    const weightA = loadWeight(weights, i);
    const weightB = loadWeight(weights, i + 1);
    for (let offset: usize = 0; offset < stride; offset += 32) {
      const target = out + offset;
      v128.store(target, addPair(v128.load(target), a + offset, weightA, b + offset, weightB));
      v128.store(target, addPair(v128.load(target, 16), a + offset + 16, weightA, b + offset + 16, weightB), 16);
    }
  }
}

/** Adds `weight` times the column `added` to `vector`, and returns the result's dot product with the column `correlated`. */
export function singleStep(added: usize, weight: f64, correlated: usize, byteCount: usize, vector: usize): f64 {
  const weights = f32x4.splat(<f32>weight);
  let total = f32x4.splat(0);
  for (let offset: usize = 0; offset < byteCount; offset += 32) {
    const target = vector + offset;
    const low = f32x4.add(v128.load(target), f32x4.mul(v128.load(added + offset), weights));
    const high = f32x4.add(v128.load(target, 16), f32x4.mul(v128.load(added + offset, 16), weights));
    v128.store(target, low);
    v128.store(target, high, 16);
    total = addProducts(total, correlated + offset, low, high);
  }
  return sumSingleLanes(total);
}
