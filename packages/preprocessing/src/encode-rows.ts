import { denseDesign, type Design } from "@tightfit/linalg";
import type { Expansion } from "./expansion/terms.js";
import { listEntryRanges, type Factor } from "./factors.js";
import { createRowMatrix, expandRow, transposeMatrix, type RowMatrix } from "./row-matrix.js";
import { countRows, type UsedRows } from "./row-selector.js";
import { compressColumn, createSparseDesign } from "./sparse-columns.js";
import { mapLevelCodes, type TypedTable } from "./typed-table.js";
import type { Feature, Variable } from "./variables.js";

/** Encoded rows, in the table's units. The design has a column for each feature. */
export interface Rows {
  design: Design;
  response: Float64Array;
  weights: Float64Array | undefined;
  /** Present if the last columns were selected by looking at the response, so that each fold must select its own. */
  expansion?: Expansion;
}

/** Computes the variables that have factors. Without one, the variables are the predictors, in order. */
export interface TermSource {
  /** Returns the position of a predictor in a block. */
  findPosition(column: string): number;
  createEvaluator(
    batch: readonly UsedRows[],
    typed: TypedTable,
  ): { evaluate(term: { name: string; factors: readonly Factor[] }): RowMatrix };
}

/** Blocks are row-major and designs column-major, so columns are transposed in tiles of one cache line. */
const TILE_COLUMN_COUNT = 8;

/** A design is stored sparse if it has at least this many columns, and this many for each stored entry of a row. */
const MIN_SPARSE_COLUMN_COUNT = 100;
const MIN_COLUMNS_PER_ENTRY = 8;

/** Returns the number of values that {@link encodeRows} stores for each row. It is below `featureCount` if sparse. */
export function countStoredEntries(variables: readonly Variable[], featureCount: number): number {
  let entryCount = 0;
  for (const { factors, fill } of variables) {
    const termEntryCount = factors?.reduce((count, factor) => count * listEntryRanges(factor).length, 1);
    entryCount += termEntryCount ?? (fill === undefined ? 1 : 2);
  }
  const isSparse = featureCount >= Math.max(MIN_SPARSE_COLUMN_COUNT, MIN_COLUMNS_PER_ENTRY * entryCount);
  return isSparse ? entryCount : featureCount;
}

/** Returns a batch of rows as a design with one column for each feature. */
export function encodeRows(
  batch: readonly UsedRows[],
  { typed, terms }: { typed: TypedTable; terms: TermSource | undefined },
  variables: readonly Variable[],
  features: readonly Feature[],
): Design {
  const rowCount = countRows(batch);
  const evaluator = terms?.createEvaluator(batch, typed);
  const getPosition = (variable: number): number => terms?.findPosition(variables[variable].name) ?? variable;
  const readColumn = createColumnReader(batch, typed.roles.predictors.length, rowCount);
  let cached: { variable: number; columns: RowMatrix } | undefined;

  /** Returns all the columns of a category or a derived term, as the rows of a matrix. */
  function getColumns(variable: number): RowMatrix {
    if (cached?.variable === variable) return cached.columns;
    const { name, factors, levels = [], missingLevel } = variables[variable];
    let matrix: RowMatrix;
    if (factors) matrix = evaluator!.evaluate({ name, factors });
    else {
      const position = getPosition(variable);
      const indices = mapLevelCodes(readColumn(position), typed.dictionaries[position], { levels, missingLevel });
      // Missing cells go to an extra column, which no feature reads.
      for (let row = 0; row < rowCount; row++) if (indices[row] < 0) indices[row] = levels.length;
      matrix = createRowMatrix(rowCount, levels.length + 1, new Float64Array(rowCount).fill(1), indices);
    }
    cached = { variable, columns: transposeMatrix(matrix) };
    return cached.columns;
  }

  function fillColumn(column: number, out: Float64Array): void {
    const { variable, index, indicatesMissing } = features[column];
    if (index !== undefined) return void expandRow(getColumns(variable), index, out);
    const { fill } = variables[variable];
    const numbers = readColumn(getPosition(variable));
    if (fill === undefined) return out.set(numbers);
    for (let row = 0; row < rowCount; row++) {
      const isMissing = Number.isNaN(numbers[row]);
      out[row] = indicatesMissing ? +isMissing : isMissing ? fill : numbers[row];
    }
  }

  if (countStoredEntries(variables, features.length) === features.length) {
    return denseDesign({ rows: rowCount, columns: features.length, fillColumn });
  }
  const buffer = new Float64Array(rowCount);
  return createSparseDesign(
    rowCount,
    features.map(({ variable, index }, column) => {
      if (index === undefined) {
        fillColumn(column, buffer);
        return compressColumn(buffer);
      }
      const { starts, indices, values } = getColumns(variable);
      const [start, end] = [starts[index], starts[index + 1]];
      return { rowIndices: indices.subarray(start, end), values: values.subarray(start, end) };
    }),
  );
}

/** Returns a function from a position to its values in `batch`. A result is valid until the next call. */
function createColumnReader(
  batch: readonly UsedRows[],
  columnCount: number,
  rowCount: number,
): (position: number) => Float64Array {
  const tile = new Float64Array(Math.min(TILE_COLUMN_COUNT, columnCount) * rowCount);
  let tileStart = -TILE_COLUMN_COUNT;
  return (position) => {
    if (position < tileStart || position >= tileStart + TILE_COLUMN_COUNT) {
      tileStart = position;
      transposeTile(batch, position, Math.min(TILE_COLUMN_COUNT, columnCount - position), tile, rowCount);
    }
    return tile.subarray((position - tileStart) * rowCount, (position - tileStart + 1) * rowCount);
  };
}

function transposeTile(
  batch: readonly UsedRows[],
  first: number,
  count: number,
  out: Float64Array,
  rowCount: number,
): void {
  let target = 0;
  for (const { block, rows } of batch) {
    const { values, columnCount } = block;
    for (let i = 0; i < rows.length; i++, target++) {
      const start = rows[i] * columnCount + first;
      for (let k = 0; k < count; k++) out[k * rowCount + target] = values[start + k];
    }
  }
}
