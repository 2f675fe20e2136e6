import type { ColumnMatrix } from "./column-matrix.js";
import { addScaled } from "./vectors.js";

/**
 * Subtracts from `vector`, in place, its projection on the orthonormal columns `indices[0..count)` of `basis`, and
 * returns it. This is classical Gram-Schmidt with a second pass, which removes the rounding error of the first.
 *
 * @param onPass Receives the coordinates that each pass subtracted. It returns false to skip the second pass.
 */
export function orthogonalize(
  vector: Float64Array,
  basis: ColumnMatrix,
  indices: Int32Array,
  count: number,
  onPass?: (coordinates: Float64Array) => boolean,
): Float64Array {
  const coordinates = new Float64Array(count);
  const projection = new Float64Array(vector.length);
  for (let pass = 0; pass < 2; pass++) {
    basis.dots(vector, indices, count, coordinates);
    basis.combine(indices, coordinates, count, projection);
    addScaled(vector, -1, projection, vector);
    if (onPass?.(coordinates) === false) break;
  }
  return vector;
}
