// Inner loops over four columns at once, which share each load of the other operand. `byteCount` is a multiple of 16.
// An iteration processes 32 bytes of each column, which halves the address arithmetic.
import { multiplyAdd, SUMS_ADDRESS, sumLanePairs } from "./lanes";

/** Returns the sum of the lane-wise products of the 32 bytes at `column` with `low` and `high`. */
function multiplyPair(column: usize, low: v128, high: v128): v128 {
  return multiplyAdd(f64x2.mul(v128.load(column), low), v128.load(column, 16), high);
}

/** Writes the products of four columns with one vector to `out`. */
export function dotFourByOne(
  a: usize,
  b: usize,
  c: usize,
  d: usize,
  vector: usize,
  byteCount: usize,
  out: usize,
): void {
  let sumA = f64x2.splat(0);
  let sumB = sumA;
  let sumC = sumA;
  let sumD = sumA;
  let offset = byteCount & 16;
  if (offset) {
    const v = v128.load(vector);
    sumA = f64x2.mul(v128.load(a), v);
    sumB = f64x2.mul(v128.load(b), v);
    sumC = f64x2.mul(v128.load(c), v);
    sumD = f64x2.mul(v128.load(d), v);
  }
  for (; offset < byteCount; offset += 32) {
    const low = v128.load(vector + offset);
    const high = v128.load(vector + offset, 16);
    sumA = f64x2.add(sumA, multiplyPair(a + offset, low, high));
    sumB = f64x2.add(sumB, multiplyPair(b + offset, low, high));
    sumC = f64x2.add(sumC, multiplyPair(c + offset, low, high));
    sumD = f64x2.add(sumD, multiplyPair(d + offset, low, high));
  }
  v128.store(out, sumLanePairs(sumA, sumB));
  v128.store(out, sumLanePairs(sumC, sumD), 16);
}

/** Writes the four dot products with `first` to SUMS_ADDRESS, followed by the four with `second`. */
export function dotFourByTwo(
  a: usize,
  b: usize,
  c: usize,
  d: usize,
  first: usize,
  second: usize,
  byteCount: usize,
): void {
  let offset = byteCount & 16;
  let firstSumA = f64x2.splat(0);
  let firstSumB = firstSumA;
  let firstSumC = firstSumA;
  let firstSumD = firstSumA;
  let secondSumA = firstSumA;
  let secondSumB = firstSumA;
  let secondSumC = firstSumA;
  let secondSumD = firstSumA;
  if (offset) {
    firstSumA = f64x2.mul(v128.load(a), v128.load(first));
    firstSumB = f64x2.mul(v128.load(b), v128.load(first));
    firstSumC = f64x2.mul(v128.load(c), v128.load(first));
    firstSumD = f64x2.mul(v128.load(d), v128.load(first));
    secondSumA = f64x2.mul(v128.load(a), v128.load(second));
    secondSumB = f64x2.mul(v128.load(b), v128.load(second));
    secondSumC = f64x2.mul(v128.load(c), v128.load(second));
    secondSumD = f64x2.mul(v128.load(d), v128.load(second));
  }
  for (; offset < byteCount; offset += 32) {
    const firstLow = v128.load(first + offset);
    const firstHigh = v128.load(first + offset, 16);
    const secondLow = v128.load(second + offset);
    const secondHigh = v128.load(second + offset, 16);
    let low = v128.load(a + offset);
    firstSumA = multiplyAdd(firstSumA, low, firstLow);
    secondSumA = multiplyAdd(secondSumA, low, secondLow);
    let high = v128.load(a + offset, 16);
    firstSumA = multiplyAdd(firstSumA, high, firstHigh);
    secondSumA = multiplyAdd(secondSumA, high, secondHigh);
    low = v128.load(b + offset);
    firstSumB = multiplyAdd(firstSumB, low, firstLow);
    secondSumB = multiplyAdd(secondSumB, low, secondLow);
    high = v128.load(b + offset, 16);
    firstSumB = multiplyAdd(firstSumB, high, firstHigh);
    secondSumB = multiplyAdd(secondSumB, high, secondHigh);
    low = v128.load(c + offset);
    firstSumC = multiplyAdd(firstSumC, low, firstLow);
    secondSumC = multiplyAdd(secondSumC, low, secondLow);
    high = v128.load(c + offset, 16);
    firstSumC = multiplyAdd(firstSumC, high, firstHigh);
    secondSumC = multiplyAdd(secondSumC, high, secondHigh);
    low = v128.load(d + offset);
    firstSumD = multiplyAdd(firstSumD, low, firstLow);
    secondSumD = multiplyAdd(secondSumD, low, secondLow);
    high = v128.load(d + offset, 16);
    firstSumD = multiplyAdd(firstSumD, high, firstHigh);
    secondSumD = multiplyAdd(secondSumD, high, secondHigh);
  }
  v128.store(SUMS_ADDRESS, sumLanePairs(firstSumA, firstSumB));
  v128.store(SUMS_ADDRESS, sumLanePairs(firstSumC, firstSumD), 16);
  v128.store(SUMS_ADDRESS, sumLanePairs(secondSumA, secondSumB), 32);
  v128.store(SUMS_ADDRESS, sumLanePairs(secondSumC, secondSumD), 48);
}

/** Adds four columns, multiplied by the four values at `weights`, to `out`. `byteCount` is a multiple of 32. */
export function addFour(a: usize, b: usize, c: usize, d: usize, weights: usize, byteCount: usize, out: usize): void {
  const weightA = v128.load64_splat(weights);
  const weightB = v128.load64_splat(weights, 8);
  const weightC = v128.load64_splat(weights, 16);
  const weightD = v128.load64_splat(weights, 24);
  for (let offset: usize = 0; offset < byteCount; offset += 32) {
    let low = multiplyAdd(v128.load(out + offset), weightA, v128.load(a + offset));
    let high = multiplyAdd(v128.load(out + offset, 16), weightA, v128.load(a + offset, 16));
    low = multiplyAdd(low, weightB, v128.load(b + offset));
    high = multiplyAdd(high, weightB, v128.load(b + offset, 16));
    low = multiplyAdd(low, weightC, v128.load(c + offset));
    high = multiplyAdd(high, weightC, v128.load(c + offset, 16));
    v128.store(out + offset, multiplyAdd(low, weightD, v128.load(d + offset)));
    v128.store(out + offset, multiplyAdd(high, weightD, v128.load(d + offset, 16)), 16);
  }
}
