// Conversions between coefficients and the states of the hinges and groups.
import { range } from "@tightfit/linalg/internal";
import { computeGroupNorms, computeHingeArguments, type ConicForm } from "./form.js";
import { type FacePoint, KINK, LOWER, type SaddleProblem, UPPER } from "./problem.js";

/** Returns the face that contains `coefficients`. Violated constraints are put at their kinks. */
export function findFace(problem: SaddleProblem, coefficients: Float64Array): FacePoint {
  const { form, hingeCount } = problem;
  const states = new Int8Array(hingeCount + form.groupWeights.length);
  const multipliers = new Float64Array(problem.arguments.length);
  computeHingeArguments(form, coefficients, "all").forEach((argument, r) => {
    if (argument > 0 && form.maxSlopes[r] < Infinity) states[r] = UPPER;
    if (argument < 0 && form.minSlopes[r] > -Infinity) states[r] = LOWER;
  });
  computeGroupNorms(form.groups, coefficients).forEach((norm, g) => (states[hingeCount + g] = norm > 0 ? UPPER : KINK));
  form.groups.indices.forEach((j, k) => (multipliers[hingeCount + k] = coefficients[j]));
  return { coefficients: coefficients.slice(), multipliers, states };
}

/** Returns a copy of the coefficients in which the face's zeros, active bounds and optionally its ties hold exactly. */
export function snapToFace(form: ConicForm, { coefficients, states }: FacePoint, mergesTies: boolean): Float64Array {
  const { offsets, minSlopes, maxSlopes, groups } = form;
  const { starts, indices, values } = form.matrix;
  const parents = range(coefficients.length);
  const findRoot = (j: number): number => {
    while (parents[j] !== j) j = parents[j] = parents[parents[j]];
    return j;
  };
  const coordinateRows: number[] = [];
  for (let r = 0; r < offsets.length; r++) {
    const k = starts[r];
    if (starts[r + 1] === k + 1) coordinateRows.push(r);
    const isTie = starts[r + 1] === k + 2 && states[r] === KINK && offsets[r] === 0 && values[k] === -values[k + 1];
    if (isTie && mergesTies) parents[findRoot(indices[k + 1])] = findRoot(indices[k]);
  }
  const means = new Float64Array(coefficients.length);
  const counts = new Int32Array(coefficients.length);
  for (let j = 0; j < coefficients.length; j++) {
    const root = findRoot(j);
    means[root] += (coefficients[j] - means[root]) / ++counts[root];
  }
  for (let g = 0; g + 1 < groups.starts.length; g++) {
    if (states[offsets.length + g] !== KINK) continue;
    for (let k = groups.starts[g]; k < groups.starts[g + 1]; k++) means[findRoot(groups.indices[k])] = 0;
  }
  for (const r of coordinateRows) {
    if (states[r] === KINK) means[findRoot(indices[starts[r]])] = offsets[r] / values[starts[r]] + 0;
  }
  for (const r of coordinateRows) {
    const root = findRoot(indices[starts[r]]);
    const argument = values[starts[r]] * means[root] - offsets[r];
    if (!Number.isFinite(argument > 0 ? maxSlopes[r] : minSlopes[r])) means[root] = offsets[r] / values[starts[r]] + 0;
  }
  return coefficients.map((_, j) => means[findRoot(j)]);
}
