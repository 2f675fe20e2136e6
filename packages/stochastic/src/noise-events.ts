// Lemma B.1, for one given noise. T is the support, s its size, and v the part of the noise outside the span of T.
import { InputError, type Bracket } from "@tightfit/core";
import { validateInteger, validateKeys, validateList, validatePositive, withJsonArrays } from "@tightfit/core/internal";
import { columnSpace, denseDesign } from "@tightfit/linalg";
import { toFiniteVector, norm, scale, subtract } from "@tightfit/linalg/internal";
import type { Design } from "@tightfit/linalg";
import { ForwardSelection } from "./forward-selection.js";

/** A three-valued boolean: "undecided" means that the certified brackets are too wide to determine the value. */
export type Truth = boolean | "undecided";

export interface NoiseEventProblem {
  design: Design;
  noise: ArrayLike<number>;
  sigma: number;
  support: ArrayLike<number>;
  /**
   * The result of `sparseEigenvalues` in @tightfit/constants, for a sparsity of at least the support's size. It can be
   * reused for any noise vector. A larger sparsity leaves the second event undecided less often.
   */
  eigenvalues: { smallest: Bracket[]; isometry: Bracket[] };
}

export interface NoiseEvents {
  /** (B.1): $g_j = v'x_j/\sqrt n$, for every column. */
  g: Float64Array;
  /** (B.2): $\mu_j$, for j from 1 to s. */
  mu: Bracket[];
  /**
   * Ω₁: the norm of the noise's projection onto the span of T is at most `limit`. Its probability is at least 0.888.
   */
  first: { holds: boolean; length: number; limit: number };
  /**
   * Ω₂: the projection of v onto any j columns has norm at most $\sigma\sqrt j(1 + \sqrt{2\log(9ep/j)})$. Its
   * probability is at least 0.875. `ratio` brackets the maximum of norm over limit, and `witness` attains its lower
   * bound.
   */
  second: { holds: Truth; ratio: Bracket; witness: number[] };
  both: Truth;
  /** The two inequalities of (B.3), which Ω₂ implies. */
  conclusions: { ordered: Truth; excess: Truth };
}

/** The events and inequalities of Lemma B.1, with the factor sigma that the paper's second event lacks. */
export function noiseEvents(options: NoiseEventProblem): NoiseEvents {
  validateKeys("noiseEvents", options, ["design", "noise", "sigma", "support", "eigenvalues"]);
  const { design, noise: inputNoise, sigma, support, eigenvalues } = options;
  validatePositive("sigma", sigma);
  const noise = toFiniteVector("noise", inputNoise, design.rows);
  const supportSize = validateSupport(support, design.columns, eigenvalues.isometry.length);
  const computeLogFactor = (order: number): number => Math.log((9 * Math.E * design.columns) / order);
  const computeThreshold = (order: number): number => sigma * (1 + Math.sqrt(2 * computeLogFactor(order)));

  const projection = projectOnColumns(design, support, noise);
  const orthogonalNoise = subtract(noise, projection);
  const g = scale(design.transposeTimes(orthogonalNoise), 1 / Math.sqrt(design.rows));
  const ordered = g.map(Math.abs).sort().reverse();
  const mu = eigenvalues.isometry.slice(0, supportSize).map(({ lower, upper }, j) => ({
    lower: (1 + lower) * computeThreshold(j + 1),
    upper: (1 + upper) * computeThreshold(j + 1),
  }));

  const limit = sigma * (Math.sqrt(supportSize) + 2 * Math.sqrt(Math.log(3)));
  const first = { holds: norm(projection) <= limit, length: norm(projection), limit };
  const second = evaluateSecondEvent(
    design,
    orthogonalNoise,
    ordered,
    eigenvalues.smallest,
    (j) => Math.sqrt(j) * computeThreshold(j),
  );

  // Both inequalities are monotone in mu, so it suffices to evaluate them at the endpoints of its bracket.
  const evaluateAtEndpoints = (isSatisfiedAt: (endpoint: keyof Bracket) => boolean): Truth =>
    isSatisfiedAt("lower") || (isSatisfiedAt("upper") && "undecided");
  const sumSquaredExcess = (threshold: number): number =>
    ordered.subarray(0, supportSize).reduce((total, value) => total + Math.max(0, value - threshold) ** 2, 0);
  const lastMu = mu[supportSize - 1];
  return withJsonArrays({
    g,
    mu,
    first,
    second,
    both: first.holds && second.holds,
    conclusions: {
      ordered: evaluateAtEndpoints((endpoint) => mu.every((bracket, j) => ordered[j] <= bracket[endpoint])),
      excess: evaluateAtEndpoints(
        (endpoint) =>
          sumSquaredExcess(lastMu[endpoint]) <=
          (3 * supportSize * lastMu[endpoint] ** 2) / computeLogFactor(supportSize),
      ),
    },
  });
}

/**
 * Brackets the largest projection onto j columns: from below by forward selection, from above by sparse eigenvalues.
 */
function evaluateSecondEvent(
  design: Design,
  orthogonalNoise: Float64Array,
  ordered: Float64Array,
  smallest: Bracket[],
  getLimit: (order: number) => number,
): NoiseEvents["second"] {
  const noiseNorm = norm(orthogonalNoise);
  // The limit increases with the order, so the inequality holds at every order above maxOrder.
  let maxOrder = 0;
  while (maxOrder < design.columns && noiseNorm > getLimit(maxOrder + 1)) maxOrder++;
  const selection = new ForwardSelection(design, orthogonalNoise, maxOrder);
  const ratio = { lower: 0, upper: 0 };
  let witness: number[] = [];
  let topSquareSum = 0;
  for (let order = 1; order <= maxOrder; order++) {
    const limit = getLimit(order);
    const projectionNorm = selection.addBestColumn();
    topSquareSum += ordered[order - 1] ** 2;
    const eigenvalue = smallest[order - 1]?.lower ?? 0;
    const projectionBound =
      order === 1
        ? projectionNorm
        : Math.min(noiseNorm, eigenvalue > 0 ? Math.sqrt(topSquareSum / eigenvalue) : noiseNorm);
    if (projectionNorm / limit > ratio.lower)
      [ratio.lower, witness] = [projectionNorm / limit, [...selection.selectedColumns]];
    ratio.upper = Math.max(ratio.upper, ratio.lower, projectionBound / limit);
  }
  selection.dispose();
  if (maxOrder < design.columns) ratio.upper = Math.max(ratio.upper, noiseNorm / getLimit(maxOrder + 1));
  return { holds: ratio.upper <= 1 || (ratio.lower <= 1 && "undecided"), ratio, witness };
}

function projectOnColumns(design: Design, support: ArrayLike<number>, vector: Float64Array): Float64Array {
  const columns = denseDesign({
    rows: design.rows,
    columns: support.length,
    fillColumn: (k, out) => void design.column(support[k], out),
  });
  const space = columnSpace(columns);
  const projection = space.project(vector);
  space.dispose();
  columns.dispose();
  return projection;
}

function validateSupport(support: ArrayLike<number>, columnCount: number, maxOrder: number): number {
  const indices = validateList("support", support, (name, value) => validateInteger(name, value, 0, columnCount - 1));
  if (indices.length === 0 || new Set(indices).size < indices.length) {
    throw new InputError("support must contain at least one column index, and no duplicates.");
  }
  if (maxOrder < indices.length) {
    throw new InputError(`eigenvalues has sparsity ${maxOrder}, but support has ${indices.length} columns.`);
  }
  return indices.length;
}
