// Tests whether the mean or the magnitude of the residuals depends on a column, the fit, the row order or the weights.
import { CholeskyFactor } from "@tightfit/linalg";
import { dot, norm, sum } from "@tightfit/linalg/internal";
import type { ScaledData } from "@tightfit/preprocessing/internal";
import type { Problem } from "../../problem/problem.js";
import type { LeastSquaresFit, ResidualBatch } from "../residual-batches.js";
import { PolynomialTrend } from "./polynomial-trend.js";

/** One encoded column, an interaction of two, or a derived variable. */
export type TrendSource = string[] | "fitted values" | "row order" | "weights" | "intercept";

/** A direction that the residuals, or their magnitudes, may follow. */
export interface TrendCandidate {
  along: TrendSource;
  /** The indices of the columns in `along`. */
  columnIndices: number[];
  /** The degree of the orthogonal polynomial. */
  degree: number;
  cosine: number;
  /** For a product: its z-score with a heteroscedasticity-robust standard error. */
  robustZScore?: number;
}

export interface TrendTest {
  name: "curvature" | "unequal-variance";
  /** In decreasing order of squared cosine. */
  candidates: TrendCandidate[];
  /** The dimension of the space in which the cosines are taken. */
  dimension: number;
}

export interface TrendLimits {
  maxTrendColumns?: number;
  maxInteractionColumns?: number;
  /** If set, the row order is not tested. */
  independentRows?: boolean;
}

interface TrendVariable {
  along: TrendSource;
  columnIndices: number[];
  values(batch: ResidualBatch): Float64Array;
  /** Subtracted from the values, to keep their powers well conditioned. */
  center?: number;
  /** Undefined for variables in which a trend of the mean does not indicate curvature. */
  meanTrend?: PolynomialTrend;
  magnitudeTrend: PolynomialTrend;
}

/** Σ w z, Σ w z², Σ √w e z and Σ w e² z² for the product z of two columns. */
interface Interaction {
  first: number;
  second: number;
  valueSum: number;
  squareSum: number;
  residualProduct: number;
  productSquareSum: number;
}

/** The approximate number of cells per kind of test. With many rows, only the most influential columns are tested. */
const CELL_BUDGET = 2e7;
const MIN_TESTED_COLUMNS = 64;
const MIN_INTERACTION_COLUMNS = 8;
const MAX_INTERACTION_COLUMNS = 40;

export class TrendTests {
  readonly #variables: TrendVariable[];
  readonly #interactions: Interaction[] = [];
  readonly #interactionColumnCount: number;
  #residualSum = 0;
  #magnitudeSum = 0;
  #magnitudeSquareSum = 0;

