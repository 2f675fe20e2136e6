// Conventions of every kernel: addresses and lengths are in bytes, the caller owns all memory, and nothing is allocated.

/** The first 64 bytes of memory hold the sums of the latest block of dot products. */
export const SUMS_ADDRESS: usize = 0;

export function getF64(base: usize, index: i32): f64 {
  return load<f64>(base + ((<usize>index) << 3));
}

export function setF64(base: usize, index: i32, value: f64): void {
  store<f64>(base + ((<usize>index) << 3), value);
}

export function getI32(base: usize, index: i32): i32 {
  return load<i32>(base + ((<usize>index) << 2));
}

export function setI32(base: usize, index: i32, value: i32): void {
  store<i32>(base + ((<usize>index) << 2), value);
}

/** Loads the doubles at addresses `a` and `b` into one vector. */
export function loadPair(a: usize, b: usize): v128 {
  return v128.load64_lane(b, v128.load64_zero(a), 1);
}

/** Returns the address of column `indices[index]`. The indices are 32-bit. */
export function getColumnAddress(matrix: usize, stride: usize, indices: usize, index: i32): usize {
  return matrix + <usize>getI32(indices, index) * stride;
}

/**
 * Kernels that read four columns at once take one from each quarter of the index list. Columns that are adjacent in memory
 * are then read in sequence, which suits the hardware prefetcher. Returns the length of a quarter of the padded list.
 */
export function getQuarterLength(count: i32): i32 {
  return (count + 3) >> 2;
}

export function multiplyAdd(total: v128, a: v128, b: v128): v128 {
  return f64x2.add(total, f64x2.mul(a, b));
}

export function sumLanes(a: v128): f64 {
  return f64x2.extract_lane(a, 0) + f64x2.extract_lane(a, 1);
}

/** Returns a vector of lane 0 of `a` and lane 0 of `b`. */
export function packLowLanes(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

export function packHighLanes(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

/** Returns a vector of the horizontal sums of `a` and of `b`. */
export function sumLanePairs(a: v128, b: v128): v128 {
  return f64x2.add(packLowLanes(a, b), packHighLanes(a, b));
}
