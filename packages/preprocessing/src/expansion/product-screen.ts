// Finds the products of two factors that correlate most with a residual, without forming the products.
//
// Every factor of a column is piecewise linear on the column's knots, so it is a combination of hat functions, of which
// at most two are non-zero on any row. One sparse pass gives the residual's inner product with every product of two
// hats, and those give its inner product with every product of two factors.
import type { Design } from "@tightfit/linalg";
import { addScaled, ClampMatrix, scale, sum } from "@tightfit/linalg/internal";
import { listPieces, type ColumnKnots } from "./knots.js";
import type { ExpansionFactor, ExpansionTerm } from "./terms.js";

/** More products of one pair of columns would be near copies of the best one. */
const MAX_PRODUCTS_PER_PAIR = 3;
/** The approximate scores assume independent columns, so this many times the requested count get exact ones. */
const CANDIDATE_RATIO = 3;
/**
 * A product needs this many rows, and this fraction of the rows, on which both factors differ from their modes.
 * A product of rarer values is nearly constant in some fold, and its coefficient is then unbounded.
 */
const MIN_SUPPORT = { rowCount: 10, fraction: 0.01 };

/** A centered factor, equal to `constant` + Σ hatWeights[k] · hat k + 1 of its column. */
interface Candidate {
  factor: ExpansionFactor;
  constant: number;
  hatWeights: Float64Array;
  deviation: number;
  /** The more frequent end of the range, once it has been needed. */
  mode?: number;
  /** The factors whose products with this one were already selected. */
  partners: Set<Candidate>;
}

interface ScoredPair {
  first: Candidate;
  second: Candidate;
  /** The absolute covariance of the product with the residuals. */
  covariance: number;
  score: number;
}

export class ProductScreen {
  readonly #matrix: ClampMatrix;
  readonly #weights: Float64Array;
  readonly #candidates: Candidate[][];
  /** Basis function 0 is the constant. Column c has those from `#hatStarts[c]`: a hat for each knot but the first. */
  readonly #hatStarts: number[] = [1];
  /** Row r has `counts[r]` non-zero hats, in increasing order from position `r * stride`. */
  readonly #entries: { hats: Int32Array; values: Float64Array; counts: Int32Array; stride: number };

