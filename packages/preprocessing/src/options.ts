import {
  booleanType,
  choiceType,
  columnType,
  createArgumentError,
  customType,
  defineOptions,
  integerType,
  omitOptions,
  PROGRESS_OPTIONS,
  recordType,
  SEED_OPTIONS,
  SIGNAL_OPTIONS,
  textListType,
  textType,
  validateOptionValues,
  type OptionSchema,
  type OptionValues,
  type TaskOptions,
  type TextOptionType,
} from "@tightfit/core/internal";

export const DEFAULT_FOLDS = 10;

/** A column name, or a list with one value for each row. The reader validates the values, and reports their rows. */
const COLUMN_OR_VALUES_TYPE: TextOptionType<string | ArrayLike<number>> = {
  ...columnType(),
  validate(name, value) {
    if (typeof value === "string" || (typeof value === "object" && value !== null)) return value as ArrayLike<number>;
    throw createArgumentError(name, value, "a column name, or a list with one number for each row");
  },
};

const LEVELS_TYPE: TextOptionType<string[]> = {
  validate(name, value) {
    const levels = textListType().validate(name, value);
    if (levels.length > 0 && !levels.includes("") && new Set(levels).size === levels.length) return levels;
    throw createArgumentError(name, value, "a list of one or more distinct, non-empty levels");
  },
  parse: (name, text) =>
    LEVELS_TYPE.validate(
      name,
      text.split(",").map((level) => level.trim()),
    ),
};

export const COLUMN_OPTIONS = defineOptions("Columns and rows", {
  /** The column to predict, or one value for each row. */
  response: { type: COLUMN_OR_VALUES_TYPE, placeholder: "name", description: "the column to predict" },
  /** The response and the terms, in R's notation, such as `"log(price) ~ . - id + spline(area)"`. It replaces `response`. */
  formula: {
    type: textType(),
    placeholder: "formula",
    description: "the response and the terms, such as 'log(y) ~ . - id + spline(a) + a:b'",
  },
  /** A column of weights, or one weight for each row. Rows of weight 0 are excluded. */
  weights: { type: COLUMN_OR_VALUES_TYPE, placeholder: "name", description: "a column of row weights" },
  /** Columns to exclude. */
  ignore: { type: textListType(), placeholder: "name", description: "exclude a column" },
  /** Columns to read as categories, with their levels as written. */
  categorical: { type: textListType(), placeholder: "name", description: "read a column as a category" },
  /** Columns to read as numbers, as written: zero padding is ignored, and a code such as -999 is a value. */
  numeric: {
    type: textListType(),
    placeholder: "name",
    description: "read a column as numbers, even if zero-padded or with a code such as -999",
  },
  /** The levels of categories in order, by column name. */
  levels: {
    type: recordType(LEVELS_TYPE, /^([^=]+)=(.*)$/s, "size=small,medium,large"),
    placeholder: "name=a,b,c",
    description: "a category's levels, in order",
  },
  /** The cells that mean "missing", in place of the default list. An empty cell is always missing. */
  missingValue: {
    type: textListType(),
    placeholder: "token",
    description: "a cell that means missing, such as -999, in place of the default list",
  },
  /**
   * An error by default. `"mean"` imputes predictors, and drops rows without a response, weight or fold. `"indicator"`
   * also adds an indicator beside an imputed number, and makes "missing" a level of a category.
   */
  missing: {
    type: choiceType(["error", "drop", "mean", "indicator"]),
    placeholder: "policy",
    description: "reject missing values, drop their rows, impute the mean, or also add an indicator",
    default: "error",
  },
});

export const STREAM_OPTIONS = defineOptions("Columns and rows", {
  /** Whether to reduce the rows to summaries as they are read. By default, only if the table is large and tall. */
  stream: {
    type: booleanType(),
    description: "summarise the rows as they are read",
    negatedDescription: "hold all rows in memory",
    defaultDescription: "for large, tall tables",
  },
});

export const FOLD_OPTIONS = defineOptions("Choosing lambda", {
  /** The number of cross-validation folds, 10 by default. */
  folds: {
    type: integerType(2),
    placeholder: "count",
    description: "the number of folds",
    default: DEFAULT_FOLDS,
    conflicts: ["foldColumn"],
  },
  /** A column whose distinct values are the folds. */
  foldColumn: { type: columnType(), placeholder: "name", description: "a column whose values are the folds" },
  /** A column whose equal values mark dependent rows. It is no predictor, and the folds keep each cluster whole. */
  cluster: {
    type: columnType(),
    placeholder: "name",
    description: "rows that share a value of this column are dependent, and stay in one fold",
    conflicts: ["independentRows"],
    group: "Dependent rows",
  },
  /** Declares that the rows are in time order, oldest first. Each fold is then predicted from earlier rows only. */
  timeOrdered: {
    type: booleanType(),
    description: "the rows are in time order, oldest first: validate on later rows only",
    default: false,
    conflicts: ["independentRows", "foldColumn"],
    group: "Dependent rows",
  },
  /** Declares that the order of the rows means nothing, so that neighbouring rows are not tested for dependence. */
  independentRows: {
    type: booleanType(),
    description: "the order of the rows means nothing, as in a sorted table",
    default: false,
    group: "Dependent rows",
  },
});

export const DATA_OPTIONS: OptionSchema = {
  ...COLUMN_OPTIONS,
  ...STREAM_OPTIONS,
  ...FOLD_OPTIONS,
  ...SEED_OPTIONS,
  ...SIGNAL_OPTIONS,
  ...PROGRESS_OPTIONS,
};

/** The role of each column, and how the rows are read. */
export interface DataOptions
  extends
    OptionValues<typeof COLUMN_OPTIONS>,
    OptionValues<typeof STREAM_OPTIONS>,
    OptionValues<typeof FOLD_OPTIONS>,
    OptionValues<typeof SEED_OPTIONS>,
    TaskOptions {}

const PART_OPTIONS = defineOptions("Columns and rows", {
  /** The number of used rows before this part. With it, each row has the fold that it has in the whole table. */
  firstRow: { type: integerType(0), description: "the number of used rows before this part", default: 0 },
  /** The summary of another part, whose knots, centers and imputed means are to be used, so that the two can be merged. */
  termsFrom: {
    type: customType<{ storage: "summary" }>(
      "a summary",
      (value) => (value as { storage?: unknown } | null)?.storage === "summary",
    ),
    description: "the summary of another part, whose terms are to be used",
  },
});

export const SUMMARY_OPTIONS: OptionSchema = { ...omitOptions(DATA_OPTIONS, "stream"), ...PART_OPTIONS };

/** The options of `summarize`. */
export interface SummaryOptions extends Omit<DataOptions, "stream">, OptionValues<typeof PART_OPTIONS> {}

export function validateDataOptions(options: DataOptions): void {
  validateOptionValues(DATA_OPTIONS, options);
}
