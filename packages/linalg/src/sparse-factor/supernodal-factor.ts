import { Arena, getAddresses, padTo } from "../arena.js";
import type { Kernels } from "../kernels.js";
import { type GramFactor, type LowerTriangle, MIN_RELATIVE_PIVOT } from "./gram-factor.js";
import { type RowMatrix, transposeRows } from "./row-matrix.js";
import { findSupernodes, MAX_SUPERNODE_WIDTH, type Supernodes } from "./supernodes.js";

/**
 * A left-looking supernodal Cholesky factorization. Each supernode is a dense row-major panel, whose width is padded to
 * an even number for the kernels.
 */
export class SupernodalFactor implements GramFactor {
  readonly isOrthogonal = false;
  readonly order: Int32Array;
  readonly entryCount: number;
  readonly cost: number = 0;
  readonly #supernodes: Supernodes;
  /** The index in `#panels` of the product of each pair of entries in a row of A. */
  readonly #productEntries: Int32Array;
  readonly #diagonal: Float64Array;
  readonly #panelStarts: Int32Array;
  readonly #arena: Arena;
  readonly #panels: Float64Array;
  readonly #packed: Float64Array;
  readonly #vector: Float64Array;
  readonly #addresses: Record<"panels" | "packed" | "vector" | "rowOffsets" | "rows", number>;
  readonly #inversePivots: Float64Array;
  /** The offset of each row of the current supernode in `#panels`. */
  readonly #rowOffsets: Int32Array;
  #triangle: (LowerTriangle & { sources: Int32Array }) | undefined;

  constructor(
    private readonly matrix: RowMatrix,
    size: number,
  ) {
    const { order, firstColumns, rowStarts, rows } = (this.#supernodes = findSupernodes(
      matrix,
      transposeRows(matrix, size),
    ));
    this.order = order;
    const panelStarts = (this.#panelStarts = new Int32Array(firstColumns.length));
    for (let s = 0; s + 1 < firstColumns.length; s++) {
      const [width, height] = [firstColumns[s + 1] - firstColumns[s], rowStarts[s + 1] - rowStarts[s]];
      panelStarts[s + 1] = panelStarts[s] + height * padTo(2, width);
      this.cost += (width * height * height) / 2;
    }
    this.entryCount = panelStarts[panelStarts.length - 1];
    // The kernels read whole blocks of four rows, which can extend past the last panel.
    const panelLength = this.entryCount + 4 * MAX_SUPERNODE_WIDTH;
    const packedLength = (MAX_SUPERNODE_WIDTH * (MAX_SUPERNODE_WIDTH + 1)) / 2;
    const arena = (this.#arena = new Arena(
      8 * panelLength,
      8 * packedLength,
      8 * (size + 1),
      4 * size,
      4 * (rows.length + 1),
    ));
    const panels = (this.#panels = arena.float64(panelLength));
    const packed = (this.#packed = arena.float64(packedLength));
    const vector = (this.#vector = arena.float64(size + 1).fill(0));
    const rowOffsets = (this.#rowOffsets = arena.int32(size));
    const rowCopy = arena.int32(rows.length + 1);
    rowCopy.set(rows);
    this.#addresses = getAddresses({ panels, packed, vector, rowOffsets, rows: rowCopy });
    this.#inversePivots = new Float64Array(size);
    this.#diagonal = new Float64Array(size);
    this.#productEntries = this.#findProductEntries();
  }

  factor(diagonal: Float64Array, weights: Float64Array): void {
    const { firstColumns, rowStarts, rows, owners } = this.#supernodes;
    const count = firstColumns.length - 1;
    // Each finished supernode is in the linked list of the next one that it updates, from its row `cursors[s]` on.
    const heads = new Int32Array(count).fill(-1);
    const next = new Int32Array(count);
    const cursors = new Int32Array(count);
    const enqueue = (s: number, cursor: number): void => {
      if (cursor === rowStarts[s + 1]) return;
      const target = owners[rows[(cursors[s] = cursor)]];
      next[s] = heads[target];
      heads[target] = s;
    };
    this.#assemble(diagonal, weights);
    for (let s = 0; s < count; s++) {
      if (heads[s] >= 0) this.#computeRowOffsets(s);
      for (let source = heads[s]; source >= 0;) {
        const following = next[source];
        enqueue(source, this.#subtractUpdate(source, cursors[source], s));
        source = following;
      }
      this.#factorPanel(s);
      enqueue(s, rowStarts[s] + firstColumns[s + 1] - firstColumns[s]);
    }
  }

  #getStride(s: number): number {
    const { firstColumns } = this.#supernodes;
    return (firstColumns[s + 1] - firstColumns[s] + 1) & ~1;
  }

  #computeRowOffsets(s: number): void {
    const { rowStarts, rows } = this.#supernodes;
    const rowOffsets = this.#rowOffsets;
    const stride = this.#getStride(s);
    for (let k = rowStarts[s], end = rowStarts[s + 1], offset = this.#panelStarts[s]; k < end; k++, offset += stride) {
      rowOffsets[rows[k]] = offset;
    }
  }

  /** Returns the index in `#panels` of the entry that joins the variables a and b. */
  #findEntry(a: number, b: number): number {
    const { positions, owners, firstColumns, rowStarts, rows } = this.#supernodes;
    const column = Math.min(positions[a], positions[b]);
    const row = Math.max(positions[a], positions[b]);
    const s = owners[column];
    let [low, high] = [rowStarts[s], rowStarts[s + 1] - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rows[middle] < row) low = middle + 1;
      else high = middle;
    }
    return this.#panelStarts[s] + (low - rowStarts[s]) * this.#getStride(s) + column - firstColumns[s];
  }