  /** @param weights One for each row, with sum 1. */
  constructor(columns: readonly ColumnKnots[], design: Design, weights: Float64Array) {
    this.#matrix = new ClampMatrix(design, new Set(columns.map(({ column }) => column)), weights);
    this.#weights = weights;
    const stride = columns.reduce((count, { productKnots }) => count + Math.min(2, productKnots.length - 1), 0);
    const [hats, values] = [new Int32Array(stride * weights.length), new Float64Array(stride * weights.length)];
    this.#entries = { hats, values, counts: new Int32Array(weights.length), stride };
    this.#candidates = columns.map(({ column, productKnots: knots, median }) => {
      this.#addHats(this.#matrix.getDesignColumn(column), knots);
      const clipped = { column, lower: knots[0], upper: knots[knots.length - 1], center: 0 };
      return [clipped, ...listPieces(column, knots, median)].map((factor) => this.#createCandidate(factor, knots));
    });
  }

  /**
   * Returns up to `count` new products, by decreasing score: the covariance of the standardized product with `residuals`,
   * whose weighted mean must be 0.
   */
  selectProducts(residuals: Float64Array, count: number, minScore = 0): ExpansionTerm[] {
    const weighted = residuals.map((residual, row) => residual * this.#weights[row]);
    const minSupport = Math.max(MIN_SUPPORT.rowCount, MIN_SUPPORT.fraction * residuals.length);
    const scored: ScoredPair[] = [];
    // Rare pairs are rejected only here, so the scan may go on past the first candidates.
    for (const pair of this.#scorePairs(weighted).slice(0, 4 * CANDIDATE_RATIO * count)) {
      const score = this.#computeExactScore(pair, minSupport);
      if (score > 0 && scored.push({ ...pair, score }) >= CANDIDATE_RATIO * count) break;
    }
    return scored
      .filter(({ score }) => score >= minScore)
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ first, second }) => {
        first.partners.add(second);
        return [first.factor, second.factor];
      });
  }

  [Symbol.dispose](): void {
    this.#matrix.dispose();
  }

  #addHats(column: Float64Array, knots: readonly number[]): void {
    const start = this.#hatStarts.at(-1)!;
    const last = knots.length - 1;
    this.#hatStarts.push(start + last);
    const { hats, values, counts, stride } = this.#entries;
    for (let row = 0; row < column.length; row++) {
      const value = column[row];
      if (value <= knots[0]) continue;
      let right = 1;
      for (let k = 1; k < last; k++) right += +(knots[k] < value);
      const fraction = Math.min(1, (value - knots[right - 1]) / (knots[right] - knots[right - 1]));
      let position = row * stride + counts[row];
      if (right > 1 && fraction < 1) {
        hats[position] = start + right - 2;
        values[position++] = 1 - fraction;
      }
      hats[position] = start + right - 1;
      values[position] = fraction;
      counts[row] = position + 1 - row * stride;
    }
  }

  #createCandidate({ column, lower, upper }: ExpansionFactor, knots: readonly number[]): Candidate {
    const { mean: meanOffset, variance } = this.#matrix.computeMoments([{ column, lower, upper, center: lower }]);
    return {
      factor: { column, lower, upper, center: lower + meanOffset },
      constant: -meanOffset,
      hatWeights: Float64Array.from(knots.slice(1), (knot) => Math.min(Math.max(knot, lower), upper) - lower),
      deviation: Math.sqrt(variance),
      partners: new Set(),
    };
  }

  /** Returns the upper triangle of B' diag(weightedResiduals) B, for the basis B. */
  #computeHatProducts(weightedResiduals: Float64Array, size: number): Float64Array {
    const products = new Float64Array(size * size);
    const { hats, values, counts, stride } = this.#entries;
    for (let row = 0; row < counts.length; row++) {
      const end = row * stride + counts[row];
      // Two hats at a time share the loads of the later ones.
      let i = row * stride;
      for (; i + 1 < end; i += 2) {
        const firstOffset = hats[i] * size;
        const secondOffset = hats[i + 1] * size;
        const first = weightedResiduals[row] * values[i];
        const second = weightedResiduals[row] * values[i + 1];
        products[hats[i]] += first;
        products[hats[i + 1]] += second;
        products[firstOffset + hats[i + 1]] += first * values[i + 1];
        for (let j = i + 2; j < end; j++) {
          const hat = hats[j];
          const value = values[j];
          products[firstOffset + hat] += first * value;
          products[secondOffset + hat] += second * value;
        }
      }
      if (i < end) products[hats[i]] += weightedResiduals[row] * values[i];
    }
    products[0] = sum(weightedResiduals);
    return products;
  }

  /** Returns the best products of each pair of columns, by decreasing approximate score. */
  #scorePairs(weightedResiduals: Float64Array): ScoredPair[] {
    const starts = this.#hatStarts;
    const size = starts.at(-1)!;
    const products = this.#computeHatProducts(weightedResiduals, size);
    const pairs: ScoredPair[] = [];
    this.#candidates.forEach((firstCandidates, a) => {
      // For each factor of column a, the residual's inner product with it times each later basis function.
      const partials = firstCandidates.map(({ constant, hatWeights }) => {
        const partial = scale(products.subarray(0, size), constant);
        const later = partial.subarray(starts[a + 1]);
        hatWeights.forEach((weight, k) => {
          const hat = starts[a] + k;
          if (weight === 0) return;
          partial[0] += weight * products[hat];
          addScaled(later, weight, products.subarray(hat * size + starts[a + 1], (hat + 1) * size), later);
        });
        return partial;
      });
      for (let b = a + 1; b < this.#candidates.length; b++) {
        pairs.push(...findBestPairs(firstCandidates, partials, this.#candidates[b], starts[b]));
      }
    });
    return pairs.sort((x, y) => y.score - x.score);
  }

  /** Returns the covariance of the standardized product with the residual, or 0 if it has too little support. */
  #computeExactScore({ first, second, covariance }: ScoredPair, minSupport: number): number {
    if (!this.#hasSupport(first, second, minSupport)) return 0;
    const { mean, variance } = this.#matrix.computeMoments([first.factor, second.factor]);
    return variance > 1e-12 * mean * mean ? covariance / Math.sqrt(variance) : 0;
  }

  /** Whether at least `minSupport` rows have neither factor at its mode. */
  #hasSupport(first: Candidate, second: Candidate, minSupport: number): boolean {
    const offsets = [first, second].map((candidate) => ({ ...candidate.factor, center: this.#getMode(candidate) }));
    return hasNonZeros(this.#matrix.evaluate(offsets), minSupport);
  }

  #getMode(candidate: Candidate): number {
    const { column, lower, upper } = candidate.factor;
    return (candidate.mode ??= findFrequentEnd(this.#matrix.getDesignColumn(column), lower, upper));
  }
}

function hasNonZeros(values: Float64Array, minCount: number): boolean {
  let count = 0;
  for (let row = 0; row < values.length && count < minCount; row++) count += +(values[row] !== 0);
  return count >= minCount;
}

/** Returns the end of [lower, upper] that more of `values` are clamped to. */
function findFrequentEnd(values: Float64Array, lower: number, upper: number): number {
  let lowerExcess = 0;
  for (let row = 0; row < values.length; row++) lowerExcess += +(values[row] <= lower) - +(values[row] >= upper);
  return lowerExcess >= 0 ? lower : upper;
}

/**
 * Returns the best products of two columns' factors.
 *
 * @param partials For each of `firstCandidates`, the residual's inner product with it times each basis function.
 * @param hatStart The index of the second column's first hat.
 */
function findBestPairs(
  firstCandidates: Candidate[],
  partials: Float64Array[],
  secondCandidates: Candidate[],
  hatStart: number,
): ScoredPair[] {
  const best: ScoredPair[] = [];
  let minScore = 0;
  for (const second of secondCandidates) {
    const { constant, hatWeights } = second;
    for (let index = 0; index < partials.length; index++) {
      const first = firstCandidates[index];
      const partial = partials[index];
      let product = constant * partial[0];
      for (let k = 0; k < hatWeights.length; k++) product += hatWeights[k] * partial[hatStart + k];
      const score = Math.abs(product) / (first.deviation * second.deviation);
      if (!(score > minScore) || first.partners.has(second)) continue;
      let position = Math.min(best.length, MAX_PRODUCTS_PER_PAIR - 1);
      for (; position > 0 && best[position - 1].score < score; position--) best[position] = best[position - 1];
      best[position] = { first, second, covariance: Math.abs(product), score };
      if (best.length === MAX_PRODUCTS_PER_PAIR) minScore = best[MAX_PRODUCTS_PER_PAIR - 1].score;
    }
  }
  return best;
}
