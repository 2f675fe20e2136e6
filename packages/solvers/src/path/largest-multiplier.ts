import type { Design } from "@tightfit/linalg";
import { distance, maxAbs, norm, scale, subtract } from "@tightfit/linalg/internal";
import type { Penalty, SeparableForm } from "@tightfit/penalties";
import { Separable } from "@tightfit/penalties/internal";
import { computeResidualMagnitude, computeRoundingBound } from "../duality-gap/rounding.js";
import { converged } from "../solution.js";
import { createSolver, solve } from "../solve.js";
import { validateProblem, validateResponse } from "../validation.js";

/**
 * Returns the smallest multiplier above which the fit is constant: for the Lasso, that at which every penalized
 * coefficient is 0. It is infinite if there is none, as under a ridge, and 0 for constraints alone. For a non-separable
 * penalty it is found by bisection, and may be up to 1% too large.
 */
export function largestMultiplier(design: Design, response: ArrayLike<number>, penalty: Penalty): number {
  validateProblem(design, penalty);
  const form = penalty.separable(design.columns);
  return form ? computeForSeparable(design, response, form) : findByBisection(design, response, penalty);
}

/**
 * Fixes the penalized coefficients at the penalty's minimizer, fits the others, and solves the KKT conditions for the
 * multiplier.
 */
function computeForSeparable(design: Design, response: ArrayLike<number>, form: SeparableForm): number {
  const { weight, tilt, ridge, lower, upper } = form;
  if (maxAbs(tilt) > 0) return Infinity;
  const isPenalized = (j: number): boolean => weight[j] > 0 || ridge[j] > 0;
  const fixedBounds = { lower: lower.slice(), upper: upper.slice() };
  let fixedCount = 0;
  for (let j = 0; j < lower.length; j++) {
    if (!isPenalized(j)) continue;
    fixedBounds.lower[j] = fixedBounds.upper[j] = Math.min(Math.max(0, lower[j]), upper[j]);
    fixedCount++;
  }
  const coefficients =
    fixedCount === lower.length
      ? fixedBounds.lower
      : converged(solve(design, response, new Separable(fixedBounds))).coefficients;
  const { response: values } = validateResponse(design, response);
  const correlations = design.transposeTimes(subtract(values, design.times(coefficients)));
  const roundingError = computeRoundingBound(
    design.rows,
    design.columns,
    computeResidualMagnitude(design, norm(values), coefficients),
  );
  let maxMultiplier = 0;
  for (let j = 0; j < correlations.length; j++) {
    const value = coefficients[j];
    const negativeGradient = correlations[j];
    const canMove =
      Math.abs(negativeGradient) > roundingError * design.columnNorms[j] &&
      (negativeGradient > 0 ? value < upper[j] : value > lower[j]);
    if (canMove && isPenalized(j))
      maxMultiplier = Math.max(maxMultiplier, Math.abs(negativeGradient) / (weight[j] + ridge[j] * Math.abs(value)));
  }
  return maxMultiplier;
}

const BRACKET_RATIO = 8;
const MAX_UPWARD_STEPS = 5;
/** A penalty matrix can raise the multiplier by its condition number, which is n^k for differences of order k. */
const MAX_MATRIX_UPWARD_STEPS = 22;
const MAX_DOWNWARD_STEPS = 10;

function findByBisection(design: Design, response: ArrayLike<number>, penalty: Penalty): number {
  const responseNorm = norm(new Float64Array(response));
  const solver = createSolver(design, penalty);
  const computeFit = (multiplier: number): Float64Array => converged(solver.solve(response, { multiplier })).fitted;
  const isSameFit = (a: Float64Array, b: Float64Array): boolean => distance(a, b) <= 1e-9 * responseNorm;
  try {
    let high = estimateMultiplier(design, response, penalty);
    if (high === 0) return 0;
    const form = penalty.hasIterativeProx && penalty.toConicForm(design.columns);
    const maxStepCount = form && maxAbs(form.ridge) === 0 ? MAX_MATRIX_UPWARD_STEPS : MAX_UPWARD_STEPS;
    let limitFit = computeFit(high);
    for (let stepCount = 0; ; stepCount++) {
      if (stepCount === maxStepCount) return Infinity;
      const nextFit = computeFit(BRACKET_RATIO * high);
      if (isSameFit(limitFit, nextFit)) break;
      [high, limitFit] = [BRACKET_RATIO * high, nextFit];
    }
    let low = high / BRACKET_RATIO;
    for (let stepCount = 0; isSameFit(limitFit, computeFit(low)); stepCount++) {
      if (stepCount === MAX_DOWNWARD_STEPS) return 0;
      [high, low] = [low, low / BRACKET_RATIO];
    }
    while (high > 1.01 * low) {
      const middle = Math.sqrt(low) * Math.sqrt(high);
      if (isSameFit(limitFit, computeFit(middle))) high = middle;
      else low = middle;
    }
    return high;
  } finally {
    solver.dispose();
  }
}

/**
 * Returns the multiplier at which one gradient step's penalty equals its linear decrease of the loss, or 0 if all
 * weights are 0.
 */
function estimateMultiplier(design: Design, response: ArrayLike<number>, penalty: Penalty): number {
  const terms = penalty.spec && [penalty.spec].flat();
  if (terms?.every((term) => ("weights" in term ? !term.weights[0] : !("weight" in term && term.weight > 0)))) return 0;
  const gradient = design.transposeTimes(response);
  const gradientNorm = norm(gradient);
  if (gradientNorm === 0) return 0;
  const imageNorm = norm(design.times(scale(gradient, 1 / gradientNorm)));
  const penaltyValue = penalty.value(penalty.prox(scale(gradient, 1 / imageNorm / imageNorm), 0));
  return penaltyValue > 0 && penaltyValue < Infinity ? (gradientNorm / imageNorm) ** 2 / penaltyValue : gradientNorm;
}
