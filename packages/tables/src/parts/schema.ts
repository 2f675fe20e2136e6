// The checks that parts agree in their columns and types.
import { InputError } from "@tightfit/core";
import { MissingValues } from "../columns/missing.js";
import { ColumnProfile } from "../columns/profile.js";
import { formatNameList, quote } from "../names.js";
import { PLAIN_FORMAT } from "../number-format.js";
import type { ColumnType, Table } from "../table.js";
import type { Part } from "./part.js";

export function listColumns({ table, partition }: Part): string[] {
  return [...table.columns, ...partition.keys()];
}

/** Throws unless both parts have the same column names, in any order. */
export function checkSameColumns(first: Part, other: Part): void {
  const differences = [
    [first, other],
    [other, first],
  ].flatMap(([left, right]) => {
    const names = [...new Set(listColumns(left)).difference(new Set(listColumns(right)))];
    return names.length > 0 ? [`${left.table.name} has ${formatNameList(names)}, which ${right.table.name} lacks`] : [];
  });
  if (differences.length === 0) return;
  throw new InputError(`The parts differ in their columns: ${differences.join("; ")}. Give each the same header.`);
}

/**
 * Returns the type that the parts declare for a column, and throws if they disagree.
 * @param indices The column's index in each part. An index past the part's own columns is a partition key.
 */
export async function mergeColumnTypes(parts: Part[], indices: number[]): Promise<ColumnType | undefined> {
  const declaredTypes = parts.map(({ table }, part) => table.columnTypes?.[indices[part]]);
  const reference = declaredTypes.findIndex((type) => type !== undefined);
  const expected = declaredTypes[reference];
  if (!expected) return undefined;
  for (const [part, { table }] of parts.entries()) {
    if (indices[part] >= table.columns.length) continue;
    const actual = declaredTypes[part] ?? (await inferColumnType(table, indices[part]));
    if (!actual || describeType(actual) === describeType(expected)) continue;
    throw new InputError(
      `The parts differ in the type of ${quote(table.columns[indices[part]])}: it is ${describeType(expected)} in ` +
        `${parts[reference].table.name}, but ${describeType(actual)} in ${table.name}. Write them with one schema.`,
    );
  }
  return expected;
}

/** Returns undefined for a column without a value, for which writers declare no type. */
async function inferColumnType(table: Table, column: number): Promise<ColumnType | undefined> {
  const profile = new ColumnProfile(new MissingValues(undefined, table.numberFormat ?? PLAIN_FORMAT));
  for await (const block of table.blocks({ columns: [column] })) {
    profile.addBlock(block, 0);
    if (!profile.isUndetermined()) return profile.inferType();
  }
  return undefined;
}

function describeType(type: ColumnType): string {
  return type.kind === "number" && type.unit ? `a number in ${quote(type.unit)}` : `a ${type.kind}`;
}
