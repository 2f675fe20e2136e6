import type { Design } from "@tightfit/linalg";
import { addScaled, subtract } from "@tightfit/linalg/internal";
import type { Anchor, Prediction } from "./descent.js";

/** The degree of the extrapolating polynomial is one less than this. */
const HISTORY_LENGTH = 3;
/** The maximum step in log(multiplier) to extrapolate over, relative to the previous step. */
const MAX_STEP_RATIO = 2;

interface PathPoint extends Omit<Anchor, "correlations"> {
  multiplier: number;
}

/** Extrapolates the most recent solutions of a path, by a polynomial in the multiplier. */
export class PathPredictor {
  /** The most recent solution is first. */
  #history: PathPoint[] = [];

  constructor(private readonly design: Design) {}

  reset(): void {
    this.#history = [];
  }

  /** `multiplier` must be below those already recorded. */
  record(multiplier: number, { columns, coefficients, residual }: Anchor): void {
    const oldest = this.#history.length === HISTORY_LENGTH ? this.#history.pop() : undefined;
    oldest?.coefficients.set(coefficients);
    oldest?.residual.set(residual);
    this.#history.unshift({
      multiplier,
      columns,
      coefficients: oldest?.coefficients ?? coefficients.slice(),
      residual: oldest?.residual ?? residual.slice(),
    });
  }

  /**
   * `columns` must contain the latest solution's support. A coefficient at 0 stays there. The extrapolation is linear for
   * one that became non-zero recently, and unless the solutions are exact, because a quadratic amplifies their errors
   * more than it gains.
   */
  predict(multiplier: number, isExact: boolean, columns: Int32Array): Prediction | undefined {
    const [last, second, third = second] = this.#history;
    if (!second || last.multiplier / multiplier > (second.multiplier / last.multiplier) ** MAX_STEP_RATIO)
      return undefined;
    // Newton's divided differences, as weights of the two most recent changes.
    const linearWeight = (multiplier - last.multiplier) / (last.multiplier - second.multiplier);
    const curvatureWeight = (multiplier - second.multiplier) / (last.multiplier - third.multiplier);
    const olderWeight = (multiplier - last.multiplier) / (second.multiplier - third.multiplier);
    const [current, previous, oldest] = [last.coefficients, second.coefficients, third.coefficients];
    const values = new Float64Array(columns.length);
    for (let i = 0; i < columns.length; i++) {
      const j = columns[i];
      if (current[j] === 0) continue;
      const linearStep = linearWeight * (current[j] - previous[j]);
      values[i] = current[j] + linearStep;
      if (isExact && third !== second && oldest[j] !== 0)
        values[i] += curvatureWeight * (linearStep - olderWeight * (previous[j] - oldest[j]));
    }
    return { values, computeFitChange: () => this.#computeFitChange(columns, values, linearWeight) };
  }

  /** The fit is linear in the coefficients, so only those that differ from the linear extrapolation need a product. */
  #computeFitChange(columns: Int32Array, values: Float64Array, linearWeight: number): Float64Array {
    const [last, second] = this.#history;
    const [current, previous] = [last.coefficients, second.coefficients];
    const indices: number[] = [];
    const differences: number[] = [];
    for (let i = 0; i < columns.length; i++) {
      const j = columns[i];
      const difference = values[i] - (current[j] + linearWeight * (current[j] - previous[j]));
      if (difference === 0 || current[j] === 0) continue;
      indices.push(j);
      differences.push(difference);
    }
    for (let i = 0; i < second.columns.length; i++) {
      const j = second.columns[i];
      if (current[j] !== 0 || previous[j] === 0) continue;
      indices.push(j);
      differences.push(linearWeight * previous[j]);
    }
    const change = new Float64Array(this.design.rows);
    this.design.combine(new Int32Array(indices), new Float64Array(differences), indices.length, change);
    return addScaled(change, linearWeight, subtract(second.residual, last.residual), change);
  }
}
