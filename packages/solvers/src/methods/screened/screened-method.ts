import { addScaled, findSupport, isEqual, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import { type Certificate, certify, isAcceptable, type PenaltyTerms } from "../../duality-gap/certificate.js";
import { computeResidualMagnitude } from "../../duality-gap/rounding.js";
import type { MethodName, Status } from "../../solution.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";
import type { Anchor, Descent, DescentRequest, Prediction } from "./descent.js";
import { PathPredictor } from "./path-predictor.js";

/** A distant multiplier is approached in steps of this ratio, which keeps the working set small. */
const CONTINUATION_RATIO = 0.6;
const MAX_CONTINUATION_STEPS = 20;
/** The KKT tolerance of those steps, relative to ‖y‖. */
const CONTINUATION_TOLERANCE = 1e-4;
/** The entry threshold is lowered by this fraction of the multiplier's decrease. The strong rule uses 1. */
const LOOKAHEAD_FRACTION = 0.4;
/** The lower limit of that threshold, relative to the multiplier. */
const MIN_LOOKAHEAD_RATIO = 0.8;
/** The KKT tolerance is adapted so that the duality gap is this fraction of its own tolerance. */
const TARGET_GAP_RATIO = 0.5;
const MAX_TOLERANCE_GROWTH = 1.5;

/**
 * Alternates a `Descent` on a working set with an exact evaluation of the residual, which screens the other columns and
 * gives the certificate. Each descent computes only a correction, so this is iterative refinement: single-precision
 * products in the descent do not limit the final accuracy. The penalty must be finite and minimal at 0.
 */
export class ScreenedMethod implements Method {
  readonly name: MethodName;
  readonly #anchor: Anchor;
  readonly #indexBuffer: Int32Array;
  readonly #valueBuffer: Float64Array;
  readonly #response: Float64Array;
  readonly #fitted: Float64Array;
  readonly #predictor: PathPredictor;
  /** The result of `computeResidualMagnitude` at the anchor. */
  #magnitude = NaN;
  /** That of the previous solve, if it converged. */
  #multiplier = NaN;
  /** The KKT tolerance that is estimated, from the previous solve, to meet the duality gap tolerance. */
  #kktTolerance = Infinity;

  constructor(
    private readonly context: SolverContext,
    private readonly descent: Descent,
  ) {
    const { rows: rowCount, columns: columnCount } = context.design;
    this.name = descent.name;
    const [coefficients, correlations, values] = [0, 0, 0].map(() => new Float64Array(columnCount));
    const [response, fitted, residual] = [0, 0, 0].map(() => new Float64Array(rowCount));
    this.#anchor = { coefficients, correlations, residual, columns: new Int32Array(0) };
    this.#indexBuffer = new Int32Array(columnCount);
    this.#valueBuffer = values;
    this.#predictor = new PathPredictor(context.design);
    this.#response = response;
    this.#fitted = fitted;
  }

  solve(task: Task): Iterate {
    const { multiplier, responseNorm } = task;
    const { context, descent } = this;
    const anchor = this.#anchor;
    const isOnPath = !task.start && this.#multiplier > multiplier && isEqual(task.response, this.#response);
    let previousMultiplier = isOnPath ? this.#multiplier : this.#restart(task);
    this.#multiplier = NaN;

    let iterations = 0;
    let isStalled = false;
    /** The iteration count at which the current multiplier was reached. */
    let firstIteration = 0;
    const countRemainingIterations = (): number =>
      (context.maxIterations ?? firstIteration + descent.computeIterationLimit(anchor.columns.length)) - iterations;
    /** Returns whether the KKT tolerance was reached, with no violation outside the working set. */
    const descend = (at: number, kktTolerance: number, predict?: DescentRequest["predict"]): boolean => {
      const maxIterations = countRemainingIterations();
      const result = descent.descend(anchor, {
        multiplier: at,
        kktTolerance,
        maxIterations,
        predict,
        isExact: task.tolerance === 0,
      });
      iterations += Math.max(result.iterations, 1);
      const columnCount = anchor.columns.length;
      isStalled ||= result.isStalled ?? false;
      this.#evaluate(responseNorm);
      // Single precision can overflow where the columns' norms differ by many orders of magnitude.
      if (!Number.isFinite(this.#magnitude)) {
        anchor.coefficients.fill(0);
        this.#evaluate(responseNorm);
        descent.restart(anchor);
        isStalled = true;
      }
      this.#setWorkingSet(descent.extendColumns(anchor, at));
      return result.isSolved && anchor.columns.length === columnCount;
    };
    const finish = (certificate: Certificate, status: Status): Iterate => {
      if (status === "converged") this.#predictor.record((this.#multiplier = multiplier), anchor);
      const supportSuperset = { columns: anchor.columns, size: anchor.columns.length };
      return { ...certificate, status, iterations, supportSuperset };
    };

    for (let step = 0; step < MAX_CONTINUATION_STEPS; step++) {
      const next = CONTINUATION_RATIO * previousMultiplier;
      if (!(CONTINUATION_RATIO * next > multiplier) || context.maxIterations !== undefined) break;
      this.#predictor.reset();
      this.#selectWorkingSet(next, previousMultiplier);
      descend((previousMultiplier = next), CONTINUATION_TOLERANCE * responseNorm);
      if (isStalled || countRemainingIterations() <= 0) break;
      firstIteration = iterations;
    }
    this.#selectWorkingSet(multiplier, previousMultiplier);

    const gapTolerance = (task.tolerance * responseNorm ** 2) / 2;
    const penalty = context.penalty.scaled(multiplier);
    const { coefficients, correlations, residual: dual } = anchor;
    const certifyAnchor = (penaltyTerms?: PenaltyTerms): Certificate =>
      certify(context.design, task, penalty, { coefficients, correlations, fitted: this.#fitted, dual, penaltyTerms });
    let kktTolerance = Math.min(this.#kktTolerance, Math.sqrt(gapTolerance) / 100);
    const predict = (): Prediction | undefined =>
      this.#predictor.predict(multiplier, gapTolerance === 0, anchor.columns);
    for (let isFirst = true; ; isFirst = false) {
      const roundingError = 8 * UNIT_ROUNDOFF * this.#magnitude;
      const isSolved = descend(multiplier, Math.max(kktTolerance, roundingError), isFirst ? predict : undefined);
      const isAtLimit = countRemainingIterations() <= 0;
      if (!isSolved && !isAtLimit && !isStalled && gapTolerance === 0) continue;
      const certificate = certifyAnchor(descent.evaluatePenalty(anchor, multiplier));
      const gapRatio = certificate.dualityGap / gapTolerance;
      const isWithinRounding = isSolved && !isStalled && kktTolerance <= roundingError;
      // The duality gap is approximately proportional to the KKT residual.
      if (isSolved && gapTolerance > 0)
        this.#kktTolerance = kktTolerance *= Math.min(
          Math.max(TARGET_GAP_RATIO / gapRatio || 0, 1e-2),
          MAX_TOLERANCE_GROWTH,
        );
      if (gapTolerance > 0 && gapRatio <= 1) return finish(certificate, "converged");
      if (isWithinRounding) {
        if (isAcceptable(context, task, certificate)) return finish(certificate, "converged");
        // The penalty's own conjugate may accept rounding error as infeasibility, where scaling the dual point costs more.
        const alternative = certifyAnchor();
        return isAcceptable(context, task, alternative)
          ? finish(alternative, "converged")
          : finish(certificate, "stalled");
      }
      if (isStalled) return finish(certificate, "stalled");
      if (isAtLimit) return finish(certificate, "iteration-limit");
    }
  }

  /** Returns the approximate multiplier at which the start is optimal. */
  #restart({ response, responseNorm, start }: Task): number {
    const { design, penalty } = this.context;
    const anchor = this.#anchor;
    if (start) {
      anchor.coefficients.set(penalty.evaluate(start) < Infinity ? start : penalty.proximal(start, 0).point);
      for (let j = 0; j < design.columns; j++) if (design.columnNorms[j] === 0) anchor.coefficients[j] = 0;
      this.descent.reset();
      this.#kktTolerance = Infinity;
    }
    anchor.columns = findSupport(anchor.coefficients);
    this.#response.set(response);
    this.#predictor.reset();
    this.#evaluate(responseNorm);
    return this.descent.restart(anchor);
  }

  /** Recomputes the fit, the residual and the working set's correlations. */
  #evaluate(responseNorm: number): void {
    const { design } = this.context;
    const { columns, coefficients, correlations, residual } = this.#anchor;
    const values = this.#valueBuffer;
    for (let i = 0; i < columns.length; i++) values[i] = coefficients[columns[i]];
    design.combine(columns, values, columns.length, this.#fitted);
    addScaled(this.#response, -1, this.#fitted, residual);
    this.#magnitude = computeResidualMagnitude(design, responseNorm, coefficients);
    correlations.fill(0);
    this.#setWorkingSet(columns);
  }

  /** Selects the support, and the columns that are expected to enter between the two multipliers. */
  #selectWorkingSet(multiplier: number, previousMultiplier: number): void {
    const ratio = Math.min(
      Math.max(1 - LOOKAHEAD_FRACTION * (previousMultiplier / multiplier - 1) || 0, MIN_LOOKAHEAD_RATIO),
      1,
    );
    this.#setWorkingSet(this.descent.selectColumns(this.#anchor, ratio * multiplier));
  }

  /** Also computes the correlations that are missing. */
  #setWorkingSet(columns: Int32Array): void {
    const { correlations, residual } = this.#anchor;
    const missingColumns = this.#indexBuffer;
    const products = this.#valueBuffer;
    let count = 0;
    for (let i = 0; i < columns.length; i++) if (correlations[columns[i]] === 0) missingColumns[count++] = columns[i];
    if (count > 0) this.context.design.correlate(residual, missingColumns, count, products);
    for (let i = 0; i < count; i++) correlations[missingColumns[i]] = products[i];
    this.#anchor.columns = columns;
  }

  dispose(): void {
    this.descent.dispose();
  }
}
