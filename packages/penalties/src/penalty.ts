import { InputError } from "@tightfit/core";
import { validateNonNegative } from "@tightfit/core/internal";
import { dot, toFiniteVector, maxAbs, subtract } from "@tightfit/linalg/internal";
import { type ConicForm, FEASIBILITY_TOLERANCE } from "./conic/form.js";
import type { Jacobian } from "./jacobian.js";
import type { PenaltySpec } from "./spec.js";

/** The value of a proximal map, and a lazy evaluation of its Jacobian at the same input. */
export interface Proximal {
  point: Float64Array;
  jacobian?: () => Jacobian;
}

/** The proximal value of a sum, with the non-separable term's component of the subgradient. */
export type ComposedProximal = Proximal & { getNonSeparableSubgradient(): Float64Array };

/** A vector made feasible for the conjugate h*: `value` is at least h*(scale · point). */
export interface DualValue {
  /** The input vector, minus any component that scaling cannot make feasible. */
  point: Float64Array;
  /** From 0 to 1. */
  scale: number;
  value: number;
}

/** h(b) = Σ weight |b| + tilt b + ridge b² / 2, for b from lower to upper. */
export interface SeparableForm {
  weight: Float64Array;
  tilt: Float64Array;
  ridge: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
}

/** A closed form of h that a specialized method can exploit. */
export type Structure =
  /** Σ weights[g] ‖b_g‖ on disjoint groups, which need not cover all columns, plus `separable`. */
  | { kind: "groups"; groups: readonly Int32Array[]; weights: Float64Array; separable?: SeparableForm }
  /** SLOPE, with the weights in decreasing order. */
  | { kind: "sorted-l1"; weights: Float64Array }
  /** One unbroken chain over all columns. */
  | { kind: "total-variation"; weight: number }
  | { kind: "maximum-norm"; weight: number };

/** The operations that a joint proximal map needs from a separable penalty. */
export interface SeparableTerm {
  separable(columnCount: number): SeparableForm;
  proximal(vector: Float64Array, step: number): Proximal;
  /** Returns the diagonal of the proximal map's Jacobian, given the map's value `point`. */
  computeProxSlopes(point: Float64Array, step: number): Float64Array;
}

/** A closed convex function h of the coefficients. It is immutable. */
export abstract class Penalty {
  /** Plain data that rebuilds this penalty. Undefined for custom penalties and some derived ones. */
  abstract readonly spec: PenaltySpec | undefined;

