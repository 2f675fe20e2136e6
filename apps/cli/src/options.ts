// The options that exist on the command line only, because they name files or control the process.
import {
  booleanType,
  defineOptions,
  integerType,
  textType,
  type OptionSchema,
  type OptionValues,
} from "@tightfit/core/internal";
import type { FitOptions } from "@tightfit/regression";
import { PENALTY_OPTIONS } from "@tightfit/regression/options";
import type { ReadOptions } from "@tightfit/tables";
import { READ_OPTIONS } from "@tightfit/tables/options";

const MAX_THREAD_COUNT = 256;

export const TABLE_ARGUMENT =
  "CSV, TSV, xlsx, Parquet, JSON, JSON Lines, npy, svmlight or MatrixMarket, gzipped or not; - is standard input";

export const MODEL_ARGUMENT = "a model saved by fit --save";

export const OUTPUT_OPTIONS = defineOptions("Output", {
  json: { type: booleanType(), description: "print one JSON object instead of the summary" },
  report: {
    type: textType(),
    placeholder: "file.html",
    description: "also write the result, with its plots, as one HTML file",
  },
});

export const SAVE_OPTIONS = defineOptions("Output", {
  save: { type: textType(), placeholder: "model.json", description: "write the model, for predict and evaluate" },
  path: { type: textType(), placeholder: "file.csv", description: "write the coefficients and errors at every lambda" },
});

export const THREAD_OPTIONS = defineOptions("Options", {
  threads: {
    type: integerType(1, MAX_THREAD_COUNT),
    placeholder: "count",
    description: "the maximum number of threads; the result is the same for any number",
    defaultDescription: "one for each core",
  },
});

const RESPONSE_FILE_OPTIONS = defineOptions("Columns and rows", {
  responseFile: { type: textType(), placeholder: "file", description: "a file whose one column is the response" },
});

/** Extends the schema of a library function on a table with the options that read the table and write the result. */
export function createTableSchema(schema: OptionSchema): OptionSchema {
  const penalty = {
    ...PENALTY_OPTIONS.penalty,
    description: `${PENALTY_OPTIONS.penalty.description}, or a .json file`,
  };
  return {
    ...schema,
    ...(schema.penalty && { penalty }),
    ...RESPONSE_FILE_OPTIONS,
    ...READ_OPTIONS,
    ...OUTPUT_OPTIONS,
  };
}

export type OutputFlags = OptionValues<typeof OUTPUT_OPTIONS>;
export type SaveFlags = OptionValues<typeof SAVE_OPTIONS>;
export type ThreadFlags = OptionValues<typeof THREAD_OPTIONS>;

/** The parsed flags of {@link createTableSchema}, for a library function that takes `Options`. */
export type TableFlags<Options = FitOptions> = Options &
  ReadOptions &
  OutputFlags &
  OptionValues<typeof RESPONSE_FILE_OPTIONS> & { response?: string; penalty?: string };
