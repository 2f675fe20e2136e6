import type { Budget } from "../budget.js";
import { selectLargest } from "../selection.js";
import type { SparseEigenvalueBounds } from "./eigenvalue-bounds.js";

/** The candidate columns at one depth of the search, in decreasing order of correlation. */
class Candidates {
  count = 0;
  readonly columns: Int32Array;
  readonly correlations: Float64Array;
  readonly overlaps: Float64Array;
  /** 1 for each candidate that an earlier branch has visited. */
  readonly visited: Uint8Array;
  /** The positions of the candidates to branch on, in decreasing order of overlap. */
  readonly branchPositions: Int32Array;
  /** A buffer for the largest overlaps, one for each remaining member. */
  readonly topOverlaps: Float64Array;

  constructor(capacity: number, remainingCount: number) {
    this.columns = new Int32Array(capacity);
    this.correlations = new Float64Array(capacity);
    this.overlaps = new Float64Array(capacity);
    this.visited = new Uint8Array(capacity);
    this.branchPositions = new Int32Array(capacity);
    this.topOverlaps = new Float64Array(remainingCount);
  }

  /** The sum of `length` consecutive correlations, starting at `first`. */
  sumCorrelations(first: number, length: number): number {
    let total = 0;
    for (let a = first; a < first + length; a++) total += this.correlations[a];
    return total;
  }

  /** The number of leading candidates that can reach the `required` sum together with the best other candidates. */
  countFeasible(required: number, remainingCount: number): number {
    const { correlations, visited, count } = this;
    let deficit = required;
    for (let a = 0, otherCount = remainingCount - 1; a < count && otherCount > 0; a++) {
      if (visited[a] === 1) continue;
      deficit -= correlations[a];
      otherCount--;
    }
    let feasibleCount = 0;
    while (feasibleCount < count && correlations[feasibleCount] >= deficit) feasibleCount++;
    return feasibleCount;
  }

  filterByMinimum(correlation: number, overlap: number): void {
    const { columns, correlations, overlaps, count } = this;
    let keptCount = 0;
    for (let a = 0; a < count && correlations[a] >= correlation; a++) {
      if (overlaps[a] < overlap) continue;
      columns[keptCount] = columns[a];
      correlations[keptCount] = correlations[a];
      overlaps[keptCount++] = overlaps[a];
    }
    this.count = keptCount;
  }

  /** Collects the candidates with at least this `overlap` in `branchPositions`, and returns their count. */
  collectBranches(overlap: number): number {
    const { branchPositions, overlaps, count } = this;
    let collectedCount = 0;
    for (let a = 0; a < count; a++) if (overlaps[a] >= overlap) branchPositions[collectedCount++] = a;
    return collectedCount;
  }

  /** Insertion sort: `count` is usually small. */
  sortBranches(count: number): void {
    const { branchPositions, overlaps } = this;
    for (let i = 1; i < count; i++) {
      const position = branchPositions[i];
      let k = i;
      for (; k > 0 && overlaps[branchPositions[k - 1]] < overlaps[position]; k--)
        branchPositions[k] = branchPositions[k - 1];
      branchPositions[k] = position;
    }
  }
}

/**
 * Searches for a subset of columns on which M has an eigenvalue of at least τ, that is, on which τI − M has no Cholesky
 * factor. The subset and that factor are extended together, starting from the *root*: the member where the eigenvector
 * is largest. Two necessary conditions on the r remaining members prune the search.
 *
 * - A column's *correlation* is $|M_{ij}|$ for the root i. By row i of the eigenvalue equation, the correlations of all
 *   the other members sum to at least $\tau - M_{ii}$.
 * - A column's *overlap* is the squared norm of its row of the partial factor. By the Schur complement, the overlaps of
 *   the r members sum to at least τ minus the ceiling of order r. Lower orders should therefore be solved first.
 */
export class SubsetSearch {
  readonly #side: SparseEigenvalueBounds;
  readonly #order: number;
  readonly #budget: Budget;
  /** Entry d holds the candidates for subsets of d members. */
  readonly #candidatesByDepth: Candidates[];
  /** For each column of the design, its row of the factor so far. */
  readonly #factor: Float64Array;
  readonly #members: number[];
  readonly #correlationsByColumn: Float64Array;
  readonly #products: Float64Array;
  #threshold = 0;
  #subset: number[] | undefined;

  constructor(side: SparseEigenvalueBounds, order: number, budget: Budget) {
    const { size } = side.gram;
    this.#side = side;
    this.#order = order;
    this.#budget = budget;
    this.#candidatesByDepth = Array.from({ length: order }, (_, depth) => new Candidates(size, order - depth));
    this.#factor = new Float64Array(size * order);
    this.#members = Array.from({ length: order }, () => 0);
    this.#correlationsByColumn = new Float64Array(size);
    this.#products = new Float64Array(size);
  }

  /** Returns a subset that reaches `threshold` (above M's diagonal), or undefined if none has this `root`. */
  findSubset(root: number, threshold: number): number[] | undefined {
    this.#threshold = threshold;
    this.#subset = undefined;
    const requiredCorrelation = threshold - this.#side.diagonal[root];
    this.#listCandidates(root, requiredCorrelation);
    this.#addMember(0, root, 0, requiredCorrelation);
    return this.#subset;
  }

