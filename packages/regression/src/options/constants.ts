import { InputError } from "@tightfit/core";
import {
  booleanType,
  createArgumentError,
  defineOptions,
  integerType,
  numberType,
  PROGRESS_OPTIONS,
  SEED_OPTIONS,
  SIGNAL_OPTIONS,
  textListType,
  unlistOptions,
  validateNonNegative,
  validateNumber,
  validateOptions,
  validatePositive,
  type OptionSchema,
  type OptionValues,
  type TaskOptions,
} from "@tightfit/core/internal";
import { COLUMN_OPTIONS, STREAM_OPTIONS } from "@tightfit/preprocessing/options";
import { FOREIGN_OPTION_HINTS } from "./hints.js";
import { SCALING_OPTIONS } from "./model.js";

const SEARCH_OPTIONS = defineOptions("The constants", {
  /** The columns for the compatibility constant. The name of a category stands for all of its indicators. */
  support: {
    type: textListType(),
    placeholder: "names",
    description: "comma-separated columns for the compatibility constant",
  },
  /** The order of the isometry constant and of the restricted eigenvalue. */
  sparsity: {
    type: integerType(1),
    placeholder: "count",
    description: "the order of the isometry constant and restricted eigenvalue",
  },
  /** The width of the cones. By default 1 for the compatibility constant, and Theorem 4.2's for the eigenvalue. */
  c0: {
    type: numberType(validatePositive),
    placeholder: "width",
    description: "the cone's width",
    defaultDescription: "1 for compatibility, else from gamma",
  },
  /** Theorem 4.2's margin of λ over the noise, 1 by default. */
  gamma: {
    type: numberType(validatePositive),
    placeholder: "margin",
    description: "Theorem 4.2's margin of lambda over the noise",
    default: 1,
  },
  /** The time limit for all the constants together, after the table is read. 10 by default. */
  seconds: {
    type: numberType((name, value) => validateNumber(name, value, "a number of at least 0", (x) => x >= 0)),
    placeholder: "time",
    description: "the time limit for all the constants together",
    default: 10,
  },
});

const THEOREM_OPTIONS = defineOptions("The Lasso's theorems", {
  /** The standard deviation of the noise. With `lambda`, the theorems are evaluated. */
  sigma: {
    type: numberType(validatePositive),
    placeholder: "value",
    description: "the standard deviation of the noise",
  },
  /** The Lasso's λ, on the scale of `fit`. */
  lambda: {
    type: numberType(validateNonNegative),
    placeholder: "value",
    description: "the Lasso's lambda, on the scale of fit",
  },
  /** The least magnitude of a true non-zero coefficient, per standard deviation unless `standardize` is false. */
  size: {
    type: numberType(validatePositive),
    placeholder: "value",
    description: "the smallest true non-zero coefficient, per standard deviation",
  },
  /** Uses the sharpest constants that the proofs allow, in place of the paper's. */
  sharpen: {
    type: booleanType(),
    description: "use the sharpest constants that the proofs allow, not the paper's",
    default: false,
  },
});

export const CONSTANTS_OPTIONS: OptionSchema = {
  ...SEARCH_OPTIONS,
  ...THEOREM_OPTIONS,
  ...COLUMN_OPTIONS,
  ...SCALING_OPTIONS,
  // These have no effect: all rows are kept, and the computation is deterministic.
  ...unlistOptions({ ...STREAM_OPTIONS, ...SEED_OPTIONS }),
  ...SIGNAL_OPTIONS,
  ...PROGRESS_OPTIONS,
};

/** The options of `constants`. */
export interface ConstantsOptions
  extends
    OptionValues<typeof SEARCH_OPTIONS>,
    OptionValues<typeof THEOREM_OPTIONS>,
    OptionValues<typeof COLUMN_OPTIONS>,
    OptionValues<typeof SCALING_OPTIONS>,
    TaskOptions {}

export function validateConstantsOptions(options: ConstantsOptions): void {
  validateOptions("constants", CONSTANTS_OPTIONS, options, FOREIGN_OPTION_HINTS);
  const { support, sparsity, c0 = 1, sigma, lambda, size, sharpen } = options;
  if (support !== undefined && c0 < 1) throw createArgumentError("c0", c0, "at least 1 for the compatibility constant");
  if ((sigma === undefined) !== (lambda === undefined)) {
    const option = sigma === undefined ? "sigma" : "lambda";
    throw new InputError("The theorems need both sigma and lambda.", [{ option }]);
  }
  if (sigma !== undefined) return;
  if (support === undefined && sparsity === undefined) {
    throw new InputError("No constant is selected.", [{ option: "support" }, { option: "sparsity" }]);
  }
  if (size !== undefined || sharpen) {
    throw new InputError(`${sharpen ? "sharpen" : "size"} is for the theorems, which need sigma and lambda as well.`);
  }
}
