import { textType } from "@tightfit/core/internal";
import type { PlanOptions } from "@tightfit/regression";
import { PLAN_OPTIONS } from "@tightfit/regression/options";
import type { CommandDefinition } from "../command.js";
import { createTableSchema, TABLE_ARGUMENT, THREAD_OPTIONS, type TableFlags, type ThreadFlags } from "../options.js";

/** The library takes the target itself, and the command takes the name of its file. */
const TARGET_FILE_OPTION = {
  ...PLAN_OPTIONS.target,
  type: textType(),
  placeholder: "file",
  description: "the true coefficients: a table with the columns name and value, or a saved model",
};

export type PlanFlags = TableFlags<Omit<PlanOptions, "target">> & ThreadFlags & { target?: string };

export const PLAN_COMMAND: CommandDefinition = {
  name: "plan",
  summary: "find the error to expect, and the best lambda, before the data exist",
  description:
    "Simulates studies on a table of predictors, from a noise level and assumed true coefficients. The table " +
    "needs no response; if it has one, name it with --response, so that it is not taken for a predictor.",
  examples: [
    "tightfit plan design.csv --sigma 2 --target effects.csv",
    "tightfit plan pilot.csv --response outcome --sigma 2 --sparsity 5 --size 1 --rows 100,200,400",
  ],
  options: { ...createTableSchema(PLAN_OPTIONS), target: TARGET_FILE_OPTION, ...THREAD_OPTIONS },
  arguments: { "<table>": TABLE_ARGUMENT },
};
