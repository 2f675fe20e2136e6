import { addScaled, maxAbs, norm, subtract } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { createIdentityJacobian, Splitting } from "@tightfit/penalties/internal";
import { type Certificate, certify, isAcceptable } from "../../duality-gap/certificate.js";
import { computeConjugateError, computeResidualMagnitude, computeRoundingBound } from "../../duality-gap/rounding.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";
import { computeStepUnit } from "../newton/step-size-schedule.js";
import { NewtonSystem, type LinearSolve } from "../newton/system.js";
import type { Status } from "../../solution.js";
import { isUnboundedStep } from "../../duality-gap/unbounded.js";

const CHECK_INTERVAL = 25;
/** The status is "stalled" if this many iterations do not halve the consensus residual. */
const MAX_STALLED_ITERATIONS = 2000;

type SplittingStart = ConstructorParameters<typeof Splitting>[2];

/**
 * Douglas-Rachford splitting, for custom penalties and sums without an exact proximal map. The smooth term is least
 * squares.
 */
export class SplittingMethod implements Method {
  readonly name = "splitting";
  readonly #system: NewtonSystem;
  #prepared: { step: number; solve: LinearSolve } | undefined;
  #previous: SplittingStart | undefined;

  constructor(private readonly context: SolverContext) {
    this.#system = new NewtonSystem(context.design, 1e-14);
  }

  solve(task: Task): Iterate {
    const { design, maxIterations = 50_000 } = this.context;
    const step = computeStepUnit(design);
    const initialState = (!task.start && this.#previous) || {
      point: task.start ?? new Float64Array(design.columns),
      step,
    };
    let result = this.#run(task, initialState, maxIterations);
    // A step size far from the default loses precision, which a restart from the same point at the default recovers.
    if (result.status === "stalled" && this.#previous!.step !== step && result.iterations < maxIterations) {
      const retry = this.#run(task, { ...this.#previous!, step }, maxIterations - result.iterations);
      const bestResult = retry.status === "converged" || retry.dualityGap < result.dualityGap ? retry : result;
      result = { ...bestResult, iterations: result.iterations + retry.iterations };
    }
    if (result.status !== "converged") this.#previous = undefined;
    return result;
  }

  #run(task: Task, initialState: SplittingStart, maxIterations: number): Iterate {
    const { response, responseNorm, multiplier, tolerance } = task;
    const { design } = this.context;
    const penalty = this.context.penalty.scaled(multiplier);
    const terms = (this.context.penalty.splitTerms ?? []).map((term) => term.scaled(multiplier));
    const splitting = new Splitting(
      terms,
      (vector, step) => this.#proxLeastSquares(response, vector, step),
      initialState,
    );
    const finish = (certificate: Certificate, status: Status): Iterate => {
      const { step, subgradients, iterations } = splitting;
      this.#previous = { point: certificate.coefficients.slice(), step, subgradients };
      splitting.dispose();
      return { ...certificate, status, iterations };
    };

    const maxColumnNorm = maxAbs(design.columnNorms);
    for (let minError = Infinity, lastProgressIteration = 0; ;) {
      const previousConsensus = splitting.consensus;
      splitting.advance(Math.min(CHECK_INTERVAL, maxIterations - splitting.iterations));
      const { consensus, residualNorm, step, hasConverged } = splitting;
      const roundingTolerance = computeRoundingBound(
        design.rows,
        design.columns,
        computeResidualMagnitude(design, responseNorm, consensus),
      );
      const isWithinRounding =
        hasConverged || residualNorm <= roundingTolerance * Math.min(step * maxColumnNorm, 1e4 / maxColumnNorm);
      const isAtIterationLimit = splitting.iterations >= maxIterations;
      const mayMeetTolerance = (residualNorm / step) * norm(consensus) <= tolerance * responseNorm ** 2;
      // Divided by √step, the consensus residual is comparable across changes of the step size.
      const error = residualNorm / Math.sqrt(step);
      const hasImproved = error < minError / 2;
      if (hasImproved) [minError, lastProgressIteration] = [error, splitting.iterations];
      const isStalled = hasConverged || splitting.iterations > lastProgressIteration + MAX_STALLED_ITERATIONS;
      const hasStopped = isStalled || (isWithinRounding && !hasImproved);

      if (hasStopped || isAtIterationLimit || mayMeetTolerance) {
        const certificate = this.#certify(task, penalty, terms, splitting);
        const hasNoConjugate = !certificate.certified && !penalty.conjugate(previousConsensus, consensus);
        const meetsTolerance = certificate.dualityGap <= (tolerance * responseNorm ** 2) / 2;
        const hasConverged = hasNoConjugate
          ? isWithinRounding && certificate.objective < Infinity
          : isAcceptable(this.context, task, certificate);
        if (meetsTolerance || (hasConverged && (hasStopped || isAtIterationLimit)))
          return finish(certificate, "converged");
        if (isStalled || isAtIterationLimit)
          return finish(certificate, isAtIterationLimit ? "iteration-limit" : "stalled");
      }
      const { points } = splitting;
      const hasNegativeTerm = terms.length > 1 && terms.some((term, i) => term.evaluate(points[i]) < 0);
      if (
        hasNegativeTerm &&
        isUnboundedStep(design, penalty, subtract(consensus, previousConsensus), sumVectors(splitting.subgradients))
      ) {
        return finish(this.#certify(task, penalty, terms, splitting), "unbounded");
      }
    }
  }

  /** The minimizer of ½‖y − Xb‖² + ‖b − v‖² / 2t is v + t X'z, where (I + t X X') z = y − Xv. */
  #proxLeastSquares(response: Float64Array, vector: Float64Array, step: number): Float64Array {
    const { design } = this.context;
    if (this.#prepared?.step !== step) {
      this.#prepared = { step, solve: this.#system.prepare(createIdentityJacobian(design.columns), step) };
    }
    const { solve } = this.#prepared;
    const residual = subtract(response, design.times(vector));
    if (solve.computeCoefficientStep) return addScaled(vector, 1, solve.computeCoefficientStep(residual));
    return addScaled(vector, step, design.transposeTimes(solve(residual)));
  }

  #certify(task: Task, penalty: Penalty, terms: Penalty[], splitting: Splitting): Certificate {
    const { design } = this.context;
    const { points, subgradients, feasiblePoint: coefficients } = splitting;
    const conjugates = terms.map((term, i) => term.conjugateAtSubgradient(subgradients[i], points[i]));
    const knownConjugate = {
      point: sumVectors(conjugates.map(({ point }) => point)),
      scale: 1,
      value: conjugates.reduce((sum, { value }) => sum + value, computeConjugateError(coefficients, splitting.step)),
    };
    const dual = subtract(task.response, design.times(splitting.consensus));
    return certify(design, task, penalty, { coefficients, fitted: design.times(coefficients), dual, knownConjugate });
  }

  dispose(): void {
    this.#system.dispose();
  }
}

function sumVectors(vectors: Float64Array[]): Float64Array {
  return vectors.reduce((sum, vector) => addScaled(sum, 1, vector));
}
