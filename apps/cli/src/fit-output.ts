import { serializeModel, type FitResult } from "@tightfit/regression/fit";
import { formatRowDetails } from "@tightfit/report/internal";
import { csvLine } from "@tightfit/tables";
import type { OutputFile } from "./files.js";
import { printNote } from "./output.js";
import type { OutputFlags, SaveFlags } from "./options.js";

/** Returns the files that --save and --path request. */
export function createFitFiles(result: FitResult, { save, path }: SaveFlags): OutputFile[] {
  return [
    ...(save === undefined ? [] : [{ path: save, content: serializeModel(result.model) }]),
    ...(path === undefined ? [] : [{ path, content: formatPathLines(result) }]),
  ];
}

/** Prints the fit's notes and, under --json, the counts of dropped rows and imputed cells that the summary would give. */
export function printFitNotes(result: FitResult, { json }: OutputFlags): void {
  const details = json && result.droppedRows + result.imputedCells > 0 ? formatRowDetails(result) : undefined;
  for (const note of details ? [...result.notes, `${details}.`] : result.notes) printNote(note);
}

/** Yields a CSV line for each lambda: its statistics, then its coefficients. */
function* formatPathLines(result: FitResult): Generator<string> {
  const { columns, path, crossValidation } = result;
  if (!path || !crossValidation) {
    yield csvLine(["lambda", "nonZeros", "intercept", ...columns]);
    const coefficients = columns.map((name) => result.coefficients[name]);
    yield csvLine([result.lambda ?? NaN, result.kept.length, result.intercept, ...coefficients]);
    return;
  }
  const { meanSquaredError, standardError } = crossValidation;
  const coefficientsByName = new Map(path.columns.map(({ name, coefficients }) => [name, coefficients]));
  yield csvLine(["lambda", "meanSquaredError", "standardError", "nonZeros", "intercept", ...columns]);
  for (const [i, lambda] of path.lambdas.entries()) {
    const coefficients = columns.map((name) => coefficientsByName.get(name)?.[i] ?? 0);
    yield csvLine([
      lambda,
      meanSquaredError[i],
      standardError[i],
      path.nonZeros[i],
      path.intercepts[i],
      ...coefficients,
    ]);
  }
}
