import type { Interval } from "@tightfit/core";
import { addScaled, distance, dot, subtract } from "@tightfit/linalg/internal";
import { converged, solve } from "@tightfit/solvers";
import type { GainBracket } from "../arc.js";
import { createExactInterval, bracketByDualityGap } from "../bracket.js";
import { NO_LINE, type CurveContext } from "../probe.js";
import type { Fit, ProbeSolver } from "./probe-solver.js";

/** The relative tolerance within which two vectors of fitted values are equal. */
const EQUALITY_TOLERANCE = 1e-12;
const MAX_ROUNDS = 60;
const INITIAL_TAU = 0.1;
const MIN_TAU = 1e-5;

/** The feasible fitted values nearest to μ, where the curve starts. */
export class NearestFeasiblePoint {
  /** t_c. */
  readonly radius: Interval;
  /** Radii within this tolerance of t_c are treated as t_c. */
  readonly radiusTolerance: number;
  /** Coefficients that attain the nearest point, not necessarily with the minimum penalty. */
  readonly fit: Fit;
  readonly #context: CurveContext;
  /** A bound on the distance from the computed point to the true one. */
  readonly #error: number = 0;

  constructor(context: CurveContext) {
    const { design, mean, penalty, target } = (this.#context = context);
    const deviation = new Float64Array(design.rows);
    if (context.targetPenalty < Infinity) {
      this.radius = createExactInterval(0);
      this.radiusTolerance = 0;
      this.fit = { tau: 0, coefficients: target, deviation, radius: 0, gain: 0, tangent: NO_LINE };
      return;
    }
    const { coefficients, dualityGap } = converged(solve(design, mean, penalty.domain()));
    const point = context.createPrimalPoint(subtract(design.times(coefficients), mean), penalty.value(coefficients));
    const isMeanFeasible =
      point.radius <= EQUALITY_TOLERANCE * (context.meanNorm + dot(design.columnNorms, coefficients.map(Math.abs)));
    const lower = Math.sqrt(Math.max(0, point.radius ** 2 - 2 * dualityGap));
    this.radiusTolerance = isMeanFeasible ? 0 : context.rounding * (context.meanNorm + point.radius);
    this.radius = isMeanFeasible
      ? createExactInterval(0)
      : {
          value: point.radius,
          lower: Math.max(0, lower - this.radiusTolerance),
          upper: point.radius + this.radiusTolerance,
        };
    this.fit = { ...point, ...(isMeanFeasible && { deviation, radius: 0 }), tau: 0, coefficients, tangent: NO_LINE };
    if (!isMeanFeasible) this.#error = bracketByDualityGap(0, dualityGap).upper;
  }

  /**
   * Computes the gain at t_c, which requires the minimum penalty among the coefficients that attain the nearest point.
   * Uses the method of multipliers: fit the point plus τz, set z to the residual divided by τ, and repeat.
   */
  minimizePenalty(probeSolver: ProbeSolver, maxWidth: number): { fit: Fit; bracket: GainBracket } {
    const { mean, meanNorm, noise, noiseNorm } = this.#context;
    const center = addScaled(mean, 1, this.fit.deviation);
    const tolerance = EQUALITY_TOLERANCE * (meanNorm + this.fit.radius + INITIAL_TAU * noiseNorm);
    let best = this.fit;
    let upper = Infinity;
    let [tau, tilt, start, primalResidual] = [INITIAL_TAU, noise, best.coefficients, Infinity];
    for (let round = 0; round < MAX_ROUNDS && !(upper - best.gain <= maxWidth); round++) {
      const fit = probeSolver.fit({ tau, center, tilt, start, maxWidth: 0 });
      if (!fit.dualDeviation) break;
      const bound = this.#boundAtPoint(fit, fit.dualDeviation);
      upper = Math.min(upper, bound);
      if (fit.tangent.offset < best.tangent.offset)
        best = { ...best, tangent: fit.tangent, dualDeviation: fit.dualDeviation };

      const previousPrimalResidual = primalResidual;
      primalResidual = distance(fit.deviation, this.fit.deviation);
      const gain = fit.gain - 2 * fit.tangent.slope * primalResidual;
      if (primalResidual <= tolerance && gain > best.gain) best = { ...best, coefficients: fit.coefficients, gain };
      if (primalResidual > previousPrimalResidual / 10) tau = Math.max(MIN_TAU, tau / 5);
      [tilt, start] = [subtract(noise, fit.dualDeviation), fit.coefficients];
    }
    return { fit: best, bracket: { lower: Math.min(best.gain, upper), upper, tangent: best.tangent } };
  }

  /** The dual bound with the fitted values fixed at the nearest point. The tangent bounds them over a whole ball. */
  #boundAtPoint({ tangent }: Fit, dualDeviation: Float64Array): number {
    return tangent.offset + dot(dualDeviation, this.fit.deviation) + 2 * tangent.slope * this.#error;
  }
}
