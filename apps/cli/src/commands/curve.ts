import {
  createArgumentError,
  defineOptions,
  numberListType,
  numberType,
  SEED_OPTIONS,
  validateNonNegative,
  validatePositive,
  validateProbability,
  type OptionValues,
  type TextOptionType,
} from "@tightfit/core/internal";
import type { CommandDefinition } from "../command.js";
import { OUTPUT_OPTIONS, type OutputFlags } from "../options.js";

const POSITIVE_LIST_TYPE = numberListType(numberType(validatePositive));

const POSITIVE_PAIR_TYPE: TextOptionType<number[]> = {
  ...POSITIVE_LIST_TYPE,
  parse(name, text) {
    const values = POSITIVE_LIST_TYPE.parse(name, text);
    if (values.length !== 2) throw createArgumentError(name, text, "two comma-separated numbers");
    return values;
  },
};

const CURVE_OPTIONS = defineOptions("The curve", {
  at: {
    type: numberListType(numberType(validateNonNegative)),
    placeholder: "radii",
    description: "comma-separated radii",
    defaultDescription: "12, around the error",
  },
  accuracy: {
    type: numberType(validateProbability),
    placeholder: "fraction",
    description: "the relative width of each bracket",
    defaultDescription: "1e-7",
  },
  largeRadius: {
    type: POSITIVE_PAIR_TYPE,
    placeholder: "radius,slack",
    description: "t0 and gamma of Theorem 3.2",
    defaultDescription: "the best found",
  },
  almostFixedPoint: {
    type: POSITIVE_PAIR_TYPE,
    placeholder: "radius,alpha",
    description: "R and alpha of Theorem 3.3",
    defaultDescription: "the best found",
  },
});

export type CurveFlags = OptionValues<typeof CURVE_OPTIONS> & OptionValues<typeof SEED_OPTIONS> & OutputFlags;

export const CURVE_COMMAND: CommandDefinition = {
  name: "curve",
  summary: "trace the curve that explains a fit's error, for a known truth",
  description:
    "For a known target and noise, computes the functions M, F, G and H with certified accuracy, and lists each " +
    "theorem's bound beside the true prediction error. The problem is a JSON object with design (a list of rows), " +
    'target, penalty (such as {"kind": "l1", "weight": 2}), and either noise or sigma. Nothing is rescaled: ' +
    "the objective is ½‖y - Xβ‖² + h(β), and errors are norms.",
  examples: ["tightfit curve problem.json", "tightfit curve problem.json --at 0.5,1,2 --json"],
  options: { ...CURVE_OPTIONS, ...SEED_OPTIONS, ...OUTPUT_OPTIONS },
  arguments: { "<problem.json>": "the design, target, noise and penalty" },
};
