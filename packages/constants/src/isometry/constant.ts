import { validateInteger, validateKeys, withJsonArrays } from "@tightfit/core/internal";
import type { Bracket } from "@tightfit/core";
import type { Design } from "@tightfit/linalg";
import { getOpenStatus, getStatus, type Constant, type ConstantStatus } from "../bracket.js";
import { Budget, SEARCH_OPTION_KEYS, type SearchOptions } from "../budget.js";
import { Gram } from "../gram.js";
import { boundSparseEigenvalues, type ExtremeEigenvalueBounds } from "./search.js";
import type { SparseEigenvalueBounds } from "./eigenvalue-bounds.js";

export interface IsometryOptions extends SearchOptions {
  /** The size of the column subsets, from 1 to p. */
  sparsity: number;
}

const OPTION_KEYS = ["sparsity", ...SEARCH_OPTION_KEYS];

/** The isometry constant of one order, which is the larger of its two sides. One side may be negative. */
export interface IsometryOrder extends Bracket {
  /** 1 minus the minimum of $\|Xu\| / (\sqrt{n} \|u\|)$. */
  shrinkage: Bracket;
  /** The maximum of $\|Xu\| / (\sqrt{n} \|u\|)$, minus 1. */
  stretch: Bracket;
}

/** Each witness is a unit vector with at most `sparsity` non-zeros, and attains the lower end. */
export interface Isometry extends Constant, IsometryOrder {
  sparsity: number;
  shrinkage: Constant;
  stretch: Constant;
  /** The constant of most of the literature, which bounds $\|Xu\|^2 / (n \|u\|^2)$ by $1 \pm \delta$. */
  squared: Bracket;
  /** The brackets proved for all orders up to `sparsity`: entry k − 1 is order k. */
  orders: IsometryOrder[];
}

/** In each list, entry k − 1 is for k columns. */
export interface SparseEigenvalues {
  /** The least eigenvalue of $X_S^T X_S / n$ over the sets S of that size. */
  smallest: Bracket[];
  largest: Bracket[];
  isometry: IsometryOrder[];
  status: ConstantStatus;
}

/**
 * The restricted isometry constant $\delta_s$ (Bellec, section 4.2): the least δ such that
 * $(1 - \delta)\|u\| \le \|Xu\| / \sqrt{n} \le (1 + \delta)\|u\|$ for every u with at most s non-zeros.
 * It is not capped at 1.
 */
export function isometryConstant(design: Design, options: IsometryOptions): Isometry {
  validateKeys("isometryConstant", options, OPTION_KEYS);
  const { sides, budget } = runSearch(design, options, false);
  const { sparsity } = options;
  const shrinkage = toConstant(sides.smallest, budget);
  const stretch = toConstant(sides.largest, budget);
  const order = combineSides(shrinkage, stretch);
  const computeSquared = (end: keyof Bracket): number =>
    Math.max(0, 1 - (1 - shrinkage[end]) ** 2, (1 + stretch[end]) ** 2 - 1);
  return withJsonArrays({
    lower: order.lower,
    upper: order.upper,
    witness: (shrinkage.lower > stretch.lower ? shrinkage : stretch).witness.slice(),
    status: getStatus(order, 1, budget),
    sparsity,
    shrinkage,
    stretch,
    squared: { lower: computeSquared("lower"), upper: computeSquared("upper") },
    orders: [...listOrders(sparsity - 1).map((lower) => getIsometryOrder(sides, lower)), order],
  });
}

/** The extreme eigenvalues of $X^T X / n$ on k columns, and the isometry constant, for each k up to the sparsity. */
export function sparseEigenvalues(design: Design, options: IsometryOptions): SparseEigenvalues {
  validateKeys("sparseEigenvalues", options, OPTION_KEYS);
  const { sides, budget } = runSearch(design, options, true);
  const orders = listOrders(options.sparsity);
  const hasConverged = orders.every((order) => sides.smallest.hasConverged(order) && sides.largest.hasConverged(order));
  return {
    smallest: orders.map((order) => sides.smallest.getEigenvalue(order)),
    largest: orders.map((order) => sides.largest.getEigenvalue(order)),
    isometry: orders.map((order) => getIsometryOrder(sides, order)),
    status: hasConverged ? "exact" : getOpenStatus(budget),
  };
}

function runSearch(
  design: Design,
  options: IsometryOptions,
  includeAllOrders: boolean,
): { sides: ExtremeEigenvalueBounds; budget: Budget } {
  const budget = new Budget(options);
  const gram = new Gram(design, budget);
  validateInteger("sparsity", options.sparsity, 1, gram.size);
  return { sides: boundSparseEigenvalues(gram, options.sparsity, includeAllOrders, budget), budget };
}

function listOrders(sparsity: number): number[] {
  return Array.from({ length: sparsity }, (_, k) => k + 1);
}

function getIsometryOrder({ smallest, largest }: ExtremeEigenvalueBounds, order: number): IsometryOrder {
  return combineSides(getDistortion(smallest, order), getDistortion(largest, order));
}

function combineSides(shrinkage: Bracket, stretch: Bracket): IsometryOrder {
  return {
    lower: Math.max(0, shrinkage.lower, stretch.lower),
    upper: Math.max(shrinkage.upper, stretch.upper),
    shrinkage: { lower: shrinkage.lower, upper: shrinkage.upper },
    stretch: { lower: stretch.lower, upper: stretch.upper },
  };
}

function getDistortion(side: SparseEigenvalueBounds, order: number): Bracket {
  const { lower, upper } = side.getEigenvalue(order);
  return toDistortion(side, { lower: Math.sqrt(lower), upper: Math.sqrt(upper) });
}

function toDistortion({ sign }: SparseEigenvalueBounds, { lower, upper }: Bracket): Bracket {
  return sign > 0 ? { lower: lower - 1, upper: upper - 1 } : { lower: 1 - upper, upper: 1 - lower };
}

function toConstant(side: SparseEigenvalueBounds, budget: Budget): Constant {
  const { gram, sparsity } = side;
  const { support, weights } = side.best[sparsity];
  const witness = gram.scatter(support, weights);
  const bracket = {
    lower: toDistortion(side, gram.boundNormRatio(witness)).lower,
    upper: getDistortion(side, sparsity).upper,
  };
  return { ...bracket, witness, status: getStatus(bracket, 1, budget) };
}
