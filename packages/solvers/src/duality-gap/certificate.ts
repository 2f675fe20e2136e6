import { columnSpace, denseDesign, type Design } from "@tightfit/linalg";
import { dot, maxAbs, scale, subtract, sumAbs, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import type { DualValue, Penalty } from "@tightfit/penalties";
import { Separable } from "@tightfit/penalties/internal";
import type { ValidatedResponse, SolverContext, Task } from "../methods/method.js";
import type { FullSolution } from "../solution.js";
import {
  computeResidualMagnitude,
  computeRoundingBound,
  hasCancellation,
  hasDisparateNorms,
  isZeroMatrix,
} from "./rounding.js";

export type Certificate = Omit<FullSolution, "status" | "method" | "iterations">;

/** A point to certify. */
export interface Candidate {
  coefficients: Float64Array;
  fitted: Float64Array;
  /** An estimate of the dual solution z, such as the residual. */
  dual: Float64Array;
  /** If `dual` is the residual y − `fitted`, its squared norm, which saves two passes over the rows. */
  squaredResidualNorm?: number;
  /** Receives the dual point if it has to be scaled, which saves an allocation. */
  dualPointBuffer?: Float64Array;
  /** X'z, if known. An entry may be 0 where the coefficient is 0 and the dual constraint is proved inactive. */
  correlations?: Float64Array;
  /** A vector close to X'z, with a bound on the conjugate there. */
  knownConjugate?: DualValue;
  /**
   * A bound on the rounding error of each entry of `knownConjugate.point`, from a method that computes it from its own
   * multipliers. Only that point is then tried, because evaluating the conjugate would cost another solve.
   */
  knownConjugateError?: number;
  /** Replaces the penalty's own evaluations at `coefficients` and `correlations`, which visit every column. */
  penaltyTerms?: PenaltyTerms;
}

/** h(b), and a bound on the conjugate whose `point` is X'z. */
export interface PenaltyTerms {
  value: number;
  conjugate: DualValue;
}

/** Below this relative duality gap, no further dual point is tried. */
const NEGLIGIBLE_GAP = 1e-14;
/** A method that can make no further progress has converged if its relative duality gap is at most this. */
const ACCEPTABLE_GAP = 1e-10;
/** The accepted gap rises to these limits where disparate column norms or cancellation increase the rounding error. */
const MAX_SCALE_DISPARITY_GAP = 1e-8;
const MAX_CANCELLATION_GAP = 1e-6;
const MAX_UNPENALIZED_DIRECTIONS = 200;

/**
 * Returns whether a certificate that a method cannot improve qualifies for the status "converged".
 *
 * @param penaltyError A bound on the rounding error of the penalty's value, where its terms cancel.
 */
export function isAcceptable(
  { design, penalty }: SolverContext,
  task: Task,
  certificate: Certificate,
  penaltyError = 0,
): boolean {
  const { dualityGap, objective, coefficients } = certificate;
  const nullObjective = task.responseNorm ** 2 / 2;
  const objectiveScale = Math.max(nullObjective, Math.abs(objective));
  if (dualityGap === Infinity) return false;
  if (dualityGap <= Math.max(task.tolerance * nullObjective, ACCEPTABLE_GAP * objectiveScale)) return true;
  const magnitude = computeResidualMagnitude(design, task.responseNorm, coefficients);
  const cancellationGap =
    computeRoundingBound(design.rows, design.columns, magnitude) * Math.sqrt(objectiveScale) + penaltyError;
  // A non-separable penalty propagates the rounding error of the largest column to all coefficients.
  const isCoupled = !(penalty instanceof Separable) && design.storage !== "identity";
  const scaleDisparity = isCoupled ? (maxAbs(design.columnNorms) * sumAbs(coefficients)) / magnitude : 0;
  const scaleDisparityGap = Math.min(scaleDisparity * ACCEPTABLE_GAP, MAX_SCALE_DISPARITY_GAP) * objectiveScale;
  return dualityGap <= Math.max(Math.min(cancellationGap, MAX_CANCELLATION_GAP * objectiveScale), scaleDisparityGap);
}

/**
 * Bounds the suboptimality of `candidate` by weak duality. For any z, with r = y − Xb,
 *
 *     objective − minimum ≤ ½‖r − z‖² + h(b) + h*(X'z) − b'X'z.
 *
 * Tries z scaled into the conjugate's domain, then the method's subgradient, then z projected orthogonally to the
 * unpenalized directions, then z = 0. Returns the smallest gap among those that are feasible up to rounding. Under
 * cancellation or a zero penalty, a non-zero gradient along an unpenalized direction can be within the rounding bound,
 * so the projection is mandatory there.
 */
export function certify(design: Design, task: ValidatedResponse, penalty: Penalty, candidate: Candidate): Certificate {
  const { response, responseNorm } = task;
  const { coefficients, fitted, dual, knownConjugate, squaredResidualNorm, penaltyTerms } = candidate;
  const measureMisfit = (factor: number, z: Float64Array): number =>
    z === dual && squaredResidualNorm !== undefined
      ? (1 - factor) ** 2 * squaredResidualNorm
      : computeSquaredMisfit(response, fitted, factor, z);
  const value = penaltyTerms?.value ?? penalty.evaluate(coefficients);
  const objective = measureMisfit(0, dual) / 2 + value;
  const uncertified = { dualityGap: Infinity, dualResidual: 0, dualPoint: dual, conjugate: Infinity, certified: false };
  let best: Certificate = { coefficients, fitted, objective, ...uncertified };
  const magnitude = computeResidualMagnitude(design, responseNorm, coefficients);
  const conjugateError = candidate.knownConjugateError
    ? candidate.knownConjugateError / (maxAbs(design.columnNorms) || 1)
    : 0;
  // X'z alone has a smaller rounding error than the residual, whose bound can exceed a true gradient if columns cancel.
  const dualNormBound = Math.max(responseNorm, Math.sqrt(2 * Math.abs(objective)));
  const correlationTolerance = computeRoundingBound(design.rows, design.columns, dualNormBound) + conjugateError;
  // Where the penalty is 0, it may not limit how far such a gradient can be followed.
  const feasibilityTolerance =
    value === 0 && design.storage !== "identity"
      ? correlationTolerance
      : computeRoundingBound(design.rows, design.columns, magnitude) + conjugateError;
  const negligibleGap = NEGLIGIBLE_GAP * Math.max(responseNorm ** 2, Math.abs(objective));

  /** Updates `best` if z gives a smaller duality gap, and returns whether z is feasible. */
  const tryDualPoint = (z: Float64Array, correlations: Float64Array, bound: DualValue): boolean => {
    const infeasibility = measureInfeasibility(
      design,
      penalty,
      correlations,
      bound.point,
      coefficients,
      correlationTolerance,
    );
    if (!(bound.scale * infeasibility.maxRelativeError <= feasibilityTolerance)) return false;
    const signedGap = value + bound.value - bound.scale * dot(coefficients, bound.point);
    // A conic form counts a row that is only rounding error as 0. A negative gap measures the effect of that.
    const fenchelGap = candidate.knownConjugateError === undefined ? Math.max(signedGap, 0) : Math.abs(signedGap);
    const dualityGap = measureMisfit(bound.scale, z) / 2 + fenchelGap + bound.scale * infeasibility.gapContribution;
    if (dualityGap < best.dualityGap) {
      const dualPoint = bound.scale === 1 ? z : scale(z, bound.scale, candidate.dualPointBuffer);
      const dualResidual = bound.scale * infeasibility.maxError;
      best = { ...best, dualityGap, dualResidual, dualPoint, conjugate: bound.value, certified: true };
    }
    return true;
  };
  const correlate = (z: Float64Array): Float64Array => (design.storage === "identity" ? z : design.transposeTimes(z));
  const tryScaledDualPoint = (z: Float64Array, correlations = correlate(z)): boolean | undefined => {
    const bound = penalty.conjugate(correlations, coefficients);
    return bound && tryDualPoint(z, correlations, bound);
  };

  if (value === Infinity) return best;
  // A rescaled penalty has no spec, but only a built-in one has a conic form.
  const isUnpenalized =
    value === 0 &&
    (penalty.spec !== undefined || candidate.knownConjugateError !== undefined) &&
    design.storage !== "identity" &&
    isZeroPenalty(penalty, design.columns);
  /** Least squares along the unpenalized directions is a real decrease, which the rounding allowance must not hide. */
  const includeUnpenalizedDecrease = (): Certificate => {
    const projection = projectOnUnpenalized(design, penalty, isUnpenalized, subtract(response, fitted));
    const decrease = projection ? dot(projection, projection) / 2 : 0;
    return decrease > best.dualityGap ? { ...best, dualityGap: decrease } : best;
  };
  if (knownConjugate && candidate.knownConjugateError !== undefined) {
    tryDualPoint(dual, correlate(dual), knownConjugate);
    const isSuspect = isUnpenalized || hasCancellation(magnitude, responseNorm) || hasDisparateNorms(design);
    return best.certified && design.storage !== "identity" && isSuspect ? includeUnpenalizedDecrease() : best;
  }
  const tryProjectedDualPoint = (): boolean => {
    const projection = projectOnUnpenalized(design, penalty, isUnpenalized, dual);
    if (!projection) return false;
    const z = subtract(dual, projection);
    if (isUnpenalized) tryDualPoint(z, correlate(z), { point: new Float64Array(design.columns), scale: 1, value: 0 });
    else tryScaledDualPoint(z);
    return true;
  };
  if (!((isUnpenalized || hasCancellation(magnitude, responseNorm)) && tryProjectedDualPoint())) {
    const correlations = candidate.correlations ?? correlate(dual);
    const wasFeasible = penaltyTerms
      ? tryDualPoint(dual, correlations, penaltyTerms.conjugate)
      : tryScaledDualPoint(dual, correlations);
    if (wasFeasible === undefined) return best;
    // The subgradient's rounding error is proportional to ‖b‖. On a zero design, it can exceed the penalty's value.
    const isDominatedByRounding =
      isZeroMatrix(design) && UNIT_ROUNDOFF * dot(coefficients, coefficients) > ACCEPTABLE_GAP * objective;
    if (knownConjugate && best.dualityGap > negligibleGap && !isDominatedByRounding)
      tryDualPoint(dual, correlations, knownConjugate);
    if (!wasFeasible && best.dualityGap > negligibleGap) tryProjectedDualPoint();
  }
  if (best.dualityGap > objective) tryScaledDualPoint(new Float64Array(design.rows), new Float64Array(design.columns));
  const sharesAllowance = best.dualResidual > 0 && !(penalty instanceof Separable) && hasDisparateNorms(design);
  return sharesAllowance ? includeUnpenalizedDecrease() : best;
}

/** Returns ‖y − fitted − factor z‖². */
function computeSquaredMisfit(response: Float64Array, fitted: Float64Array, factor: number, z: Float64Array): number {
  let total = 0;
  for (let i = 0; i < response.length; i++) {
    const misfit = response[i] - fitted[i] - factor * z[i];
    total += misfit * misfit;
  }
  return total;
}

/**
 * Measures X'z − `feasible`: its maximum norm, that per unit of column norm, and its contribution to the duality gap.
 */
function measureInfeasibility(
  design: Design,
  penalty: Penalty,
  correlations: Float64Array,
  feasible: Float64Array,
  coefficients: Float64Array,
  correlationTolerance: number,
): { maxError: number; maxRelativeError: number; gapContribution: number } {
  if (feasible === correlations) return { maxError: 0, maxRelativeError: 0, gapContribution: 0 };
  const norms = design.storage === "identity" ? undefined : design.columnNorms;
  // A non-separable penalty propagates the rounding error of the largest column to all coefficients.
  const perColumnNorms = penalty instanceof Separable ? norms : undefined;
  const sharedNorm = norms ? maxAbs(norms) : 1;
  let maxError = 0;
  let maxRelativeError = 0;
  let signedSum = 0;
  let absoluteSum = 0;
  for (let j = 0; j < feasible.length; j++) {
    const error = feasible[j] - correlations[j];
    if (error === 0) continue;
    maxError = Math.max(maxError, Math.abs(error));
    maxRelativeError = Math.max(maxRelativeError, Math.abs(error) / (perColumnNorms?.[j] || sharedNorm));
    // An error above its own column's rounding bound can be a true gradient, so it must not cancel another.
    if (norms && Math.abs(error) > correlationTolerance * norms[j]) absoluteSum += Math.abs(error * coefficients[j]);
    else signedSum += error * coefficients[j];
  }
  return { maxError, maxRelativeError, gapContribution: Math.abs(signedSum) + absoluteSum };
}

/** Returns whether a built-in penalty is identically 0, as at weight 0, by testing one pseudorandom direction. */
function isZeroPenalty(penalty: Penalty, columnCount: number): boolean {
  if (columnCount > MAX_UNPENALIZED_DIRECTIONS) return false;
  const recession = penalty.recession();
  const direction = Float64Array.from({ length: columnCount }, (_, j) => Math.sin(j * j + 1));
  return recession.evaluate(direction) === 0 && recession.evaluate(scale(direction, -1)) === 0;
}

/** Projects `vector` on the image of the unpenalized directions. Returns undefined if there are none, or too many. */
function projectOnUnpenalized(
  design: Design,
  penalty: Penalty,
  isUnpenalized: boolean,
  vector: Float64Array,
): Float64Array | undefined {
  using directions = isUnpenalized ? undefined : createUnpenalizedDesign(design, penalty);
  if (!isUnpenalized && !directions) return undefined;
  using span = columnSpace(directions ?? design);
  return span.project(vector);
}

/** Returns X times the unpenalized directions. A feasible dual point is orthogonal to these columns. */
function createUnpenalizedDesign(design: Design, penalty: Penalty): Design | undefined {
  const directions = penalty.findFlatDirections(design.columns);
  if (directions.length === 0 || directions.length > MAX_UNPENALIZED_DIRECTIONS) return undefined;
  const fillColumn = (k: number, out: Float64Array): void => {
    const indices = directions[k];
    design.combine(indices, new Float64Array(indices.length).fill(1), indices.length, out);
  };
  return denseDesign({ rows: design.rows, columns: directions.length, fillColumn });
}
