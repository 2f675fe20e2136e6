import { diagonalize, gather, maxAbs, range, type RunningProduct } from "@tightfit/linalg/internal";
import { minimizeScalar, shrinkGroup } from "@tightfit/penalties/internal";
import type { Anchor } from "../screened/descent.js";
import { computeGram, createGramOperator, estimateMaxEigenvalue, multiplySquare } from "./block-gram.js";
import type { GroupTable } from "./group-table.js";
import type { SweepOrder } from "./sweep-order.js";

/** A larger group has no Gram matrix, and takes one proximal gradient step in each sweep. */
const MAX_GRAM_SIZE = 48;
/** If the largest eigenvalue of a group's correlation matrix is at most this, one proximal gradient step is enough. */
const MAX_SINGLE_STEP_EIGENVALUE = 2.5;
/** Curvatures within this ratio are replaced by their maximum, which gives the step a closed form. */
const MAX_UNIFORM_RATIO = 1.2;
/** The relative accuracy of a Gram matrix from single-precision products. */
const GRAM_ACCURACY = 1e-6;
const MAX_INNER_ITERATIONS = 20;
/** Inner iterations stop once the squared step falls to this fraction of the first. */
const INNER_TOLERANCE = 0.02;

/** The state that all blocks share. Its vectors are scratch space: one set for all blocks stays in the cache. */
export interface Workspace extends Record<"values" | "gradient" | "previous" | "start", Float64Array> {
  table: GroupTable;
  /** X times the step from the anchor to the current coefficients. */
  product: RunningProduct;
  costs: Record<"linearTerms" | "curvatures" | "lower" | "upper", Float64Array>;
  /** Has an entry for every column. The other vectors have one for each member of the largest group. */
  steps: Float64Array;
}

export function createWorkspace(table: GroupTable, product: RunningProduct): Workspace {
  const { starts, weights, norms } = table;
  const maxSize = weights.reduce((size, _, g) => Math.max(size, starts[g + 1] - starts[g]), 0);
  const [values, gradient, previous, start, linearTerms, curvatures, lower, upper] = Array.from(
    { length: 8 },
    () => new Float64Array(maxSize),
  );
  const costs = { linearTerms, curvatures, lower: lower.fill(-Infinity), upper: upper.fill(Infinity) };
  return { table, product, values, gradient, previous, start, costs, steps: new Float64Array(norms.length) };
}

export interface BlockProblem {
  anchor: Anchor;
  /** The working set, in the order of `anchor.columns`. */
  blocks: Block[];
  workspace: Workspace;
  sweepOrder: SweepOrder;
  multiplier: number;
}

/** One group, and the minimization of the objective over its coefficients. */
export class Block {
  readonly columns: Int32Array;
  readonly weight: number;
  readonly maxNorm: number;
  /** Unless NaN, this multiple of the identity majorizes the Gram matrix, and the step has a closed form. */
  readonly #uniformCurvature: number = NaN;
  /** A diagonal matrix that majorizes the Gram matrix, in the basis `#rotation` if there is one. */
  readonly #curvatures: Float64Array;
  /** The Gram matrix's eigenvectors, in which the update of a plain group is exact. */
  readonly #rotation: Float64Array | undefined;
  /** For inner iterations, where a separable term prevents a rotation. */
  readonly #gram: Float64Array | undefined;
  readonly #positions: Int32Array;

