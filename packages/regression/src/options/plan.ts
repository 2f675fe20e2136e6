import { InputError } from "@tightfit/core";
import {
  booleanType,
  createArgumentError,
  customType,
  defineOptions,
  integerType,
  numberListType,
  numberType,
  parseNumber,
  unlistOptions,
  validateFinite,
  validateOptions,
  validatePositive,
  type OptionSchema,
  type OptionValues,
  type TextOptionType,
} from "@tightfit/core/internal";
import { DATA_OPTIONS, FOLD_OPTIONS, type DataOptions } from "@tightfit/preprocessing/options";
import type { NoiseLaw } from "@tightfit/stochastic";
import type { Model } from "../model/model.js";
import { SIMULATION_OPTIONS } from "./audit.js";
import { LAMBDAS_TYPE } from "./fit.js";
import { FOREIGN_OPTION_HINTS } from "./hints.js";
import { MODEL_OPTIONS, type ModelOptions } from "./model.js";
import { RUN_OPTIONS, type RunOptions } from "./run.js";

const MAX_ROW_COUNT = 10_000_000;

const NOISE_TYPE: TextOptionType<NoiseLaw> = {
  ...customType<NoiseLaw>(
    '"gaussian", "rademacher", { student: degrees } with degrees above 2, or a sampler function',
    (value) =>
      value === "gaussian" ||
      value === "rademacher" ||
      typeof value === "function" ||
      Number((value as { student?: unknown } | null)?.student) > 2,
  ),
  parse(name, text) {
    const law = text.trim().toLowerCase();
    if (law === "gaussian" || law === "rademacher") return law;
    const student = law.startsWith("student:") ? parseNumber(name, law.slice("student:".length)) : NaN;
    if (student > 2) return { student };
    const expected = "gaussian, rademacher, or student with over 2 degrees of freedom, as in student:5";
    throw createArgumentError(name, text, expected);
  },
};

const TARGET_OPTIONS = defineOptions("Assumptions", {
  /** The assumed coefficients in the original units, by encoded name, with absent names 0; or a fitted model. */
  target: {
    type: customType<Record<string, number> | Map<string, number> | Model>(
      "an object of coefficients by name, or a model",
      (value) => typeof value === "object" && value !== null,
    ),
    description: "the true coefficients",
    conflicts: ["sparsity", "size"],
  },
  /** In place of `target`: the number of columns with an effect, drawn from the seed, each with a random sign. */
  sparsity: {
    type: integerType(0),
    placeholder: "count",
    description: "in place of a target, the number of random columns with an effect",
  },
  /** The effect of each drawn column, in response units for each standard deviation. */
  size: {
    type: numberType(validateFinite),
    placeholder: "effect",
    description: "each such effect, in response units for each standard deviation",
  },
});

const STUDY_OPTIONS = defineOptions("Assumptions", {
  /** The standard deviation of the noise, at weight 1. */
  sigma: {
    type: numberType(validatePositive),
    placeholder: "deviation",
    description: "the standard deviation of the noise",
    required: true,
  },
  /** The distribution of the noise, Gaussian by default. */
  noise: {
    type: NOISE_TYPE,
    placeholder: "law",
    description: "gaussian, rademacher, or student:DEGREES",
    default: "gaussian",
  },
  /** The lambdas to simulate. By default, a grid around the best. */
  lambda: {
    type: LAMBDAS_TYPE,
    placeholder: "values",
    description: "the lambdas to simulate, comma-separated",
    defaultDescription: "a grid around the best",
  },
  /** Other row counts to simulate, by resampling the table's rows. */
  rows: {
    type: numberListType(integerType(2, MAX_ROW_COUNT)),
    placeholder: "counts",
    description: "other row counts to simulate, comma-separated",
  },
  /** Adds the quantities of section 5, at the best lambda. */
  theory: {
    type: booleanType(),
    description: "add t_f and the bounds of the paper's section 5, at the best lambda",
    default: false,
    group: "Intervals",
  },
});

export const PLAN_OPTIONS: OptionSchema = {
  ...STUDY_OPTIONS,
  ...TARGET_OPTIONS,
  ...DATA_OPTIONS,
  ...unlistOptions(FOLD_OPTIONS),
  ...MODEL_OPTIONS,
  ...SIMULATION_OPTIONS,
  ...RUN_OPTIONS,
};

/** The assumed true coefficients. */
export interface TargetOptions extends OptionValues<typeof TARGET_OPTIONS> {}

/** The options of `plan`. */
export interface PlanOptions
  extends
    DataOptions,
    ModelOptions,
    TargetOptions,
    OptionValues<typeof STUDY_OPTIONS>,
    OptionValues<typeof SIMULATION_OPTIONS>,
    RunOptions {
  /** The standard deviation of the noise, at weight 1. */
  sigma: number;
}

export function validatePlanOptions(options: PlanOptions): void {
  validateOptions("plan", PLAN_OPTIONS, options, FOREIGN_OPTION_HINTS);
  const { target, sparsity, size, theory, noise = "gaussian" } = options;
  if (target === undefined && sparsity === undefined && size === undefined) {
    throw new InputError("A plan needs a guess at the true coefficients: a target, or a sparsity and a size.", [
      { option: "target" },
      { option: "sparsity" },
    ]);
  }
  if (size !== undefined && sparsity === undefined) {
    throw new InputError("size needs sparsity, the number of columns with an effect.", [{ option: "sparsity" }]);
  }
  if (sparsity !== undefined && size === undefined) {
    const problem = "Each effect needs a size, in response units for each standard deviation of its column.";
    throw new InputError(problem, [{ option: "size" }]);
  }
  if (theory && noise !== "gaussian") {
    throw new InputError("The theory holds only for Gaussian noise.", [{ option: "noise", value: "gaussian" }]);
  }
}
