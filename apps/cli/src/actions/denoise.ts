import { denoise, type DenoiseResult } from "@tightfit/regression";
import { DENOISE_OPTIONS } from "@tightfit/regression/options";
import { denoiseReport } from "@tightfit/report";
import { csvLine } from "@tightfit/tables";
import type { DenoiseFlags } from "../commands/denoise.js";
import { pickOptions } from "../flags.js";
import { validateOutputPaths } from "../output-paths.js";
import { printNote, writeResult } from "../output.js";
import { withProgress } from "../progress.js";
import { openTable } from "../table-input.js";

export async function runDenoise(file: string, flags: DenoiseFlags): Promise<void> {
  const { output } = flags;
  validateOutputPaths([output, flags.report], [file]);
  const table = await openTable(file, flags);
  const options = pickOptions(DENOISE_OPTIONS, flags);
  const result = await withProgress((onProgress) => denoise(table, { ...options, onProgress }));
  for (const note of result.notes) printNote(note);
  await writeResult(flags, {
    json: () => ({ ...result, series: undefined }),
    report: () => denoiseReport(result),
    figures: (plots) => plots.denoiseFigures(result),
    files: output === undefined ? [] : [{ path: output, content: formatFittedLines(result) }],
  });
}

/** Yields a CSV line for each row of the table, in its order. */
function* formatFittedLines({ orderBy, response, series, fitted }: DenoiseResult): Generator<string> {
  yield csvLine([orderBy?.name ?? "row", response, "fitted"]);
  for (const [row, value] of fitted.entries()) yield csvLine([series.labels[row], series.observed[row], value]);
}
