import { SEED_OPTIONS, validateOptions, type OptionSchema } from "@tightfit/core/internal";
import { ERROR_BOUND_OPTIONS, SIMULATION_OPTIONS, type AuditOptions } from "./audit.js";
import { SELECTION_OPTIONS } from "./fit.js";
import { RUN_OPTIONS, type RunOptions } from "./run.js";

export const DEMO_OPTIONS: OptionSchema = {
  lambda: SELECTION_OPTIONS.lambda,
  level: SIMULATION_OPTIONS.level,
  diagnostics: ERROR_BOUND_OPTIONS.diagnostics,
  ...SEED_OPTIONS,
  ...RUN_OPTIONS,
};

/** The options of `demo`. */
export interface DemoOptions extends Pick<AuditOptions, "lambda" | "level" | "diagnostics" | "seed">, RunOptions {}

export function validateDemoOptions(options: DemoOptions): void {
  validateOptions("demo", DEMO_OPTIONS, options);
}
