import { CHOLESKY_BLOCK, dot, isEqual, maxAbs, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import { certify, isAcceptable } from "../../duality-gap/certificate.js";
import { hasCancellation, computeRoundingBound } from "../../duality-gap/rounding.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";
import type { Status } from "../../solution.js";
import { Face } from "./face.js";

/**
 * Continuation multiplies the multiplier by this ratio per iteration, which keeps the free set close to its final one.
 */
const CONTINUATION_RATIO = 0.6;
/** Below this fraction of its initial multiplier, continuation goes directly to the target. */
const CONTINUATION_RANGE = 1e-8;
/** The typical rounding error of a correlation, relative to the residual's magnitude. */
const TYPICAL_ROUNDING_ERROR = 8 * UNIT_ROUNDOFF;
/**
 * Below this relative pivot, iterative refinement can improve a solution whose KKT residuals are already negligible.
 */
const SMALL_PIVOT = 1e-2;

/**
 * The exact method for separable penalties. Each iteration minimizes over the current face with an updated Cholesky
 * factor, screens the fixed columns, and frees a block of the largest KKT violations. It terminates when there are
 * none.
 */
export class ActiveSet implements Method {
  readonly name = "active-set";
  readonly #face: Face;
  readonly #hasRidge: boolean;
  readonly #isAllRidge: boolean;
  #isWarm = false;
  #iterations = 0;

  /**
   * @param maxFreeCount Above this free set size, the status is "stalled", so that a more suitable method continues.
   */
  constructor(
    private readonly context: SolverContext,
    private readonly form: SeparableForm,
    private readonly maxFreeCount: number,
  ) {
    this.#hasRidge = hasRidge(form);
    this.#isAllRidge = this.#hasRidge && form.ridge.every((ridge) => ridge > 0);
    this.#face = new Face(context.design, form, this.#hasRidge);
  }

  solve(task: Task): Iterate {
    const { response, multiplier, start } = task;
    const { design, penalty } = this.context;
    this.#iterations = 0;
    this.#face.responseNorm = task.responseNorm;
    this.#face.gapTolerance = this.#isAllRidge ? (task.tolerance * task.responseNorm ** 2) / 2 : 0;
    let status = this.#prepare(response, multiplier, start) ? this.#iterate(task) : "unbounded";
    // Only a tilt can make the penalty negative. Without one, such a ray is rounding error on nearly dependent columns.
    if (status === "unbounded" && maxAbs(this.form.tilt) === 0) status = "stalled";
    this.#isWarm = status === "converged";
    const freeSetResult = this.#isWarm ? this.#certifyFromFreeSet() : undefined;
    if (
      freeSetResult &&
      !hasCancellation(this.#face.magnitude, task.responseNorm) &&
      isAcceptable(this.context, task, freeSetResult)
    )
      return freeSetResult;

    const { coefficients, fitted, residual: dual } = this.#face;
    this.#face.recomputeResiduals();
    const scaledPenalty = penalty.scaled(multiplier);
    let certificate = certify(design, task, scaledPenalty, { coefficients, fitted, dual });
    if (freeSetResult && !isAcceptable(this.context, task, certificate)) {
      const refined = certify(design, task, scaledPenalty, {
        coefficients,
        fitted,
        dual: this.#face.refineDualPoint(),
      });
      if (refined.dualityGap < certificate.dualityGap) certificate = refined;
      if (!isAcceptable(this.context, task, certificate)) status = "stalled";
    }
    return { ...certificate, status, iterations: this.#iterations };
  }

  /**
   * Sets the face's initial point, multiplier and residuals. Returns false if a zero column makes the problem
   * unbounded.
   */
  #prepare(response: Float64Array, multiplier: number, start: Float64Array | undefined): boolean {
    const face = this.#face;
    const canContinue = this.#isWarm && !start;
    const isSameResponse = canContinue && isEqual(face.response, response);
    if (!isSameResponse) {
      face.response.set(response);
      face.multiplier = multiplier;
    }
    if (!canContinue) face.freeSet.clear();
    const needsRestart = !face.setRidgeMultiplier(multiplier) || !canContinue;
    if (needsRestart && !face.restart(start ?? face.coefficients, this.maxFreeCount)) return false;
    if (needsRestart || !isSameResponse) {
      face.recomputeResiduals();
      face.predictor.reset();
    } else if (multiplier > CONTINUATION_RATIO * face.multiplier)
      face.addPredictedColumns(multiplier, this.#computeBlockSize());
    return true;
  }

  #iterate({ multiplier, tolerance }: Task): Status {
    const { design, maxIterations = 1000 + 20 * Math.min(design.rows + design.columns, 1e5) } = this.context;
    const face = this.#face;
    const { freeSet, violationSearch, residual } = face;
    let minContinuationMultiplier = Math.max(multiplier, CONTINUATION_RANGE * face.multiplier);
    let isColdStart = freeSet.size === 0 && multiplier > 0;
    let firstNewIndex = Infinity;
    /** Increased whenever a violation proves to be rounding error. */
    let roundingEstimate = TYPICAL_ROUNDING_ERROR;
    let previousKktResidual = Infinity;
    let roundingTolerance = Infinity;

    while (this.#iterations++ < maxIterations) {
      if (freeSet.size > this.maxFreeCount) return "stalled";
      const isAtTarget = face.multiplier === multiplier;
      if (!isAtTarget)
        face.setMultiplier(
          CONTINUATION_RATIO * face.multiplier > minContinuationMultiplier && multiplier > 0
            ? CONTINUATION_RATIO * face.multiplier
            : multiplier,
        );
      // After an inexact solve, a violation that produces no step is not necessarily rounding error.
      const wasInexact = face.gapTolerance > 0 && face.maxKktResidual > roundingTolerance;
      if (!face.minimize(firstNewIndex) && firstNewIndex < Infinity && isAtTarget && !wasInexact) roundingEstimate *= 4;
      face.recomputeResiduals();
      if (!Number.isFinite(face.magnitude + face.maxKktResidual)) return this.#resetAfterOverflow();
      roundingTolerance = computeRoundingBound(design.rows, freeSet.size + face.fixedColumns.size, face.magnitude);
      if (roundingEstimate * face.magnitude > roundingTolerance) return "stalled";

      violationSearch.scan(residual, face.multiplier);
      if (isColdStart) {
        face.setMultiplier(Math.max(face.multiplier, CONTINUATION_RATIO * violationSearch.estimateEntryMultiplier()));
        minContinuationMultiplier = Math.max(multiplier, CONTINUATION_RANGE * face.multiplier);
        isColdStart = false;
      }
      const threshold = Math.max(
        roundingEstimate * face.magnitude,
        Math.min(2 * face.maxKktResidual, roundingTolerance),
      );
      const count = violationSearch.selectViolations(residual, face.multiplier, this.#computeBlockSize(), threshold);
      firstNewIndex = count > 0 ? freeSet.size : Infinity;
      if (count > 0) {
        previousKktResidual = Infinity;
        if (!face.addCandidates(count) && face.addDependentCandidate() === "unbounded") return "unbounded";
      } else if (face.multiplier === multiplier) {
        if (this.#computeInexactGap() !== undefined) return "converged";
        const kktResidual = face.maxKktResidual;
        if (kktResidual >= previousKktResidual / 2) return kktResidual <= roundingTolerance ? "converged" : "stalled";
        const isWithinRounding = kktResidual <= TYPICAL_ROUNDING_ERROR * face.magnitude;
        if (isWithinRounding && (tolerance > 0 || previousKktResidual < Infinity || !this.#hasSmallPivot()))
          return "converged";
        previousKktResidual = kktResidual;
      }
    }
    this.#iterations--;
    return "iteration-limit";
  }

  /** Resets the coefficients to the feasible point nearest 0, because the current ones are not finite. */
  #resetAfterOverflow(): Status {
    this.#face.restart(new Float64Array(this.context.design.columns), 0);
    return "stalled";
  }

  /**
   * Large blocks cost less per column, but most of a block is rejected when the free set's size approaches the row
   * count.
   */
  #computeBlockSize(): number {
    const { rows: rowCount, columns: columnCount } = this.context.design;
    const { size } = this.#face.freeSet;
    const capacity = columnCount > rowCount && !this.#hasRidge ? (rowCount - size) >> 2 : CHOLESKY_BLOCK;
    return Math.max(1, Math.min(CHOLESKY_BLOCK, Math.max(10, size >> 1), capacity));
  }

  /**
   * Returns the duality gap Σ kktResidual² / (2 ridge), if the residuals exceed rounding error and it is within
   * tolerance.
   */
  #computeInexactGap(): number | undefined {
    const { freeSet, gapTolerance, maxKktResidual, magnitude } = this.#face;
    if (
      gapTolerance === 0 ||
      freeSet.ridgeMultiplier === freeSet.factoredMultiplier ||
      maxKktResidual <= TYPICAL_ROUNDING_ERROR * magnitude
    )
      return undefined;
    let dualityGap = 0;
    for (let i = 0; i < freeSet.size; i++)
      dualityGap += freeSet.kktResiduals[i] ** 2 / (2 * freeSet.getRidge(freeSet.columns[i]));
    return dualityGap <= gapTolerance ? dualityGap : undefined;
  }

  #hasSmallPivot(): boolean {
    const { size, columns, factor } = this.#face.freeSet;
    const norms = this.context.design.columnNorms;
    for (let i = 0; i < size; i++) if (factor.pivot(i) < SMALL_PIVOT * norms[columns[i]]) return true;
    return false;
  }

  /**
   * Computes the certificate from the free set alone. Screening has proved that X'r is a subgradient at every fixed
   * column. At a free column it differs from one by the KKT residual, so only those residuals contribute to the duality
   * gap.
   */
  #certifyFromFreeSet(): Iterate {
    const { coefficients, fitted, residual, freeSet, multiplier, fixedColumns, fixedFit, violationSearch } = this.#face;
    const { weight, tilt } = this.form;
    let penaltyValue = 0;
    if (fixedColumns.size > 0) {
      for (const j of fixedColumns) {
        const b = coefficients[j];
        penaltyValue += multiplier * (weight[j] * Math.abs(b) + tilt[j] * b) + (freeSet.getRidge(j) * b * b) / 2;
      }
    }
    let conjugate = fixedColumns.size > 0 ? dot(residual, fixedFit) - penaltyValue : 0;
    let signedGap = 0;
    let dualResidual = violationSearch.maxIgnoredViolation;
    for (let i = 0, { size, columns, kktResiduals, slopes } = freeSet; i < size; i++) {
      const j = columns[i];
      const b = coefficients[j];
      const ridgeTerm = (freeSet.getRidge(j) * b * b) / 2;
      penaltyValue += multiplier * slopes[j] * b + ridgeTerm;
      conjugate += ridgeTerm;
      signedGap += b * kktResiduals[i];
      if (Math.abs(kktResiduals[i]) > dualResidual) dualResidual = Math.abs(kktResiduals[i]);
    }
    const inexactGap = this.#computeInexactGap();
    return {
      coefficients,
      fitted,
      objective: dot(residual, residual) / 2 + penaltyValue,
      dualityGap: inexactGap ?? Math.abs(signedGap),
      dualResidual: inexactGap === undefined ? dualResidual : violationSearch.maxIgnoredViolation,
      dualPoint: residual,
      conjugate: inexactGap === undefined ? conjugate : conjugate + signedGap + inexactGap,
      certified: true,
      status: "converged",
      iterations: this.#iterations,
      supportSuperset: fixedColumns.size === 0 ? freeSet : undefined,
    };
  }

  dispose(): void {
    this.#face.freeSet.factor.dispose();
    this.#face.violationSearch.dispose();
  }
}

export function hasRidge({ ridge }: SeparableForm): boolean {
  return maxAbs(ridge) > 0;
}
