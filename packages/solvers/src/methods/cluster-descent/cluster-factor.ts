import { CholeskyFactor, type Design } from "@tightfit/linalg";
import { addScaled, CHOLESKY_BLOCK, ColumnMatrix, range, scale } from "@tightfit/linalg/internal";

/** Coefficients of one magnitude. They act as one variable, whose column is the signed sum of theirs. */
export class Cluster {
  /** The product of that column with the residual. */
  correlation = NaN;
  /** The objective's rate of decrease with the magnitude. */
  descentRate = NaN;
  /** The magnitude's component of the Newton step. */
  velocity = NaN;
  /** The step length at which the magnitude meets the next smaller one, or 0. */
  crossing = NaN;
  magnitude = NaN;
  /** The number of coefficients in the clusters of larger magnitude, which is the index of this one's first weight. */
  start = 0;
  /** −1 if the coefficients have changed sign since the column was factored, and otherwise 1. */
  orientation = 1;
  /** The column's position in the factor's storage, or −1 if it is not factored. */
  slot = -1;
  /** Set during an update of the factor if the cluster is to be removed from it. */
  isObsolete = false;
  /** The column, if it was computed before the cluster is factored. */
  knownColumn: Float64Array | undefined;

  constructor(
    public columns: number[],
    magnitude: number,
  ) {
    this.magnitude = magnitude;
  }
}

/**
 * The relative increase of the Gram matrix's diagonal. Along a linear dependence it makes the Newton step long instead
 * of undefined, so that the line search ends where two clusters merge.
 */
const DAMPING = 1e-10;

/** From this member count, reusing a cluster's column is faster than summing its members'. */
const MIN_REUSED_SIZE = 32;

/** Removes and returns the item at `index`. Unlike `splice`, this allocates no array. */
export function removeAt<T>(items: T[], index: number): T {
  const item = items[index];
  for (let i = index + 1; i < items.length; i++) items[i - 1] = items[i];
  items.pop();
  return item;
}

/** The Cholesky factor of the Gram matrix of the clusters' columns. */
export class ClusterFactor {
  /** In the factor's order. */
  clusters: Cluster[] = [];
  readonly #factor = new CholeskyFactor();
  #storage: ColumnMatrix;
  /** A view of each column of `#storage`. */
  #views: Float64Array[] = [];
  readonly #scattered: Float64Array;
  readonly #memberIndices: Int32Array;
  readonly #memberSigns: Float64Array;
  #freeSlots: number[] = [];
  #buffer = new Float64Array(0);

  /** @param signs The sign of each clustered coefficient. The caller keeps it current. */
  constructor(
    private readonly design: Design,
    private readonly signs: Float64Array,
  ) {
    this.#storage = new ColumnMatrix(design.rows, 0);
    this.#scattered = new Float64Array(design.columns);
    this.#memberIndices = new Int32Array(design.columns);
    this.#memberSigns = new Float64Array(design.columns);
  }

