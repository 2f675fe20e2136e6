import { validateInteger, validateKeys, validatePositive, withJsonArrays } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import { findLeadingDependence } from "../basis.js";
import { getStatus, type Constant } from "../bracket.js";
import { Budget, SEARCH_OPTION_KEYS, type SearchOptions } from "../budget.js";
import { Gram } from "../gram.js";
import { Cone } from "./cone.js";
import { createWitnessSearch } from "./descent.js";
import { BracketState, type Proof } from "./bracket-state.js";
import { isRelaxationVacuous, proveClipped, proveEntrywise, proveFloor } from "./floors.js";
import { MAX_RELAXATION_COLUMNS, proveByRelaxation } from "./relaxation.js";

export interface RestrictedEigenvalueOptions extends SearchOptions {
  /** From 1 to p. */
  sparsity: number;
  /** The width of the cone, above 0. Theorem 4.2 needs `coneWidth(gamma)`. */
  c0: number;
}

/** The witness is a unit vector of the cone, and attains the upper end. */
export interface RestrictedEigenvalue extends Constant {
  sparsity: number;
  c0: number;
  proof: Proof;
  /** Whether the cone is the whole space. The constant is then the smallest singular value, for any sparsity. */
  coneIsEverything: boolean;
}

/**
 * The restricted eigenvalue $\kappa(c_0, s)$ (Bellec, section 4.2): the least $\|Xu\| / (\sqrt{n} \|u\|)$ over the
 * vectors whose entries, except the s largest, have an l1 norm of at most $c_0 \sqrt{s} \|u\|$.
 */
export function restrictedEigenvalue(design: Design, options: RestrictedEigenvalueOptions): RestrictedEigenvalue {
  validateKeys("restrictedEigenvalue", options, ["sparsity", "c0", ...SEARCH_OPTION_KEYS]);
  const { sparsity, c0 } = options;
  const budget = new Budget(options);
  const gram = new Gram(design, budget);
  validateInteger("sparsity", sparsity, 1, gram.size);
  validatePositive("The restricted eigenvalue's c0", c0);

  const cone = new Cone(gram.size, sparsity, c0);
  const state = new BracketState(gram, cone);
  const runStep = (step: () => void, fraction?: number): void => {
    if (!state.isClosed) budget.runStep(step, fraction);
  };
  const starts: Float64Array[] = [];
  const recordStart = (vector: Float64Array): void => {
    state.recordWitness(vector);
    starts.push(vector);
  };

  runStep(() => proveEntrywise(state, budget), 0.2);
  if (gram.size <= gram.rowCount && gram.fitsInMemory) {
    const proveSpectralFloor = (): void =>
      recordStart(proveFloor(state, { remainder: gram.getMatrix(), entryBound: 0, proof: "spectrum" }, budget).vector);
    runStep(proveSpectralFloor, cone.isWholeSpace ? undefined : 0.5);
  } else if (gram.size > gram.rowCount && cone.containsAllSparseVectors(gram.rowCount + 1)) {
    runStep(() => {
      const { support, weights } = findLeadingDependence(gram, budget);
      recordStart(gram.scatter(support, weights));
    }, 0.5);
  }

  // If the cone is the whole space, R = 0 is optimal.
  const isProvable = gram.fitsInMemory && !cone.isWholeSpace && !isRelaxationVacuous(state);
  runStep(createWitnessSearch(state, starts, budget), isProvable ? 0.25 : undefined);
  if (isProvable) runStep(() => proveClipped(state, budget), gram.size <= MAX_RELAXATION_COLUMNS ? 0.25 : undefined);
  if (isProvable && gram.size <= MAX_RELAXATION_COLUMNS) runStep(() => proveByRelaxation(state, budget));
  budget.retryInterruptedSteps(() => state.isClosed);

  const { lower, upper, witness, proof } = state;
  const status = getStatus(state, state.unit, budget);
  return withJsonArrays({ lower, upper, witness, status, sparsity, c0, proof, coneIsEverything: cone.isWholeSpace });
}
