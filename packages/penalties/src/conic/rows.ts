// The matrices of common penalties.
import { createUniformRows, range, type RowMatrix } from "@tightfit/linalg/internal";

/** Creates the rows of the identity matrix that have these `indices`. */
export function createCoordinateRows(indices: Int32Array): RowMatrix {
  return { starts: range(indices.length + 1), indices, values: new Float64Array(indices.length).fill(1) };
}

/** Creates one row of ones for each list of column indices. */
export function createIndicatorRows(lists: readonly ArrayLike<number>[]): RowMatrix {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach(({ length }, i) => (starts[i + 1] = starts[i] + length));
  const indices = new Int32Array(starts[lists.length]);
  lists.forEach((list, i) => indices.set(list, starts[i]));
  return { starts, indices, values: new Float64Array(indices.length).fill(1) };
}

/** Creates the forward differences of an order. `isIncluded` receives the first column of each. */
export function createDifferenceRows(
  columnCount: number,
  order: number,
  isIncluded?: (first: number) => boolean,
): RowMatrix {
  const candidates = range(Math.max(columnCount - order, 0));
  const firstColumns = isIncluded ? candidates.filter(isIncluded) : candidates;
  const stencil = [(-1) ** order];
  for (let k = 1; k <= order; k++) stencil.push((-stencil[k - 1] * (order - k + 1)) / k);
  const rows = createUniformRows(firstColumns.length, order + 1);
  for (let i = 0, offset = 0; i < firstColumns.length; i++) {
    for (let k = 0; k <= order; k++, offset++) {
      rows.indices[offset] = firstColumns[i] + k;
      rows.values[offset] = stencil[k];
    }
  }
  return rows;
}

/** Creates the row b[j] − b[i] for each edge [i, j] that is not a loop. */
export function createIncidenceRows(edges: readonly (readonly number[])[]): RowMatrix {
  const links = edges.filter((edge) => edge[0] !== edge[1]);
  const rows = createUniformRows(links.length, 2);
  for (let k = 0; k < rows.indices.length; k++) {
    rows.indices[k] = links[k >> 1][k & 1];
    rows.values[k] = k & 1 ? 1 : -1;
  }
  return rows;
}
