import { validateChoice } from "@tightfit/core/internal";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { makeNonDecreasing } from "../maps/isotonic.js";
import { type DualValue, type Penalty, computeFeasibilityTolerance } from "../penalty.js";
import type { PenaltySpec, TermOptions } from "../spec.js";
import { Chain } from "./chain.js";

declare module "../spec.js" {
  interface PenaltyKinds {
    monotone: { spec: { decreasing?: boolean }; table: { decreasing?: boolean } };
  }
}

export const MONOTONE: PenaltyDefinition<"monotone"> = {
  kind: "monotone",
  title: "monotone",
  fields: {
    decreasing: {
      validate: (name, value) => (value === undefined ? value : validateChoice(name, value, [true, false])),
    },
  },
  shortForm: {},
  getTraits: () => ({ isCone: true, isConstraint: true, isOrderDependent: true, needsOriginalUnits: true }),
  create: ({ decreasing }) => new Monotone(decreasing ? -1 : 1),
};

/** The constraint $\beta_j \le \beta_{j+1}$, or with `decreasing` $\beta_j \ge \beta_{j+1}$. */
export function monotone(options: { decreasing?: boolean } & TermOptions = {}): Penalty {
  return createPenalty(MONOTONE, options);
}

class Monotone extends Chain {
  /** @param sign 1 for non-decreasing coefficients, and −1 for non-increasing ones. */
  constructor(
    private readonly sign: 1 | -1,
    breaks?: Uint8Array,
  ) {
    super(breaks);
  }

  get spec(): PenaltySpec | undefined {
    if (this.breaks) return undefined;
    return this.sign > 0 ? { kind: "monotone" } : { kind: "monotone", decreasing: true };
  }

  protected get slopes(): [number, number] {
    return this.sign > 0 ? [-Infinity, 0] : [0, Infinity];
  }

  evaluate(coefficients: Float64Array): number {
    const { sign } = this;
    let maxDecrease = 0;
    for (const segment of this.splitSegments(coefficients)) {
      for (let j = 1; j < segment.length; j++) {
        const decrease = sign * (segment[j - 1] - segment[j]);
        if (decrease > maxDecrease) maxDecrease = decrease;
      }
    }
    return maxDecrease > 0 && maxDecrease > computeFeasibilityTolerance(coefficients) ? Infinity : 0;
  }

  protected applyProx(segment: Float64Array): void {
    if (this.sign < 0) segment.reverse();
    makeNonDecreasing(segment);
    if (this.sign < 0) segment.reverse();
  }

  /** h* is 0 where all partial sums have the sign `sign` and the total is 0. */
  override conjugate(vector: Float64Array): DualValue {
    const point = vector.slice();
    for (const segment of this.splitSegments(point)) {
      let partialSum = 0;
      for (let j = 0; j < segment.length - 1; j++) {
        if (this.sign * (segment[j] + partialSum) < 0) segment[j] = -partialSum;
        partialSum += segment[j];
      }
      segment[segment.length - 1] = -partialSum;
    }
    return { point, scale: 1, value: 0 };
  }

  domain(): Penalty {
    return this;
  }

  protected multiplyBy(): Penalty {
    return this;
  }

  protected differentiate(at: Float64Array): Penalty {
    return new Monotone(this.sign, this.findBreaks(at, computeFeasibilityTolerance(at)));
  }
}
