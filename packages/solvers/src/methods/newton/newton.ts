import { maxAbs, norm, scale, subtract, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { type Certificate, isAcceptable } from "../../duality-gap/certificate.js";
import { computeResidualMagnitude } from "../../duality-gap/rounding.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";
import type { Status } from "../../solution.js";
import { DualProblem } from "./dual-problem.js";
import { StepSizeSchedule, computeStepUnit } from "./step-size-schedule.js";
import { NewtonSystem } from "./system.js";

/** A subproblem's permitted error, relative to its step. Detecting an unbounded ray needs a much smaller one. */
const SUBPROBLEM_TOLERANCE = 0.5;
const RAY_TOLERANCE = 1e-6;
/** The permitted relative error that a large σ causes in the fit: before refinement, and in the result. */
const MAX_INTERMEDIATE_ERROR = 1e-4;
const MAX_FINAL_ERROR = 1e-11;
/** The permitted relative gradient norm of the last subproblem, if σ adds no error. The duality gap has its square. */
const MAX_SUBPROBLEM_ERROR = 2e-8;
/** The maximum factor by which the previous dual point is scaled for a larger multiplier. */
const MAX_DUAL_SCALING = 4;

/**
 * The proximal point method, b ← argmin objective + ‖· − b‖² / 2σ with an increasing step size σ, for any penalty whose
 * proximal map has a Jacobian. Each subproblem has a smooth dual in z, whose gradient is
 *
 *     z − y + X prox(b + σ X'z),
 *
 * and is solved by semismooth Newton steps. Their cost depends on the Jacobian's rank, not on the columns' correlation.
 */
export class Newton implements Method {
  readonly name = "newton";
  readonly #system: NewtonSystem;
  readonly #stepUnit: number;
  #previous: { coefficients: Float64Array; dual: Float64Array; multiplier: number } | undefined;

  constructor(private readonly context: SolverContext) {
    const { design } = context;
    this.#system = new NewtonSystem(design, 1e-2);
    this.#stepUnit = computeStepUnit(design);
  }

  solve(task: Task): Iterate {
    const { responseNorm, multiplier, start, tolerance } = task;
    const { design, maxIterations = 2000 } = this.context;
    const penalty = this.context.penalty.scaled(multiplier);
    if (start) this.#system.reset();
    const dual = new DualProblem(design, task, penalty, ...this.#getInitialPoint(task));
    const maxColumnNorm = maxAbs(design.columnNorms);
    const ridgeStepSize = this.#computeRidgeStepSize(penalty);
    const schedule = new StepSizeSchedule(this.#stepUnit, maxAbs(dual.center) > 0, ridgeStepSize);
    let iterations = 0;
    let mayBeUnbounded = false;
    /** The best certificate that was not acceptable. Later iterations, at a larger σ, can be less accurate. */
    let bestRejected: Certificate | undefined;
    const finish = (certificate: Certificate, failureStatus: Status): Iterate => {
      const hasConverged = failureStatus !== "unbounded" && isAcceptable(this.context, task, certificate);
      this.#previous = hasConverged
        ? { coefficients: certificate.coefficients.slice(), dual: dual.z, multiplier }
        : undefined;
      if (hasConverged) return { ...certificate, status: "converged", iterations };
      const bestCertificate =
        bestRejected && !(certificate.dualityGap <= bestRejected.dualityGap) ? bestRejected : certificate;
      return { ...bestCertificate, status: failureStatus, iterations };
    };

    for (;;) {
      const { stepSize } = schedule;
      dual.setStepSize(stepSize);
      // The rounding error of the fit per unit of σ, which is proportional to the norm of the proximal map's input.
      const proxError = ridgeStepSize ? 0 : 8 * UNIT_ROUNDOFF * maxColumnNorm * norm(dual.correlations);
      // With a ridge, the first subproblem is the full problem, so it is solved to rounding error.
      const subproblemTolerance = ridgeStepSize
        ? 0
        : (mayBeUnbounded ? RAY_TOLERANCE : SUBPROBLEM_TOLERANCE) / Math.sqrt(stepSize);
      const maxSteps = Math.min(schedule.maxSteps, maxIterations - iterations);
      const steps = this.#solveSubproblem(dual, responseNorm, subproblemTolerance, stepSize * proxError, maxSteps);
      iterations += Math.max(steps, 1);

      const magnitude = computeResidualMagnitude(design, responseNorm, dual.point);
      const isDominatedByProxError =
        dual.gradientNorm > MAX_FINAL_ERROR * magnitude && dual.gradientNorm <= 10 * stepSize * proxError;
      if (isDominatedByProxError) dual.refine(this.#system);
      const dualResidual = dual.distanceFromCenter / stepSize;
      const roundingError = 16 * UNIT_ROUNDOFF * magnitude * maxColumnNorm;
      const isSubproblemSolved =
        dual.gradientNorm <=
        (stepSize * proxError > MAX_FINAL_ERROR * magnitude ? MAX_FINAL_ERROR : MAX_SUBPROBLEM_ERROR) * magnitude;
      // On collinear columns ‖b‖ is large, so a dual residual at rounding level can still leave a large duality gap.
      // Further iterations reduce it, because z is a variable of its own and does not inherit the rounding of y − Xb.
      if ((dualResidual <= roundingError && isSubproblemSolved) || schedule.isStalled) {
        const certificate = dual.certify();
        if (dualResidual === 0 || isAcceptable(this.context, task, certificate)) return finish(certificate, "stalled");
        if (certificate.dualityGap < (bestRejected?.dualityGap ?? Infinity)) {
          bestRejected = { ...certificate, dualPoint: certificate.dualPoint.slice() };
        }
      }
      const gapTolerance = (tolerance * responseNorm ** 2) / 2;
      if (dual.gradientNorm ** 2 / 2 + dualResidual * norm(dual.point) <= 20 * gapTolerance) {
        const certificate = dual.certify();
        if (certificate.dualityGap <= gapTolerance) return finish(certificate, "stalled");
      }
      if (mayBeUnbounded && dual.isUnbounded()) return finish(dual.certify(), "unbounded");
      if (iterations >= maxIterations) return finish(dual.certify(), "iteration-limit");
      if (schedule.isStalled && !schedule.raiseMaxStepSize()) return finish(dual.certify(), "stalled");

      if (steps === schedule.maxSteps) {
        schedule.reduceStepSize();
        continue;
      }
      schedule.update(dualResidual, steps, (MAX_INTERMEDIATE_ERROR * magnitude) / proxError);
      mayBeUnbounded = schedule.isSlow && penalty.evaluate(dual.point) < 0;
      dual.recenter();
    }
  }

  /**
   * Takes Newton steps until the gradient is small relative to the primal step, or is rounding error. Returns their
   * count.
   */
  #solveSubproblem(
    dual: DualProblem,
    responseNorm: number,
    subproblemTolerance: number,
    proxError: number,
    maxSteps: number,
  ): number {
    for (let steps = 0, previousGradientNorm = Infinity; ; steps++) {
      const { gradientNorm, distanceFromCenter, point } = dual;
      const magnitude = computeResidualMagnitude(this.context.design, responseNorm, point);
      const isSolved =
        gradientNorm <= Math.max(subproblemTolerance * distanceFromCenter, proxError, 8 * UNIT_ROUNDOFF * magnitude);
      const isLimitedByRounding =
        !dual.usedStaleFactor && gradientNorm > previousGradientNorm / 2 && gradientNorm < 1e-9 * magnitude;
      if (isSolved || isLimitedByRounding || steps === maxSteps) return steps;
      previousGradientNorm = gradientNorm;
      dual.takeNewtonStep(this.#system);
    }
  }

  /**
   * Returns initial coefficients, and a dual point at which they are approximately a fixed point of the proximal map.
   */
  #getInitialPoint({ response, multiplier, start }: Task): [Float64Array, Float64Array] {
    const { design } = this.context;
    const previous = this.#previous;
    // Scaled with the multiplier, the previous X'z remains a subgradient, so the first step stays on the previous face.
    if (!start && previous)
      return [
        previous.coefficients,
        scale(previous.dual, Math.min(multiplier / previous.multiplier || 1, MAX_DUAL_SCALING)),
      ];
    if (start && maxAbs(start) > 0) return [start, subtract(response, design.times(start))];
    // On a cold start z is 0, because z = y would make every coefficient active.
    return [new Float64Array(design.columns), new Float64Array(design.rows)];
  }

  /**
   * A ridge on every coefficient makes the dual smooth, so this returns a σ at which the proximal term is negligible.
   */
  #computeRidgeStepSize(penalty: Penalty): number | undefined {
    const form = penalty.separable(this.context.design.columns);
    if (!form) return undefined;
    let minRidge = Infinity;
    for (let j = 0; j < form.ridge.length; j++)
      if (form.lower[j] < form.upper[j]) minRidge = Math.min(minRidge, form.ridge[j]);
    return minRidge * this.#stepUnit > 1e-5 && minRidge < Infinity ? 1e18 / minRidge : undefined;
  }

  dispose(): void {
    this.#system.dispose();
  }
}
