import { InputError } from "@tightfit/core";
import { validateKeys } from "@tightfit/core/internal";
import { createDesignFromColumns } from "./dense.js";
import { computeBorderedGram, type Design, mirrorLowerTriangle, type RowSelection } from "./design.js";
import { computeGramRoot } from "./gram-root.js";
import { addScaled, toFiniteVector, range, subtract, sum } from "./vectors.js";

/** A summary as plain data, which can be sent to a worker. */
export interface SummaryData {
  /** The number of rows. */
  count: number;
  /** The sum of the row weights. */
  weight: number;
  means: Float64Array;
  /** Σ w (x − means)(x − means)', columns × columns. */
  crossProducts: Float64Array;
}

/**
 * A row x with weight w is rescaled to `√(weightFactor * w) * (x - centres) / scales`. Both arrays cover every column.
 */
export interface SummaryScaling {
  centres?: Float64Array;
  scales?: Float64Array;
  weightFactor?: number;
}

const SCALING_KEYS = ["centres", "scales", "weightFactor"];

/** A compressed least-squares problem. */
export interface LeastSquares {
  design: Design;
  response: Float64Array;
  /** The minimum relative pivot, from 0 to 1. Below about 1e-4, solving on the rows is more accurate. */
  minRelativePivot: number;
}

/** One summary's contribution to the merged cross-products: `products` + `factor` * d d', for d = `meanDifference`. */
interface MergeTerm {
  products: Float64Array;
  meanDifference: Float64Array;
  factor: number;
}

/** Adds row i of one or two terms' lower triangles. Two terms per call halve the passes over `total`. */
function addRows(total: Float64Array, i: number, first: MergeTerm, second: MergeTerm | undefined): void {
  const { products, meanDifference } = first;
  const { products: otherProducts, meanDifference: otherDifference, factor } = second ?? first;
  const [rowFactor, fraction] = [first.factor * meanDifference[i], second ? 1 : 0];
  const otherRowFactor = factor * otherDifference[i];
  for (let j = 0, offset = i * meanDifference.length; j <= i; j++, offset++) {
    total[offset] +=
      products[offset] +
      rowFactor * meanDifference[j] +
      fraction * (otherProducts[offset] + otherRowFactor * otherDifference[j]);
  }
}

/** Sufficient statistics for least squares on a block of rows. Summaries of disjoint blocks can be merged. */
export class Summary implements SummaryData {
  private constructor(
    readonly count: number,
    readonly weight: number,
    readonly means: Float64Array,
    readonly crossProducts: Float64Array,
  ) {}

  /**
   * Summarizes the selected rows. `response`, with a value for every row of `design`, is appended as the last column.
   */
  static of(design: Design, options: RowSelection & { response?: Float64Array } = {}): Summary {
    validateKeys("Summary.of", options, ["rows", "weights", "response"]);
    const { rows, weights, response } = options;
    const count = rows?.length ?? design.rows;
    const weight = weights ? sum(weights) : count;
    const size = design.columns + (response ? 1 : 0);
    if (weight === 0) return new Summary(count, 0, new Float64Array(size), new Float64Array(size * size));
    const rowFactors = weights?.map(Math.sqrt);
    const means = new Float64Array(size);
    const centerColumns = (part: Design, columnOffset: number): Design => {
      const centres = part.moments({ rows, weights }).means;
      means.set(centres, columnOffset);
      return part.rescaled({ rows, rowFactors, centres });
    };
    const centered = centerColumns(design, 0);
    const responseDesign =
      response && createDesignFromColumns(design.rows, 1, () => toFiniteVector("response", response, design.rows));
    const border = responseDesign && centerColumns(responseDesign, design.columns);
    const crossProducts = border ? computeBorderedGram(centered, border.column(0)) : centered.gram();
    for (const temporaryDesign of [centered, responseDesign, border]) temporaryDesign?.dispose();
    return new Summary(count, weight, means, crossProducts);
  }

  /** Reconstructs a summary from the result of `toData`. */
  static fromData({ count, weight, means, crossProducts }: SummaryData): Summary {
    return new Summary(count, weight, means, crossProducts);
  }

