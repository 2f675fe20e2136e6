// Resolves the fields of one term that refer to columns by name.
import { InputError } from "@tightfit/core";
import { createArgumentError, validateFinite } from "@tightfit/core/internal";
import { findSupport, gather, range, stackRows, toFiniteVector, type RowMatrix } from "@tightfit/linalg/internal";
import { formatNameList, quote } from "@tightfit/tables/internal";
import type { ColumnFinder } from "./column-finder.js";
import { toSparseInput } from "./sparse-matrix.js";

/** Stands for a matrix row that sums a term's columns, before their number is known. */
export const ROW_OF_ONES = Symbol("row of ones");

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** Resolves a term's `columns`: a list of names and indices, or one name. */
export function resolveColumns(name: string, columns: unknown, finder: ColumnFinder): number[] {
  const members = typeof columns === "string" ? [columns] : columns;
  if (isList(members) && members.length > 0) return finder.resolveDistinct(name, Array.from(members));
  throw createArgumentError(name, columns, 'a non-empty list of columns, such as ["a", "b"]');
}

/** Resolves a number, a list with one number for each column, or numbers by column name. */
export function resolveColumnValues(values: unknown, fill: number, finder: ColumnFinder): unknown {
  // JSON has no infinite numbers: they are written as strings, or as null by JSON.stringify.
  const toNumber = (value: unknown): unknown =>
    value === "Infinity" || value === "-Infinity" ? Number(value) : (value ?? fill);
  if (isList(values)) return Array.from(values, toNumber);
  if (typeof values !== "object") return toNumber(values);
  return finder.expandValues(values as Record<string, number>, fill).map(toNumber);
}

export function resolveEdges(name: string, edges: unknown, finder: ColumnFinder): number[][] {
  if (!Array.isArray(edges)) throw createArgumentError(name, edges, 'a list of pairs of columns, such as [["a", "b"]]');
  return edges.map((edge: unknown, index) => {
    const edgeName = `${name}[${index}]`;
    if (!isList(edge) || edge.length !== 2) throw createArgumentError(edgeName, edge, "a pair of columns");
    return Array.from(edge, (end, side) => {
      const columns = finder.resolve(`${edgeName}[${side}]`, end);
      if (columns.length === 1) return columns[0];
      const names = formatNameList(columns.map((column) => finder.names[column]));
      throw new InputError(`${edgeName} names ${quote(String(end))}, which is several columns. Name one of ${names}.`);
    });
  });
}

/** Resolves a list of rows to a sparse matrix. A row has one number for each column, or numbers by column name. */
export function resolveMatrix(name: string, matrix: unknown, finder: ColumnFinder): unknown {
  if (!Array.isArray(matrix) || matrix.length === 0) return matrix;
  const rows = matrix.map((row: unknown, index) => resolveRow(`${name}[${index}]`, row, finder));
  return toSparseInput(stackRows(rows), finder.names.length);
}

function resolveRow(name: string, row: unknown, finder: ColumnFinder): RowMatrix {
  const createRow = (indices: Int32Array, values: Float64Array): RowMatrix => ({
    starts: Int32Array.of(0, indices.length),
    indices,
    values,
  });
  if (row === ROW_OF_ONES) return createRow(range(finder.names.length), new Float64Array(finder.names.length).fill(1));
  if (isList(row)) {
    const { names } = finder;
    if (row.length !== names.length) {
      throw new InputError(
        `${name} has ${row.length} values, but there are ${names.length} columns: ${formatNameList(names)}. ` +
          'A row can also name its columns, as in {"a": 1, "b": -1}.',
      );
    }
    const values = toFiniteVector(name, row as ArrayLike<number>, names.length);
    const indices = findSupport(values);
    return createRow(indices, gather(values, indices));
  }
  if (typeof row !== "object" || row === null) {
    throw createArgumentError(name, row, 'a list of numbers, or numbers by column name, such as {"a": 1, "b": -1}');
  }
  const entries = new Map(
    Object.entries(row).flatMap(([columnName, value]) => {
      const coefficient = validateFinite(`${name} for ${quote(columnName)}`, value);
      return finder.find(columnName).map((column) => [column, coefficient] as const);
    }),
  );
  return createRow(Int32Array.from(entries.keys()), Float64Array.from(entries.values()));
}
