import {
  choiceType,
  columnType,
  defineOptions,
  integerType,
  numberType,
  PROGRESS_OPTIONS,
  SEED_OPTIONS,
  SIGNAL_OPTIONS,
  validateNonNegative,
  type OptionSchema,
  type OptionValues,
  type TaskOptions,
} from "@tightfit/core/internal";
import { COLUMN_OPTIONS } from "@tightfit/preprocessing/options";
import { SHAPE_NAMES } from "../signal/shapes.js";
import { ERROR_BOUND_OPTIONS, SIMULATION_OPTIONS } from "./audit.js";

const MAX_FOLD_COUNT = 100;

const SERIES_OPTIONS = defineOptions("Columns and rows", {
  /** The column to denoise. By default, the only numeric column other than `orderBy`. */
  response: {
    type: columnType(),
    placeholder: "name",
    description: "the column to denoise",
    defaultDescription: "the only numeric column",
  },
  /** A column of numbers, dates or times that gives each row's position. Positions may be unsorted, uneven or tied. */
  orderBy: {
    type: columnType(),
    placeholder: "name",
    description: "a column of numbers, dates or times that gives each row's position",
    defaultDescription: "the only date or time column, or else the row number",
  },
  /** Columns that are not candidates for the defaults of `response` and `orderBy`. */
  ignore: COLUMN_OPTIONS.ignore,
  /** Columns to read as numbers, as written: a code such as -999 is then a value. */
  numeric: COLUMN_OPTIONS.numeric,
  /** The cells that mean "missing", in place of the default list. An empty cell is always missing. */
  missingValue: COLUMN_OPTIONS.missingValue,
});

const SHAPE_OPTIONS = defineOptions("The model", {
  /** A penalized piecewise polynomial (trend filtering), or a shape constraint. `"piecewise-linear"` by default. */
  shape: {
    type: choiceType(SHAPE_NAMES),
    placeholder: "shape",
    description: "the shape of the fitted curve",
    default: "piecewise-linear",
  },
});

const SMOOTHING_OPTIONS = defineOptions("Choosing lambda", {
  /** The weight of the penalty. By default Stein's estimate chooses it, or folds do if the noise is not normal. */
  lambda: {
    type: numberType(validateNonNegative),
    placeholder: "value",
    description: "the weight of the penalty",
    defaultDescription: "by Stein's estimate, or by folds if the noise is not normal",
    conflicts: ["folds"],
  },
  /** Chooses lambda by cross-validation. Each of the K folds holds out every K-th position. */
  folds: {
    type: integerType(2, MAX_FOLD_COUNT),
    placeholder: "count",
    description: "choose lambda by cross-validation on this many interleaved folds",
  },
});

const INTERVAL_OPTIONS = defineOptions("Intervals", {
  /** The standard deviation of the noise, if it is known. By default it is estimated. */
  sigma: ERROR_BOUND_OPTIONS.sigma,
  /** The confidence level of the error's interval, 0.95 by default. */
  level: SIMULATION_OPTIONS.level,
});

export const DENOISE_OPTIONS: OptionSchema = {
  ...SERIES_OPTIONS,
  ...SHAPE_OPTIONS,
  ...SMOOTHING_OPTIONS,
  ...INTERVAL_OPTIONS,
  ...SEED_OPTIONS,
  ...SIGNAL_OPTIONS,
  ...PROGRESS_OPTIONS,
};

/** The options of `denoise`. */
export interface DenoiseOptions
  extends
    OptionValues<typeof SERIES_OPTIONS>,
    OptionValues<typeof SHAPE_OPTIONS>,
    OptionValues<typeof SMOOTHING_OPTIONS>,
    OptionValues<typeof INTERVAL_OPTIONS>,
    OptionValues<typeof SEED_OPTIONS>,
    TaskOptions {}
