import { addScaled, sumAbs } from "@tightfit/linalg/internal";
import type { Gram } from "../gram.js";
import { findLargestIndices } from "../selection.js";
import { createVectorGenerator } from "../random.js";
import type { Pattern, PatternSolver } from "./pattern.js";
import { getRow, type Reduction } from "./reduction.js";

const STARTS_PER_COLUMN = 2;
const ZERO_TOLERANCE = 1e-8;

/** The best solutions found so far: the maximum pattern cost, and the vector with the minimum ratio. */
export class Incumbent {
  witness: Float64Array;
  /** The witness's ratio, rounded up. */
  upper = Infinity;
  cost = 0;
  /** The maximum error bound of the costs evaluated so far. */
  costError = 0;
  /** The minimum column norm on the support. */
  readonly unit: number;

  constructor(
    readonly gram: Gram,
    readonly support: readonly number[],
    readonly c0: number,
  ) {
    const minNormColumn = support.reduce((a, b) => (gram.norms[b] < gram.norms[a] ? b : a));
    this.unit = gram.norms[minNormColumn];
    this.witness = gram.scatter([minNormColumn], [1]);
    this.recordVector(this.witness);
  }

  get isZero(): boolean {
    return this.upper <= ZERO_TOLERANCE * this.unit;
  }

  recordVector(vector: Float64Array): void {
    const ratio = computeCompatibilityRatio(this.gram, this.support, this.c0, vector);
    if (!(ratio < this.upper)) return;
    this.upper = ratio;
    this.witness = vector;
  }

  recordPattern(pattern: Pattern, reduction: Reduction): void {
    this.costError = Math.max(this.costError, reduction.boundCostError(pattern.outside));
    if (pattern.cost < this.cost) return;
    this.cost = pattern.cost;
    this.recordVector(assembleVector(pattern, reduction));
  }
}

/** $\sqrt{|T|} \|Au\| / (\|u_T\|_1 - \|u_{T^c}\|_1 / c_0)$, rounded up; infinite outside the cone. */
export function computeCompatibilityRatio(
  gram: Gram,
  support: readonly number[],
  c0: number,
  vector: Float64Array,
): number {
  const members = new Set(support);
  let inside = 0;
  let outside = 0;
  let nonzeroCount = 0;
  vector.forEach((value, j) => {
    if (value !== 0) nonzeroCount++;
    if (members.has(j)) inside += Math.abs(value);
    else outside += Math.abs(value) / c0;
  });
  const margin = inside - outside - (nonzeroCount + 2) * Number.EPSILON * (inside + outside);
  return margin > 0 ? (Math.sqrt(support.length) * gram.boundImageNorm(vector).upper) / margin : Infinity;
}

export function assembleVector({ inside, outside }: Pattern, { gram, support }: Reduction): Float64Array {
  return gram.scatter([...support, ...outside.columns], [...inside, ...outside.weights]);
}

export function getSigns(values: Float64Array): Float64Array {
  return values.map((value) => (value < 0 ? -1 : 1));
}

/** Runs a local search from the signs of the largest rows of the loadings, and from random signs. */
export function runMultistartSearch(reduction: Reduction, solver: PatternSolver, incumbent: Incumbent): void {
  const size = reduction.support.length;
  const startCount = Math.min(STARTS_PER_COLUMN * size, 2 ** (size - 1));
  const rowNorms = reduction.magnitudes.map((_, j) => sumAbs(getRow(reduction.loadings, j)));
  const largestRows = findLargestIndices(rowNorms, startCount);
  const random = createVectorGenerator();
  for (let start = 0; start < startCount; start++) {
    const initialPoints =
      start < largestRows.length ? [getRow(reduction.loadings, largestRows[start]), random(size)] : [random(size)];
    for (const initialPoint of initialPoints) {
      // One null vector proves that the constant is 0, but rounding may leave its ratio well above that.
      if (incumbent.isZero) return;
      runLocalSearch(solver.solve(getSigns(initialPoint)), reduction, solver, incumbent);
    }
  }
}

/** Local search: flips signs and re-solves while the cost increases. The final solution has its pattern's signs. */
export function runLocalSearch(
  start: Pattern,
  reduction: Reduction,
  solver: PatternSolver,
  incumbent: Incumbent,
): Pattern {
  for (let pattern = start; ;) {
    incumbent.recordPattern(pattern, reduction);
    const signs = pattern.cost < Infinity && flipImprovingSigns(pattern, reduction);
    if (!signs) return pattern;
    const next = solver.solve(signs);
    if (!(next.cost > pattern.cost)) return pattern;
    pattern = next;
  }
}

/** At a fixed correction, flipping sign i adds $4(H_{ii} - g_i u_i)$ to the cost. Undefined if no flip increases it. */
function flipImprovingSigns(pattern: Pattern, { inverse }: Reduction): Float64Array | undefined {
  const signs = pattern.signs.slice();
  const inside = pattern.inside.slice();
  // Limit the passes: rounding errors could flip one sign indefinitely.
  for (let pass = 0, flipCount = 1; flipCount > 0 && pass < signs.length; pass++) {
    flipCount = 0;
    for (let i = 0; i < signs.length; i++) {
      if (signs[i] * inside[i] >= (1 - 1e-10) * inverse[i][i]) continue;
      addScaled(inside, -2 * signs[i], inverse[i], inside);
      signs[i] = -signs[i];
      flipCount++;
    }
  }
  return signs.some((sign, i) => sign !== pattern.signs[i]) ? signs : undefined;
}
