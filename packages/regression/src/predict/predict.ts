import { InputError } from "@tightfit/core";
import type { RowData } from "@tightfit/preprocessing";
import { formatNameList } from "@tightfit/tables/internal";
import { migrateModel } from "../model/migrate.js";
import { MODEL_FORMAT, type Model } from "../model/model.js";
import { getResponseTransform } from "../model/response-transform.js";
import { validatePredictOptions, type PredictOptions } from "../options/predict.js";
import { createIntervalEstimator } from "../prediction-interval/interval.js";
import { encodeBlocks } from "./encode-blocks.js";

export type { PredictOptions };

/** One entry for each row, in the order of the rows, and in the response's own units. */
export interface Predictions {
  predictions: number[];
  lower?: number[];
  upper?: number[];
  ids?: string[];
  /** The number of rows with a level that the training rows lacked, if there are any. */
  unseenRows?: number;
  notes?: string[];
}

/** Columns are matched by name, and extra ones are ignored. */
export async function predict(model: Model, data: RowData, options: PredictOptions = {}): Promise<Predictions> {
  const parts: Predictions[] = [];
  for await (const part of predictBlocks(model, data, options)) parts.push(part);
  return {
    ...parts.at(-1),
    predictions: parts.flatMap((part) => part.predictions),
    ...(options.interval !== undefined && {
      lower: parts.flatMap((part) => part.lower ?? []),
      upper: parts.flatMap((part) => part.upper ?? []),
    }),
    ...(options.id !== undefined && { ids: parts.flatMap((part) => part.ids ?? []) }),
  };
}

/**
 * As {@link predict}, for one block of rows at a time, so that a table may be larger than memory. `unseenRows` and
 * `notes` are in a last block without rows.
 */
export async function* predictBlocks(
  model: Model,
  data: RowData,
  options: PredictOptions = {},
): AsyncGenerator<Predictions> {
  if (model?.format !== MODEL_FORMAT) throw new InputError("This is not a model. Pass the `model` of a fit's result.");
  model = migrateModel(model, "The model");
  validatePredictOptions(options);
  const { interval, id, unseen, signal } = options;
  signal?.throwIfAborted();
  const getInterval = interval === undefined ? undefined : createIntervalEstimator(model, interval);
  const { inverse = Number, toMean = Number } = getResponseTransform(model) ?? {};
  const createPredictions = (linear: Iterable<number>, ids: string[]): Predictions => {
    const values = [...linear];
    const intervals = getInterval && values.map(getInterval);
    return {
      predictions: values.map((value) => toMean(value)),
      ...(intervals && {
        lower: intervals.map(({ lower }) => inverse(lower)),
        upper: intervals.map(({ upper }) => inverse(upper)),
      }),
      ...(id !== undefined && { ids }),
    };
  };

  let unseenRows = 0;
  let unseenLevels: ReadonlyMap<string, string> = new Map();
  for await (const block of encodeBlocks(model, data, options)) {
    unseenRows += block.unseenRowCount;
    ({ unseenLevels } = block);
    yield createPredictions(block.computeLinearPredictor(), block.labels);
  }
  if (unseenRows === 0) return;
  yield { ...createPredictions([], []), unseenRows, notes: [describeUnseenRows(unseenRows, unseenLevels, unseen)] };
}

/** @param examples An unseen level of each column that has one. */
export function describeUnseenRows(
  rowCount: number,
  examples: ReadonlyMap<string, string>,
  unseen: PredictOptions["unseen"],
): string {
  const subject = rowCount === 1 ? "1 row has" : `${rowCount} rows have`;
  const levels = formatNameList(
    Array.from(examples, ([name, level]) => `${name}=${level}`),
    3,
  );
  const outcome = unseen === "drop" ? "got no prediction" : "got the average effect of the known levels";
  return `${subject} a level that the training rows lacked, such as ${levels}, and ${outcome}.`;
}
