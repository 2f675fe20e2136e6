import { type Design, Screen } from "@tightfit/linalg";
import type { SeparableForm } from "@tightfit/penalties";
import { computeEntryThresholds, computeKktResidual } from "../active-set/violation-search.js";

/** A candidate's correlation exceeds this fraction of its entry threshold. */
const CANDIDATE_FRACTION = 0.8;
/** A candidate joins the working set if its correlation is within this fraction of its entry threshold. */
const ENTRY_MARGIN = 0.03;
const MIN_ENTERING_COLUMNS = 300;

export interface Selection {
  columns: Int32Array;
  /** The number of candidates that violate their KKT conditions. */
  violationCount: number;
  /** The largest of those violations, per unit of column norm. */
  maxViolation: number;
}

/**
 * The columns with a zero coefficient that are near or above their entry thresholds. In every method, `columns` is a
 * working set that contains the support of `coefficients`. The design's estimates must be exact, as a sparse one's are.
 */
export class CandidateSet {
  readonly #screen: Screen;
  readonly #entryThresholds: Float64Array;
  /** During a scan, infinite on the support. */
  readonly #thresholds: Float64Array;
  /** The correlations at the last `extrapolate` of its candidates, and NaN elsewhere. */
  readonly #previousEstimates: Float64Array;
  #previousColumns = new Int32Array(0);
  #count = 0;
  #multiplier = NaN;

  constructor(
    private readonly design: Design,
    private readonly form: SeparableForm,
    private readonly coefficients: Float64Array,
  ) {
    this.#screen = new Screen(design);
    this.#entryThresholds = computeEntryThresholds(form, design.columnNorms);
    this.#thresholds = this.#entryThresholds.slice();
    this.#previousEstimates = new Float64Array(design.columns).fill(NaN);
  }

  reset(): void {
    this.#screen.reset();
    this.#previousEstimates.fill(NaN);
  }

  /** Finds the candidates at `multiplier`, and their correlations with `residual`. */
  scan(residual: Float64Array, columns: Int32Array, multiplier: number): void {
    const { coefficients } = this;
    const thresholds = this.#thresholds;
    const entryThresholds = this.#entryThresholds;
    for (let i = 0; i < columns.length; i++) if (coefficients[columns[i]] !== 0) thresholds[columns[i]] = Infinity;
    this.#count = this.#screen.scan(residual, thresholds, CANDIDATE_FRACTION * multiplier);
    for (let i = 0; i < columns.length; i++) thresholds[columns[i]] = entryThresholds[columns[i]];
    this.#multiplier = multiplier;
  }

  /** Returns whether the last scan is likely to have found the columns that enter at the smaller `multiplier`. */
  covers(multiplier: number): boolean {
    return multiplier >= Math.sqrt(CANDIDATE_FRACTION) * this.#multiplier;
  }

  /** Adds to each correlation `ratio` times its change since the previous call. */
  extrapolate(ratio: number): void {
    const { candidateColumns, estimates } = this.#screen;
    const previous = this.#previousEstimates;
    const previousColumns = this.#previousColumns;
    const current = estimates.slice(0, this.#count);
    for (let i = 0; i < current.length; i++) estimates[i] += ratio * (current[i] - previous[candidateColumns[i]]) || 0;
    for (let i = 0; i < previousColumns.length; i++) previous[previousColumns[i]] = NaN;
    for (let i = 0; i < current.length; i++) previous[candidateColumns[i]] = current[i];
    this.#previousColumns = candidateColumns.slice(0, current.length);
  }

  /** Selects the support, and the candidates with the largest scores among those near or above their thresholds. */
  selectWorkingSet(columns: Int32Array, multiplier: number): Selection {
    const { candidateColumns, estimates } = this.#screen;
    const thresholds = this.#entryThresholds;
    const entryMultiplier = (1 - ENTRY_MARGIN) * multiplier;
    const entering = new Int32Array(this.#count);
    const scores = new Float64Array(this.#count);
    let [enteringCount, violationCount, maxViolation] = [0, 0, 0];
    for (let i = 0; i < entering.length; i++) {
      if (!(Math.abs(estimates[i]) > entryMultiplier * thresholds[candidateColumns[i]])) continue;
      const violation = this.#computeViolation(i, multiplier);
      const score = violation || -1 / this.#computeViolation(i, entryMultiplier);
      if (score === -Infinity) continue;
      entering[enteringCount] = candidateColumns[i];
      scores[enteringCount++] = score;
      violationCount += +(violation > 0);
      maxViolation = Math.max(maxViolation, violation);
    }
    const support = new Int32Array(columns.length);
    let supportSize = 0;
    for (let i = 0; i < columns.length; i++)
      if (this.coefficients[columns[i]] !== 0) support[supportSize++] = columns[i];
    const excessCount = enteringCount - Math.max(MIN_ENTERING_COLUMNS, supportSize);
    const minScore = excessCount > 0 ? scores.slice(0, enteringCount).sort()[excessCount] : -Infinity;
    // Merged in increasing order, in which the design's memory is read fastest.
    const selected = new Int32Array(supportSize + enteringCount);
    let [count, supportIndex] = [0, 0];
    for (let i = 0; i < enteringCount; i++) {
      while (supportIndex < supportSize && support[supportIndex] < entering[i])
        selected[count++] = support[supportIndex++];
      if (scores[i] >= minScore) selected[count++] = entering[i];
    }
    selected.set(support.subarray(supportIndex, supportSize), count);
    return { columns: selected.subarray(0, count + supportSize - supportIndex), violationCount, maxViolation };
  }

  /** Returns whether no column outside `columns` has a KKT residual per unit of norm above `tolerance`. */
  satisfiesKktOutside(columns: Int32Array, multiplier: number, tolerance: number): boolean {
    const { candidateColumns, estimates } = this.#screen;
    for (let i = 0; i < this.#count; i++) {
      const j = candidateColumns[i];
      if (!(Math.abs(estimates[i]) > multiplier * this.#entryThresholds[j])) continue;
      if (this.#computeViolation(i, multiplier) > tolerance && columns.lastIndexOf(j) < 0) return false;
    }
    return true;
  }

  #computeViolation(index: number, multiplier: number): number {
    const j = this.#screen.candidateColumns[index];
    const norm = this.design.columnNorms[j];
    return Math.abs(computeKktResidual(this.form, j, 0, this.#screen.estimates[index] * norm, multiplier)) / norm;
  }

  dispose(): void {
    this.#screen.dispose();
  }
}
