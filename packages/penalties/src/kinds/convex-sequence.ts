import { type ConicForm, createConicForm, createHinges } from "../conic/form.js";
import { createDifferenceRows } from "../conic/rows.js";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { createSplineProjection, fitConvex } from "../maps/convex-fit.js";
import { Cone, type Penalty, type Proximal, computeFeasibilityTolerance } from "../penalty.js";
import type { PenaltySpec, TermOptions } from "../spec.js";

declare module "../spec.js" {
  interface PenaltyKinds {
    "convex-sequence": { spec: object; table: object };
  }
}

export const CONVEX_SEQUENCE: PenaltyDefinition<"convex-sequence"> = {
  kind: "convex-sequence",
  title: "convex sequence",
  fields: {},
  shortForm: {},
  getTraits: () => ({ isCone: true, isConstraint: true, isOrderDependent: true, needsOriginalUnits: true }),
  create: () => new ConvexSequence(),
};

/** The constraint $\beta_{j-1} - 2\beta_j + \beta_{j+1} \ge 0$. */
export function convexSequence(options: TermOptions = {}): Penalty {
  return createPenalty(CONVEX_SEQUENCE, options);
}

function computeSecondDifference(values: Float64Array, j: number): number {
  return values[j - 1] - 2 * values[j] + values[j + 1];
}

class ConvexSequence extends Cone {
  /** @param unconstrained Non-zero at each index whose second difference is unconstrained, as in a derivative. */
  constructor(private readonly unconstrained?: Uint8Array) {
    super();
  }

  get spec(): PenaltySpec | undefined {
    return this.unconstrained ? undefined : { kind: "convex-sequence" };
  }

  override toConicForm(columnCount: number): ConicForm {
    const rows = createDifferenceRows(columnCount, 2, (first) => !this.unconstrained?.[first + 1]);
    return createConicForm(columnCount, createHinges(rows, -Infinity, 0));
  }

  evaluate(coefficients: Float64Array): number {
    const tolerance = computeFeasibilityTolerance(coefficients);
    for (let j = 1; j < coefficients.length - 1; j++) {
      if (!this.unconstrained?.[j] && computeSecondDifference(coefficients, j) < -tolerance) return Infinity;
    }
    return 0;
  }

  proximal(vector: Float64Array): Proximal {
    const { point, knots } = fitConvex(vector, (j) => this.unconstrained?.[j] === 1);
    return { point, jacobian: () => ({ blocks: createSplineProjection(knots) }) };
  }

  protected differentiate(at: Float64Array): Penalty {
    const tolerance = computeFeasibilityTolerance(at);
    return new ConvexSequence(
      Uint8Array.from(at, (_, j) => this.unconstrained?.[j] || +(computeSecondDifference(at, j) > tolerance)),
    );
  }
}
