import { addScaled, maxAbs, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import type { NewtonSystem } from "./newton-system.js";
import { type FacePoint, KINK, LOWER, type PrimalDual, type SaddleProblem, UPPER } from "./problem.js";
import { computeWeightLimits } from "./weight-limits.js";

const INITIAL_STIFFNESS = 1e9;
const MAX_STIFFNESS = 1e18;
const STIFFNESS_GROWTH = 1e3;
const MAX_EXTRA_CHANGES = 2;
/** Coefficients that grow by this factor, and leave their face, have followed the null space of its equations. */
const MAX_GROWTH = 100;
const MIN_STIFFNESS = 1e3;
const MAX_REFINEMENT_STEPS = 12;
/** Refinement continues while each step reduces the error to at most this fraction. */
const MAX_CONTRACTION = 0.5;
/** A relative error in the optimality conditions that is rounding error, and one that is accepted without progress. */
const ROUNDING_ERROR = 4 * UNIT_ROUNDOFF;
const ACCEPTED_ERROR = 1e-13;
/** Large multipliers amplify the error of the rows at their kinks, so its limit is lower. */
const ACCEPTED_PRIMAL_ERROR = 4 * ROUNDING_ERROR;

/**
 * A primal-dual active-set method, which converges in a few iterations from a nearly optimal face. Each iteration solves
 * the optimality conditions of the face to rounding error, and then changes the state of every row that violates its
 * inequality.
 */
export class FaceNewton {
  /** The largest relative residual of the face's equations. It is infinite once the coefficients have diverged. */
  error = Infinity;
  /** The number of states that the latest iteration changed. */
  changeCount = Infinity;
  /** Whether the latest iteration changed more states than the one before, or left the error on one face unchanged. */
  isStalled = false;
  #stiffness = INITIAL_STIFFNESS;
  /** The part of `error` from the rows at their kinks. */
  #primalError = 0;
  /** The magnitudes against which the coefficients, and the gradient per unit of column norm, are measured. */
  #coefficientScale = 0;
  #gradientScale = 0;
  /** The norm of the response plus that of the largest term of the fit, and its limit. */
  #magnitude = 0;
  #maxMagnitude: number | undefined;
  readonly #step: PrimalDual;
  readonly #targets: Float64Array;
  /** ‖a‖₁ of each row. */
  readonly #rowNorms: Float64Array;
  readonly #inverseRoots: Float64Array;

  /** `point` is updated in place. */
  constructor(
    private readonly problem: SaddleProblem,
    private readonly system: NewtonSystem,
    readonly point: FacePoint,
  ) {
    const { starts, values } = problem.rows;
    this.#step = { coefficients: point.coefficients.slice(), multipliers: point.multipliers.slice() };
    this.#targets = new Float64Array(starts.length - 1);
    const rowNorms = (this.#rowNorms = new Float64Array(starts.length - 1));
    for (let r = 0, k = 0; r < rowNorms.length; r++) for (; k < starts[r + 1]; k++) rowNorms[r] += Math.abs(values[k]);
    this.#inverseRoots = problem.curvatures.map((curvature) => 1 / Math.sqrt(curvature));
  }

  get isOptimal(): boolean {
    return this.changeCount === 0 && this.error <= ACCEPTED_ERROR && this.#primalError <= ACCEPTED_PRIMAL_ERROR;
  }

  advance(): void {
    const { problem, system, point } = this;
    const step = this.#step;
    const [previousIterationError, previousChangeCount] = [this.error, this.changeCount];
    this.#measureError();
    this.#maxMagnitude ??= MAX_GROWTH * this.#magnitude;
    this.#factor();
    for (let count = 0, previousError = Infinity; count < MAX_REFINEMENT_STEPS; count++) {
      // Residuals that are only rounding error are dropped, because the weights would amplify them into the gradient.
      if (count > 0 && this.#primalError <= ROUNDING_ERROR) this.#targets.fill(0);
      system.solve(problem.descent, this.#targets, step);
      addScaled(point.coefficients, 1, step.coefficients, point.coefficients);
      addScaled(point.multipliers, 1, step.multipliers, point.multipliers);
      this.#measureError();
      if (!(this.error > ROUNDING_ERROR && this.error <= MAX_CONTRACTION * previousError)) break;
      previousError = this.error;
    }
    this.changeCount = this.#updateHingeStates() + this.#updateGroupStates();
    if (this.changeCount > 0 && this.#magnitude > this.#maxMagnitude) this.error = Infinity;
    // Larger weights speed up the rows at their kinks. Smaller ones reduce the rounding error that slows the gradient.
    const growth = this.#primalError > ACCEPTED_PRIMAL_ERROR ? STIFFNESS_GROWTH : 1 / STIFFNESS_GROWTH;
    const stiffness = this.#stiffness * growth;
    const canAdapt = this.changeCount === 0 && stiffness >= MIN_STIFFNESS && stiffness <= MAX_STIFFNESS;
    if (canAdapt) this.#stiffness = stiffness;
    const isSameFace = this.changeCount === 0 && previousChangeCount === 0;
    this.isStalled = isSameFace
      ? !canAdapt && this.error > MAX_CONTRACTION * previousIterationError
      : this.changeCount > previousChangeCount + MAX_EXTRA_CHANGES;
  }

  /** Returns ν, for which a non-zero group's optimality condition is b_g = ν u. */
  #computeRatio(g: number): number {
    const { problem, point } = this;
    return problem.dotGroup(g, problem.arguments, point.multipliers) / problem.form.groupWeights[g] ** 2;
  }

  #factor(): void {
    const { problem, system } = this;
    const { states, multipliers } = this.point;
    const { weights, radialFractions, directions } = system;
    const { hingeCount, form } = problem;
    computeWeightLimits(problem, system, multipliers, this.#stiffness, weights);
    for (let r = 0; r < hingeCount; r++) if (states[r] !== KINK) weights[r] = 0;
    form.groupWeights.forEach((groupWeight, g) => {
      const isZero = states[hingeCount + g] === KINK;
      if (!isZero) weights[hingeCount + g] = 1 / (1 / weights[hingeCount + g] + Math.max(this.#computeRatio(g), 0));
      // With a zero direction, any fraction gives a multiple of the identity.
      radialFractions[g] = isZero ? 0.5 : 0;
      for (let r = problem.getGroupStart(g); r < problem.getGroupStart(g + 1); r++) {
        directions[r] = isZero ? 0 : multipliers[r] / groupWeight;
      }
    });
    system.factor(problem);
  }

  /** Moves the multipliers to the bounds that their states name, and computes the residuals of the other equations. */
  #measureError(): void {
    const { problem, point } = this;
    const { states, coefficients, multipliers } = point;
    const { hingeCount, descent, compliances } = problem;
    const { minSlopes, maxSlopes, groupWeights } = problem.form;
    const [targets, inverseRoots] = [this.#targets, this.#inverseRoots];
    for (let r = 0; r < hingeCount; r++) {
      if (states[r] !== KINK) multipliers[r] = states[r] === UPPER ? maxSlopes[r] : minSlopes[r];
    }
    groupWeights.forEach((weight, g) => {
      if (states[hingeCount + g] === KINK) return;
      problem.scaleGroup(g, multipliers, weight / Math.sqrt(problem.dotGroup(g, multipliers, multipliers)));
    });
    problem.evaluate(point, this.system.toleratesLargeWeights);

    let [maxDescent, maxTerm, minInverseRoot, maxSquare] = [0, 0, Infinity, 0];
    for (let j = 0; j < descent.length; j++) {
      maxDescent = Math.max(maxDescent, Math.abs(descent[j]) * inverseRoots[j]);
      maxTerm = Math.max(maxTerm, Math.abs(coefficients[j]) / inverseRoots[j]);
      minInverseRoot = Math.min(minInverseRoot, inverseRoots[j]);
    }
    for (let r = 0; r < targets.length; r++) {
      const square = multipliers[r] * multipliers[r] * compliances[r];
      if (square > maxSquare) maxSquare = square;
    }
    const responseScale = Math.sqrt(2 * problem.smoothScale);
    this.#magnitude = responseScale + maxTerm;
    this.#gradientScale = this.#magnitude + Math.sqrt(maxSquare);
    this.#coefficientScale = maxAbs(coefficients) + 1e-4 * responseScale * minInverseRoot;

    for (let r = 0; r < hingeCount; r++) targets[r] = states[r] === KINK ? -problem.arguments[r] : 0;
    for (let g = 0; g < groupWeights.length; g++) {
      const ratio = states[hingeCount + g] === KINK ? 0 : this.#computeRatio(g);
      for (let r = problem.getGroupStart(g), end = problem.getGroupStart(g + 1); r < end; r++) {
        targets[r] = ratio * multipliers[r] - problem.arguments[r];
      }
    }
    let maxTarget = 0;
    for (let r = 0; r < targets.length; r++) {
      if (Math.abs(targets[r]) > maxTarget * this.#rowNorms[r]) maxTarget = Math.abs(targets[r]) / this.#rowNorms[r];
    }
    this.#primalError = maxTarget / this.#coefficientScale;
    this.error = Math.max(this.#primalError, maxDescent / this.#gradientScale);
  }

  #updateHingeStates(): number {
    const { states, multipliers } = this.point;
    const { hingeCount, compliances, form, arguments: hingeArguments } = this.problem;
    const argumentTolerance = 2 * ROUNDING_ERROR * this.#coefficientScale;
    const squaredTolerance = (ROUNDING_ERROR * this.#gradientScale) ** 2;
    let changeCount = 0;
    for (let r = 0; r < hingeCount; r++) {
      const excess = Math.max(multipliers[r] - form.maxSlopes[r], form.minSlopes[r] - multipliers[r]);
      if (states[r] !== KINK && states[r] * hingeArguments[r] < -argumentTolerance * this.#rowNorms[r])
        states[r] = KINK;
      else if (excess > 0 && excess * excess * compliances[r] > squaredTolerance) {
        states[r] = multipliers[r] > form.maxSlopes[r] ? UPPER : LOWER;
      } else continue;
      changeCount++;
    }
    return changeCount;
  }

  #updateGroupStates(): number {
    const { problem } = this;
    const { states, multipliers } = this.point;
    let changeCount = 0;
    problem.form.groupWeights.forEach((weight, g) => {
      const index = problem.hingeCount + g;
      const isViolated =
        states[index] === KINK
          ? Math.sqrt(problem.dotGroup(g, multipliers, multipliers)) > weight * (1 + 4 * ROUNDING_ERROR)
          : this.#computeRatio(g) * weight < -2 * ROUNDING_ERROR * this.#coefficientScale;
      if (!isViolated) return;
      states[index] = states[index] === KINK ? UPPER : KINK;
      changeCount++;
    });
    return changeCount;
  }
}
