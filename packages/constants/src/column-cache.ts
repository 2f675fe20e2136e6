const MAX_CACHED_ENTRIES = 2 ** 24;

/** A first-in, first-out cache of the columns of a square matrix, limited to 128 MB. */
export class ColumnCache {
  readonly #columns: (Float64Array | undefined)[];
  readonly #insertionOrder: number[] = [];
  readonly #capacity: number;

  constructor(size: number) {
    this.#columns = Array.from({ length: size });
    this.#capacity = Math.max(64, Math.floor(MAX_CACHED_ENTRIES / size));
  }

  get canHoldAllColumns(): boolean {
    return this.#capacity >= this.#columns.length;
  }

  get(j: number): Float64Array | undefined {
    return this.#columns[j];
  }

  set(j: number, column: Float64Array): Float64Array {
    if (this.#insertionOrder.push(j) > this.#capacity) this.#columns[this.#insertionOrder.shift()!] = undefined;
    return (this.#columns[j] = column);
  }
}
