import { readFileSync } from "node:fs";
import { parseModel, plan, type PlanOptions } from "@tightfit/regression";
import { readTarget } from "@tightfit/regression/internal";
import { PLAN_OPTIONS } from "@tightfit/regression/options";
import { planReport } from "@tightfit/report";
import type { PlanFlags } from "../commands/plan.js";
import { validateOutputPaths } from "../output-paths.js";
import { writeResult, printNote } from "../output.js";
import { withWorkers } from "../pool.js";
import { listInputPaths, loadInput, openTable } from "../table-input.js";

export async function runPlan(file: string, flags: PlanFlags): Promise<void> {
  validateOutputPaths([flags.report], [...listInputPaths(file, flags), flags.target]);
  const target = flags.target === undefined ? undefined : await loadTarget(flags.target);
  const { data, options } = await loadInput(file, flags, PLAN_OPTIONS);
  const result = await withWorkers(flags, (runOptions) => plan(data, { ...options, target, ...runOptions }));
  for (const note of result.notes) printNote(note);
  await writeResult(flags, {
    json: () => ({ ...result, errorsAtBest: undefined }),
    report: () => planReport(result),
    figures: (plots) => plots.planFigures(result),
  });
}

async function loadTarget(file: string): Promise<PlanOptions["target"]> {
  return /\.json$/i.test(file) ? parseModel(readFileSync(file, "utf8"), file) : readTarget(await openTable(file, {}));
}
