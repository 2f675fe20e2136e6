// The sandwich estimate of V = Cov(Q'ε), where Q is an orthonormal basis of the columns. A unit g is a row, a cluster or
// a block of rows, and units are independent. With least-squares residuals e,
//
//   V = Σ s_g s_g',   s_g = Q_g'(I − Q_g Q_g')^(−a) e_g = (I − Q_g'Q_g)^(−a) Q_g'e_g.
//
// a = ½ is HC2 or CR2, which is unbiased for i.i.d. noise, and a = 1 is HC3 or CR3, which approximates the jackknife.
// Weighted rows are multiplied by the square roots of their weights beforehand.
import type { Design } from "@tightfit/linalg";
import { addScaled, dot, scale } from "@tightfit/linalg/internal";
import { addOuterProduct, combineRows, decomposeSymmetric, multiplyRows, type Eigenpair } from "./matrices.js";

/** A direction whose leverage is within this tolerance of 1 has no residual. */
const FULL_LEVERAGE_TOLERANCE = 1e-4;
/** Below this leverage, the correction is smaller than the rounding error of the eigenvector. */
const MIN_LEVERAGE = 1e-12;
const MAX_LEVERAGE_CLAMP = 0.25;

export interface SandwichOptions {
  /** k, the dimension of the basis. */
  rank: number;
  /** n, the number of rows in all batches together. It must exceed `rank`. */
  rowCount: number;
  /** e'e / (n − k). It is assigned to the directions of leverage 1. */
  pooledVariance: number;
}

export interface SandwichEstimate {
  /** a, the exponent of the leverage correction. */
  exponent: 0.5 | 1;
  /** V, a row-major k × k matrix. */
  covariance: Float64Array;
  /** The effective degrees of freedom of tr V, by Satterthwaite's approximation. */
  degreesOfFreedom: number;
}

export interface SandwichResult {
  /** The estimates for a = ½ and for a = 1, in that order. */
  estimates: SandwichEstimate[];
  /** The number of directions of leverage 1, such as a level that occurs in one unit only. */
  fullLeverageCount: number;
}

/** The sufficient statistics of an incomplete unit: Q_g'e_g, and either the rows of Q_g or, if smaller, Q_g'Q_g. */
interface OpenUnit {
  score: Float64Array;
  rows: Float64Array[];
  gram?: Float64Array;
}

/** The mean and variance of t_g = ‖s_g‖² over the units, by Welford's algorithm. */
export class TraceMoments {
  #count = 0;
  #mean = 0;
  /** √Σ(t_g − t̄)². Its square could overflow. */
  #deviationNorm = 0;

  add(trace: number): void {
    const deviation = trace - this.#mean;
    this.#mean += deviation / ++this.#count;
    this.#deviationNorm = Math.hypot(this.#deviationNorm, deviation * Math.sqrt(1 - 1 / this.#count));
  }

  /** Returns 2(Σ t_g)² / Σ(t_g − t̄)², which is infinite if all t_g are equal. */
  getDegreesOfFreedom(): number {
    return this.#deviationNorm > 0 ? 2 * ((this.#count * this.#mean) / this.#deviationNorm) ** 2 : Infinity;
  }
}

/** The running sums for one exponent a. */
interface ScoreSums {
  exponent: 0.5 | 1;
  covariance: Float64Array;
  traces: TraceMoments;
}

function addScore({ covariance, traces }: ScoreSums, score: Float64Array): void {
  addOuterProduct(covariance, 1, score);
  traces.add(dot(score, score));
}

/**
 * Returns (1 − leverage)^(−a). For a = 1 it is clamped. The clamp decreases with k/n, so that one row of high leverage in
 * a long table is still corrected in full.
 */
export function computeLeverageInflation(leverage: number, exponent: 0.5 | 1, options: SandwichOptions): number {
  if (exponent === 0.5) return 1 / Math.sqrt(1 - leverage);
  return 1 / Math.max(1 - leverage, Math.min(MAX_LEVERAGE_CLAMP, options.rank / options.rowCount));
}

/** Accumulates the sandwich estimates over batches of rows. Memory is O(k²), plus O(k·min(size, k)) per open unit. */
export class SandwichAccumulator {
  readonly #sums: ScoreSums[];
  readonly #openUnits = new Map<unknown, OpenUnit>();
  #fullLeverageCount = 0;

