import type { FitOptions } from "@tightfit/regression";
import { FIT_OPTIONS } from "@tightfit/regression/options";
import type { CommandDefinition } from "../command.js";
import {
  createTableSchema,
  SAVE_OPTIONS,
  TABLE_ARGUMENT,
  THREAD_OPTIONS,
  type SaveFlags,
  type TableFlags,
  type ThreadFlags,
} from "../options.js";

export type FitFlags = TableFlags<FitOptions> & SaveFlags & ThreadFlags;

export const FIT_COMMAND: CommandDefinition = {
  name: "fit",
  summary: "fit a penalised regression to a table",
  description:
    "Fits the Lasso, or another penalty, to a table. Lambda is chosen by cross-validation unless one value is " +
    "given. Columns of text are encoded as categories.",
  examples: [
    "tightfit fit houses.csv --response price --ignore id --save model.json",
    "tightfit fit trial.xlsx --response outcome --penalty group --missing mean",
  ],
  options: { ...createTableSchema(FIT_OPTIONS), ...SAVE_OPTIONS, ...THREAD_OPTIONS },
  arguments: { "<table>": TABLE_ARGUMENT },
};
