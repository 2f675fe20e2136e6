import { InputError, type Bracket, type Interval } from "@tightfit/core";
import { validateChoice, validateKeys, withJsonArrays } from "@tightfit/core/internal";
import { addScaled, type ColumnSpace, compressDesign, distance, toFiniteVector, norm } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { converged, ConvergenceError, solve } from "@tightfit/solvers";
import { clampToBracket, createExactInterval, intersect, bracketByDualityGap } from "./bracket.js";
import { validateFraction, validateRadius } from "./validation.js";
import { type CurveProblem, errorCeiling, errorFloor, bracketNormByObjective } from "./noise-bounds.js";
import { type Line, CurveContext } from "./probe.js";
import { findRoot } from "./find-root.js";
import { secantBracket, type SecantRadii } from "./secants.js";
import { GainEvaluator } from "./gain-evaluator.js";

export interface CurveOptions {
  /**
   * The target bracket width for M(t), relative to the larger of |M(t)| and t times the noise's root mean square. The
   * default is 1e-7, and 1e-3 is enough for a plot. The Lasso's curve is exact at any setting.
   */
  accuracy?: number;
  /** "envelope" uses the general method for the Lasso too. */
  method?: "auto" | "envelope";
}

/** The estimator, for the response X·target + noise. */
export interface CurveFit {
  coefficients: Float64Array;
  fitted: Float64Array;
  objective: number;
  dualityGap: number;
}

export interface CurvePoint {
  t: number;
  M: Bracket;
  F: Bracket;
  G: Bracket;
  /** Null at t = 0, and where h(target) is infinite. */
  H: Bracket | null;
}

export const CURVE_OPTION_KEYS = ["accuracy", "method"];

const DEFAULT_ACCURACY = 1e-7;
const MIN_ACCURACY = 1e-10;
/** Below this fraction of `scale`, division by t makes rounding errors dominate H. */
const MIN_RELATIVE_RADIUS = 1e-5;
const MAX_NEWTON_STEPS = 60;

/**
 * The functions of Bellec's section 2, for one design, target, noise and penalty. Each member is computed lazily. A
 * bracket always contains the true value; its last digits may depend on earlier queries. `summariseCurve` gives the
 * results as plain data.
 */
export class ErrorCurve {
  readonly penalty: Penalty;
  /** $h(\beta^*)$, which is infinite if the target breaks a constraint. */
  readonly targetPenalty: number;
  readonly fit: CurveFit;
  /** The prediction error $r = \|X(\hat\beta - \beta^*)\|$. */
  readonly error: Interval;
  readonly accuracy: number;
  /** A positive radius of the error's order, from which searches start. */
  readonly scale: number;

  readonly #context: CurveContext;
  readonly #evaluator: GainEvaluator;
  readonly #space: ColumnSpace | undefined;
  #floor: Interval | undefined;
  #ceiling: Interval | undefined;
  #fixedPoint: Interval | undefined;
  #maximizer: number | undefined;

