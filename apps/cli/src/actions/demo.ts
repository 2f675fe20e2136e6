import { demo, demoStudy } from "@tightfit/regression";
import { fitJson } from "@tightfit/regression/internal";
import { DEMO_OPTIONS } from "@tightfit/regression/options";
import { demoReport } from "@tightfit/report";
import { csvLine } from "@tightfit/tables";
import type { DemoFlags } from "../commands/demo.js";
import { pickOptions } from "../flags.js";
import { validateOutputPaths } from "../output-paths.js";
import { writeResult } from "../output.js";
import { withProgress } from "../progress.js";

export async function runDemo(flags: DemoFlags): Promise<void> {
  const { seed, saveTable, report } = flags;
  validateOutputPaths([saveTable, report], []);
  const options = { ...pickOptions(DEMO_OPTIONS, flags), diagnostics: report !== undefined };
  const result = await withProgress((onProgress) => demo({ ...options, onProgress }));
  const files = saveTable === undefined ? [] : [{ path: saveTable, content: formatTableLines(demoStudy(seed).table) }];
  await writeResult(flags, {
    json: () => fitJson(result),
    report: () => demoReport(result),
    figures: (plots) => plots.auditFigures(result),
    files,
  });
}

function formatTableLines(table: Record<string, number[]>): string[] {
  const columns = Object.values(table);
  return [Object.keys(table), ...columns[0].map((_, row) => columns.map((column) => column[row]))].map(csvLine);
}
