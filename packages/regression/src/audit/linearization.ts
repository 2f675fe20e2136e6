import { randomStream } from "@tightfit/core";
import { dot, subtract } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { createSolver, type Solver } from "@tightfit/solvers";
import {
  addInterceptToJacobian,
  createActiveSetJacobian,
  createFiniteDifferenceJacobian,
  tabulateJacobian,
  type LinearOperator,
  type Pivot,
} from "@tightfit/stochastic/internal/error-interval";
import { requireAccurate } from "../fit/accuracy.js";
import type { ColumnSpan } from "./column-span.js";

/** A fit on the column span, with the Jacobian J of its fitted values in the response, including the intercept. */
export interface Linearization extends Pivot {
  /** Whether each product with J needs a solve. */
  isCostly: boolean;
}

/** A fit's scaled coefficients, and the multiplier of its penalty. */
export interface PenalizedFit {
  coefficients: Float64Array;
  multiplier: number;
}

/** The finite-difference step relative to the noise: above the solver's error, and within the fit's linear regime. */
const RELATIVE_STEP_SIZE = 0.02;
/** A dense design with more active columns than this and than its rows, as under ridge, uses finite differences. */
const MAX_FACTORED_WIDE_COLUMNS = 300;
const TRACE_PROBE_COUNT = 24;

/** Solves and linearizes the projected problem, for any penalty. */
export class Linearizer {
  #solver: Solver | undefined;

  constructor(
    private readonly span: ColumnSpan,
    private readonly penalty: Penalty,
  ) {}

  /** Returns the coefficients at `multiplier`. */
  solve(multiplier: number, start?: Float64Array, response: Float64Array = this.span.response): Float64Array {
    // The `tolerance` option is not passed: finite differences require solutions that are exact up to rounding.
    this.#solver ??= createSolver(this.span.design, this.penalty);
    return requireAccurate(this.#solver.solve(response, { multiplier, start }), response).coefficients;
  }

  /**
   * @param noiseScale The approximate standard deviation of the noise.
   * @param productCount The expected number of products with J. A costly J is tabulated if that needs fewer solves.
   */
  linearize(fit: PenalizedFit, noiseScale: number, productCount: number): Linearization {
    const { design, response, interceptColumn } = this.span;
    let jacobian = this.#createClosedFormJacobian(fit);
    let isCostly = !jacobian;
    jacobian ??= createFiniteDifferenceJacobian(
      (perturbed) => design.times(this.solve(fit.multiplier, fit.coefficients, perturbed)),
      response,
      RELATIVE_STEP_SIZE * noiseScale || 1,
    );
    if (isCostly && response.length <= productCount)
      [jacobian, isCostly] = [tabulateJacobian(jacobian, response.length), false];
    return {
      projectedResidual: subtract(response, design.times(fit.coefficients)),
      jacobian: interceptColumn ? addInterceptToJacobian(jacobian, interceptColumn) : jacobian,
      isCostly,
    };
  }

  /** Returns tr J. Unless J is a projection onto the active columns, it is Hutchinson's estimate. */
  estimateDegreesOfFreedom(fit: PenalizedFit, noiseScale: number, seed: number): number {
    const { response, interceptColumn, rank } = this.span;
    const active = this.#findActiveColumns(fit);
    if (active?.columns.every((j) => active.ridge[j] === 0))
      return Math.min(rank, active.columns.length + (interceptColumn ? 1 : 0));
    const { jacobian } = this.linearize(fit, noiseScale, TRACE_PROBE_COUNT);
    const random = randomStream(seed, "degrees of freedom");
    let trace = 0;
    for (let probe = 0; probe < TRACE_PROBE_COUNT; probe++) {
      const signs = response.map(() => 2 * random.integerBelow(2) - 1);
      trace += dot(signs, jacobian(signs)) / TRACE_PROBE_COUNT;
    }
    return trace;
  }

  [Symbol.dispose](): void {
    this.#solver?.dispose();
  }

  #createClosedFormJacobian(fit: PenalizedFit): LinearOperator | undefined {
    const { design } = this.span;
    const active = this.#findActiveColumns(fit);
    const maxCount = design.storage === "dense" ? Math.max(design.rows, MAX_FACTORED_WIDE_COLUMNS) : Infinity;
    if (!active || active.columns.length > maxCount) return undefined;
    return createActiveSetJacobian(design, active.columns, active.ridge);
  }

  /** For a separable penalty: the columns at whose coefficients it is differentiable, and its second derivatives. */
  #findActiveColumns({
    coefficients,
    multiplier,
  }: PenalizedFit): { columns: Int32Array; ridge: Float64Array } | undefined {
    const { design } = this.span;
    const separable = this.penalty.scaled(multiplier).separable(design.columns);
    if (!separable) return undefined;
    const { weight, lower, upper, ridge } = separable;
    const columns = design.allColumns.filter((j) => {
      const value = coefficients[j];
      return (value !== 0 || weight[j] === 0) && lower[j] < value && value < upper[j];
    });
    return { columns, ridge };
  }
}
