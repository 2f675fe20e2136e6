import type { Design } from "@tightfit/linalg";
import { gather, maxAbs, scale } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import type { PenaltyTerms } from "../../duality-gap/certificate.js";
import type { Anchor, Descent, DescentRequest, DescentResult } from "../screened/descent.js";
import { ClusterActiveSet } from "./cluster-active-set.js";
import { ProximalGradient } from "./proximal-gradient.js";

const MAX_ITERATIONS = 10_000;
/** The active-set method's limits: the cluster count, and the entries of the clusters' dense columns. */
const MAX_FACTOR_SIZE = 3000;
const MAX_FACTOR_ENTRIES = 1e7;
const MAX_CLUSTERS_PER_ROW = 1.5;
/** A sparse design makes a gradient step about this much cheaper, but not a factorization. */
const SPARSE_COST_RATIO = 4;
/** On a working set with more columns than this for each row, gradient steps leave far too many clusters. */
const MAX_GRADIENT_ASPECT_RATIO = 10;
/** With fewer rows, and so fewer clusters, the active-set method alone is faster. */
const MIN_GRADIENT_ROWS = 160;
/** Fewer gradient steps break up more clusters than they place correctly. */
const MIN_GRADIENT_STEPS = 10;

/**
 * SLOPE, by accelerated proximal gradient steps while they converge quickly, and otherwise by an active-set method on
 * the clusters that they find.
 */
export class ClusterDescent implements Descent {
  readonly name = "cluster-descent";
  /** For each column, an upper bound on |x'r| at the latest anchor. */
  readonly #bounds: Float64Array;
  readonly #columnBuffer: Int32Array;
  readonly #activeSet: ClusterActiveSet;
  readonly #proximalGradient: ProximalGradient;
  /** Gradient steps failed to converge at half this cluster count. */
  #minRetryCount = 0;

  /** @param weights Those of `penalty`, in decreasing order. */
  constructor(
    private readonly design: Design,
    private readonly penalty: Penalty,
    private readonly weights: Float64Array,
  ) {
    this.#bounds = new Float64Array(design.columns);
    this.#columnBuffer = new Int32Array(design.columns);
    this.#activeSet = new ClusterActiveSet(design);
    this.#proximalGradient = new ProximalGradient(design);
  }

  restart(anchor: Anchor): number {
    this.#activeSet.invalidateClusters();
    this.#updateBounds(anchor);
    return maxAbs(this.#bounds) / this.weights[0];
  }

  selectColumns({ columns, coefficients, correlations }: Anchor, multiplier: number): Int32Array {
    for (let i = 0; i < columns.length; i++)
      this.#bounds[columns[i]] = coefficients[columns[i]] === 0 ? Math.abs(correlations[columns[i]]) : Infinity;
    return this.#screen(multiplier);
  }

  extendColumns(anchor: Anchor, multiplier: number): Int32Array {
    const { columns } = anchor;
    if (columns.length === this.design.columns) return columns;
    this.#updateBounds(anchor);
    for (let i = 0; i < columns.length; i++) this.#bounds[columns[i]] = Infinity;
    return this.#screen(multiplier);
  }

  #updateBounds({ residual }: Anchor): void {
    const { allColumns, columnNorms } = this.design;
    const bounds = this.#bounds;
    const error = this.design.estimate(residual, allColumns, allColumns.length, bounds);
    for (let j = 0; j < bounds.length; j++) bounds[j] = (Math.abs(bounds[j]) + error) * columnNorms[j];
  }

