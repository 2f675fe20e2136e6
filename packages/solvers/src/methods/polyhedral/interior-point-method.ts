import { sumAbs } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { type ConicCandidate, type ConicForm, ConicSolver } from "@tightfit/penalties/internal";
import { type Certificate, certify, isAcceptable } from "../../duality-gap/certificate.js";
import { isUnboundedStep } from "../../duality-gap/unbounded.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";

const MAX_ITERATIONS = 400;

/** Certifies the candidates of the conic solver, for a penalty that has a conic form and no closed-form proximal map. */
export class InteriorPointMethod implements Method {
  readonly name = "interior-point";
  #solver: ConicSolver | undefined;
  /** At the multiplier 0 only the constraints remain, which is another sparsity pattern. */
  #domainSolver: ConicSolver | undefined;

  constructor(
    private readonly context: SolverContext,
    private readonly form: ConicForm,
  ) {}

  solve(task: Task): Iterate {
    const { response, responseNorm, multiplier, start, tolerance } = task;
    const { design, maxIterations = MAX_ITERATIONS } = this.context;
    const penalty = this.context.penalty.scaled(multiplier);
    const solver =
      multiplier > 0
        ? (this.#solver ??= new ConicSolver(design, this.form))
        : (this.#domainSolver ??= new ConicSolver(design, penalty.toConicForm(design.columns)!));
    const gapTolerance = (tolerance * responseNorm ** 2) / 2;
    const conicTask = { response, multiplier: multiplier || 1, start, gapTolerance, maxIterations };
    let best: Certificate | undefined;
    for (const candidate of solver.generateCandidates(conicTask)) {
      const certificate = this.#certify(task, penalty, candidate);
      const { iterations, lastStep } = solver;
      const isFinal = candidate.isOptimal
        ? isAcceptable(this.context, task, certificate, candidate.subgradientError * sumAbs(candidate.coefficients))
        : certificate.dualityGap <= gapTolerance;
      if (isFinal) return { ...certificate, status: "converged", iterations };
      const mayBeUnbounded = lastStep && !certificate.certified && certificate.objective < 0;
      if (mayBeUnbounded && isUnboundedStep(design, penalty, lastStep, candidate.subgradient)) {
        return { ...certificate, status: "unbounded", iterations };
      }
      const isBetter = best?.certified
        ? certificate.dualityGap < best.dualityGap
        : certificate.certified || certificate.objective < (best?.objective ?? Infinity);
      if (!best || isBetter) best = certificate;
    }
    const { iterations } = solver;
    const failureStatus = iterations >= maxIterations ? "iteration-limit" : "stalled";
    // Without a feasible dual point, the general search still bounds the gap, if only by the objective.
    const { coefficients, fitted, dualPoint: dual, dualityGap, objective } = best!;
    const certificate =
      dualityGap <= Math.abs(objective) ? best! : certify(design, task, penalty, { coefficients, fitted, dual });
    return {
      ...certificate,
      status: isAcceptable(this.context, task, certificate) ? "converged" : failureStatus,
      iterations,
    };
  }

  #certify(task: Task, penalty: Penalty, candidate: ConicCandidate): Certificate {
    const { design } = this.context;
    const { coefficients, residual, subgradient, conjugate, subgradientError } = candidate;
    return certify(design, task, penalty, {
      coefficients,
      fitted: design.times(coefficients),
      dual: design.storage === "identity" ? subgradient : residual,
      knownConjugate: { point: subgradient, scale: 1, value: conjugate },
      knownConjugateError: subgradientError,
    });
  }

  dispose(): void {
    this.#solver?.dispose();
    this.#domainSolver?.dispose();
  }
}
