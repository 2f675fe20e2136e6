import { Screen } from "@tightfit/linalg";
import { addScaled, gather, norm, scale, subtract, findSupport } from "@tightfit/linalg/internal";
import type { Probe } from "../probe.js";
import { ActiveColumns, type LassoProblem, ZERO_TOLERANCE, type Piece } from "./piece.js";

/** Inwards, θ rises from 1 to ∞ and the radius falls to 0. Outwards, θ falls from 1 to 0. */
export type Direction = "inwards" | "outwards";

/** Beyond this many active columns, a piece costs more than a solve. */
export const MAX_ACTIVE_COLUMNS = 2000;

/** Smaller rates are rounding errors. This excludes dependent columns, whose correlations are constant. */
const RATE_TOLERANCE = 10 * ZERO_TOLERANCE;
/** Columns whose correlation exceeds this fraction of their weight are used to predict the next breakpoint. */
const SCREENING_FRACTION = 0.97;
/** The maximum factor by which θ changes when no breakpoint is predicted. */
const MAX_THETA_FACTOR = 4;

/** After θ has changed by `step`, the column leaves the active set (sign 0) or enters it. */
interface Pivot {
  step: number;
  column: number;
  sign: number;
}

/** Columns whose correlation with the residual is `base + θ * rate`. */
interface Correlations {
  columns: Int32Array;
  base: Float64Array;
  rate: Float64Array;
}

/**
 * Follows the Lasso's solution for the response ε + θμ, from the estimator at θ = 1. That solution divided by θ is the fit
 * for τ = 1/θ, so each breakpoint gives a probe.
 *
 * Ties are broken one pivot at a time, least column first (Murty's rule), which cannot cycle.
 */
export class LassoPathTracker {
  #theta = 1;
  #isFinished: boolean;
  #piece: Piece | undefined;
  #candidateColumns: Int32Array = new Int32Array(0);
  #remainingPivots: number;
  readonly #problem: LassoProblem;
  readonly #thetaSign: 1 | -1;
  readonly #active: ActiveColumns;
  readonly #screen: Screen;
  /** The screening thresholds: weight divided by column norm, or Infinity for an active column. */
  readonly #thresholds: Float64Array;

  constructor(problem: LassoProblem, estimate: Float64Array, direction: Direction) {
    const { design } = problem.context;
    this.#problem = problem;
    this.#thetaSign = direction === "inwards" ? 1 : -1;
    this.#remainingPivots = 1000 + 20 * (design.rows + design.columns);
    this.#screen = new Screen(design);
    this.#thresholds = new Float64Array(design.columns);
    for (let j = 0; j < design.columns; j++) this.#thresholds[j] = estimate[j] === 0 ? this.#getThreshold(j) : Infinity;
    const support = findSupport(estimate);
    this.#active = new ActiveColumns(problem);
    this.#isFinished = !this.#active.add(support, gather(estimate, support).map(Math.sign));
  }

