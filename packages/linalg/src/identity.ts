import { validateInteger } from "@tightfit/core/internal";
import { Design, type SerializedDesign, type Moments, type Rescaling } from "./design.js";
import { sparseDesign } from "./sparse.js";
import { toFiniteVector, range } from "./vectors.js";

class IdentityDesign extends Design {
  readonly storage = "identity";
  #ones: Float64Array | undefined;

  get columnNorms(): Float64Array {
    return (this.#ones ??= new Float64Array(this.columns).fill(1));
  }

  override times(coefficients: ArrayLike<number>): Float64Array {
    return toFiniteVector("coefficients", coefficients, this.columns).slice();
  }

  override transposeTimes(vector: ArrayLike<number>): Float64Array {
    return toFiniteVector("vector", vector, this.rows).slice();
  }

  combine(indices: Int32Array, weights: Float64Array, count: number, out: Float64Array): void {
    out.fill(0);
    for (let i = 0; i < count; i++) out[indices[i]] += weights[i];
  }

  correlate(vector: Float64Array, indices: Int32Array, count: number, out: Float64Array): void {
    for (let i = 0; i < count; i++) out[i] = vector[indices[i]];
  }

  protected computeMoments(weights: Float64Array): Moments {
    return this.#toSparse().moments({ weights });
  }

  protected applyRescaling(rescaling: Required<Rescaling>): Design {
    return this.#toSparse().rescaled(rescaling);
  }

  #toSparse(): Design {
    const { rows: rowCount, columns: columnCount, columnNorms: values, allColumns: rowIndices } = this;
    return sparseDesign({
      rows: rowCount,
      columns: columnCount,
      values,
      rowIndices,
      columnStarts: range(columnCount + 1),
    });
  }

  select(indices: Int32Array): Design {
    return this.#toSparse().select(indices);
  }

  toData(): SerializedDesign {
    return { storage: "identity", rows: this.rows };
  }
}

/** Creates the identity design, for denoising and shape-constrained regression. No matrix is stored. */
export function identityDesign(size: number): Design {
  validateInteger("size", size, 1);
  return new IdentityDesign(size, size);
}
