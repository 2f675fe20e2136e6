// Computes the columns of factors and of their products, in training and in prediction alike.
import { InputError } from "@tightfit/core";
import { quote } from "@tightfit/tables/internal";
import { CALENDAR_LEVELS, listEntryRanges, type Factor, type FactorBasis, type FactorInput } from "../factors.js";
import { createRowMatrix, multiplyRows, replaceEntries, type RowMatrix } from "../row-matrix.js";
import { getCalendarIndices, MILLISECONDS_PER_DAY, MILLISECONDS_PER_HOUR, toDecimalYear } from "./calendar.js";
import { evaluateExpression } from "./expression.js";
import { evaluateSpline } from "./spline.js";
import { parseExpression } from "./syntax.js";

/** The typed columns of some rows. */
export interface ColumnSource {
  rowCount: number;
  /** NaN for a missing cell. The result must not be modified. */
  getValues(column: string): Float64Array;
  /** Returns each row's index in `levels`, or −1 where the mean is to be imputed. */
  getLevelIndices(column: string, category: { levels: string[]; missingLevel?: string }): Int32Array;
  /** Such as `houses.csv, line 9`. */
  formatLocation(row: number): string;
}

/** A factor whose means need not be known yet. */
export type FactorDefinition = FactorBasis & Pick<Factor, "name" | "inputs">;

/** In an expression, a date is a number of days, as in R, and a time of day is a number of hours. */
const EXPRESSION_UNITS: Partial<Record<FactorInput["type"], number>> = {
  date: MILLISECONDS_PER_DAY,
  time: MILLISECONDS_PER_HOUR,
};

/** Returns the value of `expression` in each row, or NaN if an input is missing. */
export function computeExpression(expression: string, inputs: FactorInput[], source: ColumnSource): Float64Array {
  const getNumbers = (column: string): Float64Array => {
    const unit = EXPRESSION_UNITS[inputs.find(({ name }) => name === column)!.type];
    return unit ? source.getValues(column).map((value) => value / unit) : source.getValues(column);
  };
  const createError = (row: number, reason: string): InputError => {
    const cells = inputs.map(({ name }) => `${quote(name)} is ${getNumbers(name)[row]}`).join(" and ");
    return new InputError(`${source.formatLocation(row)}: ${cells}, so ${expression} ${reason}`);
  };
  return evaluateExpression(parseExpression(expression), { rowCount: source.rowCount, getNumbers, createError });
}

/**
 * Returns the columns of `factor`, with one entry in each row for each of its {@link listEntryRanges}. An unknown entry
 * is NaN, in the first column of its range.
 */
export function evaluateFactor(factor: FactorDefinition, source: ColumnSource): RowMatrix {
  const { rowCount } = source;
  const ranges = listEntryRanges(factor);
  const columnCount = ranges.at(-1)?.end ?? 0;
  if ("expression" in factor) {
    const values = computeExpression(factor.expression, factor.inputs, source);
    if (factor.kind === "spline") return createRowMatrix(rowCount, columnCount, evaluateSpline(factor.knots, values));
    return createRowMatrix(rowCount, columnCount, factor.kind === "poly" ? computePowers(factor, values) : values);
  }

  const [{ name: column, type }] = factor.inputs;
  const stride = ranges.length;
  const values = new Float64Array(rowCount * stride);
  const indices = new Int32Array(values.length);
  const setLevels = (entry: number, levelIndices: Int32Array): void => {
    const { start } = ranges[entry];
    for (let row = 0, k = entry; row < rowCount; row++, k += stride) {
      indices[k] = start + Math.max(levelIndices[row], 0);
      values[k] = levelIndices[row] < 0 ? NaN : 1;
    }
  };
  if (factor.kind === "category") {
    if (stride > 0) setLevels(0, source.getLevelIndices(column, factor));
  } else if (factor.kind === "missing") {
    if (stride > 0) values.set(source.getValues(column).map((value) => +Number.isNaN(value)));
  } else {
    const dates = source.getValues(column);
    for (let row = 0; factor.hasTrend && row < rowCount; row++) {
      values[row * stride] = type === "time" ? dates[row] / MILLISECONDS_PER_HOUR : toDecimalYear(dates[row]);
    }
    factor.parts.forEach(({ part, levels }, index) => {
      // A month, weekday or hour that the training rows lack is imputed, like a missing one.
      const levelIndices = CALENDAR_LEVELS[part].map((level) => levels.indexOf(level));
      setLevels(
        index + Number(factor.hasTrend),
        getCalendarIndices(part, dates).map((value) => (value < 0 ? -1 : levelIndices[value])),
      );
    });
  }
  return createRowMatrix(rowCount, columnCount, values, indices);
}

function computePowers({ degree, center }: { degree: number; center: number }, values: Float64Array): Float64Array {
  const powers = new Float64Array(values.length * degree);
  for (let row = 0; row < values.length; row++) {
    const difference = values[row] - center;
    powers[row * degree] = values[row];
    for (let k = 1, power = difference; k < degree; k++) powers[row * degree + k] = power *= difference;
  }
  return powers;
}

/** Evaluates derived terms on one source. A factor that several terms share is evaluated once. */
export class TermEvaluator {
  readonly #matrices = new Map<string, RowMatrix>();

  constructor(readonly source: ColumnSource) {}

  /** Returns all the columns of the product of `factors`. Means are imputed in each factor before multiplying. */
  evaluate({ name, factors }: { name: string; factors: readonly Factor[] }): RowMatrix {
    return factors.map((factor) => this.#getMatrix(factor)).reduce((left, right) => multiplyRows(left, right, name));
  }

  #getMatrix(factor: Factor): RowMatrix {
    const key = `${factor.kind} ${factor.name}`;
    const matrix = this.#matrices.get(key) ?? this.#impute(factor);
    this.#matrices.set(key, matrix);
    return matrix;
  }

  #impute(factor: Factor): RowMatrix {
    const matrix = evaluateFactor(factor, this.source);
    if (!matrix.values.includes(NaN)) return matrix;
    const meanEntries: [number, number][][] = [];
    for (const { start, end } of listEntryRanges(factor)) {
      meanEntries[start] = factor.means.slice(start, end).map((mean, offset) => [start + offset, mean]);
    }
    return replaceEntries(matrix, factor.name, (index, value) =>
      Number.isNaN(value) ? meanEntries[index] : undefined,
    );
  }
}
