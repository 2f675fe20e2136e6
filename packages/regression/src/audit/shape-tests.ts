import { normalCdf } from "@tightfit/stochastic/internal";
import { SerialCorrelationTest } from "../dependence/serial-correlation.js";
import type { ResidualBatch } from "./residual-batches.js";
import type { ResidualCheck } from "./types.js";

/** The minimum sample size at which the normal approximation of the kurtosis is accurate. */
const MIN_ROWS_FOR_KURTOSIS = 20;

/** Tests the residuals for lag-1 autocorrelation and for excess kurtosis. */
export class ShapeTests {
  #rowCount = 0;
  readonly #serialTest = new SerialCorrelationTest();
  #squareSum = 0;
  #fourthPowerSum = 0;

  /** @param bias An upper bound on the autocorrelation induced by the least-squares projection. */
  constructor(private readonly bias: number) {}

  addBatch({ whitened }: ResidualBatch): void {
    for (const residual of whitened) {
      const square = residual * residual;
      this.#squareSum += square;
      this.#fourthPowerSum += square * square;
    }
    this.#serialTest.addValues(whitened);
    this.#rowCount += whitened.length;
  }

  getResults(): Omit<ResidualCheck, "passed">[] {
    const rowCount = this.#rowCount;
    const { correlation, zScore } = this.#serialTest.getResult(this.bias);
    const serialResult = { name: "serial-correlation", pValue: 2 * normalCdf(-zScore), observed: correlation } as const;
    if (rowCount < MIN_ROWS_FOR_KURTOSIS) return [serialResult];
    const kurtosis = (rowCount * this.#fourthPowerSum) / this.#squareSum ** 2;
    return [
      serialResult,
      { name: "heavy-tails", pValue: normalCdf(-computeKurtosisZScore(kurtosis, rowCount)), observed: kurtosis },
    ];
  }
}

/** Anscombe and Glynn's transformation of the kurtosis of n Gaussian values to a standard normal score. */
function computeKurtosisZScore(kurtosis: number, n: number): number {
  const mean = (3 * (n - 1)) / (n + 1);
  const variance = (24 * n * (n - 2) * (n - 3)) / ((n + 1) ** 2 * (n + 3) * (n + 5));
  const skewness =
    ((6 * (n * n - 5 * n + 2)) / ((n + 7) * (n + 9))) * Math.sqrt((6 * (n + 3) * (n + 5)) / (n * (n - 2) * (n - 3)));
  const shape = 6 + (8 / skewness) * (2 / skewness + Math.sqrt(1 + 4 / skewness ** 2));
  const shifted = 1 + ((kurtosis - mean) / Math.sqrt(variance)) * Math.sqrt(2 / (shape - 4));
  if (shifted <= 0) return -Infinity;
  return (1 - 2 / (9 * shape) - Math.cbrt((1 - 2 / shape) / shifted)) / Math.sqrt(2 / (9 * shape));
}
