import { isEqual, type SparseDesign, subtract, findSupport } from "@tightfit/linalg/internal";
import type { SeparableForm } from "@tightfit/penalties";
import { type Certificate, certify, isAcceptable } from "../../duality-gap/certificate.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";
import type { Status } from "../../solution.js";
import { CandidateSet } from "./candidate-set.js";
import { type RowVectors, WorkingSet } from "./working-set.js";

/** The range of the sweep limit, above which a problem is too ill conditioned for coordinate descent. */
const MIN_SWEEP_LIMIT = 100;
const MAX_SWEEP_LIMIT = 1500;

/**
 * Coordinate descent for separable penalties on large sparse designs, where a Cholesky factor would be dense. The
 * working set grows until all other columns satisfy their KKT conditions. Memory is proportional to the stored entries.
 */
export class CoordinateDescent implements Method {
  readonly name = "coordinate-descent";
  readonly #design: SparseDesign;
  readonly #coefficients: Float64Array;
  readonly #response: Float64Array;
  readonly #vectors: RowVectors;
  readonly #candidates: CandidateSet;
  #columns: Int32Array = new Int32Array(0);
  #multiplier = NaN;
  /** The second most recent solution for this response, used to extrapolate the next one. */
  #previous: { multiplier: number; coefficients: Float64Array } | undefined;
  /** The KKT tolerance that is estimated, from the previous solve, to meet the duality gap tolerance. */
  #kktTolerance = Infinity;

  constructor(
    private readonly context: SolverContext,
    design: SparseDesign,
    private readonly form: SeparableForm,
  ) {
    this.#design = design;
    this.#coefficients = new Float64Array(design.columns);
    const [response, fitted, residual, dualPointBuffer] = [0, 0, 0, 0].map(() => new Float64Array(design.rows));
    this.#response = response;
    this.#vectors = { fitted, residual, dualPointBuffer };
    this.#candidates = new CandidateSet(design, form, this.#coefficients);
  }

