import { denseDesign, type Design } from "@tightfit/linalg";
import { addScaled, dot, gather, maxAbs, subtract, UNIT_ROUNDOFF, type SparseDesign } from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import { minimizeScalar } from "@tightfit/penalties/internal";
import { type Certificate, certify, isAcceptable } from "../../duality-gap/certificate.js";
import { computeResidualMagnitude, computeRoundingBound, hasCancellation } from "../../duality-gap/rounding.js";
import { computeKktResidual } from "../active-set/violation-search.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";
import { QuadraticModel } from "./quadratic-model.js";
import type { ArrowheadStructure } from "./structure.js";

const MAX_ITERATIONS = 30;
/** If the curvatures of more than this fraction of the rows change, as under a ridge, the Hessian is recomputed. */
const MAX_UPDATED_FRACTION = 0.1;

/**
 * Proximal Newton iterations for a separable penalty without a tilt, on a design with a diagonal block and k dense
 * columns, such as one large category beside a few numbers.
 *
 * Given the dense coefficients θ, each diagonal coefficient has a closed form. What remains is piecewise quadratic in θ,
 * so an iteration costs two products with the dense columns and one k × k subproblem. The direction of the implicit
 * centering is one more dense column, without a penalty.
 */
export class ArrowheadNewton implements Method {
  readonly name = "arrowhead";
  readonly #dense: Design;
  /** The dense columns in row-major order. */
  readonly #denseRows: Float64Array;
  readonly #theta: Float64Array;
  readonly #gradient: Float64Array;
  readonly #model: QuadraticModel;
  /** The model's Hessian is Σ curvatures[i] · row i · row i'. */
  readonly #curvatures: Float64Array;
  /** The rows whose curvature changed in the last elimination, and their changes. */
  readonly #changedRows: Int32Array;
  readonly #changes: Float64Array;
  readonly #fitted: Float64Array;
  readonly #residual: Float64Array;
  readonly #coefficients: Float64Array;
  readonly #maxShift: number;
  /** The coefficients at the start of the current solve. */
  readonly #start: Float64Array;
  /** The last two converged solves, the most recent first, from which θ is extrapolated along a path. */
  #history: { multiplier: number; theta: Float64Array }[] = [];

  constructor(
    private readonly context: SolverContext,
    private readonly design: SparseDesign,
    private readonly form: SeparableForm,
    private readonly structure: ArrowheadStructure,
  ) {
    const { rows: rowCount, columnStarts, rowIndices, values, centering } = design.entries.data;
    const { denseColumns } = structure;
    const size = denseColumns.length + 1;
    const denseRows = new Float64Array(rowCount * size);
    const fillColumn = (index: number, out: Float64Array): void => {
      const j = denseColumns[index];
      out.fill(0);
      if (j === undefined) out.set(centering?.direction ?? []);
      else for (let k = columnStarts[j]; k < columnStarts[j + 1]; k++) out[rowIndices[k]] = values[k];
      for (let row = 0; row < rowCount; row++) denseRows[row * size + index] = out[row];
    };
    this.#dense = denseDesign({ rows: rowCount, columns: size, fillColumn });
    this.#denseRows = denseRows;
    this.#theta = new Float64Array(size);
    this.#gradient = new Float64Array(size);
    const gatherThetaField = (field: Float64Array, interceptValue: number): Float64Array =>
      Float64Array.of(...gather(field, denseColumns), interceptValue);
    const costs = {
      weight: gatherThetaField(form.weight, 0),
      ridge: gatherThetaField(form.ridge, 0),
      lower: gatherThetaField(form.lower, -Infinity),
      upper: gatherThetaField(form.upper, Infinity),
    };
    this.#model = new QuadraticModel(this.#dense.gram().slice(), this.#dense.columnNorms, costs);
    this.#changedRows = new Int32Array(rowCount);
    this.#changes = new Float64Array(rowCount);
    this.#curvatures = new Float64Array(rowCount).fill(1);
    this.#fitted = new Float64Array(rowCount);
    this.#residual = new Float64Array(rowCount);
    this.#coefficients = form.lower.map((lower, j) => Math.min(Math.max(0, lower), form.upper[j]));
    this.#maxShift = centering ? maxAbs(centering.shifts) : 0;
    this.#start = new Float64Array(design.columns);
  }

