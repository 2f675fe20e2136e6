import { range } from "./vectors.js";

const MAX_SWEEPS = 30;

/**
 * Diagonalizes a small positive semidefinite matrix by cyclic Jacobi rotations, until each off-diagonal entry is at most
 * `tolerance` times the geometric mean of its diagonal entries. Row k of `vectors` is the eigenvector of `values[k]`.
 */
export function diagonalize(
  matrix: Float64Array,
  size: number,
  tolerance: number,
): { values: Float64Array; vectors: Float64Array } {
  const a = matrix.slice();
  const vectors = new Float64Array(size * size);
  for (let i = 0; i < size; i++) vectors[i * size + i] = 1;
  for (let sweep = 0, hasRotated = true; hasRotated && sweep < MAX_SWEEPS; sweep++) {
    hasRotated = false;
    for (let p = 0; p < size; p++) {
      for (let q = p + 1; q < size; q++) {
        const [first, second, coupling] = [a[p * size + p], a[q * size + q], a[p * size + q]];
        if (Math.abs(coupling) <= tolerance * Math.sqrt(Math.abs(first * second))) continue;
        const cotangent = (second - first) / (2 * coupling);
        const tangent = (cotangent < 0 ? -1 : 1) / (Math.abs(cotangent) + Math.sqrt(cotangent * cotangent + 1));
        const cosine = 1 / Math.sqrt(tangent * tangent + 1);
        rotate(a, p * size, q * size, 1, size, cosine, tangent * cosine);
        rotate(a, p, q, size, size, cosine, tangent * cosine);
        rotate(vectors, p * size, q * size, 1, size, cosine, tangent * cosine);
        hasRotated = true;
      }
    }
  }
  return { values: Float64Array.from(range(size), (i) => a[i * size + i]), vectors };
}

/** Applies a plane rotation to the two strided vectors that start at `first` and `second`. */
function rotate(
  values: Float64Array,
  first: number,
  second: number,
  stride: number,
  count: number,
  cosine: number,
  sine: number,
): void {
  for (let k = 0; k < count; k++, first += stride, second += stride) {
    const x = values[first];
    values[first] = cosine * x - sine * values[second];
    values[second] = sine * x + cosine * values[second];
  }
}
