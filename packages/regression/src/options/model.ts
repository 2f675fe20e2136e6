import {
  acceptText,
  booleanType,
  customType,
  defineOptions,
  numberType,
  recordType,
  validateNumber,
  type OptionSchema,
  type OptionValues,
} from "@tightfit/core/internal";
import type { Penalty } from "@tightfit/penalties";
import type { TablePenaltySpec } from "../penalty/named-spec.js";

const FACTOR_TYPE = numberType((name, value) => validateNumber(name, value, "a number of at least 0", (x) => x >= 0));

export const PENALTY_OPTIONS = defineOptions("The model", {
  /** The elastic net's mixing parameter, from 0 (ridge) to 1 (the Lasso, and the default). */
  l1Ratio: {
    type: numberType((name, value) => validateNumber(name, value, "a number from 0 to 1", (x) => x >= 0 && x <= 1)),
    placeholder: "ratio",
    description: "from 0 (ridge) to 1 (the Lasso)",
    default: 1,
    conflicts: ["penalty"],
  },
  /** In place of `l1Ratio`: a short form such as `"group"`, a spec that may name columns, or a custom penalty. */
  penalty: {
    type: acceptText(
      customType<string | TablePenaltySpec | Penalty>(
        "a short form, a spec or a penalty",
        (value) => typeof value === "string" || (typeof value === "object" && value !== null),
      ),
    ),
    placeholder: "spec",
    description:
      "lasso, ridge, group, group:a,b/c,d, slope, total-variation, box:0,1, monotone and more, joined by +; or JSON",
  },
  /** Multiplies a column's penalty, by column name: 0 leaves it unpenalised, and `Infinity` excludes it. */
  penaltyFactor: {
    // The name may contain "=", as the name of a category's indicator does.
    type: recordType(FACTOR_TYPE, /^(.+)=([^=]*)$/s, "age=0"),
    placeholder: "name=factor",
    description: "multiply a column's penalty: 0 leaves it unpenalised, and Infinity excludes it",
  },
  /** Constrains every coefficient to be at least 0. */
  nonnegative: { type: booleanType(), description: "allow no negative coefficient", default: false },
});

export const SCALING_OPTIONS = defineOptions("The model", {
  /** Whether the penalty applies to coefficients times their columns' standard deviations. True by default. */
  standardize: {
    type: booleanType(),
    description: "scale each column to a standard deviation of 1",
    negatedDescription: "keep the columns in their own units",
    default: true,
  },
  /** Whether to centre the columns and fit an intercept. True by default. */
  intercept: {
    type: booleanType(),
    description: "centre the columns and fit an intercept",
    negatedDescription: "fit no intercept, and do not centre the columns",
    default: true,
  },
});

export const MODEL_OPTIONS: OptionSchema = { ...PENALTY_OPTIONS, ...SCALING_OPTIONS };

/** The objective that is minimised. */
export interface ModelOptions extends OptionValues<typeof PENALTY_OPTIONS>, OptionValues<typeof SCALING_OPTIONS> {}
