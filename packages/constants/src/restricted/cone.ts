import { norm, scale, sum } from "@tightfit/linalg/internal";

/** Projections are this far inside the cone, relatively, so that they remain feasible after rounding. */
const INSET = 1e-10;

/** The vectors whose *tail*, the l1 norm of all but the s largest entries, is at most $c_0 \sqrt{s} \|u\|$. */
export class Cone {
  /** A constant vector has the largest tail, so the cone is the whole space if it contains one. */
  readonly isWholeSpace: boolean;
  /** The largest $\|u\|_1^2 / \|u\|^2$ in the cone, rounded up. */
  readonly squaredRadius: number;
  readonly #tailLimit: number;

  constructor(
    readonly size: number,
    readonly sparsity: number,
    readonly c0: number,
  ) {
    this.#tailLimit = c0 * Math.sqrt(sparsity);
    this.isWholeSpace = this.containsAllSparseVectors(size);
    // The extreme vector has a constant head, and a constant tail at the limit.
    const computeHeadNorm = (): number => Math.sqrt(sparsity * (1 - this.#tailLimit ** 2 / (size - sparsity)));
    this.squaredRadius = (1 + INSET) * (this.isWholeSpace ? size : (computeHeadNorm() + this.#tailLimit) ** 2);
  }

  containsAllSparseVectors(nonzeroCount: number): boolean {
    return (nonzeroCount - this.sparsity) / Math.sqrt(nonzeroCount) <= this.#tailLimit;
  }

  contains(vector: Float64Array): boolean {
    const tail = sum(vector.map(Math.abs).sort().subarray(0, -this.sparsity));
    const length = norm(vector);
    return length > 0 && (this.isWholeSpace || tail <= (1 - this.size * Number.EPSILON) * this.#tailLimit * length);
  }

  /** Returns the nearest unit vector of the cone, by soft-thresholding the tail and keeping the head. */
  project(vector: Float64Array): Float64Array {
    const { size, sparsity } = this;
    const projected = vector.slice();
    if (!this.isWholeSpace) {
      const ascending = new Float64Array(size);
      for (let j = 0; j < size; j++) ascending[j] = Math.abs(vector[j]);
      const threshold = this.#findThreshold(ascending.sort());
      const minHeadMagnitude = ascending[size - sparsity];
      let tiesInHead = ascending.lastIndexOf(minHeadMagnitude) - (size - sparsity) + 1;
      for (let j = 0; j < size; j++) {
        const magnitude = Math.abs(vector[j]);
        if (magnitude > minHeadMagnitude || (magnitude === minHeadMagnitude && tiesInHead-- > 0)) continue;
        projected[j] = Math.sign(vector[j]) * Math.max(0, magnitude - threshold);
      }
    }
    return scale(projected, 1 / norm(projected), projected);
  }

  /** Lowers the threshold through the sorted entries of the tail, until the tail reaches its limit. */
  #findThreshold(ascending: Float64Array): number {
    const squaredLimit = ((1 - INSET) * this.#tailLimit) ** 2;
    const tailSize = this.size - this.sparsity;
    let mean = 0;
    // The squared norm of the head, plus the squared deviations of the entries above the threshold from their mean.
    let fixedPart = norm(ascending.subarray(tailSize)) ** 2;
    for (let count = 1; count <= tailSize; count++) {
      const entry = ascending[tailSize - count];
      const deviation = entry - mean;
      mean += deviation / count;
      fixedPart += deviation * (entry - mean);
      if (count <= squaredLimit) continue;
      // Solves tail² = limit² (fixedPart + tail²/count), where tail = count (mean − threshold).
      const threshold = mean - Math.sqrt((squaredLimit * fixedPart) / (1 - squaredLimit / count)) / count;
      if (threshold >= (count < tailSize ? ascending[tailSize - count - 1] : 0)) return threshold;
    }
    return 0;
  }
}
