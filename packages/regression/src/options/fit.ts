import { InputError } from "@tightfit/core";
import {
  booleanType,
  choiceType,
  defineOptions,
  numberListType,
  numberType,
  validateNonNegative,
  validateOptions,
  type OptionSchema,
  type OptionValues,
  type TextOptionType,
} from "@tightfit/core/internal";
import { DATA_OPTIONS, type DataOptions } from "@tightfit/preprocessing/options";
import { FOREIGN_OPTION_HINTS } from "./hints.js";
import { MODEL_OPTIONS, PENALTY_OPTIONS, type ModelOptions } from "./model.js";
import { RUN_OPTIONS, type RunOptions } from "./run.js";

const MAX_LAMBDA_COUNT = 10_000;
const MAX_L1_RATIO_COUNT = 101;

/** Returns the type of one value, or a list of at most `maxCount`. */
function createCandidatesType(
  valueType: TextOptionType<number>,
  maxCount: number,
): TextOptionType<number | readonly number[]> {
  const listType = numberListType(valueType);
  function validate(name: string, value: unknown): number | readonly number[] {
    if (typeof value !== "object" || value === null) return valueType.validate(name, value);
    const values = listType.validate(name, value);
    if (values.length >= 1 && values.length <= maxCount) return values;
    throw new InputError(`${name} has ${values.length} values, but must have from 1 to ${maxCount}.`);
  }
  return { validate, parse: (name, text) => validate(name, listType.parse(name, text)) };
}

/** One lambda, or a list of them. */
export const LAMBDAS_TYPE = createCandidatesType(numberType(validateNonNegative), MAX_LAMBDA_COUNT);

export const SELECTION_OPTIONS = defineOptions("Choosing lambda", {
  /** One value to fit at, or a list to cross-validate. By default a grid is cross-validated. */
  lambda: {
    type: LAMBDAS_TYPE,
    placeholder: "values",
    description: "one value to fit at, or a comma-separated list to cross-validate",
    defaultDescription: "a grid",
  },
  /** The lambda of least cross-validated error (the default), or the largest within one standard error of it. */
  select: {
    type: choiceType(["min", "1se"]),
    placeholder: "rule",
    description: "the least error, or the largest lambda within one standard error of it",
    default: "min",
  },
  /** The elastic net's mixing parameter, from 0 (ridge) to 1 (the Lasso, and the default), or a list to cross-validate. */
  l1Ratio: {
    ...PENALTY_OPTIONS.l1Ratio,
    type: createCandidatesType(PENALTY_OPTIONS.l1Ratio.type, MAX_L1_RATIO_COUNT),
    placeholder: "ratios",
    description: "from 0 (ridge) to 1 (the Lasso), or a comma-separated list to cross-validate",
    group: "The model",
  },
  /** Blends the fit with least squares on the columns that it keeps, in a proportion that is cross-validated. */
  relax: {
    type: booleanType(),
    description: "blend the fit with least squares on the columns that it keeps, by cross-validation",
    default: false,
    conflicts: ["nonnegative"],
    group: "The model",
  },
  /** Adds automatically selected curves and products of the columns, if that lowers the cross-validated error. */
  expand: {
    type: booleanType(),
    description: "add curves and products of the columns, if they lower the cross-validated error",
    default: false,
    conflicts: ["penalty"],
    group: "The model",
  },
  /** Runs the folds even when there is no lambda to choose, so that the model can give prediction intervals. */
  outOfFold: { type: booleanType(), description: "run the folds even for one lambda", visibility: "library" },
  /** The permitted duality gap, relative to the objective at zero. By default a fit is exact up to rounding. */
  tolerance: {
    type: numberType(validateNonNegative),
    placeholder: "gap",
    description: "the permitted relative duality gap",
    defaultDescription: "rounding error",
    group: "The model",
  },
});

export const FIT_OPTIONS: OptionSchema = { ...DATA_OPTIONS, ...MODEL_OPTIONS, ...SELECTION_OPTIONS, ...RUN_OPTIONS };

/** The options of `fit`. */
export interface FitOptions
  extends DataOptions, Omit<ModelOptions, "l1Ratio">, OptionValues<typeof SELECTION_OPTIONS>, RunOptions {}

export function validateFitOptions(options: FitOptions): void {
  validateOptions("fit", FIT_OPTIONS, options, FOREIGN_OPTION_HINTS);
}

/** Returns the distinct values of a valid `lambda` or `l1Ratio` option, in decreasing order. */
export function normalizeValueList(values: number | readonly number[] | undefined): number[] | undefined {
  if (values === undefined) return undefined;
  return [...new Set(typeof values === "number" ? [values] : values)].sort((a, b) => b - a);
}
