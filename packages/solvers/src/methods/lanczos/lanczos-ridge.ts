import {
  addScaled,
  ColumnMatrix,
  dot,
  isEqual,
  norm,
  orthogonalize,
  range,
  scale,
  subtract,
  UNIT_ROUNDOFF,
} from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import { certify, isAcceptable } from "../../duality-gap/certificate.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";

/** Limits on the number of basis vectors, and on the entry count of each stored matrix. */
const MAX_BASIS_VECTORS = 600;
const MAX_BASIS_ENTRIES = 2e7;

/**
 * Returns 1 / √ridge for each coefficient, or 0 if it is fixed at 0. Returns undefined unless the penalty is a pure
 * ridge.
 */
export function computeRidgeScales({ weight, tilt, ridge, lower, upper }: SeparableForm): Float64Array | undefined {
  const scales = new Float64Array(ridge.length);
  for (let j = 0; j < scales.length; j++) {
    if (lower[j] === 0 && upper[j] === 0) continue;
    if (weight[j] || tilt[j] || !ridge[j] || lower[j] > -Infinity || upper[j] < Infinity) return undefined;
    scales[j] = 1 / Math.sqrt(ridge[j]);
  }
  return scales;
}

/**
 * Solves ridge at many multipliers m for one response. With A = X diag(scales), each problem is the system
 * (A'A + m I) u = A'y, and all share one Krylov space. The Lanczos method builds a basis V in which A'A is tridiagonal.
 * A V and A'A V are stored, so that a solution and its certificate need no further pass over the design.
 */
export class LanczosRidge implements Method {
  readonly name = "lanczos";
  readonly #basis: ColumnMatrix;
  readonly #images: ColumnMatrix;
  readonly #gradients: ColumnMatrix;
  readonly #indices: Int32Array;
  #response: Float64Array | undefined;
  /** A'y. */
  #rhs: Float64Array = new Float64Array(0);
  /** The next basis vector, before normalization. Its norm is the next off-diagonal entry. */
  #nextVector: Float64Array = new Float64Array(0);
  #diagonal: number[] = [];
  #offDiagonal: number[] = [];

  constructor(
    private readonly context: SolverContext,
    private readonly scales: Float64Array,
  ) {
    const { rows: rowCount, columns: columnCount } = context.design;
    const capacity = Math.min(
      rowCount + 20,
      columnCount,
      MAX_BASIS_VECTORS,
      Math.ceil(MAX_BASIS_ENTRIES / Math.max(rowCount, columnCount)),
    );
    [this.#basis, this.#images, this.#gradients] = [columnCount, rowCount, columnCount].map(
      (size) => new ColumnMatrix(size, capacity),
    );
    this.#indices = range(capacity);
  }

  solve(task: Task): Iterate {
    const { response, responseNorm, multiplier, tolerance } = task;
    const { design, penalty } = this.context;
    if (!this.#response || !isEqual(response, this.#response)) {
      this.#response = response.slice();
      this.#nextVector = this.#rhs = this.#applyScales(design.transposeTimes(response));
      [this.#diagonal, this.#offDiagonal] = [[], []];
    }
    const initialSize = this.#diagonal.length;
    let weights = this.#solveProjected(multiplier);
    // The system's residual is `#nextVector` times the last weight, and the duality gap is its squared norm over 2m.
    const residualTolerance = Math.max(
      UNIT_ROUNDOFF * norm(this.#rhs),
      (Math.sqrt(multiplier * tolerance) * responseNorm) / 2,
    );
    const isSolved = (): boolean => norm(this.#nextVector) * Math.abs(weights.at(-1) ?? 1) <= residualTolerance;
    while (multiplier > 0 && !isSolved() && this.#diagonal.length < this.#indices.length) {
      this.#extendBasis();
      weights = this.#solveProjected(multiplier);
    }

    const point = this.#combine(this.#basis, weights);
    const fitted = this.#combine(this.#images, weights);
    const residual = subtract(response, fitted);
    const correlations = this.#combine(this.#gradients, weights);
    addScaled(this.#rhs, -1, correlations, correlations);
    const conjugate = dot(correlations, correlations) / (2 * multiplier);
    const kktResidual = addScaled(correlations, -multiplier, point, correlations);
    const result = {
      objective: (dot(residual, residual) + multiplier * dot(point, point)) / 2,
      coefficients: this.#applyScales(point),
      fitted,
      dualityGap: dot(kktResidual, kktResidual) / (2 * multiplier),
      dualResidual: 0,
      dualPoint: residual,
      conjugate,
      certified: true,
    };
    const iterations = this.#diagonal.length - initialSize;
    if (multiplier > 0 && isSolved() && isAcceptable(this.context, task, result))
      return { ...result, status: "converged", iterations };
    const candidate = { coefficients: result.coefficients, fitted, dual: residual };
    return { ...certify(design, task, penalty.scaled(multiplier), candidate), status: "stalled", iterations };
  }

  #extendBasis(): void {
    const { design } = this.context;
    const size = this.#diagonal.length;
    const vectorNorm = norm(this.#nextVector);
    const vector = scale(this.#nextVector, 1 / vectorNorm, this.#basis.column(size));
    const image = design.times(this.#applyScales(vector.slice()));
    const next = this.#applyScales(design.transposeTimes(image));
    this.#images.column(size).set(image);
    this.#gradients.column(size).set(next);
    this.#offDiagonal.push(vectorNorm);
    this.#diagonal.push(dot(image, image));
    this.#nextVector = orthogonalize(next, this.#basis, this.#indices, size + 1);
  }

  /** Solves (T + m I) w = ‖A'y‖ e₁ for the tridiagonal T. */
  #solveProjected(multiplier: number): Float64Array {
    const [diagonal, offDiagonal] = [this.#diagonal, this.#offDiagonal];
    const pivots = new Float64Array(diagonal.length);
    const weights = new Float64Array(diagonal.length);
    for (let i = 0; i < weights.length; i++) {
      pivots[i] = Math.max(diagonal[i] + multiplier - (i > 0 ? offDiagonal[i] ** 2 / pivots[i - 1] : 0), multiplier);
      weights[i] = i > 0 ? (-offDiagonal[i] / pivots[i - 1]) * weights[i - 1] : offDiagonal[0];
    }
    for (let i = weights.length - 1; i >= 0; i--) {
      weights[i] = (weights[i] - (i + 1 < weights.length ? offDiagonal[i + 1] * weights[i + 1] : 0)) / pivots[i];
    }
    return weights.every(Number.isFinite) ? weights : weights.fill(0);
  }

  #combine(matrix: ColumnMatrix, weights: Float64Array): Float64Array {
    const out = new Float64Array(matrix.rows);
    matrix.combine(this.#indices, weights, weights.length, out);
    return out;
  }

  /** Multiplies `vector` by `scales`, in place. */
  #applyScales(vector: Float64Array): Float64Array {
    const { scales } = this;
    for (let j = 0; j < vector.length; j++) vector[j] *= scales[j];
    return vector;
  }

  dispose(): void {
    for (const matrix of [this.#basis, this.#images, this.#gradients]) matrix.dispose();
  }
}