  /**
   * Merges summaries by adding centered products and a term for the difference of the means, which avoids cancellation.
   */
  static merge(parts: readonly SummaryData[]): Summary {
    if (parts.length === 0) throw new InputError("parts is empty: Summary.merge needs at least one summary.");
    const size = parts[0].means.length;
    const means = new Float64Array(size);
    const mergeTerms: MergeTerm[] = [];
    let count = 0;
    let weight = 0;
    for (const part of parts) {
      if (part.means.length !== size) {
        throw new InputError(`Summaries of ${size} and of ${part.means.length} columns cannot be merged.`);
      }
      count += part.count;
      if (part.weight === 0) continue;
      const fraction = part.weight / (weight + part.weight);
      const meanDifference = subtract(part.means, means);
      mergeTerms.push({ products: part.crossProducts, meanDifference, factor: weight * fraction });
      addScaled(means, fraction, meanDifference, means);
      weight += part.weight;
    }
    const crossProducts = new Float64Array(size * size);
    for (let i = 0; i < size; i++) {
      for (let k = 0; k < mergeTerms.length; k += 2) addRows(crossProducts, i, mergeTerms[k], mergeTerms[k + 1]);
    }
    mirrorLowerTriangle(crossProducts, size);
    return new Summary(count, weight, means, crossProducts);
  }

  get columns(): number {
    return this.means.length;
  }

  /** Standard deviations, with the total weight as divisor. Exactly 0 for a constant column. */
  get deviations(): Float64Array {
    return this.means.map((_, j) => Math.sqrt(this.crossProducts[j * (this.columns + 1)] / (this.weight || 1)));
  }

  toData(): SummaryData {
    const { count, weight, means, crossProducts } = this;
    return { count, weight, means, crossProducts };
  }

  /** Returns a compressed design with the Gram matrix of the rescaled rows, restricted to `columns`. */
  design(options: SummaryScaling & { columns?: Int32Array } = {}): Design {
    validateKeys("design", options, ["columns", ...SCALING_KEYS]);
    const { columns = range(this.columns), ...scaling } = options;
    return this.#compress(columns, columns.length, scaling).design;
  }

  /** Uses the last column as the response. For any b, ‖response − design b‖ equals its value on the rescaled rows. */
  leastSquares(scaling: SummaryScaling = {}): LeastSquares {
    validateKeys("leastSquares", scaling, SCALING_KEYS);
    return this.#compress(range(this.columns), this.columns - 1, scaling);
  }

  /** The first `designColumnCount` of `columns` form the design, and the next, if any, the response. */
  #compress(columns: Int32Array, designColumnCount: number, scaling: SummaryScaling): LeastSquares {
    const { centres, scales, weightFactor = 1 } = scaling;
    const size = columns.length;
    const factors = Float64Array.from(columns, (j) => Math.sqrt(weightFactor) / (scales?.[j] ?? 1));
    const centered = new Float64Array(size * size);
    for (let i = 0; i < size; i++) {
      const row = columns[i] * this.columns;
      for (let j = 0; j < size; j++) {
        centered[i * size + j] = this.crossProducts[row + columns[j]] * factors[i] * factors[j];
      }
    }
    const root = computeGramRoot(centered, size);

    // The remaining means form a separate row, because adding them to the centered products would lose precision.
    const meanRow = factors.map(
      (factor, i) => Math.sqrt(this.weight) * (this.means[columns[i]] - (centres?.[columns[i]] ?? 0)) * factor,
    );
    const rowCount = root.rank + (root.rank === 0 || meanRow.some((value) => value !== 0) ? 1 : 0);
    const entries = new Float64Array(rowCount);
    const column = (j: number): Float64Array => {
      entries[rowCount - 1] = meanRow[j];
      entries.set(root.column(j));
      return entries;
    };
    // Computed in place: the write index never passes the read index.
    const gram = centered.subarray(0, designColumnCount * designColumnCount);
    for (let i = 0; i < designColumnCount; i++) {
      for (let j = 0; j < designColumnCount; j++)
        gram[i * designColumnCount + j] = centered[i * size + j] + meanRow[i] * meanRow[j];
    }
    const response = designColumnCount < size ? column(designColumnCount).slice() : new Float64Array(rowCount);
    return {
      design: createDesignFromColumns(rowCount, designColumnCount, column, gram),
      response,
      minRelativePivot: root.minRelativePivot,
    };
  }
}
