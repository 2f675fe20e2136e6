import type { Design } from "@tightfit/linalg";
import type { Anchor, DescentResult } from "../screened/descent.js";
import { Cluster, ClusterFactor, removeAt } from "./cluster-factor.js";
import { searchLine, sumWeights } from "./line-search.js";
import { findViolatingPrefix, type KktState, sortRange, type Violation } from "./violating-prefix.js";

/** A solve takes about 10 rounds. This many imply cycling, on a design that is singular to working accuracy. */
const MAX_ROUNDS = 300;
/** The limit on members that leave one cluster individually in a round. Each may need a Newton step to merge again. */
const MAX_SEPARATED_MEMBERS = 8;
/**
 * In the first rounds, a cluster is split only if its violation is at least this fraction of the largest, because near a
 * solution most others would merge again. A solve that takes longer started far from its solution.
 */
const MIN_VIOLATION_FRACTION = 0.25;
const SELECTIVE_ROUNDS = 6;
/** The Newton step limit on one face, for each cluster. */
const MAX_STEPS_PER_CLUSTER = 20;

/**
 * An exact active-set method for SLOPE. While the clusters and their ranks are fixed, the objective is quadratic in their
 * magnitudes. Each round splits the clusters that violate their KKT conditions, and then takes Newton steps, which merge
 * the clusters that meet. The cost does not depend on the design's condition number.
 */
export class ClusterActiveSet {
  readonly #factor: ClusterFactor;
  readonly #signs: Float64Array;
  /** X'r at the current point, on the working set. */
  readonly #correlations: Float64Array;
  readonly #change: Float64Array;
  readonly #image: Float64Array;
  /** In decreasing order of magnitude. */
  #ranked: Cluster[] = [];
  /** Whether `#ranked` describes the anchor's coefficients. */
  #isCurrent = false;

  constructor(private readonly design: Design) {
    this.#signs = new Float64Array(design.columns);
    this.#correlations = new Float64Array(design.columns);
    this.#change = new Float64Array(design.columns);
    this.#image = new Float64Array(design.rows);
    this.#factor = new ClusterFactor(design, this.#signs);
  }

  /** The number of clusters at the anchor, unless it has changed since the last descent. */
  get clusterCount(): number | undefined {
    return this.#isCurrent ? this.#ranked.length : undefined;
  }

  /** Must be called when anything else changes the anchor's coefficients. */
  invalidateClusters(): void {
    this.#isCurrent = false;
  }

