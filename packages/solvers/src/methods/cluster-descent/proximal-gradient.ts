import type { Design } from "@tightfit/linalg";
import { createRunningProduct, gather, maxAbs, type RunningProduct, subtract } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import type { Anchor, DescentRequest, DescentResult } from "../screened/descent.js";

/** One descent reduces the KKT residual to at most this fraction, above the error of single-precision products. */
const MAX_REDUCTION = 1e-5;
/** The curvature bound decreases by this factor after each accepted step, and so follows the curvature on the face. */
const CURVATURE_DECAY = 0.95;

interface GradientResult extends DescentResult {
  /** The coefficients on the anchor's columns. */
  values: Float64Array;
  /** Whether the KKT tolerance, or else the limit of single precision, was reached. */
  hasConverged: boolean;
}

/** Accelerated proximal gradient steps on a working set, with backtracking and adaptive restarts. */
export class ProximalGradient {
  readonly #product: RunningProduct;
  #curvature = 0;

  constructor(private readonly design: Design) {
    this.#product = createRunningProduct(design);
  }

  /** `penalty` is restricted to the anchor's columns. The anchor is not modified. */
  descend(anchor: Anchor, penalty: Penalty, request: DescentRequest): GradientResult {
    const { columns } = anchor;
    const { multiplier, kktTolerance, maxIterations } = request;
    const size = columns.length;
    const product = this.#product;
    const correlations = gather(anchor.correlations, columns);
    const norms = gather(this.design.columnNorms, columns);
    this.#curvature ||= maxAbs(norms) ** 2;
    product.reset(kktTolerance);
    let evaluated = gather(anchor.coefficients, columns);
    const computeGradient = (point: Float64Array): Float64Array => {
      const vector = subtract(point, evaluated);
      product.add(columns, vector, size);
      product.correlate(columns, size, vector);
      evaluated = point;
      for (let i = 0; i < size; i++) vector[i] = correlations[i] - vector[i];
      return vector;
    };

    let values = request.predict?.()?.values ?? evaluated;
    let gradient = computeGradient(values);
    const [lookahead, lookaheadGradient, input] = [values.slice(), gradient.slice(), new Float64Array(size)];
    let [iterations, momentumAge, precisionLimit] = [0, 0, 0];
    while (iterations++ < maxIterations) {
      const curvature = this.#curvature;
      for (let i = 0; i < size; i++) input[i] = lookahead[i] + lookaheadGradient[i] / curvature;
      const next = penalty.proximal(input, multiplier / curvature).point;
      const nextGradient = computeGradient(next);
      let [squaredStep, squaredImage, progress, kktResidual] = [0, 0, 0, 0];
      for (let i = 0; i < size; i++) {
        const step = next[i] - lookahead[i];
        const gradientChange = lookaheadGradient[i] - nextGradient[i];
        squaredStep += step * step;
        squaredImage += step * gradientChange;
        progress += step * (next[i] - values[i]);
        kktResidual = Math.max(kktResidual, Math.abs(curvature * step - gradientChange) / norms[i]);
      }
      precisionLimit ||= MAX_REDUCTION * Math.max(kktResidual, Math.sqrt(product.computeSquaredNorm()) / 10);
      if (kktResidual <= Math.max(kktTolerance, precisionLimit))
        return { values: next, iterations, hasConverged: true, isSolved: precisionLimit <= kktTolerance };
      if (!(squaredImage <= curvature * squaredStep)) {
        this.#curvature = Math.max(1.5 * curvature, squaredImage / squaredStep || 0);
        continue;
      }
      this.#curvature *= CURVATURE_DECAY;
      momentumAge = progress < 0 ? 0 : momentumAge + 1;
      const momentum = momentumAge / (momentumAge + 3);
      for (let i = 0; i < size; i++) {
        lookahead[i] = next[i] + momentum * (next[i] - values[i]);
        lookaheadGradient[i] = nextGradient[i] + momentum * (nextGradient[i] - gradient[i]);
      }
      [values, gradient] = [next, nextGradient];
    }
    return { values, iterations: maxIterations, hasConverged: false, isSolved: false };
  }

  reset(): void {
    this.#curvature = 0;
  }

  dispose(): void {
    this.#product.dispose();
  }
}
