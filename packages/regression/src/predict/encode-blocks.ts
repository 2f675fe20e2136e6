// From the raw rows of a new table to a model's encoded, imputed columns, and to its prediction on the fitted scale.
import { InputError } from "@tightfit/core";
import type { RowData } from "@tightfit/preprocessing";
import { normalizeData, type NamedMatrix } from "@tightfit/preprocessing/internal";
import { NameIndex, type Table } from "@tightfit/tables";
import { quote, scanTable } from "@tightfit/tables/internal";
import { listEncodedColumns, type Model, type ModelTerm } from "../model/model.js";
import type { PredictOptions } from "../options/predict.js";
import { BlockSource, type ScanContext } from "./block-source.js";
import { findInputColumns, findUsedTerms, getInputTypes } from "./model-inputs.js";
import { createTermEncoder } from "./term-encoders.js";

export interface EncodeOptions extends Omit<PredictOptions, "interval"> {
  /** The encoded columns that will be requested, besides those of the terms that the prediction uses. */
  encodedColumns?: readonly string[];
  /** Further columns of the table to read as numbers, such as the response. */
  numericColumns?: readonly { name: string; unit?: string }[];
  /** Whether a row with no cell is kept, as it is by default, so that the rows align with the caller's. */
  keepEmptyRows?: boolean;
}

/** Consecutive rows of a table. */
export interface EncodedBlock {
  rowCount: number;
  /** The 1-based line or row number of each row. */
  lines: Float64Array;
  /** The cells of the column `id`. */
  labels: string[];
  /** The values of each of `numericColumns`, with NaN for a missing cell. */
  numericColumns: Float64Array[];
  /** The number of rows that have a level that the training rows lacked. */
  unseenRowCount: number;
  /** The first unseen level of each column, in this block or an earlier one. */
  unseenLevels: ReadonlyMap<string, string>;
  /** Returns an encoded column, such as `area` or `district=old`, after imputation. It must not be modified. */
  getColumn(name: string): Float64Array;
  /** Returns the predictions on the scale that was fitted, with NaN for a dropped row. */
  computeLinearPredictor(): Float64Array;
}

/** Columns are matched by name, and those that the model does not use are not read. */
export async function* encodeBlocks(
  model: Model,
  data: RowData,
  options: EncodeOptions = {},
): AsyncGenerator<EncodedBlock> {
  const input = normalizeData(data, true);
  const names = new NameIndex(input.columns);
  const terms = findUsedTerms(model, options.encodedColumns);
  if (input.storage === "matrix") yield encodeMatrix(model, terms, input, names, options);
  else yield* encodeTable(model, terms, input, names, options);
}

async function* encodeTable(
  model: Model,
  terms: ModelTerm[],
  table: Table,
  names: NameIndex,
  options: EncodeOptions,
): AsyncGenerator<EncodedBlock> {
  const { id, signal, numericColumns = [], missingValue = model.missingValue } = options;
  const { missing = model.imputes ? "mean" : "error", unseen = "error", keepEmptyRows = true } = options;
  const label = id === undefined ? undefined : names.require(id, table.name);
  const inputColumns = findInputColumns(model, terms, names, table.name);
  const types = await getInputTypes(terms, table, inputColumns, signal);
  const numericIndices = numericColumns.map(({ name, unit }) => {
    const column = names.require(name, table.name);
    if (!types.has(column)) types.set(column, { kind: "number", ...(unit && { unit }) });
    return column;
  });
  const columns = [...types.keys()];
  const positionsByColumn = new Map(columns.map((column, position) => [column, position]));
  const scan = await scanTable(table, { columns, types, missingValue, label, signal, keepEmptyRows });
  const positions = new Map(inputColumns.entries().map(([name, column]) => [name, positionsByColumn.get(column)!]));
  const context: ScanContext = {
    table,
    scan,
    positions,
    missing,
    unseen,
    levelLookups: new Map(),
    unseenLevels: new Map(),
  };
  const formula = terms.some((term) => "factors" in term) ? await import("@tightfit/preprocessing/formula") : undefined;
  const encoders = terms.map(createTermEncoder);
  const locations = new Map(
    terms.flatMap((term, termIndex) =>
      listEncodedColumns(term).map(({ name }, index) => [name, { termIndex, index }] as const),
    ),
  );

  for await (const block of scan.blocks()) {
    const [invalidCell] = scan.problems;
    if (invalidCell) {
      const remedies = invalidCell.remedies.filter(({ option }) => ["decimal", "missingValue"].includes(option));
      throw new InputError(invalidCell.problem, remedies);
    }
    const source = new BlockSource(context, block);
    const evaluator = formula && new formula.TermEvaluator(source);
    const encoded = encoders.map((encode) => encode(source, evaluator));
    const getColumn = cacheColumns((name) => {
      const { termIndex, index } = locations.get(name)!;
      return encoded[termIndex].getColumn(index);
    });
    yield {
      rowCount: block.rowCount,
      lines: block.lines,
      labels: block.labels,
      numericColumns: numericIndices.map((column) =>
        source.readColumn(positionsByColumn.get(column)!, table.columns[column]),
      ),
      unseenRowCount: source.unseenRows.size,
      unseenLevels: context.unseenLevels,
      getColumn,
      computeLinearPredictor() {
        const totals = new Float64Array(block.rowCount).fill(model.intercept);
        for (const term of encoded) term.addTo(totals);
        addExpansion(model, getColumn, totals);
        for (const row of source.droppedRows) totals[row] = NaN;
        return totals;
      },
    };
  }
}

