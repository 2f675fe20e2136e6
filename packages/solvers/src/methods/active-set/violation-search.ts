import { type Design, Screen } from "@tightfit/linalg";
import { CHOLESKY_BLOCK } from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import type { FreeSet } from "./free-set.js";

/**
 * Returns the signed KKT residual of coefficient j at `value`: its rate of descent, or 0 if neither direction descends.
 */
export function computeKktResidual(
  form: SeparableForm,
  j: number,
  value: number,
  negativeGradient: number,
  multiplier: number,
): number {
  const netGradient = negativeGradient - multiplier * form.tilt[j];
  const weight = multiplier * form.weight[j];
  const upward = netGradient - (value >= 0 ? weight : -weight);
  if (upward > 0) return value < form.upper[j] ? upward : 0;
  const downward = netGradient - (value > 0 ? weight : -weight);
  return downward < 0 && value > form.lower[j] ? downward : 0;
}

/**
 * Returns each column's entry threshold: the absolute correlation, per unit of multiplier and norm, below which it is
 * 0.
 */
export function computeEntryThresholds(
  { weight, tilt, lower, upper }: SeparableForm,
  norms: Float64Array,
): Float64Array {
  const thresholds = new Float64Array(norms.length);
  for (let j = 0; j < thresholds.length; j++) {
    const upward = upper[j] > 0 ? weight[j] + tilt[j] : Infinity;
    const downward = lower[j] < 0 ? weight[j] - tilt[j] : Infinity;
    thresholds[j] = norms[j] > 0 ? Math.min(upward, downward) / norms[j] : Infinity;
  }
  return thresholds;
}

/** Finds the fixed coefficients with the largest KKT violations. */
export class ViolationSearch {
  /** The largest violation that the last search ignored as below its threshold. */
  maxIgnoredViolation = 0;

  readonly #screen: Screen;
  readonly #entryThresholds: Float64Array;
  /** Infinite for a free column. Negative for a column fixed at a non-zero value, so that it is never screened out. */
  readonly #thresholds: Float64Array;
  #candidateCount = 0;
  readonly #topColumns = new Int32Array(CHOLESKY_BLOCK);
  readonly #scores = new Float64Array(CHOLESKY_BLOCK);

  constructor(
    private readonly design: Design,
    private readonly form: SeparableForm,
    private readonly coefficients: Float64Array,
    private readonly freeSet: FreeSet,
  ) {
    this.#screen = new Screen(design);
    this.#entryThresholds = computeEntryThresholds(form, design.columnNorms);
    this.#thresholds = this.#entryThresholds.slice();
  }

  reset(): void {
    this.#thresholds.set(this.#entryThresholds);
    this.#screen.reset();
  }

  markFree(j: number): void {
    this.#thresholds[j] = Infinity;
  }

  markFixed(j: number): void {
    this.#thresholds[j] =
      this.coefficients[j] === 0 || this.design.columnNorms[j] === 0 ? this.#entryThresholds[j] : -1;
  }

  /** Restricts the search to the columns that may violate their KKT conditions at `multiplier` or above. */
  scan(residual: Float64Array, multiplier: number): void {
    this.#candidateCount = this.#screen.scan(residual, this.#thresholds, multiplier);
  }

  /** Estimates the multiplier at which the first candidate enters. */
  estimateEntryMultiplier(): number {
    const { candidateColumns, estimates } = this.#screen;
    let multiplier = 0;
    for (let i = 0; i < this.#candidateCount; i++) {
      const threshold = this.#thresholds[candidateColumns[i]];
      if (threshold > 0 && Math.abs(estimates[i]) > multiplier * threshold)
        multiplier = Math.abs(estimates[i]) / threshold;
    }
    return multiplier;
  }

