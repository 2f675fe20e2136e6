/** A kind of computation that splits into small tasks on one large shared context. */
export interface Work<Context, Task, Result> {
  name: string;
  /** Called once in each thread. */
  open(context: Context): Session<Task, Result>;
}

export interface Session<Task, Result> {
  /** Tasks and results are plain data. A result must not depend on the tasks that ran before it. */
  run(task: Task): Result;
  close?(): void;
}

/** The fields of a context as plain data, each tagged with its type. */
export type SerializedContext = Record<string, { type: "plain" | "design" | "penalty"; data: unknown }>;

/** An error as plain data. A structured clone alone would lose its class and its own properties. */
export interface SerializedError {
  name: string;
  message: string;
  stack?: string;
  properties: object;
}

/** Plain data for `handleJob`, in whichever thread it runs. */
export interface Job {
  work: string;
  /** Identifies the context, which a worker caches from one job to the next. */
  key: string;
  context?: SerializedContext;
  tasks: unknown[];
}

/** What `handleJob` returns: plain data, to be passed back to the calling thread. */
export type JobReply =
  | { kind: "results"; results: unknown[] }
  /** This worker has not cached the context. */
  | { kind: "needs-context" }
  /** The job threw `error`, which the calling thread throws again. */
  | { kind: "failed"; error: SerializedError };

/** An application's pool of workers, each of which answers a job with `handleJob`. */
export interface Executor {
  /** The maximum number of workers, besides the calling thread. */
  workers: number;
  run(job: Job): Promise<JobReply>;
}