  /** Makes the factor that of `clusters`. Returns false if rounding error prevented it. */
  update(clusters: Cluster[]): boolean {
    const entering: Cluster[] = [];
    for (const cluster of this.clusters) cluster.isObsolete = true;
    let keptCount = 0;
    for (const cluster of clusters) {
      cluster.isObsolete = false;
      keptCount += +(cluster.slot >= 0);
    }
    // A removal costs about as much as an insertion.
    if (2 * keptCount < this.clusters.length) this.clear();
    for (let i = this.clusters.length - 1; i >= 0; i--) if (this.clusters[i].isObsolete) this.remove(this.clusters[i]);
    for (const cluster of clusters) if (cluster.slot < 0) entering.push(cluster);
    this.#reserve(clusters.length);
    for (let start = 0; start < entering.length; start += CHOLESKY_BLOCK) {
      if (this.#append(entering.slice(start, start + CHOLESKY_BLOCK))) continue;
      this.clear();
      return false;
    }
    return true;
  }

  #append(entering: Cluster[]): boolean {
    const norms = this.design.columnNorms;
    for (const cluster of entering) {
      cluster.slot = this.#freeSlots.pop()!;
      cluster.orientation = 1;
      const out = this.#views[cluster.slot];
      if (cluster.knownColumn) out.set(cluster.knownColumn);
      else this.#sumMembers(cluster, out);
      cluster.knownColumn = undefined;
      this.clusters.push(cluster);
    }
    const [size, count] = [this.clusters.length, entering.length];
    const left = new Int32Array(size);
    for (let i = 0; i < size; i++) left[i] = this.clusters[i].slot;
    const out = this.#buffer;
    this.#storage.crossDots({
      left,
      leftCount: size,
      right: left.subarray(size - count),
      rightCount: count,
      out,
      triangular: true,
    });
    for (let r = 0; r < count; r++) {
      const { columns } = entering[r];
      const diagonalIndex = r * size + size - count + r;
      let total = out[diagonalIndex];
      for (let i = 0; i < columns.length; i++) total += norms[columns[i]] * norms[columns[i]];
      out[diagonalIndex] += DAMPING * total;
    }
    return this.#factor.appendBlock(out, count).length === count;
  }

  #reserve(count: number): void {
    const previous = this.#storage;
    if (count <= previous.columns) return;
    const storage = (this.#storage = new ColumnMatrix(this.design.rows, 2 * count));
    for (const { slot } of this.clusters) storage.setColumn(slot, this.#views[slot]);
    this.#views = Array.from({ length: storage.columns }, (_, slot) => storage.column(slot));
    this.#freeSlots = [...this.#freeSlots, ...range(storage.columns).subarray(previous.columns)];
    this.#buffer = new Float64Array(CHOLESKY_BLOCK * storage.columns);
    previous.dispose();
  }

  /** Prepares for the factored `cluster` to be replaced by `parts`. The largest part's column is found by subtraction. */
  split(cluster: Cluster, parts: Cluster[]): void {
    if (cluster.columns.length < MIN_REUSED_SIZE) return;
    const [largest, ...others] = parts.toSorted((a, b) => b.columns.length - a.columns.length);
    const remainder = (largest.knownColumn = scale(this.#views[cluster.slot], cluster.orientation));
    for (const part of others) {
      part.knownColumn = this.#sumMembers(part, new Float64Array(this.design.rows));
      addScaled(remainder, -1, part.knownColumn, remainder);
    }
  }

  #sumMembers({ columns }: Cluster, out: Float64Array): Float64Array {
    for (let i = 0; i < columns.length; i++) {
      this.#memberIndices[i] = columns[i];
      this.#memberSigns[i] = this.signs[columns[i]];
    }
    this.design.combine(this.#memberIndices, this.#memberSigns, columns.length, out);
    return out;
  }

  /**
   * Sets out = Σ weights[i] * column indices[i], and overwrites `weights`. The part that is common to a large cluster's
   * members costs one column.
   */
  multiply(indices: Int32Array, weights: Float64Array, out: Float64Array): void {
    const largeClusters = this.clusters.filter(({ columns }) => columns.length >= MIN_REUSED_SIZE);
    const commonWeights = largeClusters.length > 0 ? this.#removeCommonWeights(largeClusters, indices, weights) : [];
    this.design.combine(indices, weights, indices.length, out);
    for (let k = 0; k < largeClusters.length; k++)
      addScaled(out, largeClusters[k].orientation * commonWeights[k], this.#views[largeClusters[k].slot], out);
  }

  /** Subtracts one member's signed weight from all members of each cluster, and returns those weights. */
  #removeCommonWeights(clusters: Cluster[], indices: Int32Array, weights: Float64Array): number[] {
    const { signs } = this;
    const scattered = this.#scattered;
    for (let i = 0; i < indices.length; i++) scattered[indices[i]] = weights[i];
    const commonWeights = clusters.map(({ columns }) => {
      const representative = columns[columns.length >> 1];
      const weight = signs[representative] * scattered[representative];
      for (let i = 0; i < columns.length; i++) scattered[columns[i]] -= signs[columns[i]] * weight;
      return weight;
    });
    for (let i = 0; i < indices.length; i++) weights[i] = scattered[indices[i]];
    return commonWeights;
  }

  /** Sets each cluster's `velocity` from the `descentRate` of all. */
  computeNewtonStep(): void {
    const { clusters } = this;
    const vector = this.#buffer;
    for (let i = 0; i < clusters.length; i++) vector[i] = clusters[i].orientation * clusters[i].descentRate;
    this.#factor.solve(vector);
    for (let i = 0; i < clusters.length; i++) clusters[i].velocity = clusters[i].orientation * vector[i];
  }

  /** Merges two clusters of equal magnitude into one of them, which is returned. */
  merge(first: Cluster, second: Cluster): Cluster {
    const index = this.clusters.indexOf(first);
    const targetIndex = this.clusters.indexOf(second);
    if (index > targetIndex) return this.merge(second, first);
    const sign = first.orientation * second.orientation;
    this.#factor.merge(index, targetIndex, sign);
    const column = this.#views[second.slot];
    addScaled(column, sign, this.#views[first.slot], column);
    const isFirstLarger = first.columns.length > second.columns.length;
    const smaller = isFirstLarger ? second.columns : first.columns;
    if (isFirstLarger) second.columns = first.columns;
    for (let i = 0; i < smaller.length; i++) second.columns.push(smaller[i]);
    second.correlation += first.correlation;
    this.#release(index);
    return second;
  }

  remove(cluster: Cluster): void {
    const index = this.clusters.indexOf(cluster);
    this.#factor.remove(index);
    this.#release(index);
  }

  #release(index: number): void {
    const cluster = removeAt(this.clusters, index);
    this.#freeSlots.push(cluster.slot);
    cluster.slot = -1;
  }

  clear(): void {
    while (this.clusters.length > 0) this.#release(this.clusters.length - 1);
    this.#factor.clear();
  }

  dispose(): void {
    this.#factor.dispose();
    this.#storage.dispose();
  }
}
