import type { OnProgress } from "@tightfit/core";
import { pool, type Pool } from "workerpool";
import type { Outcome } from "./outcome.js";

const WORKER_FAILURE_MESSAGE =
  "The background worker did not load, or it ran out of memory. Check your connection and try again. " +
  "If that fails, reload the page or use the command line.";

/** Sends one request at a time to a worker, which starts on first use and restarts after a cancellation or a crash. */
export class WorkerClient {
  readonly #pool: Pool;
  #activeRequest: ReturnType<Pool["exec"]> | undefined;

  constructor(url: string) {
    this.#pool = pool(url, { maxWorkers: 1, workerOpts: { type: "module" } });
  }

  /** Cancels the active request and calls `method`. Resolves to undefined if this request is canceled in turn. */
  async call<Result>(method: string, args: unknown[], onProgress?: OnProgress): Promise<Outcome<Result> | undefined> {
    this.cancel();
    const request: ReturnType<Pool["exec"]> = this.#pool.exec(method, args, {
      on: (progress) => request === this.#activeRequest && onProgress?.(progress),
    });
    this.#activeRequest = request;
    const outcome: Outcome<Result> = await request.catch(() => ({ failure: { message: WORKER_FAILURE_MESSAGE } }));
    if (request !== this.#activeRequest) return undefined;
    this.#activeRequest = undefined;
    return outcome;
  }

  cancel(): void {
    this.#activeRequest?.cancel();
    this.#activeRequest = undefined;
  }

  terminate(): void {
    this.#activeRequest = undefined;
    void this.#pool.terminate(true);
  }
}
