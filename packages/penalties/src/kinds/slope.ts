import { InputError } from "@tightfit/core";
import { validateList, validateNonNegative } from "@tightfit/core/internal";
import { dot, gather, range, scale } from "@tightfit/linalg/internal";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { validateLength } from "../errors.js";
import { type Block, createBlock } from "../jacobian.js";
import { makeNonDecreasing } from "../maps/isotonic.js";
import { forEachRun, argsort } from "../maps/order.js";
import { computeMagnitudes } from "../maps/threshold.js";
import {
  type DualValue,
  scaleIntoDualBall,
  type Penalty,
  type Proximal,
  type Structure,
  Sublinear,
} from "../penalty.js";
import { createZeroPenalty } from "../separable.js";
import type { PenaltySpec, TermOptions } from "../spec.js";

declare module "../spec.js" {
  interface PenaltyKinds {
    slope: { spec: { weights: readonly number[] }; table: { weights?: readonly number[] } };
  }
}

export const SLOPE: PenaltyDefinition<"slope"> = {
  kind: "slope",
  title: "SLOPE",
  fields: { weights: { validate: validateWeights, getTableDefault: computeDefaultWeights, syntax: "list" } },
  shortForm: { optional: ["weights"] },
  getTraits: () => ({ isNorm: true }),
  create: ({ weights }) =>
    new Slope([{ indices: range(weights.length), weights: new Float64Array(weights).reverse() }]),
};

/** SLOPE: $\sum_j w_j |\beta|_{(j)}$, where the largest coefficient gets the first and largest weight. */
export function slope(options: { weights: ArrayLike<number> } & TermOptions): Penalty {
  return createPenalty(SLOPE, options);
}

function validateWeights(name: string, value: unknown): number[] {
  const weights = validateList(name, value, validateNonNegative);
  const index = weights.findIndex((weight, j) => weight > weights[j - 1]);
  if (index >= 0) {
    throw new InputError(
      `SLOPE weights cannot increase, but weights[${index}] is ${weights[index]}, after ${weights[index - 1]}.`,
    );
  }
  return weights;
}

/** Proportional to √log(2p/j), the approximate magnitude of the j-th largest of p noise terms. The first is 1. */
function computeDefaultWeights(columnCount: number): number[] {
  return Array.from({ length: columnCount }, (_, j) =>
    Math.sqrt(Math.log((2 * columnCount) / (j + 1)) / Math.log(2 * columnCount)),
  );
}

/**
 * Coefficients that are ranked together. SLOPE has one cluster, and its derivative has one for each distinct magnitude.
 */
interface Cluster {
  indices: Int32Array;
  /** In increasing order. */
  weights: Float64Array;
  /** If present, the coefficients are sorted by sign × value instead of by magnitude. */
  signs?: Float64Array;
}

function computeSortKeys({ indices, signs }: Cluster, vector: Float64Array): Float64Array {
  const keys = gather(vector, indices);
  for (let i = 0; i < keys.length; i++) keys[i] = signs ? signs[i] * keys[i] : Math.abs(keys[i]);
  return keys;
}

/** Sorts non-negative values in place. The zeros, which are most of a sparse vector, are only moved to the front. */
function sortMagnitudes(values: Float64Array): Float64Array {
  values.subarray(moveZerosToFront(values)).sort();
  return values;
}

/** Returns the number of zeros. */
function moveZerosToFront(values: Float64Array): number {
  let start = values.length;
  for (let i = values.length - 1; i >= 0; i--) {
    const value = values[i];
    values[i] = 0;
    if (value !== 0) values[--start] = value;
  }
  return start;
}

class Slope extends Sublinear {
  #scaledClusters: readonly Cluster[] | undefined;

  /** @param factor Multiplies the weights on first use. A path scales the penalty for each multiplier, and may use none. */
  constructor(
    private readonly unscaledClusters: readonly Cluster[],
    private readonly factor = 1,
  ) {
    super();
  }

