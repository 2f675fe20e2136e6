// Conjugates that have no closed form. The library only proposes multipliers: each is clipped to its bounds and
// multiplied out here, so a wrong proposal can make verification fail, but cannot make it pass.
import { getBound } from "@tightfit/bench/reference";
import { addScaled, addWeightedRows, dot, norm, scale } from "@tightfit/linalg/internal";
import { penaltyFromSpec, type TermOfKind, type TermSpec } from "@tightfit/penalties";
import { addForms, solveProx } from "@tightfit/penalties/internal";

/** h*(point) ≤ value. */
export interface DualTerm {
  point: Float64Array;
  value: number;
}

type LinearMap = (b: Float64Array) => Float64Array;

/** Returns multipliers for the approximate subgradient v at b, in the order of the term's conic form. */
function proposeMultipliers(term: TermSpec, v: Float64Array, b: Float64Array): Float64Array {
  const form = penaltyFromSpec(term).toConicForm(v.length)!;
  if (norm(v) === 0) return new Float64Array(form.offsets.length + form.groups.indices.length);
  const step = (norm(b) || 1) / norm(v);
  return scale(solveProx(form, addScaled(b, step, v), step).multipliers, 1 / step);
}

/** Returns one component of the approximate subgradient v for each term, or undefined if a term has no conic form. */
export function proposeDecomposition(
  terms: TermSpec[],
  v: Float64Array,
  b: Float64Array,
  step: number,
): Float64Array[] | undefined {
  const forms = terms.map((term) => penaltyFromSpec(term).toConicForm(v.length));
  if (!forms.every((form) => form !== undefined)) return undefined;
  const total = addForms(forms);
  const { coefficients, multipliers } = solveProx(total, addScaled(b, step, v), step);
  const u = scale(multipliers, 1 / step);
  let [hingeOffset, groupOffset] = [0, total.offsets.length];
  return forms.map(({ matrix, offsets, groups, ridge }) => {
    const component = ridge.map((curvature, j) => curvature * coefficients[j]);
    for (const j of groups.indices) component[j] += u[groupOffset++];
    return addWeightedRows(matrix, u.subarray(hingeOffset, (hingeOffset += offsets.length)), component);
  });
}

function multiplyAdjoint(map: LinearMap, u: Float64Array, v: Float64Array): Float64Array {
  return v.map((_, j) => dot(map(v.map((_value, k) => +(k === j))), u));
}

/** The conjugate of weight · ‖map(b)‖₁ is 0 at map'u, for |u| ≤ weight. */
export function boundL1Conjugate(
  term: TermSpec & { weight: number },
  map: LinearMap,
  v: Float64Array,
  b: Float64Array,
): DualTerm {
  const proposed = proposeMultipliers(term, v, b);
  const u = map(b).map((_, r) => Math.max(-term.weight, Math.min(term.weight, proposed[r] ?? 0)));
  return { point: multiplyAdjoint(map, u, v), value: 0 };
}

/** The conjugate of lower ≤ map(b) ≤ upper at map'u is at most Σ u · (upper if u > 0, and otherwise lower). */
export function boundConstraintConjugate(
  term: TermOfKind<"linear-constraint">,
  map: LinearMap,
  v: Float64Array,
  b: Float64Array,
): DualTerm {
  const { lower = -Infinity, upper = Infinity } = term;
  const u = map(b).fill(0);
  const rows = [...u.keys()];
  const lowerRows = rows.filter((r) => getBound(lower, r) > -Infinity);
  const upperRows = rows.filter((r) => getBound(upper, r) < Infinity && getBound(upper, r) !== getBound(lower, r));
  const formRows = [...lowerRows, ...upperRows];
  proposeMultipliers(term, v, b).forEach((multiplier, k) => (u[formRows[k]] += multiplier));
  const value = u.reduce((total, x, r) => total + (x && x * getBound(x > 0 ? upper : lower, r)), 0);
  return { point: multiplyAdjoint(map, u, v), value };
}

/** The conjugate of a sum of group norms is 0 at any sum of vectors on the groups, each within its weight. */
export function boundGroupConjugate(term: TermOfKind<"group">, v: Float64Array, b: Float64Array): DualTerm {
  const { weight, groups, groupWeights } = term;
  const members = groups.flat();
  const proposed = new Set(members).size < members.length ? proposeMultipliers(term, v, b) : undefined;
  const point = new Float64Array(v.length);
  let offset = 0;
  groups.forEach((group, g) => {
    const radius = weight * (groupWeights?.[g] ?? 1);
    if (radius === 0) return;
    const u = proposed?.subarray(offset, (offset += group.length)) ?? Float64Array.from(group, (j) => v[j]);
    group.forEach((j, k) => (point[j] += u[k] * Math.min(1, radius / norm(u))));
  });
  return { point, value: 0 };
}
