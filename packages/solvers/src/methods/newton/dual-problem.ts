import type { Design } from "@tightfit/linalg";
import { addScaled, distance, dot, norm, scale, subtract } from "@tightfit/linalg/internal";
import type { DualValue, Penalty, Proximal } from "@tightfit/penalties";
import { applyJacobian } from "@tightfit/penalties/internal";
import { type Certificate, certify } from "../../duality-gap/certificate.js";
import { computeConjugateError } from "../../duality-gap/rounding.js";
import type { Task } from "../method.js";
import { isUnboundedStep } from "../../duality-gap/unbounded.js";
import type { NewtonSystem, LinearSolve } from "./system.js";

/** The line search accepts a step that reduces the directional derivative to this fraction of its initial magnitude. */
const WOLFE_CURVATURE = 0.2;
/** A factorization is reused while each step reduces the gradient norm to less than this fraction. */
const FACTOR_REUSE_RATIO = 0.1;
/**
 * Below this relative gradient norm, Newton systems are solved exactly, so that slow progress implies rounding error.
 */
const EXACT_STEP_THRESHOLD = 1e-8;
const REFINEMENT_STEPS = 2;

/** The dual of one proximal subproblem, at a point z. */
export class DualProblem {
  /** X'z. */
  readonly correlations: Float64Array;
  /** The norm of the dual gradient, which is the distance from z to the residual of `point`. */
  gradientNorm = 0;
  /** ‖point − center‖. */
  distanceFromCenter = 0;
  /** Whether the last step used a stale factor, in which case slow progress does not imply rounding error. */
  usedStaleFactor = false;
  #stepSize = 0;
  #factored: { stepSize: number; solve: LinearSolve } | undefined;
  #proximal: Proximal;
  /** After `refine`, the conjugate at the last subgradient that the proximal map produced. */
  #knownConjugate: DualValue | undefined;
  #fitted: Float64Array;
  #gradient: Float64Array;

  constructor(
    private readonly design: Design,
    private readonly task: Task,
    private readonly penalty: Penalty,
    public center: Float64Array,
    readonly z: Float64Array,
  ) {
    this.#fitted = new Float64Array(design.rows);
    this.#proximal = { point: center };
    this.#gradient = new Float64Array(design.rows);
    this.correlations = design.transposeTimes(z);
  }

  /** The primal point prox(center + σ X'z). */
  get point(): Float64Array {
    return this.#proximal.point;
  }

  setStepSize(stepSize: number): void {
    this.#stepSize = stepSize;
    this.#setPoint(this.penalty.proximal(addScaled(this.center, stepSize, this.correlations), stepSize));
  }

  recenter(): void {
    this.center = this.point;
  }

  #setPoint(proximal: Proximal, knownConjugate?: DualValue): void {
    const { response } = this.task;
    this.#knownConjugate = knownConjugate;
    this.#proximal = proximal;
    this.#fitted = this.design.times(proximal.point);
    for (let i = 0; i < this.z.length; i++) this.#gradient[i] = this.z[i] - response[i] + this.#fitted[i];
    this.gradientNorm = norm(this.#gradient);
    this.distanceFromCenter = distance(proximal.point, this.center);
  }

