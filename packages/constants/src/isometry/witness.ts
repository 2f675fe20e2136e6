import { scale } from "@tightfit/linalg/internal";
import type { Budget } from "../budget.js";
import { computeLowestEigenpair } from "../eigen.js";
import { findLargestIndices } from "../selection.js";
import type { SparseEigenvalueBounds, SparseVector } from "./eigenvalue-bounds.js";

/** The number of greedy subsets that get a local search, and of members that it tries to exchange. */
const LOCAL_SEARCH_STARTS = 12;
const MAX_EXCHANGES = 3;

/** Limits a witness's support so that its Gram matrix fits in memory. It may be smaller than the sparsity. */
const MAX_WITNESS_SUPPORT = 2000;

/** Extends a subset greedily from each column, and runs a local search on those that rank highest so far. */
export function findWitnesses(side: SparseEigenvalueBounds, budget: Budget): void {
  const topValues: number[] = [];
  for (const j of findLargestIndices(side.diagonal, side.gram.size)) {
    if (side.hasConverged(side.sparsity)) return;
    const column = { support: [j], weights: Float64Array.of(1), value: side.diagonal[j] };
    const extended = extendGreedily(side, column, Math.min(side.sparsity, MAX_WITNESS_SUPPORT), budget);
    if (topValues.length === LOCAL_SEARCH_STARTS && extended.value <= topValues[0]) continue;
    if (topValues.push(extended.value) > LOCAL_SEARCH_STARTS) topValues.shift();
    topValues.sort((a, b) => a - b);
    runExchangeSearch(side, extended.support, budget);
  }
}

/** Extends `support` and runs a local search, at `order` and at the maximum order. */
export function improveWitness(side: SparseEigenvalueBounds, support: number[], order: number, budget: Budget): void {
  let vector = computeTopEigenvector(side, support, budget);
  for (const size of new Set([order, Math.max(order, Math.min(side.sparsity, MAX_WITNESS_SUPPORT))])) {
    vector = runExchangeSearch(side, extendGreedily(side, vector, size, budget).support, budget);
  }
}

/** Computes the top eigenvector of M on `support`, and records it in `side`. */
function computeTopEigenvector(side: SparseEigenvalueBounds, support: number[], budget: Budget): SparseVector {
  const { value, vector } = computeLowestEigenpair(side.getBlock(support, -1), budget);
  const best = { support, weights: vector, value: -value };
  side.recordVector(best);
  return best;
}

/** Local search: exchanges a member of small weight for another column while the eigenvalue increases. */
function runExchangeSearch(side: SparseEigenvalueBounds, support: number[], budget: Budget): SparseVector {
  const order = support.length;
  let current = computeTopEigenvector(side, support, budget);
  if (order === 1 || order === side.gram.size) return current;
  for (let hasImproved = true; hasImproved;) {
    hasImproved = false;
    const negatedMagnitudes = current.weights.map((weight) => -Math.abs(weight));
    for (const position of findLargestIndices(negatedMagnitudes, MAX_EXCHANGES)) {
      const reduced = computeTopEigenvector(side, current.support.toSpliced(position, 1), budget);
      const exchanged = computeTopEigenvector(
        side,
        extendGreedily(side, reduced, order, budget, current.support[position]).support,
        budget,
      );
      hasImproved = exchanged.value > side.getSearchThreshold(order, current.value);
      if (hasImproved) {
        current = exchanged;
        break;
      }
    }
  }
  return current;
}

/** Greedily adds the column that maximizes the eigenvalue on its span with the current vector. */
function extendGreedily(
  side: SparseEigenvalueBounds,
  start: SparseVector,
  order: number,
  budget: Budget,
  excludedColumn = -1,
): SparseVector {
  const { gram, diagonal, sign } = side;
  const support = [...start.support];
  const weights = new Float64Array(order);
  weights.set(start.weights);
  let { value } = start;

  const isSelected = new Uint8Array(gram.size);
  if (excludedColumn >= 0) isSelected[excludedColumn] = 1;
  const image = new Float64Array(gram.size);
  const addColumn = (j: number, previousWeight: number, weight: number): void => {
    const column = gram.getColumn(j);
    budget.spend(4 * gram.size);
    for (let i = 0; i < image.length; i++) image[i] = previousWeight * image[i] + sign * weight * column[i];
    isSelected[j] = 1;
  };
  if (support.length < order) support.forEach((j, position) => addColumn(j, 1, weights[position]));

  while (support.length < order) {
    const { column, gain } = findBestColumn(image, diagonal, value, isSelected);
    const length = Math.hypot(image[column], gain);
    const [previousWeight, weight] = length > 0 ? [image[column] / length, gain / length] : [1, 0];
    scale(weights, previousWeight, weights);
    weights[support.length] = weight;
    support.push(column);
    value += gain;
    side.recordVector({ support, weights: weights.subarray(0, support.length), value });
    if (support.length < order) addColumn(column, previousWeight, weight);
  }
  return { support, weights, value };
}

/** The gain of column j is the top eigenvalue of [[value, image_j], [image_j, M_jj]], minus `value`. */
function findBestColumn(
  image: Float64Array,
  diagonal: Float64Array,
  value: number,
  isSelected: Uint8Array,
): { column: number; gain: number } {
  let column = -1;
  let gain = -1;
  for (let j = 0; j < image.length; j++) {
    const half = (diagonal[j] - value) / 2;
    const candidate = half + Math.sqrt(half * half + image[j] * image[j]);
    if (candidate > gain && !isSelected[j]) {
      gain = candidate;
      column = j;
    }
  }
  return { column, gain };
}
