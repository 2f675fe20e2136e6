import type { Design } from "@tightfit/linalg";
import { maxAbs, type RowMatrix, scale, transposeRows } from "@tightfit/linalg/internal";
import { type ConicCandidate, createCandidate } from "./candidate.js";
import { FaceNewton } from "./face-newton.js";
import { findFace } from "./face.js";
import { type ConicForm, multiplyForm } from "./form.js";
import { InteriorPoint } from "./interior-point.js";
import { NewtonSystem } from "./newton-system.js";
import { type FacePoint, SaddleProblem } from "./problem.js";

/** The second value resolves smaller singular values of the design, at the price of more rounding error. */
const REGULARIZATIONS = [1e-10, 1e-14];
const MAX_ITERATIONS = 400;
/** The relative gap of the first polish, and its decrease after each one that fails. */
const POLISH_GAP = 1e-5;
const POLISH_GAP_DECREASE = 1e-2;
/** Among more rows than this, some are nearly degenerate, and the first polish waits for one further decrease. */
const MAX_EARLY_POLISH_ROWS = 5000;
const MAX_POLISH_ITERATIONS = 8;
/** A polish is abandoned if an iteration changes more than this many states, plus this fraction of all. */
const MAX_CHANGES = 20;
const MAX_CHANGED_FRACTION = 0.01;
/** The interior-point method stops at this relative gap, or if this many iterations do not reduce the gap by a fifth. */
const MIN_GAP = 1e-22;
const MAX_STALLED_ITERATIONS = 12;

type Outcome = [point: FacePoint, isOptimal: boolean];

export interface ConicTask {
  response: Float64Array;
  /** Positive. */
  multiplier?: number;
  /** Without it, the previous solution is the initial point. All zeros request a cold start. */
  start?: Float64Array;
  /** The absolute duality gap at which an iterate is worth certifying before it is polished. */
  gapTolerance?: number;
  maxIterations?: number;
}

/**
 * Minimizes ½‖y − Xb‖² + multiplier · h(b) for a conic form h. An interior-point method identifies the optimal face, and
 * an active-set method polishes the result on it. A warm start runs only the latter, if it converges. Both share one
 * symbolic factorization.
 */
export class ConicSolver {
  /** The factorizations of the latest solve. */
  iterations = 0;
  /** The last step of the interior-point method. If the problem is unbounded, it approximates a descent ray. */
  lastStep: Float64Array | undefined;
  readonly #system: NewtonSystem;
  readonly #columns: RowMatrix;
  #previous: { point: FacePoint; multiplier: number; isOptimal: boolean } | undefined;
  #maxIterations = 0;

  constructor(
    private readonly design: Design,
    private readonly form: ConicForm,
  ) {
    this.#system = new NewtonSystem(design, form);
    this.#columns = transposeRows(this.#system.rows, design.columns);
  }

