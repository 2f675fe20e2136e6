import { InputError } from "@tightfit/core";
import { findColumn, type SparseTable, type Table } from "@tightfit/tables";
import { formatNameList, scanTable } from "@tightfit/tables/internal";
import type { TableFlags } from "./options.js";

/** Reads the table's only column, or the one that `response` names. A missing cell is NaN. */
export async function readResponse(
  table: Table | SparseTable,
  { response, missingValue }: TableFlags,
): Promise<number[]> {
  if (response === undefined && table.columns.length !== 1) {
    const problem = `${table.name} has the columns ${formatNameList(table.columns)}. Specify which is the response.`;
    throw new InputError(problem, [{ option: "response", value: "NAME" }]);
  }
  const column = response === undefined ? 0 : findColumn(table.columns, response, table.name);
  if (table.storage === "sparse") return readSparseColumn(table, column);

  // An empty row is a missing response: skipping it would misalign the later rows.
  const scan = await scanTable(table, {
    columns: [column],
    numeric: new Set([column]),
    missingValue,
    keepEmptyRows: true,
  });
  const values: number[] = [];
  for await (const block of scan.blocks()) {
    for (let row = 0; row < block.rowCount; row++) values.push(block.values[row]);
  }
  if (scan.problems.length > 0) {
    const [{ problem, remedies }] = scan.problems;
    throw new InputError(
      problem,
      remedies.filter(({ option }) => option === "missingValue" || option === "decimal"),
    );
  }
  return values;
}

function readSparseColumn({ rows, columnStarts, rowIndices, values }: SparseTable, column: number): number[] {
  const denseColumn = new Float64Array(rows);
  for (let k = columnStarts[column]; k < columnStarts[column + 1]; k++) denseColumn[rowIndices[k]] = values[k];
  return Array.from(denseColumn);
}