  /**
   * Returns the probe at the estimator. This and `next` return undefined once the path has ended or tracking failed.
   */
  start(): Probe | undefined {
    if (this.#isFinished) return undefined;
    const piece = (this.#piece = this.#active.solvePiece());
    return this.#createProbe(piece, this.#scan(piece, 1));
  }

  /** Returns the probe at or before the next breakpoint. An unbounded last piece is followed past `radius`. */
  next(radius: number): Probe | undefined {
    while (!this.#isFinished && this.#remainingPivots-- > 0) {
      const piece = (this.#piece ??= this.#active.solvePiece());
      const leaving = this.#findLeavingPivot(piece);
      const predicted = selectEarlierPivot(
        leaving,
        this.#findEnteringPivot(this.#correlate(piece, this.#candidateColumns)),
      );
      const endTheta = this.#chooseEndTheta(piece, predicted, radius);

      // Correlations are linear in θ, so a column that is feasible at both ends is feasible between them.
      const candidates = this.#scan(piece, endTheta);
      const pivot = selectEarlierPivot(leaving, this.#findEnteringPivot(candidates));
      const isPivotReached = this.#isOnPath(pivot) && this.#thetaSign * (endTheta - this.#getThetaAfter(pivot)) >= 0;
      const from = this.#theta;
      this.#theta = isPivotReached ? this.#getThetaAfter(pivot) : endTheta;

      const probe = this.#theta === from ? undefined : this.#createProbe(piece, candidates);
      if (isPivotReached) this.#applyPivot(pivot);
      if (this.#theta === 0 || this.#theta === Infinity) this.#isFinished = true;
      if (probe) return probe;
    }
    return undefined;
  }

  dispose(): void {
    this.#active.dispose();
    this.#screen.dispose();
  }

  #getThetaAfter({ step }: Pivot): number {
    return this.#theta + this.#thetaSign * step;
  }

  /** Whether the pivot comes before the path's end. */
  #isOnPath(pivot: Pivot): boolean {
    return pivot.step < (this.#thetaSign > 0 ? Infinity : this.#theta * (1 - RATE_TOLERANCE));
  }

  /** Returns the value of θ up to which the columns are screened. */
  #chooseEndTheta({ fittedBase, meanResidual }: Piece, predicted: Pivot, radius: number): number {
    if (this.#isOnPath(predicted)) return this.#getThetaAfter(predicted);
    if (this.#thetaSign > 0) return norm(meanResidual) === 0 ? Infinity : MAX_THETA_FACTOR * this.#theta;
    // The radius is at least ‖fittedBase‖/θ.
    const baseNorm = norm(fittedBase);
    return Math.min(this.#theta / MAX_THETA_FACTOR, baseNorm && baseNorm / radius / 2);
  }

  #findLeavingPivot({ base, rate }: Piece): Pivot {
    const { weights, context } = this.#problem;
    const { columns, signs } = this.#active;
    let firstPivot = NO_PIVOT;
    for (let i = 0; i < signs.length; i++) {
      const column = columns[i];
      if (weights[column] === 0) continue;
      const size = signs[i] * context.design.columnNorms[column];
      const step = this.#computeStepToBoundary(
        size * (base[i] + this.#theta * rate[i]),
        -this.#thetaSign * size * rate[i],
      );
      if (step <= firstPivot.step) firstPivot = selectEarlierPivot(firstPivot, { step, column, sign: 0 });
    }
    return firstPivot;
  }

  #findEnteringPivot({ columns, base, rate }: Correlations): Pivot {
    const { weights, context } = this.#problem;
    let firstPivot = NO_PIVOT;
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i];
      const columnNorm = context.design.columnNorms[column];
      const sign = this.#thetaSign * Math.sign(rate[i]);
      const slack = weights[column] - sign * (base[i] + this.#theta * rate[i]);
      const step = this.#computeStepToBoundary(slack / columnNorm, Math.abs(rate[i]) / columnNorm);
      if (step <= firstPivot.step) firstPivot = selectEarlierPivot(firstPivot, { step, column, sign });
    }
    return firstPivot;
  }

  /** Both arguments are in the response's units. Returns exactly 0 for a tie. */
  #computeStepToBoundary(slack: number, rate: number): number {
    const { meanNorm, noiseNorm, rounding } = this.#problem.context;
    if (!(rate > RATE_TOLERANCE * meanNorm)) return Infinity;
    return slack <= rounding * (noiseNorm + this.#theta * meanNorm) ? 0 : slack / rate;
  }

  #computeResidual({ fittedBase, meanResidual }: Piece, theta: number): Float64Array {
    const residual = subtract(this.#problem.context.noise, fittedBase);
    return theta === Infinity || theta === 0 ? residual : addScaled(residual, theta, meanResidual, residual);
  }

  /** Returns the inactive columns whose correlation at θ is near or above their weight. */
  #scan(piece: Piece, theta: number): Correlations {
    const count = this.#screen.scan(this.#computeResidual(piece, theta), this.#thresholds, SCREENING_FRACTION);
    this.#candidateColumns = this.#screen.candidateColumns.slice(0, count);
    return this.#correlate(piece, this.#candidateColumns);
  }

  #correlate(piece: Piece, columns: Int32Array): Correlations {
    const { design } = this.#problem.context;
    const [base, rate] = [new Float64Array(columns.length), new Float64Array(columns.length)];
    design.correlate(this.#computeResidual(piece, 0), columns, columns.length, base);
    design.correlate(piece.meanResidual, columns, columns.length, rate);
    return { columns, base, rate };
  }

  #applyPivot({ column, sign }: Pivot): void {
    const active = this.#active;
    this.#piece = undefined;
    this.#thresholds[column] = sign === 0 ? this.#getThreshold(column) : Infinity;
    this.#candidateColumns = this.#candidateColumns.filter((other) => other !== column);
    if (sign === 0) active.remove(active.columns.indexOf(column));
    else if (active.size >= MAX_ACTIVE_COLUMNS || !active.add(Int32Array.of(column), [sign])) this.#isFinished = true;
  }

  #getThreshold(column: number): number {
    const columnNorm = this.#problem.context.design.columnNorms[column];
    return columnNorm === 0 ? Infinity : this.#problem.weights[column] / columnNorm;
  }

  /** Certifies the piece at the present θ. An error in the path can only widen the brackets. */
  #createProbe(piece: Piece, candidates: Correlations): Probe {
    const { context, weights } = this.#problem;
    const { columns, size } = this.#active;
    // θ reaches 0 only where `base` is 0, and ∞ only where `meanResidual` is.
    const tau = this.#theta === 0 ? 0 : 1 / this.#theta;
    const theta = this.#theta === Infinity ? 0 : this.#theta;

    let penaltyValue = 0;
    for (let i = 0; i < size; i++) penaltyValue += weights[columns[i]] * Math.abs(piece.rate[i] + tau * piece.base[i]);
    const deviation = scale(piece.fittedBase, tau);
    addScaled(deviation, -1, piece.meanResidual, deviation);

    const z = this.#computeResidual(piece, theta);
    const correlations = new Float64Array(size);
    context.design.correlate(z, columns, size, correlations);
    const rounding = ZERO_TOLERANCE * (context.noiseNorm + theta * context.meanNorm);
    const dualScale = Math.max(
      this.#computeDualScale(columns, correlations, rounding),
      this.#computeDualScale(candidates.columns, addScaled(candidates.base, theta, candidates.rate), rounding),
    );
    return {
      ...context.createPrimalPoint(deviation, penaltyValue),
      ...context.createDualPoint(scale(z, 1 / dualScale, z), 0),
    };
  }

  /** Returns the divisor of the residual that makes these correlations dual feasible. */
  #computeDualScale(columns: Int32Array, correlations: Float64Array, rounding: number): number {
    const { context, weights } = this.#problem;
    let dualScale = 1;
    for (let i = 0; i < correlations.length; i++) {
      const maxCorrelation = weights[columns[i]] || rounding * context.design.columnNorms[columns[i]];
      if (Math.abs(correlations[i]) > dualScale * maxCorrelation)
        dualScale = Math.abs(correlations[i]) / maxCorrelation;
    }
    return dualScale;
  }
}

const NO_PIVOT: Pivot = { step: Infinity, column: -1, sign: 0 };

function selectEarlierPivot(a: Pivot, b: Pivot): Pivot {
  return b.step < a.step || (b.step === a.step && b.column < a.column) ? b : a;
}