  solve(task: Task): Iterate {
    const { response, multiplier, start, tolerance } = task;
    const candidates = this.#candidates;
    const gapTolerance = (tolerance * task.responseNorm ** 2) / 2;
    const isOnPath =
      !start && this.#multiplier > multiplier && (this.context.mode !== undefined || isEqual(response, this.#response));
    if (!isOnPath) this.#restart(response, start ?? this.#coefficients);
    if (!isOnPath || !candidates.covers(multiplier)) candidates.scan(this.#vectors.residual, this.#columns, multiplier);
    if (isOnPath) this.#predict(multiplier);
    this.#multiplier = multiplier;

    let sweeps = 0;
    let selection = candidates.selectWorkingSet(this.#columns, multiplier);
    for (;;) {
      const columns = (this.#columns = selection.columns);
      const workingSet = new WorkingSet(this.#design, this.form, task, columns, this.#coefficients, this.#vectors);
      const maxIterations = this.context.maxIterations ?? computeSweepLimit(workingSet.design);
      // While many columns violate their KKT conditions, the working set will change, so solve inexactly.
      const isInexact = !isOnPath && selection.violationCount > columns.length / 20;
      const certificate = isInexact
        ? undefined
        : this.#solveWorkingSet(workingSet, gapTolerance, maxIterations - sweeps);
      if (isInexact) workingSet.descend(selection.maxViolation / 20, Math.min(12, maxIterations - sweeps));
      sweeps += workingSet.sweeps;
      const isStalled = certificate && !isAcceptable({ ...this.context, design: workingSet.design }, task, certificate);
      const { coefficients, roundingError } = workingSet;
      for (let i = 0; i < columns.length; i++) this.#coefficients[columns[i]] = coefficients[i];
      workingSet.dispose();
      if (sweeps >= maxIterations) return this.#createFailedIterate(task, "iteration-limit", sweeps);
      if (isStalled) return this.#createFailedIterate(task, "stalled", sweeps);

      candidates.scan(certificate?.dualPoint ?? this.#vectors.residual, columns, multiplier);
      if (certificate && candidates.satisfiesKktOutside(columns, multiplier, roundingError)) {
        const supportSuperset = { columns, size: columns.length };
        return {
          ...certificate,
          coefficients: this.#coefficients,
          status: "converged",
          iterations: sweeps,
          supportSuperset,
        };
      }
      selection = candidates.selectWorkingSet(columns, multiplier);
    }
  }

  /** Reduces the KKT tolerance until the gap is within `gapTolerance`, or rounding error or `maxSweeps` is reached. */
  #solveWorkingSet(workingSet: WorkingSet, gapTolerance: number, maxSweeps: number): Certificate {
    let kktTolerance = Math.min(this.#kktTolerance, Math.sqrt(gapTolerance) / 100);
    for (;;) {
      const isWithinRounding = kktTolerance <= workingSet.roundingError;
      const hasReachedTolerance = workingSet.descend(Math.max(kktTolerance, workingSet.roundingError), maxSweeps);
      const certificate = workingSet.certify();
      const gapRatio = certificate.dualityGap / gapTolerance;
      // The duality gap is approximately proportional to the KKT residual.
      kktTolerance *= Math.min(Math.max(0.6 / gapRatio || 0, 1e-3), 2);
      if (isWithinRounding || !hasReachedTolerance || gapRatio <= 1) {
        this.#kktTolerance = kktTolerance;
        return certificate;
      }
    }
  }

  #restart(response: Float64Array, start: Float64Array): void {
    const { lower, upper } = this.form;
    const coefficients = this.#coefficients;
    for (let j = 0; j < coefficients.length; j++) {
      coefficients[j] = Math.min(Math.max(this.#design.columnNorms[j] > 0 ? start[j] : 0, lower[j]), upper[j]);
    }
    this.#response.set(response);
    this.#columns = findSupport(coefficients);
    this.#vectors.residual.set(subtract(response, this.#design.times(coefficients)));
    this.#candidates.reset();
    this.#previous = undefined;
    this.#kktTolerance = Infinity;
  }

  /** Extrapolates coefficients and correlations, which are linear in the multiplier between breakpoints. */
  #predict(multiplier: number): void {
    const coefficients = this.#coefficients;
    const columns = this.#columns;
    const previous = (this.#previous ??= { multiplier: Infinity, coefficients: coefficients.slice() });
    const ratio = Math.min((this.#multiplier - multiplier) / (previous.multiplier - this.#multiplier), 2);
    const { lower, upper } = this.form;
    previous.multiplier = this.#multiplier;
    this.#candidates.extrapolate(ratio);
    for (let i = 0; i < columns.length; i++) {
      const j = columns[i];
      const current = coefficients[j];
      const next = current + ratio * (current - previous.coefficients[j]);
      coefficients[j] = Math.min(Math.max(next * current > 0 ? next : 0, lower[j]), upper[j]);
      previous.coefficients[j] = current;
    }
  }

  #createFailedIterate(task: Task, status: Status, iterations: number): Iterate {
    const { response, multiplier } = task;
    const coefficients = this.#coefficients;
    const fitted = this.#design.times(coefficients);
    const candidate = { coefficients, fitted, dual: subtract(response, fitted) };
    this.#multiplier = NaN;
    const certificate = certify(this.#design, task, this.context.penalty.scaled(multiplier), candidate);
    return { ...certificate, status, iterations };
  }

  dispose(): void {
    this.#candidates.dispose();
  }
}

/**
 * Returns the sweep count that costs as much as a factor of k columns: about k³ / 800 visits of an entry or a column.
 */
function computeSweepLimit({ columns: columnCount, size }: SparseDesign): number {
  const sweeps = columnCount ** 3 / 800 / (size + 5 * columnCount + 1);
  return Math.round(Math.min(Math.max(sweeps, MIN_SWEEP_LIMIT), MAX_SWEEP_LIMIT));
}
