// Minimizes ½ Σ cᵢ(ȳᵢ − fᵢ)² + n·λ‖D f‖₁, or the same loss under a sign constraint on D f. In the variables
// gᵢ = √cᵢ·fᵢ the design is the identity.
import { identityDesign } from "@tightfit/linalg";
import { maxAbs, sum, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import { penaltyFromSpec, type TermSpec } from "@tightfit/penalties";
import { createSolver, type Solver } from "@tightfit/solvers";
import { requireAccurate } from "../fit/accuracy.js";
import { toSparseInput } from "../penalty/sparse-matrix.js";
import { toLambda, toMultiplier } from "../problem/units.js";
import { computeMaxMultiplier, createDifferenceBand } from "./differences.js";
import type { Points } from "./points.js";
import type { Shape } from "./shapes.js";

export interface SmoothedPoints {
  values: Float64Array;
  /** The index of the point at each non-zero difference. For a step, it is the first point of the new level. */
  knotIndices: number[];
  /** On the scale of the objective divided by the number of rows. */
  dualityGap: number;
}

/** A difference is zero if it is at most this multiple of the rounding error of its terms. */
const KNOT_TOLERANCE = 64 * UNIT_ROUNDOFF;

/** The relative deviation from unit spacing that is attributed to the rounding of positions such as 0.1, 0.2, 0.3. */
const SPACING_TOLERANCE = 1e-9;

/** Fits one shape to one set of points. Each fit is warm-started from the previous one. */
export class Smoother {
  readonly #rowCount: number;
  readonly #center: number;
  readonly #rootCounts: Float64Array;
  /** Centered, and negated for a decreasing or concave shape. */
  readonly #response: Float64Array;
  readonly #band: Float64Array;
  readonly #solver: Solver;

  /** @param points With positions in the unit of spacing to which lambda refers. */
  constructor(
    readonly points: Points,
    readonly shape: Shape,
  ) {
    const { positions, means, counts } = points;
    const { order, sign = 1 } = shape;
    this.#rowCount = sum(counts);
    this.#center = means[0] + sum(means.map((mean, i) => counts[i] * (mean - means[0]))) / this.#rowCount;
    this.#rootCounts = counts.map(Math.sqrt);
    this.#response = means.map((mean, i) => sign * this.#rootCounts[i] * (mean - this.#center));
    const isEven = positions.every((x, i) => i === 0 || Math.abs(x - positions[i - 1] - 1) <= SPACING_TOLERANCE);
    this.#band = createDifferenceBand(isEven ? positions.map((_, i) => i) : positions, order);
    const isPlain = this.#rowCount === counts.length && (isEven || order === 1);
    const spec = isPlain ? createPlainSpec(shape) : this.#createMatrixSpec();
    this.#solver = createSolver(identityDesign(positions.length), penaltyFromSpec(spec));
  }

  /** @param lambda Null for a constraint. */
  fit(lambda: number | null): SmoothedPoints {
    const multiplier = toMultiplier(lambda, this.#rowCount);
    const solution = requireAccurate(this.#solver.solve(this.#response, { multiplier }), this.#response);
    const centered = solution.coefficients.map((value, i) => value / this.#rootCounts[i]);
    return {
      values: centered.map((value) => this.#center + (this.shape.sign ?? 1) * value),
      knotIndices: this.#findKnots(centered),
      dualityGap: solution.dualityGap / this.#rowCount,
    };
  }

  /** Returns the smallest lambda at which the fit has no knot. */
  computeMaxLambda(): number {
    const multiplier = computeMaxMultiplier(this.points.positions, this.#rootCounts, this.#response, this.shape.order);
    return toLambda(multiplier, this.#rowCount);
  }

  [Symbol.dispose](): void {
    this.#solver.dispose();
  }

  #createMatrixSpec(): TermSpec {
    const width = this.shape.order + 1;
    const starts = Int32Array.from({ length: this.#band.length / width + 1 }, (_, row) => row * width);
    const indices = Int32Array.from(this.#band, (_, k) => Math.floor(k / width) + (k % width));
    const values = this.#band.map((value, k) => value / this.#rootCounts[indices[k]]);
    const matrix = toSparseInput({ starts, indices, values }, this.#response.length);
    return this.shape.sign
      ? { kind: "linear-constraint", matrix, lower: 0 }
      : { kind: "generalized-l1", weight: 1, matrix };
  }

  #findKnots(values: Float64Array): number[] {
    const width = this.shape.order + 1;
    const tolerance = KNOT_TOLERANCE * (maxAbs(this.#response) + Math.abs(this.#center));
    const knotIndices: number[] = [];
    for (let row = 0; row * width < this.#band.length; row++) {
      let [difference, rowNorm] = [0, 0];
      for (let k = 0; k < width; k++) {
        difference += this.#band[row * width + k] * values[row + k];
        rowNorm += Math.abs(this.#band[row * width + k]);
      }
      if (Math.abs(difference) > tolerance * rowNorm) knotIndices.push(row + (width >> 1));
    }
    return knotIndices;
  }
}

/** Returns the spec for unit weights and spacing, for which there are direct algorithms. */
function createPlainSpec({ order, sign }: Shape): TermSpec {
  if (!sign) return { kind: "total-variation", weight: 1, order };
  return { kind: order === 1 ? "monotone" : "convex-sequence" };
}
