import { evaluate } from "@tightfit/regression/evaluate";
import { EVALUATE_OPTIONS } from "@tightfit/regression/options";
import { evaluationReport } from "@tightfit/report";
import type { EvaluateFlags } from "../commands/evaluate.js";
import { readModel } from "../model-input.js";
import { validateOutputPaths } from "../output-paths.js";
import { printNote, writeResult } from "../output.js";
import { listInputPaths, loadInput } from "../table-input.js";

export async function runEvaluate(modelFile: string, file: string, flags: EvaluateFlags): Promise<void> {
  validateOutputPaths([flags.report], [modelFile, ...listInputPaths(file, flags)]);
  const model = await readModel(modelFile);
  const { data, options } = await loadInput(file, flags, EVALUATE_OPTIONS);
  const result = await evaluate(model, data, options);
  for (const note of result.notes) printNote(note);
  await writeResult(flags, {
    json: () => ({ ...result, sample: undefined }),
    report: () => evaluationReport(result),
    figures: (plots) => plots.evaluationFigures(result),
  });
}
