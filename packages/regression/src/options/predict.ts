import {
  choiceType,
  columnType,
  defineOptions,
  numberType,
  SIGNAL_OPTIONS,
  validateOptions,
  validateProbability,
  type OptionSchema,
  type OptionValues,
} from "@tightfit/core/internal";
import { COLUMN_OPTIONS } from "@tightfit/preprocessing/options";
import { FOREIGN_OPTION_HINTS } from "./hints.js";

const PREDICTION_OPTIONS = defineOptions("Predictions", {
  /** A level such as 0.9, for an interval that is estimated to contain each new response with that probability. */
  interval: {
    type: numberType(validateProbability),
    placeholder: "level",
    description: "add an estimated interval for each new response, such as 0.9",
  },
  /** A column whose cells are returned, as written, beside the predictions. */
  id: { type: columnType(), placeholder: "name", description: "copy this column to the output" },
  /**
   * How to handle a missing cell: reject it, impute the training mean, or with `"drop"` predict NaN for its row.
   * By default it is rejected, unless the model was trained with `"mean"` or `"indicator"`. Both of those impute
   * as in training: a column that has an indicator sets it.
   */
  missing: {
    type: COLUMN_OPTIONS.missing.type,
    placeholder: "policy",
    description: "reject missing values, predict NA for their rows (drop), or impute the training means",
  },
  /**
   * How to handle a level that the training rows lacked: reject it (the default), use the average effect of the known
   * levels, or with `"drop"` predict NaN for its row.
   */
  unseen: {
    type: choiceType(["error", "mean", "drop"]),
    placeholder: "policy",
    description: "reject a new level of a category, use the average effect (mean), or predict NA for its row (drop)",
    default: "error",
  },
  /** The cells that mean "missing". By default, those that the model was trained with. */
  missingValue: {
    type: COLUMN_OPTIONS.missingValue.type,
    placeholder: "token",
    description: "a cell that means missing",
    defaultDescription: "as in training",
  },
});

export const PREDICT_OPTIONS: OptionSchema = { ...PREDICTION_OPTIONS, ...SIGNAL_OPTIONS };

/** The options of `predict` and `predictBlocks`. */
export interface PredictOptions extends OptionValues<typeof PREDICTION_OPTIONS>, OptionValues<typeof SIGNAL_OPTIONS> {}

export function validatePredictOptions(options: PredictOptions): void {
  validateOptions("predict", PREDICT_OPTIONS, options, FOREIGN_OPTION_HINTS);
}
