import type { Design } from "@tightfit/linalg";
import { range } from "@tightfit/linalg/internal";
import type { Problem } from "../problem/problem.js";

/** Rows that give the same solution as the table for every penalty. */
export interface EquivalentRows {
  design: Design;
  response: Float64Array;
  interceptColumn: Float64Array | undefined;
}

export function getEquivalentRows(problem: Problem): EquivalentRows {
  return problem.streamed ? appendInterceptRow(problem) : problem;
}

/**
 * The rows derived from a summary are centered, so the intercept is added as a separate row. Zero rows pad the design
 * to be tall, as the table is, so that `columnSpace` selects the same basis, and a seed gives the same draws, as for a
 * table in memory.
 */
function appendInterceptRow({ design, response, intercept, rows: rowCount }: Problem): EquivalentRows {
  const paddedRowCount = Math.max(design.rows, design.columns + 1) + 1;
  const padWithZeros = (values: Float64Array): Float64Array =>
    Float64Array.from(range(paddedRowCount), (i) => values[i] ?? 0);
  const sourceIndices = range(paddedRowCount).map((i) => (i < design.rows ? i : 0));
  return {
    design: design.rescaled({ rows: sourceIndices, rowFactors: padWithZeros(new Float64Array(design.rows).fill(1)) }),
    response: padWithZeros(response),
    interceptColumn: intercept
      ? new Float64Array(paddedRowCount).with(paddedRowCount - 1, Math.sqrt(rowCount))
      : undefined,
  };
}
