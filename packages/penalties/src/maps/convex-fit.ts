import { maxAbs, range, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import type { Block } from "../jacobian.js";

/** The Cholesky factor of the tridiagonal Gram matrix of the hat functions on these knots. */
function factorHatGram(knots: readonly number[]): { diagonal: Float64Array; subdiagonal: Float64Array } {
  const diagonal = new Float64Array(knots.length);
  const subdiagonal = new Float64Array(knots.length);
  for (let k = 0; k < knots.length; k++) {
    const before = k > 0 ? knots[k] - knots[k - 1] : 1;
    const after = k + 1 < knots.length ? knots[k + 1] - knots[k] : 1;
    if (k > 0) subdiagonal[k] = (before - 1 / before) / 6 / diagonal[k - 1];
    diagonal[k] = Math.sqrt((2 * before + 1 / before + 2 * after + 1 / after) / 6 - subdiagonal[k] ** 2);
  }
  return { diagonal, subdiagonal };
}

/** Returns the values at `knots` of the least-squares linear spline. */
function fitKnotValues(values: Float64Array, knots: readonly number[]): Float64Array {
  const knotValues = new Float64Array(knots.length);
  for (let k = 0; k + 1 < knots.length; k++) {
    const [start, end] = [knots[k], knots[k + 1]];
    let leftMoment = 0;
    let rightMoment = 0;
    for (let i = start; i < end; i++) {
      leftMoment += (end - i) * values[i];
      rightMoment += (i - start) * values[i];
    }
    knotValues[k] += leftMoment / (end - start);
    knotValues[k + 1] += rightMoment / (end - start);
  }
  const last = knots.length - 1;
  knotValues[last] += values[knots[last]];
  const { diagonal, subdiagonal } = factorHatGram(knots);
  for (let k = 0; k <= last; k++)
    knotValues[k] = (knotValues[k] - (k > 0 ? subdiagonal[k] * knotValues[k - 1] : 0)) / diagonal[k];
  for (let k = last; k >= 0; k--)
    knotValues[k] = (knotValues[k] - (k < last ? subdiagonal[k + 1] * knotValues[k + 1] : 0)) / diagonal[k];
  return knotValues;
}

function interpolate(knots: readonly number[], knotValues: Float64Array, out: Float64Array): Float64Array {
  for (let k = 0; k + 1 < knots.length; k++) {
    const slope = (knotValues[k + 1] - knotValues[k]) / (knots[k + 1] - knots[k]);
    for (let i = knots[k]; i < knots[k + 1]; i++) out[i] = knotValues[k] + slope * (i - knots[k]);
  }
  out[out.length - 1] = knotValues[knots.length - 1];
  return out;
}

/**
 * Returns the index in (start, end) with the largest Lagrange multiplier above the rounding error, or −1. A multiplier
 * is a double cumulative sum of the residuals.
 */
function findBestKnot(
  values: Float64Array,
  fit: Float64Array,
  start: number,
  end: number,
  roundingError: number,
): number {
  let totalMoment = 0;
  for (let i = start + 1; i < end; i++) totalMoment += (end - i) * (values[i] - fit[i]);
  let bestIndex = -1;
  let maxMultiplier = 0;
  for (let i = start + 1, cumulativeSum = -totalMoment / (end - start), multiplier = 0; i < end; i++) {
    multiplier += cumulativeSum;
    cumulativeSum += values[i] - fit[i];
    if (multiplier > maxMultiplier && multiplier > roundingError * (i - start) * (end - i))
      [bestIndex, maxMultiplier] = [i, multiplier];
  }
  return bestIndex;
}

/**
 * Projects `values` onto the sequences whose second differences are non-negative, except where `isFree`.
 *
 * A finite active-set method: add the knots with the largest multipliers, refit, and backtrack to remove each knot
 * whose second difference becomes negative.
 */
export function fitConvex(
  values: Float64Array,
  isFree: (i: number) => boolean,
): { point: Float64Array; knots: number[] } {
  const size = values.length;
  const roundingError = 8 * UNIT_ROUNDOFF * maxAbs(values);
  const point = new Float64Array(size);
  /** The second differences of the last convex iterate. */
  const secondDifferences = new Float64Array(size);
  let knots: number[] = [];
  for (let i = 0; i < size; i++) if (i === 0 || i === size - 1 || isFree(i)) knots.push(i);

  // In exact arithmetic no knot set repeats, so a repetition means that the precision limit is reached.
  const visitedKnotSets = new Set<string>();
  for (;;) {
    const knotValues = fitKnotValues(values, knots);
    const slope = (k: number): number => (knotValues[k + 1] - knotValues[k]) / (knots[k + 1] - knots[k]);
    const trialDifferences = knots.map((i, k) =>
      i === 0 || i === size - 1 || isFree(i) ? 0 : slope(k) - slope(k - 1),
    );
    const maxSteps = trialDifferences.map((difference, k) =>
      difference < 0 ? secondDifferences[knots[k]] / (secondDifferences[knots[k]] - difference) : Infinity,
    );
    const step = maxSteps.reduce((minimum, value) => Math.min(minimum, value), Infinity);
    knots.forEach(
      (i, k) =>
        (secondDifferences[i] =
          maxSteps[k] === step && step <= 1
            ? 0
            : Math.max(0, secondDifferences[i] + Math.min(step, 1) * (trialDifferences[k] - secondDifferences[i]))),
    );
    if (step <= 1) {
      knots = knots.filter((_, k) => maxSteps[k] > step);
      continue;
    }

    interpolate(knots, knotValues, point);
    const nextKnots = [0];
    for (let k = 1; k < knots.length; k++) {
      const newKnot = findBestKnot(values, point, knots[k - 1], knots[k], roundingError);
      if (newKnot >= 0) nextKnots.push(newKnot);
      nextKnots.push(knots[k]);
    }
    const key = knots.join();
    if (nextKnots.length === knots.length || visitedKnotSets.has(key)) return { point, knots };
    visitedKnotSets.add(key);
    knots = nextKnots;
  }
}

/** Returns the projection onto the linear splines with `knots`, as orthonormalized hat functions. */
export function createSplineProjection(knots: readonly number[]): Block[] {
  const { diagonal, subdiagonal } = factorHatGram(knots);
  const indices = range(knots[knots.length - 1] + 1);
  const knotValues = new Float64Array(knots.length);
  return knots.map((_, k) => {
    for (let before = 0; before < k; before++) knotValues[before] *= -subdiagonal[k] / diagonal[k];
    knotValues[k] = 1 / diagonal[k];
    const end = knots[k + 1] ?? indices.length;
    const direction = interpolate(knots, knotValues, new Float64Array(indices.length)).subarray(0, end);
    return { indices: indices.subarray(0, end), direction, directionEigenvalue: 1, complementEigenvalue: 0 };
  });
}