  /** `origin` has the working set's coefficients at which the anchor was evaluated. `weights` include the multiplier. */
  descend(
    anchor: Anchor,
    origin: Float64Array,
    weights: Float64Array,
    kktTolerance: number,
    maxRounds: number,
  ): DescentResult {
    if (!this.#isCurrent) this.#findClusters(anchor);
    this.#isCurrent = true;
    const zeroIndex = weights.indexOf(0);
    const positiveWeights = zeroIndex < 0 ? weights : weights.subarray(0, zeroIndex);
    for (let round = 0; ; round++) {
      this.#updateCorrelations(anchor, origin, round > 0);
      this.#updateDescentRates(positiveWeights);
      // The first round only moves to the minimum of the initial face.
      const hasSplit = round > 0 && this.#split(anchor, weights, kktTolerance, round <= SELECTIVE_ROUNDS);
      if (round > 0 && !hasSplit && this.#isStationary(kktTolerance)) return { iterations: round, isSolved: true };
      const isAtLimit = round >= maxRounds;
      if (isAtLimit || round === MAX_ROUNDS || !this.#factor.update(this.#ranked)) {
        this.#isCurrent = false;
        return { iterations: round, isSolved: false, isStalled: !isAtLimit };
      }
      this.#minimizeOnFace(positiveWeights);
      this.#writeCoefficients(anchor);
    }
  }

  #writeCoefficients({ columns, coefficients }: Anchor): void {
    const signs = this.#signs;
    for (let i = 0; i < columns.length; i++) coefficients[columns[i]] = 0;
    for (const { columns: members, magnitude } of this.#ranked)
      for (let i = 0; i < members.length; i++) coefficients[members[i]] = signs[members[i]] * magnitude;
  }

  /** Groups the coefficients by magnitude, and keeps each factored cluster that is unchanged. */
  #findClusters({ columns, coefficients }: Anchor): void {
    const signs = this.#signs;
    const unchanged = new Map<number, Cluster>();
    for (const factored of this.#factor.clusters) {
      const [first] = factored.columns;
      const magnitude = (factored.magnitude = signs[first] * coefficients[first]);
      if (factored.columns.every((j) => signs[j] * coefficients[j] === magnitude)) unchanged.set(magnitude, factored);
    }
    const clusters = new Map<number, Cluster>();
    let cluster: Cluster | undefined;
    for (let i = 0; i < columns.length; i++) {
      const j = columns[i];
      if (coefficients[j] === 0) continue;
      signs[j] = Math.sign(coefficients[j]);
      const magnitude = Math.abs(coefficients[j]);
      if (cluster?.magnitude !== magnitude) cluster = clusters.get(magnitude);
      if (cluster) cluster.columns.push(j);
      else clusters.set(magnitude, new Cluster([j], magnitude));
    }
    this.#ranked = Array.from(clusters.values(), (current) => {
      const previous = unchanged.get(current.magnitude);
      return previous?.columns.length === current.columns.length ? previous : current;
    }).sort((a, b) => b.magnitude - a.magnitude);
  }

  #updateCorrelations(
    { columns, coefficients, correlations }: Anchor,
    origin: Float64Array,
    isFactored: boolean,
  ): void {
    const change = this.#change;
    let hasMoved = false;
    for (let i = 0; i < columns.length; i++)
      hasMoved = (change[i] = coefficients[columns[i]] - origin[i]) !== 0 || hasMoved;
    if (hasMoved) {
      if (isFactored) this.#factor.multiply(columns, change, this.#image);
      else this.design.combine(columns, change, columns.length, this.#image);
      this.design.correlate(this.#image, columns, columns.length, change);
    }
    for (let i = 0; i < columns.length; i++) this.#correlations[columns[i]] = correlations[columns[i]] - change[i];
    for (const cluster of this.#ranked) this.#sumCorrelations(cluster);
  }

  #sumCorrelations(cluster: Cluster): Cluster {
    const { columns } = cluster;
    const signs = this.#signs;
    const correlations = this.#correlations;
    let total = 0;
    for (let i = 0; i < columns.length; i++) total += signs[columns[i]] * correlations[columns[i]];
    cluster.correlation = total;
    return cluster;
  }

  /** Splits the most violating subset off each cluster, and off the zeros. Returns whether there was any. */
  #split(anchor: Anchor, weights: Float64Array, kktTolerance: number, isSelective: boolean): boolean {
    const norms = this.design.columnNorms;
    const state = { signs: this.#signs, correlations: this.#correlations, norms, weights, kktTolerance };
    const violations: (Violation | undefined)[] = [];
    let maxExcess = 0;
    let clusteredCount = 0;
    for (const { columns, start, descentRate } of this.#ranked) {
      const size = columns.length;
      const prefix = size > 1 ? findViolatingPrefix(state, columns, start, descentRate / size) : undefined;
      const violation = prefix && prefix.count < size ? prefix : undefined;
      violations.push(violation);
      if (violation) maxExcess = Math.max(maxExcess, violation.excess);
      clusteredCount += size;
    }
    const minExcess = isSelective ? MIN_VIOLATION_FRACTION * maxExcess : 0;
    const ranked: Cluster[] = [];
    for (let rank = 0; rank < violations.length; rank++) {
      const violation = violations[rank];
      if (violation && violation.excess >= minExcess)
        this.#splitCluster(state, this.#ranked[rank], violation.count, ranked);
      else ranked.push(this.#ranked[rank]);
    }
    const candidates = this.#listCandidates(anchor, weights[anchor.columns.length - 1]);
    const entering = findViolatingPrefix(state, candidates, clusteredCount, 0);
    if (entering) ranked.push(this.#sumCorrelations(new Cluster(candidates.slice(0, entering.count), 0)));
    const hasSplit = ranked.length > this.#ranked.length;
    this.#ranked = ranked;
    return hasSplit;
  }

  /** Appends the first `count` members of `cluster` to `ranked` as one cluster, and the others as one or more. */
  #splitCluster(state: KktState, cluster: Cluster, count: number, ranked: Cluster[]): void {
    const { columns: members, magnitude, start } = cluster;
    const size = members.length;
    // Members with equal weights have no reason to stay tied, so several separate in one round.
    const isTailFlat = state.weights[start + count] === state.weights[start + size - 1];
    const tailEnd = isTailFlat ? Math.max(count + 1, size - MAX_SEPARATED_MEMBERS) : size;
    if (tailEnd < size) sortRange(state, members, count, size);
    const parts: Cluster[] = [];
    for (let from = 0, to = count; from < size; from = to, to = Math.max(to + 1, tailEnd))
      parts.push(this.#sumCorrelations(new Cluster(members.slice(from, to), magnitude)));
    for (let k = 0; k < parts.length; k++) ranked.push(parts[k]);
    this.#factor.split(cluster, parts);
  }

  /** Lists the zero coefficients whose absolute correlation exceeds `threshold`, and gives them its sign. */
  #listCandidates({ columns, coefficients }: Anchor, threshold: number): number[] {
    const correlations = this.#correlations;
    const candidates: number[] = [];
    for (let i = 0; i < columns.length; i++) {
      const j = columns[i];
      if (coefficients[j] !== 0 || !(Math.abs(correlations[j]) > threshold)) continue;
      this.#signs[j] = Math.sign(correlations[j]);
      candidates.push(j);
    }
    return candidates;
  }

  #isStationary(kktTolerance: number): boolean {
    const norms = this.design.columnNorms;
    return this.#ranked.every(
      ({ columns, descentRate }) =>
        Math.abs(descentRate) <= kktTolerance * columns.reduce((total, j) => total + norms[j], 0),
    );
  }

  #updateDescentRates(weights: Float64Array): void {
    let start = 0;
    for (const cluster of this.#ranked) {
      cluster.descentRate = cluster.correlation - sumWeights(weights, start, cluster.columns.length);
      cluster.start = start;
      start += cluster.columns.length;
    }
  }

  #minimizeOnFace(weights: Float64Array): void {
    const ranked = this.#ranked;
    const negate = (cluster: Cluster): void => {
      for (const j of cluster.columns) this.#signs[j] *= -1;
      cluster.magnitude *= -1;
      cluster.correlation *= -1;
      cluster.descentRate *= -1;
      cluster.velocity *= -1;
      cluster.orientation *= -1;
    };
    for (let stepsLeft = MAX_STEPS_PER_CLUSTER * ranked.length; stepsLeft > 0 && ranked.length > 0; stepsLeft--) {
      this.#updateDescentRates(weights);
      this.#factor.computeNewtonStep();
      const { stepLength, kinkRank, hasCrossed } = searchLine(ranked, weights, negate);
      for (const cluster of ranked) {
        cluster.magnitude = Math.max(cluster.magnitude + stepLength * cluster.velocity, 0);
        cluster.correlation -= stepLength * cluster.descentRate;
      }
      if (kinkRank === ranked.length - 1) this.#factor.remove(ranked.pop()!);
      else if (kinkRank >= 0) ranked[kinkRank] = this.#factor.merge(ranked[kinkRank], removeAt(ranked, kinkRank + 1));
      else if (!hasCrossed) break;
    }
    for (let rank = ranked.length - 1; rank >= 0; rank--)
      if (ranked[rank].magnitude === 0) this.#factor.remove(removeAt(ranked, rank));
  }

  reset(): void {
    this.#factor.clear();
  }

  dispose(): void {
    this.#factor.dispose();
  }
}
