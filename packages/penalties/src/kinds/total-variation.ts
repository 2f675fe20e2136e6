import { InputError } from "@tightfit/core";
import { validateInteger } from "@tightfit/core/internal";
import { addScaled, scale, sum } from "@tightfit/linalg/internal";
import { createConicForm, createHinges } from "../conic/form.js";
import { createDifferenceRows, createIncidenceRows } from "../conic/rows.js";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { WEIGHT_FIELD } from "../fields.js";
import { type Edges, EDGES_FIELD, validateEdgeRange } from "../graph.js";
import { type Jacobian, scaleJacobian } from "../jacobian.js";
import { applyFusedProx, computeMaxPartialSum, computeFusedSubgradient, type SeparableCosts } from "../maps/fused.js";
import { forEachRun } from "../maps/order.js";
import {
  type ComposedProximal,
  type DualValue,
  type Structure,
  scaleIntoDualBall,
  type Penalty,
  type SeparableTerm,
} from "../penalty.js";
import { createZeroPenalty, Separable } from "../separable.js";
import type { PenaltySpec, TermOfKind, TermOptions } from "../spec.js";
import { sumOf } from "../sum.js";
import { Chain } from "./chain.js";
import { ConicPenalty } from "./conic-penalty.js";

export interface TotalVariationOptions extends TermOptions {
  weight: number;
  /** The order of the differences: 1 by default, for a piecewise constant fit, 2 for a piecewise linear one, and so on. */
  order?: number;
  /** The pairs whose differences are penalized, in place of adjacent coefficients. See `gridEdges`. */
  edges?: Edges;
}

/** Differences of a higher order amplify rounding error too much to be certified. */
const MAX_ORDER = 10;

declare module "../spec.js" {
  interface PenaltyKinds {
    "total-variation": {
      spec: { weight: number; order?: number; edges?: Edges };
      table: { weight?: number; order?: number; edges?: readonly (readonly (string | number)[])[] };
    };
  }
}

export const TOTAL_VARIATION: PenaltyDefinition<"total-variation"> = {
  kind: "total-variation",
  title: "total variation",
  fields: {
    weight: WEIGHT_FIELD,
    order: {
      validate: (name, value) => (value === undefined ? undefined : validateInteger(name, value, 1, MAX_ORDER)),
    },
    edges: EDGES_FIELD,
  },
  shortForm: { optional: ["weight", "order"] },
  getTraits: ({ edges }) => ({ isNorm: true, isOrderDependent: !edges, needsOriginalUnits: true }),
  create: createTotalVariation,
};

/**
 * Total variation: $w \sum_j |\beta_{j+1} - \beta_j|$. Its sum with `l1` is the fused Lasso. With `order` it is trend
 * filtering, $w \|\Delta^k \beta\|_1$, and with `edges` it is $w \sum_{(i, j)} |\beta_i - \beta_j|$.
 */
export function totalVariation(options: TotalVariationOptions): Penalty {
  return createPenalty(TOTAL_VARIATION, options);
}

function createTotalVariation(term: TermOfKind<"total-variation">): Penalty {
  const { weight, order = 1, edges } = term;
  if (!edges && order === 1) return new TotalVariation(weight);
  if (edges && order > 1) {
    throw new InputError(
      `The total-variation penalty's order is ${order}, but must be 1 with edges. Use generalized-l1.`,
    );
  }
  return new ConicPenalty((columnCount) => {
    if (edges) validateEdgeRange(edges, columnCount);
    const rows = edges ? createIncidenceRows(edges) : createDifferenceRows(columnCount, order);
    return createConicForm(columnCount, createHinges(rows, -weight, weight));
  }, term);
}

class TotalVariation extends Chain {
  constructor(
    private readonly weight: number,
    breaks?: Uint8Array,
  ) {
    super(breaks);
  }

  get spec(): PenaltySpec | undefined {
    return this.breaks ? undefined : { kind: "total-variation", weight: this.weight };
  }

  protected get slopes(): [number, number] {
    return [-this.weight, this.weight];
  }

  evaluate(coefficients: Float64Array): number {
    let total = 0;
    for (const segment of this.splitSegments(coefficients)) {
      for (let j = 1; j < segment.length; j++) total += Math.abs(segment[j] - segment[j - 1]);
    }
    return this.weight * total;
  }

  protected applyProx(segment: Float64Array, step: number): void {
    applyFusedProx(segment, step * this.weight);
  }

  override proximalWithSeparable(separable: SeparableTerm, vector: Float64Array, step: number): ComposedProximal {
    const form = separable.separable(vector.length);
    const shifted = addScaled(vector, -step, form.tilt);
    const getSegmentCosts = (start: number, end: number): SeparableCosts => ({
      weight: scale(form.weight.subarray(start, end), step),
      ridge: scale(form.ridge.subarray(start, end), step),
      lower: form.lower.subarray(start, end),
      upper: form.upper.subarray(start, end),
    });
    const weight = step * this.weight;
    const point = shifted.slice();
    forEachRun(point.length, this.isLinkedToPrevious, (start, end) =>
      applyFusedProx(point.subarray(start, end), weight, getSegmentCosts(start, end)),
    );

    const jacobian = (): Jacobian => {
      const slopes = separable.computeProxSlopes(point, step);
      const averaging = this.createAveragingJacobian(point);
      // A run is one variable: its curvature is the sum of its members', and it is fixed if any member is.
      for (const { indices } of averaging.blocks) {
        const slope = indices.length / indices.reduce((curvature, j) => curvature + 1 / slopes[j], 0);
        slopes.fill(slope, indices[0], indices[0] + indices.length);
      }
      return scaleJacobian(averaging, slopes);
    };
    const getNonSeparableSubgradient = (): Float64Array => {
      const subgradient = new Float64Array(point.length);
      forEachRun(point.length, this.isLinkedToPrevious, (start, end) => {
        const [values, fused] = [shifted.subarray(start, end), point.subarray(start, end)];
        subgradient.set(computeFusedSubgradient(values, fused, weight, getSegmentCosts(start, end)), start);
      });
      return scale(subgradient, 1 / step, subgradient);
    };
    return { point, jacobian, getNonSeparableSubgradient };
  }

  override conjugate(vector: Float64Array): DualValue {
    const point = vector.slice();
    let dualNorm = 0;
    for (const segment of this.splitSegments(point)) {
      const mean = sum(segment) / segment.length;
      dualNorm = Math.max(dualNorm, computeMaxPartialSum(segment, mean));
      for (let j = 0; j < segment.length; j++) segment[j] -= mean;
    }
    return scaleIntoDualBall(point, dualNorm, this.weight);
  }

  override getStructure(): Structure | undefined {
    return this.breaks ? undefined : { kind: "total-variation", weight: this.weight };
  }

  domain(): Penalty {
    return createZeroPenalty();
  }

  protected multiplyBy(multiplier: number): Penalty {
    return new TotalVariation(multiplier * this.weight, this.breaks);
  }

  /** The derivative is linear in each non-zero difference, and equal to h on the others. */
  protected differentiate(at: Float64Array): Penalty {
    const getDifferenceSign = (j: number): number =>
      j > 0 && j < at.length && this.isLinkedToPrevious(j) ? Math.sign(at[j] - at[j - 1]) : 0;
    const tilt = at.map((_, j) => this.weight * (getDifferenceSign(j) - getDifferenceSign(j + 1)));
    return sumOf([new Separable({ tilt }), new TotalVariation(this.weight, this.findBreaks(at, 0))]);
  }
}
