// Each penalty's convex conjugate in closed form, implemented independently of the library's.
import { computeDifferences, getBound, multiplySpecMatrix, NORMS, sortMagnitudes } from "@tightfit/bench/reference";
import { gather, maxAbs, norm, scale, sum } from "@tightfit/linalg/internal";
import type { PenaltyKind, TermOfKind } from "@tightfit/penalties";
import { boundConstraintConjugate, boundGroupConjugate, boundL1Conjugate, type DualTerm } from "./matrix-conjugates.js";

const DUAL_NORMS = { l1: NORMS.linf, l2: NORMS.l2, linf: NORMS.l1 };

const clip = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));
const computeShrinkage = (magnitude: number, limit: number): number => (magnitude <= limit ? 1 : limit / magnitude);
const createZeroDual = (point: Float64Array): DualTerm => ({ point, value: 0 });

function computePartialSums(v: Float64Array): Float64Array {
  let total = 0;
  return v.map((value) => (total += value));
}

/** Applies `project` to the `order`-fold partial sums of v, sets the last `order` to 0, and inverts the summation. */
function projectPartialSums(v: Float64Array, order: number, project: (partialSum: number) => number): Float64Array {
  let point = v;
  for (let k = 0; k < order; k++) point = computePartialSums(point);
  point = point.map((value, j) => (j < v.length - order ? project(value) : 0));
  for (let k = 0; k < order; k++) point = point.map((value, j, sums) => value - (sums[j - 1] ?? 0));
  return point;
}

const CONJUGATES: { [Kind in PenaltyKind]: (term: TermOfKind<Kind>, v: Float64Array, b: Float64Array) => DualTerm } = {
  l1: ({ weight, factors }, v) => createZeroDual(v.map((value, j) => clip(value, weight * (factors?.[j] ?? 1)))),
  ridge({ weight, factors }, v) {
    const curvatures = v.map((_, j) => weight * (factors?.[j] ?? 1));
    const point = v.map((value, j) => (curvatures[j] === 0 ? 0 : value));
    return { point, value: sum(point.map((value, j) => (value === 0 ? 0 : value ** 2 / (2 * curvatures[j])))) };
  },
  group: boundGroupConjugate,
  slope({ weights }, v) {
    const limits = computePartialSums(Float64Array.from(weights));
    const factors = computePartialSums(sortMagnitudes(v)).map((total, k) => computeShrinkage(total, limits[k]));
    return createZeroDual(scale(v, Math.min(...factors)));
  },
  "total-variation"(term, v, b) {
    const { weight, order = 1 } = term;
    const edges = term.edges?.filter(([i, j]) => i !== j);
    if (edges) return boundL1Conjugate(term, (x) => Float64Array.from(edges, ([i, j]) => x[j] - x[i]), v, b);
    if (order > 1) return boundL1Conjugate(term, (x) => computeDifferences(x, order), v, b);
    return createZeroDual(projectPartialSums(v, 1, (total) => clip(total, weight)));
  },
  "generalized-l1": (term, v, b) => boundL1Conjugate(term, (x) => multiplySpecMatrix(term.matrix, x), v, b),
  "linear-constraint": (term, v, b) => boundConstraintConjugate(term, (x) => multiplySpecMatrix(term.matrix, x), v, b),
  "norm-power"({ norm: normName, weight, power }, v) {
    const dualNorm = DUAL_NORMS[normName](v);
    if (power === 1 || weight === 0) return createZeroDual(scale(v, computeShrinkage(dualNorm, weight)));
    return { point: v, value: (power - 1) * weight * (dualNorm / (power * weight)) ** (power / (power - 1)) };
  },
  nonnegative: (_, v) => createZeroDual(v.map((value) => Math.min(0, value))),
  box: ({ lower, upper }, v) => ({
    point: v,
    value: sum(v.map((value, j) => value * getBound(value < 0 ? lower : upper, j))),
  }),
  "l1-ball": ({ radius }, v) => ({ point: v, value: radius * maxAbs(v) }),
  "l2-ball": ({ radius }, v) => ({ point: v, value: radius * norm(v) }),
  simplex: ({ total }, v) => ({ point: v, value: total * Math.max(...v) }),
  monotone: ({ decreasing }, v) =>
    createZeroDual(projectPartialSums(v, 1, (total) => (decreasing ? Math.min : Math.max)(0, total))),
  "convex-sequence": (_, v) => createZeroDual(projectPartialSums(v, 2, (total) => Math.min(0, total))),
};

/** Evaluates the conjugate at v, or at a point near v where it is finite. v approximates a subgradient at b. */
export function evaluateConjugate<Kind extends PenaltyKind>(
  term: TermOfKind<Kind>,
  v: Float64Array,
  b: Float64Array,
): DualTerm {
  const { columns } = term;
  if (!columns) return CONJUGATES[term.kind](term, v, b);
  const { point, value } = evaluateConjugate({ ...term, columns: undefined }, gather(v, columns), gather(b, columns));
  return { point: v.map((_, j) => point[columns.indexOf(j)] ?? 0), value };
}