  /**
   * Stores in the free set up to `maxCount` candidates whose violation per unit of norm exceeds `threshold`. Returns
   * their count.
   */
  selectViolations(residual: Float64Array, multiplier: number, maxCount: number, threshold: number): number {
    this.maxIgnoredViolation = 0;
    const screen = this.#screen;
    const possibleCount = this.#rankCandidates(multiplier, maxCount, screen.error);
    const confirmedCount = this.#confirmViolations(residual, multiplier, Math.min(possibleCount, maxCount), threshold);
    if (confirmedCount > 0 || possibleCount <= maxCount) return confirmedCount;

    // The quantized products were too inaccurate to identify a violation, so use exact products.
    const { candidateColumns, estimates } = screen;
    this.design.correlate(residual, candidateColumns, this.#candidateCount, estimates);
    for (let i = 0; i < this.#candidateCount; i++) estimates[i] /= this.design.columnNorms[candidateColumns[i]];
    screen.error = 0;
    return this.#confirmViolations(
      residual,
      multiplier,
      Math.min(this.#rankCandidates(multiplier, maxCount, 0), maxCount),
      threshold,
    );
  }

  /**
   * After a scan of a predicted residual, stores the largest predicted violations, with KKT residuals at `residual`.
   */
  selectPredictedViolations(residual: Float64Array, multiplier: number, maxCount: number): number {
    const count = Math.min(this.#rankCandidates(multiplier, maxCount, 0), maxCount);
    if (count === 0) return 0;
    const { form, coefficients, freeSet } = this;
    const correlations = this.#scores;
    this.design.correlate(residual, this.#topColumns, count, correlations);
    for (let i = 0; i < count; i++) {
      const j = this.#topColumns[i];
      const negativeGradient = correlations[i] - freeSet.getRidge(j) * coefficients[j];
      freeSet.setCandidate(i, j, coefficients[j] || negativeGradient - multiplier * form.tilt[j], 0);
      freeSet.kktResiduals[freeSet.size + i] = negativeGradient - multiplier * freeSet.slopes[j];
    }
    return count;
  }

  /**
   * Sorts the `maxCount` largest possible violations into `#topColumns`, and returns the count of all possible
   * violations.
   */
  #rankCandidates(multiplier: number, maxCount: number, error: number): number {
    const { form, coefficients, freeSet } = this;
    const { candidateColumns, estimates } = this.#screen;
    const norms = this.design.columnNorms;
    const topColumns = this.#topColumns;
    const scores = this.#scores;
    let possibleCount = 0;
    for (let i = 0; i < this.#candidateCount; i++) {
      const j = candidateColumns[i];
      const value = coefficients[j];
      const negativeGradient = estimates[i] * norms[j] - freeSet.getRidge(j) * value;
      const margin = error * norms[j];
      const upward = computeKktResidual(form, j, value, negativeGradient + margin, multiplier);
      const score =
        Math.max(upward, -computeKktResidual(form, j, value, negativeGradient - margin, multiplier)) / norms[j];
      if (!(score > 0)) continue;
      let insertionIndex = possibleCount++;
      if (insertionIndex >= maxCount) {
        if (score <= scores[maxCount - 1]) continue;
        insertionIndex = maxCount - 1;
      }
      for (; insertionIndex > 0 && scores[insertionIndex - 1] < score; insertionIndex--) {
        scores[insertionIndex] = scores[insertionIndex - 1];
        topColumns[insertionIndex] = topColumns[insertionIndex - 1];
      }
      scores[insertionIndex] = score;
      topColumns[insertionIndex] = j;
    }
    return possibleCount;
  }

  #confirmViolations(residual: Float64Array, multiplier: number, count: number, threshold: number): number {
    if (count === 0) return 0;
    const { design, form, coefficients, freeSet } = this;
    const correlations = this.#scores;
    design.correlate(residual, this.#topColumns, count, correlations);
    let confirmedCount = 0;
    for (let i = 0; i < count; i++) {
      const j = this.#topColumns[i];
      const value = coefficients[j];
      const kktResidual = computeKktResidual(form, j, value, correlations[i] - freeSet.getRidge(j) * value, multiplier);
      if (Math.abs(kktResidual) <= threshold * design.columnNorms[j])
        this.maxIgnoredViolation = Math.max(this.maxIgnoredViolation, Math.abs(kktResidual));
      else freeSet.setCandidate(confirmedCount++, j, value || kktResidual, kktResidual);
    }
    return confirmedCount;
  }

  dispose(): void {
    this.#screen.dispose();
  }
}
