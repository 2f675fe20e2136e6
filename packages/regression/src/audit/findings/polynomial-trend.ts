import type { CholeskyFactor } from "@tightfit/linalg";

/** Accumulates the sufficient statistics of a weighted cubic regression of y on x. */
export class PolynomialTrend {
  /** Σ w xᵏ, for k from 0 to 6. */
  readonly #moments = new Float64Array(7);
  /** Σ w y xᵏ, for k from 0 to 3. */
  readonly #products = new Float64Array(4);

  addBatch(x: Float64Array, weightedY: Float64Array, weights: Float64Array): void {
    let [m0, m1, m2, m3, m4, m5, m6] = this.#moments;
    let [p0, p1, p2, p3] = this.#products;
    for (let i = 0; i < x.length; i++) {
      const value = x[i];
      const square = value * value;
      const cube = square * value;
      const weight = weights[i];
      const weightedCube = weight * cube;
      m0 += weight;
      m1 += weight * value;
      m2 += weight * square;
      m3 += weightedCube;
      m4 += weightedCube * value;
      m5 += weightedCube * square;
      m6 += weightedCube * cube;
      const y = weightedY[i];
      p0 += y;
      p1 += y * value;
      p2 += y * square;
      p3 += y * cube;
    }
    this.#moments.set([m0, m1, m2, m3, m4, m5, m6]);
    this.#products.set([p0, p1, p2, p3]);
  }

  /**
   * Returns y's coefficients in the orthonormal polynomials of degree 0 to 3, omitting degrees that x cannot identify.
   */
  computeComponents(factor: CholeskyFactor): Float64Array {
    factor.clear();
    for (let degree = 0; degree <= 3; degree++) {
      if (!factor.append(this.#moments.slice(degree, 2 * degree), this.#moments[2 * degree])) break;
    }
    return factor.forward(this.#products.slice(0, factor.size));
  }
}
