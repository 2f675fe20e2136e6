import { InputError } from "@tightfit/core";
import { constants, type ConstantsResult } from "@tightfit/regression";
import { CONSTANTS_OPTIONS } from "@tightfit/regression/options";
import { constantsReport } from "@tightfit/report";
import { csvLine } from "@tightfit/tables";
import type { ConstantsFlags } from "../commands/constants.js";
import type { OutputFile } from "../files.js";
import { validateOutputPaths } from "../output-paths.js";
import { writeResult, printNote } from "../output.js";
import { withProgress } from "../progress.js";
import { listInputPaths, loadInput } from "../table-input.js";

export async function runConstants(file: string, flags: ConstantsFlags): Promise<void> {
  const { saveTarget } = flags;
  if (saveTarget !== undefined && [flags.support, flags.sigma, flags.lambda].includes(undefined)) {
    throw new InputError("--save-target needs --support, --sigma and --lambda, from which the target is built.");
  }
  validateOutputPaths([saveTarget, flags.report], listInputPaths(file, flags));
  const { data, options } = await loadInput(file, flags, CONSTANTS_OPTIONS);
  const result = await withProgress((onProgress) => constants(data, { ...options, onProgress }));
  for (const note of result.notes) printNote(note);
  if (flags.json && result.outOfTime) printNote("The time ran out. A larger --seconds may narrow the brackets.");

  const files = saveTarget === undefined ? [] : createTargetFiles(saveTarget, result);
  await writeResult(flags, {
    json: () => result,
    report: () => constantsReport(result),
    figures: (plots) => plots.constantsFigures(result),
    files,
  });
  if (saveTarget !== undefined && files.length === 0) {
    throw new Error(`${saveTarget} was not written: Theorem 4.1 builds a target only if it finds φ above 0.`);
  }
}

function createTargetFiles(path: string, { theorems }: ConstantsResult): OutputFile[] {
  const rows = theorems?.adversarialTarget?.map(({ name, value }) => [name, value]);
  return rows ? [{ path, content: [["name", "value"], ...rows].map(csvLine) }] : [];
}
