import type { Bracket } from "@tightfit/core";
import type { Constant, Proof, TheoremStatement, ConstantStatus } from "@tightfit/constants";

/** One entry of a witness vector. */
export interface Culprit {
  name: string;
  value: number;
  /** This entry's fraction of the witness's squared norm. */
  share: number;
}

/** A constant of the centred and scaled design. */
export interface NamedConstant extends Bracket {
  status: ConstantStatus;
  /** A vector, indexed as the result's `columns`, that attains one endpoint of the bracket. */
  witness: number[];
  /** The witness's largest entries, the largest first. */
  culprits: Culprit[];
  /** The number of largest entries that account for 90% of the witness's squared norm. */
  spread: number;
}

/** Section 4's statements, with λ as `fit` takes it, and errors and radii as root mean squares. */
export interface Theorems {
  lambda: number;
  sigma: number;
  gamma: number;
  sharpened: boolean;
  statements: TheoremStatement[];
  /** Theorem 4.5's d. */
  packingSize: number;
  /** Theorem 4.1's coefficients, in the original units. Null unless that theorem applies. */
  adversarialTarget: { name: string; value: number }[] | null;
}

export interface ConstantsResult {
  table: string;
  rows: number;
  columns: string[];
  centred: boolean;
  standardized: boolean;
  seconds: number;
  /** Whether any search timed out, in which case the brackets may differ between runs. */
  outOfTime: boolean;
  compatibility?: NamedConstant & { support: string[]; c0: number };
  isometry?: NamedConstant & { sparsity: number; shrinkage: NamedConstant; stretch: NamedConstant; squared: Bracket };
  restrictedEigenvalue?: NamedConstant & { sparsity: number; c0: number; proof: Proof; coneIsEverything: boolean };
  theorems?: Theorems;
  notes: string[];
}

const MAX_LISTED_ENTRIES = 25;
const MIN_NORM_FRACTION = 1e-8;
const SPREAD_NORM_FRACTION = 0.9;

export function attachColumnNames(
  { lower, upper, status, witness }: Constant,
  names: readonly string[],
): NamedConstant {
  const squaredNorm = witness.reduce((sum, value) => sum + value * value, 0);
  const ranked = Array.from(witness, (value, j) => ({ name: names[j], value, share: value ** 2 / squaredNorm }))
    .filter(({ share }) => share >= MIN_NORM_FRACTION)
    .sort((a, b) => b.share - a.share);
  let cumulativeFraction = 0;
  const spread = 1 + ranked.findIndex(({ share }) => (cumulativeFraction += share) >= SPREAD_NORM_FRACTION);
  return { lower, upper, status, witness: Array.from(witness), culprits: ranked.slice(0, MAX_LISTED_ENTRIES), spread };
}
