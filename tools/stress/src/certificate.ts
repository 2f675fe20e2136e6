// Verifies a solver's result from the definitions, without calling any solver.
import { computeObjective, computeViolation } from "@tightfit/bench/reference";
import { correlate, type Matrix, multiply } from "@tightfit/bench/matrix";
import { addScaled, dot, gather, norm, range, scale, subtract, findSupport } from "@tightfit/linalg/internal";
import { type Penalty, penaltyFromSpec, type TermSpec } from "@tightfit/penalties";
import { applyJacobian } from "@tightfit/penalties/internal";
import { Matrix as DenseMatrix, SingularValueDecomposition } from "ml-matrix";
import { evaluateConjugate } from "./conjugates.js";
import { proposeDecomposition } from "./matrix-conjugates.js";
import { computePseudoInverse } from "./pseudo-inverse.js";
import { boundFitRounding, computeFitMagnitude, RELATIVE_ROUNDING_ERROR } from "./rounding.js";

export interface Problem {
  x: Matrix;
  y: Float64Array;
  terms: TermSpec[];
}

export interface ClaimedSolution {
  coefficients: Float64Array;
  objective: number;
  dualityGap: number;
  dualPoint: Float64Array;
}

/** The only result that neither confirms nor refutes the claimed gap. */
export const UNCONFIRMED = "no dual point was found that proves the gap";

/** The known limit of "certified up to rounding": columns that agree to about 12 digits are treated as dependent. */
export const UNRESOLVED = "the gap fails only along a direction that the solvers treat as a linear dependence";
const MAX_CANCELLATION_RATIO = 1e10;

interface DualSearch {
  b: Float64Array;
  z: Float64Array;
  /** The magnitude of the objective. */
  objectiveScale: number;
  maxSweeps: number;
}

/** The permitted difference between computed and claimed values, relative to the objective's magnitude. */
const RELATIVE_TOLERANCE = 1e-9;
/** The maximum duality gap of a converged solve, relative to the objective's magnitude. */
const MAX_RELATIVE_GAP = 1e-6;
/** The sweep limits of successive searches for a sum's certificate. */
const SWEEP_LIMITS = [16, 256];
/** The sweep limit of the final search, which uses only the solver's dual point. */
const MAX_SWEEPS = 8192;

/** Returns the reason that a converged solve's `claim` fails verification, or undefined if it is verified. */
export function verifySolution(problem: Problem, claim: ClaimedSolution): string | undefined {
  const { x, y, terms } = problem;
  const { coefficients: b, dualityGap } = claim;
  if (![...b, claim.objective, dualityGap].every(Number.isFinite)) return "not finite";
  if (computeViolation(terms, b) > RELATIVE_TOLERANCE * Math.max(1, norm(b))) return "infeasible";

  const primal = computeObjective(x, y, terms, b);
  const objectiveScale = Math.max(dot(y, y) / 2, primal);
  const tolerance = RELATIVE_TOLERANCE * objectiveScale + boundFitRounding(x, y, b);
  if (Math.abs(primal - claim.objective) > tolerance) return "wrong objective";
  if (dualityGap > MAX_RELATIVE_GAP * objectiveScale + tolerance) return "large gap";

  const claimedLowerBound = primal - dualityGap - tolerance;
  const leastSquaresSolution = solveLeastSquares(problem);
  if (
    computeViolation(terms, leastSquaresSolution) === 0 &&
    computeObjective(x, y, terms, leastSquaresSolution) + boundFitRounding(x, y, leastSquaresSolution) <
      claimedLowerBound
  ) {
    return computeFitMagnitude(x, leastSquaresSolution) > MAX_CANCELLATION_RATIO * norm(y)
      ? UNRESOLVED
      : "least squares refutes the gap";
  }
  for (const maxSweeps of terms.length === 1 ? [1] : SWEEP_LIMITS) {
    for (const z of generateDualPoints(problem, claim)) {
      for (const bound of generateDualBounds(problem, { b, z, objectiveScale, maxSweeps }))
        if (bound >= claimedLowerBound) return undefined;
    }
  }
  const finalSearch = { b, z: claim.dualPoint, objectiveScale, maxSweeps: MAX_SWEEPS };
  if (terms.length > 1)
    for (const bound of generateDualBounds(problem, finalSearch)) if (bound >= claimedLowerBound) return undefined;
  return UNCONFIRMED;
}

