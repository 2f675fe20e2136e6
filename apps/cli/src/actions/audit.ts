import { audit } from "@tightfit/regression";
import { fitJson } from "@tightfit/regression/internal";
import { AUDIT_OPTIONS } from "@tightfit/regression/options";
import { auditReport } from "@tightfit/report";
import type { AuditFlags } from "../commands/audit.js";
import { createFitFiles, printFitNotes } from "../fit-output.js";
import { formatNextCommand } from "../next-command.js";
import { validateOutputPaths } from "../output-paths.js";
import { print, writeResult } from "../output.js";
import { withWorkers } from "../pool.js";
import { listInputPaths, loadInput } from "../table-input.js";

export async function runAudit(file: string, flags: AuditFlags): Promise<void> {
  validateOutputPaths([flags.save, flags.path, flags.report], listInputPaths(file, flags));
  const { data, options } = await loadInput(file, flags, AUDIT_OPTIONS);
  const outputOptions = { diagnostics: flags.report !== undefined, budget: flags.budget ?? true };
  const result = await withWorkers(flags, (runOptions) => audit(data, { ...options, ...outputOptions, ...runOptions }));
  printFitNotes(result, flags);
  await writeResult(flags, {
    json: () => fitJson(result),
    report: () => auditReport(result),
    figures: (plots) => plots.auditFigures(result),
    files: createFitFiles(result, flags),
  });
  const remedy = result.budget?.parts.find(({ change }) => change === result.budget?.next)?.remedy;
  if (remedy && !flags.json) await print(`\nNext: ${formatNextCommand(process.argv.slice(2), remedy)}\n`);
}
