import { InputError } from "@tightfit/core";
import { createArgumentError, validateInteger } from "@tightfit/core/internal";
import { type FieldDefinition, isIndex, validateIndex } from "./fields.js";

/** Pairs of coefficient indices, from 0. */
export type Edges = readonly (readonly number[])[];

export const EDGES_FIELD: FieldDefinition<Edges | undefined> = { validate: validateEdges, columns: { type: "edges" } };

function validateEdges(name: string, edges: unknown): Edges | undefined {
  if (edges === undefined) return undefined;
  if (!Array.isArray(edges)) throw createArgumentError(name, edges, "a list of pairs of indices");
  return Array.from(edges as ArrayLike<unknown>[], (edge, k) => {
    if (typeof edge !== "object" || edge?.length !== 2)
      throw createArgumentError(`${name}[${k}]`, edge, "a pair of indices");
    const [from, to] = [edge[0], edge[1]];
    return isIndex(from) && isIndex(to)
      ? [from, to]
      : [from, to].map((end, i) => validateIndex(`${name}[${k}][${i}]`, end));
  });
}

/** Throws unless every edge joins two of `columnCount` coefficients. */
export function validateEdgeRange(edges: Edges, columnCount: number): void {
  const k = edges.findIndex((edge) => edge[0] >= columnCount || edge[1] >= columnCount);
  if (k < 0) return;
  throw new InputError(
    `The total-variation penalty's edges[${k}] is [${edges[k].join(", ")}], but the columns are 0 to ${columnCount - 1}.`,
  );
}

/**
 * Returns the edges between horizontal and vertical neighbors in a grid, such as an image, whose cell in row i and column
 * j has the index `i * columnCount + j`.
 */
export function gridEdges(rowCount: number, columnCount: number): [number, number][] {
  const cellCount = validateInteger("rowCount", rowCount, 1) * validateInteger("columnCount", columnCount, 1);
  const edges: [number, number][] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    if ((cell + 1) % columnCount > 0) edges.push([cell, cell + 1]);
    if (cell + columnCount < cellCount) edges.push([cell, cell + columnCount]);
  }
  return edges;
}
