import { addScaled, dot, range, scale } from "@tightfit/linalg/internal";
import type { Barrier } from "./barrier.js";
import { GroupBarrier } from "./group-barrier.js";
import { HingeBarrier } from "./hinge-barrier.js";
import type { NewtonSystem } from "./newton-system.js";
import type { FacePoint, PrimalDual, SaddleProblem } from "./problem.js";
import { computeWeightLimits } from "./weight-limits.js";

const STIFFNESS = 1e11;
/** An equality is always at its limit, and the rounding error of that weight acts as a proximal term on b. */
const EQUALITY_STIFFNESS = 1e7;
const ESTIMATE_STIFFNESS = 1e18;
/** Steps stop at this fraction of the distance to the cones' boundary. */
const BOUNDARY_FRACTION = 0.99;

/** Mehrotra's primal-dual predictor-corrector method, from a centered and infeasible point at b = 0. */
export class InteriorPoint {
  readonly point: FacePoint;
  /** The latest Newton step. */
  readonly step: PrimalDual;
  /** An estimate of the duality gap: the complementarity, or the remaining share of the initial infeasibility. */
  gap: number;
  /** ½‖y − Xb‖² + u'(Ab − offsets) before the latest step, which estimates the objective. */
  objective = 0;
  infeasibility: number;
  #isCompensated = false;
  readonly #barriers: Barrier[];
  readonly #degree: number;
  readonly #equalityRows: Int32Array;
  readonly #targets: Float64Array;
  readonly #maxWeights: Float64Array;

  constructor(
    private readonly problem: SaddleProblem,
    private readonly system: NewtonSystem,
  ) {
    const createPoint = (): PrimalDual => ({
      coefficients: new Float64Array(problem.descent.length),
      multipliers: new Float64Array(problem.arguments.length),
    });
    const { length } = system.weights;
    this.point = { ...createPoint(), states: new Int8Array(length) };
    this.step = createPoint();
    this.#targets = new Float64Array(problem.arguments.length);
    this.#maxWeights = new Float64Array(length);
    const complementarity = Math.max(
      problem.objectiveScale / length,
      Math.sqrt(problem.smoothScale / length) * this.#estimateMultiplierScale(),
    );
    this.#barriers = [
      new HingeBarrier(problem, this.point.multipliers, complementarity),
      new GroupBarrier(problem, complementarity),
    ];
    this.#degree = this.#barriers.reduce((total, { degree }) => total + degree, 0);
    const { minSlopes, maxSlopes } = problem.form;
    this.#equalityRows = range(minSlopes.length).filter((r) => minSlopes[r] === -Infinity && maxSlopes[r] === Infinity);
    this.gap = this.infeasibility = complementarity * this.#degree;
  }

  /**
   * Inequalities on differences have multipliers far above the gradient, and a start below them forces short steps. This
   * estimates them by the fit in which every inequality is an equality.
   */
  #estimateMultiplierScale(): number {
    const { problem, system, step } = this;
    const { minSlopes, maxSlopes, matrix } = problem.form;
    const isCouplingInequality = (r: number): boolean =>
      Number.isFinite(minSlopes[r]) !== Number.isFinite(maxSlopes[r]) && matrix.starts[r + 1] - matrix.starts[r] > 1;
    if (!system.toleratesLargeWeights || !minSlopes.some((_, r) => isCouplingInequality(r))) return 0;
    problem.evaluate(this.point);
    minSlopes.forEach(
      (_, r) => (system.weights[r] = isCouplingInequality(r) ? ESTIMATE_STIFFNESS / problem.compliances[r] : 0),
    );
    system.weights.fill(1 / problem.compliances.at(-1)!, minSlopes.length);
    system.radialFractions.fill(0.5);
    system.directions.fill(0);
    system.factor(problem);
    system.solve(problem.descent, this.#targets, step);
    return minSlopes.reduce(
      (max, _, r) => Math.max(max, Math.abs(step.multipliers[r]) * Math.sqrt(problem.compliances[r])),
      0,
    );
  }

  /** Takes one step. Returns false, with the point unchanged, if rounding error has made that impossible. */
  advance(): boolean {
    const { problem, system, point, step } = this;
    const barriers = this.#barriers;
    const computeComplementarity = (length: number): number =>
      barriers.reduce((total, barrier) => total + barrier.computeComplementarity(length), 0);
    const computeStepLength = (fraction: number): number => {
      system.solve(problem.descent, this.#targets, step);
      return fraction / Math.max(fraction, ...barriers.map((barrier) => barrier.setStep(step.multipliers)));
    };
    problem.evaluate(point, this.#isCompensated);
    this.objective = dot(problem.residual, problem.residual) / 2 + Math.abs(dot(point.multipliers, problem.arguments));
    computeWeightLimits(problem, system, point.multipliers, STIFFNESS, this.#maxWeights);
    for (const r of this.#equalityRows) this.#maxWeights[r] *= EQUALITY_STIFFNESS / STIFFNESS;
    for (const barrier of barriers) barrier.linearize(system, this.#maxWeights);
    system.factor(problem);
    this.#isCompensated = system.isIllConditioned;

    scale(problem.arguments, -1, this.#targets);
    const predicted = computeComplementarity(computeStepLength(1));
    const current = computeComplementarity(0);
    const target = (Math.min(Math.max(predicted / current, 0), 1) ** 3 * current) / this.#degree;
    for (const barrier of barriers) barrier.addCorrector(target, this.#targets);
    const length = computeStepLength(BOUNDARY_FRACTION);
    const complementarity = computeComplementarity(length);
    if (!(length > 0 && complementarity < Infinity && dot(step.coefficients, step.coefficients) < Infinity))
      return false;

    for (const barrier of barriers) barrier.advance(length, point.states);
    addScaled(point.coefficients, length, step.coefficients, point.coefficients);
    addScaled(point.multipliers, length, step.multipliers, point.multipliers);
    this.infeasibility *= 1 - length;
    this.gap = Math.max(complementarity, this.infeasibility);
    return true;
  }
}