  solve(task: Task): Iterate {
    const { denseColumns } = this.structure;
    const { lower, upper } = this.form;
    const [coefficients, start] = [this.#coefficients, this.#start];
    start.set(task.start ?? coefficients);
    if (task.start || this.context.mode !== "path") this.#history = [];
    this.#initializeTheta(task.multiplier);
    const tolerance = 8 * UNIT_ROUNDOFF * task.responseNorm;
    const maxIterations = this.context.maxIterations ?? MAX_ITERATIONS;
    let iterations = 0;
    this.#eliminateDiagonal(task);
    const takeStep = (): boolean => this.#model.minimize(this.#theta, this.#gradient, task.multiplier, tolerance);
    for (; iterations < maxIterations && takeStep(); iterations++) this.#eliminateDiagonal(task);
    denseColumns.forEach((j, index) => (coefficients[j] = this.#theta[index]));
    const certificate = this.#certifyFromGradient(task) ?? this.#certify(task);
    if (isAcceptable(this.context, task, certificate)) {
      this.#history = [{ multiplier: task.multiplier, theta: this.#theta.slice() }, ...this.#history.slice(0, 1)];
      return { ...certificate, status: "converged", iterations };
    }
    // Without a line search the iterations can diverge, so the next method gets the starting point.
    this.#history = [];
    coefficients.set(start.map((value, j) => Math.min(Math.max(value, lower[j]), upper[j])));
    return { ...this.#certify(task), status: "iteration-limit", iterations };
  }

  #initializeTheta(multiplier: number): void {
    const { denseColumns } = this.structure;
    const { lower, upper } = this.form;
    const theta = this.#theta;
    const [last, previous] = this.#history;
    if (previous) {
      const ratio = Math.min((last.multiplier - multiplier) / (previous.multiplier - last.multiplier) || 0, 2);
      addScaled(last.theta, ratio, subtract(last.theta, previous.theta), theta);
    } else {
      theta.set([...gather(this.#start, denseColumns), -this.#sumShifts(this.#start)]);
    }
    denseColumns.forEach((j, index) => (theta[index] = Math.min(Math.max(theta[index], lower[j]), upper[j])));
  }

  #sumShifts(coefficients: Float64Array): number {
    const { centering } = this.design.entries.data;
    return centering ? dot(centering.shifts, coefficients) : 0;
  }

  /** Minimizes over the diagonal coefficients at the current θ, and updates the gradient and the Hessian. */
  #eliminateDiagonal({ response, multiplier }: Task): void {
    const { diagonalColumns, diagonal } = this.structure;
    const { weight, ridge, lower, upper } = this.form;
    const dense = this.#dense;
    const residual = this.#residual;
    const coefficients = this.#coefficients;
    const curvatures = this.#curvatures;
    let changedCount = 0;
    dense.combine(dense.allColumns, this.#theta, dense.columns, residual);
    for (let row = 0; row < residual.length; row++) {
      const partialResidual = (residual[row] = response[row] - residual[row]);
      const j = diagonalColumns[row];
      if (j < 0) continue;
      const entry = diagonal[row];
      const scaledRidge = multiplier * ridge[j];
      const denominator = entry * entry + scaledRidge;
      const value = minimizeScalar(entry * partialResidual, multiplier * weight[j], denominator, lower[j], upper[j]);
      coefficients[j] = value;
      residual[row] -= entry * value;
      const isFree = value !== 0 && value !== lower[j] && value !== upper[j];
      const curvature = isFree ? scaledRidge / denominator : 1;
      if (curvature === curvatures[row]) continue;
      this.#changedRows[changedCount] = row;
      this.#changes[changedCount++] = curvature - curvatures[row];
      curvatures[row] = curvature;
    }
    dense.correlate(residual, dense.allColumns, dense.columns, this.#gradient);
    this.#updateHessian(changedCount);
  }

  #updateHessian(changedCount: number): void {
    const { rows: rowCount, columns: size } = this.#dense;
    const { hessian } = this.#model;
    if (changedCount > MAX_UPDATED_FRACTION * rowCount) {
      using weighted = this.#dense.rescaled({ rowFactors: this.#curvatures.map(Math.sqrt) });
      return hessian.set(weighted.gram());
    }
    for (let i = 0; i < changedCount; i++)
      addOuterProduct(hessian, this.#changes[i], this.#denseRows, this.#changedRows[i] * size, size);
  }

  /**
   * Computes the certificate at the residual r, if X'r is a subgradient up to rounding. The diagonal coefficients are
   * exact, so only the KKT residuals of θ contribute to the gap.
   */
  #certifyFromGradient({ response, responseNorm, multiplier }: Task): Certificate | undefined {
    const { design, form } = this;
    const { centering } = design.entries.data;
    const { denseColumns } = this.structure;
    const [coefficients, fitted, residual, gradient] = [
      this.#coefficients,
      this.#fitted,
      this.#residual,
      this.#gradient,
    ];
    const magnitude = computeResidualMagnitude(design, responseNorm, coefficients);
    const roundingTolerance = computeRoundingBound(design.rows, gradient.length, magnitude);
    const directionProduct = gradient[denseColumns.length];
    const kktResiduals = Float64Array.from(denseColumns, (j, index) =>
      computeKktResidual(
        form,
        j,
        coefficients[j],
        gradient[index] - multiplier * form.ridge[j] * coefficients[j],
        multiplier,
      ),
    );
    const isStationary = [...kktResiduals, directionProduct].every(
      (kktResidual, index) => Math.abs(kktResidual) <= roundingTolerance * this.#dense.columnNorms[index],
    );
    if (!isStationary || hasCancellation(magnitude, responseNorm)) return undefined;

    const shiftSum = this.#sumShifts(coefficients);
    // The columns are orthogonal to the centering direction, so removing the intercept leaves X'r unchanged.
    if (centering) addScaled(residual, this.#theta[denseColumns.length] + shiftSum, centering.direction, residual);
    addScaled(response, -1, residual, fitted);
    const penaltyValue = multiplier * this.context.penalty.evaluate(coefficients);
    const signedGap = dot(kktResiduals, this.#theta) - shiftSum * directionProduct;
    return {
      coefficients,
      fitted,
      objective: dot(residual, residual) / 2 + penaltyValue,
      dualityGap: Math.abs(signedGap),
      dualResidual: maxAbs(kktResiduals) + Math.abs(directionProduct) * this.#maxShift,
      dualPoint: residual,
      conjugate: dot(fitted, residual) - signedGap - penaltyValue,
      certified: true,
    };
  }

  #certify(task: Task): Certificate {
    const coefficients = this.#coefficients;
    const fitted = new Float64Array(this.design.rows);
    this.design.combine(this.design.allColumns, coefficients, coefficients.length, fitted);
    const candidate = { coefficients, fitted, dual: subtract(task.response, fitted) };
    return certify(this.design, task, this.context.penalty.scaled(task.multiplier), candidate);
  }

  dispose(): void {
    this.#dense.dispose();
    this.#model.dispose();
  }
}

/** Adds `factor` · v v' to `matrix`, where v is the `size` values from `start` on. */
function addOuterProduct(
  matrix: Float64Array,
  factor: number,
  values: Float64Array,
  start: number,
  size: number,
): void {
  for (let i = 0; i < size; i++) {
    const rowFactor = factor * values[start + i];
    if (rowFactor === 0) continue;
    for (let k = 0; k < size; k++) matrix[i * size + k] += rowFactor * values[start + k];
  }
}
