// J, the Jacobian of the fitted values in the response. For a convex penalty it is symmetric, with eigenvalues in [0, 1].
import { CholeskyFactor, type Design } from "@tightfit/linalg";
import {
  addScaled,
  CHOLESKY_BLOCK,
  dot,
  norm,
  scale,
  solveConjugateGradient,
  subtract,
} from "@tightfit/linalg/internal";
import { combineRows, multiplyRows, type LinearOperator } from "./matrices.js";

const MAX_FACTORED_SPARSE_COLUMNS = 300;
/** The error of a quadratic form in J is of the order of the squared tolerance. */
const CONJUGATE_GRADIENT_OPTIONS = { tolerance: 3e-3, maxIterations: 300 };

/**
 * Returns J = X_A (X_A'X_A + D)⁻¹ X_A' for a separable penalty. Linearly dependent columns are skipped.
 *
 * @param activeColumns A: the columns at whose coefficients the penalty is differentiable.
 * @param ridgeWeights The penalty's second derivative for every column. D is its restriction to A.
 */
export function createActiveSetJacobian(
  design: Design,
  activeColumns: Int32Array,
  ridgeWeights?: Float64Array,
): LinearOperator {
  const isIterative = design.storage !== "dense" && activeColumns.length > MAX_FACTORED_SPARSE_COLUMNS;
  const { columns, solve } = (isIterative ? createIterativeSystem : factorSystem)(design, activeColumns, ridgeWeights);
  return (vector) => combineColumns(design, columns, solve(correlateColumns(design, columns, vector)));
}

/** The equations (X_A'X_A + D) w = rhs, on `columns`. */
interface ActiveSystem {
  columns: Int32Array;
  solve: LinearOperator;
}

function factorSystem(design: Design, activeColumns: Int32Array, ridgeWeights?: Float64Array): ActiveSystem {
  const cholesky = new CholeskyFactor(Math.max(1, activeColumns.length));
  const accepted: number[] = [];
  for (let start = 0; start < activeColumns.length; start += CHOLESKY_BLOCK) {
    const block = activeColumns.subarray(start, start + CHOLESKY_BLOCK);
    const left = Int32Array.from([...accepted, ...block]);
    const products = design.crossProducts(left, block);
    block.forEach((j, r) => (products[r * left.length + accepted.length + r] += ridgeWeights?.[j] ?? 0));
    accepted.push(...cholesky.appendBlock(products, block.length).map((r) => block[r]));
  }
  return { columns: Int32Array.from(accepted), solve: (rhs) => cholesky.solve(rhs) };
}

function createIterativeSystem(design: Design, columns: Int32Array, ridgeWeights?: Float64Array): ActiveSystem {
  const ridge = Float64Array.from(columns, (j) => ridgeWeights?.[j] ?? 0);
  const diagonal = ridge.map((weight, i) => weight + design.columnNorms[columns[i]] ** 2 || 1);
  const multiply: LinearOperator = (weights) =>
    correlateColumns(design, columns, combineColumns(design, columns, weights)).map(
      (product, i) => product + ridge[i] * weights[i],
    );
  const precondition: LinearOperator = (vector) => vector.map((value, i) => value / diagonal[i]);
  return {
    columns,
    solve: (rhs) => solveConjugateGradient(multiply, rhs, { ...CONJUGATE_GRADIENT_OPTIONS, precondition }).solution,
  };
}

function correlateColumns(design: Design, columns: Int32Array, vector: Float64Array): Float64Array {
  const products = new Float64Array(columns.length);
  design.correlate(vector, columns, columns.length, products);
  return products;
}

function combineColumns(design: Design, columns: Int32Array, weights: Float64Array): Float64Array {
  const result = new Float64Array(design.rows);
  design.combine(columns, weights, columns.length, result);
  return result;
}

/**
 * Returns J by forward differences, for any penalty. Each product costs one solve.
 *
 * @param computeFitted Solves the problem for a response, and returns the fitted values.
 * @param stepSize The root mean square of each perturbation. It must be well above the solver's error.
 */
export function createFiniteDifferenceJacobian(
  computeFitted: (response: Float64Array) => Float64Array,
  response: Float64Array,
  stepSize: number,
): LinearOperator {
  const fitted = computeFitted(response).slice();
  return (vector) => {
    const factor = (stepSize * Math.sqrt(vector.length)) / (norm(vector) || 1);
    return scale(subtract(computeFitted(addScaled(response, factor, vector)), fitted), 1 / factor);
  };
}

/** Adds the projection onto an unpenalized intercept column, which must be orthogonal to the design. */
export function addInterceptToJacobian(jacobian: LinearOperator, interceptColumn: Float64Array): LinearOperator {
  const squaredNorm = dot(interceptColumn, interceptColumn);
  return (vector) => addScaled(jacobian(vector), dot(interceptColumn, vector) / squaredNorm, interceptColumn);
}

/** Evaluates `jacobian` once on each coordinate vector, and returns the symmetric part of the resulting matrix. */
export function tabulateJacobian(jacobian: LinearOperator, dimension: number): LinearOperator {
  const columns = Array.from({ length: dimension }, (_, j) => jacobian(new Float64Array(dimension).with(j, 1)));
  return (vector) => scale(addScaled(multiplyRows(columns, vector), 1, combineRows(columns, vector, dimension)), 0.5);
}