  constructor(
    private readonly problem: Problem,
    private readonly fit: LeastSquaresFit & ScaledData,
    coefficients: Float64Array,
    { maxTrendColumns, maxInteractionColumns = MAX_INTERACTION_COLUMNS, independentRows }: TrendLimits,
  ) {
    const { rowCount } = fit;
    const columns = sortColumnsByInfluence(fit, coefficients).slice(
      0,
      maxTrendColumns ?? Math.max(MIN_TESTED_COLUMNS, CELL_BUDGET / rowCount),
    );
    const removeRowWeights = (values: Float64Array, { rowFactors }: ResidualBatch, valueNorm: number): Float64Array => {
      const scaleFactor = Math.sqrt(rowCount) / (valueNorm || Infinity);
      for (let i = 0; i < values.length; i++) values[i] *= scaleFactor / rowFactors[i];
      return values;
    };
    const createVariable = (
      along: TrendSource,
      values: TrendVariable["values"],
      { testsMean = true, columnIndices = [] as number[] } = {},
    ): TrendVariable => ({
      along,
      columnIndices,
      values,
      meanTrend: testsMean ? new PolynomialTrend() : undefined,
      magnitudeTrend: new PolynomialTrend(),
    });
    this.#variables = [
      ...columns.map((j) =>
        createVariable(
          [problem.columns[j]],
          (batch) => removeRowWeights(batch.design.column(j), batch, fit.design.columnNorms[j]),
          { columnIndices: [j] },
        ),
      ),
      createVariable("fitted values", (batch) => removeRowWeights(batch.fitted.slice(), batch, norm(fit.response))),
    ];
    if (!independentRows)
      this.#variables.push(
        createVariable("row order", ({ fitted, firstRow }) => fitted.map((_, i) => (firstRow + i) / rowCount), {
          testsMean: false,
        }),
      );
    if (problem.dataset.weighted)
      this.#variables.push(createVariable("weights", (batch) => batch.rowFactors.map(Math.log), { testsMean: false }));

    const budgetCount = Math.max(MIN_INTERACTION_COLUMNS, Math.floor(Math.sqrt((2 * CELL_BUDGET) / rowCount)));
    this.#interactionColumnCount = Math.min(columns.length, maxInteractionColumns, budgetCount);
    for (let second = 1; second < this.#interactionColumnCount; second++) {
      for (let first = 0; first < second; first++)
        this.#interactions.push({ first, second, valueSum: 0, squareSum: 0, residualProduct: 0, productSquareSum: 0 });
    }
  }

  addBatch(batch: ResidualBatch): void {
    const weights = batch.rowFactors.map((factor) => factor * factor);
    const weightedResiduals = batch.residuals.map((residual, i) => residual * batch.rowFactors[i]);
    // The transform is bounded and nearly symmetric, so that outliers and rare levels cause no false positives.
    const magnitudes = batch.whitened.map((residual) => Math.abs(residual) / Math.sqrt(1 + residual * residual));
    const ones = new Float64Array(magnitudes.length).fill(1);
    this.#residualSum += sum(weightedResiduals);
    this.#magnitudeSum += sum(magnitudes);
    this.#magnitudeSquareSum += dot(magnitudes, magnitudes);

    const interactionColumns: Float64Array[] = [];
    for (const variable of this.#variables) {
      const values = variable.values(batch);
      const isColumn = Array.isArray(variable.along);
      const center = (variable.center ??= isColumn && this.problem.intercept ? 0 : sum(values) / values.length);
      if (center !== 0) for (let i = 0; i < values.length; i++) values[i] -= center;
      variable.meanTrend?.addBatch(values, weightedResiduals, weights);
      variable.magnitudeTrend.addBatch(values, magnitudes, ones);
      if (interactionColumns.length < this.#interactionColumnCount) interactionColumns.push(values);
    }
    for (const pair of this.#interactions)
      accumulateInteraction(
        pair,
        interactionColumns[pair.first],
        interactionColumns[pair.second],
        weightedResiduals,
        weights,
      );
  }

  /** Returns the test of the residuals' mean, and then that of their magnitude. */
  getResults(): TrendTest[] {
    const { rowCount, rank } = this.fit;
    using cholesky = new CholeskyFactor(4);
    const magnitudeNorm = Math.sqrt(this.#magnitudeSquareSum - this.#magnitudeSum ** 2 / rowCount) || Infinity;
    const meanCandidates: TrendCandidate[] = this.problem.intercept
      ? []
      : [{ along: "intercept", columnIndices: [], degree: 0, cosine: this.#residualSum / Math.sqrt(rowCount) }];
    const magnitudeCandidates: TrendCandidate[] = [];
    for (const { along, columnIndices, meanTrend, magnitudeTrend } of this.#variables) {
      meanTrend?.computeComponents(cholesky).forEach((cosine, degree) => {
        if (degree >= 2) meanCandidates.push({ along, columnIndices, degree, cosine });
      });
      magnitudeTrend.computeComponents(cholesky).forEach((component, degree) => {
        if (degree === 1 || degree === 2)
          magnitudeCandidates.push({ along, columnIndices, degree, cosine: component / magnitudeNorm });
      });
    }
    for (const { first, second, valueSum, squareSum, residualProduct, productSquareSum } of this.#interactions) {
      const centeredSquareSum = squareSum - valueSum ** 2 / rowCount;
      if (!(centeredSquareSum > 1e-9 * squareSum)) continue;
      const pair = [this.#variables[first], this.#variables[second]];
      meanCandidates.push({
        along: pair.flatMap(({ along }) => along).sort(),
        columnIndices: pair.flatMap(({ columnIndices }) => columnIndices),
        degree: 2,
        robustZScore: residualProduct / Math.sqrt(productSquareSum),
        cosine: (residualProduct - (this.#residualSum * valueSum) / rowCount) / Math.sqrt(centeredSquareSum),
      });
    }
    const compare = (a: TrendCandidate, b: TrendCandidate): number => Math.abs(b.cosine) - Math.abs(a.cosine);
    return [
      { name: "curvature", candidates: meanCandidates.sort(compare), dimension: rowCount - rank },
      { name: "unequal-variance", candidates: magnitudeCandidates.sort(compare), dimension: rowCount - 1 },
    ];
  }
}

function accumulateInteraction(
  pair: Interaction,
  a: Float64Array,
  b: Float64Array,
  weightedResiduals: Float64Array,
  weights: Float64Array,
): void {
  let { valueSum, squareSum, residualProduct, productSquareSum } = pair;
  for (let i = 0; i < a.length; i++) {
    const z = a[i] * b[i];
    valueSum += weights[i] * z;
    squareSum += weights[i] * z * z;
    const product = weightedResiduals[i] * z;
    residualProduct += product;
    productSquareSum += product * product;
  }
  pair.valueSum = valueSum;
  pair.squareSum = squareSum;
  pair.residualProduct = residualProduct;
  pair.productSquareSum = productSquareSum;
}

/** Sorts the non-constant columns by effect size, and then by absolute correlation with the response. */
function sortColumnsByInfluence({ design, response }: ScaledData, coefficients: Float64Array): number[] {
  const { columnNorms } = design;
  const effects = coefficients.map((value, j) => Math.abs(value) * columnNorms[j]);
  const correlations = design.transposeTimes(response).map((product, j) => Math.abs(product) / columnNorms[j]);
  return [...design.allColumns]
    .filter((j) => columnNorms[j] > 0)
    .sort((a, b) => effects[b] - effects[a] || correlations[b] - correlations[a]);
}
