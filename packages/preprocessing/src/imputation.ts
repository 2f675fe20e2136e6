// Mean imputation of encoded rows. A sparse design stays sparse.
import { denseDesign, type Design, type Moments } from "@tightfit/linalg";
import { deserializeDesign, findSupport, gather, sum } from "@tightfit/linalg/internal";
import { checkLimit, LIMITS } from "@tightfit/tables/internal";
import {
  compressColumn,
  concatenateColumns,
  createSparseDesign,
  listSparseColumns,
  type SparseColumn,
} from "./sparse-columns.js";
import type { MissingIndicator } from "./variables.js";

export interface ImputationSettings {
  /** The number of encoded columns. Any features after them are missing-value indicators. */
  columnCount: number;
  missingIndicators: MissingIndicator[];
}

/** Returns the imputed columns of each missing-value indicator. A category has one for each level. */
function groupImputedColumns({ missingIndicators }: ImputationSettings): [number, number[]][] {
  return Array.from(
    Map.groupBy(missingIndicators, ({ indicatorFeature }) => indicatorFeature),
    ([indicatorFeature, group]) => [indicatorFeature, group.map(({ column }) => column)],
  );
}

/** Returns the moments that the encoded columns have in `rows` once their means there are imputed. */
export function computeImputedMoments(
  features: Design,
  settings: ImputationSettings,
  rows: Int32Array | undefined,
  weights: Float64Array | undefined,
): Moments {
  const featureMoments = features.moments({ rows, weights });
  const means = featureMoments.means.slice(0, settings.columnCount);
  const deviations = featureMoments.deviations.slice(0, settings.columnCount);
  for (const [indicatorFeature, columns] of groupImputedColumns(settings)) {
    const indicator = features.column(indicatorFeature);
    const observedWeights = (rows ? gather(indicator, rows) : indicator).map(
      (isMissing, i) => (1 - isMissing) * (weights?.[i] ?? 1),
    );
    if (sum(observedWeights) === 0) continue;
    using selected = features.select(Int32Array.from(columns));
    const observed = selected.moments({ rows, weights: observedWeights });
    columns.forEach((column, k) => {
      means[column] = observed.means[k];
      deviations[column] = observed.deviations[k] * Math.sqrt(1 - featureMoments.means[indicatorFeature]);
    });
  }
  return { means, deviations };
}

/** Returns the encoded columns, with `means` in their missing cells. */
export function imputeMissing(
  features: Design,
  { means }: { means: Float64Array },
  settings: ImputationSettings,
): Design {
  const { rows: rowCount } = features;
  const missingRows = findMissingRows(features, settings);
  if (features.storage !== "sparse") {
    const fillColumn = createColumnFiller(features, means, missingRows);
    return denseDesign({ rows: rowCount, columns: settings.columnCount, fillColumn });
  }
  const imputedCount = missingRows.values().reduce((count, rows) => count + rows.length, 0);
  checkLimit("The encoded table", imputedCount, "imputed values", LIMITS.nonZeros);
  const columns = listSparseColumns(features).slice(0, settings.columnCount);
  for (const [column, rows] of missingRows) columns[column] = setEntries(columns[column], rows, means[column]);
  return createSparseDesign(rowCount, columns);
}

/**
 * Returns the imputed columns minus `centers`, or undefined if {@link imputeMissing} stores fewer entries.
 *
 * Imputing a category stores an entry for each level in each missing row. Here that block is a rank-one term: the
 * design's one implicit centering. The other columns are therefore centered explicitly.
 *
 * @param centers Either `means`, or zeros.
 */
export function imputeImplicitly(
  features: Design,
  { means, centers }: { means: Float64Array; centers: Float64Array },
  settings: ImputationSettings,
): Design | undefined {
  if (features.storage !== "sparse") return undefined;
  const { rows: rowCount } = features;
  const missingRows = findMissingRows(features, settings);
  const countEntries = (columns: number[]): number => columns.length * missingRows.get(columns[0])!.length;
  const [[indicatorFeature, levels]] = groupImputedColumns(settings).sort(
    (a, b) => countEntries(b[1]) - countEntries(a[1]),
  );
  if (levels.length === 1 || countEntries(levels) <= rowCount * (settings.columnCount - levels.length))
    return undefined;

  const isCentered = centers === means;
  const direction = features.column(indicatorFeature).map((isMissing) => (isCentered ? 1 - isMissing : -isMissing));
  const shifts = new Float64Array(settings.columnCount);
  const isLevel = new Set(levels);
  const fillColumn = createColumnFiller(features, means, missingRows);
  const buffer = new Float64Array(rowCount);
  const columns = listSparseColumns(features)
    .slice(0, settings.columnCount)
    .map((stored, column) => {
      if (isLevel.has(column)) {
        shifts[column] = means[column];
        return stored;
      }
      fillColumn(column, buffer);
      for (let row = 0; row < rowCount; row++) buffer[row] -= centers[column];
      return compressColumn(buffer);
    });
  return deserializeDesign({
    storage: "sparse",
    ...concatenateColumns(rowCount, columns),
    centering: { shifts, direction },
  });
}

/** Returns the rows in which each imputed column is missing. */
function findMissingRows(features: Design, settings: ImputationSettings): Map<number, Int32Array> {
  return new Map(
    groupImputedColumns(settings).flatMap(([indicatorFeature, columns]) => {
      const rows = findSupport(features.column(indicatorFeature));
      return columns.map((column) => [column, rows] as const);
    }),
  );
}

function createColumnFiller(
  features: Design,
  means: Float64Array,
  missingRows: Map<number, Int32Array>,
): (column: number, out: Float64Array) => void {
  return (column, out) => {
    features.column(column, out);
    for (const row of missingRows.get(column) ?? []) out[row] = means[column];
  };
}

/** Returns `column` with `value` in each of `rows`, which are increasing. */
function setEntries(column: SparseColumn, rows: Int32Array, value: number): SparseColumn {
  const rowIndices = new Int32Array(column.values.length + rows.length);
  const values = new Float64Array(rowIndices.length);
  let count = 0;
  for (let stored = 0, added = 0; stored < column.values.length || added < rows.length; count++) {
    const isAdded =
      stored === column.values.length || (added < rows.length && rows[added] <= column.rowIndices[stored]);
    rowIndices[count] = isAdded ? rows[added++] : column.rowIndices[stored];
    values[count] = isAdded ? value : column.values[stored];
    if (rowIndices[count] === column.rowIndices[stored]) stored++;
  }
  return { rowIndices: rowIndices.subarray(0, count), values: values.subarray(0, count) };
}
