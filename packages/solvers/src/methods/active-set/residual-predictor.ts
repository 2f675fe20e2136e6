import { addScaled } from "@tightfit/linalg/internal";

/** Linear extrapolation is unreliable beyond this ratio of the next step to the previous one. */
const MAX_EXTRAPOLATION_RATIO = 2;
/** A prediction costs one scan, which is amortized only if at least this many columns enter per multiplier. */
const MIN_ENTRY_RATE = 0.7;

/** Extrapolates a path's residual from its last two values. Between breakpoints, it is linear in the multiplier. */
export class ResidualPredictor {
  /** The number of columns that entered at the current multiplier. The caller increments it. */
  entryCount = 0;
  /** The exponential moving average of `entryCount`. */
  #entryRate = 0;
  readonly #previousResidual: Float64Array;
  readonly #prediction: Float64Array;
  #previousMultiplier = NaN;

  constructor(rowCount: number) {
    this.#previousResidual = new Float64Array(rowCount);
    this.#prediction = new Float64Array(rowCount);
  }

  reset(): void {
    this.#previousMultiplier = NaN;
    this.#entryRate = this.entryCount = 0;
  }

  /**
   * Records the residual at `multiplier`. Returns its prediction at `nextMultiplier`, or undefined if not worth a scan.
   */
  predict(residual: Float64Array, multiplier: number, nextMultiplier: number): Float64Array | undefined {
    this.#entryRate += (this.entryCount - this.#entryRate) / 4;
    this.entryCount = 0;
    const extrapolationRatio = (multiplier - nextMultiplier) / (this.#previousMultiplier - multiplier);
    const prediction =
      this.#entryRate > MIN_ENTRY_RATE && extrapolationRatio > 0 && extrapolationRatio < MAX_EXTRAPOLATION_RATIO
        ? this.#prediction
        : undefined;
    if (prediction)
      addScaled(residual, -extrapolationRatio, addScaled(this.#previousResidual, -1, residual, prediction), prediction);
    this.#previousResidual.set(residual);
    this.#previousMultiplier = multiplier;
    return prediction;
  }
}
