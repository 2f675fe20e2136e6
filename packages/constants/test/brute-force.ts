// The definitions, evaluated by enumeration. Nothing here shares a method with the package.
import { innerProduct, euclideanNorm, multiply, sum, type Rows } from "@tightfit/testing";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { expect } from "vitest";

export function expectToContain({ lower, upper }: { lower: number; upper: number }, value: number, accuracy = 1e-13) {
  expect(lower).toBeLessThanOrEqual(value + accuracy * (1 + Math.abs(value)));
  expect(upper).toBeGreaterThanOrEqual(value - accuracy * (1 + Math.abs(value)));
}

export function computeNormRatio(rows: Rows, vector: ArrayLike<number>) {
  return euclideanNorm(multiply(rows, vector)) / Math.sqrt(rows.length) / euclideanNorm(vector);
}

export function computeCompatibilityRatio(
  rows: Rows,
  support: number[],
  c0: number,
  vector: ArrayLike<number>,
  minValue = 0,
) {
  const margin =
    sum(Array.from(vector, (u, j) => Math.abs(u) * (support.includes(j) ? 1 : -1 / c0))) / euclideanNorm(vector);
  return margin > minValue ? (Math.sqrt(support.length) * computeNormRatio(rows, vector)) / margin : Infinity;
}

/** The tail divided by its limit: at most 1 in the cone. */
export function computeTailRatio(vector: ArrayLike<number>, sparsity: number, c0: number) {
  const magnitudes = Array.from(vector, Math.abs).sort((a, b) => b - a);
  return sum(magnitudes.slice(sparsity)) / (c0 * Math.sqrt(sparsity) * euclideanNorm(vector));
}

function* enumerateSubsets(columnCount: number, size?: number, from = 0, chosen: number[] = []): Generator<number[]> {
  if (chosen.length === size) return yield chosen;
  if (size === undefined && chosen.length > 0) yield chosen;
  const last = columnCount - (size === undefined ? 1 : size - chosen.length);
  for (let j = from; j <= last; j++) yield* enumerateSubsets(columnCount, size, j + 1, [...chosen, j]);
}

/** The eigenvectors of the Gram matrix on some columns, as vectors on all of them, the lowest first. */
export function computeEigenvectors(rows: Rows, subset = [...rows[0].keys()]) {
  const columnCount = new Matrix(rows.map((row) => subset.map((j) => row[j])));
  const { eigenvectorMatrix } = new EigenvalueDecomposition(columnCount.transpose().mmul(columnCount), {
    assumeSymmetric: true,
  });
  return subset.map((_, k) =>
    rows[0].map((_, j) => (subset.includes(j) ? eigenvectorMatrix.get(subset.indexOf(j), k) : 0)),
  );
}

/** The minimum and maximum of ‖Xu‖ / (√n ‖u‖) over vectors with `sparsity` non-zeros. */
export function computeSparseNormRatios(rows: Rows, sparsity: number) {
  let [minValue, maxValue] = [Infinity, 0];
  for (const subset of enumerateSubsets(rows[0].length, sparsity)) {
    const vectors = computeEigenvectors(rows, subset);
    minValue = Math.min(minValue, computeNormRatio(rows, vectors[0]));
    maxValue = Math.max(maxValue, computeNormRatio(rows, vectors.at(-1)!));
  }
  return { minValue, maxValue };
}

/** With all signs fixed the denominator is some c'u, so the minimum is a null vector or lies along G⁻¹c. */
export function enumerateCompatibility(rows: Rows, support: number[], c0: number) {
  let minValue = Infinity;
  const recordVector = (vector: number[]) =>
    (minValue = Math.min(minValue, computeCompatibilityRatio(rows, support, c0, vector, 1e-8)));
  for (const subset of enumerateSubsets(rows[0].length)) {
    const vectors = computeEigenvectors(rows, subset);
    const values = vectors.map((vector) => computeNormRatio(rows, vector) ** 2);
    recordVector(vectors[0]);
    if (values[0] < 1e-20) continue;
    for (let signs = 0; signs < 2 ** (subset.length - 1); signs++) {
      const slope = rows[0].map(() => 0);
      subset.forEach((j, k) => (slope[j] = (signs & (1 << k) ? -1 : 1) * (support.includes(j) ? 1 : 1 / c0)));
      const coordinates = vectors.map((vector, k) => innerProduct(vector, slope) / values[k]);
      recordVector(slope.map((_, j) => sum(vectors.map((vector, k) => vector[j] * coordinates[k]))));
    }
  }
  return minValue;
}

/**
 * For three columns at sparsity 1, from above. The minimum is at an eigenvector, or on the cone's boundary, which is
 * made of arcs where two magnitudes sum to c0.
 */
export function scanRestrictedEigenvalue(rows: Rows, c0: number, steps = 200) {
  const candidates = computeEigenvectors(rows).filter((vector) => computeTailRatio(vector, 1, c0) <= 1);
  for (let step = 0; step <= steps; step++) {
    const [a, b] = [(c0 * step) / steps, c0 * (1 - step / steps)];
    const head = Math.sqrt(1 - a * a - b * b);
    for (const tail of [
      [a, b],
      [a, -b],
      [-a, b],
      [-a, -b],
    ]) {
      for (const position of [0, 1, 2]) candidates.push(tail.toSpliced(position, 0, head));
    }
  }
  return Math.min(...candidates.map((vector) => computeNormRatio(rows, vector)));
}
