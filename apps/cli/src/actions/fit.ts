import { fit, fitJson } from "@tightfit/regression/fit";
import { FIT_OPTIONS } from "@tightfit/regression/options";
import { fitReport } from "@tightfit/report";
import type { FitFlags } from "../commands/fit.js";
import { createFitFiles, printFitNotes } from "../fit-output.js";
import { validateOutputPaths } from "../output-paths.js";
import { writeResult } from "../output.js";
import { withWorkers } from "../pool.js";
import { listInputPaths, loadInput } from "../table-input.js";

export async function runFit(file: string, flags: FitFlags): Promise<void> {
  validateOutputPaths([flags.save, flags.path, flags.report], listInputPaths(file, flags));
  const { data, options } = await loadInput(file, flags, FIT_OPTIONS);
  const result = await withWorkers(flags, (runOptions) => fit(data, { ...options, ...runOptions }));
  printFitNotes(result, flags);
  await writeResult(flags, {
    json: () => fitJson(result),
    report: () => fitReport(result),
    figures: (plots) => plots.fitFigures(result),
    files: createFitFiles(result, flags),
  });
}
