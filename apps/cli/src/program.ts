import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { createCommand } from "./command.js";
import { SUBCOMMANDS } from "./commands/index.js";

/**
 * Creates the root command. The manual's command reference is generated from it.
 * @param args If given, only the subcommands that it names get their flags, which saves start-up time.
 */
export function createProgram(args?: string[]): Command {
  const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as { version: string };
  const program = createCommand({
    name: "tightfit",
    summary: "Penalised least squares, with bounds on the error of the fit",
    description: "Fits the Lasso and other penalised least squares to a table, and says how wrong the fit is.",
    examples: ["tightfit demo", "tightfit audit data.csv --response y --report audit.html", "tightfit fit --help"],
  }).version(manifest.version);
  for (const [definition, action] of SUBCOMMANDS) {
    const needsFlags = args?.includes(definition.name) ?? true;
    program.addCommand(createCommand(needsFlags ? definition : { ...definition, options: {} }).action(action));
  }
  return program;
}
