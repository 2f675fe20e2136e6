import type { OptionSchema } from "@tightfit/core/internal";
import { Command } from "commander";
import { addFlags } from "./flags.js";

export interface CommandDefinition {
  name: string;
  /** One line, for the list of commands. */
  summary: string;
  description: string;
  examples: string[];
  /** The description of each positional argument, by its usage, such as `<table>`. */
  arguments?: Record<string, string>;
  options?: OptionSchema;
}

/** Creates a command whose help ends with examples, and whose usage errors are thrown like any other error. */
export function createCommand(definition: CommandDefinition): Command {
  const { name, summary, description, examples, options = {} } = definition;
  const title = examples.length === 1 ? "Example" : "Examples";
  const command = new Command(name);
  for (const [usage, help] of Object.entries(definition.arguments ?? {})) command.argument(usage, help);
  return addFlags(command, options)
    .summary(summary)
    .description(description)
    .addHelpText("after", `\n${title}:\n${examples.map((example) => `  ${example}`).join("\n")}`)
    .configureOutput({ outputError: () => {} })
    .exitOverride((error) => {
      if (error.exitCode === 0) process.exit(0);
      throw error;
    });
}
