import type { Command } from "commander";
import type { CommandDefinition } from "../command.js";
import { AUDIT_COMMAND } from "./audit.js";
import { CONSTANTS_COMMAND } from "./constants.js";
import { CURVE_COMMAND } from "./curve.js";
import { DEMO_COMMAND } from "./demo.js";
import { DENOISE_COMMAND } from "./denoise.js";
import { EVALUATE_COMMAND } from "./evaluate.js";
import { EXAMPLE_COMMAND } from "./example.js";
import { FIT_COMMAND } from "./fit.js";
import { PLAN_COMMAND } from "./plan.js";
import { PREDICT_COMMAND } from "./predict.js";

type Action = Parameters<Command["action"]>[0];

/** The subcommands, in the order of the help text. Each imports its action only when it runs. */
export const SUBCOMMANDS: [CommandDefinition, Action][] = [
  [AUDIT_COMMAND, async (file, flags) => (await import("../actions/audit.js")).runAudit(file, flags)],
  [FIT_COMMAND, async (file, flags) => (await import("../actions/fit.js")).runFit(file, flags)],
  [
    PREDICT_COMMAND,
    async (modelFile, file, flags) => {
      (await import("../output-paths.js")).validateOutputPaths([], [modelFile, file]);
      await (await import("../actions/predict.js")).runPredict(modelFile, file, flags);
    },
  ],
  [
    EVALUATE_COMMAND,
    async (modelFile, file, flags) => (await import("../actions/evaluate.js")).runEvaluate(modelFile, file, flags),
  ],
  [DENOISE_COMMAND, async (file, flags) => (await import("../actions/denoise.js")).runDenoise(file, flags)],
  [PLAN_COMMAND, async (file, flags) => (await import("../actions/plan.js")).runPlan(file, flags)],
  [DEMO_COMMAND, async (flags) => (await import("../actions/demo.js")).runDemo(flags)],
  [EXAMPLE_COMMAND, async (flags) => (await import("../actions/example.js")).runExample(flags)],
  [CURVE_COMMAND, async (file, flags) => (await import("../actions/curve.js")).runCurve(file, flags)],
  [CONSTANTS_COMMAND, async (file, flags) => (await import("../actions/constants.js")).runConstants(file, flags)],
];
