import type { Remedy } from "@tightfit/core";
import { escapeControlCharacters, formatFlag, quoteShellWord } from "@tightfit/report/internal";

/** For each option that the error budget can advise, the flags that it replaces. Each of them takes one value. */
const REPLACED_FLAGS: Record<string, string[]> = {
  lambda: ["--lambda", "--select"],
  formula: ["--formula", "--response"],
  expand: ["--lambda", "--penalty"],
};

/** Returns the command with the arguments `args`, changed to apply `remedy`. */
export function formatNextCommand(args: readonly string[], remedy: Remedy): string {
  const replacedFlags = REPLACED_FLAGS[remedy.option] ?? [];
  const keptArgs = args.filter(
    (arg, index) => !replacedFlags.includes(arg.split("=")[0]) && !replacedFlags.includes(args[index - 1]),
  );
  return escapeControlCharacters(["tightfit", ...keptArgs.map(quoteShellWord), formatFlag(remedy)].join(" "));
}
