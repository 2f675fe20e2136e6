// Natural cubic splines in the cardinal basis: column k is the spline that is 1 at knot k + 1 and 0 at the other knots.
// A coefficient is therefore the height of the curve at its knot, relative to the first knot.
import type { SplineRequest } from "./factor-request.js";

const DEFAULT_COLUMN_COUNT = 4;

/** Returns increasing knots: the range of `values`, and equally spaced quantiles between. NaN values are skipped. */
export function selectKnots(request: SplineRequest, values: Float64Array): number[] {
  const { columnCount = DEFAULT_COLUMN_COUNT, interiorKnots, boundaryKnots } = request;
  const [lower, upper] = boundaryKnots ?? [-Infinity, Infinity];
  const sorted = values.filter((value) => value >= lower && value <= upper).sort();
  const computeQuantile = (probability: number): number => {
    const rank = probability * (sorted.length - 1);
    const below = sorted[Math.floor(rank)];
    return below + (rank % 1) * (sorted[Math.ceil(rank)] - below);
  };
  // Interpolated quantiles of a few distinct values would give more columns than the values determine.
  const distinct = sorted.filter((value, index) => value !== sorted[index - 1]);
  const quantiles =
    distinct.length <= columnCount + 1
      ? distinct
      : Array.from({ length: columnCount - 1 }, (_, k) => computeQuantile((k + 1) / columnCount));
  const candidates = [...(boundaryKnots ?? [computeQuantile(0), computeQuantile(1)]), ...(interiorKnots ?? quantiles)];
  const knots = [...new Set(candidates.filter(Number.isFinite))].sort((a, b) => a - b);
  // A constant column keeps one linear, and so constant, basis column.
  const [first = 0] = knots;
  return knots.length > 1 ? knots : [first, first + Math.max(1, Math.abs(first))];
}

/** Returns the second derivative at each knot of the natural spline that is 1 at `knots[index]` and 0 at the others. */
function computeSecondDerivatives(knots: readonly number[], index: number): Float64Array {
  const last = knots.length - 1;
  const getWidth = (k: number): number => knots[k + 1] - knots[k];
  const getSlope = (k: number): number => (+(k + 1 === index) - +(k === index)) / getWidth(k);
  // The Thomas algorithm. The system is diagonally dominant, so it needs no pivoting.
  const upper = new Float64Array(knots.length);
  const solution = new Float64Array(knots.length);
  for (let k = 1; k < last; k++) {
    const pivot = 2 * (getWidth(k - 1) + getWidth(k)) - getWidth(k - 1) * upper[k - 1];
    upper[k] = getWidth(k) / pivot;
    solution[k] = (6 * (getSlope(k) - getSlope(k - 1)) - getWidth(k - 1) * solution[k - 1]) / pivot;
  }
  for (let k = last - 1; k > 0; k--) solution[k] -= upper[k] * solution[k + 1];
  return solution;
}

/** Returns the row-major basis, with `knots.length - 1` columns. It is linear outside the knots. */
export function evaluateSpline(knots: readonly number[], values: Float64Array): Float64Array {
  const columnCount = knots.length - 1;
  const curvatures = new Float64Array(knots.length * columnCount);
  for (let column = 0; column < columnCount; column++) {
    computeSecondDerivatives(knots, column + 1).forEach((value, k) => (curvatures[k * columnCount + column] = value));
  }
  const basis = new Float64Array(values.length * columnCount);
  for (let row = 0, start = 0; row < values.length; row++, start += columnCount) {
    let k = 0;
    while (k < columnCount - 1 && values[row] >= knots[k + 1]) k++;
    const width = knots[k + 1] - knots[k];
    const right = (values[row] - knots[k]) / width;
    const leftWeight = (computeCubicWeight(1 - right) * width * width) / 6;
    const rightWeight = (computeCubicWeight(right) * width * width) / 6;
    for (let column = 0, offset = k * columnCount; column < columnCount; column++, offset++) {
      basis[start + column] = leftWeight * curvatures[offset] + rightWeight * curvatures[offset + columnCount];
    }
    if (k > 0) basis[start + k - 1] += 1 - right;
    basis[start + k] += right;
  }
  return basis;
}

/** t³ − t on [0, 1], continued by its tangents. */
function computeCubicWeight(t: number): number {
  return t < 0 ? -t : t > 1 ? 2 * (t - 1) : t * t * t - t;
}
