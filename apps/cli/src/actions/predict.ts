import { predict, predictBlocks, type Predictions } from "@tightfit/regression/fit";
import { PREDICT_OPTIONS } from "@tightfit/regression/options";
import { createPredictionNotes, toJson } from "@tightfit/report/internal";
import { csvLine } from "@tightfit/tables";
import type { PredictFlags } from "../commands/predict.js";
import { pickOptions } from "../flags.js";
import { readModel } from "../model-input.js";
import { print, printNote } from "../output.js";
import { openTable } from "../table-input.js";

/** Output waits until there is this much, so that a bad row in all but a huge table leaves nothing half printed. */
const HELD_CHARACTERS = 2 ** 23;

export async function runPredict(modelFile: string, file: string, flags: PredictFlags): Promise<void> {
  const model = await readModel(modelFile);
  const table = await openTable(file, flags);
  const options = pickOptions(PREDICT_OPTIONS, flags);
  const { interval, id } = flags;
  let unpredictedCount = 0;
  const modelNotes: string[] = [];
  const collectNotes = ({ predictions, notes = [] }: Predictions): void => {
    for (const value of predictions) if (Number.isNaN(value)) unpredictedCount++;
    modelNotes.push(...notes);
  };

  if (flags.json) {
    const result = await predict(model, table, options);
    collectNotes(result);
    const label = interval === undefined ? {} : { interval: { level: interval, basis: "estimate" } };
    await print(`${toJson({ ...result, ...label })}\n`);
  } else {
    const ends = interval === undefined ? [] : ["lower", "upper"];
    let text = csvLine([...(id === undefined ? [] : [id]), "prediction", ...ends]);
    for await (const block of predictBlocks(model, table, options)) {
      collectNotes(block);
      const columns = [block.ids, block.predictions, block.lower, block.upper].filter((column) => column !== undefined);
      text += block.predictions.map((_, row) => csvLine(columns.map((column) => column[row]))).join("");
      if (text.length < HELD_CHARACTERS) continue;
      await print(text);
      text = "";
    }
    await print(text);
  }

  for (const note of [...table.notes, ...modelNotes, ...createPredictionNotes(unpredictedCount, interval)])
    printNote(note);
}
