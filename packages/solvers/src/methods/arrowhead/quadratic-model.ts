import { CholeskyFactor } from "@tightfit/linalg";
import { range } from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import { minimizeScalar } from "@tightfit/penalties/internal";

const MAX_SWEEPS = 200;
/** A curvature below this fraction of its column's squared norm is rounding error. */
const MIN_RELATIVE_CURVATURE = 1e-10;

/**
 * A quadratic in a few coefficients, plus their separable penalty. Sweeps of coordinate descent find the free
 * coefficients, and a Newton step on those after each sweep makes the result independent of their correlations.
 */
export class QuadraticModel {
  readonly #factor: CholeskyFactor;

  /** @param hessian The caller may change it between calls. */
  constructor(
    readonly hessian: Float64Array,
    private readonly columnNorms: Float64Array,
    private readonly costs: Omit<SeparableForm, "tilt">,
  ) {
    this.#factor = new CholeskyFactor(columnNorms.length);
  }

  /**
   * Moves `point` to the minimizer, given the quadratic's negative gradient there. Returns false, and leaves it
   * unchanged, if every KKT residual per unit of column norm is already within `tolerance`.
   */
  minimize(point: Float64Array, negativeGradient: Float64Array, multiplier: number, tolerance: number): boolean {
    const [values, gradient] = [point.slice(), negativeGradient.slice()];
    let sweepCount = 0;
    for (; sweepCount < MAX_SWEEPS && this.#sweep(values, gradient, multiplier) > tolerance; sweepCount++)
      this.#takeNewtonStep(values, gradient, multiplier);
    if (sweepCount > 0) point.set(values);
    return sweepCount > 0;
  }

  /** Returns the largest KKT residual per unit of column norm. */
  #sweep(values: Float64Array, gradient: Float64Array, multiplier: number): number {
    const { weight, ridge, lower, upper } = this.costs;
    let maxResidual = 0;
    for (let j = 0; j < values.length; j++) {
      const curvature = this.hessian[j * values.length + j];
      if (this.#isFlat(j)) continue;
      const target = curvature * values[j] + gradient[j];
      const next = minimizeScalar(
        target,
        multiplier * weight[j],
        curvature + multiplier * ridge[j],
        lower[j],
        upper[j],
      );
      maxResidual = Math.max(maxResidual, (Math.abs(next - values[j]) * curvature) / this.columnNorms[j]);
      this.#setValue(values, gradient, j, next);
    }
    return maxResidual;
  }

  /** Minimizes over the free coefficients, and stops where the first reaches 0 or a bound. */
  #takeNewtonStep(values: Float64Array, gradient: Float64Array, multiplier: number): void {
    const { weight, ridge, lower, upper } = this.costs;
    const free = range(values.length).filter(
      (j) => !this.#isFlat(j) && (values[j] !== 0 || weight[j] === 0) && values[j] > lower[j] && values[j] < upper[j],
    );
    const size = free.length;
    const matrix = new Float64Array(size * size);
    const step = new Float64Array(size);
    for (let i = 0; i < size; i++) {
      const j = free[i];
      for (let k = 0; k <= i; k++) matrix[i * size + k] = this.hessian[j * values.length + free[k]];
      // The regularization turns a direction without curvature into a long step, which a coefficient's sign then stops.
      matrix[i * size + i] += multiplier * ridge[j] + MIN_RELATIVE_CURVATURE * this.columnNorms[j] ** 2;
      step[i] = gradient[j] - multiplier * (weight[j] * Math.sign(values[j]) + ridge[j] * values[j]);
    }
    if (!this.#factor.refactor(matrix, size)) return;
    this.#factor.solve(step);
    const limits = step.map((change, i) => {
      const j = free[i];
      if (weight[j] > 0 && change * values[j] < 0) return Math.min(Math.max(0, lower[j]), upper[j]);
      return change > 0 ? upper[j] : lower[j];
    });
    const fractions = limits.map((limit, i) => Math.abs((limit - values[free[i]]) / step[i]));
    const fraction = Math.min(1, ...fractions);
    free.forEach((j, i) =>
      this.#setValue(values, gradient, j, fractions[i] <= fraction ? limits[i] : values[j] + fraction * step[i]),
    );
  }

  #isFlat(j: number): boolean {
    return this.hessian[j * this.columnNorms.length + j] <= MIN_RELATIVE_CURVATURE * this.columnNorms[j] ** 2;
  }

  #setValue(values: Float64Array, gradient: Float64Array, j: number, value: number): void {
    const { hessian } = this;
    const change = value - values[j];
    values[j] = value;
    for (let k = 0, start = j * values.length; k < values.length; k++) gradient[k] -= change * hessian[start + k];
  }

  dispose(): void {
    this.#factor.dispose();
  }
}
