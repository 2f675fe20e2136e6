import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { norm, scale, sum } from "@tightfit/linalg/internal";
import { readColumns, tableFromText } from "@tightfit/tables";
import type { NamedProblem } from "./problems.js";
import type { BenchmarkRunner } from "./runner.js";

export interface RealTable {
  name: string;
  response: string;
  size: string;
}

/** Public tables of numbers. The benchmark page credits them. */
export const realTables: RealTable[] = [
  { name: "diabetes", response: "y", size: "442 × 10" },
  { name: "diabetes64", response: "y", size: "442 × 64" },
  { name: "eyedata", response: "trim32", size: "120 × 200" },
  { name: "gasoline", response: "octane", size: "60 × 401" },
  { name: "riboflavin", response: "y", size: "71 × 4088" },
];

export function findTableFile({ name }: { name: string }, runner: BenchmarkRunner): string | undefined {
  const file = runner.dataDirectory && join(runner.dataDirectory, `${name}.csv`);
  return file && existsSync(file) ? file : undefined;
}

function centerColumn(cells: unknown[]): Float64Array {
  const values = Float64Array.from(cells, Number);
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

/** Centers and scales the table, so that all solvers get the same problem. A column named `fold` is ignored. */
export function createStandardizedProblem(table: RealTable): NamedProblem {
  return {
    id: table.name,
    label: `${table.name}, ${table.size}`,
    async load(runner) {
      const file = findTableFile(table, runner);
      if (file === undefined) return undefined;
      const cells = await readColumns(await tableFromText(readFileSync(file, "utf8")));
      const y = centerColumn(cells.get(table.response) ?? []);
      const columns = [...cells]
        .filter(([name]) => name !== table.response && name !== "fold")
        .map(([, column]) => centerColumn(column));
      const values = columns.flatMap((column) => [...scale(column, Math.sqrt(y.length) / norm(column))]);
      return { x: { rows: y.length, columns: columns.length, values: Float64Array.from(values) }, y };
    },
  };
}
