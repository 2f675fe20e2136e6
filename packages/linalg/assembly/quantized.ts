// 16-bit copies of columns, whose products cost a quarter of the exact ones. Columns hold a multiple of eight entries.
import { getColumnAddress, getQuarterLength, setF64 } from "./lanes";

/** Adding 1.5 * 2^52 leaves the nearest integer in a double's low 32 bits. */
function roundFour(source: usize, factor: v128): v128 {
  const roundingConstant = f64x2.splat(6755399441055744.0);
  const low = f64x2.add(f64x2.mul(v128.load(source), factor), roundingConstant);
  const high = f64x2.add(f64x2.mul(v128.load(source, 16), factor), roundingConstant);
  return v128.shuffle<i32>(low, high, 0, 2, 4, 6);
}

export function quantize(source: usize, byteCount: usize, factor: f64, out: usize): void {
  const factors = f64x2.splat(factor);
  for (const end = source + byteCount; source < end; source += 64, out += 16) {
    v128.store(out, i16x8.narrow_i32x4_s(roundFour(source, factors), roundFour(source + 32, factors)));
  }
}

function multiplyPair(column: usize, low: v128, high: v128): v128 {
  return i32x4.add(i32x4.dot_i16x8_s(v128.load(column), low), i32x4.dot_i16x8_s(v128.load(column, 16), high));
}

function addInterleaved(a: v128, b: v128): v128 {
  return i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
}

/** Returns the horizontal sums of `a` and of `b`, converted to doubles. */
function sumIntegerLanes(a: v128, b: v128): v128 {
  const halves = addInterleaved(a, b);
  return f64x2.convert_low_i32x4_s(i32x4.add(halves, v128.shuffle<i32>(halves, halves, 2, 3, 0, 1)));
}

/** Writes `factor` times each indexed column's dot product with `vector`. `indices` is padded to a multiple of four. */
export function quantizedDots(
  matrix: usize,
  stride: usize,
  indices: usize,
  count: i32,
  vector: usize,
  factor: f64,
  out: usize,
): void {
  const quarter = getQuarterLength(count);
  for (let i = 0; i < quarter; i++) {
    const a = getColumnAddress(matrix, stride, indices, i);
    const b = getColumnAddress(matrix, stride, indices, i + quarter);
    const c = getColumnAddress(matrix, stride, indices, i + 2 * quarter);
    const d = getColumnAddress(matrix, stride, indices, i + 3 * quarter);
    let sumA = i32x4.splat(0);
    let sumB = sumA;
    let sumC = sumA;
    let sumD = sumA;
    let offset = stride & 16;
    if (offset) {
      const v = v128.load(vector);
      sumA = i32x4.dot_i16x8_s(v128.load(a), v);
      sumB = i32x4.dot_i16x8_s(v128.load(b), v);
      sumC = i32x4.dot_i16x8_s(v128.load(c), v);
      sumD = i32x4.dot_i16x8_s(v128.load(d), v);
    }
    for (; offset < stride; offset += 32) {
      const low = v128.load(vector + offset);
      const high = v128.load(vector + offset, 16);
      sumA = i32x4.add(sumA, multiplyPair(a + offset, low, high));
      sumB = i32x4.add(sumB, multiplyPair(b + offset, low, high));
      sumC = i32x4.add(sumC, multiplyPair(c + offset, low, high));
      sumD = i32x4.add(sumD, multiplyPair(d + offset, low, high));
    }
    const first = f64x2.mul(sumIntegerLanes(sumA, sumB), f64x2.splat(factor));
    const second = f64x2.mul(sumIntegerLanes(sumC, sumD), f64x2.splat(factor));
    setF64(out, i, f64x2.extract_lane(first, 0));
    setF64(out, i + quarter, f64x2.extract_lane(first, 1));
    setF64(out, i + 2 * quarter, f64x2.extract_lane(second, 0));
    setF64(out, i + 3 * quarter, f64x2.extract_lane(second, 1));
  }
}
