import type { RowBatch } from "../../problem/problem.js";

/** Absorbs the rounding error of undoing the centering and the weights. */
const TOLERANCE = 1e-9;
const MIN_ROW_COUNT = 20;
/** Whole numbers that start at 0 or 1 are treated as counts if their mean is below this fraction of their maximum. */
const MAX_COUNT_MEAN_RATIO = 0.35;
/** A logarithm is nearly linear on values whose maximum is below this multiple of their minimum. */
const MIN_LOG_RANGE_RATIO = 3;

/** Accumulates the range and the kind of the response's values. */
export class ResponseProfile {
  #min = Infinity;
  #max = -Infinity;
  #sum = 0;
  #rowCount = 0;
  #isIntegral = true;
  /** Up to three distinct values. */
  readonly #values: number[] = [];

  constructor(private readonly center: number) {}

  addBatch({ response, rowFactors }: RowBatch): void {
    const values = this.#values;
    for (let i = 0; i < response.length; i++) {
      const centered = response[i] / rowFactors[i];
      const tolerance = TOLERANCE * Math.abs(centered) + Number.EPSILON * Math.abs(this.center);
      const value = Math.abs(centered + this.center) <= tolerance ? 0 : centered + this.center;
      this.#min = Math.min(this.#min, value);
      this.#max = Math.max(this.#max, value);
      this.#sum += value;
      this.#isIntegral &&= Math.abs(value - Math.round(value)) <= tolerance;
      if (values.length < 3 && values.every((other) => Math.abs(other - value) > tolerance)) values.push(value);
    }
    this.#rowCount += response.length;
  }

  get isBinary(): boolean {
    return this.#values.length === 2 && this.#rowCount > 2;
  }

  get isCount(): boolean {
    const isSkewed = this.#sum / this.#rowCount < MAX_COUNT_MEAN_RATIO * this.#max;
    const startsAtOrigin = this.#min >= 0 && this.#min < 1.5;
    return !this.isBinary && this.#isIntegral && startsAtOrigin && isSkewed && this.#rowCount >= MIN_ROW_COUNT;
  }

  /** The logarithm that is defined for every value and changes their shape, if there is one. */
  get logarithm(): "log" | "log1p" | undefined {
    if (this.isBinary || this.#min < 0) return undefined;
    if (this.#min === 0) return this.#max + 1 >= MIN_LOG_RANGE_RATIO ? "log1p" : undefined;
    return this.#max >= MIN_LOG_RANGE_RATIO * this.#min ? "log" : undefined;
  }
}
