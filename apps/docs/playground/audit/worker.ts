import { InputError } from "@tightfit/core";
import {
  audit,
  evaluate,
  handleJob,
  parseModel,
  serializeModel,
  type Audit,
  type Executor,
} from "@tightfit/regression";
import { readTable, type SparseTable, type Table } from "@tightfit/tables";
import { pool, worker, workerEmit } from "workerpool";
import { captureOutcome } from "../outcome.js";
import { AUDIT_FIELDS, parseFields, PREDICT_FIELDS, READ_FIELDS, type FormValues } from "./fields.js";
import { predictTable, type PredictOutput } from "./predictions.js";

export type { PredictOutput };

export interface AuditOutput {
  audit: Audit;
  /** The content of the model file. */
  modelText: string;
}

const MAX_NESTED_WORKERS = 3;

// The nested workers run this same script, and terminate with this worker.
const workerCount = Math.min(navigator.hardwareConcurrency - 1, MAX_NESTED_WORKERS);
const workerPool = pool(self.location.href, { maxWorkers: Math.max(workerCount, 1), workerOpts: { type: "module" } });
const executor: Executor = { workers: workerCount, run: async (job) => workerPool.exec("handleJob", [job]) };

/** Browsers refuse to read a file that was modified or moved after it was chosen. */
async function validateReadable(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new InputError(
      `${file.name} has changed or moved since you chose it. Choose it again: your options are kept.`,
    );
  }
}

function createHandler<Args extends unknown[]>(
  task: (table: Table | SparseTable, values: FormValues, ...args: Args) => unknown,
) {
  return (file: File, values: FormValues, ...args: Args) =>
    captureOutcome(async () => {
      await validateReadable(file);
      return task(await readTable(file, parseFields(READ_FIELDS, values)), values, ...args);
    });
}

worker({
  handleJob,
  readColumns: createHandler((table) => table.columns),
  audit: createHandler(async (table, values): Promise<AuditOutput> => {
    // The defaults of `tightfit audit --report --save`.
    const defaults = { budget: true, diagnostics: true, outOfFold: true };
    const runOptions = { executor, onProgress: workerEmit };
    const result = await audit(table, {
      ...defaults,
      ...parseFields(AUDIT_FIELDS, values),
      ...runOptions,
    });
    return { audit: result, modelText: serializeModel(result.model) };
  }),
  predict: createHandler(async (table, values, modelText: string) =>
    predictTable(await parseModel(modelText), table, parseFields(PREDICT_FIELDS, values)),
  ),
  evaluate: createHandler(async (table, values, modelText: string): Promise<PredictOutput> => ({
    command: "evaluate",
    evaluation: await evaluate(await parseModel(modelText), table, parseFields(PREDICT_FIELDS, values)),
  })),
});
