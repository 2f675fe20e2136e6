// Reference implementations that evaluate a solution from the definitions, independently of the solvers.
import { dot, gather, maxAbs, norm, subtract, sum, sumAbs } from "@tightfit/linalg/internal";
import type { Bounds, MatrixInput, PenaltySpec } from "@tightfit/penalties";
import type { PenaltyKind, TermOfKind } from "@tightfit/penalties/internal";
import { correlate, type Matrix, multiply } from "./matrix.js";

export const NORMS = { l1: sumAbs, l2: norm, linf: maxAbs };

export const getBound = (bound: Bounds, j: number): number => (typeof bound === "number" ? bound : bound[j]);
export const computeDifferences = (b: Float64Array, order = 1): Float64Array =>
  order === 0
    ? b
    : computeDifferences(
        b.subarray(1).map((value, j) => value - b[j]),
        order - 1,
      );
export const sortMagnitudes = (b: Float64Array): Float64Array => b.map(Math.abs).sort().reverse();
const maxOrZero = (values: Float64Array): number => values.reduce((max, value) => Math.max(max, value), 0);
const maxNegativePart = (values: Float64Array): number => maxOrZero(values.map((value) => -value));

/** Returns the product of a spec's matrix with b. */
export function multiplySpecMatrix(matrix: MatrixInput, b: Float64Array): Float64Array {
  if (!("columnStarts" in matrix)) return Float64Array.from(matrix, (row) => dot(Float64Array.from(row), b));
  const { rows, values, rowIndices, columnStarts } = matrix;
  const product = new Float64Array(rows);
  b.forEach((value, j) => {
    for (let k = columnStarts[j]; k < columnStarts[j + 1]; k++) product[rowIndices[k]] += values[k] * value;
  });
  return product;
}

function computeBoundViolation(values: Float64Array, lower: Bounds = -Infinity, upper: Bounds = Infinity): number {
  return maxOrZero(values.map((value, j) => Math.max(getBound(lower, j) - value, value - getBound(upper, j))));
}

/** A term's value, or the size of its violation if it is a constraint. */
type TermFunctions<Term> = Partial<Record<"value" | "violation", (term: Term, b: Float64Array) => number>>;

const TERM_FUNCTIONS: { [Kind in PenaltyKind]: TermFunctions<TermOfKind<Kind>> } = {
  l1: { value: ({ weight, factors }, b) => weight * sum(b.map((value, j) => (factors?.[j] ?? 1) * Math.abs(value))) },
  ridge: {
    value: ({ weight, factors }, b) => sum(b.map((value, j) => weight * value * (factors?.[j] ?? 1) * value)) / 2,
  },
  group: {
    value: ({ weight, groups, groupWeights }, b) =>
      weight * groups.reduce((total, group, g) => total + (groupWeights?.[g] ?? 1) * norm(gather(b, group)), 0),
  },
  slope: { value: ({ weights }, b) => dot(sortMagnitudes(b), Float64Array.from(weights)) },
  "total-variation": {
    value: ({ weight, order, edges }, b) =>
      weight * sumAbs(edges ? Float64Array.from(edges, ([i, j]) => b[j] - b[i]) : computeDifferences(b, order)),
  },
  "generalized-l1": { value: ({ weight, matrix }, b) => weight * sumAbs(multiplySpecMatrix(matrix, b)) },
  "linear-constraint": {
    violation: ({ matrix, lower, upper }, b) => computeBoundViolation(multiplySpecMatrix(matrix, b), lower, upper),
  },
  "norm-power": { value: (term, b) => term.weight * NORMS[term.norm](b) ** term.power },
  nonnegative: { violation: (_, b) => maxNegativePart(b) },
  box: {
    violation: ({ lower, upper }, b) => computeBoundViolation(b, lower, upper),
  },
  "l1-ball": { violation: ({ radius }, b) => Math.max(0, sumAbs(b) - radius) },
  "l2-ball": { violation: ({ radius }, b) => Math.max(0, norm(b) - radius) },
  simplex: { violation: ({ total }, b) => Math.max(maxNegativePart(b), Math.abs(sum(b) - total)) },
  monotone: { violation: ({ decreasing }, b) => maxNegativePart(computeDifferences(decreasing ? b.toReversed() : b)) },
  "convex-sequence": { violation: (_, b) => maxNegativePart(computeDifferences(b, 2)) },
};

function evaluateTerms(spec: PenaltySpec, quantity: "value" | "violation", b: Float64Array): number[] {
  return [spec]
    .flat()
    .map(
      (term) =>
        (TERM_FUNCTIONS[term.kind] as TermFunctions<typeof term>)[quantity]?.(
          term,
          term.columns ? gather(b, term.columns) : b,
        ) ?? 0,
    );
}

/** Returns h(b), without its constraints. */
export function computePenalty(spec: PenaltySpec, b: Float64Array): number {
  return evaluateTerms(spec, "value", b).reduce((total, value) => total + value, 0);
}

/** Returns the largest constraint violation at b. */
export function computeViolation(spec: PenaltySpec, b: Float64Array): number {
  return Math.max(0, ...evaluateTerms(spec, "violation", b));
}

export function computeObjective(x: Matrix, y: Float64Array, spec: PenaltySpec, b: Float64Array): number {
  return norm(subtract(y, multiply(x, b))) ** 2 / 2 + computePenalty(spec, b);
}

/**
 * The maximum duality gap along a path, divided by ‖y‖²/2. Point k has the penalty w(a‖b‖₁ + (1 − a)‖b‖²/2), with w =
 * `weights[k]` and a = `l1Ratio`. `coefficients` concatenates the points. Returns Infinity for an incomplete path.
 */
export function computeLassoGap(
  x: Matrix,
  y: Float64Array,
  coefficients: Float64Array,
  weights: ArrayLike<number>,
  l1Ratio = 1,
): number {
  if (coefficients.length !== x.columns * weights.length) return Infinity;
  const points = Array.from(weights, (_, k) => coefficients.subarray(k * x.columns, (k + 1) * x.columns));
  const residuals = points.map((b) => subtract(y, multiply(x, b)));
  const gaps = correlate(x, residuals).map((correlations, k) => {
    const [b, residual, l1, ridge] = [points[k], residuals[k], weights[k] * l1Ratio, weights[k] * (1 - l1Ratio)];
    const squares = dot(residual, residual);
    const primal = squares / 2 + l1 * sumAbs(b) + (ridge * dot(b, b)) / 2;
    const computeDual = (factor: number): number => factor * dot(residual, y) - (factor ** 2 * squares) / 2;
    // The residual is a dual point once shrunk to be feasible, or as it is if a ridge term makes the conjugate finite.
    const rescaledDual = computeDual(Math.min(1, l1 / maxAbs(correlations)));
    if (ridge === 0) return primal - rescaledDual;
    const excess = correlations.map((value) => Math.max(0, Math.abs(value) - l1));
    return primal - Math.max(rescaledDual, computeDual(1) - dot(excess, excess) / (2 * ridge));
  });
  return Math.max(0, ...gaps) / (dot(y, y) / 2);
}

/** The smallest weight at which the Lasso's solution is zero. */
export function computeMaxWeight(x: Matrix, y: Float64Array): number {
  return maxAbs(correlate(x, [y])[0]);
}
