// The symbolic analysis of a sparse Cholesky factorization.
import { InputError } from "@tightfit/core";
import { type Graph, orderByMinimumDegree } from "./minimum-degree.js";
import type { RowMatrix } from "./row-matrix.js";

/** Wider supernodes are split, so that most of the work is in the update kernel. */
export const MAX_SUPERNODE_WIDTH = 64;
/** The fraction of explicit zeros that is accepted to make a supernode wider. */
const MAX_ZERO_FRACTION = 0.15;
/** 1.6 GB. */
const MAX_FACTOR_ENTRIES = 2e8;

/** The Cholesky factor has too much fill-in to be stored. */
export class FactorSizeError extends InputError {
  override name = "FactorSizeError";
}

/** A partition of the factor's columns into runs that share their non-zero rows. */
export interface Supernodes {
  order: Int32Array;
  /** The inverse of `order`. */
  positions: Int32Array;
  /** Supernode s has the columns `firstColumns[s]` to `firstColumns[s + 1]`. */
  firstColumns: Int32Array;
  /** The supernode of each column. */
  owners: Int32Array;
  /** Supernode s has the increasing rows from `rowStarts[s]` to `rowStarts[s + 1]` of `rows`, its own columns first. */
  rowStarts: Int32Array;
  rows: Int32Array;
}

/** Orders and analyzes the pattern of A'A, given A and its transpose. */
export function findSupernodes(matrix: RowMatrix, transposed: RowMatrix): Supernodes {
  const graph = createGramGraph(matrix, transposed);
  const initialOrder = orderByMinimumDegree(graph);
  const postorder = computePostorder(computeEliminationTree(graph, initialOrder, invertPermutation(initialOrder)));
  const order = postorder.map((i) => initialOrder[i]);
  const positions = invertPermutation(order);
  const parents = computeEliminationTree(graph, order, positions);
  const size = order.length;

  /** Calls `visit(node, i)` for each node of a tree whose columns have a non-zero in row i, in increasing order of i. */
  const visitRows = (nodes: Int32Array, nodeParents: Int32Array, visit: (node: number, i: number) => void): void => {
    const marks = new Int32Array(nodeParents.length).fill(-1);
    for (let i = 0; i < size; i++) {
      marks[nodes[i]] = i;
      visit(nodes[i], i);
      for (let k = graph.starts[order[i]]; k < graph.starts[order[i] + 1]; k++) {
        const j = positions[graph.indices[k]];
        for (let node = nodes[j]; j < i && marks[node] !== i; node = nodeParents[node]) {
          marks[node] = i;
          visit(node, i);
        }
      }
    }
  };
  const counts = new Int32Array(size);
  let entryCount = 0;
  visitRows(
    parents.map((_, j) => j),
    parents,
    (j) => {
      counts[j]++;
      if (++entryCount <= MAX_FACTOR_ENTRIES) return;
      throw new FactorSizeError(
        `The sparse Cholesky factor on ${size} coefficients needs more than ${MAX_FACTOR_ENTRIES} entries. ` +
          "Use a penalty that links fewer coefficients.",
      );
    },
  );

  const firstColumns = partitionColumns(parents, counts);
  const supernodeCount = firstColumns.length - 1;
  const owners = new Int32Array(size);
  const rowStarts = new Int32Array(supernodeCount + 1);
  for (let s = 0; s < supernodeCount; s++) {
    const last = firstColumns[s + 1] - 1;
    for (let j = firstColumns[s]; j <= last; j++) owners[j] = s;
    rowStarts[s + 1] = rowStarts[s] + last - firstColumns[s] + counts[last];
  }
  const rows = new Int32Array(rowStarts[supernodeCount]);
  const offsets = rowStarts.slice();
  const supernodeParents = firstColumns.subarray(1).map((end) => owners[Math.max(parents[end - 1], 0)]);
  visitRows(owners, supernodeParents, (s, i) => void (rows[offsets[s]++] = i));
  return { order, positions, firstColumns, owners, rowStarts, rows };
}

function createGramGraph(matrix: RowMatrix, transposed: RowMatrix): Graph {
  const size = transposed.starts.length - 1;
  const starts = new Int32Array(size + 1);
  const neighbors: number[] = [];
  const marks = new Int32Array(size).fill(-1);
  for (let j = 0; j < size; j++) {
    marks[j] = j;
    for (let t = transposed.starts[j]; t < transposed.starts[j + 1]; t++) {
      const row = transposed.indices[t];
      for (let k = matrix.starts[row]; k < matrix.starts[row + 1]; k++) {
        if (marks[matrix.indices[k]] !== j) neighbors.push(matrix.indices[k]);
        marks[matrix.indices[k]] = j;
      }
    }
    starts[j + 1] = neighbors.length;
  }
  return { starts, indices: new Int32Array(neighbors) };
}

function invertPermutation(order: Int32Array): Int32Array {
  const positions = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) positions[order[i]] = i;
  return positions;
}

/** Returns each column's parent, or −1 for a root. */
function computeEliminationTree({ starts, indices }: Graph, order: Int32Array, positions: Int32Array): Int32Array {
  const parents = new Int32Array(order.length).fill(-1);
  const ancestors = parents.slice();
  for (let i = 0; i < order.length; i++) {
    for (let k = starts[order[i]]; k < starts[order[i] + 1]; k++) {
      for (let j = positions[indices[k]]; j >= 0 && j < i;) {
        const ancestor = ancestors[j];
        ancestors[j] = i;
        if (ancestor < 0) parents[j] = i;
        j = ancestor;
      }
    }
  }
  return parents;
}

/** Returns an order in which each subtree is contiguous and ends with its root. Parents must exceed their children. */
function computePostorder(parents: Int32Array): Int32Array {
  const size = parents.length;
  const subtreeSizes = new Int32Array(size).fill(1);
  for (let j = 0; j < size; j++) if (parents[j] >= 0) subtreeSizes[parents[j]] += subtreeSizes[j];
  // The end of the positions that are still free in each subtree. The last entry is for the roots.
  const ends = new Int32Array(size + 1).fill(size);
  const postorder = new Int32Array(size);
  for (let j = size - 1; j >= 0; j--) {
    const parent = parents[j] < 0 ? size : parents[j];
    postorder[(ends[j] = ends[parent] - 1)] = j;
    ends[parent] -= subtreeSizes[j];
  }
  return postorder;
}

/** Returns the first column of each supernode, followed by the column count. */
function partitionColumns(parents: Int32Array, counts: Int32Array): Int32Array {
  const firstColumns = [0];
  for (let j = 1, zeroCount = 0; j <= parents.length; j++) {
    const width = j - firstColumns[firstColumns.length - 1];
    if (parents[j - 1] === j && width < MAX_SUPERNODE_WIDTH) {
      zeroCount += width * (counts[j] + 1 - counts[j - 1]);
      if (zeroCount <= MAX_ZERO_FRACTION * (width + 1) * (counts[j] + width / 2) + 4) continue;
    }
    firstColumns.push(j);
    zeroCount = 0;
  }
  return new Int32Array(firstColumns);
}
