import { maxAbs, scale, sum } from "@tightfit/linalg/internal";
import type { Budget } from "../budget.js";
import { certifyLowestEigenpair, runLanczos } from "../eigen.js";
import type { Gram } from "../gram.js";
import { findLargestIndices, selectLargest } from "../selection.js";
import { createVectorGenerator } from "../random.js";
import type { SparseEigenvalueBounds } from "./eigenvalue-bounds.js";
import { improveWitness } from "./witness.js";

const MAX_RESCALINGS = 10;

/**
 * Gershgorin's bound, for every order k in one pass over G: no eigenvalue on k columns exceeds
 * $\max_i M_{ii} + \sum_j |M_{ij}|$, with the sum over the k − 1 largest terms.
 */
export function applyGershgorinBound(gram: Gram, sides: SparseEigenvalueBounds[], budget: Budget): void {
  const { sparsity } = sides[0];
  const readLargestEntries = createRowReader(gram, sparsity, budget);
  const unscaled = new Float64Array(gram.size).fill(1);
  const ceilings = sides.map(() => new Float64Array(sparsity + 1).fill(-Infinity));
  for (let i = 0; i < gram.size; i++) {
    if (i % 64 === 0) budget.reportProgress("isometry: reading the correlations", i, gram.size);
    const entries = readLargestEntries(i, unscaled);
    sides.forEach((side, k) => {
      let bound = side.diagonal[i];
      const previousMax = ceilings[k][2];
      for (let order = 2; order <= sparsity; order++) {
        bound += entries[order - 2];
        ceilings[k][order] = Math.max(ceilings[k][order], bound);
      }
      // On a very wide design this pass uses the whole budget, so it also searches for witnesses.
      if (!gram.fitsInMemory && ceilings[k][2] > previousMax) improveWitness(side, [i], 2, budget);
    });
  }
  sides.forEach((side, k) => {
    for (let order = 2; order <= sparsity; order++) side.recordCeiling(order, ceilings[k][order]);
  });
}

/**
 * Gershgorin's bound also holds with $|M_{ij}| v_j / v_i$ for any v > 0. It is minimal when v equalizes the row sums.
 */
export function applyScaledGershgorinBound(side: SparseEigenvalueBounds, budget: Budget): void {
  const { gram, sparsity, diagonal } = side;
  const readLargestEntries = createRowReader(gram, sparsity, budget);
  const minDiagonal = diagonal.reduce((a, b) => Math.min(a, b));
  let scaling: Float64Array = new Float64Array(gram.size).fill(1);
  for (let pass = 0; pass < MAX_RESCALINGS && !side.hasConverged(sparsity); pass++) {
    const excess = scaling.map(
      (rowScale, i) => diagonal[i] - minDiagonal + sum(readLargestEntries(i, scaling)) / rowScale,
    );
    const largest = maxAbs(excess);
    side.recordCeiling(sparsity, minDiagonal + largest);
    scaling = scaling.map((rowScale, i) => rowScale * Math.sqrt(excess[i] / largest + 1e-3));
  }
}

/** No sparse eigenvalue lies outside the spectrum of G. That is the best bound when the sparsity is near p. */
export function applySpectralBound(side: SparseEigenvalueBounds, budget: Budget): void {
  const { gram, sparsity, sign } = side;
  if (side.hasConverged(sparsity) || (sign < 0 && gram.size > gram.rowCount)) return;
  const estimate = runLanczos(
    (vector) => scale(gram.multiply(vector), -sign),
    createVectorGenerator()(gram.size),
    budget,
  );
  if (-estimate.value >= side.ceilings[sparsity]) return;

  const negated = gram.getMatrix().map((column) => scale(column, -sign));
  const { floor, vector } = certifyLowestEigenpair(negated, gram.getRoundoff(gram.size), budget);
  side.recordCeiling(sparsity, -floor);
  improveWitness(side, findLargestIndices(vector.map(Math.abs), sparsity), sparsity, budget);
}

/** The reader returns the sparsity − 1 largest off-diagonal $|G_{ij}| v_j$ of row i, in a reused buffer. */
function createRowReader(
  gram: Gram,
  sparsity: number,
  budget: Budget,
): (i: number, scaling: Float64Array) => Float64Array {
  const magnitudes = new Float64Array(gram.size);
  const largestEntries = new Float64Array(sparsity - 1);
  return (i, scaling) => {
    const row = gram.getColumn(i, true);
    budget.spend(gram.size * Math.min(2 + sparsity, 50));
    for (let j = 0; j < row.length; j++) magnitudes[j] = Math.abs(row[j]) * scaling[j];
    magnitudes[i] = 0;
    return selectLargest(magnitudes, gram.size, largestEntries);
  };
}
