// The difference operator on uneven positions x:
//   D⁽¹⁾ is the first difference, and D⁽ᵏ⁺¹⁾ = D⁽¹⁾ diag(k / (xᵢ₊ₖ − xᵢ)) D⁽ᵏ⁾.
// D⁽ᵏ⁾ annihilates the polynomials of degree below k. At unit spacing it is the plain difference of order k.
import { columnSpace, denseDesign } from "@tightfit/linalg";
import { maxAbs, subtract } from "@tightfit/linalg/internal";

/** Returns the band of D: entry `i * (order + 1) + k` is the coefficient of point i + k in row i. */
export function createDifferenceBand(positions: Float64Array, order: number): Float64Array {
  let band = new Float64Array(positions.length).fill(1);
  for (let width = 1; width <= order; width++) {
    const next = new Float64Array((positions.length - width) * (width + 1));
    for (let row = 0; row < positions.length - width; row++) {
      const [left, right] = [row, row + 1].map((index) => getRowFactor(positions, width - 1, index));
      for (let k = 0; k < width; k++) {
        next[row * (width + 1) + k] -= left * band[row * width + k];
        next[row * (width + 1) + k + 1] += right * band[(row + 1) * width + k];
      }
    }
    band = next;
  }
  return band;
}

function getRowFactor(positions: Float64Array, order: number, row: number): number {
  return order === 0 ? 1 : order / (positions[row + order] - positions[row]);
}

/**
 * Returns the smallest multiplier at which trend filtering gives a polynomial: ‖u‖∞, where D'u is the weighted residual
 * of the least-squares polynomial. Repeated cumulative sums solve for u.
 *
 * @param response The values, each multiplied by its entry in `rootWeights`.
 */
export function computeMaxMultiplier(
  positions: Float64Array,
  rootWeights: Float64Array,
  response: Float64Array,
  order: number,
): number {
  const [first, last] = [positions[0], positions.at(-1)!];
  using basis = denseDesign({
    rows: positions.length,
    columns: order,
    fillColumn: (degree, out) =>
      out.set(positions.map((x, i) => rootWeights[i] * ((2 * x - first - last) / (last - first)) ** degree)),
  });
  const space = columnSpace(basis);
  let dual = subtract(response, space.expand(space.coordinates(response))).map((value, i) => value * rootWeights[i]);
  space.dispose();
  for (let k = 0; k < order; k++) {
    let total = 0;
    dual = dual.subarray(0, -1).map((value, row) => (total += value / getRowFactor(positions, k, row)));
  }
  return maxAbs(dual);
}
