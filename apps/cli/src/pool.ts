import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Executor, JobReply, RunOptions } from "@tightfit/regression";
import type { Pool } from "workerpool";
import type { ThreadFlags } from "./options.js";
import { withProgress } from "./progress.js";

/** Runs `task` with a progress bar, and with a worker pool that is created on first use. */
export async function withWorkers<Result>(
  { threads = availableParallelism() }: ThreadFlags,
  task: (options: RunOptions) => Promise<Result>,
): Promise<Result> {
  const workers = threads - 1;
  let pool: Promise<Pool> | undefined;
  const executor: Executor = {
    workers,
    run: async (job) => (await (await (pool ??= createPool(workers))).exec("handleJob", [job])) as JobReply,
  };
  try {
    return await withProgress((onProgress) => task({ executor, onProgress }));
  } finally {
    await (await pool)?.terminate(true);
  }
}

async function createPool(maxWorkers: number): Promise<Pool> {
  const { default: workerpool } = await import("workerpool");
  return workerpool.pool(join(import.meta.dirname, "worker.js"), { maxWorkers, workerType: "thread" });
}