  /** h(b), which is infinite outside the constraints. */
  value(coefficients: ArrayLike<number>): number {
    return this.evaluate(this.#validateVector(coefficients));
  }

  /** The b that minimises ½‖b − v‖² + step · h(b). At step 0 it is the projection on the constraints. */
  prox(vector: ArrayLike<number>, step: number): Float64Array {
    return this.proximal(this.#validateVector(vector), validateNonNegative("step", step)).point;
  }

  /** multiplier · h. Constraints are unchanged, so a multiplier of 0 gives the indicator of the domain. */
  scaled(multiplier: number): Penalty {
    return validateNonNegative("multiplier", multiplier) === 1 ? this : this.multiplyBy(multiplier);
  }

  /** The directional derivative u ↦ h'(at; u), closed. Throws unless h(at) is finite. */
  derivative(at: ArrayLike<number>): Penalty {
    const point = this.#validateVector(at);
    if (this.evaluate(point) === Infinity) {
      throw new InputError("The point is outside the penalty's domain, so the derivative is undefined.");
    }
    return this.differentiate(point);
  }

  /** The recession function u ↦ lim h(b + s u) / s, as s grows. */
  abstract recession(): Penalty;

  /** The indicator of the domain: 0 where h is finite. */
  abstract domain(): Penalty;

  /** Bounds the conjugate near `vector`, an approximate subgradient at `coefficients`. Undefined if h* is unknown. */
  abstract conjugate(vector: Float64Array, coefficients: Float64Array): DualValue | undefined;

  /** The conjugate at or near a `subgradient` that `proximal` produced at `point`, by the Fenchel-Young equality. */
  conjugateAtSubgradient(subgradient: Float64Array, point: Float64Array): Omit<DualValue, "scale"> {
    return { point: subgradient, value: dot(subgradient, point) - this.evaluate(point) };
  }

  /** Throws an InputError unless the penalty is defined for `columnCount` coefficients. */
  checkLength(_columnCount: number): void {}

  /** `value`, without checking its argument. */
  abstract evaluate(coefficients: Float64Array): number;

  /** `prox`, without checking its arguments, and with the Jacobian where there is one. */
  abstract proximal(vector: Float64Array, step: number): Proximal;

  /** u ↦ h(unit · u), for a positive unit. */
  abstract scaleArgument(unit: number): Penalty;

  protected abstract multiplyBy(multiplier: number): Penalty;

  protected abstract differentiate(at: Float64Array): Penalty;

  /** The separable form of h, if it has one. The arrays are shared and must not be modified. */
  separable(_columnCount: number): SeparableForm | undefined {
    return undefined;
  }

  getStructure(_columnCount: number): Structure | undefined {
    return undefined;
  }

  /** The terms for a splitting method. Defined only if the proximal map has no Jacobian. */
  get splitTerms(): readonly Penalty[] | undefined {
    return undefined;
  }

  /** Whether each evaluation of the proximal map runs the interior-point method. */
  get hasIterativeProx(): boolean {
    return false;
  }

  /** h as hinges, group norms and a quadratic, if it is a sum of those. */
  toConicForm(_columnCount: number): ConicForm | undefined {
    return undefined;
  }

  /** The same function on `columnCount` coefficients, with `columns` resolved where that gives a faster form. */
  forLength(_columnCount: number): Penalty {
    return this;
  }

  /** b ↦ h(b[columns]) on `columnCount` coefficients, with the given spec, if that has the same class as h. */
  embed?(columns: Int32Array, columnCount: number, spec: PenaltySpec | undefined): Penalty;

  /** Indicator vectors, as index lists, of directions along which h is constant. The list may be incomplete. */
  findFlatDirections(_columnCount: number): Int32Array[] {
    return [];
  }

  /**
   * h on the increasing indices `columns`, with all other coefficients at 0. Defined for sparsity-inducing penalties.
   */
  restrictToColumns(_columnCount: Int32Array): Penalty | undefined {
    return undefined;
  }

  /** Whether the proximal map shrinks each coefficient toward 0 without changing its sign. */
  get preservesSigns(): boolean {
    return false;
  }

  /** The exact proximal map of h plus any separable penalty, if this kind implements it. */
  proximalWithSeparable?(separable: SeparableTerm, vector: Float64Array, step: number): ComposedProximal;

  /** For a function of adjacent differences only: whether h depends on b[j] − b[j − 1]. */
  readonly isLinkedToPrevious?: (j: number) => boolean;

  #validateVector(values: ArrayLike<number>): Float64Array {
    const vector = toFiniteVector("coefficients", values);
    this.checkLength(vector.length);
    return vector;
  }
}

/** A penalty with h(s b) = s h(b) for s > 0: a norm, a seminorm or a cone. */
export abstract class Sublinear extends Penalty {
  recession(): Penalty {
    return this;
  }

  scaleArgument(unit: number): Penalty {
    return this.multiplyBy(unit);
  }

  /** h* is 0 on a convex set, and by Moreau's identity v − prox(v) is the projection on it. */
  conjugate(vector: Float64Array): DualValue {
    return { point: subtract(vector, this.proximal(vector, 1).point), scale: 1, value: 0 };
  }
}

/** The indicator of a convex cone. */
export abstract class Cone extends Sublinear {
  domain(): Penalty {
    return this;
  }

  protected multiplyBy(): Penalty {
    return this;
  }
}

/** Scales `point` into the dual-norm ball of radius `weight`, on which the conjugate of the weighted norm is 0. */
export function scaleIntoDualBall(point: Float64Array, dualNorm: number, weight: number): DualValue {
  return { point, scale: dualNorm > weight ? weight / dualNorm : 1, value: 0 };
}

/** Returns the absolute tolerance of a coupling constraint at `coefficients`. */
export function computeFeasibilityTolerance(coefficients: Float64Array): number {
  return FEASIBILITY_TOLERANCE * maxAbs(coefficients);
}
