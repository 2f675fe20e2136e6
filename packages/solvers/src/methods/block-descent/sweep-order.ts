import { createFixedRandomStream } from "@tightfit/core/internal";
import { gather, type RunningProduct } from "@tightfit/linalg/internal";
import { createGramOperator, estimateMaxEigenvalue } from "./block-gram.js";
import type { GroupTable } from "./group-table.js";

const MAX_SAMPLED_GROUPS = 128;
/** The eigenvalue that a common factor must add to the working set for a new order in each sweep to be faster. */
const MIN_COMMON_EIGENVALUE = 5;

/**
 * The order in which blocks are updated. If many blocks share a common factor, any fixed order converges slowly, with
 * rotating errors that the path's extrapolation amplifies. So each descent has a new order, and under a strong factor
 * each sweep has. Otherwise a fixed order within a descent converges faster, and suits Anderson acceleration.
 */
export class SweepOrder {
  /** An estimate of the fraction of a column's squared norm that lies along the strongest common factor. */
  readonly #commonFraction: number;
  #random = createFixedRandomStream();

  constructor({ members, starts, weights, norms }: GroupTable, product: RunningProduct, rowCount: number) {
    const count = Math.min(weights.length, MAX_SAMPLED_GROUPS);
    const sample = new Int32Array(count).map((_, k) => members[starts[Math.floor((k * weights.length) / count)]]);
    const independentEigenvalue = (1 + Math.sqrt(count / rowCount)) ** 2;
    const eigenvalue = estimateMaxEigenvalue(gather(norms, sample), createGramOperator(product, sample));
    this.#commonFraction = (eigenvalue - independentEigenvalue) / count;
  }

  shouldShuffleEachSweep(blockCount: number): boolean {
    return this.#commonFraction * blockCount > MIN_COMMON_EIGENVALUE;
  }

  shuffle(blockCount: number): Int32Array {
    return this.#random.permutation(blockCount);
  }

  reset(): void {
    this.#random = createFixedRandomStream();
  }
}