  private get clusters(): readonly Cluster[] {
    const { unscaledClusters, factor } = this;
    if (factor === 1) return unscaledClusters;
    return (this.#scaledClusters ??= unscaledClusters.map((cluster) => ({
      ...cluster,
      weights: scale(cluster.weights, factor),
    })));
  }

  override get preservesSigns(): boolean {
    return this.clusters.length === 1 && !this.clusters[0].signs;
  }

  get spec(): PenaltySpec | undefined {
    return this.preservesSigns ? { kind: "slope", weights: Array.from(this.clusters[0].weights).reverse() } : undefined;
  }

  override checkLength(columnCount: number): void {
    const weightCount = this.clusters.reduce((total, { weights }) => total + weights.length, 0);
    validateLength("The list of SLOPE weights", weightCount, columnCount);
  }

  evaluate(coefficients: Float64Array): number {
    return this.clusters.reduce((total, cluster) => {
      const keys = computeSortKeys(cluster, coefficients);
      return total + dot(cluster.signs ? keys.sort() : sortMagnitudes(keys), cluster.weights);
    }, 0);
  }

  /** Sorts by magnitude, subtracts the weights, and restores the order by isotonic regression. */
  proximal(vector: Float64Array, step: number): Proximal {
    const point = new Float64Array(vector.length);
    const signs = new Float64Array(vector.length);
    const pooled = this.clusters.map((cluster) => {
      const keys = computeSortKeys(cluster, vector);
      // A magnitude below the smallest weight maps to 0, and need not be sorted.
      const minThreshold = cluster.signs ? -Infinity : step * cluster.weights[0];
      const candidates: number[] = [];
      for (let i = 0; i < keys.length; i++) if (keys[i] > minThreshold) candidates.push(i);
      const members = argsort(gather(keys, candidates));
      const sortedValues = new Float64Array(members.length);
      for (let rank = 0, skippedCount = keys.length - members.length; rank < members.length; rank++) {
        const i = candidates[members[rank]];
        const j = (members[rank] = cluster.indices[i]);
        signs[j] = cluster.signs ? cluster.signs[i] : Math.sign(vector[j]);
        sortedValues[rank] = keys[i] - step * cluster.weights[skippedCount + rank];
      }
      makeNonDecreasing(sortedValues);
      let zeroCount = 0;
      while (!cluster.signs && sortedValues[zeroCount] <= 0) zeroCount++;
      for (let rank = zeroCount; rank < members.length; rank++)
        point[members[rank]] = signs[members[rank]] * sortedValues[rank];
      return { members: members.subarray(zeroCount), sizes: sortedValues.subarray(zeroCount) };
    });

    const jacobian = (): { diagonal: Float64Array; blocks: Block[] } => {
      const diagonal = new Float64Array(point.length);
      const blocks: Block[] = [];
      for (const { members, sizes: sortedValues } of pooled) {
        forEachRun(
          members.length,
          (rank) => sortedValues[rank] === sortedValues[rank - 1],
          (start, end) => {
            if (end - start === 1) diagonal[members[start]] = 1;
            else blocks.push(createBlock(members.subarray(start, end), signs, 1, 0));
          },
        );
      }
      return { diagonal, blocks };
    };
    return { point, jacobian };
  }

  override conjugate(vector: Float64Array): DualValue {
    if (!this.preservesSigns) return super.conjugate(vector);
    const sortedValues = sortMagnitudes(computeMagnitudes(vector));
    const { weights } = this.clusters[0];
    let dualNorm = 0;
    for (let i = sortedValues.length - 1, magnitudeSum = 0, weight = 0; i >= 0; i--) {
      magnitudeSum += sortedValues[i];
      weight += weights[i];
      if (magnitudeSum > dualNorm * weight) dualNorm = magnitudeSum / weight;
    }
    return scaleIntoDualBall(vector, dualNorm, 1);
  }

  override restrictToColumns({ length }: Int32Array): Penalty | undefined {
    if (!this.preservesSigns) return undefined;
    const { weights } = this.clusters[0];
    return new Slope([{ indices: range(length), weights: weights.subarray(weights.length - length) }]);
  }

  override getStructure(): Structure | undefined {
    return this.preservesSigns ? { kind: "sorted-l1", weights: this.clusters[0].weights.toReversed() } : undefined;
  }

  domain(): Penalty {
    return createZeroPenalty();
  }

  protected multiplyBy(multiplier: number): Penalty {
    return new Slope(this.clusters, multiplier);
  }

  /** Coefficients of equal magnitude form a cluster that shares their weights. The others keep their rank. */
  protected differentiate(at: Float64Array): Penalty {
    const clusters: Cluster[] = [];
    for (const cluster of this.clusters) {
      const keys = computeSortKeys(cluster, at);
      const order = argsort(keys);
      const isTied = (rank: number): boolean => keys[order[rank]] === keys[order[rank - 1]];
      forEachRun(order.length, isTied, (start, end) => {
        const tied = order.slice(start, end);
        const indices = tied.map((i) => cluster.indices[i]);
        const signs = cluster.signs ? gather(cluster.signs, tied) : gather(at, indices).map(Math.sign);
        clusters.push({
          indices,
          weights: cluster.weights.slice(start, end),
          signs: signs[0] === 0 ? undefined : signs,
        });
      });
    }
    return new Slope(clusters);
  }
}
