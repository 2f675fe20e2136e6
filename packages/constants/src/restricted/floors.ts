import { maxAbs } from "@tightfit/linalg/internal";
import type { Budget } from "../budget.js";
import { certifyLowestEigenpair, runLanczos, multiplySymmetric } from "../eigen.js";
import type { SymmetricMatrix } from "../gram.js";
import { createVectorGenerator } from "../random.js";
import type { BracketState, Proof } from "./bracket-state.js";

/**
 * The grid of clipping thresholds, as fractions of the largest correlation, and of multipliers of the clipped matrix.
 */
const CLIP_FRACTIONS = [0.03, 0.1, 0.2, 0.4, 0.7];
const CLIP_MULTIPLIERS = [0.5, 1];

export interface Floor {
  /** A lower bound on κ², which may be negative. */
  floor: number;
  /** The lowest eigenvector of G − R. */
  vector: Float64Array;
}

/**
 * The inequality behind every lower bound: in the cone, $u^T R u \ge -L^2 \max |R_{ij}|$ for any symmetric R, where
 * $L^2$ is the cone's squared radius. So $\kappa^2 \ge \lambda_{\min}(G - R) - L^2 \max |R_{ij}|$.
 *
 * @param remainder G − R.
 * @param entryBound A bound on the entries of R.
 */
export function proveFloor(
  state: BracketState,
  { remainder, entryBound, proof }: { remainder: SymmetricMatrix; entryBound: number; proof: Proof },
  budget: Budget,
): Floor {
  const { gram, cone } = state;
  const roundoff = gram.getRoundoff(gram.size);
  const lowest = certifyLowestEigenpair(remainder, roundoff, budget);
  const floor = lowest.floor - (cone.squaredRadius + roundoff * gram.size) * entryBound;
  state.recordFloor(floor, proof);
  return { floor, vector: lowest.vector };
}

/** Uses the off-diagonal of G as R. The remainder is then diagonal, so G need not be stored. */
export function proveEntrywise(state: BracketState, budget: Budget): void {
  const { gram, cone, unit } = state;
  const error = gram.getRoundoff(1) * gram.diagonal.reduce((a, b) => Math.max(a, b));
  const computeFloor = (entryBound: number): number =>
    unit ** 2 - error - (cone.squaredRadius - 1) * (entryBound + error);
  let entryBound = 0;
  for (let j = 0; j < gram.size && computeFloor(entryBound) > state.lower ** 2; j++) {
    budget.spend(gram.size);
    entryBound = Math.max(entryBound, getMaxAboveDiagonal(gram.getColumn(j, true), j));
  }
  state.recordFloor(computeFloor(entryBound), "entrywise");
}

/** Uses the clipped off-diagonal of G as R. Estimates the bound on a grid, and proves the best one. */
export function proveClipped(state: BracketState, budget: Budget): void {
  const matrix = state.gram.getMatrix();
  const largest = matrix.reduce((entryBound, column, j) => Math.max(entryBound, getMaxAboveDiagonal(column, j)), 0);
  const start = createVectorGenerator()(matrix.length);
  let best: { remainder: SymmetricMatrix; entryBound: number } | undefined;
  let bestEstimate = state.lower ** 2;
  for (const fraction of CLIP_FRACTIONS) {
    for (const multiplier of CLIP_MULTIPLIERS) {
      const entryBound = multiplier * fraction * largest;
      const remainder = matrix.map((column, j) => {
        budget.spend(3 * column.length);
        const remainderColumn = new Float64Array(column.length);
        for (let i = 0; i < remainderColumn.length; i++)
          remainderColumn[i] = column[i] - clip(multiplier * column[i], entryBound);
        remainderColumn[j] = column[j] + entryBound;
        return remainderColumn;
      });
      const { value } = runLanczos((vector) => multiplySymmetric(remainder, vector, budget), start, budget);
      const estimate = value - state.cone.squaredRadius * entryBound;
      if (estimate <= bestEstimate) continue;
      bestEstimate = estimate;
      best = { remainder, entryBound };
    }
  }
  if (best) proveFloor(state, { ...best, proof: "clipped" }, budget);
}

/**
 * Whether no R can give a positive bound. That is so if the projector P on the null space has
 * $\sum |P_{ij}| \le L^2 \operatorname{tr} P$, and by Cauchy–Schwarz that ratio is at most the number below.
 */
export function isRelaxationVacuous({ gram: { size, rowCount }, cone }: BracketState): boolean {
  return size > rowCount && cone.squaredRadius >= 1 + Math.sqrt(((size - 1) * rowCount) / (size - rowCount));
}

function clip(value: number, entryBound: number): number {
  return value > entryBound ? entryBound : value < -entryBound ? -entryBound : value;
}

function getMaxAboveDiagonal(column: Float64Array, j: number): number {
  return maxAbs(column.subarray(0, j));
}
