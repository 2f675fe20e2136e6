import { InputError } from "@tightfit/core";
import { norm, scale, findSupport } from "@tightfit/linalg/internal";
import { type ConicForm, createConicForm } from "../conic/form.js";
import { createIndicatorRows } from "../conic/rows.js";
import { type Block, createBlock, type Jacobian } from "../jacobian.js";
import { computeDescentAtZero, shrinkGroup } from "../maps/group-shrink.js";
import {
  type ComposedProximal,
  type DualValue,
  type Penalty,
  type Proximal,
  type Structure,
  type SeparableTerm,
  Sublinear,
} from "../penalty.js";
import { createZeroPenalty, minimizeScalar, Separable } from "../separable.js";
import type { TermOfKind } from "../spec.js";
import { sumOf } from "../sum.js";

function computeGroupNorm(members: Int32Array, vector: Float64Array): number {
  let total = 0;
  for (let i = 0; i < members.length; i++) total += vector[members[i]] * vector[members[i]];
  return Math.sqrt(total);
}

/**
 * Adds a group's Hessian, (threshold / r)(I − b b' / r²) at norm r, to that of the separable term. By the
 * Sherman-Morrison formula the inverse is a diagonal, written to `slopes`, plus a rank-one block, which is returned.
 */
function addGroupHessian(
  members: Int32Array,
  point: Float64Array,
  groupNorm: number,
  threshold: number,
  slopes: Float64Array,
): Block[] {
  if (threshold === 0) return [];
  if (groupNorm === 0) {
    for (let i = 0; i < members.length; i++) slopes[members[i]] = 0;
    return [];
  }
  const ridge = threshold / groupNorm;
  const direction = new Float64Array(members.length);
  let denominator = 0;
  members.forEach((j, i) => {
    const shrinkage = 1 / (1 + ridge * slopes[j]);
    slopes[j] *= shrinkage;
    direction[i] = (slopes[j] * point[j]) / groupNorm;
    denominator += (point[j] / groupNorm) ** 2 * shrinkage;
  });
  const directionNorm = norm(direction);
  if (directionNorm === 0) return [];
  return [
    {
      indices: members,
      direction: scale(direction, 1 / directionNorm, direction),
      directionEigenvalue: (ridge * directionNorm * directionNorm) / denominator,
      complementEigenvalue: 0,
    },
  ];
}

/** Throws unless every group holds indices of `columnCount` coefficients. */
export function validateGroupRange(groups: readonly Iterable<number>[], columnCount: number): void {
  for (const members of groups) {
    for (const j of members) {
      if (j >= columnCount)
        throw new InputError(`A group holds index ${j}, but the columns are 0 to ${columnCount - 1}.`);
    }
  }
}

export function createGroupForm(
  groups: readonly Int32Array[],
  groupWeights: Float64Array,
  columnCount: number,
): ConicForm {
  return createConicForm(columnCount, { groups: createIndicatorRows(groups), groupWeights });
}

/** Σ weights[g] ‖b_g‖₂, for groups that have no index in common. */
export class DisjointGroups extends Sublinear {
  /** It may also list groups of weight 0. */
  readonly spec: TermOfKind<"group"> | undefined;

  constructor(
    private readonly groups: readonly Int32Array[],
    private readonly weights: Float64Array,
    spec?: TermOfKind<"group">,
  ) {
    super();
    this.spec = spec;
  }

  override getStructure(): Structure | undefined {
    return { kind: "groups", groups: this.groups, weights: this.weights };
  }

  override toConicForm(columnCount: number): ConicForm {
    return createGroupForm(this.groups, this.weights, columnCount);
  }

  override embed(columns: Int32Array): Penalty {
    const { groups, weights, spec } = this;
    const embeddedSpec = spec && { ...spec, groups: spec.groups.map((members) => members.map((j) => columns[j])) };
    return new DisjointGroups(
      groups.map((members) => members.map((j) => columns[j])),
      weights,
      embeddedSpec,
    );
  }

  override get preservesSigns(): boolean {
    return true;
  }

  override checkLength(columnCount: number): void {
    validateGroupRange(this.spec?.groups ?? this.groups, columnCount);
  }

  evaluate(coefficients: Float64Array): number {
    return this.groups.reduce(
      (total, members, g) => total + this.weights[g] * computeGroupNorm(members, coefficients),
      0,
    );
  }

