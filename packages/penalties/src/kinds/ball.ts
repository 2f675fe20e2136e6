import { validateNonNegative } from "@tightfit/core/internal";
import { scale } from "@tightfit/linalg/internal";
import { FEASIBILITY_TOLERANCE } from "../conic/form.js";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { createIdentityJacobian } from "../jacobian.js";
import { type Penalty, type Proximal } from "../penalty.js";
import { createZeroPenalty, createOriginConstraint } from "../separable.js";
import type { PenaltySpec, TermOptions } from "../spec.js";
import { BoundedSet } from "./bounded-set.js";
import { NORMS } from "./norms.js";
import { TangentCone } from "./tangent-cone.js";

declare module "../spec.js" {
  interface PenaltyKinds {
    "l1-ball": { spec: { radius: number }; table: { radius: number } };
    "l2-ball": { spec: { radius: number }; table: { radius: number } };
  }
}

export const L1_BALL: PenaltyDefinition<"l1-ball"> = {
  kind: "l1-ball",
  title: "l1 ball",
  fields: { radius: { validate: validateNonNegative } },
  shortForm: { required: ["radius"] },
  getTraits: () => ({ isConstraint: true, needsOriginalUnits: true }),
  create: ({ radius }) => new Ball("l1", radius),
};

export const L2_BALL: PenaltyDefinition<"l2-ball"> = {
  kind: "l2-ball",
  title: "l2 ball",
  fields: { radius: { validate: validateNonNegative } },
  shortForm: { required: ["radius"] },
  getTraits: () => ({ isConstraint: true, needsOriginalUnits: true }),
  create: ({ radius }) => new Ball("l2", radius),
};

/** The constraint $\|\beta\|_1 \le r$. */
export function l1Ball(options: { radius: number } & TermOptions): Penalty {
  return createPenalty(L1_BALL, options);
}

/** The constraint $\|\beta\|_2 \le r$. */
export function l2Ball(options: { radius: number } & TermOptions): Penalty {
  return createPenalty(L2_BALL, options);
}

class Ball extends BoundedSet {
  constructor(
    private readonly norm: "l1" | "l2",
    private readonly radius: number,
  ) {
    super();
  }

  get spec(): PenaltySpec {
    return { kind: `${this.norm}-ball`, radius: this.radius };
  }

  override get preservesSigns(): boolean {
    return true;
  }

  evaluate(coefficients: Float64Array): number {
    return NORMS[this.norm].evaluate(coefficients) <= this.radius * (1 + FEASIBILITY_TOLERANCE) ? 0 : Infinity;
  }

  proximal(vector: Float64Array): Proximal {
    const norm = NORMS[this.norm];
    if (norm.evaluate(vector) < this.radius)
      return { point: vector.slice(), jacobian: () => createIdentityJacobian(vector.length) };
    return norm.shrink(vector, () => ({ newNorm: this.radius, sensitivity: 0 }));
  }

  override restrictToColumns(): Penalty | undefined {
    return this.norm === "l1" ? this : undefined;
  }

  scaleArgument(unit: number): Penalty {
    return new Ball(this.norm, this.radius / unit);
  }

  protected evaluateSupport(vector: Float64Array): number {
    return this.radius * NORMS[this.norm].evaluateDual(vector);
  }

  protected differentiate(at: Float64Array): Penalty {
    if (this.radius === 0) return createOriginConstraint();
    if (NORMS[this.norm].evaluate(at) < this.radius * (1 - FEASIBILITY_TOLERANCE)) return createZeroPenalty();
    if (this.norm === "l1") return new TangentCone(at.map(Math.sign), "absolute");
    return new TangentCone(scale(at, 1 / this.radius), "free");
  }
}
