import type { Design } from "@tightfit/linalg";
import { addScaled, ColumnMatrix, maxAbs, range } from "@tightfit/linalg/internal";

/** The matrix weight · v v', where `write` computes the vector v on demand. */
export interface OuterProduct {
  weight: number;
  write(out: Float64Array): void;
}

const CHUNK_SIZE = 256;
/** Up to this many vectors, a scalar loop is faster than transposing them for the SIMD kernel. */
const MAX_SCALAR_PRODUCTS = 4;

/** Adds outer products to the lower triangle of a square matrix. */
export function addOuterProducts(matrix: Float64Array, size: number, products: readonly OuterProduct[]): void {
  const vector = new Float64Array(size);
  if (products.length <= MAX_SCALAR_PRODUCTS) {
    for (const product of products) {
      product.write(vector);
      for (let i = 0; i < size; i++) {
        const factor = product.weight * vector[i];
        for (let k = 0, offset = i * size; k <= i; k++, offset++) matrix[offset] += factor * vector[k];
      }
    }
    return;
  }
  const indices = range(size);
  const out = new Float64Array(size * size);
  for (const sign of [1, -1]) {
    const sameSignProducts = products.filter(({ weight }) => sign * weight > 0);
    for (let start = 0; start < sameSignProducts.length; start += CHUNK_SIZE) {
      const chunk = sameSignProducts.slice(start, start + CHUNK_SIZE);
      const transposed = new ColumnMatrix(chunk.length, size);
      chunk.forEach((product, k) => {
        product.write(vector);
        transposed.setRow(k, vector, Math.sqrt(sign * product.weight));
      });
      transposed.crossDots({ left: indices, leftCount: size, right: indices, rightCount: size, out, triangular: true });
      transposed.dispose();
      addScaled(matrix.subarray(0, out.length), sign, out, matrix);
    }
  }
}

interface WeightedGram {
  /** Normalized to a maximum of 1. */
  weights: Float64Array;
  matrix: Float64Array;
}

/**
 * Computes X diag(d) X', by updating a cached matrix if that is faster. Between Newton steps, few normalized weights
 * change.
 */
export class RowGram {
  #unweighted: WeightedGram | undefined;
  #previous: WeightedGram | undefined;

  constructor(private readonly design: Design) {}

  /** Makes later results bitwise independent of previous calls. */
  reset(): void {
    this.#previous = undefined;
  }

  /** The product is `factor * matrix`, of which the lower triangle is valid until the next call. */
  compute(diagonal: Float64Array): { matrix: Float64Array; factor: number; changeCount: number } {
    const { rows: rowCount, columns: columnCount } = this.design;
    const factor = maxAbs(diagonal);
    const weights = diagonal.map((weight) => weight / (factor || 1));
    const countChanges = (getWeight: (j: number) => number): number => {
      let count = 0;
      for (let j = 0; j < columnCount; j++) if (weights[j] !== getWeight(j)) count++;
      return count;
    };
    const previous = this.#previous;
    const [changesFromPrevious, changesFromUnweighted] = [
      previous ? countChanges((j) => previous.weights[j]) : Infinity,
      countChanges(() => 1),
    ];
    const minChangeCount = Math.min(
      changesFromPrevious,
      changesFromUnweighted,
      countChanges(() => 0),
    );
    const createEmpty = (): WeightedGram => ({
      weights: new Float64Array(columnCount),
      matrix: new Float64Array(rowCount * rowCount),
    });
    let base: WeightedGram;
    if (previous && changesFromPrevious === minChangeCount) base = previous;
    else if (changesFromUnweighted > minChangeCount) base = createEmpty();
    else {
      this.#unweighted ??= this.#update(createEmpty(), new Float64Array(columnCount).fill(1));
      base = { weights: this.#unweighted.weights, matrix: this.#unweighted.matrix.slice() };
    }
    this.#previous = this.#update(base, weights);
    return { matrix: this.#previous.matrix, factor, changeCount: minChangeCount };
  }

  #update({ weights: previousWeights, matrix }: WeightedGram, weights: Float64Array): WeightedGram {
    const updates: OuterProduct[] = [];
    for (let j = 0; j < weights.length; j++) {
      if (weights[j] !== previousWeights[j])
        updates.push({ weight: weights[j] - previousWeights[j], write: (out) => this.design.column(j, out) });
    }
    addOuterProducts(matrix, this.design.rows, updates);
    return { weights, matrix };
  }
}
