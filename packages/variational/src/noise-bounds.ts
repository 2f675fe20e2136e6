import { validateKeys } from "@tightfit/core/internal";
import { InputError, type Bracket, type Interval } from "@tightfit/core";
import type { Design } from "@tightfit/linalg";
import { dot, norm, toFiniteVector } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { converged, createSolver, type FullSolution, type Solution, type Solver } from "@tightfit/solvers";
import { clampToBracket, createExactInterval, intersect, bracketByDualityGap } from "./bracket.js";
import { isDescentRay } from "./descent-ray.js";
import { getRelativeRounding } from "./rounding.js";

export interface FloorProblem {
  design: Design;
  noise: ArrayLike<number>;
  penalty: Penalty;
}

export interface CurveProblem extends FloorProblem {
  /** The true coefficients, $\beta^*$. They may break the penalty's constraints. */
  target: ArrayLike<number>;
}

export interface NoiseBoundOptions {
  /** The solver's tolerance. A larger value is faster, and gives wider brackets. */
  tolerance?: number;
}

/** A floor or a ceiling for many noise vectors on one design. No result depends on an earlier call. */
export class NoiseBound {
  readonly #design: Design;
  readonly #sublinear: Penalty;
  readonly #solver: Solver;

  /** @param sublinear A positively homogeneous penalty. The bound is the norm of its fit to the noise. */
  constructor(design: Design, sublinear: Penalty, options: NoiseBoundOptions) {
    this.#design = design;
    this.#sublinear = sublinear;
    this.#solver = createSolver(design, sublinear, options);
  }

  /** The bound for the penalty `multiplier`·h. */
  at(noise: ArrayLike<number>, multiplier = 1): Interval {
    return this.along(noise, [multiplier])[0];
  }

  /** The bound at several multipliers, with warm starts. Decreasing order is fastest. */
  along(noise: ArrayLike<number>, multipliers: ArrayLike<number>): Interval[] {
    const response = toFiniteVector("noise", noise, this.#design.rows);
    let lastCoefficients: Float64Array = new Float64Array(this.#design.columns);
    let canContinue = false;
    let isUnbounded = false;
    return Array.from(multipliers, (multiplier) => {
      // A ray of descent at one positive multiplier is one at every positive multiplier.
      if (isUnbounded && multiplier > 0 && multiplier < Infinity) return createExactInterval(Infinity);
      const solution = this.#solver.solve(response, { multiplier, start: canContinue ? undefined : lastCoefficients });
      canContinue = solution.status === "converged" || !this.#isUnbounded(solution, multiplier);
      isUnbounded ||= !canContinue;
      if (!canContinue) return createExactInterval(Infinity);
      lastCoefficients = converged(solution).coefficients;
      return this.#bracketFitNorm(response, solution);
    });
  }

  /** Releases the solver's memory for reuse. Optional. */
  dispose(): void {
    this.#solver.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Tests for unboundedness after an unconverged solve: iterates that follow a ray can overflow before it is detected. */
  #isUnbounded({ status, coefficients }: Solution, multiplier: number): boolean {
    if (status === "unbounded") return true;
    return multiplier > 0 && isDescentRay(this.#design, this.#sublinear, coefficients);
  }

  #bracketFitNorm(noise: Float64Array, solution: FullSolution): Interval {
    const fitNorm = norm(solution.fitted);
    const bracket = bracketNormByObjective(this.#design, noise, solution);
    // A fit of exactly 0 has no rounding error.
    return clampToBracket(
      fitNorm,
      fitNorm > 0 ? bracket : intersect(bracket, bracketByDualityGap(0, solution.dualityGap)),
    );
  }
}

/**
 * Under a homogeneous penalty the minimum is (‖noise‖² − ‖fit‖²)/2, which brackets ‖fit‖ more tightly than √(2 gap).
 */
export function bracketNormByObjective(
  design: Design,
  noise: Float64Array,
  { objective, dualityGap }: Solution,
): Bracket {
  const squaredNoise = dot(noise, noise);
  const squaredFitNorm = squaredNoise - 2 * objective;
  const rounding = getRelativeRounding(design) * Math.max(squaredNoise, squaredFitNorm);
  return {
    lower: Math.sqrt(Math.max(0, squaredFitNorm - rounding)),
    upper: Math.sqrt(Math.max(0, squaredFitNorm + 2 * dualityGap + rounding)),
  };
}

/** Prepares {@link errorFloor} for many noise vectors. */
export function createFloor(design: Design, penalty: Penalty, options: NoiseBoundOptions = {}): NoiseBound {
  validateKeys("createFloor", options, ["tolerance"]);
  penalty.checkLength(design.columns);
  return new NoiseBound(design, penalty.recession(), options);
}

/** Prepares {@link errorCeiling} for many noise vectors. */
export function createCeiling(
  design: Design,
  target: ArrayLike<number>,
  penalty: Penalty,
  options: NoiseBoundOptions = {},
): NoiseBound {
  validateKeys("createCeiling", options, ["tolerance"]);
  penalty.checkLength(design.columns);
  const coefficients = toFiniteVector("target", target, design.columns);
  if (penalty.value(coefficients) === Infinity) {
    throw new InputError("There is no ceiling, because the target breaks a constraint, so h(target) is infinite.");
  }
  return new NoiseBound(design, penalty.derivative(coefficients), options);
}

/**
 * The least prediction error that any target allows, for this noise:
 * $\lim_{t\to\infty} M(t)/t \le \|X(\hat\beta - \beta^*)\|$ (Theorem 3.1, and Theorem 3.4 for a norm).
 *
 * It is the size of the fit to the noise alone, under the penalty's recession function.
 */
export function errorFloor({ design, noise, penalty }: FloorProblem): Interval {
  return evaluateAndDispose(createFloor(design, penalty), noise);
}

/**
 * $H(0^+)$, which the prediction error never exceeds. It is the size of the fit to the noise alone, under the penalty's
 * directional derivative at the target. It is infinite if other coefficients give the same mean at a lower penalty.
 */
export function errorCeiling({ design, target, noise, penalty }: CurveProblem): Interval {
  return evaluateAndDispose(createCeiling(design, target, penalty), noise);
}

function evaluateAndDispose(bound: NoiseBound, noise: ArrayLike<number>): Interval {
  try {
    return bound.at(noise);
  } finally {
    bound.dispose();
  }
}
