// Everything that the audit needs from the rows: one pass, and a second if it finds dependence that was not declared.
import { checkpoint } from "@tightfit/core/internal";
import type { RowBatch } from "../problem/problem.js";
import { ConditionChecks } from "./checks.js";
import type { AuditContext } from "./context.js";
import { CovarianceEstimators, type CovarianceEstimate, type CovarianceEstimator } from "./covariance-estimators.js";
import { createFinding, ModelDiagnostics } from "./findings/diagnostics.js";
import type { Finding } from "./findings/types.js";
import {
  createResidualBatch,
  createSampleBatch,
  type LeastSquaresFit,
  type ResidualBatch,
} from "./residual-batches.js";
import type { ResidualCheck, Units } from "./types.js";
import { DependenceDetector, indexUnits, type Partition } from "./units.js";

export interface Inspection {
  checks: ResidualCheck[];
  findings: Finding[];
  /** The estimate for independent rows. Undefined if there are too few residuals, or no usable rows. */
  rowCovariance: CovarianceEstimate | undefined;
  groups: DependentGroups[];
}

/** One partition of the rows into dependent groups. */
interface DependentGroups {
  units: Units;
  /** Defined if `rowCovariance` is. */
  covariance: CovarianceEstimate | undefined;
  /** The unit of each row, if the table is in memory and has too few residuals. */
  unitIndices: Int32Array | undefined;
}

/** With fewer residual degrees of freedom than this fraction of the rows, the residuals cannot estimate the noise. */
const MIN_RESIDUAL_FRACTION = 0.1;
/** A single row widens the interval if it contributes more than this fraction of the estimated variance. */
const MIN_INFLUENCE_FRACTION = 0.25;
const MIN_ROWS_FOR_INFLUENCE = 50;

export function hasEnoughResiduals(rowCount: number, rank: number): boolean {
  return rank > 0 && rowCount - rank >= MIN_RESIDUAL_FRACTION * rowCount;
}

export function countDistinctRows(rowCount: number, partitions: readonly { units: Units }[]): number {
  return partitions.find(({ units }) => units.kind === "copies")?.units.count ?? rowCount;
}

export async function inspectRows(context: AuditContext): Promise<Inspection> {
  const { problem, span, options } = context;
  const leastSquares = createLeastSquaresFit(context);
  const toResidualBatch = (rows: RowBatch): ResidualBatch =>
    createResidualBatch(rows, leastSquares, { intercept: problem.intercept, seed: options.seed });
  const estimators = hasEnoughResiduals(problem.rows, span.rank) ? new CovarianceEstimators(context) : undefined;
  const checks = new ConditionChecks(context, leastSquares);
  await checkpoint(options.signal);

  if (!problem.canPassOverRows) {
    const sample = createSampleBatch(problem, Infinity);
    using design = sample.design;
    const hasWeights = !problem.dataset.weighted || sample.rowFactors.some((factor) => factor !== 1);
    const estimator = hasWeights ? estimators?.createRowEstimator(design.rows) : undefined;
    estimator?.addBatch(toResidualBatch(sample));
    return { checks: checks.testGivenSigma(), findings: [], rowCovariance: estimator?.finish(), groups: [] };
  }

  const passOverRows = (visit: (batch: ResidualBatch) => void): Promise<void> =>
    problem.passOverRows((rows) => {
      options.signal?.throwIfAborted();
      visit(toResidualBatch(rows));
    });
  const groupEstimators = new Map<Partition, CovarianceEstimator>();
  const addToGroups = (batch: ResidualBatch, partitions: Partition[]): void => {
    if (!estimators) return;
    for (const partition of partitions) {
      if (!groupEstimators.has(partition)) groupEstimators.set(partition, estimators.createGroupEstimator(partition));
      groupEstimators.get(partition)!.addBatch(batch);
    }
  };

  const diagnostics = new ModelDiagnostics(problem, { ...span, ...leastSquares }, context.coefficients, options);
  const detector = new DependenceDetector(context);
  const rowEstimator = estimators?.createRowEstimator(problem.rows);
  await passOverRows((batch) => {
    for (const visitor of [checks, diagnostics, detector, rowEstimator]) visitor?.addBatch(batch);
    // Reading a streamed table again costs more than summing over units that may not be needed.
    addToGroups(
      batch,
      detector.candidates.filter(({ units }) => units.declared || problem.streamed),
    );
  });
  const checkResults = checks.finish(diagnostics.getTrends());
  const { partitions, findings } = detector.finish(checkResults);
  const remainingPartitions = partitions.filter((partition) => !groupEstimators.has(partition));
  if (estimators && remainingPartitions.length > 0)
    await passOverRows((batch) => addToGroups(batch, remainingPartitions));

  const unitIndices = new Map<Partition, Int32Array>();
  const distinctRowCount = countDistinctRows(problem.rows, partitions);
  if (partitions.length > 0 && !problem.streamed && !hasEnoughResiduals(distinctRowCount, span.rank))
    await passOverRows((batch) =>
      partitions.forEach((partition) => unitIndices.set(partition, indexUnits(partition.getIds(batch)))),
    );

  const influential = estimators?.influentialRows.getRows((trace, total) => trace > MIN_INFLUENCE_FRACTION * total);
  if (influential?.rows.length && problem.rows >= MIN_ROWS_FOR_INFLUENCE && !span.isExactFit)
    findings.push(createFinding("influential-rows", { rows: influential.rows, statistic: influential.fraction }));
  return {
    checks: checkResults,
    findings: [...findings, ...diagnostics.getFindings()],
    rowCovariance: rowEstimator?.finish(),
    groups: partitions.map((partition) => ({
      units: partition.units,
      unitIndices: unitIndices.get(partition),
      covariance: groupEstimators.get(partition)?.finish(),
    })),
  };
}

function createLeastSquaresFit({ problem, span }: AuditContext): LeastSquaresFit {
  const fit = { rowCount: problem.rows, rank: span.rank, residualNorm: span.isExactFit ? 0 : span.residualNorm };
  if (!problem.streamed) return { ...fit, computeFitted: () => span.fitted, project: span.project };
  return {
    ...fit,
    project: undefined,
    computeFitted: (batch) => span.getBasis()?.expand(batch, span.response) ?? new Float64Array(batch.response.length),
  };
}
