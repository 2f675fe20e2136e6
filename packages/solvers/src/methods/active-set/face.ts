import type { Design } from "@tightfit/linalg";
import { addScaled, CHOLESKY_BLOCK, UNIT_ROUNDOFF } from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import { minimizeScalar } from "@tightfit/penalties/internal";
import { computeDependentPivot } from "./dependent-pivot.js";
import { FreeSet } from "./free-set.js";
import { ResidualPredictor } from "./residual-predictor.js";
import { ViolationSearch } from "./violation-search.js";

/** Each ridge correction halves the error, so only an inaccurate factor reaches this count at one multiplier. */
const MAX_CORRECTIONS = 300;
const DUAL_REFINEMENT_PASSES = 4;

/**
 * A point and the face of the penalty that contains it. Each coefficient is either fixed, usually at 0 or at a bound,
 * or free within an interval on which the penalty is smooth. On a face, the objective is quadratic.
 */
export class Face {
  readonly coefficients: Float64Array;
  readonly response: Float64Array;
  readonly fitted: Float64Array;
  readonly residual: Float64Array;
  readonly freeSet: FreeSet;
  readonly violationSearch: ViolationSearch;
  readonly predictor: ResidualPredictor;
  /** The multiplier of the penalty's piecewise linear part. That of the ridge is `freeSet.ridgeMultiplier`. */
  multiplier = 0;
  responseNorm = 0;
  /** The permitted duality gap if every column has a ridge, which bounds the gap by the KKT residuals. Otherwise 0. */
  gapTolerance = 0;
  /** Set by `recomputeResiduals`: ‖y‖ + Σ ‖xⱼ‖ |bⱼ|, and the maximum KKT residual per unit of column norm. */
  magnitude = 0;
  maxKktResidual = 0;

  /** The columns fixed at a non-zero value, and their contribution to the fit. */
  readonly fixedColumns = new Set<number>();
  readonly fixedFit: Float64Array;
  #isFixedFitStale = false;
  #fixedMagnitude = 0;
  readonly #workspace: Float64Array;
  /** 1 for each column that `restart` may leave at 0. */
  readonly #canStayAtZero: Uint8Array;

  constructor(
    private readonly design: Design,
    private readonly form: SeparableForm,
    private readonly hasRidge: boolean,
  ) {
    this.coefficients = new Float64Array(design.columns);
    this.#workspace = new Float64Array(design.columns);
    [this.response, this.fitted, this.residual, this.fixedFit] = [0, 0, 0, 0].map(() => new Float64Array(design.rows));
    const canStayAtZero = (this.#canStayAtZero = new Uint8Array(design.columns));
    const { lower, upper } = form;
    const norms = design.columnNorms;
    for (let j = 0; j < norms.length; j++) canStayAtZero[j] = +(lower[j] <= 0 && upper[j] >= 0 && norms[j] > 0);
    this.freeSet = new FreeSet(design, form, hasRidge);
    this.violationSearch = new ViolationSearch(design, form, this.coefficients, this.freeSet);
    this.predictor = new ResidualPredictor(design.rows);
  }

  /** Moves to the feasible point nearest to `start`. Returns false if a column of zeros makes the problem unbounded. */
  restart(start: Float64Array, maxFreeCount: number): boolean {
    const { coefficients, freeSet, violationSearch } = this;
    const { weight, tilt, ridge, lower, upper } = this.form;
    const norms = this.design.columnNorms;
    freeSet.clear();
    violationSearch.reset();
    this.fixedColumns.clear();
    this.#isFixedFitStale = true;
    let pendingCount = 0;
    const canStayAtZero = this.#canStayAtZero;
    coefficients.set(start);
    for (let j = 0; j < coefficients.length; j++) {
      if (start[j] === 0 && canStayAtZero[j]) continue;
      let value = start[j] < lower[j] ? lower[j] : start[j] > upper[j] ? upper[j] : start[j];
      if (norms[j] === 0) value = minimizeScalar(-tilt[j], weight[j], ridge[j], lower[j], upper[j]);
      if (!Number.isFinite(value)) return false;
      coefficients[j] = value;
      if (value === 0) continue;
      this.fixedColumns.add(j);
      violationSearch.markFixed(j);
      if (value === lower[j] || value === upper[j] || norms[j] === 0 || freeSet.size > maxFreeCount) continue;
      freeSet.setCandidate(pendingCount++, j, value, 0);
      if (pendingCount < CHOLESKY_BLOCK) continue;
      this.addCandidates(pendingCount);
      pendingCount = 0;
    }
    if (pendingCount > 0) this.addCandidates(pendingCount);
    return true;
  }

  /** Frees the linearly independent candidates, and returns whether there were any. */
  addCandidates(count: number): boolean {
    const previousSize = this.freeSet.size;
    this.freeSet.addCandidates(count);
    for (let i = previousSize; i < this.freeSet.size; i++) this.#markFree(this.freeSet.columns[i]);
    return this.freeSet.size > previousSize;
  }

  /**
   * On a path, frees up to `maxCount` columns that are predicted to enter at `multiplier`, which saves one iteration.
   */
  addPredictedColumns(multiplier: number, maxCount: number): void {
    const prediction = this.predictor.predict(this.residual, this.multiplier, multiplier);
    if (!prediction) return;
    this.setMultiplier(multiplier);
    this.violationSearch.scan(prediction, multiplier);
    const count = this.violationSearch.selectPredictedViolations(this.residual, multiplier, maxCount);
    if (count > 0) this.addCandidates(count);
  }

  /**
   * Frees the first candidate although it is linearly dependent on the free columns. The next step then follows a null
   * space direction until another coefficient reaches a bound.
   */
  addDependentCandidate(): "added" | "redundant" | "unbounded" {
    const { freeSet } = this;
    const pivot = computeDependentPivot(this.design, freeSet, this.multiplier);
    if (typeof pivot !== "number") return pivot;
    this.#markFree(freeSet.columns[freeSet.size]);
    freeSet.addCandidateWithPivot(pivot);
    return "added";
  }

  #markFree(j: number): void {
    this.predictor.entryCount++;
    this.violationSearch.markFree(j);
    if (this.coefficients[j] !== 0 && this.fixedColumns.delete(j)) this.#isFixedFitStale = true;
  }

