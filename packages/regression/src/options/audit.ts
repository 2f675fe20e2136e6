import {
  booleanType,
  defineOptions,
  integerType,
  numberType,
  validateOptions,
  validatePositive,
  validateProbability,
  type OptionSchema,
  type OptionValues,
} from "@tightfit/core/internal";
import { FIT_OPTIONS, type FitOptions } from "./fit.js";
import { FOREIGN_OPTION_HINTS } from "./hints.js";

export const SIMULATION_OPTIONS = defineOptions("Intervals", {
  /** The probability with which the intervals hold, 0.95 by default. */
  level: {
    type: numberType(validateProbability),
    placeholder: "probability",
    description: "the probability with which intervals hold",
    default: 0.95,
  },
  /** The number of simulated draws of the noise. By default it depends on the table's shape. */
  draws: {
    type: integerType(1, 1_000_000),
    placeholder: "count",
    description: "the number of simulated draws of the noise",
    defaultDescription: "by the table's size",
  },
});

export const ERROR_BOUND_OPTIONS = defineOptions("Intervals", {
  /** The standard deviation of the noise, at weight 1, if it is known from outside the table. */
  sigma: {
    type: numberType(validatePositive),
    placeholder: "deviation",
    description: "the standard deviation of the noise, if it is known from outside the table",
    defaultDescription: "estimated",
  },
  /** Adds the error budget, which takes several more fits. The command and the playground set it by default. */
  budget: {
    type: booleanType(),
    description: "estimate what more rows, another lambda, or curves and products would gain",
    negatedDescription: "skip the error budget, which takes several more fits",
    defaultDescription: "on",
  },
  /** Computes `byLambda` and `bySigma` at enough points to plot, which takes longer. */
  diagnostics: {
    type: booleanType(),
    description: "compute the data for plots",
    default: false,
    visibility: "library",
  },
});

export const AUDIT_OPTIONS: OptionSchema = { ...FIT_OPTIONS, ...ERROR_BOUND_OPTIONS, ...SIMULATION_OPTIONS };

/** The options of `audit`. */
export interface AuditOptions
  extends FitOptions, OptionValues<typeof ERROR_BOUND_OPTIONS>, OptionValues<typeof SIMULATION_OPTIONS> {}

export function validateAuditOptions(options: AuditOptions): void {
  validateOptions("audit", AUDIT_OPTIONS, options, FOREIGN_OPTION_HINTS);
}
