import type { Progress, Remedy } from "@tightfit/core";
import { shallowReactive } from "vue";
import type { Failure } from "../outcome.js";
import { WorkerClient } from "../worker-client.js";
import { applyRemedy, formatFlags, isColumnField, READ_FIELDS, type Field, type FormValues } from "./fields.js";
import workerUrl from "./worker.ts?worker&url";

interface SessionState<Result> {
  file?: File;
  columns: string[];
  values: FormValues;
  isReadingColumns: boolean;
  /** Set while the task runs. */
  progress?: Progress;
  isCanceled: boolean;
  failure?: Failure;
  /** The last result, and the flags that produced it. */
  output?: { result: Result; flags: string[] };
}

/** One file, the form's values, and the result of a worker's task on them. */
export class Session<Result> {
  readonly state = shallowReactive<SessionState<Result>>({
    columns: [],
    values: {},
    isReadingColumns: false,
    isCanceled: false,
  });
  readonly fields: Field[];
  // The columns are read by a separate worker, so that starting the task does not cancel that request.
  readonly #columnClient = new WorkerClient(workerUrl);
  readonly #taskClient = new WorkerClient(workerUrl);
  #readFailure: Failure | undefined;
  #lastRequest: { method: string; args: unknown[] } | undefined;

  constructor(taskFields: Field[]) {
    this.fields = [...taskFields, ...READ_FIELDS];
  }

  get flags(): string[] {
    return formatFlags(this.fields, this.state.values);
  }

  /** Whether the form has changed since the result was computed. */
  get isStale(): boolean {
    return this.state.output !== undefined && this.state.output.flags.join(" ") !== this.flags.join(" ");
  }

  /** Opens `file`. The form is reset unless the name is unchanged, as when an edited file is chosen again. */
  async openFile(file: File): Promise<void> {
    this.clearResult();
    if (file.name !== this.state.file?.name) Object.assign(this.state, { columns: [], values: {} });
    this.state.file = file;
    await this.readColumns();
  }

  /** Updates the list of columns, and deselects those that no longer exist. A failure leaves both unchanged. */
  async readColumns(): Promise<void> {
    const { state } = this;
    state.isReadingColumns = true;
    const outcome = await this.#columnClient.call<string[]>("readColumns", [state.file, state.values]);
    if (!outcome) return;
    state.isReadingColumns = false;
    // A successful read does not clear the failure of a task that ran meanwhile.
    if (outcome.failure || state.failure === this.#readFailure) state.failure = outcome.failure;
    this.#readFailure = outcome.failure;
    if (outcome.failure) return;
    state.columns = outcome.result;
    for (const { name } of this.fields.filter(isColumnField)) {
      this.setValue(
        name,
        state.values[name]?.filter((column) => state.columns.includes(column)),
      );
    }
  }

  setValue(name: string, texts: FormValues[string]): void {
    this.state.values = { ...this.state.values, [name]: texts };
  }

  /** Calls the worker's `method` with the file, the form's values and `args`. */
  async runTask(method: string, ...args: unknown[]): Promise<void> {
    const { state, flags } = this;
    this.clearResult();
    this.#lastRequest = { method, args };
    state.progress = { stage: "Reading", done: 0, total: 0 };
    const outcome = await this.#taskClient.call<Result>(
      method,
      [state.file, state.values, ...args],
      (progress) => (state.progress = progress),
    );
    if (!outcome) return;
    state.progress = undefined;
    state.failure = outcome.failure;
    if (!outcome.failure) state.output = { result: outcome.result, flags };
  }

  /** Applies `remedies` and repeats the last task. Returns the name of an option that needs a value from the user. */
  applyRemedies(remedies: readonly Remedy[]): string | undefined {
    const { state } = this;
    let incompleteOption: string | undefined;
    for (const remedy of remedies) {
      const values = applyRemedy(this.fields, state.values, remedy);
      if (values) state.values = values;
      else incompleteOption ??= remedy.option;
    }
    if (incompleteOption !== undefined) return incompleteOption;
    if (remedies.some(({ option }) => READ_FIELDS.some(({ name }) => name === option))) void this.readColumns();
    if (this.#lastRequest) void this.runTask(this.#lastRequest.method, ...this.#lastRequest.args);
    return undefined;
  }

  cancelTask(): void {
    this.clearResult();
    this.state.isCanceled = true;
  }

  clearResult(): void {
    this.#taskClient.cancel();
    this.#lastRequest = undefined;
    Object.assign(this.state, { progress: undefined, failure: undefined, output: undefined, isCanceled: false });
  }
}
