import type { ResidualBatch } from "../residual-batches.js";
import type { FindingRow } from "./types.js";

const MAX_ROW_COUNT = 5;

/** Tracks the rows with the largest values of a non-negative score. */
export class LargestRows {
  readonly #largest: (Omit<FindingRow, "term"> & { score: number })[] = [];
  #total = 0;

  constructor(private readonly rowTerm = "row") {}

  /** @param rowIndices The row of each score in `batch`, if only some rows have one. */
  addBatch(batch: ResidualBatch, scores: Float64Array, rowIndices?: Int32Array): void {
    const { response, fitted, rowFactors, lines, firstRow } = batch;
    const largest = this.#largest;
    for (let index = 0; index < scores.length; index++) {
      const score = scores[index];
      this.#total += score;
      if (largest.length === MAX_ROW_COUNT && score <= largest[MAX_ROW_COUNT - 1].score) continue;
      const i = rowIndices?.[index] ?? index;
      largest.push({
        score,
        line: lines?.[i] ?? firstRow + i + 1,
        residual: (response[i] - fitted[i]) / rowFactors[i],
      });
      largest.sort((a, b) => b.score - a.score).splice(MAX_ROW_COUNT);
    }
  }

  /** Returns the tracked rows that satisfy `isReported`, largest first, and their fraction of the total score. */
  getRows(isReported: (score: number, total: number) => boolean): { rows: FindingRow[]; fraction: number } {
    const reported = this.#largest.filter(({ score }) => isReported(score, this.#total));
    return {
      rows: reported.map(({ line, residual }) => ({ line, term: this.rowTerm, residual })),
      fraction: reported.reduce((fraction, { score }) => fraction + score / this.#total, 0),
    };
  }
}