  setMultiplier(multiplier: number): void {
    const { size, columns, kktResiduals, slopes } = this.freeSet;
    const change = multiplier - this.multiplier;
    for (let i = 0; i < size; i++) kktResiduals[i] -= change * slopes[columns[i]];
    this.multiplier = multiplier;
  }

  /** Returns false if the free columns have become dependent, in which case the caller must call `restart`. */
  setRidgeMultiplier(multiplier: number): boolean {
    const { size, columns, kktResiduals, ridgeMultiplier } = this.freeSet;
    const { ridge } = this.form;
    for (let i = 0; this.hasRidge && i < size; i++) {
      kktResiduals[i] -= (multiplier - ridgeMultiplier) * ridge[columns[i]] * this.coefficients[columns[i]];
    }
    return this.freeSet.setRidgeMultiplier(multiplier);
  }

  /**
   * Takes Newton steps to the face's minimum, and fixes each coefficient that reaches a bound. Returns whether a step
   * moved any free column at `firstNewIndex` or later.
   */
  minimize(firstNewIndex: number): boolean {
    const { coefficients, freeSet } = this;
    const { columns, kktResiduals, lowerBounds, upperBounds } = freeSet;
    const step = this.#workspace;
    while (freeSet.size > 0) {
      const { size } = freeSet;
      for (let i = 0; i < size; i++) step[i] = kktResiduals[i];
      freeSet.factor.solve(step);
      let stepLength = 1;
      let blockingIndex = -1;
      for (let i = 0; i < size; i++) {
        const j = columns[i];
        const nextValue = coefficients[j] + stepLength * step[i];
        if (nextValue >= lowerBounds[j] && nextValue <= upperBounds[j]) continue;
        stepLength = Math.min(stepLength, (freeSet.getBound(i, step[i]) - coefficients[j]) / step[i]);
        blockingIndex = i;
      }
      if (Number.isNaN(stepLength)) return false;
      if (stepLength === 0) {
        for (let i = size - 1; i >= 0; i--) {
          if (step[i] === 0 || freeSet.getBound(i, step[i]) !== coefficients[columns[i]]) continue;
          this.#fixCoefficient(i);
          if (i < firstNewIndex) firstNewIndex--;
        }
        continue;
      }
      for (let i = 0; i < size; i++) {
        const j = columns[i];
        const nextValue = coefficients[j] + stepLength * step[i];
        coefficients[j] =
          nextValue < lowerBounds[j] ? lowerBounds[j] : nextValue > upperBounds[j] ? upperBounds[j] : nextValue;
        kktResiduals[i] *= 1 - stepLength;
      }
      if (size > firstNewIndex) firstNewIndex = -1;
      const needsCorrection = this.#correctRidge(step, stepLength);
      if (blockingIndex < 0 && needsCorrection && freeSet.refactorization.corrections++ < MAX_CORRECTIONS) continue;
      if (blockingIndex < 0) break;
      coefficients[columns[blockingIndex]] = freeSet.getBound(blockingIndex, step[blockingIndex]);
      this.#fixCoefficient(blockingIndex);
    }
    return firstNewIndex < 0;
  }

