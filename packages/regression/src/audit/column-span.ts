import { columnSpace } from "@tightfit/linalg";
import {
  addScaled,
  computeLeastSquaresResidual,
  distance,
  dot,
  norm,
  shouldUseCompressed,
  subtract,
  UNIT_ROUNDOFF,
} from "@tightfit/linalg/internal";
import { BasisMap, type SpanOperators } from "@tightfit/stochastic/internal/error-interval";
import type { Problem } from "../problem/problem.js";
import { getEquivalentRows, type EquivalentRows } from "./equivalent-rows.js";

/**
 * A subspace that contains every column and the intercept, with `response` projected onto it. A fit depends only on the
 * noise's component in this subspace, and only the orthogonal component is observable.
 */
export interface ColumnSpan extends EquivalentRows, SpanOperators, Disposable {
  /** The dimension, including the intercept. If it is not known exactly, `rank` and `minRank` are bounds on it. */
  rank: number;
  minRank: number;
  /** The norm of the least-squares residuals. */
  residualNorm: number;
  /** Whether `residualNorm` is within rounding error of 0. */
  isExactFit: boolean;
  /** The least-squares fitted values. Like `project`, `reduce` and `expand`, it refers to the equivalent rows. */
  fitted: Float64Array;
  /** Projects a vector with one entry per row onto the subspace. */
  project: (vector: Float64Array) => Float64Array;
  /** Returns the orthonormal basis, if `design` and `response` are coordinates in one. */
  getBasis(): BasisMap | undefined;
}

type Projection = Omit<ColumnSpan, "residualNorm" | "isExactFit" | "fitted" | "project" | "getBasis"> & {
  hasCoordinates: boolean;
};

// Cost limits for computing an orthonormal basis. The limit on entries matters for sparse designs.
const MAX_BASIS_MULTIPLICATIONS = 5e9;
const MAX_BASIS_ENTRIES = 3e7;
/** The smallest residual norm, relative to the response's norm, that cross products can resolve. */
const RESIDUAL_RESOLUTION = 1e-7;
// Settings of the conjugate gradients. Simulated noise needs less accuracy than the response.
const RESPONSE_TOLERANCE = 1e-11;
const NOISE_TOLERANCE = 1e-3;
const MAX_ITERATIONS = 3000;
/** The members of a span whose vectors have one entry per row. */
const ROW_COORDINATES = { hasCoordinates: false, expand: (vector: Float64Array) => vector, [Symbol.dispose]() {} };

export function computeColumnSpan(problem: Problem): ColumnSpan {
  const rows = getEquivalentRows(problem);
  const projection = createProjection(rows, problem.streamed);
  const fitted = projection.expand(projection.response);
  const residualNorm = distance(rows.response, fitted);
  let basis: BasisMap | undefined;
  const roundingError = 16 * UNIT_ROUNDOFF * Math.abs(problem.responseCentre) * Math.sqrt(problem.rows);
  return {
    ...projection,
    fitted,
    project: (vector) => projection.expand(projection.reduce(vector)),
    getBasis: () => (projection.hasCoordinates ? (basis ??= new BasisMap(projection)) : undefined),
    [Symbol.dispose]() {
      basis?.[Symbol.dispose]();
      projection[Symbol.dispose]();
    },
    residualNorm,
    isExactFit: residualNorm <= RESIDUAL_RESOLUTION * norm(rows.response) + roundingError,
  };
}

/** Returns ‖Πy − Xb‖, the distance between the fitted values and the least-squares fitted values. */
export function computeLeastSquaresDistance(span: ColumnSpan, coefficients: Float64Array): number {
  return distance(span.response, span.design.times(coefficients));
}

function createProjection(source: EquivalentRows, streamed: boolean): Projection {
  const { rows: rowCount, columns: columnCount, storage } = source.design;
  const isTall = rowCount > columnCount + 1;
  const isWithinBudget =
    rowCount * columnCount * Math.min(rowCount, columnCount) <= MAX_BASIS_MULTIPLICATIONS &&
    rowCount * columnCount <= MAX_BASIS_ENTRIES;
  if (streamed || isWithinBudget || (isTall && storage === "dense")) return createBasisProjection(source);
  return (isTall ? createIterativeProjection(source) : undefined) ?? createIdentityProjection(source);
}

function createBasisProjection({ design, response, interceptColumn }: EquivalentRows): Projection {
  const space = columnSpace(design, { including: interceptColumn });
  const { rank } = space;
  const useCoordinates = shouldUseCompressed(design, space);
  return {
    design: useCoordinates ? space.design : design,
    response: useCoordinates ? space.coordinates(response) : space.project(response),
    interceptColumn: useCoordinates && interceptColumn ? space.coordinates(interceptColumn) : interceptColumn,
    rank,
    minRank: rank,
    hasCoordinates: useCoordinates,
    reduce: (vector) => (useCoordinates ? space.coordinates(vector) : space.project(vector)),
    expand: (vector) => (useCoordinates ? space.expand(vector) : vector),
    [Symbol.dispose]: () => space.dispose(),
  };
}

/** Uses all of ℝⁿ. Any superspace of the columns gives valid bounds, and a large wide design has rank close to n. */
function createIdentityProjection({ design, response, interceptColumn }: EquivalentRows): Projection {
  const rank = design.rows;
  return { design, response, interceptColumn, rank, minRank: rank, ...ROW_COORDINATES, reduce: (vector) => vector };
}

/** For large sparse designs. Conjugate gradients give the projection but not the rank, so `minRank` is 0. */
function createIterativeProjection({ design, response, interceptColumn }: EquivalentRows): Projection | undefined {
  const project = (vector: Float64Array, tolerance: number): { projection: Float64Array; converged: boolean } => {
    const { residual, converged } = computeLeastSquaresResidual(design, vector, {
      tolerance,
      maxIterations: MAX_ITERATIONS,
    });
    if (interceptColumn) {
      addScaled(
        residual,
        -dot(interceptColumn, residual) / dot(interceptColumn, interceptColumn),
        interceptColumn,
        residual,
      );
    }
    return { projection: subtract(vector, residual), converged };
  };
  const { projection, converged } = project(response, RESPONSE_TOLERANCE);
  if (!converged) return undefined;
  const rank = design.columnNorms.filter((columnNorm) => columnNorm > 0).length + (interceptColumn ? 1 : 0);
  return {
    design,
    response: projection,
    interceptColumn,
    rank,
    minRank: 0,
    ...ROW_COORDINATES,
    reduce: (vector) => project(vector, NOISE_TOLERANCE).projection,
  };
}
