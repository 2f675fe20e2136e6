import { defineOptions, textType, type OptionValues } from "@tightfit/core/internal";
import type { DemoOptions } from "@tightfit/regression";
import { DEMO_OPTIONS } from "@tightfit/regression/options";
import type { CommandDefinition } from "../command.js";
import { OUTPUT_OPTIONS, type OutputFlags } from "../options.js";

const SAVE_TABLE_OPTIONS = defineOptions("Output", {
  saveTable: {
    type: textType(),
    placeholder: "file.csv",
    description: "write the simulated table, to try the other commands on",
  },
});

export type DemoFlags = DemoOptions & OutputFlags & OptionValues<typeof SAVE_TABLE_OPTIONS>;

export const DEMO_COMMAND: CommandDefinition = {
  name: "demo",
  summary: "audit a simulated study whose truth is known",
  description: "Simulates a study of wheat yields, audits it, and shows the true error beside the bounds.",
  examples: ["tightfit demo", "tightfit demo --lambda 0.001", "tightfit demo --seed 7 --save-table wheat.csv"],
  options: { ...DEMO_OPTIONS, ...OUTPUT_OPTIONS, ...SAVE_TABLE_OPTIONS },
};