/** Returns the least-squares solution, which may lie outside the region that `generateDualBounds` covers. */
function solveLeastSquares({ x, y }: Problem): Float64Array {
  return Float64Array.from(computePseudoInverse(x, range(x.columns)).mmul(DenseMatrix.columnVector(y)).to1DArray());
}

/** Returns the minimum-norm change of z that subtracts `excess` from X'z in `columns`. */
function correctDualPoint(x: Matrix, z: Float64Array, excess: Float64Array, columns: Int32Array): Float64Array {
  if (columns.length === 0) return z;
  const correction = DenseMatrix.rowVector(gather(excess, columns)).mmul(computePseudoInverse(x, columns));
  return subtract(z, Float64Array.from(correction.to1DArray()));
}

/** Yields candidate dual points: the solver's, zero, the residual, and their refinements. Any z gives a valid bound. */
function* generateDualPoints(
  { x, y, terms }: Problem,
  { coefficients: b, dualPoint }: ClaimedSolution,
): Generator<Float64Array> {
  const residual = subtract(y, multiply(x, b));
  yield* [dualPoint, new Float64Array(y.length), residual];
  const penalty = penaltyFromSpec(terms);
  for (const z of [dualPoint, residual]) {
    const [gradient] = correlate(x, [z]);
    const excesses = terms.map((term) => subtract(gradient, evaluateConjugate(term, gradient, b).point));
    for (const relativeStep of [1e-2, 1e-5]) {
      const step = (relativeStep * norm(b)) / norm(gradient);
      if (step > 0 && step < Infinity) {
        excesses.push(scale(subtract(penalty.prox(addScaled(b, step, gradient), step), b), 1 / step));
      }
    }
    for (const excess of excesses) {
      for (const columns of [findSupport(b), findSupport(excess), range(b.length).filter((j) => b[j] || excess[j])]) {
        yield correctDualPoint(x, z, excess, columns);
      }
    }
    yield* generateFaceCorrections(x, penalty, b, z, gradient);
  }
}

/**
 * Yields minimum-norm changes of z that make X'z a subgradient along the face of the penalty that contains b. The
 * face's tangent space is the range of the proximal map's Jacobian J, so z changes by ((XJ)')⁺ J · excess. Unlike a
 * correction of whole columns, this leaves the components normal to the face free, which matters if X is ill-conditioned.
 */
function* generateFaceCorrections(
  x: Matrix,
  penalty: Penalty,
  b: Float64Array,
  z: Float64Array,
  gradient: Float64Array,
): Generator<Float64Array> {
  const step = (1e-2 * norm(b)) / norm(gradient);
  if (!(step > 0 && step < Infinity)) return;
  const input = addScaled(b, step, gradient);
  const { point, jacobian } = penalty.proximal(input, step);
  const matrix = jacobian?.();
  const applyMatrix = matrix
    ? (vector: Float64Array): Float64Array => applyJacobian(matrix, vector)
    : estimateJacobian(penalty, input, step);
  const values = new Float64Array(x.values.length);
  for (const j of b.keys()) values.set(multiply(x, applyMatrix(b.map((_, k) => +(k === j)))), j * x.rows);
  const excess = applyMatrix(scale(subtract(point, b), 1 / step));
  yield correctDualPoint({ ...x, values }, z, excess, range(x.columns));
}

/**
 * For any z and any vᵢ, with e = X'z − Σvᵢ, the objective at u is at least z'y − ‖z‖²/2 − Σhᵢ*(vᵢ) − e'u. Each bound
 * holds, up to the rounding in X'z, for all u in a box around b. Its half-width in coordinate j is the larger of |b[j]|
 * and ‖y‖ divided by the maximum column norm.
 */
