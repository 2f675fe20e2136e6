/** If ridge / factored ridge is at least this, each correction at least halves the error of a stale factor. */
const MIN_RIDGE_RATIO = 0.5;
/** The minimum number of corrections that a stale factor needs. */
const MIN_CORRECTIONS = 5;
/** Factoring k columns costs as much as k / COLUMNS_PER_SOLVE solves. */
const COLUMNS_PER_SOLVE = 14;

/** Decides between refactorization and iterative correction for a factor whose ridge is stale. */
export class RefactorizationPolicy {
  /** The number of solves that only corrected the ridge. The caller increments it. */
  corrections = 0;
  #totalCorrections = 0;
  #multiplierCount = 1;

  reset(): void {
    this.corrections = this.#totalCorrections = 0;
    this.#multiplierCount = 1;
  }

  /**
   * Called at each new multiplier. Refactoring once the marginal cost exceeds the average cost minimizes that average.
   */
  shouldRefactor(size: number, ratio: number): boolean {
    const refactorCost = size / COLUMNS_PER_SOLVE;
    const { corrections } = this;
    this.#totalCorrections += corrections;
    this.corrections = 0;
    const exceedsRefactorCost = corrections * this.#multiplierCount > refactorCost + this.#totalCorrections;
    this.#multiplierCount++;
    return exceedsRefactorCost || refactorCost < MIN_CORRECTIONS || !(ratio >= MIN_RIDGE_RATIO && ratio <= 1);
  }
}
