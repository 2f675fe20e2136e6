import { Arena, createDisposedError, getAddresses, padTo } from "./arena.js";
import { copyValues } from "./copy.js";
import type { SparseData } from "./design.js";
import type { SparseAddresses } from "./kernels.js";
import { combineDistinctColumns, computeDotsInChunks } from "./long-lists.js";
import { gather } from "./vectors.js";

/** Up to this many entries, a loop copies a column faster than `set` on two subarrays. */
const MAX_LOOP_COPY_LENGTH = 64;

/** The memory of a sparse design: its columns, and buffers for the kernels' operands. */
export class SparseStorage {
  /** The leading arguments of every sparse kernel. */
  readonly addresses: SparseAddresses;
  /** The size of a vector with one entry for each row, zero-padded for the kernels. */
  readonly vectorBytes: number;
  /** The address of the centering direction. It is initialized only if the design is centered. */
  readonly directionAddress: number;
  readonly #data: SparseData;
  readonly #vector: Float64Array;
  readonly #indices: Int32Array;
  readonly #scalars: Float64Array;
  readonly #operands: Record<"vector" | "indices" | "scalars", number>;
  #arena: Arena | undefined;

  /**
   * The entries are uninitialized until written through `data`.
   *
   * @param extraByteCounts Sizes of additional arrays that the caller allocates from the arena.
   */
  constructor(
    rowCount: number,
    columnCount: number,
    entryCount: number,
    centering: SparseData["centering"],
    extraByteCounts: number[] = [],
  ) {
    const columnByteCounts = [4, 8, 4, 8].map((byteCount) => byteCount * (columnCount + 1));
    const vectorBytes = (this.vectorBytes = 8 * padTo(8, rowCount));
    const arena = (this.#arena = new Arena(
      8 * entryCount,
      4 * entryCount,
      vectorBytes,
      vectorBytes,
      ...columnByteCounts,
      ...extraByteCounts,
    ));
    const values = arena.float64(entryCount);
    const rowIndices = arena.int32(entryCount);
    const columnStarts = arena.int32(columnCount + 1);
    const shifts = arena.float64(columnCount);
    if (centering) shifts.set(centering.shifts);
    else shifts.fill(0);
    this.#data = { rows: rowCount, columns: columnCount, values, rowIndices, columnStarts, centering };
    this.addresses = [columnStarts.byteOffset, rowIndices.byteOffset, values.byteOffset, shifts.byteOffset];
    const direction = this.allocateVector();
    if (centering) direction.set(centering.direction);
    this.directionAddress = direction.byteOffset;
    const vector = (this.#vector = this.allocateVector());
    const indices = (this.#indices = arena.int32(columnCount));
    const scalars = (this.#scalars = arena.float64(columnCount));
    this.#operands = getAddresses({ vector, indices, scalars });
  }

  static of({
    rows: rowCount,
    columns: columnCount,
    values,
    rowIndices,
    columnStarts,
    centering,
  }: SparseData): SparseStorage {
    const storage = new SparseStorage(rowCount, columnCount, values.length, centering);
    storage.data.values.set(values);
    storage.data.rowIndices.set(rowIndices);
    storage.data.columnStarts.set(columnStarts);
    return storage;
  }

  get arena(): Arena {
    if (!this.#arena) throw createDisposedError("design");
    return this.#arena;
  }

  /** Writable views of the WebAssembly memory. */
  get data(): SparseData {
    if (!this.#arena) throw createDisposedError("design");
    return this.#data;
  }

  /** Allocates `vectorBytes` from the arena, and returns the uninitialized entries without their padding. */
  allocateVector(): Float64Array {
    const { rows: rowCount } = this.#data;
    return this.arena
      .float64(this.vectorBytes / 8)
      .fill(0, rowCount)
      .subarray(0, rowCount);
  }

  /** Returns the dot product of the centering direction with the vector at `address`, or 0 without centering. */
  dotDirection(address: number): number {
    return this.#data.centering ? this.arena.kernels.dot(this.directionAddress, address, this.vectorBytes) : 0;
  }

  columnNorms(): Float64Array {
    const { columns: columnCount, centering } = this.data;
    const direction = centering ? this.directionAddress : this.#vector.fill(0).byteOffset;
    const squaredDirection = this.dotDirection(direction);
    this.arena.kernels.sparseNorms(...this.addresses, columnCount, direction, squaredDirection, this.#operands.scalars);
    return this.#scalars.slice();
  }

  dots(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): void {
    if (count > this.#indices.length)
      return computeDotsInChunks(this, this.#indices.length, vector, indices, count, out);
    const { kernels } = this.arena;
    const operands = this.#operands;
    this.#vector.set(vector);
    this.#indices.set(indices.subarray(0, count));
    const directionProduct = this.dotDirection(operands.vector);
    kernels.sparseDots(...this.addresses, operands.indices, count, operands.vector, directionProduct, operands.scalars);
    copyValues(this.#scalars, 0, out, 0, count);
  }

  combine(indices: Int32Array, weights: Float64Array, count: number, out: Float64Array): void {
    if (count > this.#indices.length)
      return combineDistinctColumns(this, this.#indices.length, indices, weights, count, out);
    out.set(this.combineInArena(indices, weights, count));
  }

  /** Like `combine`, for at most as many indices as columns. The next product overwrites the result. */
  combineInArena(indices: Int32Array, weights: Float64Array, count: number): Float64Array {
    const { kernels } = this.arena;
    const { vector, indices: list, scalars } = this.#operands;
    this.#vector.fill(0);
    this.#indices.set(indices.subarray(0, count));
    copyValues(weights, 0, this.#scalars, 0, count);
    const shift = kernels.sparseCombine(...this.addresses, list, count, scalars, vector);
    if (shift !== 0) kernels.addScaled(vector, -shift, this.directionAddress, this.vectorBytes, vector);
    return this.#vector;
  }

  /** Copies the columns `indices` to a new, contiguous storage. */
  select(indices: Int32Array, extraByteCounts: number[]): SparseStorage {
    const { rows: rowCount, columnStarts, centering } = this.data;
    const selectedCentering = centering && {
      shifts: gather(centering.shifts, indices),
      direction: centering.direction,
    };
    const starts = computeSelectedStarts(columnStarts, indices);
    const packed = new SparseStorage(rowCount, indices.length, starts.at(-1)!, selectedCentering, extraByteCounts);
    packed.data.columnStarts.set(starts);
    copyColumns(this.data, indices, packed.data);
    return packed;
  }

  dispose(): void {
    this.#arena?.release();
    this.#arena = undefined;
  }
}

function computeSelectedStarts(columnStarts: Int32Array, indices: Int32Array): Int32Array {
  const starts = new Int32Array(indices.length + 1);
  for (let i = 0; i < indices.length; i++)
    starts[i + 1] = starts[i] + columnStarts[indices[i] + 1] - columnStarts[indices[i]];
  return starts;
}

function copyColumns({ values, rowIndices, columnStarts }: SparseData, indices: Int32Array, target: SparseData): void {
  const { values: targetValues, rowIndices: targetRows } = target;
  for (let i = 0, offset = 0; i < indices.length; i++) {
    const start = columnStarts[indices[i]];
    const end = columnStarts[indices[i] + 1];
    if (end - start > MAX_LOOP_COPY_LENGTH) {
      targetValues.set(values.subarray(start, end), offset);
      targetRows.set(rowIndices.subarray(start, end), offset);
      offset += end - start;
      continue;
    }
    for (let k = start; k < end; k++, offset++) {
      targetValues[offset] = values[k];
      targetRows[offset] = rowIndices[k];
    }
  }
}