function* generateDualBounds(
  { x, y, terms }: Problem,
  { b, z, objectiveScale, maxSweeps }: DualSearch,
): Generator<number> {
  const [gradient] = correlate(x, [z]);
  const maxColumnNorm = Math.max(...b.map((_, j) => norm(x.values.subarray(j * x.rows, (j + 1) * x.rows))));
  const halfWidths = b.map((value) => Math.max(Math.abs(value), maxColumnNorm === 0 ? 1 : norm(y) / maxColumnNorm));
  const rounding = RELATIVE_ROUNDING_ERROR * maxColumnNorm * norm(z);
  const coefficientScale = norm(b) || norm(halfWidths);
  const step = coefficientScale / Math.max(norm(gradient), objectiveScale / coefficientScale) || 1;

  for (const components of generateDecompositions(terms, gradient, b, step, maxSweeps)) {
    const duals = terms.map((term, i) => evaluateConjugate(term, components[i], b));
    const dualResidual = duals.reduce((remainder, { point }) => subtract(remainder, point), gradient);
    const conjugate = duals.reduce((total, { value }) => total + value, 0);
    const infeasibilityCost =
      dot(dualResidual, b) +
      dot(
        halfWidths,
        dualResidual.map((error) => Math.max(0, Math.abs(error) - rounding)),
      );
    yield dot(z, y) - dot(z, z) / 2 - conjugate - infeasibilityCost;
  }
}

/**
 * Yields decompositions of `gradient` among the terms, by Dykstra's method. The library's proximal maps only guide the
 * search: an incorrect one can make verification fail, but cannot make it pass.
 */
function* generateDecompositions(
  terms: TermSpec[],
  gradient: Float64Array,
  b: Float64Array,
  baseStep: number,
  maxSweeps: number,
): Generator<Float64Array[]> {
  const zero = new Float64Array(b.length);
  const assignRemainder = (components: Float64Array[]): Float64Array[][] => {
    const remainder = components.reduce((difference, component) => subtract(difference, component), gradient);
    return components.map((component, i) => components.with(i, addScaled(component, 1, remainder)));
  };
  yield* assignRemainder(terms.map(() => zero));

  for (const relativeStep of terms.length > 1 && penaltyFromSpec(terms).splitTerms ? [1, 1e-3, 1e3] : []) {
    const components = proposeDecomposition(terms, gradient, b, relativeStep * baseStep);
    if (components) yield* [components, ...assignRemainder(components)];
  }

  const penalties = terms.map((term) => penaltyFromSpec(term));
  // Each sweep would solve a conic problem.
  if (penalties.some((penalty) => penalty.hasIterativeProx)) maxSweeps = 1;
  for (const [attempt, relativeStep] of [1e-2, 1e-2, 1e2, 1e2, 1e-5, 1e5, 1e9].entries()) {
    const step = relativeStep * baseStep;
    // Alternate the order of the terms: one order often converges in a single sweep where the other is slow.
    const order = attempt % 2 === 0 ? [...terms.keys()] : [...terms.keys()].reverse();
    const components: Float64Array[] = terms.map(() => zero);
    let point = addScaled(b, step, gradient);
    for (let sweep = 1; sweep <= maxSweeps; sweep++) {
      for (const i of order) {
        const shifted = addScaled(point, step, components[i]);
        point = penalties[i].prox(shifted, step);
        components[i] = scale(subtract(shifted, point), 1 / step);
      }
      if (Number.isInteger(Math.log2(sweep))) yield* [components, ...assignRemainder(components)];
    }
  }
}

/** Estimates the proximal map's Jacobian by differences. Eigenvalues that are only their error are set to 0. */
function estimateJacobian(penalty: Penalty, input: Float64Array, step: number): (vector: Float64Array) => Float64Array {
  const { point } = penalty.proximal(input, step);
  const increment = 1e-5 * norm(input);
  const columns = Array.from(input, (value, j) =>
    scale(subtract(penalty.proximal(input.with(j, value + increment), step).point, point), 1 / increment),
  );
  const { leftSingularVectors: basis, diagonal } = new SingularValueDecomposition(new DenseMatrix(columns));
  const matrix = basis
    .clone()
    .mulRowVector(diagonal.map((value) => (value > 1e-6 ? value : 0)))
    .mmul(basis.transpose());
  return (vector) => Float64Array.from(matrix.mmul(DenseMatrix.columnVector(vector)).to1DArray());
}
