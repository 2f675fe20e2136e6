import {
  AndersonAccelerator,
  CoordinateDescentKernel,
  countNonZero,
  gather,
  scale,
  type SparseDesign,
  UNIT_ROUNDOFF,
} from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import { Separable } from "@tightfit/penalties/internal";
import { type Certificate, certify } from "../../duality-gap/certificate.js";
import { computeResidualMagnitude } from "../../duality-gap/rounding.js";
import type { Task } from "../method.js";

const SWEEPS_PER_EXTRAPOLATION = 3;
const ANDERSON_HISTORY_LENGTH = 5;
const OVER_RELAXATION = 0.4;

/** Buffers of the response's length, shared by successive working sets to avoid reallocation. */
export type RowVectors = Record<"fitted" | "residual" | "dualPointBuffer", Float64Array>;

/** Coordinate descent on a subset of a sparse design's columns, with the other coefficients fixed at 0. */
export class WorkingSet {
  sweeps = 0;
  readonly design: SparseDesign;
  readonly #kernel: CoordinateDescentKernel;
  readonly #anderson: AndersonAccelerator;
  #squaredResidualNorm = NaN;

  constructor(
    fullDesign: SparseDesign,
    form: SeparableForm,
    private readonly task: Task,
    readonly columns: Int32Array,
    start: Float64Array,
    private readonly vectors: RowVectors,
  ) {
    const kernel = (this.#kernel = new CoordinateDescentKernel(fullDesign, columns, task.response));
    for (const name of ["weight", "tilt", "ridge"] as const)
      scale(gather(form[name], columns), task.multiplier, kernel.costs[name]);
    for (const name of ["lower", "upper"] as const) kernel.costs[name].set(gather(form[name], columns));
    this.design = kernel.design;
    this.#anderson = new AndersonAccelerator(columns.length, ANDERSON_HISTORY_LENGTH);
    kernel.coefficients.set(gather(start, columns));
    kernel.computeResidual();
  }

  /** Valid until `dispose`. */
  get coefficients(): Float64Array {
    return this.#kernel.coefficients;
  }

  /** The rounding error of a correlation, per unit of column norm. */
  get roundingError(): number {
    return 8 * UNIT_ROUNDOFF * computeResidualMagnitude(this.design, this.task.responseNorm, this.coefficients);
  }

  /**
   * Sweeps until every KKT residual per unit of norm is at most `kktTolerance`, and updates the row vectors. Returns
   * false on reaching `maxSweeps`.
   */
  descend(kktTolerance: number, maxSweeps: number): boolean {
    let maxKktResidual = Infinity;
    while (this.sweeps < maxSweeps && !(maxKktResidual <= kktTolerance)) {
      const previous = this.coefficients.slice();
      // The benefit of over-relaxation increases as the support size approaches the row count.
      const relaxation = 1 + OVER_RELAXATION * Math.min(1, countNonZero(previous) / this.design.rows);
      const end = Math.min(this.sweeps + SWEEPS_PER_EXTRAPOLATION, maxSweeps);
      for (; this.sweeps < end && !(maxKktResidual <= kktTolerance); this.sweeps++)
        maxKktResidual = this.#kernel.sweep(relaxation);
      if (maxKktResidual > kktTolerance) this.#extrapolate(previous, this.coefficients.slice());
    }
    this.#squaredResidualNorm = this.#kernel.computeResidual(this.vectors);
    return maxKktResidual <= kktTolerance;
  }

  /** Accepts the Anderson iterate, projected on the current signs and bounds, if it decreases the objective. */
  #extrapolate(previous: Float64Array, current: Float64Array): void {
    const proposal = this.#anderson.next(previous, current);
    if (proposal === current) return;
    const { weight, tilt, ridge, lower, upper } = this.#kernel.costs;
    // The change is summed directly: the difference of the two penalties would be lost to cancellation.
    let penaltyChange = 0;
    for (let j = 0; j < proposal.length; j++) {
      const hasCrossed = weight[j] > 0 && proposal[j] * current[j] <= 0;
      proposal[j] = Math.min(Math.max(hasCrossed ? 0 : proposal[j], lower[j]), upper[j]);
      const step = proposal[j] - current[j];
      penaltyChange +=
        weight[j] * (Math.abs(proposal[j]) - Math.abs(current[j])) +
        step * (tilt[j] + ridge[j] * (current[j] + step / 2));
    }
    this.#kernel.tryPoint(proposal, -penaltyChange);
  }

  /**
   * Certifies the result of `descend`. That also holds for the full problem if all other columns satisfy their KKT
   * conditions at the dual point.
   */
  certify(): Certificate {
    const { design, coefficients } = this;
    const { fitted, residual: dual, dualPointBuffer } = this.vectors;
    const correlations = new Float64Array(design.columns);
    design.correlate(dual, design.allColumns, design.columns, correlations);
    const squaredResidualNorm = this.#squaredResidualNorm;
    const candidate = { coefficients, fitted, dual, correlations, squaredResidualNorm, dualPointBuffer };
    return certify(design, this.task, new Separable(this.#kernel.costs), candidate);
  }

  dispose(): void {
    this.#anderson.dispose();
    this.design.dispose();
  }
}
