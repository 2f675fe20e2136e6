import type { EvaluateOptions } from "@tightfit/regression";
import { EVALUATE_OPTIONS } from "@tightfit/regression/options";
import type { CommandDefinition } from "../command.js";
import { createTableSchema, MODEL_ARGUMENT, TABLE_ARGUMENT, type TableFlags } from "../options.js";

export type EvaluateFlags = TableFlags<EvaluateOptions>;

export const EVALUATE_COMMAND: CommandDefinition = {
  name: "evaluate",
  summary: "score a saved model on rows with a known response",
  description:
    "Predicts each row of the table and compares with its response: the RMSE with a confidence interval, the mean " +
    "absolute error, R², the coverage of the prediction intervals, and the worst rows. Use rows that the model was " +
    "not fitted to.",
  examples: ["tightfit evaluate model.json test.csv --id address --report evaluation.html"],
  options: createTableSchema(EVALUATE_OPTIONS),
  arguments: { "<model.json>": MODEL_ARGUMENT, "<table>": TABLE_ARGUMENT },
};
