import { deserializeError } from "./serialization.js";
import type { TaskQueue } from "./task-queue.js";
import type { Executor, Job, JobReply } from "./work.js";

/** The least amount of pending work that repays the start of one worker. */
export const MIN_WORK_PER_WORKER_MS = 500;
/** Long enough to amortize a message, and short enough to balance the load at the end. */
const MAX_JOB_DURATION_MS = 300;

/** Sends batches of tasks from a queue to an executor's workers, until the queue is empty or a worker fails. */
export class WorkerDispatcher<Result> {
  readonly #contextKey = `${Math.random()}`;
  #notify = (): void => {};
  #isStopped = false;
  #startingWorkerCount: number;
  #failure: { error: unknown } | undefined;

  /**
   * @param job The whole computation, with its context and all of its tasks.
   * @param isStatic Whether each worker gets its whole share of the tasks at once. The calling thread cannot send a job
   *   while it runs a task, so workers that took long tasks one at a time would often be idle.
   */
  constructor(
    private readonly executor: Executor,
    private readonly queue: TaskQueue<Result>,
    private readonly job: Required<Omit<Job, "key">>,
    isStatic: boolean,
  ) {
    const usefulCount = isStatic ? queue.pendingCount - 1 : Math.ceil(queue.pendingDurationMs / MIN_WORK_PER_WORKER_MS);
    const workerCount = Math.min(executor.workers, usefulCount, queue.pendingCount);
    const threadCount = workerCount + 1;
    this.#startingWorkerCount = workerCount;
    for (let i = 0; i < workerCount; i++) {
      const share = isStatic ? Math.floor((queue.pendingCount + i) / threadCount) : undefined;
      this.#dispatchTasks(threadCount, share).catch((error: unknown) => {
        this.#failure ??= { error };
        this.stop();
      });
    }
  }

  async #dispatchTasks(threadCount: number, share: number | undefined): Promise<void> {
    const { queue } = this;
    const { context } = this.job;
    // The first job has no tasks, so that no task waits for a worker to start.
    await this.#sendJob({ context, tasks: [] });
    if (--this.#startingWorkerCount === 0) this.#notify();
    while (!this.#isStopped && queue.pendingCount > 0) {
      const batchSize = Math.min(queue.pendingCount / (2 * threadCount), MAX_JOB_DURATION_MS / queue.taskDurationMs);
      const indices = queue.dequeue(share ?? Math.ceil(batchSize));
      share = undefined;
      const tasks = indices.map((index) => this.job.tasks[index]);
      let reply = await this.#sendJob({ tasks });
      if (reply.kind === "needs-context" && !this.#isStopped) reply = await this.#sendJob({ context, tasks });
      if (this.#isStopped) return;
      if (reply.kind !== "results") throw new Error("The executor did not pass the job's context to handleJob.");
      reply.results.forEach((result, i) => queue.setResult(indices[i], result as Result));
      this.#notify();
    }
  }

  async #sendJob(job: Pick<Job, "context" | "tasks">): Promise<JobReply> {
    const reply = await this.executor.run({ work: this.job.work, key: this.#contextKey, ...job });
    if (reply.kind === "failed") throw deserializeError(reply.error);
    return reply;
  }

  /** Resolves when every worker has the context, or the dispatcher has stopped. */
  async waitForStart(): Promise<void> {
    while (this.#startingWorkerCount > 0 && !this.#isStopped) await this.waitForReply();
  }

  /** Resolves when a worker has returned results, or the dispatcher has stopped. */
  async waitForReply(): Promise<void> {
    if (!this.#isStopped) await new Promise<void>((resolve) => (this.#notify = resolve));
  }

  throwIfFailed(): void {
    if (this.#failure) throw this.#failure.error;
  }

  /** Sends no further job, and discards the results of the jobs in progress. */
  stop(): void {
    this.#isStopped = true;
    this.#notify();
  }
}
