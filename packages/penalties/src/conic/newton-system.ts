import type { Design } from "@tightfit/linalg";
import {
  addScaled,
  addWeightedRows,
  countRows,
  createNormalEquations,
  createUniformRows,
  multiplyRows,
  norm,
  type NormalEquations,
  range,
  type RowMatrix,
  selectRows,
  stackRows,
} from "@tightfit/linalg/internal";
import { getSparseDesignRows } from "./design-rows.js";
import type { ConicForm } from "./form.js";
import type { PrimalDual, SaddleProblem } from "./problem.js";
import { createCoordinateRows } from "./rows.js";

/**
 * Δu has the rounding error of AΔb times the weights. Each of these relative weights that is exceeded adds a step of
 * iterative refinement.
 */
const REFINEMENT_THRESHOLDS = [1e15, 1e23];
/** A row is dense if its outer product has this many entries for each coefficient. */
const DENSE_ROW_RATIO = 10;
const MIN_DENSE_ROW_LENGTH = 16;
/** The diagonal entry of a variable that has no curvature of its own. */
const MIN_DIAGONAL = 1e-150;

/**
 * Solves for a Newton step: (X'X + ridge) Δb + A'Δu = descent and Δu = W (AΔb − targets).
 *
 * W has one weight for each hinge. For a group it is c (I − θ d d'), which is dense. The system therefore gets one more
 * variable t for each group, and the sparse rows Δb_j − d_j t: eliminating t gives that block.
 */
export class NewtonSystem {
  /** A. */
  readonly rows: RowMatrix;
  /** One for each hinge, and then c for each group. */
  readonly weights: Float64Array;
  /** The eigenvalue along d of each group's block, as a fraction 1 − θ of c. It must be below 1. */
  readonly radialFractions: Float64Array;
  /** The unit vector d of each group, at the indices of its rows. */
  readonly directions: Float64Array;
  /**
   * Whether the system needs no limit on its weights: it is factored by rotations alone, and its rows are linearly
   * independent, because no two start in the same column.
   */
  readonly isRegular: boolean;
  /** The proximal term that keeps the system definite, relative to each coefficient's curvature. */
  regularization = 0;
  readonly #equations: NormalEquations;
  /** The diagonal of the smooth part's Hessian, apart from the design's own part. */
  readonly #smoothDiagonal: Float64Array;
  #refinementCount = 0;
  #correction: PrimalDual | undefined;
  /** Indices into the hinges followed by the design's rows. */
  readonly #rowIndices: Record<"diagonal" | "sparse" | "dense", Int32Array>;
  /** The sparse rows, followed by the rows of the groups. */
  readonly #sparse: RowMatrix;
  readonly #buffers: Record<"diagonal" | "sparseWeights" | "denseWeights" | "denseTargets" | "rhs", Float64Array>;
  readonly #hingeCount: number;

