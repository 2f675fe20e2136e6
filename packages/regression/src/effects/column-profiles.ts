// The training distribution of the table's columns and of the encoded ones, from a sample of the rows.
import { sum } from "@tightfit/linalg/internal";
import type { Factor, RowSample } from "@tightfit/preprocessing/internal";
import type { Problem } from "../problem/problem.js";
import type { CurveEffect } from "./types.js";

/** Equally likely values of a number or a date. */
export interface NumericDistribution {
  axis: CurveEffect["axis"];
  values: Float64Array;
  /** The least and greatest values, if `values` may lack them. */
  extremes: number[];
}

export interface LevelDistribution {
  levels: string[];
  shares: number[];
  rowCounts: number[];
}

export type Distribution = NumericDistribution | LevelDistribution;

export interface EncodedProfile {
  meanAbsoluteDeviation: number;
  /** Present for a column of zeros and ones. */
  rowCount?: number;
}

export function computeMeanAbsoluteDeviation(values: Float64Array, mean = sum(values) / values.length): number {
  let total = 0;
  for (let row = 0; row < values.length; row++) total += Math.abs(values[row] - mean);
  return total / values.length;
}

export class ColumnProfiles {
  readonly #profiles = new Map<number, EncodedProfile>();
  readonly #missingIndicators: Map<number, number>;
  readonly #buffer: Float64Array;
  #columnSums: Float64Array | undefined;

  constructor(
    readonly problem: Problem,
    readonly sample: RowSample,
  ) {
    const { missingIndicators } = problem.dataset;
    this.#missingIndicators = new Map(missingIndicators.map((entry) => [entry.column, entry.indicatorFeature]));
    this.#buffer = new Float64Array(sample.design.rows);
  }

  /** Returns the sampled values of an encoded column, with its mean for each missing cell. */
  readColumn(column: number, out?: Float64Array): Float64Array {
    const values = this.sample.design.column(column, out);
    const indicator = this.#missingIndicators.get(column);
    if (indicator === undefined) return values;
    const isMissing = this.sample.design.column(indicator);
    return values.map((value, row) => (isMissing[row] ? this.problem.scaling.means[column] : value));
  }

  getProfile(column: number): EncodedProfile {
    const profile = this.#profiles.get(column) ?? this.#computeProfile(column);
    this.#profiles.set(column, profile);
    return profile;
  }

  #computeProfile(column: number): EncodedProfile {
    const { features, variables } = this.problem.dataset.encoding;
    const mean = this.problem.scaling.means[column];
    // A category can have thousands of levels, so the columns of its indicators are not read.
    const { levels, factors } = variables[features[column].variable];
    const values =
      levels || factors?.every((factor) => "levels" in factor) ? undefined : this.readColumn(column, this.#buffer);
    if (values && !isIndicator(values, mean))
      return { meanAbsoluteDeviation: computeMeanAbsoluteDeviation(values, mean) };
    return { meanAbsoluteDeviation: 2 * mean * (1 - mean), rowCount: this.#countRows(column) };
  }

  /** Returns the distribution of the column `input` of the table, which the encoded column `column` reads. */
  getDistribution(input: string, column: number): Distribution {
    const { encoding } = this.problem.dataset;
    const { variable } = encoding.features[column];
    const { levels, factors, inputQuantiles } = encoding.variables[variable];
    if (input === this.problem.columns[column] && (!factors || factors[0].kind === "missing")) {
      return { axis: "number", values: this.readColumn(column), extremes: [] };
    }
    if (levels) {
      const columns = encoding.getVariableColumns(variable);
      const shares = columns.map((j) => this.problem.scaling.means[j]);
      const rowCounts = columns.map((j) => this.#countRows(j));
      if (columns.length === levels.length) return { levels, shares, rowCounts };
      return {
        levels,
        shares: [1 - shares[0], ...shares],
        rowCounts: [this.problem.rows - rowCounts[0], ...rowCounts],
      };
    }
    const factor = factors!.find(({ inputs }) => inputs.some(({ name }) => name === input))!;
    if (factor.kind === "category") return this.#getFactorDistribution(factor);
    const { type } = factor.inputs.find(({ name }) => name === input)!;
    const { quantiles } = inputQuantiles!.find(({ name }) => name === input)!;
    // The odd quantiles are the midpoints of equally likely ranges.
    const values = Float64Array.from(quantiles.filter((_, index) => index % 2 === 1));
    return {
      axis: type === "date" || type === "time" ? type : "number",
      values,
      extremes: [quantiles[0], quantiles.at(-1)!],
    };
  }

  #getFactorDistribution({ levels, means }: Factor & { kind: "category" }): LevelDistribution {
    return { levels, shares: means, rowCounts: means.map((share) => Math.round(share * this.problem.rows)) };
  }

  #countRows(column: number): number {
    const { design } = this.sample;
    const { rows: rowCount, scaling } = this.problem;
    if (design.rows < rowCount) return Math.round(scaling.means[column] * rowCount);
    this.#columnSums ??= design.transposeTimes(new Float64Array(rowCount).fill(1));
    return Math.round(this.#columnSums[column]);
  }
}

/** Whether every value is 0, 1 or the imputed `mean`. */
function isIndicator(values: Float64Array, mean: number): boolean {
  return (
    mean > 0 &&
    mean < 1 &&
    values.every((value) => value === 0 || value === 1 || value === mean) &&
    values.includes(0) &&
    values.includes(1)
  );
}