  constructor(private readonly options: SandwichOptions) {
    this.#sums = ([0.5, 1] as const).map((exponent) => ({
      exponent,
      covariance: new Float64Array(options.rank ** 2),
      traces: new TraceMoments(),
    }));
  }

  /**
   * Adds each row of `basis` as a unit, and returns its contribution to the trace of the HC3 estimate.
   *
   * @param probabilities If the rows are a random sample: the probability with which each was included.
   */
  addIndependentRows(basis: Design, residuals: Float64Array, probabilities?: Float64Array): Float64Array {
    const [leverages, column] = [new Float64Array(basis.rows), new Float64Array(basis.rows)];
    for (const j of basis.allColumns) {
      basis.column(j, column);
      for (let i = 0; i < column.length; i++) leverages[i] += column[i] * column[i];
    }
    const pooledDeviation = Math.sqrt(this.options.pooledVariance);
    this.#fullLeverageCount += leverages.filter(hasFullLeverage).length;
    const [, jackknifeTraces] = this.#sums.map(({ exponent, covariance, traces }) => {
      const rowFactors = leverages.map(
        (leverage, i) =>
          (hasFullLeverage(leverage)
            ? pooledDeviation
            : Math.abs(residuals[i]) * computeLeverageInflation(leverage, exponent, this.options)) /
          Math.sqrt(probabilities?.[i] ?? 1),
      );
      using scores = basis.rescaled({ rowFactors });
      addScaled(covariance, 1, scores.gram(), covariance);
      const rowTraces = leverages.map((leverage, i) => leverage * rowFactors[i] ** 2);
      for (const trace of rowTraces) traces.add(trace);
      return rowTraces;
    });
    return jackknifeTraces;
  }

  /** Adds row i of `basis` to the unit `unitIds[i]`. A unit may continue in later batches. */
  addGroupedRows(basis: Design, residuals: Float64Array, unitIds: ArrayLike<unknown>): void {
    const { rank } = this.options;
    const columns = Array.from(basis.allColumns, (j) => basis.column(j));
    for (let i = 0; i < basis.rows; i++) {
      const row = new Float64Array(rank);
      for (let j = 0; j < rank; j++) row[j] = columns[j][i];
      const unit = this.#openUnits.get(unitIds[i]) ?? { score: new Float64Array(rank), rows: [] };
      this.#openUnits.set(unitIds[i], unit);
      addScaled(unit.score, residuals[i], row, unit.score);
      unit.rows.push(row);
      if (!unit.gram && unit.rows.length <= rank) continue;
      unit.gram ??= new Float64Array(rank * rank);
      for (const storedRow of unit.rows.splice(0)) addOuterProduct(unit.gram, 1, storedRow);
    }
  }

  /** Completes all units, and returns the estimates. */
  finish(): SandwichResult {
    for (const unit of this.#openUnits.values()) this.#addUnit(unit);
    this.#openUnits.clear();
    const { rank, rowCount } = this.options;
    return {
      estimates: this.#sums.map((sums) => ({
        exponent: sums.exponent,
        covariance: sums.covariance.slice(),
        degreesOfFreedom: Math.min(rowCount - rank, sums.traces.getDegreesOfFreedom()),
      })),
      fullLeverageCount: this.#fullLeverageCount,
    };
  }

  #addUnit(unit: OpenUnit): void {
    const eigenpairs = decomposeUnit(unit, this.options.rank);
    const fullLeverage = eigenpairs.filter(({ value }) => hasFullLeverage(value));
    this.#fullLeverageCount += fullLeverage.length;
    for (const sums of this.#sums) {
      const score = unit.score.slice();
      for (const { value, vector } of eigenpairs) {
        const inflation = hasFullLeverage(value) ? 0 : computeLeverageInflation(value, sums.exponent, this.options);
        addScaled(score, (inflation - 1) * dot(vector, unit.score), vector, score);
      }
      addScore(sums, score);
      for (const { value, vector } of fullLeverage) {
        addScore(sums, scale(vector, Math.sqrt(value * this.options.pooledVariance)));
      }
    }
  }
}

export function hasFullLeverage(leverage: number): boolean {
  return 1 - leverage < FULL_LEVERAGE_TOLERANCE;
}

/** Returns the non-zero eigenpairs of Q_g'Q_g. For a unit of at most k rows they come from the smaller Q_g Q_g'. */
function decomposeUnit({ rows, gram }: OpenUnit, rank: number): Eigenpair[] {
  if (gram) return decomposeSymmetric(gram, rank).filter(({ value }) => value > MIN_LEVERAGE);
  const rowProducts = Float64Array.from(rows.flatMap((row) => [...multiplyRows(rows, row)]));
  return decomposeSymmetric(rowProducts, rows.length)
    .filter(({ value }) => value > MIN_LEVERAGE)
    .map(({ value, vector }) => ({ value, vector: combineRows(rows, scale(vector, 1 / Math.sqrt(value)), rank) }));
}
