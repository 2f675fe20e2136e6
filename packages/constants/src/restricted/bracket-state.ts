import { norm, scale } from "@tightfit/linalg/internal";
import { isClosed } from "../bracket.js";
import type { Gram } from "../gram.js";
import type { Cone } from "./cone.js";

/**
 * The method that proves the lower bound of a restricted eigenvalue.
 *
 * - `"none"`: no method; the bound is 0.
 * - `"spectrum"`: the smallest singular value of the whole design.
 * - `"entrywise"`: the largest correlation between two columns.
 * - `"clipped"`: the smallest eigenvalue after subtracting the clipped correlations.
 * - `"semidefinite"`: a dual point of the semidefinite relaxation.
 */
export type Proof = "none" | "spectrum" | "entrywise" | "clipped" | "semidefinite";

/** The best bracket so far. */
export class BracketState {
  lower = 0;
  proof: Proof = "none";
  upper = Infinity;
  witness: Float64Array;
  /** The minimum column norm, an upper bound on the constant. */
  readonly unit: number;

  constructor(
    readonly gram: Gram,
    readonly cone: Cone,
  ) {
    this.unit = gram.norms.reduce((a, b) => Math.min(a, b));
    this.witness = gram.scatter([gram.norms.indexOf(this.unit)], [1]);
    this.recordWitness(this.witness);
  }

  get isClosed(): boolean {
    return isClosed(this, this.unit);
  }

  recordWitness(vector: Float64Array): void {
    if (!this.cone.contains(vector)) return;
    const { upper } = this.gram.boundNormRatio(vector);
    if (!(upper < this.upper)) return;
    this.upper = upper;
    this.witness = scale(vector, 1 / norm(vector));
  }

  /** @param floor A proved lower bound on the square of the constant. */
  recordFloor(floor: number, proof: Proof): void {
    if (!(floor > this.lower ** 2)) return;
    this.lower = Math.sqrt(floor);
    this.proof = proof;
  }
}