  /**
   * A column whose correlation is at most the smallest weight can take that weight's rank, and both are removed. This is
   * repeated until no column can be removed.
   */
  #screen(multiplier: number): Int32Array {
    const bounds = this.#bounds;
    const columns = this.#columnBuffer;
    columns.set(this.design.allColumns);
    for (let count = columns.length; ;) {
      const threshold = multiplier * this.weights[count - 1];
      let keptCount = 0;
      for (let i = 0; i < count; i++) {
        const j = (columns[keptCount] = columns[i]);
        keptCount += +(bounds[j] > threshold);
      }
      if (keptCount === count) return columns.slice(0, count);
      count = keptCount;
    }
  }

  evaluatePenalty({ columns, coefficients, correlations }: Anchor, multiplier: number): PenaltyTerms | undefined {
    if (columns.length === this.design.columns) return undefined;
    const penalty = this.penalty.restrictToColumns(columns)!.scaled(multiplier);
    const values = gather(coefficients, columns);
    const conjugate = { ...penalty.conjugate(gather(correlations, columns), values)!, point: correlations };
    return { value: penalty.evaluate(values), conjugate };
  }

  descend(anchor: Anchor, request: DescentRequest): DescentResult {
    const { columns, coefficients } = anchor;
    const { multiplier, kktTolerance, maxIterations } = request;
    const origin = gather(coefficients, columns);
    let iterations = 0;
    const clusterCount = this.#activeSet.clusterCount ?? countClusters(origin);
    const stepLimit = Math.min(this.#computeGradientStepLimit(clusterCount, columns.length, request), maxIterations);
    if (stepLimit > 0) {
      const penalty = this.penalty.restrictToColumns(columns)!;
      const result = this.#proximalGradient.descend(anchor, penalty, { ...request, maxIterations: stepLimit });
      const { values } = result;
      const newCount = result.hasConverged ? 0 : countClusters(values);
      // A solution needs at most one cluster for each row, and the active-set method merges any excess one at a time.
      const hasExcess = newCount > Math.max(MAX_CLUSTERS_PER_ROW * this.design.rows, clusterCount);
      iterations = result.iterations;
      const isFinal = result.hasConverged || iterations === maxIterations || !(hasExcess || this.#canFactor(newCount));
      if (isFinal || !hasExcess) {
        for (let i = 0; i < columns.length; i++) coefficients[columns[i]] = values[i];
        this.#activeSet.invalidateClusters();
      }
      if (isFinal) return result;
      if (clusterCount >= this.#minRetryCount) this.#minRetryCount = 2 * clusterCount;
    }
    const weights = scale(this.weights.subarray(0, columns.length), multiplier);
    const result = this.#activeSet.descend(anchor, origin, weights, kktTolerance, maxIterations - iterations);
    return { ...result, iterations: iterations + result.iterations };
  }

  #canFactor(clusterCount: number): boolean {
    return clusterCount <= MAX_FACTOR_SIZE && clusterCount * this.design.rows <= MAX_FACTOR_ENTRIES;
  }

  /**
   * Allows as many gradient steps as cost one active-set solve. Where that has failed, allows only those that pay for
   * themselves by improving the active set's start.
   */
  #computeGradientStepLimit(clusterCount: number, columnCount: number, { isExact }: DescentRequest): number {
    if (!this.#canFactor(clusterCount)) return Infinity;
    const { rows: rowCount, storage } = this.design;
    if (rowCount < MIN_GRADIENT_ROWS || columnCount > MAX_GRADIENT_ASPECT_RATIO * rowCount) return 0;
    const costRatio = storage === "sparse" ? SPARSE_COST_RATIO : 1;
    // An exact solve takes three descents, each to the limit of single precision.
    if (clusterCount >= this.#minRetryCount)
      return Math.ceil(((10 + 0.7 * clusterCount) * costRatio) / (isExact ? 3 : 1));
    const stepCount = Math.round((costRatio * clusterCount ** 2) / 2000);
    return stepCount >= MIN_GRADIENT_STEPS ? stepCount : 0;
  }

  computeIterationLimit(): number {
    return MAX_ITERATIONS;
  }

  reset(): void {
    this.#minRetryCount = 0;
    this.#activeSet.reset();
    this.#proximalGradient.reset();
  }

  dispose(): void {
    this.#activeSet.dispose();
    this.#proximalGradient.dispose();
  }
}

function countClusters(values: Float64Array): number {
  const magnitudes = new Set<number>();
  for (let i = 0, previous = 0; i < values.length; i++) {
    const magnitude = Math.abs(values[i]);
    if (magnitude !== 0 && magnitude !== previous) magnitudes.add((previous = magnitude));
  }
  return magnitudes.size;
}
