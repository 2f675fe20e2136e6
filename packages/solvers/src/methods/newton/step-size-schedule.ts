import type { Design } from "@tightfit/linalg";
import { dot, maxAbs, scale } from "@tightfit/linalg/internal";

/** Step sizes σ are in units of 1 / ‖xⱼ‖², for a column of root mean square norm. */
const COLD_START_STEP_SIZE = 3;
const WARM_START_STEP_SIZE = 300;
const MAX_STEP_SIZE = 1e12;
/** Beyond this further factor, the Cholesky factor of the Newton system has no correct digits. */
const STEP_LIMIT_EXTENSION = 100;
const GROWTH_FACTOR = 4;
/** The Newton step limit of one subproblem. */
const MAX_NEWTON_STEPS = 50;
const MAX_WARM_START_STEPS = 8;
/** The limit on iterations at the maximum step size since the dual residual last halved. */
const MAX_STALLED_ITERATIONS = 30;

/** Returns the reciprocal of the mean squared column norm. */
export function computeStepUnit({ columnNorms }: Design): number {
  const maxColumnNorm = maxAbs(columnNorms);
  if (maxColumnNorm === 0) return 1;
  const relativeNorms = scale(columnNorms, 1 / maxColumnNorm);
  return columnNorms.length / dot(relativeNorms, relativeNorms) / maxColumnNorm / maxColumnNorm;
}

/** Selects σ. A larger one needs fewer subproblems, but each has more Newton steps and a larger rounding error. */
export class StepSizeSchedule {
  stepSize: number;
  /** Whether the last iteration failed to halve the dual residual. */
  isSlow = false;
  #maxStepSize: number;
  #previousResidual = Infinity;
  #minResidual = Infinity;
  #stalledIterations = 0;
  #isWarmStartTrial: boolean;
  #isExtended = false;

  constructor(unit: number, isWarm: boolean, fixedStepSize: number | undefined) {
    this.stepSize = fixedStepSize ?? (isWarm ? WARM_START_STEP_SIZE : COLD_START_STEP_SIZE) * unit;
    this.#isWarmStartTrial = isWarm && !fixedStepSize;
    this.#maxStepSize = fixedStepSize ?? MAX_STEP_SIZE * unit;
  }

  /** The Newton step limit. It is lower for a warm start's initial σ, which may be too large. */
  get maxSteps(): number {
    return this.#isWarmStartTrial ? MAX_WARM_START_STEPS : MAX_NEWTON_STEPS;
  }

  get isStalled(): boolean {
    return this.#stalledIterations > MAX_STALLED_ITERATIONS;
  }

  /** Updates σ from a subproblem's dual `residual` and Newton step count. `roundingLimit` is an upper bound on σ. */
  update(residual: number, steps: number, roundingLimit: number): void {
    const maxStepSize = Math.min(this.#maxStepSize, roundingLimit || Infinity);
    if (residual < this.#minResidual / 2) [this.#minResidual, this.#stalledIterations] = [residual, 0];
    else if (this.stepSize >= maxStepSize / 2) this.#stalledIterations++;
    const growth = steps <= 1 ? GROWTH_FACTOR ** 2 : steps <= 8 ? GROWTH_FACTOR : 2;
    // While convergence is fast, σ is unchanged, so that the factorization is reused.
    if (residual > this.#previousResidual / 30) this.stepSize = Math.min(maxStepSize, this.stepSize * growth);
    this.isSlow = residual > this.#previousResidual / 2;
    this.#previousResidual = residual;
    this.#isWarmStartTrial = false;
  }

  /** After a stall, raises the maximum σ, which resolves smaller singular values. Returns false if already raised. */
  raiseMaxStepSize(): boolean {
    if (this.#isExtended) return false;
    this.#isExtended = true;
    this.#maxStepSize *= STEP_LIMIT_EXTENSION;
    this.#stalledIterations = 0;
    return true;
  }

  /** Called after a subproblem reaches `maxSteps`. */
  reduceStepSize(): void {
    this.stepSize /= this.#isWarmStartTrial ? GROWTH_FACTOR ** 2 : GROWTH_FACTOR;
    this.#isWarmStartTrial = false;
  }
}
