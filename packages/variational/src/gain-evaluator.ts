import { type GainBracket, intersectGainBrackets } from "./arc.js";
import { getWidth } from "./bracket.js";
import { Envelope } from "./envelope/envelope.js";
import { NearestFeasiblePoint } from "./envelope/nearest.js";
import { Homotopy } from "./lasso/homotopy.js";
import { NO_LINE, type CurveContext } from "./probe.js";

export interface GainEvaluatorOptions {
  /** The estimator's coefficients. */
  estimate: Float64Array;
  /** A typical slope of the curve. */
  typicalSlope: number;
  /** Beyond this radius, the maximum bracket width grows only with M. */
  maxScalingRadius: number;
  useHomotopy: boolean;
}

/**
 * Evaluates the gain at any radius: by the homotopy where it applies and is accurate, and otherwise by the envelope.
 */
export class GainEvaluator {
  readonly nearest: NearestFeasiblePoint;
  readonly homotopy: Homotopy | undefined;
  readonly #context: CurveContext;
  readonly #options: GainEvaluatorOptions;
  #envelope: Envelope | undefined;

  constructor(context: CurveContext, options: GainEvaluatorOptions) {
    this.#context = context;
    this.#options = options;
    this.nearest = new NearestFeasiblePoint(context);
    this.homotopy = options.useHomotopy ? Homotopy.create(context, options.estimate) : undefined;
  }

  evaluate(t: number, accuracy: number): GainBracket {
    const context = this.#context;
    const { typicalSlope, maxScalingRadius } = this.#options;
    const { radius, radiusTolerance } = this.nearest;
    if (t < radius.value - radiusTolerance) {
      return {
        lower: -Infinity,
        upper: t < radius.lower ? -Infinity : this.evaluate(radius.value, accuracy).upper,
        tangent: NO_LINE,
      };
    }
    const getMaxWidth = ({ lower, tangent }: GainBracket): number => {
      const size = Math.max(
        Math.min(t, maxScalingRadius) * typicalSlope,
        Math.min(Math.abs(lower), Math.abs(lower - context.shift)),
      );
      return Math.max(accuracy * size, context.getRoundingWidth(t, tangent.slope));
    };

    const exact = this.homotopy?.evaluate(t);
    if (exact && getWidth(exact) <= Math.max(getMaxWidth(exact), t === 0 ? this.#getCriticalWidth(accuracy) : 0))
      return exact;
    this.#envelope ??= new Envelope(context, this.nearest, this.#options.estimate);
    const enveloped =
      t <= radius.value + radiusTolerance
        ? this.#envelope.evaluateAtCriticalRadius(this.#getCriticalWidth(accuracy))
        : this.#envelope.evaluate(t, getMaxWidth);
    const { lower, upper, tangent } = exact ? intersectGainBrackets(enveloped, exact) : enveloped;
    // A penalty's feasibility tolerance can make the bounds cross in their last digits.
    return { lower: Math.min(lower, upper), upper: Math.max(lower, upper), tangent };
  }

  #getCriticalWidth(accuracy: number): number {
    return Math.max(
      accuracy * this.#options.typicalSlope ** 2,
      this.#context.getRoundingWidth(this.nearest.radius.value, 0),
    );
  }

  dispose(): void {
    this.homotopy?.dispose();
    this.#envelope?.dispose();
  }
}