  constructor({ design, penalty, ...vectors }: CurveProblem, options: CurveOptions) {
    validateKeys("errorCurve", options, CURVE_OPTION_KEYS);
    const { accuracy = DEFAULT_ACCURACY, method = "auto" } = options;
    validateFraction("accuracy", accuracy);
    validateChoice("method", method, ["auto", "envelope"]);
    const target = toFiniteVector("target", vectors.target, design.columns).slice();
    const noise = toFiniteVector("noise", vectors.noise, design.rows).slice();
    penalty.checkLength(design.columns);
    if (!penalty.conjugate(new Float64Array(design.columns), target)) {
      throw new InputError("errorCurve requires the `conjugate` of a custom penalty. Pass it to customPenalty.");
    }
    this.penalty = penalty;

    // Noise outside the span of the columns has no effect on any of these functions.
    const space = (this.#space = compressDesign(design, "curve"));
    const context = new CurveContext(space?.design ?? design, target, space?.coordinates(noise) ?? noise, penalty);
    this.#context = context;
    this.targetPenalty = context.targetPenalty;

    const { coefficients, dualityGap } = converged(
      solve(context.design, addScaled(context.mean, 1, context.noise), penalty),
    );
    const [mean, fitted] = [design.times(target), design.times(coefficients)];
    const objective = distance(addScaled(mean, 1, noise), fitted) ** 2 / 2 + penalty.value(coefficients);
    this.fit = withJsonArrays({ coefficients, fitted, objective, dualityGap });
    this.error = bracketByDualityGap(distance(fitted, mean), dualityGap);

    const unit = norm(noise) / Math.sqrt(design.rows) || this.error.value || 1;
    this.scale = Math.max(unit, this.error.value);
    this.#evaluator = new GainEvaluator(context, {
      estimate: coefficients,
      typicalSlope: unit,
      maxScalingRadius: 4 * this.scale,
      useHomotopy: method === "auto",
    });
    this.accuracy = this.#evaluator.homotopy ? Math.min(accuracy, DEFAULT_ACCURACY) : accuracy;
  }

  /** "homotopy" is the Lasso's exact piecewise curve. */
  get method(): "homotopy" | "envelope" {
    return this.#evaluator.homotopy ? "homotopy" : "envelope";
  }

  /** $M(t) = \sup\lbrace \varepsilon^T X(\beta - \beta^*) - h(\beta) : \|X(\beta - \beta^*)\| \le t \rbrace$: concave and non-decreasing. */
  M(t: number): Bracket {
    return this.at(t).M;
  }

  /** $F(t) = M(t) - t^2/2$. It is 1-strongly concave, and peaks at the error (Propositions 2.1 and 2.2). */
  F(t: number): Bracket {
    return this.at(t).F;
  }

  /** $G(t) = M(t) - t\,r$. It is concave, and peaks at the error r (Proposition 2.3). */
  G(t: number): Bracket {
    return this.at(t).G;
  }

  /** $H(t) = (M(t) + h(\beta^*))/t$ for t > 0. It is continuous and never increases (Proposition 2.4). */
  H(t: number): Bracket {
    if (this.targetPenalty === Infinity) {
      throw new InputError("H is not defined here, because the target breaks a constraint. M, F and G are.");
    }
    const { H } = this.at(t);
    if (!H) throw new InputError("H is not defined at radius 0. Its limit there is the ceiling.");
    return H;
  }

  /** All four functions at once. */
  at(t: number, accuracy: number = this.accuracy): CurvePoint {
    validateRadius("The radius", t);
    // A finite ceiling shows that no other coefficients give the target's mean at a lower penalty.
    const gain =
      t === 0 && this.#getCeilingUpperBound() < Infinity
        ? createExactInterval(0)
        : this.#evaluator.evaluate(t, accuracy);
    const { shift, rounding } = this.#context;
    const [lower, upper] = [gain.lower - shift * (1 + rounding), gain.upper - shift * (1 - rounding)];
    const halfSquare = (t * t) / 2;
    return {
      t,
      M: { lower, upper },
      F: { lower: lower - halfSquare * (1 + rounding), upper: upper - halfSquare * (1 - rounding) },
      G: { lower: lower - t * this.error.upper, upper: upper - t * this.error.lower },
      H: t > 0 && this.targetPenalty < Infinity ? this.#computeH(gain, t) : null,
    };
  }

  /**
   * A line that lies above $M + h(\beta^*)$ at every radius, and all but touches it at t.
   * If $h(\beta^*)$ is infinite it lies above M, and below t_c its offset is infinite.
   */
  tangent(t: number, accuracy: number = this.accuracy): Line {
    validateRadius("The radius", t);
    return this.#evaluator.evaluate(t, accuracy).tangent;
  }

  /** Contains every supergradient of M at t. It is computed from two secants, so it has about half of M's digits. */
  slope(t: number): Bracket {
    const step = Math.sqrt(this.accuracy) * this.scale;
    const [atRadius, near] = [this.M(t), Math.max(0, t - step)];
    if (atRadius.lower === -Infinity) return { lower: atRadius.upper === -Infinity ? Infinity : 0, upper: Infinity };
    return {
      lower: Math.max(0, (this.M(t + step).lower - atRadius.upper) / step),
      upper: near < t ? (atRadius.upper - this.M(near).lower) / (t - near) : Infinity,
    };
  }

  /** t_c, the least error that the constraints allow. M, F and G are -Infinity below it. */
  get criticalRadius(): Interval {
    return this.#evaluator.nearest.radius;
  }

  /** $\lim M(t)/t$, which is $H(\infty)$ where H is defined. */
  get floor(): Interval {
    return (this.#floor ??= errorFloor(this.#context));
  }

  /** $H(0^+)$, which may be infinite. Null if $h(\beta^*)$ is. */
  get ceiling(): Interval | null {
    return this.targetPenalty === Infinity ? null : (this.#ceiling ??= this.#findCeiling());
  }

  /** $\inf\lbrace t > 0 : H(t) \le t \rbrace$. Null if $h(\beta^*)$ is infinite. */
  get fixedPoint(): Interval | null {
    return this.targetPenalty === Infinity ? null : (this.#fixedPoint ??= this.#findFixedPoint());
  }

  /** The maximizer of F, computed from the curve alone. It equals the error, by Proposition 2.1. */
  get maximiser(): Interval {
    const [below, above] = this.secantsAtPeak.map((radii) => this.secant(radii));
    return clampToBracket(this.#findMaximizer(), intersect(below, above));
  }

  /** Brackets the maximizer of F by M's secant over two radii. */
  secant({ near, far }: SecantRadii): Bracket {
    const [atNear, atFar] = [near, far].map((t) => this.at(t, this.#fineAccuracy).M);
    return secantBracket({ near, far, atNear, atFar });
  }

  /** Two short secants, one on each side of F's peak. */
  get secantsAtPeak(): [below: SecantRadii, above: SecantRadii] {
    const maximizer = this.#findMaximizer();
    const { lower, upper } = this.at(maximizer, this.#fineAccuracy).M;
    // The step balances the slope's error, which is the bracket width divided by the step, against the step itself.
    const step = Math.min(this.scale, 4 * Math.sqrt(Math.max(upper - lower, this.#fineAccuracy * this.scale ** 2)));
    // Both secants exclude the maximizer, where M may have a kink.
    const near = Math.max(0, maximizer - 1.5 * step);
    return [
      { near, far: near + step },
      { near: maximizer + step / 2, far: maximizer + 1.5 * step },
    ];
  }

  /** Releases the curve's memory for reuse. Optional. */
  dispose(): void {
    this.#evaluator.dispose();
    this.#space?.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** The accuracy for secants, which lose half of M's significant digits. */
  get #fineAccuracy(): number {
    return Math.min(this.accuracy, Math.max(this.accuracy ** 2, MIN_ACCURACY));
  }

  #computeH({ lower, upper }: Bracket, t: number): Bracket {
    const direct = { lower: Math.max(0, lower) / t, upper: upper / t };
    const minRadius = MIN_RELATIVE_RADIUS * this.scale;
    return t < minRadius
      ? intersect(direct, { lower: this.H(minRadius).lower, upper: this.#getCeilingUpperBound() })
      : direct;
  }

  /** Returns Infinity for a custom penalty without a derivative: the ceiling only tightens other results. */
  #getCeilingUpperBound(): number {
    try {
      return this.ceiling?.upper ?? Infinity;
    } catch (error) {
      if (error instanceof InputError) return Infinity;
      throw error;
    }
  }

  #findCeiling(): Interval {
    try {
      return errorCeiling(this.#context);
    } catch (error) {
      if (!(error instanceof ConvergenceError)) throw error;
      // Coefficients with the target's mean and a lower penalty prove that the ceiling is infinite.
      if (this.#evaluator.evaluate(0, this.accuracy).lower > 0) return createExactInterval(Infinity);
      // The supremum may not be attained. The solver's last iterate still brackets it.
      const bracket = bracketNormByObjective(this.#context.design, this.#context.noise, error.solution);
      return clampToBracket(bracket.lower, bracket);
    }
  }

  #findMaximizer(): number {
    const start = this.criticalRadius.value;
    return (this.#maximizer ??= findRoot((t) => this.tangent(t, this.#fineAccuracy).slope - t, {
      lowerLimit: start,
      initialGuess: start + this.scale,
      upperLimit: Infinity,
      tolerance: (Math.sqrt(this.#fineAccuracy) * this.scale) / 10,
    }));
  }

  /** Newton's method on t·H(t) = t². As H never increases, the fixed point lies between any t and H(t). */
  #findFixedPoint(): Interval {
    let bracket: Bracket = { lower: 0, upper: Infinity };
    let t = this.scale;
    for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
      const { lower, tangent } = this.#evaluator.evaluate(t, this.accuracy);
      const next = (tangent.slope + Math.sqrt(Math.max(0, tangent.slope ** 2 + 4 * tangent.offset))) / 2;
      bracket = intersect(bracket, { lower: Math.min(t, lower / t), upper: next });
      if (!(next > 0 && next < Infinity && Math.abs(next - t) > this.accuracy * this.scale)) break;
      if (step > 0 && next > t) break;
      t = next;
    }
    if (bracket.upper < MIN_RELATIVE_RADIUS * this.scale)
      bracket.upper = Math.min(bracket.upper, this.#getCeilingUpperBound());
    return clampToBracket(bracket.upper, bracket);
  }
}

/** M, F, G and H at any radius, as certified brackets, for any convex penalty. */
export function errorCurve(problem: CurveProblem, options: CurveOptions = {}): ErrorCurve {
  return new ErrorCurve(problem, options);
}