  /** The line search uses only derivatives, because the dual's values lose precision to cancellation much earlier. */
  takeNewtonStep(system: NewtonSystem): void {
    const stepSize = this.#stepSize;
    const previousGradientNorm = this.gradientNorm;
    const direction = this.#computeDirection(system);
    const curvature = dot(direction, direction);
    if (!Number.isFinite(curvature)) return;
    const correlationChange = this.design.transposeTimes(direction);
    const input = addScaled(this.center, stepSize, this.correlations);
    const initialSlope = dot(direction, this.#gradient);
    const { point } = this;

    let [low, lowSlope, high, highSlope] = [0, initialSlope, 1, 0];
    let stepLength = 1;
    let trial: Proximal;
    for (let attempt = 0; ; attempt++) {
      trial = this.penalty.proximal(addScaled(input, stepLength * stepSize, correlationChange), stepSize);
      let slope = initialSlope + stepLength * curvature;
      for (let j = 0; j < correlationChange.length; j++) slope += correlationChange[j] * (trial.point[j] - point[j]);
      const satisfiesWolfe =
        slope <= -WOLFE_CURVATURE * initialSlope && (attempt === 0 || slope >= WOLFE_CURVATURE * initialSlope);
      if (satisfiesWolfe || attempt === 30 || !(initialSlope < 0)) break;
      if (slope > 0) [high, highSlope] = [stepLength, slope];
      else [low, lowSlope] = [stepLength, slope];
      // The derivative is often flat and then steep, where an unsafeguarded secant method converges slowly.
      const secant = low + ((high - low) * lowSlope) / (lowSlope - highSlope);
      stepLength = slope > 0 ? Math.max(secant, low + (high - low) / 10) : Math.max(secant, Math.sqrt(low * high));
    }
    addScaled(this.z, stepLength, direction, this.z);
    addScaled(this.correlations, stepLength, correlationChange, this.correlations);
    this.#setPoint(trial);
    if (!(this.gradientNorm < FACTOR_REUSE_RATIO * previousGradientNorm)) this.#factored = undefined;
  }

  #computeDirection(system: NewtonSystem): Float64Array {
    const stepSize = this.#stepSize;
    const rhs = scale(this.#gradient, -1);
    this.usedStaleFactor = true;
    if (this.#factored?.stepSize === stepSize) return this.#factored.solve(rhs);
    const jacobian = this.#proximal.jacobian?.() ?? { blocks: [] };
    const allowsInexactStep = this.gradientNorm > EXACT_STEP_THRESHOLD * this.task.responseNorm;
    const inexactDirection = allowsInexactStep ? system.solvePreconditioned(jacobian, stepSize, rhs) : undefined;
    if (inexactDirection) return inexactDirection;
    this.usedStaleFactor = false;
    this.#factored = { stepSize, solve: system.prepare(jacobian, stepSize) };
    return this.#factored.solve(rhs);
  }

  /**
   * Takes Newton steps that update `point` by the Jacobian instead of the proximal map. At a large σ, the map's input
   * is dominated by the constraints' Lagrange multipliers, and so is its rounding error. These steps remove that error
   * from the fit.
   */
  refine(system: NewtonSystem): void {
    const stepSize = this.#stepSize;
    const jacobian = this.#proximal.jacobian?.() ?? { blocks: [] };
    const solve = system.prepare(jacobian, stepSize);
    this.#factored = { stepSize, solve };
    this.#knownConjugate = this.#computeConjugateAtPoint();
    for (let step = 0; step < REFINEMENT_STEPS; step++) {
      const direction = solve(scale(this.#gradient, -1));
      const correlationChange = this.design.transposeTimes(direction);
      const point = addScaled(this.point, stepSize, applyJacobian(jacobian, correlationChange));
      if (this.penalty.evaluate(point) === Infinity) return;
      addScaled(this.z, 1, direction, this.z);
      addScaled(this.correlations, 1, correlationChange, this.correlations);
      this.#setPoint({ point, jacobian: () => jacobian }, this.#knownConjugate);
    }
  }

  /** Valid only while `point` is the output of the proximal map. */
  #computeConjugateAtPoint(): DualValue {
    const point = this.#subgradient;
    return {
      point,
      scale: 1,
      value:
        dot(point, this.point) - this.penalty.evaluate(this.point) + computeConjugateError(this.point, this.#stepSize),
    };
  }

  get #subgradient(): Float64Array {
    return addScaled(this.correlations, -1 / this.#stepSize, subtract(this.point, this.center));
  }

  isUnbounded(): boolean {
    const { design, penalty, point, center } = this;
    return isUnboundedStep(design, penalty, subtract(point, center), this.#subgradient);
  }

  certify(): Certificate {
    const { design, task, penalty, point } = this;
    const knownConjugate = this.#knownConjugate ?? this.#computeConjugateAtPoint();
    return certify(design, task, penalty, { coefficients: point, fitted: this.#fitted, dual: this.z, knownConjugate });
  }
}
