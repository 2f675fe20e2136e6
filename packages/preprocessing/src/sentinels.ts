// Detects codes such as -999 that probably mean "missing".
import { InputError } from "@tightfit/core";
import { quote } from "@tightfit/tables/internal";
import { getRoleColumn, type Roles } from "./roles.js";
import type { UsedRows } from "./row-selector.js";
import type { TypedTable } from "./typed-table.js";

type Batch = readonly Pick<UsedRows, "block" | "rows">[];

/** Conventional codes: -9, 99, 999.9, -998, 8888. */
const CODE_PATTERN = /^(-9|-?9{2,}(\.9+)?|-?7{3,}|-?8{3,}|-?9{2,}[78])$/;

/** A value is isolated if its distance from the other values exceeds this multiple of their range. */
const ISOLATION_FACTORS = { code: 2, otherInteger: 10 };

/** With fewer distinct values than this, a column's range says little about which values are plausible. */
const MIN_DISTINCT_COUNT = 5;

/** Returns an error for each numeric column whose minimum or maximum is a repeated, isolated code. */
export function findSentinels(
  {
    table,
    roles,
    scan,
    columns,
  }: Pick<TypedTable, "table" | "scan" | "columns"> & { roles: Pick<Roles, "numeric" | "weights"> },
  batch: Batch,
): InputError[] {
  const minima = new Float64Array(columns.length).fill(Infinity);
  const maxima = new Float64Array(columns.length).fill(-Infinity);
  for (const {
    block: { values, columnCount },
    rows,
  } of batch) {
    for (const row of rows) {
      for (let position = 0, index = row * columnCount; position < columnCount; position++, index++) {
        if (values[index] < minima[position]) minima[position] = values[index];
        if (values[index] > maxima[position]) maxima[position] = values[index];
      }
    }
  }
  return columns.flatMap((column, position) => {
    if (scan.types[position].kind !== "number" || roles.numeric.has(column) || column === getRoleColumn(roles.weights))
      return [];
    const code = [minima[position], maxima[position]].find(
      (value) => isCandidate(value) && isSentinel(batch, position, value),
    );
    if (code === undefined) return [];
    const name = table.columns[column];
    const problem = `In ${table.name}, ${quote(name)} repeats ${code}, far from its other values. It may be a code for a missing value.`;
    return new InputError(problem, [
      { option: "missingValue", value: String(code) },
      { option: "numeric", value: name },
    ]);
  });
}

function isCandidate(value: number): boolean {
  return isConventionalCode(value) || (Number.isInteger(value) && (value < 0 || (value > 0 && value % 100 === 0)));
}

function isConventionalCode(value: number): boolean {
  return Math.abs(value) >= 9 && (CODE_PATTERN.test(String(value)) || (value < 0 && value % 100 === 0));
}

function isSentinel(batch: Batch, position: number, code: number): boolean {
  const isConventional = isConventionalCode(code);
  const distinct = new Set<number>();
  let [codeCount, minimum, maximum] = [0, Infinity, -Infinity];
  for (const { block, rows } of batch) {
    for (const row of rows) {
      const value = block.values[row * block.columnCount + position];
      if (value === code) codeCount++;
      if (value >= minimum && value <= maximum && distinct.size >= MIN_DISTINCT_COUNT) continue;
      // A column can have several codes, such as -999 and -998, or 888 and 999.
      const isOtherCode = Math.abs(value) > Math.abs(code) / 2 && isConventional && CODE_PATTERN.test(String(value));
      if (value === code || Number.isNaN(value) || isOtherCode) continue;
      if (distinct.size < MIN_DISTINCT_COUNT) distinct.add(value);
      minimum = Math.min(minimum, value);
      maximum = Math.max(maximum, value);
    }
  }
  if (codeCount < 2 || distinct.size < (CODE_PATTERN.test(String(code)) ? 2 : MIN_DISTINCT_COUNT)) return false;
  // The only negative value of a column is isolated by its sign.
  const isOnlyNegative = code < 0 && minimum >= 0;
  if (isOnlyNegative && isConventional) return true;
  const factor = isConventional || isOnlyNegative ? ISOLATION_FACTORS.code : ISOLATION_FACTORS.otherInteger;
  return Math.max(minimum - code, code - maximum) > factor * (maximum - minimum);
}
