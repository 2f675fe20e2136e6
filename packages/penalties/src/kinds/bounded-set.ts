import { type DualValue, Penalty } from "../penalty.js";
import { createOriginConstraint } from "../separable.js";

/** The indicator of a bounded convex set. */
export abstract class BoundedSet extends Penalty {
  /** Evaluates the support function: the maximum of v'b over the set. */
  protected abstract evaluateSupport(vector: Float64Array): number;

  conjugate(vector: Float64Array): DualValue {
    return { point: vector, scale: 1, value: this.evaluateSupport(vector) };
  }

  recession(): Penalty {
    return createOriginConstraint();
  }

  domain(): Penalty {
    return this;
  }

  protected multiplyBy(): Penalty {
    return this;
  }
}
