import { randomStream } from "@tightfit/core";
import type { Design } from "@tightfit/linalg";
import type { ScaledData } from "@tightfit/preprocessing/internal";

/** Larger tables are subsampled by a hash of each row, so that duplicates are included or excluded together. */
const SAMPLE_SIZE = 100_000;

/**
 * Returns a hash of each row: its inner product with a fixed random vector.
 * @param deviations The scale of each column. Any further columns of `design` are left out.
 */
export function computeRowKeys(design: Design, deviations: Float64Array): Float64Array {
  const random = randomStream(0, "row keys");
  const hashVector = deviations.map((deviation) => random.normal() / (deviation || Infinity));
  const keys = new Float64Array(design.rows);
  design.combine(design.allColumns, hashVector, hashVector.length, keys);
  return keys;
}

/** Counts rows that are identical in every column and the response, in excess of the ties expected from rounding. */
export class DuplicateRowTest {
  readonly #samplingFraction: number;
  readonly #keys: number[] = [];
  readonly #responses: number[] = [];

  /** @param columnDeviations The scale of each column in the batches, which hold `rowCount` rows in all. */
  constructor(
    private readonly columnDeviations: Float64Array,
    private readonly rowCount: number,
  ) {
    this.#samplingFraction = Math.min(1, SAMPLE_SIZE / rowCount);
  }

  addBatch({ design, response }: ScaledData): void {
    const keys = computeRowKeys(design, this.columnDeviations);
    for (let i = 0; i < keys.length && this.#keys.length < 2 * SAMPLE_SIZE; i++) {
      if (Math.abs(keys[i] * 4096) % 1 >= this.#samplingFraction) continue;
      this.#keys.push(keys[i]);
      this.#responses.push(response[i]);
    }
  }

  /** @param deviations The standard deviations of the noise and of the response. */
  getResult(deviations: { noise: number; response: number }): { count: number; pValue: number } {
    const keys = this.#keys;
    const groupSizes = getRunLengths(Float64Array.from(keys).sort()).filter((size) => size > 1);
    if (groupSizes.length === 0) return { count: 0, pValue: 1 };

    const responses = this.#responses;
    const order = [...keys.keys()].sort((a, b) => keys[a] - keys[b] || responses[a] - responses[b]);
    const copyCounts = getRunLengths(order, (a, b) => keys[a] === keys[b] && responses[a] === responses[b]);
    const duplicateCount = keys.length - copyCounts.length;

    // The probability that two independent responses with the same predictors are equal. It is the larger of two
    // estimates: from the response's resolution, and from the tie rate among rows with different predictors.
    const sorted = Float64Array.from(responses).sort();
    const spacings = sorted.subarray(1).map((value, i) => value - sorted[i]);
    const resolution = spacings.reduce(
      (minimum, spacing) => (spacing > 0 ? Math.min(minimum, spacing) : minimum),
      deviations.response,
    );
    const crossGroupTieRate =
      (countPairs(getRunLengths(sorted)) - countPairs(copyCounts)) /
      (countPairs([keys.length]) - countPairs(groupSizes) || 1);
    const tieProbability = Math.min(
      1,
      Math.max(resolution / (2 * Math.sqrt(Math.PI)), crossGroupTieRate * deviations.response) / deviations.noise,
    );

    const repeatCount = groupSizes.reduce((total, size) => total + size - 1, 0);
    const expectedCount = groupSizes.reduce(
      (total, size) => total + size + Math.expm1(size * Math.log1p(-tieProbability)) / tieProbability,
      0,
    );
    if (!(duplicateCount > expectedCount)) return { count: 0, pValue: 1 };
    return {
      count: Math.round(((duplicateCount - expectedCount) * this.rowCount) / keys.length),
      pValue: boundBinomialTail(duplicateCount, repeatCount, Math.max(0, expectedCount)),
    };
  }
}

/** Returns Chernoff's upper bound on the probability of at least `count` successes, which must exceed `mean`. */
function boundBinomialTail(count: number, trialCount: number, mean: number): number {
  const failureCount = trialCount - count;
  const failureTerm = failureCount > 0 ? failureCount * Math.log((trialCount - mean) / failureCount) : 0;
  return Math.exp(count * Math.log(mean / count) + failureTerm);
}

function getRunLengths(sorted: ArrayLike<number>, isEqual = (a: number, b: number): boolean => a === b): number[] {
  const lengths: number[] = [];
  for (let i = 0; i < sorted.length; i++) {
    if (i > 0 && isEqual(sorted[i - 1], sorted[i])) lengths[lengths.length - 1]++;
    else lengths.push(1);
  }
  return lengths;
}

function countPairs(sizes: number[]): number {
  return sizes.reduce((total, size) => total + (size * (size - 1)) / 2, 0);
}
