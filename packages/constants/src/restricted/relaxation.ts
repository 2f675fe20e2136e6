import { addScaled, ColumnMatrix, maxAbs, range } from "@tightfit/linalg/internal";
import { l1Ball, simplex, type Penalty } from "@tightfit/penalties";
import { BLOCK_SPEEDUP, type Budget } from "../budget.js";
import type { Eigenpair } from "../eigen.js";
import type { SymmetricMatrix } from "../gram.js";
import { EigenTracker } from "./eigen-tracker.js";
import type { BracketState } from "./bracket-state.js";
import { proveFloor, type Floor } from "./floors.js";

/** The maximum column count at which one iteration is short enough to respect the deadline. */
export const MAX_RELAXATION_COLUMNS = 1500;

/** The maximum rank of Z, and the number of eigenvectors tracked beyond its current rank. */
const MAX_RANK = 100;
const EXTRA_VECTORS = 8;

const ITERATIONS_PER_ROUND = 15;
const MAX_ROUNDS = 40;

/** Stop when two rounds together change the bound by less than this fraction of the bracket's width. */
const STALL_TOLERANCE = 0.004;

/** Z has trace 1 and l1 norm L², so an ADMM penalty near κ²p/L² balances the terms. This multiple of it was tuned. */
const ADMM_PENALTY_FACTOR = 0.25;

/** Improves the lower bound until it converges to the optimal value of the relaxation. */
export function proveByRelaxation(state: BracketState, budget: Budget): void {
  const relaxation = new Relaxation(state, budget);
  try {
    let previous: Floor | undefined;
    let previousChange = Infinity;
    for (let round = 0; round < MAX_ROUNDS && !state.isClosed; round++) {
      budget.reportProgress("restricted eigenvalue: semidefinite bound", round, MAX_ROUNDS);
      for (let i = 0; i < ITERATIONS_PER_ROUND; i++) relaxation.iterate(i === 0 ? previous?.vector : undefined);
      const certificate = proveFloor(state, { ...relaxation.getDualPoint(), proof: "semidefinite" }, budget);
      const change = previous ? Math.abs(certificate.floor - previous.floor) : Infinity;
      if (change + previousChange < STALL_TOLERANCE * (state.upper ** 2 - certificate.floor)) return;
      [previous, previousChange] = [certificate, change];
    }
  } finally {
    relaxation.dispose();
  }
}

/**
 * Minimizes $\operatorname{tr} GZ$ over positive semidefinite Z of trace 1 with $\sum |Z_{ij}| \le L^2$, by ADMM on the
 * two constraints. The multiplier of the second is a valid R at every iteration, so the steps may be inexact: Z is
 * built from a few approximate eigenvectors.
 */
class Relaxation {
  readonly #size: number;
  readonly #ball: Penalty;
  readonly #budget: Budget;
  /** The ADMM penalty parameter on the difference between Z and its copy. */
  readonly #admmPenalty: number;

  // Matrices in column-major order.
  readonly #gram: Float64Array;
  /** Z. */
  readonly #primal: Float64Array;
  /** Z's copy in the l1 ball. */
  #copy: Float64Array;
  /** The scaled dual variable: −R divided by the ADMM penalty. */
  readonly #multiplier: Float64Array;
  readonly #tracker: EigenTracker;
  #rank = 1;

  constructor({ gram, cone, upper }: BracketState, budget: Budget) {
    const { size } = gram;
    this.#size = size;
    this.#ball = l1Ball({ radius: cone.squaredRadius });
    this.#budget = budget;
    this.#admmPenalty = (ADMM_PENALTY_FACTOR * upper ** 2 * size) / cone.squaredRadius;
    this.#gram = new Float64Array(size ** 2);
    gram.getMatrix().forEach((column, j) => this.#gram.set(column, j * size));
    this.#primal = new Float64Array(size ** 2);
    this.#copy = new Float64Array(size ** 2);
    this.#multiplier = new Float64Array(size ** 2);
    this.#tracker = new EigenTracker(size, MAX_RANK, budget);
  }

  /** @param hint A direction to add to the eigenvector search space. */
  iterate(hint?: Float64Array): void {
    const size = this.#size;
    const [gram, copy, multiplier, admmPenalty] = [this.#gram, this.#copy, this.#multiplier, this.#admmPenalty];
    for (let j = 0, offset = 0; j < size; j++) {
      const column = this.#tracker.getColumn(j);
      for (let i = 0; i < size; i++, offset++)
        column[i] = gram[offset] / admmPenalty + multiplier[offset] - copy[offset];
    }
    this.#setPrimal(this.#tracker.refine(Math.min(size, MAX_RANK, this.#rank + EXTRA_VECTORS), hint));

    this.#budget.spend(25 * gram.length);
    addScaled(multiplier, 1, this.#primal, multiplier);
    this.#copy = this.#ball.prox(multiplier, 1);
    addScaled(multiplier, -1, this.#copy, multiplier);
  }

  getDualPoint(): { remainder: SymmetricMatrix; entryBound: number } {
    const size = this.#size;
    const entries = addScaled(this.#gram, this.#admmPenalty, this.#multiplier);
    const remainder = Array.from({ length: size }, (_, j) => entries.subarray(j * size, (j + 1) * size));
    return { remainder, entryBound: this.#admmPenalty * maxAbs(this.#multiplier) };
  }

  dispose(): void {
    this.#tracker.dispose();
  }

  /** Sets Z to the projection of the negated tracked matrix onto the positive semidefinite matrices of trace 1. */
  #setPrimal(lowest: Eigenpair[]): void {
    const size = this.#size;
    const weights = simplex({ total: 1 }).prox(
      Float64Array.from(lowest, ({ value }) => -value),
      1,
    );
    const roots = weights.filter((weight) => weight > 0).map(Math.sqrt);
    this.#rank = roots.length;
    this.#budget.spend(size ** 2 * (2 + roots.length / BLOCK_SPEEDUP));
    const root = new ColumnMatrix(roots.length, size);
    for (let j = 0; j < size; j++) {
      const row = root.column(j);
      for (let k = 0; k < row.length; k++) row[k] = roots[k] * lowest[k].vector[j];
    }
    const allColumns = range(size);
    root.crossDots({ left: allColumns, leftCount: size, right: allColumns, rightCount: size, out: this.#primal });
    root.dispose();
  }
}
