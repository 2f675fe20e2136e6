import type { PredictOptions } from "@tightfit/regression";
import { PREDICT_OPTIONS } from "@tightfit/regression/options";
import type { ReadOptions } from "@tightfit/tables";
import { READ_OPTIONS } from "@tightfit/tables/options";
import type { CommandDefinition } from "../command.js";
import { MODEL_ARGUMENT, OUTPUT_OPTIONS, TABLE_ARGUMENT, type OutputFlags } from "../options.js";

export type PredictFlags = PredictOptions & ReadOptions & Pick<OutputFlags, "json">;

export const PREDICT_COMMAND: CommandDefinition = {
  name: "predict",
  summary: "predict new rows from a saved model",
  description:
    "Prints a prediction for each row of the table, in order, as CSV. Columns are matched by name, and extra " +
    "ones are ignored.",
  examples: ["tightfit predict model.json new.csv --id address --interval 0.9 > predictions.csv"],
  options: { ...PREDICT_OPTIONS, ...READ_OPTIONS, json: OUTPUT_OPTIONS.json },
  arguments: { "<model.json>": MODEL_ARGUMENT, "<table>": TABLE_ARGUMENT },
};
