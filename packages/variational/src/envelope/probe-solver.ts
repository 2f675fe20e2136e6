import { addScaled, dot, norm, scale, subtract, sumAbs } from "@tightfit/linalg/internal";
import { createSolver, type Solver } from "@tightfit/solvers";
import { NO_LINE, type Probe, type CurveContext } from "../probe.js";

/** A probe with its coefficients, for warm starts. */
export interface Fit extends Probe {
  tau: number;
  coefficients: Float64Array;
}

export interface FitRequest {
  tau: number;
  /** The response is `center + tau * tilt`. The defaults are μ and ε. */
  center?: Float64Array;
  tilt?: Float64Array;
  start: Float64Array;
  /** The maximum difference between the probe's primal and dual bounds, in units of M. */
  maxWidth: number;
}

/** Solves the estimator's problem for other responses and other multipliers of the penalty. */
export class ProbeSolver {
  readonly #solver: Solver;

  constructor(readonly context: CurveContext) {
    this.#solver = createSolver(context.design, context.penalty);
  }

  /** Ignores the solver's status: an unconverged solution gives valid, wider bounds. */
  fit({ tau, center = this.context.mean, tilt = this.context.noise, start, maxWidth }: FitRequest): Fit {
    const { context } = this;
    const response = addScaled(center, tau, tilt);
    const squaredNorm = dot(response, response);
    const tolerance = squaredNorm > 0 ? Math.min(1, (2 * maxWidth * tau) / squaredNorm) : 0;
    const solution = this.#solver.solve(response, { multiplier: tau, start, tolerance });
    const { coefficients, fitted, dualPoint, dualResidual } = solution;
    // The solver's certificate holds up to rounding at the response's size, which dividing by τ magnifies.
    const rounding = dualResidual * sumAbs(coefficients) + context.rounding * Math.sqrt(squaredNorm) * norm(fitted);
    const conjugate = solution.conjugate + rounding;
    return {
      tau,
      coefficients,
      ...context.createPrimalPoint(subtract(fitted, context.mean), context.penalty.value(coefficients)),
      ...(solution.certified
        ? context.createDualPoint(scale(dualPoint, 1 / tau), conjugate / tau)
        : { tangent: NO_LINE }),
    };
  }

  dispose(): void {
    this.#solver.dispose();
  }
}
