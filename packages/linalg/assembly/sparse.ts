// Compressed sparse column kernels, with 32-bit `columnStarts` and `rowIndices`. Implicit centering adds −shifts[j]
// times a common direction to column j.
import { getF64, getI32, multiplyAdd, loadPair, setF64, sumLanes } from "./lanes";

function dotStoredEntries(columnStarts: usize, rowIndices: usize, values: usize, j: i32, vector: usize): f64 {
  const end = getI32(columnStarts, j + 1);
  let k = getI32(columnStarts, j);
  let sums = f64x2.splat(0);
  for (; k + 1 < end; k += 2) {
    const pair = loadPair(
      vector + ((<usize>getI32(rowIndices, k)) << 3),
      vector + ((<usize>getI32(rowIndices, k + 1)) << 3),
    );
    sums = multiplyAdd(sums, v128.load(values + ((<usize>k) << 3)), pair);
  }
  return k < end ? sumLanes(sums) + getF64(values, k) * getF64(vector, getI32(rowIndices, k)) : sumLanes(sums);
}

function addStoredEntries(
  columnStarts: usize,
  rowIndices: usize,
  values: usize,
  j: i32,
  factor: f64,
  vector: usize,
): void {
  for (let k = getI32(columnStarts, j), end = getI32(columnStarts, j + 1); k < end; k++) {
    const row = getI32(rowIndices, k);
    setF64(vector, row, getF64(vector, row) + factor * getF64(values, k));
  }
}

/** Writes each indexed column's dot product with `vector`. `directionTerm` is that of the direction with `vector`. */
export function sparseDots(
  columnStarts: usize,
  rowIndices: usize,
  values: usize,
  shifts: usize,
  indices: usize,
  count: i32,
  vector: usize,
  directionTerm: f64,
  out: usize,
): void {
  for (let i = 0; i < count; i++) {
    const j = getI32(indices, i);
    setF64(
      out,
      i,
      inline.always(dotStoredEntries(columnStarts, rowIndices, values, j, vector)) - getF64(shifts, j) * directionTerm,
    );
  }
}

/** Adds the weighted stored entries to `out`, and returns the weighted sum of the shifts. */
export function sparseCombine(
  columnStarts: usize,
  rowIndices: usize,
  values: usize,
  shifts: usize,
  indices: usize,
  count: i32,
  weights: usize,
  out: usize,
): f64 {
  let shift: f64 = 0;
  for (let i = 0; i < count; i++) {
    const weight = getF64(weights, i);
    if (weight == 0) continue;
    inline.always(addStoredEntries(columnStarts, rowIndices, values, getI32(indices, i), weight, out));
    shift += weight * getF64(shifts, getI32(indices, i));
  }
  return shift;
}

/** Writes each column's norm, given the direction and its squared norm. */
export function sparseNorms(
  columnStarts: usize,
  rowIndices: usize,
  values: usize,
  shifts: usize,
  count: i32,
  direction: usize,
  squaredDirection: f64,
  out: usize,
): void {
  for (let j = 0; j < count; j++) {
    const shift = getF64(shifts, j);
    let storedSquares: f64 = 0;
    let implicitSquares = squaredDirection;
    for (let k = getI32(columnStarts, j), end = getI32(columnStarts, j + 1); k < end; k++) {
      const directionTerm = getF64(direction, getI32(rowIndices, k));
      const entry = getF64(values, k) - shift * directionTerm;
      storedSquares += entry * entry;
      implicitSquares -= directionTerm * directionTerm;
    }
    setF64(out, j, Math.sqrt(storedSquares + shift * shift * max(implicitSquares, 0)));
  }
}

/** Branchless, since the sign of a coefficient is unpredictable. The scalar `min` and `max` have branches for NaN. */
function clamp(value: f64, lower: f64, upper: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.pmax(f64x2.splat(value), f64x2.splat(lower)), f64x2.splat(upper)), 0);
}

/**
 * Runs one sweep of coordinate descent, and returns the maximum KKT residual divided by the column norm.
 *
 * `table` has eight arrays of `count` values: norm, weight, tilt, ridge, lower bound, upper bound, and the direction's
 * dot product with the stored and with the centered column. The full residual is `residual` + state[0] * direction, and
 * state[1] is its dot product with the direction.
 */
export function sweep(
  columnStarts: usize,
  rowIndices: usize,
  values: usize,
  shifts: usize,
  count: i32,
  table: usize,
  relaxation: f64,
  coefficients: usize,
  residual: usize,
  state: usize,
): f64 {
  let directionMultiple = getF64(state, 0);
  let directionTerm = getF64(state, 1);
  let maxKktResidual: f64 = 0;
  for (let j = 0; j < count; j++) {
    const norm = getF64(table, j);
    const weight = getF64(table, count + j);
    const ridge = getF64(table, 3 * count + j);
    const shift = getF64(shifts, j);
    const previousValue = getF64(coefficients, j);
    const curvature = (norm * norm + ridge) / relaxation;
    // An empty column is in a working set only if its bounds exclude 0, and then stays at the nearest.
    if (curvature == 0) continue;
    let linearTerm =
      inline.always(dotStoredEntries(columnStarts, rowIndices, values, j, residual)) +
      (curvature - ridge) * previousValue -
      getF64(table, 2 * count + j);
    linearTerm += directionMultiple * getF64(table, 6 * count + j) - shift * directionTerm;
    let value = (linearTerm - clamp(linearTerm, -weight, weight)) * (1 / curvature);
    if (value < getF64(table, 4 * count + j)) value = getF64(table, 4 * count + j);
    if (value > getF64(table, 5 * count + j)) value = getF64(table, 5 * count + j);
    if (value == previousValue) continue;
    const delta = value - previousValue;
    setF64(coefficients, j, value);
    inline.always(addStoredEntries(columnStarts, rowIndices, values, j, -delta, residual));
    // These branches remove the loop-carried dependency on a design without centering.
    if (shift != 0) directionMultiple += delta * shift;
    if (getF64(table, 7 * count + j) != 0) directionTerm -= delta * getF64(table, 7 * count + j);
    if (abs(delta) * curvature > maxKktResidual * norm) maxKktResidual = (abs(delta) * curvature) / norm;
  }
  setF64(state, 0, directionMultiple);
  setF64(state, 1, directionTerm);
  return maxKktResidual;
}