  /**
   * Adds to the KKT residuals the error from a factor whose ridge is too large. Returns whether it needs another step.
   */
  #correctRidge(step: Float64Array, stepLength: number): boolean {
    const { size, columns, kktResiduals, ridgeMultiplier, factoredMultiplier } = this.freeSet;
    if (!this.hasRidge || ridgeMultiplier === factoredMultiplier) return false;
    const { ridge } = this.form;
    const norms = this.design.columnNorms;
    const ridgeExcess = stepLength * (factoredMultiplier - ridgeMultiplier);
    const roundingError = UNIT_ROUNDOFF * this.magnitude;
    let squares = 0;
    let isAboveRounding = false;
    for (let i = 0; i < size; i++) {
      const remainder = ridgeExcess * ridge[columns[i]] * step[i];
      kktResiduals[i] += remainder;
      squares += remainder * step[i];
      if (Math.abs(remainder) > roundingError * norms[columns[i]]) isAboveRounding = true;
    }
    // The duality gap is Σ kktResidual² / (2 ridge). Half of the tolerance is reserved as a margin.
    return isAboveRounding && (ridgeExcess * squares) / ridgeMultiplier >= this.gapTolerance;
  }

  #fixCoefficient(index: number): void {
    const j = this.freeSet.columns[index];
    this.freeSet.remove(index);
    this.violationSearch.markFixed(j);
    if (this.coefficients[j] === 0) return;
    this.fixedColumns.add(j);
    this.#isFixedFitStale = true;
  }

  /**
   * Recomputes the residual and the KKT residuals from the design, so that the next step also corrects rounding error.
   */
  recomputeResiduals(): void {
    const { design, coefficients, fitted, residual, response, fixedFit, freeSet } = this;
    const { size, columns, kktResiduals, slopes, ridgeMultiplier } = freeSet;
    const { multiplier } = this;
    const { ridge } = this.form;
    const norms = design.columnNorms;
    if (this.#isFixedFitStale) this.#recomputeFixedFit();
    const values = this.#workspace;
    let magnitude = this.#fixedMagnitude;
    for (let i = 0; i < size; i++) magnitude += Math.abs((values[i] = coefficients[columns[i]])) * norms[columns[i]];
    design.combine(columns, values, size, fitted);
    if (this.fixedColumns.size > 0) addScaled(fitted, 1, fixedFit, fitted);
    addScaled(response, -1, fitted, residual);
    design.correlate(residual, columns, size, kktResiduals);
    let maxKktResidual = 0;
    for (let i = 0; i < size; i++) {
      const j = columns[i];
      const kktResidual = Math.abs(
        (kktResiduals[i] -= multiplier * slopes[j] + ridgeMultiplier * ridge[j] * values[i]),
      );
      if (!(kktResidual <= maxKktResidual * norms[j])) maxKktResidual = kktResidual / norms[j];
    }
    this.magnitude = magnitude + this.responseNorm;
    this.maxKktResidual = maxKktResidual;
  }

  /**
   * Returns the residual, corrected until its products with the free columns equal the penalty's slopes. On collinear
   * columns the residual has a rounding error of u Σ ‖xⱼ‖ |bⱼ|. As a dual point it passes that error to the duality gap
   * multiplied by ‖b‖₁, whereas the corrected point passes only its square.
   */
  refineDualPoint(): Float64Array {
    const { design, freeSet, coefficients, multiplier } = this;
    const { size, columns, slopes } = freeSet;
    const dualPoint = this.residual.slice();
    const step = new Float64Array(size);
    const correction = new Float64Array(design.rows);
    for (let pass = 0; pass < DUAL_REFINEMENT_PASSES; pass++) {
      design.correlate(dualPoint, columns, size, step);
      for (let i = 0; i < size; i++)
        step[i] -= multiplier * slopes[columns[i]] + freeSet.getRidge(columns[i]) * coefficients[columns[i]];
      design.combine(columns, freeSet.factor.solve(step), size, correction);
      addScaled(dualPoint, -1, correction, dualPoint);
    }
    return dualPoint;
  }

  #recomputeFixedFit(): void {
    const indices = Int32Array.from(this.fixedColumns);
    const values = new Float64Array(indices.length);
    this.#fixedMagnitude = 0;
    for (let i = 0; i < indices.length; i++) {
      values[i] = this.coefficients[indices[i]];
      this.#fixedMagnitude += Math.abs(values[i]) * this.design.columnNorms[indices[i]];
    }
    this.design.combine(indices, values, indices.length, this.fixedFit);
    this.#isFixedFitStale = false;
  }
}
