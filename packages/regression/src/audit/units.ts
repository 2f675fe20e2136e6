// The independent units of a table: its rows, or groups of rows whose noise is dependent.
import { addScaled, norm } from "@tightfit/linalg/internal";
import { computeRowKeys } from "../dependence/duplicate-rows.js";
import type { Problem } from "../problem/problem.js";
import { ClusterTest } from "./cluster-test.js";
import type { AuditContext } from "./context.js";
import { createFinding } from "./findings/diagnostics.js";
import type { Finding } from "./findings/types.js";
import type { ResidualBatch } from "./residual-batches.js";
import type { ResidualCheck, Units } from "./types.js";

/** A partition of the rows. */
export interface Partition {
  units: Units;
  /** Returns the unit of each row in `batch`. */
  getIds(batch: ResidualBatch): ArrayLike<number>;
}

export interface DetectedUnits {
  partitions: Partition[];
  /** The dependence that the options did not declare. */
  findings: Finding[];
}

const SIGNIFICANCE_LEVEL = 0.001;
/** The standard normal quantile of that level. */
const MIN_BOUNDARY_Z_SCORE = 3.1;
const MAX_DETECTED_COLUMNS = 2;
const MIN_BLOCK_COUNT = 5;
const INDEPENDENT_ROWS = { option: "independentRows", value: true };

/** Chooses the units from the options, and from tests of the residuals. */
export class DependenceDetector {
  /** About √n blocks of consecutive rows. */
  readonly #blocks: Partition;
  readonly #columns = new Map<number, { partition: Partition; test: ClusterTest }>();

  constructor(private readonly context: AuditContext) {
    const { rows: rowCount } = context.problem;
    const count = Math.min(rowCount, Math.max(MIN_BLOCK_COUNT, Math.round(Math.sqrt(rowCount))));
    this.#blocks = {
      units: { kind: "blocks", count, declared: context.options.timeOrdered === true },
      getIds: ({ residuals, firstRow }) => residuals.map((_, i) => Math.floor(((firstRow + i) * count) / rowCount)),
    };
  }

  /** The partitions that the options declare or that are being tested. The list is complete after the first batch. */
  get candidates(): Partition[] {
    const { cluster, timeOrdered, independentRows } = this.context.options;
    const mayUseBlocks = timeOrdered || (cluster === undefined && !independentRows);
    return [...this.#columns.values().map(({ partition }) => partition), ...(mayUseBlocks ? [this.#blocks] : [])];
  }

  addBatch(batch: ResidualBatch): void {
    const { cluster, independentRows } = this.context.options;
    batch.groupings?.forEach(({ name, role, ids }, index) => {
      const declared = role === "cluster";
      if (independentRows || (cluster !== undefined && !declared)) return;
      if (!this.#columns.has(index)) {
        const partition = createColumnPartition(index, { kind: "clusters", column: name, count: 0, declared });
        this.#columns.set(index, { partition, test: new ClusterTest() });
      }
      this.#columns.get(index)!.test.addBatch(ids, batch);
    });
  }

  finish(checks: readonly ResidualCheck[]): DetectedUnits {
    const { problem, fit, options } = this.context;
    const getFailure = (name: ResidualCheck["name"]): ResidualCheck | undefined =>
      checks.find((check) => check.name === name && !check.passed);
    const columns = Array.from(this.#columns.values(), ({ partition, test }) => ({ partition, ...test.getResult() }));
    for (const { partition, groupCount } of columns) partition.units.count = groupCount;
    const detected = columns
      .filter(({ partition, pValue }) => !partition.units.declared && pValue < SIGNIFICANCE_LEVEL / columns.length)
      .sort((a, b) => b.correlation / b.groupCount - a.correlation / a.groupCount)
      .slice(0, MAX_DETECTED_COLUMNS);

    const partitions = this.candidates.filter(({ units }) => units.declared);
    const findings: Finding[] = [];
    for (const { partition, correlation } of detected) {
      const column = partition.units.column!;
      const remedies = [{ option: "cluster", value: column }, INDEPENDENT_ROWS];
      partitions.push(partition);
      findings.push(createFinding("clusters", { columns: [column], statistic: correlation, remedies }));
    }
    if (options.cluster !== undefined) return { partitions, findings };

    // Clusters in consecutive rows explain a serial correlation, unless it continues across their boundaries.
    const serial = getFailure("serial-correlation");
    const crossesClusters = detected.every(({ boundaryZScore }) => boundaryZScore > MIN_BOUNDARY_Z_SCORE);
    if ((serial || fit.dependence?.kind === "neighbors") && crossesClusters && !options.timeOrdered) {
      const remedies = [{ option: "timeOrdered", value: true }, { option: "cluster", value: "NAME" }, INDEPENDENT_ROWS];
      partitions.push(this.#blocks);
      if (serial) findings.push(createFinding("serial-correlation", { statistic: serial.observed, remedies }));
    }

    const copyCount = getFailure("duplicate-rows")?.observed;
    if (copyCount !== undefined) {
      partitions.push(createCopyPartition(problem, copyCount));
      findings.push(createFinding("copied-rows", { statistic: copyCount }));
    } else if (detected.length === 0) partitions.push(...findReplicatePartition(this.context));
    return { partitions, findings };
  }
}

/** Returns the fit's folds as units, if they keep replicates together and are known for every row. */
function findReplicatePartition({ problem, validation }: AuditContext): Partition[] {
  if (validation?.scheme !== "grouped" || validation.sample.folds.length !== problem.rows) return [];
  const { foldCount: count, sample } = validation;
  const getIds: Partition["getIds"] = ({ firstRow, residuals }) =>
    sample.folds.subarray(firstRow, firstRow + residuals.length);
  return [{ units: { kind: "replicates", count, declared: false }, getIds }];
}

/** Numbers the units from 0, in order of appearance. */
export function indexUnits(ids: ArrayLike<number>): Int32Array {
  const indices = new Map<number, number>();
  return Int32Array.from(ids, (id) => indices.get(id) ?? indices.set(id, indices.size).size - 1);
}

function createColumnPartition(groupingIndex: number, units: Units): Partition {
  return {
    units,
    // A row with a missing cell is a unit of its own.
    getIds: ({ groupings, firstRow }) =>
      groupings![groupingIndex].ids.map((id, i) => (Number.isNaN(id) ? -Math.PI - firstRow - i : id)),
  };
}

/** Identical rows have the same hash, which serves as their ID. */
function createCopyPartition({ design, response, rows: rowCount }: Problem, copyCount: number): Partition {
  const responseWeight = 1 / (norm(response) || Infinity);
  return {
    units: { kind: "copies", count: rowCount - copyCount, declared: false },
    getIds: (batch) => addScaled(computeRowKeys(batch.design, design.columnNorms), responseWeight, batch.response),
  };
}
