import { predict, type Evaluation, type Model, type PredictOptions } from "@tightfit/regression";
import type { Report } from "@tightfit/report";
import { createPredictionNotes, formatNumber, formatPlural, table } from "@tightfit/report/internal";
import { csvLine, type SparseTable, type Table } from "@tightfit/tables";

const PREVIEW_ROW_COUNT = 10;

/** The result of `predict`, with the command's output as `csv`, or of `evaluate`. */
export type PredictOutput =
  { command: "predict"; report: Report; csv: Blob } | { command: "evaluate"; evaluation: Evaluation };

export async function predictTable(
  model: Model,
  data: Table | SparseTable,
  options: PredictOptions,
): Promise<PredictOutput> {
  const { id, interval } = options;
  const { ids, predictions, lower, upper, notes = [] } = await predict(model, data, options);
  const header = [id, "prediction", lower && "lower", upper && "upper"].filter((name) => name !== undefined);
  const columns = [ids, predictions, lower, upper].filter((column) => column !== undefined);
  const rows = predictions.map((_, row) => columns.map((column) => column[row]));
  const missingCount = predictions.filter(Number.isNaN).length;
  const formatCell = (cell: string | number): string =>
    typeof cell === "string" ? cell : Number.isNaN(cell) ? "NA" : formatNumber(cell, 6);
  const report: Report = {
    title: "Predictions",
    verdict: { tone: "neutral", text: `Predicted ${formatPlural(rows.length - missingCount, "row")}.` },
    notes: [...data.notes, ...notes, ...createPredictionNotes(missingCount, interval)],
    blocks: [
      table({
        caption: rows.length > PREVIEW_ROW_COUNT ? `The first ${PREVIEW_ROW_COUNT} rows:` : undefined,
        columns: header.map((label) => ({ label })),
        rows: rows.slice(0, PREVIEW_ROW_COUNT).map((row) => row.map(formatCell)),
      }),
    ],
  };
  return { command: "predict", report, csv: new Blob([[header, ...rows].map(csvLine).join("")]) };
}
