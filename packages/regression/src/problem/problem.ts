import { InputError } from "@tightfit/core";
import { validateOptionValues } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import { findSupport, gather } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import type { Data, Dataset } from "@tightfit/preprocessing";
import {
  getLinearFit,
  prepareDataset,
  unscaleFits,
  type LinearFit,
  type RoleOptions,
  type RowBatch,
  type ScaledTrainingData,
  type Scaling,
  type ScalingSettings,
} from "@tightfit/preprocessing/internal";
import { FIT_OPTIONS, normalizeValueList, type FitOptions } from "../options/fit.js";
import type { ModelOptions } from "../options/model.js";
import { ColumnFinder } from "../penalty/column-finder.js";
import { planPenalty, type PenaltyPlan } from "../penalty/penalty-plan.js";
import { clampToBounds, createScaledPenalty } from "../penalty/scaled-penalty.js";
import { createDefaultGrid } from "./lambda-grid.js";
import { toMultiplier } from "./units.js";

export type { RowBatch };

/** The options of `prepareProblem`. */
export interface ProblemOptions
  extends RoleOptions, Omit<ModelOptions, "l1Ratio">, Pick<FitOptions, "expand" | "l1Ratio"> {}

/** Reads, encodes and scales the data: the first half of `fit`. */
export async function prepareProblem(data: Data, options: ProblemOptions): Promise<Problem> {
  validateOptionValues(FIT_OPTIONS, options);
  const dataset = await prepareDataset(
    data,
    options.expand ? { ...options, stream: options.stream ?? false } : options,
  );
  // Cross-validation derives the other ratios of a list from the plan of its largest.
  const l1Ratio = normalizeValueList(options.l1Ratio)?.[0];
  const penaltyPlan = planPenalty({ ...options, l1Ratio }, new ColumnFinder(dataset.encoding, dataset.name));
  const intercept = dataset.intercept ?? options.intercept ?? true;
  if (intercept !== (options.intercept ?? intercept)) {
    throw new InputError(
      `The formula ${intercept ? "adds" : "removes"} the intercept, but intercept is ${!intercept}.`,
    );
  }
  return new Problem(dataset, penaltyPlan, intercept);
}

/**
 * A table's regression in the solvers' form. With b = scales ∘ β and weights scaled to sum to n,
 * $\frac12\|\text{response} - \text{design}\,b\|^2 + n\lambda\,h(b)$ is n times the table's objective.
 */
export class Problem {
  readonly columns: string[];
  /** n: the number of rows of positive weight. */
  readonly rows: number;
  /** Whether the design is compressed from summaries. It has the same residual norm as the rows, for every b. */
  readonly streamed: boolean;
  readonly standardize: boolean;
  readonly settings: ScalingSettings;
  readonly scaling: Scaling;
  readonly responseCentre: number;
  /** The mean of the weights as they were given. */
  readonly meanWeight: number;
  /** h, at multiplier 1. */
  readonly penalty: Penalty;
  readonly notes: string[];
  readonly #columnFinder: ColumnFinder;
  readonly #scaled: ScaledTrainingData;

  constructor(
    readonly dataset: Dataset,
    readonly penaltyPlan: PenaltyPlan,
    readonly intercept: boolean,
  ) {
    const { trainingData, columns, encoding } = dataset;
    this.columns = columns;
    this.rows = dataset.rows;
    this.streamed = trainingData.isSummarized;
    this.standardize = penaltyPlan.standardize;
    this.settings = {
      intercept,
      standardize: this.standardize,
      unscaledColumns: penaltyPlan.unscaledColumns,
      columnCount: columns.length,
      missingIndicators: dataset.missingIndicators,
    };
    this.#scaled = trainingData.scale(this.settings);
    this.notes = [...dataset.notes, ...penaltyPlan.notes, ...this.#scaled.notes];
    this.scaling = this.#scaled.scaling;
    this.responseCentre = this.scaling.responseCenter;
    this.meanWeight = this.scaling.meanWeight;
    this.penalty = createScaledPenalty(penaltyPlan, this.scaling.scales);
    this.#columnFinder = new ColumnFinder(encoding, dataset.name);
  }

  /** The rows times √wᵢ. With an intercept it is centered, and has no column for the intercept. */
  get design(): Design {
    return this.#scaled.getData().design;
  }

  get response(): Float64Array {
    return this.#scaled.getData().response;
  }

  /** √wᵢ, if there is an intercept and the rows are in memory. */
  get interceptColumn(): Float64Array | undefined {
    return this.intercept ? this.#scaled.getData().rowFactors : undefined;
  }

  get canPassOverRows(): boolean {
    return this.dataset.trainingData.hasRows;
  }

  /** Returns the multiplier of {@link penalty} at `lambda`, which is null if there are only constraints. */
  multiplier(lambda: number | null): number {
    return toMultiplier(lambda, this.rows);
  }

  /** Converts scaled coefficients to the table's units. */
  toOriginal(scaled: Float64Array): { intercept: number; coefficients: Float64Array } {
    // Adding 0 turns −0 into 0.
    const coefficients = scaled.map((value, j) => value / this.scaling.scales[j] + 0);
    clampToBounds(this.penaltyPlan, coefficients);
    return { intercept: this.toLinearFit(scaled).intercept, coefficients };
  }

  /** Converts scaled coefficients to a function of the unscaled features. */
  toLinearFit(scaled: Float64Array): LinearFit {
    const support = findSupport(scaled);
    const fits = unscaleFits(
      { support, coefficients: gather(scaled, support) },
      1,
      this.scaling,
      this.settings.missingIndicators,
    );
    return getLinearFit(fits, 0);
  }

  /** The inverse of {@link toOriginal}. */
  toScaled(coefficients: ArrayLike<number>): Float64Array {
    return this.scaling.scales.map((scale, j) => scale * coefficients[j]);
  }

  /** Returns the default grid, in decreasing order. It depends on the response. */
  lambdaGrid(): number[] {
    return createDefaultGrid(this.design, this.response, this.penalty, this.rows).lambdas;
  }

  /** Returns the indices of encoded columns. The name of a category selects all of its indicators. */
  findColumns(names: readonly string[]): number[] {
    return names.flatMap((name) => this.#columnFinder.find(name));
  }

  /** Calls `visit` with consecutive batches of scaled rows. A streamed table is read again. */
  passOverRows(visit: (batch: RowBatch) => void): Promise<void> {
    return this.#scaled.visitRows(visit);
  }

  /** Returns the problem on the rows with these indices, which may repeat, centered and scaled again. */
  resampled(rows: Int32Array): Problem {
    const trainingData = this.dataset.trainingData.selectRows(rows);
    return new Problem({ ...this.dataset, rows: rows.length, trainingData }, this.penaltyPlan, this.intercept);
  }

  /** Frees the memory of {@link design} immediately. Otherwise the garbage collector frees it. */
  dispose(): void {
    this.#scaled[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
