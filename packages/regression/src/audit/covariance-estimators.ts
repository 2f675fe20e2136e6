// Sandwich estimates of the noise's covariance in the column span, by the method that suits the table's size.
import { randomStream, type RandomStream } from "@tightfit/core";
import { gather, range, scale } from "@tightfit/linalg/internal";
import {
  CollapsedUnits,
  createSandwichModels,
  createWildBootstrapModels,
  estimateLeverages,
  hasFullLeverage,
  SandwichAccumulator,
  type BasisMap,
  type NoiseModel,
  type SandwichOptions,
  type VarianceCap,
} from "@tightfit/stochastic/internal/error-interval";
import type { AuditContext } from "./context.js";
import { LargestRows } from "./findings/largest-rows.js";
import type { ResidualBatch } from "./residual-batches.js";
import { indexUnits, type Partition } from "./units.js";

export interface CovarianceEstimate {
  createModels(cap?: VarianceCap): NoiseModel[];
  /** The number of directions without a residual, if the method counts them. */
  fullLeverageCount?: number;
  /** Whether the estimate omits those directions, so that the estimate from rows must supplement it. */
  isPartial?: boolean;
}

export interface CovarianceEstimator {
  addBatch(batch: ResidualBatch): void;
  finish(): CovarianceEstimate;
}

/** Above this number of rows, or 5 for each dimension, rows are sampled in proportion to their contribution. */
const MIN_SAMPLE_SIZE = 10_000;
const LEVERAGE_PROBE_COUNT = 4;
// Limits on rows × rank². Exact cluster corrections need an eigendecomposition for each cluster.
const MAX_EXPLICIT_COST = 5e8;
const MAX_EXACT_CLUSTER_COST = 5e6;

/** Creates the estimators of one audit. It requires more rows than the span has dimensions. */
export class CovarianceEstimators {
  /** The rows that contribute most to the trace of the estimate from rows. */
  readonly influentialRows: LargestRows;
  readonly #context: AuditContext;
  readonly #options: SandwichOptions;
  readonly #sampleSize: number;
  /** Undefined if the wild bootstrap replaces an explicit matrix. */
  readonly #basis: BasisMap | undefined;
  #leverages: Float64Array | undefined;

  constructor(context: AuditContext) {
    const { span, problem } = context;
    const { rank, residualNorm, isExactFit } = span;
    const rowCount = problem.rows;
    this.#context = context;
    this.influentialRows = new LargestRows(problem.dataset.rowTerm);
    this.#options = { rank, rowCount, pooledVariance: isExactFit ? 0 : residualNorm ** 2 / (rowCount - rank) };
    this.#sampleSize = Math.max(MIN_SAMPLE_SIZE, 5 * rank);
    const isAffordable = Math.min(rowCount, this.#sampleSize) * rank ** 2 <= MAX_EXPLICIT_COST;
    this.#basis = isAffordable || problem.streamed ? span.getBasis() : undefined;
  }

  /** @param batchRowCount The number of rows in all batches. It is less than the table's if they are a uniform sample. */
  createRowEstimator(batchRowCount: number): CovarianceEstimator {
    const basis = this.#basis;
    if (!basis) return this.#createWildBootstrap();
    const accumulator = new SandwichAccumulator(this.#options);
    const random = randomStream(this.#context.options.seed, "sandwich rows");
    const probes = Array.from({ length: LEVERAGE_PROBE_COUNT }, () => random.normals(basis.rank));
    return {
      addBatch: (batch) => {
        const probabilities =
          batchRowCount > this.#sampleSize
            ? this.#computeInclusionProbabilities(
                batch,
                probes.map((probe) => basis.expand(batch, probe)),
              )
            : batch.residuals.map(() => 1);
        const rows = sampleRows(probabilities, random);
        if (rows.length === 0) return;
        using design = batch.design.rescaled({ rows });
        const interceptColumn = batch.interceptColumn && gather(batch.interceptColumn, rows);
        using basisRows = basis.computeRows({ design, interceptColumn });
        const traces = accumulator.addIndependentRows(
          basisRows,
          this.#unnormalize(gather(batch.residuals, rows)),
          scale(gather(probabilities, rows), batchRowCount / this.#options.rowCount),
        );
        this.influentialRows.addBatch(batch, traces, rows);
      },
      finish: () => finishSandwich(accumulator),
    };
  }

  createGroupEstimator(partition: Partition): CovarianceEstimator {
    const basis = this.#basis;
    if (!basis) return this.#createWildBootstrap(partition);
    const { rank, rowCount } = this.#options;
    const accumulator = new SandwichAccumulator(this.#options);
    if (rowCount * rank ** 2 <= MAX_EXACT_CLUSTER_COST) {
      return {
        addBatch: (batch) => {
          using basisRows = basis.computeRows(batch);
          accumulator.addGroupedRows(basisRows, this.#unnormalize(batch.residuals), partition.getIds(batch));
        },
        finish: () => finishSandwich(accumulator),
      };
    }
    const units = new CollapsedUnits(rowCount, this.#context.span.design.columns);
    return {
      addBatch: (batch) => units.addRows(batch, this.#unnormalize(batch.residuals), partition.getIds(batch)),
      finish() {
        const collapsed = units.finish();
        using basisRows = basis.computeRows(collapsed);
        collapsed.design.dispose();
        accumulator.addIndependentRows(basisRows, collapsed.residuals);
        return { ...finishSandwich(accumulator), isPartial: true };
      },
    };
  }

  /** For a table in memory, which is one batch. */
  #createWildBootstrap(partition?: Partition): CovarianceEstimator {
    const { span, options } = this.#context;
    let estimate: CovarianceEstimate;
    return {
      addBatch: (batch) => {
        const random = randomStream(options.seed, "leverages");
        const leverages = (this.#leverages ??= estimateLeverages(span, batch.residuals.length, random));
        const residuals = this.#unnormalize(batch.residuals);
        const unitIndices = partition && indexUnits(partition.getIds(batch));
        estimate = {
          createModels: (cap) =>
            createWildBootstrapModels(span, { residuals, leverages, unitIndices }, this.#options, cap),
          fullLeverageCount: partition ? undefined : leverages.filter(hasFullLeverage).length,
        };
      },
      finish: () => estimate,
    };
  }

  /** The probability increases with the squared residual and with the leverage, which `projections` estimate. */
  #computeInclusionProbabilities({ residuals }: ResidualBatch, projections: Float64Array[]): Float64Array {
    const { rank, rowCount } = this.#options;
    return residuals.map((residual, i) => {
      let leverage = 0;
      for (const projection of projections) leverage += projection[i] ** 2 / projections.length;
      const importance = ((1 + residual * residual * rowCount) * (1 + (leverage * rowCount) / rank)) / 4;
      return Math.min(1, (importance * this.#sampleSize) / rowCount);
    });
  }

  #unnormalize(residuals: Float64Array): Float64Array {
    return scale(residuals, this.#context.span.residualNorm);
  }
}

function finishSandwich(accumulator: SandwichAccumulator): CovarianceEstimate {
  const { estimates, fullLeverageCount } = accumulator.finish();
  return { createModels: (cap) => createSandwichModels(estimates, cap), fullLeverageCount };
}

function sampleRows(probabilities: Float64Array, random: RandomStream): Int32Array {
  return range(probabilities.length).filter((i) => random.uniform() < probabilities[i]);
}