  #listCandidates(root: number, requiredCorrelation: number): void {
    const row = this.#side.gram.getColumn(root, true);
    const correlations = this.#correlationsByColumn;
    for (let j = 0; j < row.length; j++) correlations[j] = Math.abs(row[j]);
    correlations[root] = -Infinity;
    const others = selectLargest(correlations, correlations.length, new Float64Array(this.#order - 2));
    const minCorrelation = others.reduce((required, correlation) => required - correlation, requiredCorrelation);

    const candidates = this.#candidatesByDepth[0];
    candidates.count = 0;
    for (let j = 0; j < correlations.length; j++)
      if (correlations[j] >= minCorrelation) candidates.columns[candidates.count++] = j;
    candidates.columns.subarray(0, candidates.count).sort((a, b) => correlations[b] - correlations[a]);
    for (let a = 0; a < candidates.count; a++) candidates.correlations[a] = correlations[candidates.columns[a]];
    this.#budget.spend(3 * correlations.length + 80 * candidates.count);
  }

  /** Adds `member` to a subset of `depth` members, extends the factor to the candidates, and recurses. */
  #addMember(depth: number, member: number, memberOverlap: number, requiredCorrelation: number): void {
    const { diagonal, sign, gram } = this.#side;
    const candidates = this.#candidatesByDepth[depth];
    const { columns, correlations, overlaps, visited } = candidates;
    const next = this.#candidatesByDepth[depth + 1];
    const { columns: nextColumns, correlations: nextCorrelations, overlaps: nextOverlaps } = next;
    const order = this.#order;
    const remainingCount = order - depth - 1;
    const threshold = this.#threshold;
    const factor = this.#factor;
    this.#members[depth] = member;

    const row = gram.getColumn(member);
    const inversePivot = 1 / Math.sqrt(threshold - diagonal[member] - memberOverlap);
    const end = candidates.countFeasible(requiredCorrelation, remainingCount);
    const memberOffset = member * order;
    // Gather in a separate loop, so that the cache misses overlap.
    const products = this.#products;
    for (let a = 0; a < end; a++) products[a] = row[columns[a]];
    let keptCount = 0;
    for (let a = 0; a < end; a++) {
      if (visited[a] === 1) continue;
      const j = columns[a];
      const candidateOffset = j * order;
      let entry = sign * products[a];
      for (let d = 0; d < depth; d++) entry += factor[memberOffset + d] * factor[candidateOffset + d];
      entry *= inversePivot;
      const overlap = overlaps[a] + entry * entry;
      if (overlap >= threshold - diagonal[j]) {
        this.#subset = [...this.#members.slice(0, depth + 1), j];
        return;
      }
      factor[candidateOffset + depth] = entry;
      nextColumns[keptCount] = j;
      nextCorrelations[keptCount] = correlations[a];
      nextOverlaps[keptCount++] = overlap;
    }
    next.count = keptCount;
    this.#budget.spend((6 + 2 * depth) * keptCount);
    if (remainingCount > 1 && this.#pruneCandidates(next, remainingCount, requiredCorrelation))
      this.#branch(depth + 1, requiredCorrelation);
  }

  /** Removes candidates that violate a necessary condition in every completion. Returns false if too few remain. */
  #pruneCandidates(candidates: Candidates, remainingCount: number, requiredCorrelation: number): boolean {
    while (candidates.count >= remainingCount) {
      const top = selectLargest(candidates.overlaps, candidates.count, candidates.topOverlaps);
      let minOverlap = this.#getRequiredOverlap(remainingCount);
      for (let k = 0; k < remainingCount - 1; k++) minOverlap -= top[k];
      const minCorrelation = requiredCorrelation - candidates.sumCorrelations(0, remainingCount - 1);
      if (top[remainingCount - 1] < minOverlap || candidates.correlations[remainingCount - 1] < minCorrelation)
        return false;
      if (minOverlap <= 0) return true;
      const previousCount = candidates.count;
      candidates.filterByMinimum(minCorrelation, minOverlap);
      if (candidates.count === previousCount) return true;
    }
    return false;
  }

  /** Branches on the largest remaining member, by correlation or by overlap, whichever gives fewer branches. */
  #branch(depth: number, requiredCorrelation: number): void {
    const candidates = this.#candidatesByDepth[depth];
    const { columns, correlations, overlaps, visited, branchPositions, count } = candidates;
    const remainingCount = this.#order - depth;
    const requiredOverlap = this.#getRequiredOverlap(remainingCount);
    const averageOverlap = requiredOverlap / remainingCount;

    let branchCount = 0;
    while (
      branchCount + remainingCount <= count &&
      candidates.sumCorrelations(branchCount, remainingCount) >= requiredCorrelation
    )
      branchCount++;
    const overlapBranchCount = candidates.collectBranches(averageOverlap);
    const byOverlap = overlapBranchCount <= branchCount;
    if (byOverlap) {
      candidates.sortBranches(overlapBranchCount);
      for (branchCount = 0; branchCount < overlapBranchCount; branchCount++) {
        let maxOverlap = 0;
        for (let k = branchCount; k < branchCount + remainingCount; k++)
          maxOverlap += k < overlapBranchCount ? overlaps[branchPositions[k]] : averageOverlap;
        if (maxOverlap < requiredOverlap) break;
      }
    }

    visited.fill(0, 0, count);
    for (let branchIndex = 0; branchIndex < branchCount && !this.#subset; branchIndex++) {
      const a = byOverlap ? branchPositions[branchIndex] : branchIndex;
      visited[a] = 1;
      this.#addMember(depth, columns[a], overlaps[a], requiredCorrelation - correlations[a]);
    }
  }

  #getRequiredOverlap(remainingCount: number): number {
    return this.#threshold - this.#side.ceilings[remainingCount];
  }
}
