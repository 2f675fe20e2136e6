import { BandedFactor, computeBandwidth } from "./banded-factor.js";
import { DenseEquations } from "./dense-equations.js";
import type { GramFactor } from "./gram-factor.js";
import { LowRankUpdate } from "./low-rank-update.js";
import type { NormalEquations, NormalRows } from "./normal-equations.js";
import { countRows } from "./row-matrix.js";
import { SupernodalFactor } from "./supernodal-factor.js";

const MAX_BANDWIDTH = 12;
const MAX_DENSE_CONDITION = 1e5;
/** The cost of a multiply-add in a sparse substitution, in multiply-adds of the matrix kernel. */
const SUBSTITUTION_COST = 8;

/** Chooses the faster of a sparse factor with a low-rank update, and a dense factor. */
export function createNormalEquations(rows: NormalRows): NormalEquations {
  const { size, sparse, dense, design } = rows;
  const rank = countRows(dense) + (design?.rows ?? 0);
  const bandwidth = computeBandwidth(sparse);
  // Differences of order k have a condition number of about (size / 4)^k, which a dense factor would square.
  const needsRotations =
    bandwidth <= MAX_BANDWIDTH && countRows(dense) === 0 && (size / 4) ** bandwidth > MAX_DENSE_CONDITION;
  if (rank >= size && !needsRotations) return new DenseEquations(rows);
  const factor =
    bandwidth <= MAX_BANDWIDTH ? new BandedFactor(sparse, size, bandwidth) : new SupernodalFactor(sparse, size);
  const sparseCost = factor.cost + rank * (SUBSTITUTION_COST * factor.entryCount + (rank * size) / 2) + rank ** 3 / 6;
  const denseCost = size * size * (SUBSTITUTION_COST + countRows(dense) / 2 + size / 6);
  if (rank === 0 || needsRotations || sparseCost < denseCost)
    return new SparseEquations(factor, rank > 0 ? new LowRankUpdate(rows, factor.order) : undefined);
  factor.dispose();
  return new DenseEquations(rows);
}

class SparseEquations implements NormalEquations {
  readonly isOrthogonal: boolean;
  readonly #permuted: Float64Array;

  constructor(
    private readonly sparseFactor: GramFactor,
    private readonly update: LowRankUpdate | undefined,
  ) {
    this.isOrthogonal = sparseFactor.isOrthogonal;
    this.#permuted = new Float64Array(sparseFactor.order.length);
  }

  factor(diagonal: Float64Array, sparseWeights: Float64Array, denseWeights: Float64Array): void {
    this.sparseFactor.factor(diagonal, sparseWeights);
    this.update?.factor(this.sparseFactor.getTriangle(), denseWeights);
  }

  solve(rhs: Float64Array, targets: Float64Array): void {
    const { order } = this.sparseFactor;
    const permuted = this.#permuted;
    for (let i = 0; i < order.length; i++) permuted[i] = rhs[order[i]];
    this.sparseFactor.forward(permuted);
    this.update?.apply(permuted, targets);
    this.sparseFactor.backward(permuted);
    for (let i = 0; i < order.length; i++) rhs[order[i]] = permuted[i];
  }

  dispose(): void {
    this.sparseFactor.dispose();
    this.update?.dispose();
  }
}