  #findProductEntries(): Int32Array {
    const { starts, indices } = this.matrix;
    let count = 0;
    for (let r = 0; r + 1 < starts.length; r++)
      count += ((starts[r + 1] - starts[r]) * (starts[r + 1] - starts[r] - 1)) / 2;
    const entries = new Int32Array(count);
    for (let r = 0, k = 0; r + 1 < starts.length; r++) {
      for (let a = starts[r]; a < starts[r + 1]; a++) {
        for (let b = starts[r]; b < a; b++) entries[k++] = this.#findEntry(indices[a], indices[b]);
      }
    }
    return entries;
  }

  /** Writes the Gram matrix to the panels, except for its diagonal, which goes to `#diagonal`. */
  #assemble(diagonal: Float64Array, weights: Float64Array): void {
    const { starts, indices, values } = this.matrix;
    const [panels, entries, sums] = [this.#panels.fill(0), this.#productEntries, this.#diagonal];
    sums.set(diagonal);
    for (let r = 0, k = 0; r < weights.length; r++) {
      for (let start = starts[r], a = start; a < starts[r + 1]; a++) {
        const factor = weights[r] * values[a];
        sums[indices[a]] += factor * values[a];
        for (let b = start; b < a; b++) panels[entries[k++]] += factor * values[b];
      }
    }
  }

  /** Subtracts the products of the rows of `source`, from `start` on, from `target`. Returns the first row beyond it. */
  #subtractUpdate(source: number, start: number, target: number): number {
    const { firstColumns, rowStarts, rows } = this.#supernodes;
    const addresses = this.#addresses;
    const height = rowStarts[source + 1] - start;
    let width = 1;
    while (width < height && rows[start + width] < firstColumns[target + 1]) width++;
    const stride = this.#getStride(source);
    const panel = addresses.panels + 8 * (this.#panelStarts[source] + (start - rowStarts[source]) * stride);
    this.#arena.kernels.subtractPanelProducts(
      panel,
      8 * stride,
      addresses.rows + 4 * start,
      height,
      width,
      addresses.panels,
      addresses.rowOffsets,
      firstColumns[target],
    );
    return start + width;
  }

  /** Factors the diagonal block, of which `#packed` gets a copy, and solves for the rows below it. */
  #factorPanel(s: number): void {
    const { firstColumns, rowStarts, order } = this.#supernodes;
    const panels = this.#panels;
    const packed = this.#packed;
    const inversePivots = this.#inversePivots;
    const first = firstColumns[s];
    const width = firstColumns[s + 1] - first;
    const height = rowStarts[s + 1] - rowStarts[s];
    const stride = this.#getStride(s);
    const base = this.#panelStarts[s];
    const loopHeight = width < 4 ? height : width;
    for (let i = 0, row = base, packedLength = 0; i < loopHeight; i++, row += stride) {
      for (let c = 0, pivotRow = base; c <= i && c < width; c++, pivotRow += stride) {
        let value = panels[row + c];
        for (let k = 0; k < c; k++) value -= panels[row + k] * panels[pivotRow + k];
        if (c < i) value *= inversePivots[first + c];
        else {
          const entry = this.#diagonal[order[first + c]];
          value = Math.sqrt(Math.max(value + entry, 0) + MIN_RELATIVE_PIVOT * entry);
          inversePivots[first + c] = 1 / value;
        }
        panels[row + c] = value;
        if (i < width) packed[packedLength++] = value;
      }
    }
    if (loopHeight === height) return;
    const { panels: panelAddress, packed: triangle } = this.#addresses;
    this.#arena.kernels.forward(
      triangle,
      0,
      width,
      panelAddress + 8 * (base + width * stride),
      8 * stride,
      height - width,
    );
  }

  forward(values: Float64Array): void {
    const { firstColumns } = this.#supernodes;
    const [panels, vector, inversePivots] = [this.#panels, this.#vector, this.#inversePivots];
    vector.set(values);
    for (let s = 0; s + 1 < firstColumns.length; s++) {
      const first = firstColumns[s];
      const stride = this.#getStride(s);
      for (let j = first, row = this.#panelStarts[s] - first; j < firstColumns[s + 1]; j++, row += stride) {
        let remainder = vector[j];
        for (let c = first; c < j; c++) remainder -= panels[row + c] * vector[c];
        vector[j] = remainder * inversePivots[j];
      }
      this.#applyOffDiagonal(this.#arena.kernels.subtractPanelTimes, s);
    }
    values.set(vector.subarray(0, -1));
  }

  backward(values: Float64Array): void {
    const { firstColumns } = this.#supernodes;
    const [panels, vector, inversePivots] = [this.#panels, this.#vector, this.#inversePivots];
    vector.set(values);
    vector[values.length] = 0;
    for (let s = firstColumns.length - 2; s >= 0; s--) {
      const first = firstColumns[s];
      this.#applyOffDiagonal(this.#arena.kernels.subtractPanelRows, s);
      for (let j = firstColumns[s + 1] - 1; j >= first; j--) {
        const row = this.#panelStarts[s] + (j - first) * this.#getStride(s) - first;
        const value = (vector[j] *= inversePivots[j]);
        for (let c = first; c < j; c++) vector[c] -= panels[row + c] * value;
      }
    }
    values.set(vector.subarray(0, -1));
  }

  /** Calls a substitution kernel on the rows below the diagonal block of supernode s. */
  #applyOffDiagonal(kernel: Kernels["subtractPanelTimes"], s: number): void {
    const { firstColumns, rowStarts } = this.#supernodes;
    const { panels, rows, vector } = this.#addresses;
    const width = firstColumns[s + 1] - firstColumns[s];
    const stride = this.#getStride(s);
    const start = rowStarts[s] + width;
    const panel = panels + 8 * (this.#panelStarts[s] + width * stride);
    kernel(panel, 8 * stride, rows + 4 * start, rowStarts[s + 1] - start, vector + 8 * firstColumns[s], vector);
  }

  getTriangle(): LowerTriangle {
    const { values, sources } = (this.#triangle ??= this.#createTriangle());
    for (let k = 0; k < values.length; k++) values[k] = this.#panels[sources[k]];
    return this.#triangle;
  }

  #createTriangle(): LowerTriangle & { sources: Int32Array } {
    const { firstColumns, rowStarts, rows, order } = this.#supernodes;
    const starts = new Int32Array(order.length + 1);
    const [indices, offsets]: number[][] = [[], []];
    for (let s = 0; s + 1 < firstColumns.length; s++) {
      for (let j = firstColumns[s], c = 0; j < firstColumns[s + 1]; j++, c++) {
        for (let i = c + 1; i < rowStarts[s + 1] - rowStarts[s]; i++) {
          indices.push(rows[rowStarts[s] + i]);
          offsets.push(this.#panelStarts[s] + i * this.#getStride(s) + c);
        }
        starts[j + 1] = indices.length;
      }
    }
    const byColumn = { starts, indices: new Int32Array(indices), values: new Float64Array(offsets) };
    const byRow = transposeRows(byColumn, order.length);
    return { ...byRow, sources: new Int32Array(byRow.values), inversePivots: this.#inversePivots };
  }

  dispose(): void {
    this.#arena.release();
  }
}
