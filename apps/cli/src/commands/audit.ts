import type { AuditOptions } from "@tightfit/regression";
import { AUDIT_OPTIONS } from "@tightfit/regression/options";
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

export type AuditFlags = TableFlags<AuditOptions> & SaveFlags & ThreadFlags;

export const AUDIT_COMMAND: CommandDefinition = {
  name: "audit",
  summary: "fit a table, and measure how wrong the fit is",
  description:
    "Fits as fit does, then gives a confidence interval for the distance between the fitted values and the best linear " +
    "predictor, the fit that unlimited rows would give. It assumes only independent rows or clusters. The audit also " +
    "lists what the model misses, and adds a finite-sample guarantee if its conditions pass their checks.",
  examples: [
    "tightfit audit trial.csv --response outcome",
    "tightfit audit spectra.csv --response octane --sigma 0.2 --report audit.html",
  ],
  options: { ...createTableSchema(AUDIT_OPTIONS), ...SAVE_OPTIONS, ...THREAD_OPTIONS },
  arguments: { "<table>": TABLE_ARGUMENT },
};
