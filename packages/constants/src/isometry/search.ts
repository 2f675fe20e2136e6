import { norm, scale } from "@tightfit/linalg/internal";
import { findLeadingDependence } from "../basis.js";
import type { Budget } from "../budget.js";
import type { Gram } from "../gram.js";
import { applyGershgorinBound, applyScaledGershgorinBound, applySpectralBound } from "./ceilings.js";
import { SparseEigenvalueBounds } from "./eigenvalue-bounds.js";
import { SubsetSearch } from "./subset-search.js";
import { findWitnesses, improveWitness } from "./witness.js";

export interface ExtremeEigenvalueBounds {
  smallest: SparseEigenvalueBounds;
  largest: SparseEigenvalueBounds;
}

/** After this fraction of the budget the next order may time out, so its bracket is narrowed in stages. */
const SINGLE_STAGE_BUDGET_FRACTION = 0.1;
const STAGE_COUNT = 3;

/** Above this order the subset search is intractable, even with pruning. */
const MAX_SEARCH_ORDER = 100;

/** A target within this fraction of the bracket from the incumbent costs about as much to prove as the incumbent. */
const MIN_TARGET_FRACTION = 0.15;

/**
 * Brackets the sparse eigenvalues as tightly as the budget allows.
 *
 * @param includeAllOrders Whether the lower orders are results too, and not only aids to pruning.
 */
export function boundSparseEigenvalues(
  gram: Gram,
  sparsity: number,
  includeAllOrders: boolean,
  budget: Budget,
): ExtremeEigenvalueBounds {
  const smallest = new SparseEigenvalueBounds(gram, -1, sparsity);
  const largest = new SparseEigenvalueBounds(gram, 1, sparsity);
  const sides = [smallest, largest];
  if (sparsity === 1) return { smallest, largest };

  if (sparsity > gram.rowCount) budget.runStep(() => recordNullVector(smallest, budget), 0.2);
  for (const side of sides) budget.runStep(() => findWitnesses(side, budget), 0.05);
  budget.runStep(() => applyGershgorinBound(gram, sides, budget));
  for (const side of gram.fitsInMemory ? sides : []) {
    budget.runStep(() => applyScaledGershgorinBound(side, budget), 0.05);
    budget.runStep(() => applySpectralBound(side, budget), 0.45);
  }
  budget.runStep(() => {
    for (let order = 2; order <= Math.min(sparsity, MAX_SEARCH_ORDER); order++) {
      // Lower orders improve pruning, but above p/2 they have more subsets than the requested order.
      if (!includeAllOrders && order > gram.size - sparsity && order < sparsity) continue;
      const openSides = sides.filter((side) => includeAllOrders || !side.hasConverged(sparsity));
      solveOrder(openSides, order, budget);
    }
  });
  budget.retryInterruptedSteps(() => sides.every((side) => side.hasConverged(sparsity)));
  return { smallest, largest };
}

function recordNullVector(side: SparseEigenvalueBounds, budget: Budget): void {
  const { gram } = side;
  const { support, weights } = findLeadingDependence(gram, budget);
  const unit = scale(weights, 1 / norm(weights));
  side.recordVector({ support, weights: unit, value: -(gram.boundImageNorm(gram.scatter(support, unit)).upper ** 2) });
}

function solveOrder(sides: SparseEigenvalueBounds[], order: number, budget: Budget): void {
  if (budget.spentFraction > SINGLE_STAGE_BUDGET_FRACTION) {
    for (let stage = 0; stage < STAGE_COUNT; stage++) {
      for (const side of sides) proveCeiling(side, order, interpolateBound(side, order, 0.5), budget);
    }
  }
  // The isometry constant only requires the smaller side to be below the larger, which is much cheaper to prove.
  const getDistortion = (side: SparseEigenvalueBounds): number =>
    side.sign * (Math.sqrt(Math.abs(side.best[order].value)) - 1);
  const [largerSide, smallerSide] = sides.toSorted((a, b) => getDistortion(b) - getDistortion(a));
  if (largerSide) proveCeiling(largerSide, order, -Infinity, budget);
  if (!smallerSide) return;
  if (order === smallerSide.sparsity) {
    const length = Math.max(0, 1 + smallerSide.sign * getDistortion(largerSide));
    const targetBound = smallerSide.sign * length ** 2;
    if (targetBound > interpolateBound(smallerSide, order, MIN_TARGET_FRACTION))
      proveCeiling(smallerSide, order, targetBound, budget);
  }
  proveCeiling(smallerSide, order, -Infinity, budget);
}

/** Interpolates linearly between the incumbent value (`fraction` 0) and the ceiling (`fraction` 1). */
function interpolateBound(side: SparseEigenvalueBounds, order: number, fraction: number): number {
  const { value } = side.best[order];
  return value + fraction * (side.ceilings[order] - value);
}

/** Lowers the ceiling of `order` to the maximum of `targetBound` and the true value. */
function proveCeiling(side: SparseEigenvalueBounds, order: number, targetBound: number, budget: Budget): void {
  let threshold = Math.max(targetBound, side.getSearchThreshold(order));
  if (side.ceilings[order] <= threshold) return;
  const search = new SubsetSearch(side, order, budget);
  const stage = `isometry: ${side.sign > 0 ? "stretch" : "shrinkage"} on ${order} columns`;
  const { size } = side.gram;
  for (let root = 0; root < size && threshold < side.ceilings[order];) {
    if (root % 16 === 0) budget.reportProgress(stage, root, size);
    const subset = search.findSubset(root, threshold);
    if (subset) {
      improveWitness(side, subset, order, budget);
      // Earlier roots have no subset above the old threshold, and therefore none above a higher one.
      threshold = side.getSearchThreshold(order, Math.max(threshold, side.best[order].value));
    } else root++;
  }
  side.recordCeiling(order, threshold);
}
