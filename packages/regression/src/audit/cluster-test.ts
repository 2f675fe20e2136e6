import { chiCdf } from "@tightfit/stochastic/internal";
import type { ResidualBatch } from "./residual-batches.js";

/** With fewer groups, a column is an omitted category, and too few units remain for a sandwich estimate. */
const MIN_GROUP_COUNT = 5;
/** Groups after this many are not tested, which bounds the memory. */
const MAX_GROUP_COUNT = 20_000;
// A column that is computed from the response, such as its logarithm or a part of it, is correlated with the response.
// Fixing its value also limits the response, so within a group the residuals oppose the fitted values.
const MIN_DERIVED_RESPONSE_CORRELATION = 0.5;
const MAX_DERIVED_WITHIN_CORRELATION = -0.2;

export interface ClusterTestResult {
  /** The number of groups, up to a limit. */
  groupCount: number;
  /** The mean correlation of two residuals in one group. */
  correlation: number;
  /** 1 if the column is derived from the response, since its groups then agree whether or not the rows are dependent. */
  pValue: number;
  /** The z-score of the correlation between neighbouring rows that are in different groups. */
  boundaryZScore: number;
}

/** The means and centered cross-products of pairs (x, y), by Welford's algorithm. */
class PairMoments {
  count = 0;
  xMean = 0;
  yMean = 0;
  xx = 0;
  xy = 0;
  yy = 0;

  add(x: number, y: number): void {
    const [xDeviation, yDeviation] = [x - this.xMean, y - this.yMean];
    this.xMean += xDeviation / ++this.count;
    this.yMean += yDeviation / this.count;
    this.xx += xDeviation * (x - this.xMean);
    this.xy += xDeviation * (y - this.yMean);
    this.yy += yDeviation * (y - this.yMean);
  }
}

function computePooledCorrelation(groups: Iterable<PairMoments>): number {
  let [xx, xy, yy] = [0, 0, 0];
  for (const group of groups) [xx, xy, yy] = [xx + group.xx, xy + group.xy, yy + group.yy];
  return xy / Math.sqrt(xx) / Math.sqrt(yy);
}

/** Tests whether the residuals of rows that share a value are positively correlated. It allows unequal variances. */
export class ClusterTest {
  /** For each group, the moments of (residual, fitted value). */
  readonly #groups = new Map<number, { moments: PairMoments; fourthPowerSum: number }>();
  readonly #idResponseMoments = new PairMoments();
  #previous = { id: NaN, residual: 0 };
  #boundaryProductSum = 0;
  #boundarySquareSum = 0;

  /** Rows whose ID is NaN belong to no group. */
  addBatch(ids: ArrayLike<number>, { whitened, fitted, response }: ResidualBatch): void {
    const previous = this.#previous;
    whitened.forEach((residual, i) => {
      const id = ids[i];
      if (id !== previous.id) {
        this.#boundaryProductSum += residual * previous.residual;
        this.#boundarySquareSum += (residual * previous.residual) ** 2;
      }
      previous.id = id;
      previous.residual = residual;
      let group = this.#groups.get(id);
      if (!group) {
        if (Number.isNaN(id) || this.#groups.size >= MAX_GROUP_COUNT) return;
        this.#groups.set(id, (group = { moments: new PairMoments(), fourthPowerSum: 0 }));
      }
      group.moments.add(residual, fitted[i]);
      group.fourthPowerSum += (residual * residual) ** 2;
      this.#idResponseMoments.add(id, response[i]);
    });
  }

  /** Compares Σ_g (Σ e)² with the scaled chi-squared distribution that has its mean and variance under random signs. */
  getResult(): ClusterTestResult {
    let [statistic, mean, variance, pairWeight] = [0, 0, 0, 0];
    for (const { moments, fourthPowerSum } of this.#groups.values()) {
      const { count, xMean, xx } = moments;
      if (count < 2) continue;
      const squareSum = xx + count * xMean ** 2;
      statistic += (count * xMean) ** 2;
      mean += squareSum;
      variance += 2 * (squareSum ** 2 - fourthPowerSum);
      pairWeight += (count - 1) * squareSum;
    }
    const groupCount = this.#groups.size;
    const degreesOfFreedom = (2 * mean * mean) / variance;
    const isTestable = groupCount >= MIN_GROUP_COUNT && variance > 0 && !this.#isDerivedFromResponse();
    return {
      groupCount,
      correlation: (statistic - mean) / (pairWeight || Infinity),
      pValue: isTestable ? 1 - chiCdf(Math.sqrt((degreesOfFreedom * statistic) / mean), degreesOfFreedom) : 1,
      boundaryZScore: this.#boundaryProductSum / (Math.sqrt(this.#boundarySquareSum) || Infinity),
    };
  }

  #isDerivedFromResponse(): boolean {
    return (
      Math.abs(computePooledCorrelation([this.#idResponseMoments])) > MIN_DERIVED_RESPONSE_CORRELATION &&
      computePooledCorrelation(this.#groups.values().map(({ moments }) => moments)) < MAX_DERIVED_WITHIN_CORRELATION
    );
  }
}
