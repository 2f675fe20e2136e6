import { defineOptions, textType, type OptionValues } from "@tightfit/core/internal";
import type { DenoiseOptions } from "@tightfit/regression";
import { DENOISE_OPTIONS } from "@tightfit/regression/options";
import type { ReadOptions } from "@tightfit/tables";
import { READ_OPTIONS } from "@tightfit/tables/options";
import type { CommandDefinition } from "../command.js";
import { OUTPUT_OPTIONS, TABLE_ARGUMENT, type OutputFlags } from "../options.js";

const FITTED_OPTIONS = defineOptions("Output", {
  output: {
    type: textType(),
    placeholder: "file.csv",
    description: "write each row's position, value and fitted value",
  },
});

export type DenoiseFlags = DenoiseOptions & ReadOptions & OutputFlags & OptionValues<typeof FITTED_OPTIONS>;

export const DENOISE_COMMAND: CommandDefinition = {
  name: "denoise",
  summary: "smooth one column: trend, steps, monotone or convex",
  description:
    "Estimates the signal in one noisy column by trend filtering or under a shape constraint, and gives an " +
    "approximate confidence interval for the error. Missing cells are interpolated.",
  examples: [
    "tightfit denoise sales.csv --response revenue --order-by date --output trend.csv",
    "tightfit denoise assay.csv --response signal --order-by dose --shape increasing --report assay.html",
  ],
  options: { ...DENOISE_OPTIONS, ...READ_OPTIONS, ...OUTPUT_OPTIONS, ...FITTED_OPTIONS },
  arguments: { "<table>": TABLE_ARGUMENT },
};
