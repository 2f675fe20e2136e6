import { gather, range, findSupport } from "@tightfit/linalg/internal";
import type { Iterate } from "../methods/method.js";

/** Stores the non-zero entries of an indexed sequence of coefficient vectors. */
export class SparseStore {
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #allColumns: Required<Iterate>["supportSuperset"];
  #size = 0;
  #indices = new Int32Array(0);
  #values = new Float64Array(0);
  #scratch: Float64Array | undefined;

  constructor(
    count: number,
    private readonly columnCount: number,
  ) {
    this.#starts = new Int32Array(count);
    this.#ends = new Int32Array(count);
    this.#allColumns = { columns: range(columnCount), size: columnCount };
  }

  set(index: number, { coefficients, supportSuperset = this.#allColumns }: Iterate): void {
    const { columns: columnCount, size } = supportSuperset;
    if (this.#size + size > this.#indices.length) this.#grow(Math.max(4 * this.#size, 1024) + size);
    const indices = this.#indices;
    const values = this.#values;
    let end = (this.#starts[index] = this.#size);
    for (let i = 0; i < size; i++) {
      const j = columnCount[i];
      if (coefficients[j] === 0) continue;
      indices[end] = j;
      values[end++] = coefficients[j];
    }
    this.#size = this.#ends[index] = end;
  }

  /** Scatters the non-zero entries of vector `index` into `out`. */
  getDense(index: number, out: Float64Array = new Float64Array(this.columnCount)): Float64Array {
    for (let i = this.#starts[index]; i < this.#ends[index]; i++) out[this.#indices[i]] = this.#values[i];
    return out;
  }

  getSparse(index: number): { support: Int32Array; coefficients: Float64Array } {
    const support = this.#indices.slice(this.#starts[index], this.#ends[index]).sort();
    return {
      support,
      coefficients: gather(this.getDense(index, (this.#scratch ??= new Float64Array(this.columnCount))), support),
    };
  }

  /** Returns the first `count` vectors as the rows of a row-major matrix, restricted to the union of their supports. */
  getMatrix(count: number): { support: Int32Array; coefficients: Float64Array } {
    const indices = this.#indices;
    const values = this.#values;
    const supportIndices = new Int32Array(this.columnCount);
    for (let i = 0; i < this.#size; i++) supportIndices[indices[i]] = 1;
    const support = findSupport(supportIndices);
    for (let k = 0; k < support.length; k++) supportIndices[support[k]] = k;
    const coefficients = new Float64Array(count * support.length);
    for (let index = 0; index < count; index++) {
      const row = index * support.length;
      for (let i = this.#starts[index], end = this.#ends[index]; i < end; i++)
        coefficients[row + supportIndices[indices[i]]] = values[i];
    }
    return { support, coefficients };
  }

  #grow(capacity: number): void {
    const [indices, values] = [new Int32Array(capacity), new Float64Array(capacity)];
    indices.set(this.#indices.subarray(0, this.#size));
    values.set(this.#values.subarray(0, this.#size));
    [this.#indices, this.#values] = [indices, values];
  }
}