  constructor(
    private readonly design: Design,
    private readonly form: ConicForm,
  ) {
    const { matrix, groups } = form;
    const columnCount = design.columns;
    const [hingeCount, groupCount] = [(this.#hingeCount = countRows(matrix)), countRows(groups)];
    this.rows = groupCount > 0 ? stackRows([matrix, createCoordinateRows(groups.indices)]) : matrix;
    this.weights = new Float64Array(hingeCount + groupCount);
    this.radialFractions = new Float64Array(groupCount);
    this.directions = new Float64Array(groupCount > 0 ? countRows(this.rows) : 0);

    this.#smoothDiagonal = new Float64Array(columnCount);

    const designRows = getSparseDesignRows(design);
    const allRows = designRows ? stackRows([matrix, designRows]) : matrix;
    const size = columnCount + (designRows ? 1 : 0) + groupCount;
    const maxLength = Math.max(MIN_DENSE_ROW_LENGTH, Math.sqrt(DENSE_ROW_RATIO * columnCount));
    const lists: Record<"diagonal" | "sparse" | "dense", number[]> = { diagonal: [], sparse: [], dense: [] };
    for (const r of range(countRows(allRows))) {
      const length = allRows.starts[r + 1] - allRows.starts[r];
      (length > maxLength ? lists.dense : length === 1 && r < hingeCount ? lists.diagonal : lists.sparse).push(r);
    }
    const { diagonal, sparse, dense } = lists;
    this.#rowIndices = {
      diagonal: new Int32Array(diagonal),
      sparse: new Int32Array(sparse),
      dense: new Int32Array(dense),
    };

    const groupRows = createUniformRows(groups.indices.length, 2);
    for (let g = 0, k = 0; g < groupCount; g++) {
      for (; k < groups.starts[g + 1]; k++) groupRows.indices.set([groups.indices[k], size - groupCount + g], 2 * k);
    }
    groupRows.values.fill(1);
    this.#sparse = stackRows([selectRows(allRows, this.#rowIndices.sparse), groupRows]);
    const denseDesign = designRows || design.storage === "identity" ? undefined : design;
    this.#equations = createNormalEquations({
      size,
      sparse: this.#sparse,
      dense: selectRows(allRows, this.#rowIndices.dense),
      design: denseDesign,
    });
    this.isRegular = this.toleratesLargeWeights && !denseDesign && hasDistinctFirstColumns(this.rows, columnCount);
    this.#buffers = {
      diagonal: new Float64Array(size).fill(MIN_DIAGONAL),
      rhs: new Float64Array(size),
      sparseWeights: new Float64Array(countRows(this.#sparse)).fill(1),
      denseWeights: new Float64Array(dense.length).fill(1),
      denseTargets: new Float64Array(dense.length),
    };
  }

  /** Whether the factorization is accurate for weights beyond the reciprocal of the unit roundoff. */
  get toleratesLargeWeights(): boolean {
    return this.#equations.isOrthogonal && this.#rowIndices.dense.length === 0;
  }

  /** Whether the latest weights amplify rounding error enough to need iterative refinement. */
  get isIllConditioned(): boolean {
    return this.#refinementCount > 0;
  }

  /** Factors the system for the current `weights`, `radialFractions` and `directions`. */
  factor({ curvatures, compliances, form: { ridge } }: SaddleProblem): void {
    const { weights, radialFractions, directions } = this;
    const { matrix, groups } = this.form;
    const { diagonal, sparseWeights, denseWeights } = this.#buffers;
    const { sparse, dense } = this.#rowIndices;
    const hingeCount = this.#hingeCount;
    const isIdentity = this.design.storage === "identity";
    for (let j = 0; j < ridge.length; j++) {
      diagonal[j] = isIdentity ? curvatures[j] : ridge[j] + this.regularization * curvatures[j];
    }
    this.#smoothDiagonal.set(diagonal.subarray(0, ridge.length));
    let stiffness = 0;
    for (let i = 0; i < sparse.length && sparse[i] < hingeCount; i++) {
      const r = sparse[i];
      sparseWeights[i] = weights[r];
      if (weights[r] * compliances[r] > stiffness) stiffness = weights[r] * compliances[r];
    }
    this.#refinementCount = this.toleratesLargeWeights
      ? REFINEMENT_THRESHOLDS.filter((limit) => stiffness > limit).length
      : 0;
    for (const r of this.#rowIndices.diagonal) {
      diagonal[matrix.indices[matrix.starts[r]]] += weights[r] * matrix.values[matrix.starts[r]] ** 2;
    }
    for (let i = 0; i < dense.length && dense[i] < hingeCount; i++) denseWeights[i] = weights[dense[i]];
    const { starts, values } = this.#sparse;
    for (let g = 0, k = 0; g < radialFractions.length; g++) {
      const [weight, fraction] = [weights[hingeCount + g], radialFractions[g]];
      diagonal[diagonal.length - radialFractions.length + g] = (weight * fraction) / (1 - fraction) || MIN_DIAGONAL;
      for (; k < groups.starts[g + 1]; k++) {
        sparseWeights[sparse.length + k] = weight;
        values[starts[sparse.length + k] + 1] = -directions[hingeCount + k];
      }
    }
    this.#equations.factor(diagonal, sparseWeights, denseWeights);
  }

  /** Writes the step to `step`. */
  solve(descent: Float64Array, targets: Float64Array, step: PrimalDual): void {
    const { design } = this;
    const { coefficients, multipliers } = step;
    this.#solveOnce(descent, targets, step);
    for (let count = 0; count < this.#refinementCount; count++) {
      const correction = (this.#correction ??= {
        coefficients: coefficients.slice(),
        multipliers: multipliers.slice(),
      });
      const residual = addWeightedRows(this.rows, multipliers, correction.coefficients.fill(0));
      if (design.storage !== "identity" && Number.isFinite(norm(coefficients))) {
        addScaled(residual, 1, design.transposeTimes(design.times(coefficients)), residual);
      }
      const diagonal = this.#smoothDiagonal;
      for (let j = 0; j < residual.length; j++) residual[j] = descent[j] - residual[j] - diagonal[j] * coefficients[j];
      this.#solveOnce(residual, undefined, correction);
      addScaled(coefficients, 1, correction.coefficients, coefficients);
      addScaled(multipliers, 1, correction.multipliers, multipliers);
    }
  }