function encodeMatrix(
  model: Model,
  terms: ModelTerm[],
  { name: tableName, design, columns, omitsZeros }: NamedMatrix,
  names: NameIndex,
  { id, numericColumns = [] }: EncodeOptions,
): EncodedBlock {
  const isPositional = (name: string): boolean => /^x\d+$/.test(name);
  const isOneBased = model.terms.every(({ name }, index) => name === `x${index + 1}` || !isPositional(name));
  if (omitsZeros && columns[0] === "x0" && isOneBased) {
    throw new InputError(`${tableName} counts its columns from 0, but the model's columns do not start at x0.`);
  }
  const unsupported = model.terms.find((term) => !("coefficient" in term));
  if (unsupported) {
    const subject = `${"levels" in unsupported ? "category" : "derived term"} ${quote(unsupported.name)}`;
    throw new InputError(`The model needs the ${subject}, but ${tableName} has only numbers, as a matrix.`);
  }
  const inputColumns = findInputColumns(model, terms, names, tableName, omitsZeros ? isPositional : undefined);
  const coefficients = new Float64Array(design.columns);
  for (const term of terms) {
    if ("coefficient" in term && inputColumns.has(term.name))
      coefficients[inputColumns.get(term.name)!] = term.coefficient;
  }
  const getColumn = cacheColumns((name) =>
    inputColumns.has(name) ? design.column(inputColumns.get(name)!) : new Float64Array(design.rows),
  );
  const readColumn = (name: string): Float64Array => design.column(names.require(name, tableName));
  return {
    rowCount: design.rows,
    lines: new Float64Array(design.rows).map((_, row) => row + 1),
    labels: id === undefined ? [] : Array.from(readColumn(id), String),
    numericColumns: numericColumns.map(({ name }) => readColumn(name)),
    unseenRowCount: 0,
    unseenLevels: new Map(),
    getColumn,
    computeLinearPredictor() {
      const totals = design.times(coefficients).map((value) => value + model.intercept);
      addExpansion(model, getColumn, totals);
      return totals;
    },
  };
}

function cacheColumns(computeColumn: EncodedBlock["getColumn"]): EncodedBlock["getColumn"] {
  const columns = new Map<string, Float64Array>();
  return (name) => {
    if (!columns.has(name)) columns.set(name, computeColumn(name));
    return columns.get(name)!;
  };
}

function addExpansion({ expansion = [] }: Model, getColumn: EncodedBlock["getColumn"], totals: Float64Array): void {
  const products = new Float64Array(totals.length);
  for (const { coefficient, factors } of expansion) {
    products.fill(coefficient);
    for (const { column, lower, upper, center } of factors) {
      const values = getColumn(column);
      for (let row = 0; row < products.length; row++)
        products[row] *= Math.min(Math.max(values[row], lower), upper) - center;
    }
    for (let row = 0; row < totals.length; row++) totals[row] += products[row];
  }
}
