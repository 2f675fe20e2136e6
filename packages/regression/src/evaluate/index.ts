// The entry "@tightfit/regression/evaluate".
import { InputError } from "@tightfit/core";
import type { RowData } from "@tightfit/preprocessing";
import { assignRoles, getResponseValues, normalizeData } from "@tightfit/preprocessing/internal";
import { NameIndex, type Table } from "@tightfit/tables";
import { formatNameList, formatRowLocation, quote } from "@tightfit/tables/internal";
import { migrateModel } from "../model/migrate.js";
import type { Model } from "../model/model.js";
import { DEFAULT_INTERVAL_LEVEL, validateEvaluateOptions, type EvaluateOptions } from "../options/evaluate.js";
import { encodeBlocks } from "../predict/encode-blocks.js";
import { describeUnseenRows } from "../predict/predict.js";
import { hasIntervals } from "../prediction-interval/interval.js";
import { RowValueReader } from "./row-values.js";
import { Scorer } from "./scorer.js";
import type { Evaluation } from "./types.js";

/**
 * Scores a model on rows whose response is known, one block at a time, so that a table may be larger than memory. The
 * scores estimate the error on new rows only if the model was not fitted to these.
 */
export async function evaluate(model: Model, data: RowData, options: EvaluateOptions = {}): Promise<Evaluation> {
  model = migrateModel(model, "The first argument");
  validateEvaluateOptions(options);
  options.signal?.throwIfAborted();
  const { table, readers, numericColumns } = openTargets(model, data, options);
  const level = options.interval ?? (hasIntervals(model, DEFAULT_INTERVAL_LEVEL) ? DEFAULT_INTERVAL_LEVEL : undefined);
  const scorer = new Scorer(model, level, options.weights !== undefined);
  const counts = { unlabeled: 0, unpredicted: 0, weightless: 0, unseen: 0 };
  let unseenLevels: ReadonlyMap<string, string> = new Map();

  // A list of values aligns with every row, even an empty one.
  const keepEmptyRows = numericColumns.length < readers.length;
  for await (const block of encodeBlocks(model, data, { ...options, numericColumns, keepEmptyRows })) {
    const [responses, weights] = readers.map((reader) => reader.read(block));
    const predictions = block.computeLinearPredictor();
    counts.unseen += block.unseenRowCount;
    ({ unseenLevels } = block);
    for (let row = 0; row < block.rowCount; row++) {
      const line = block.lines[row];
      const observed = responses[row];
      const weight = weights?.[row] ?? 1;
      if (weight < 0) throw new InputError(`${formatRowLocation(table, line)}: the weight ${weight} is negative.`);
      if (Number.isNaN(observed) || Number.isNaN(weight)) counts.unlabeled++;
      else if (weight === 0) counts.weightless++;
      else if (Number.isNaN(predictions[row])) counts.unpredicted++;
      else scorer.add({ line, id: block.labels[row], observed, linearPrediction: predictions[row], weight });
    }
  }
  for (const reader of readers) reader.validateLength();

  const { name: responseName } = readers[0].role;
  const exclusions = [
    [counts.unlabeled, `for a missing ${quote(responseName)}${scorer.isWeighted ? " or weight" : ""}`],
    [counts.unpredicted, "for lack of a prediction"],
    [counts.weightless, "for a weight of 0"],
  ].flatMap(([count, reason]) =>
    count === 0 ? [] : `${count === 1 ? "1 row was" : `${count} rows were`} left out ${reason}.`,
  );
  if (scorer.rowCount === 0) throw new InputError([`${table.name} has no row to score.`, ...exclusions].join(" "));
  const unseenNotes = counts.unseen > 0 ? [describeUnseenRows(counts.unseen, unseenLevels, options.unseen)] : [];
  return {
    table: table.name,
    response: "column" in readers[0].role ? responseName : model.response,
    droppedRows: counts.unlabeled + counts.unpredicted,
    weightlessRows: counts.weightless,
    ...scorer.getScores(),
    notes: [...table.notes, ...exclusions, ...unseenNotes, ...describeOmissions(scorer)],
  };
}

/** Returns the readers of the response and then of the weights, if any, and the columns of `data` that they need. */
function openTargets(
  model: Model,
  data: RowData,
  options: EvaluateOptions,
): { table: Table; readers: RowValueReader[]; numericColumns: { name: string; unit?: string }[] } {
  const input = normalizeData(data, true);
  const table = input as Table;
  const given = options.response ?? (input.storage === "matrix" ? input.response : getResponseValues(data));
  if (given === undefined && new NameIndex(input.columns).find(model.response) === undefined) {
    const problem = `${input.name} has no column ${quote(model.response)} to compare the predictions with.`;
    throw new InputError(`${problem} Its columns are ${formatNameList(input.columns)}.`, [
      { option: "response", value: "NAME" },
    ]);
  }
  const { response, weights } = assignRoles(table, { response: given ?? model.response, weights: options.weights });
  const roles = [response, weights].filter((role) => role !== undefined);
  const columnRoles = roles.filter((role) => "column" in role);
  return {
    table,
    readers: roles.map(
      (role) =>
        new RowValueReader(
          role,
          columnRoles.findIndex((other) => other === role),
          table,
        ),
    ),
    numericColumns: columnRoles.map((role) => ({
      name: role.name,
      unit: role === response ? model.responseUnit : undefined,
    })),
  };
}

/** Returns a note for each part of the result that is absent, with the reason. */
function describeOmissions({ model, level, isWeighted, untransformableCount }: Scorer): string[] {
  const scale = `${model.responseTransform?.name}(${model.response})`;
  const [withWeights, withoutWeights] = isWeighted
    ? ["These errors are", "the model's"]
    : ["The model's errors were", "these"];
  return [
    level === undefined &&
      "Coverage is not measured: the model has too few out-of-fold residuals for prediction intervals.",
    untransformableCount > 0 &&
      `There are no errors on the scale of ${scale}, which is undefined in ${untransformableCount} of the rows.`,
    model.outOfFoldError?.isWeighted === !isWeighted &&
      `${withWeights} weighted, unlike ${withoutWeights}, so the test error is not compared with the cross-validated one.`,
  ].filter((note) => note !== false);
}