  /** Omitted `targets` are 0. `descent` may alias the step's coefficients. */
  #solveOnce(descent: Float64Array, targets: Float64Array | undefined, step: PrimalDual): void {
    const { coefficients, multipliers } = step;
    const { rhs, denseTargets } = this.#buffers;
    const { dense } = this.#rowIndices;
    denseTargets.fill(0);
    rhs.fill(0, descent.length).set(descent);
    if (targets) {
      multipliers.set(targets);
      this.#multiplyByWeights(multipliers);
      for (let i = 0; i < dense.length && dense[i] < this.#hingeCount; i++) {
        denseTargets[i] = targets[dense[i]];
        multipliers[dense[i]] = 0;
      }
      addWeightedRows(this.rows, multipliers, rhs);
    }
    this.#equations.solve(rhs, denseTargets);
    coefficients.set(rhs.subarray(0, descent.length));
    multiplyRows(this.rows, coefficients, multipliers);
    if (targets) addScaled(multipliers, -1, targets, multipliers);
    this.#multiplyByWeights(multipliers);
    for (let i = 0; i < dense.length && dense[i] < this.#hingeCount; i++) multipliers[dense[i]] = denseTargets[i];
  }

  #multiplyByWeights(vector: Float64Array): void {
    const { weights, radialFractions, directions } = this;
    const hingeCount = this.#hingeCount;
    const { starts } = this.form.groups;
    for (let r = 0; r < hingeCount; r++) vector[r] *= weights[r];
    for (let g = 0; g < radialFractions.length; g++) {
      const [start, end] = [hingeCount + starts[g], hingeCount + starts[g + 1]];
      let radial = 0;
      for (let r = start; r < end; r++) radial += directions[r] * vector[r];
      radial *= 1 - radialFractions[g];
      for (let r = start; r < end; r++) vector[r] = weights[hingeCount + g] * (vector[r] - radial * directions[r]);
    }
  }

  dispose(): void {
    this.#equations.dispose();
  }
}

function hasDistinctFirstColumns({ starts, indices }: RowMatrix, columnCount: number): boolean {
  const isUsed = new Uint8Array(columnCount);
  for (let r = 0, k = 0; r + 1 < starts.length; r++) {
    let first = columnCount;
    for (; k < starts[r + 1]; k++) first = Math.min(first, indices[k]);
    if (first === columnCount || isUsed[first]++ > 0) return false;
  }
  return true;
}