  proximal(vector: Float64Array, step: number): Proximal {
    const { groups, weights } = this;
    const point = vector.slice();
    const shrinkage = new Float64Array(groups.length);
    for (let g = 0; g < groups.length; g++) {
      const members = groups[g];
      const groupNorm = computeGroupNorm(members, vector);
      const threshold = step * weights[g];
      shrinkage[g] = groupNorm > threshold ? 1 - threshold / groupNorm : 0;
      for (let i = 0; i < members.length; i++) point[members[i]] = shrinkage[g] && shrinkage[g] * vector[members[i]];
    }
    const jacobian = (): Jacobian => ({
      diagonal: this.#createUngroupedMask(point.length),
      blocks: Array.from(findSupport(shrinkage), (g) => createBlock(groups[g], point, 1, shrinkage[g])),
    });
    return { point, jacobian };
  }

  override proximalWithSeparable(separable: SeparableTerm, vector: Float64Array, step: number): ComposedProximal {
    const { groups, weights } = this;
    const { weight, tilt, ridge, lower, upper } = separable.separable(vector.length);
    const costs = {
      linearTerms: new Float64Array(vector.length),
      curvatures: new Float64Array(vector.length),
      lower,
      upper,
    };
    for (let j = 0; j < vector.length; j++) {
      costs.linearTerms[j] = minimizeScalar(vector[j] - step * tilt[j], step * weight[j], 1, -Infinity, Infinity);
      costs.curvatures[j] = 1 + step * ridge[j];
    }
    const { point } = separable.proximal(vector, step);
    const groupNorms = groups.map((members, g) => shrinkGroup(members, costs, step * weights[g], point));

    const jacobian = (): Jacobian => {
      const diagonal = separable.computeProxSlopes(point, step);
      const blocks = groups.flatMap((members, g) =>
        addGroupHessian(members, point, groupNorms[g], step * weights[g], diagonal),
      );
      return { diagonal, blocks };
    };
    const getNonSeparableSubgradient = (): Float64Array => {
      const subgradient = new Float64Array(point.length);
      groups.forEach((members, g) => {
        for (const j of members)
          subgradient[j] =
            groupNorms[g] > 0 ? (weights[g] * point[j]) / groupNorms[g] : computeDescentAtZero(costs, j) / step;
      });
      return subgradient;
    };
    return { point, jacobian, getNonSeparableSubgradient };
  }

  /** Returns a mask that is 1 for each coefficient in no group. */
  #createUngroupedMask(columnCount: number): Float64Array {
    const mask = new Float64Array(columnCount).fill(1);
    for (const members of this.groups) for (let i = 0; i < members.length; i++) mask[members[i]] = 0;
    return mask;
  }

  override conjugate(vector: Float64Array): DualValue {
    const point = new Float64Array(vector.length);
    let feasibleScale = 1;
    for (const [g, members] of this.groups.entries()) {
      for (let i = 0; i < members.length; i++) point[members[i]] = vector[members[i]];
      const groupNorm = computeGroupNorm(members, vector);
      if (groupNorm > this.weights[g]) feasibleScale = Math.min(feasibleScale, this.weights[g] / groupNorm);
    }
    return { point, scale: feasibleScale, value: 0 };
  }

  override restrictToColumns(columns: Int32Array): Penalty {
    const newIndices = new Map(Array.from(columns, (j, newIndex) => [j, newIndex]));
    const isIntersecting = (_: unknown, g: number): boolean => this.groups[g].some((j) => newIndices.has(j));
    return new DisjointGroups(
      this.groups
        .filter(isIntersecting)
        .map((members) => members.filter((j) => newIndices.has(j)).map((j) => newIndices.get(j)!)),
      this.weights.filter(isIntersecting),
    );
  }

  override findFlatDirections(columnCount: number): Int32Array[] {
    return Array.from(findSupport(this.#createUngroupedMask(columnCount)), (j) => Int32Array.of(j));
  }

  domain(): Penalty {
    return createZeroPenalty();
  }

  protected multiplyBy(multiplier: number): Penalty {
    const { groups, weights, spec } = this;
    return new DisjointGroups(
      groups,
      scale(weights, multiplier),
      spec && { ...spec, weight: multiplier * spec.weight },
    );
  }

  /** The derivative is linear on the non-zero groups, and equal to h on the others. */
  protected differentiate(at: Float64Array): Penalty {
    const tilt = new Float64Array(at.length);
    const norms = this.groups.map((members) => computeGroupNorm(members, at));
    this.groups.forEach((members, g) => {
      if (norms[g] > 0) for (const j of members) tilt[j] = (this.weights[g] * at[j]) / norms[g];
    });
    const isZero = (_: unknown, g: number): boolean => norms[g] === 0;
    return sumOf([
      new Separable({ tilt }),
      new DisjointGroups(this.groups.filter(isZero), this.weights.filter(isZero)),
    ]);
  }
}
