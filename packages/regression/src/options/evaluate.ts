import { defineOptions, validateOptions, type OptionSchema, type OptionValues } from "@tightfit/core/internal";
import { COLUMN_OPTIONS } from "@tightfit/preprocessing/options";
import { FOREIGN_OPTION_HINTS } from "./hints.js";
import { PREDICT_OPTIONS, type PredictOptions } from "./predict.js";

export const DEFAULT_INTERVAL_LEVEL = 0.9;

const TARGET_OPTIONS = defineOptions("Columns and rows", {
  /** The column of observed values, or one value for each row. By default, the column that the model predicts. */
  response: {
    type: COLUMN_OPTIONS.response.type,
    placeholder: "name",
    description: "the column of observed values",
    defaultDescription: "as in training",
  },
  /** A column of weights, or one weight for each row. Rows of weight 0 are excluded. */
  weights: COLUMN_OPTIONS.weights,
});

export const EVALUATE_OPTIONS: OptionSchema = {
  ...TARGET_OPTIONS,
  ...PREDICT_OPTIONS,
  interval: {
    ...PREDICT_OPTIONS.interval,
    description: "the level of the prediction intervals whose coverage is measured",
    defaultDescription: String(DEFAULT_INTERVAL_LEVEL),
  },
  id: { ...PREDICT_OPTIONS.id, description: "show this column for the worst rows" },
  unseen: {
    ...PREDICT_OPTIONS.unseen,
    description: "reject a new level of a category, use the average effect, or drop its row",
  },
  missing: {
    ...PREDICT_OPTIONS.missing,
    description: "reject missing predictors, drop their rows, or impute the training means",
  },
};

/** The options of `evaluate`. `interval` defaults to 0.9, and `id` labels the worst rows. */
export interface EvaluateOptions extends OptionValues<typeof TARGET_OPTIONS>, PredictOptions {}

export function validateEvaluateOptions(options: EvaluateOptions): void {
  validateOptions("evaluate", EVALUATE_OPTIONS, options, FOREIGN_OPTION_HINTS);
}
