import { writeFileSync } from "node:fs";
import { createProgram } from "@tightfit/cli/program";

type Command = ReturnType<typeof createProgram>;

const HELP_WIDTH = 78;

/** Writes each command's `--help` as one page, so that the two cannot differ. */
export function writeCommandReference(page: URL): void {
  const program = createProgram();
  const sections = program.commands.map((command) => `## ${command.name()}\n\n${formatHelp(command)}`);
  const introduction = "[The command line](../guide/command-line.md) describes what all commands share.";
  writeFileSync(page, ["# Commands", introduction, formatHelp(program), ...sections].join("\n\n"));
}

function formatHelp(command: Command): string {
  let help = "";
  command.configureOutput({
    writeOut: (text) => (help += text),
    getOutHelpWidth: () => HELP_WIDTH,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return `\`\`\`text\n${help}\`\`\``;
}
