import { defineOptions, textType, type OptionValues } from "@tightfit/core/internal";
import type { ConstantsOptions } from "@tightfit/regression";
import { CONSTANTS_OPTIONS } from "@tightfit/regression/options";
import type { CommandDefinition } from "../command.js";
import { createTableSchema, TABLE_ARGUMENT, type TableFlags } from "../options.js";

const SAVE_TARGET_OPTIONS = defineOptions("Output", {
  saveTarget: {
    type: textType(),
    placeholder: "file.csv",
    description: "write the coefficients that Theorem 4.1 builds, for plan --target",
  },
});

export type ConstantsFlags = TableFlags<ConstantsOptions> & OptionValues<typeof SAVE_TARGET_OPTIONS>;

export const CONSTANTS_COMMAND: CommandDefinition = {
  name: "constants",
  summary: "say how well a table's columns suit sparse regression, and which do not",
  description:
    "Computes the compatibility, restricted isometry and restricted eigenvalue constants of a table's columns, " +
    "centred and scaled as for a fit. Each comes as a proved bracket, with the columns that cause it. With --sigma " +
    "and --lambda, it also says what the constants prove about the Lasso's error. If the table holds a response, " +
    "name it with --response to leave it out.",
  examples: [
    "tightfit constants trial.csv --response outcome --support age,dose --sparsity 3",
    "tightfit constants design.csv --support x1,x2 --sigma 1 --lambda 0.2 --save-target worst.csv",
  ],
  options: { ...createTableSchema(CONSTANTS_OPTIONS), ...SAVE_TARGET_OPTIONS },
  arguments: { "<table>": TABLE_ARGUMENT },
};
