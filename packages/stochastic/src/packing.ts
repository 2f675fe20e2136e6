import { randomStream } from "@tightfit/core";
import {
  createArgumentError,
  DEFAULT_SEED,
  validateInteger,
  validateKeys,
  withJsonArrays,
} from "@tightfit/core/internal";

export interface PackingOptions {
  columns: number;
  /** The size d of each support: an integer below `columns` / 5. */
  sparsity: number;
  /** The maximum number of supports, 10,000 by default. The lemma's count is exponential in d. */
  limit?: number;
  seed?: number;
}

const PACKING_KEYS = ["columns", "sparsity", "limit", "seed"];

export interface Packing {
  /** Sorted sets of d indices, with pairwise Hamming distance above d. */
  supports: Int32Array[];
  /** The logarithm of the count that the lemma guarantees, $(d/2)\log(p/5d)$. */
  logPromised: number;
  /** Whether that count was reached. Otherwise `supports` is a valid packing of `limit` sets. */
  complete: boolean;
}

/**
 * Constructs a packing of sparse supports (Lemma A.1, the Varshamov–Gilbert bound).
 *
 * It uses rejection sampling. A random support shares half of its indices with a given one with probability at most
 * $(4d/p)^{d/2}$, so the acceptance rate stays above 1/10 up to the lemma's count.
 */
export function sparsePacking(options: PackingOptions): Packing {
  validateKeys("sparsePacking", options, PACKING_KEYS);
  const { columns, sparsity, limit = 10_000, seed = DEFAULT_SEED } = options;
  for (const [name, value] of Object.entries({ columns, sparsity, limit })) validateInteger(name, value, 1);
  if (5 * sparsity >= columns) {
    throw createArgumentError("sparsity", sparsity, `below a fifth of the ${columns} columns`);
  }
  const guaranteedCount = Math.ceil((columns / (5 * sparsity)) ** (sparsity / 2));
  const random = randomStream(seed, "packing");
  const supportIndex = new SupportIndex();
  while (supportIndex.supports.length < Math.min(guaranteedCount, limit)) {
    const candidate = random.subset(columns, sparsity);
    if (supportIndex.findOverlapping(candidate) === undefined) supportIndex.add(candidate);
  }
  const logPromised = (sparsity / 2) * Math.log(columns / (5 * sparsity));
  return withJsonArrays({ supports: supportIndex.supports, logPromised, complete: guaranteedCount <= limit });
}

/** Checks that each support has d distinct indices in range, and that all pairwise Hamming distances exceed d. */
export function verifyPacking(
  supports: readonly ArrayLike<number>[],
  options: Pick<PackingOptions, "columns" | "sparsity">,
): { valid: true } | { valid: false; reason: string } {
  validateKeys("verifyPacking", options, PACKING_KEYS);
  const { columns, sparsity } = options;
  const supportIndex = new SupportIndex();
  for (const [index, candidate] of supports.entries()) {
    const indices = new Set(Array.from(candidate).filter((j) => Number.isInteger(j) && j >= 0 && j < columns));
    if (candidate.length !== sparsity || indices.size !== sparsity) {
      return { valid: false, reason: `Support ${index} is not ${sparsity} distinct indices below ${columns}.` };
    }
    const support = Int32Array.from(indices);
    const overlappingIndex = supportIndex.findOverlapping(support);
    if (overlappingIndex !== undefined) {
      return {
        valid: false,
        reason: `Supports ${overlappingIndex} and ${index} have a Hamming distance of at most ${sparsity}.`,
      };
    }
    supportIndex.add(support);
  }
  return { valid: true };
}

/** An inverted index from columns to supports, so that a query visits only overlapping supports. */
class SupportIndex {
  readonly supports: Int32Array[] = [];
  readonly #supportsByColumn = new Map<number, number[]>();

  add(support: Int32Array): void {
    for (const column of support) {
      const supportIndices = this.#supportsByColumn.get(column) ?? [];
      supportIndices.push(this.supports.length);
      this.#supportsByColumn.set(column, supportIndices);
    }
    this.supports.push(support);
  }

  /** Returns the index of a stored support that contains at least half of `support`. */
  findOverlapping(support: Int32Array): number | undefined {
    const overlapCounts = new Int32Array(this.supports.length);
    for (const column of support) {
      for (const index of this.#supportsByColumn.get(column) ?? []) {
        if (2 * ++overlapCounts[index] >= support.length) return index;
      }
    }
    return undefined;
  }
}