  /** Yields candidates, at least one, until the caller accepts one or no progress is possible. */
  *generateCandidates(task: ConicTask): Generator<ConicCandidate> {
    const { response, multiplier = 1, start, maxIterations = MAX_ITERATIONS } = task;
    const problem = new SaddleProblem(
      this.design,
      response,
      multiplyForm(this.form, multiplier),
      this.#system.rows,
      this.#columns,
    );
    [this.iterations, this.#maxIterations] = [0, maxIterations];
    const warmPoint = start ? maxAbs(start) > 0 && findFace(problem, start) : this.#scalePrevious(multiplier);
    this.lastStep = undefined;
    let minGradient = Infinity;
    for (const [point, isOptimal] of this.#generatePoints(problem, warmPoint || undefined, task.gapTolerance ?? 0)) {
      const candidate = createCandidate(problem, point, isOptimal);
      // Drifting along an unresolved direction leaves the gradient unchanged, but enlarges b until the gradient passes
      // for rounding error. The second pass must therefore reduce it.
      const gradient = maxAbs(problem.descent);
      if (this.#system.regularization === REGULARIZATIONS[0]) minGradient = Math.min(minGradient, gradient);
      else if (!(gradient <= minGradient / 2)) continue;
      this.#previous = { point, multiplier, isOptimal };
      yield candidate;
    }
  }

  *#generatePoints(problem: SaddleProblem, warmPoint: FacePoint | undefined, gapTolerance: number): Generator<Outcome> {
    this.#system.regularization = REGULARIZATIONS[0];
    // Only on the identity design is every iterate dual feasible. There, a tolerance may make the polish unnecessary.
    // It is also futile along a chain of overlapping groups, whose norms decay geometrically and never reach 0.
    const isDegenerate = this.form.groupWeights.length > 0 && this.#previous?.isOptimal === false;
    const defersPolish = gapTolerance > 0 && (this.design.storage === "identity" || isDegenerate);
    if (warmPoint && this.#polish(problem, warmPoint)) yield [warmPoint, true];
    yield* this.#runInteriorPoint(problem, gapTolerance, defersPolish);
    if (this.design.storage === "identity" || this.iterations >= this.#maxIterations) return;
    this.#system.regularization = REGULARIZATIONS[1];
    yield* this.#runInteriorPoint(problem, gapTolerance, false);
  }

  *#runInteriorPoint(problem: SaddleProblem, gapTolerance: number, defersPolish: boolean): Generator<Outcome> {
    const method = new InteriorPoint(problem, this.#system);
    const { objectiveScale } = problem;
    this.lastStep = method.step.coefficients;
    let polishGap = POLISH_GAP * (method.point.states.length > MAX_EARLY_POLISH_ROWS ? POLISH_GAP_DECREASE : 1);
    for (let minGap = Infinity, minInfeasibility = Infinity, stalledCount = 0; ;) {
      let isFinished = method.gap <= MIN_GAP * objectiveScale || this.iterations >= this.#maxIterations;
      if (!isFinished) {
        this.iterations++;
        isFinished = !method.advance();
        const isMoreFeasible =
          method.infeasibility < 0.8 * minInfeasibility && method.infeasibility > 1e-6 * method.gap;
        if (isMoreFeasible) [minInfeasibility, stalledCount] = [method.infeasibility, 0];
        if (method.gap < 0.8 * minGap) [minGap, stalledCount] = [method.gap, 0];
        else if (++stalledCount === MAX_STALLED_ITERATIONS) isFinished = true;
      }
      const skipsPolish = defersPolish && method.gap > gapTolerance / 100;
      if (skipsPolish && method.gap <= gapTolerance) yield [copyPoint(method.point), false];
      const relativeGap = method.gap / Math.min(objectiveScale, method.objective + 1e-6 * objectiveScale);
      if (!isFinished && (skipsPolish || relativeGap > polishGap)) continue;
      polishGap = relativeGap * POLISH_GAP_DECREASE;
      const polished = copyPoint(method.point);
      const isOptimal = this.#polish(problem, polished);
      if (isOptimal !== undefined) yield [polished, isOptimal];
      yield [copyPoint(method.point), false];
      if (isFinished) return;
    }
  }

  #scalePrevious(multiplier: number): FacePoint | undefined {
    if (!this.#previous) return undefined;
    const point = copyPoint(this.#previous.point);
    scale(point.multipliers, Math.min(multiplier / this.#previous.multiplier, 1), point.multipliers);
    return point;
  }

  /** Updates `point`. Returns whether it is optimal, or undefined if the iterations diverged. */
  #polish(problem: SaddleProblem, point: FacePoint): boolean | undefined {
    const method = new FaceNewton(problem, this.#system, point);
    const maxChangeCount = MAX_CHANGES + MAX_CHANGED_FRACTION * point.states.length;
    for (let count = 0; count < MAX_POLISH_ITERATIONS && this.iterations < this.#maxIterations; count++) {
      this.iterations++;
      method.advance();
      if (!(method.error < Infinity)) return undefined;
      if (method.isOptimal) return true;
      if (method.isStalled || method.changeCount > maxChangeCount) break;
    }
    return method.changeCount <= MAX_CHANGES ? false : undefined;
  }

  dispose(): void {
    this.#system.dispose();
  }
}

function copyPoint({ coefficients, multipliers, states }: FacePoint): FacePoint {
  return { coefficients: coefficients.slice(), multipliers: multipliers.slice(), states: states.slice() };
}