  /** The workspace's product must be at δ = 0, and is left there. */
  constructor(
    private readonly workspace: Workspace,
    readonly group: number,
  ) {
    const { table, product } = workspace;
    const columns = (this.columns = table.members.subarray(table.starts[group], table.starts[group + 1]));
    const size = columns.length;
    const norms = gather(table.norms, columns);
    this.weight = table.weights[group];
    this.maxNorm = maxAbs(norms);
    this.#positions = range(size);
    const gram = size <= MAX_GRAM_SIZE ? computeGram(product, columns, norms) : undefined;
    const eigenvalue = estimateMaxEigenvalue(
      norms,
      gram ? (vector, out) => multiplySquare(gram, vector, size, 1, size, out) : createGramOperator(product, columns),
    );
    if (gram && eigenvalue > MAX_SINGLE_STEP_EIGENVALUE && !table.form) {
      const { values, vectors } = diagonalize(gram, size, GRAM_ACCURACY);
      const minCurvature = GRAM_ACCURACY * maxAbs(values);
      this.#curvatures = values.map((value) => Math.max(value, minCurvature));
      this.#rotation = vectors;
      return;
    }
    if (eigenvalue > MAX_SINGLE_STEP_EIGENVALUE) this.#gram = gram;
    const curvatures = (this.#curvatures = norms.map((columnNorm) => eigenvalue * columnNorm * columnNorm));
    const maxCurvature = maxAbs(curvatures);
    if (table.isSublinear && curvatures.every((curvature) => curvature * MAX_UNIFORM_RATIO >= maxCurvature))
      this.#uniformCurvature = maxCurvature;
  }

  /** Writes the block's X'r at the current coefficients to `workspace.gradient`. `correlations` are the anchor's. */
  computeGradient(correlations: Float64Array): void {
    const { columns } = this;
    const { product, gradient } = this.workspace;
    product.correlate(columns, columns.length, gradient);
    for (let i = 0; i < columns.length; i++) gradient[i] = correlations[columns[i]] - gradient[i];
  }

  /**
   * Updates the block's coefficients and the product, with the least-squares curvature divided by `relaxation`. Returns
   * the squared step in the metric of that curvature.
   */
  update({ coefficients, correlations }: Anchor, multiplier: number, relaxation: number): number {
    const { columns } = this;
    const { product, values, gradient } = this.workspace;
    const size = columns.length;
    this.computeGradient(correlations);
    for (let i = 0; i < size; i++) values[i] = coefficients[columns[i]];
    const squaredStep = this.#minimize(multiplier, relaxation);
    if (squaredStep === 0) return 0;
    for (let i = 0; i < size; i++) {
      gradient[i] = values[i] - coefficients[columns[i]];
      coefficients[columns[i]] = values[i];
    }
    product.add(columns, gradient, size);
    return squaredStep;
  }

  /** Updates `workspace.values`, and overwrites `workspace.gradient`. */
  #minimize(multiplier: number, relaxation: number): number {
    const size = this.columns.length;
    const { values, gradient, previous } = this.workspace;
    const rotation = this.#rotation;
    const gram = this.#gram;
    if (rotation) {
      multiplySquare(rotation, gradient, size, 1, size, previous);
      multiplySquare(rotation, values, size, 1, size, gradient);
      const squaredStep = this.#takeProximalStep(gradient, previous, multiplier, relaxation);
      multiplySquare(rotation, gradient, 1, size, size, values);
      return squaredStep;
    }
    if (!gram) return this.#takeProximalStep(values, gradient, multiplier, relaxation);
    for (let iteration = 1, firstStep = 0; ; iteration++) {
      for (let i = 0; i < size; i++) previous[i] = values[i];
      const squaredStep = this.#takeProximalStep(values, gradient, multiplier, relaxation);
      firstStep ||= squaredStep;
      if (squaredStep <= INNER_TOLERANCE * firstStep || iteration === MAX_INNER_ITERATIONS) return firstStep;
      for (let i = 0; i < size; i++) {
        const change = (values[i] - previous[i]) / relaxation;
        if (change !== 0) for (let k = 0; k < size; k++) gradient[k] -= change * gram[i * size + k];
      }
    }
  }

  #takeProximalStep(values: Float64Array, gradient: Float64Array, multiplier: number, relaxation: number): number {
    if (this.#uniformCurvature > 0) return this.#takeUniformStep(values, gradient, multiplier, relaxation);
    const { columns } = this;
    const { table, costs, start } = this.workspace;
    const { form } = table;
    const { linearTerms, curvatures, lower, upper } = costs;
    const majorizer = this.#curvatures;
    const inverseRelaxation = 1 / relaxation;
    for (let i = 0; i < columns.length; i++) {
      curvatures[i] = majorizer[i] * inverseRelaxation;
      linearTerms[i] = gradient[i] + curvatures[i] * values[i];
      start[i] = values[i];
      if (!form) continue;
      const j = columns[i];
      linearTerms[i] = minimizeScalar(linearTerms[i], multiplier * form.weight[j], 1, -Infinity, Infinity);
      curvatures[i] += multiplier * form.ridge[j];
      lower[i] = form.lower[j];
      upper[i] = form.upper[j];
    }
    shrinkGroup(this.#positions, costs, multiplier * this.weight, values);
    let squaredStep = 0;
    for (let i = 0; i < columns.length; i++) squaredStep += majorizer[i] * (values[i] - start[i]) ** 2;
    return squaredStep;
  }

  #takeUniformStep(values: Float64Array, gradient: Float64Array, multiplier: number, relaxation: number): number {
    const size = this.columns.length;
    const { table, costs } = this.workspace;
    const { linearTerms } = costs;
    const curvature = this.#uniformCurvature / relaxation;
    for (let i = 0; i < size; i++) linearTerms[i] = gradient[i] + curvature * values[i];
    const rate = table.shrink(this.columns, linearTerms, multiplier);
    const factor = rate > multiplier * this.weight ? (1 - (multiplier * this.weight) / rate) / curvature : 0;
    let squaredStep = 0;
    for (let i = 0; i < size; i++) {
      const value = factor * linearTerms[i] + 0;
      squaredStep += (value - values[i]) * (value - values[i]);
      values[i] = value;
    }
    return this.#uniformCurvature * squaredStep;
  }
}
