import { addScaled } from "@tightfit/linalg/internal";
import type { Budget } from "../budget.js";
import { runLocalSearch, type Incumbent } from "./local-search.js";
import { Correction } from "./correction.js";
import type { PatternSolver } from "./pattern.js";
import { QuadraticBound } from "./quadratic-bound.js";
import type { Reduction } from "./reduction.js";

/** A cost within this relative tolerance of the incumbent's is a tie. */
const TIE_TOLERANCE = 1e-9;

/** The fraction of the operations at a depth that repairs may use even if they have failed so far. */
const EXPLORATION_FRACTION = 0.02;

const NODES_BETWEEN_REPORTS = 4096;

/** The search's state with a given number of signs fixed. */
interface DepthState {
  /** $Bg$, over the fixed signs. */
  correlations: Float64Array;
  /** The limits minus the maximum contribution of the free signs. Undefined if any would be negative. */
  limits: Float64Array | undefined;
  correction: Correction;
  // Statistics that decide whether a repair is cheaper than branching at this depth.
  repairOperations: number;
  repairCount: number;
  branchOperations: number;
  branchCount: number;
}

/**
 * Depth-first branch and bound over the signs. A subtree is pruned when one correction is feasible for all its
 * patterns, and a pattern is solved exactly only if no repair prunes it.
 */
export class SignSearch {
  readonly #reduction: Reduction;
  readonly #solver: PatternSolver;
  readonly #incumbent: Incumbent;
  readonly #budget: Budget;
  readonly #uncorrectedCost: QuadraticBound;
  readonly #ruleCost: QuadraticBound | undefined;
  readonly #depthStates: DepthState[] = [];
  readonly #signs: Float64Array;
  #targetBound = 0;
  #nodeCount = 0;
  /** The fraction of all patterns that has been pruned or solved. */
  #coveredFraction = 0;

  constructor(
    reduction: Reduction,
    solver: PatternSolver,
    incumbent: Incumbent,
    ruleCost: QuadraticBound | undefined,
    budget: Budget,
  ) {
    const { gram, support, loadings, inverse, acceptedLimit } = reduction;
    this.#reduction = reduction;
    this.#solver = solver;
    this.#incumbent = incumbent;
    this.#budget = budget;
    this.#ruleCost = ruleCost;
    this.#uncorrectedCost = new QuadraticBound(inverse, budget);
    this.#signs = new Float64Array(support.length).fill(1);

    let limits: Float64Array | undefined = new Float64Array(gram.size).fill(acceptedLimit);
    for (let depth = support.length; depth >= 0; depth--) {
      budget.spend(10 * gram.size);
      this.#depthStates[depth] = {
        correlations: new Float64Array(gram.size),
        limits,
        correction: new Correction(reduction, budget),
        repairOperations: 0,
        repairCount: 0,
        branchOperations: 0,
        branchCount: 0,
      };
      if (limits && depth > 0) limits = addScaled(limits, -1, loadings[depth - 1].map(Math.abs));
      if (limits?.some((limit) => limit < 0)) limits = undefined;
    }
  }

  /** Returns an upper bound on all costs: the maximum of `targetBound` and the largest cost. */
  run(targetBound: number): number {
    this.#targetBound = targetBound;
    this.#coveredFraction = 0;
    // A pattern and its negation have equal cost, so the first sign is fixed.
    this.#visit(0);
    return this.#threshold;
  }

  get #threshold(): number {
    return Math.max(this.#targetBound, this.#incumbent.cost * (1 + TIE_TOLERANCE));
  }

  /** Visits the subtree whose prefix is `signs[0..position]`. */
  #visit(position: number): void {
    const budget = this.#budget;
    const signs = this.#signs;
    const threshold = this.#threshold;
    if (threshold === Infinity) return;
    if (this.#nodeCount++ % NODES_BETWEEN_REPORTS === 0)
      budget.reportProgress("compatibility: signs", this.#coveredFraction, 1);
    budget.spend(3 * signs.length);

    const state = this.#depthStates[position + 1];
    const isPruned = this.#ruleCost !== undefined && this.#ruleCost.fixSign(signs, position) <= threshold;
    if (isPruned || this.#tryRepair(position, threshold)) {
      this.#coveredFraction += 2 ** -position;
      return;
    }

    const start = budget.operationCount;
    if (position === signs.length - 1) {
      this.#solveLeaf(state);
      this.#coveredFraction += 2 ** -position;
    } else {
      // Gray code order: the sign is not restored, so consecutive patterns differ at one index.
      this.#visit(position + 1);
      signs[position + 1] = -signs[position + 1];
      this.#visit(position + 1);
    }
    state.branchOperations += budget.operationCount - start;
    state.branchCount++;
  }

  /** Fixes the sign at `position`. Returns whether one correction prunes the whole subtree. */
  #tryRepair(position: number, threshold: number): boolean {
    const budget = this.#budget;
    const state = this.#depthStates[position + 1];
    const { correlations, limits, correction, repairCount, branchOperations, branchCount } = state;
    budget.spend(correlations.length);
    const loading = this.#reduction.loadings[position];
    addScaled(this.#depthStates[position].correlations, this.#signs[position], loading, correlations);

    const maxCorrectionCost = threshold - this.#uncorrectedCost.fixSign(this.#signs, position);
    const savedOperations =
      branchCount === 0 ? Infinity : (repairCount / branchCount + EXPLORATION_FRACTION) * branchOperations;
    if (!limits || maxCorrectionCost < 0 || state.repairOperations > savedOperations) return false;
    const start = budget.operationCount;
    const isRepaired = correction.repair(correlations, limits, maxCorrectionCost);
    state.repairOperations += budget.operationCount - start;
    if (isRepaired) state.repairCount++;
    return isRepaired;
  }

  #solveLeaf(state: DepthState): void {
    const pattern = this.#solver.solve(this.#signs.slice());
    state.correction.setState(pattern.shift, pattern.correctionCost);
    if (pattern.cost > this.#incumbent.cost) runLocalSearch(pattern, this.#reduction, this.#solver, this.#incumbent);
    else this.#incumbent.recordPattern(pattern, this.#reduction);
  }
}
