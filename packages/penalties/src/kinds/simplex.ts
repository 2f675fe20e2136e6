import { validateNonNegative } from "@tightfit/core/internal";
import { scale, sum, findSupport, range } from "@tightfit/linalg/internal";
import { type ConicForm, createConicForm, createHinges, FEASIBILITY_TOLERANCE, stackHinges } from "../conic/form.js";
import { createCoordinateRows, createIndicatorRows } from "../conic/rows.js";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { createBlock } from "../jacobian.js";
import { findThreshold } from "../maps/threshold.js";
import { type Penalty, type Proximal } from "../penalty.js";
import { createOriginConstraint } from "../separable.js";
import type { PenaltySpec, TermOptions } from "../spec.js";
import { BoundedSet } from "./bounded-set.js";
import { TangentCone } from "./tangent-cone.js";

declare module "../spec.js" {
  interface PenaltyKinds {
    simplex: { spec: { total: number }; table: { total?: number } };
  }
}

export const SIMPLEX: PenaltyDefinition<"simplex"> = {
  kind: "simplex",
  title: "simplex",
  fields: { total: { validate: validateNonNegative, getTableDefault: () => 1 } },
  shortForm: { optional: ["total"] },
  getTraits: () => ({ isConstraint: true, needsOriginalUnits: true }),
  create: ({ total }) => new Simplex(total),
};

/** The constraint $\beta_j \ge 0$ and $\sum_j \beta_j = t$. */
export function simplex(options: { total: number } & TermOptions): Penalty {
  return createPenalty(SIMPLEX, options);
}

function findMaximum(vector: Float64Array): number {
  let maximum = -Infinity;
  for (let j = 0; j < vector.length; j++) if (vector[j] > maximum) maximum = vector[j];
  return maximum;
}

class Simplex extends BoundedSet {
  constructor(private readonly total: number) {
    super();
  }

  get spec(): PenaltySpec {
    return { kind: "simplex", total: this.total };
  }

  override toConicForm(columnCount: number): ConicForm {
    const columns = range(columnCount);
    const signs = createHinges(createCoordinateRows(columns), -Infinity, 0);
    const total = createHinges(createIndicatorRows([columns]), -Infinity, Infinity, this.total);
    return createConicForm(columnCount, stackHinges([signs, total]));
  }

  evaluate(coefficients: Float64Array): number {
    const tolerance = FEASIBILITY_TOLERANCE * this.total;
    return coefficients.every((b) => b >= -tolerance) && Math.abs(sum(coefficients) - this.total) <= tolerance
      ? 0
      : Infinity;
  }

  proximal(vector: Float64Array): Proximal {
    // Subtract the maximum first: entries in the support are then at most `total` in magnitude, and keep their
    // precision.
    const maximum = findMaximum(vector);
    const point = new Float64Array(vector.length);
    for (let j = 0; j < point.length; j++) point[j] = vector[j] - maximum;
    const threshold = findThreshold(point, (sumAbove, count) => (sumAbove - this.total) / count);
    for (let j = 0; j < point.length; j++) point[j] = point[j] > threshold ? point[j] - threshold : 0;
    scale(point, this.total / (sum(point) || 1), point);
    return { point, jacobian: () => ({ blocks: [createBlock(findSupport(point), point.map(Math.sign), 0, 1)] }) };
  }

  override restrictToColumns(): Penalty {
    return this;
  }

  scaleArgument(unit: number): Penalty {
    return new Simplex(this.total / unit);
  }

  protected evaluateSupport(vector: Float64Array): number {
    return this.total * findMaximum(vector);
  }

  protected differentiate(at: Float64Array): Penalty {
    if (this.total === 0) return createOriginConstraint();
    return new TangentCone(
      at.map((b) => (b > 0 ? 1 : 0)),
      "nonnegative",
    );
  }
}
