// Training rows as the columns that factors read.
import { createFixedRandomStream } from "@tightfit/core/internal";
import { formatRowLocation } from "@tightfit/tables/internal";
import { concatenateValues, countRows, type UsedRows } from "../row-selector.js";
import { mapLevelCodes, type TypedTable } from "../typed-table.js";
import type { ColumnSource } from "./factor-values.js";

/** Knots, centers and imputed means are learned from all rows up to this count, and otherwise from a random sample. */
const MAX_SAMPLE_ROWS = 200_000;
const MAX_SAMPLE_CELLS = 20_000_000;

export interface TrainingSource extends ColumnSource {
  weights: Float64Array | undefined;
  /** Returns the level of each code of a category. */
  getDictionary(column: string): string[];
}

/** Returns the position in a block of each predictor, by name. */
export function indexPredictors({ table, roles }: TypedTable): Map<string, number> {
  return new Map(roles.predictors.map((column, position) => [table.columns[column], position]));
}

function createSource(
  typed: TypedTable,
  rows: Pick<TrainingSource, "rowCount" | "weights">,
  readColumn: (position: number) => Float64Array,
  getLine: (row: number) => number,
): TrainingSource {
  const positions = indexPredictors(typed);
  const columns: Float64Array[] = [];
  const getValues = (column: string): Float64Array => {
    const position = positions.get(column)!;
    return (columns[position] ??= readColumn(position));
  };
  const getDictionary = (column: string): string[] => typed.dictionaries[positions.get(column)!];
  return {
    ...rows,
    getValues,
    getDictionary,
    getLevelIndices: (column, category) => mapLevelCodes(getValues(column), getDictionary(column), category),
    formatLocation: (row) => formatRowLocation(typed.table, getLine(row)),
  };
}

export function createBatchSource(typed: TypedTable, batch: readonly UsedRows[]): TrainingSource {
  const rowCount = countRows(batch);
  const readColumn = (position: number): Float64Array => {
    const column = new Float64Array(rowCount);
    let target = 0;
    for (const { block, rows } of batch) {
      const { values, columnCount } = block;
      for (let i = 0; i < rows.length; i++) column[target++] = values[rows[i] * columnCount + position];
    }
    return column;
  };
  const getLine = (row: number): number => batch.flatMap(({ block, rows }) => rows.map((i) => block.lines[i]))[row];
  const weights = typed.roles.weights && concatenateValues(batch, "weights");
  return createSource(typed, { rowCount, weights }, readColumn, getLine);
}

/** Returns a reservoir sample of `columns`. It depends only on the order of the rows, and not on their blocks. */
export async function sampleRows(
  typed: TypedTable,
  batch: Iterable<UsedRows> | AsyncIterable<UsedRows>,
  columns: readonly string[],
): Promise<TrainingSource> {
  const predictorPositions = indexPredictors(typed);
  const positions = columns.map((column) => predictorPositions.get(column)!);
  const capacity = Math.min(MAX_SAMPLE_ROWS, Math.ceil(MAX_SAMPLE_CELLS / columns.length));
  const [lines, weights, ...sampled] = Array.from({ length: columns.length + 2 }, () => new Float64Array(capacity));
  const random = createFixedRandomStream();
  let seenCount = 0;
  for await (const { block, rows, weights: rowWeights } of batch) {
    for (let i = 0; i < rows.length; i++, seenCount++) {
      const slot = seenCount < capacity ? seenCount : Math.floor(random.uniform() * (seenCount + 1));
      if (slot >= capacity) continue;
      lines[slot] = block.lines[rows[i]];
      weights[slot] = rowWeights[i] ?? 1;
      for (let k = 0; k < positions.length; k++) {
        // An infinite cell is reported by the row selector.
        const value = block.values[rows[i] * block.columnCount + positions[k]];
        sampled[k][slot] = Number.isFinite(value) ? value : NaN;
      }
    }
  }
  const rowCount = Math.min(seenCount, capacity);
  const readColumn = (position: number): Float64Array => sampled[positions.indexOf(position)].subarray(0, rowCount);
  return createSource(typed, { rowCount, weights: weights.subarray(0, rowCount) }, readColumn, (row) => lines[row]);
}
