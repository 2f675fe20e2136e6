import { checkpoint } from "@tightfit/core/internal";
import type { RunOptions } from "../options/run.js";
import { isSerializable, serializeContext } from "./serialization.js";
import { TaskQueue } from "./task-queue.js";
import type { Executor, Work } from "./work.js";
import { MIN_WORK_PER_WORKER_MS, WorkerDispatcher } from "./worker-dispatcher.js";

/** Tasks that run before the JIT compiler has warmed up overstate the remaining time. */
const WARM_UP_MS = 40;
/** The time slice of the calling thread while workers run: a worker is idle until its reply has been received. */
const DISPATCH_TIME_SLICE_MS = 4;

/**
 * Runs every task, and returns the results in order. Between tasks it yields to the event loop and checks `signal`.
 *
 * The calling thread always runs tasks. Workers start only if the measured task duration shows that they save time,
 * or if `hasLongTasks` says that the tasks are few, long and alike.
 */
export async function runJobs<Context extends object, Task, Result>(
  work: Work<Context, Task, Result>,
  context: Context,
  tasks: readonly Task[],
  { stage, executor, onProgress, signal, hasLongTasks }: RunOptions & { stage: string; hasLongTasks?: boolean },
): Promise<Result[]> {
  await checkpoint(signal);
  const queue = new TaskQueue<Result>(tasks.length, (done) => onProgress?.({ stage, done, total: tasks.length }));
  const canUseWorkers = executor !== undefined && executor.workers > 0 && isSerializable(context);
  const session = work.open(context);
  let dispatcher: WorkerDispatcher<Result> | undefined;
  const stopDispatcher = (): void => dispatcher?.stop();
  signal?.addEventListener("abort", stopDispatcher);
  let [localTaskCount, firstTaskMs, laterTasksMs] = [0, 0, 0];
  const createDispatcher = (pool: Executor, isStatic: boolean): WorkerDispatcher<Result> =>
    new WorkerDispatcher(
      pool,
      queue,
      { work: work.name, context: serializeContext(context), tasks: [...tasks] },
      isStatic,
    );
  try {
    if (canUseWorkers && hasLongTasks && tasks.length > 1) {
      dispatcher = createDispatcher(executor, true);
      await dispatcher.waitForStart();
      await checkpoint(signal, 0);
      dispatcher.throwIfFailed();
    }
    while (!queue.isComplete) {
      const [index] = queue.dequeue(1);
      if (index === undefined) {
        await dispatcher?.waitForReply();
      } else {
        const startTime = performance.now();
        const result = session.run(tasks[index]);
        const elapsedMs = performance.now() - startTime;
        queue.setResult(index, result);
        // The first task includes the setup, so the estimate comes from the later tasks once there are any.
        if (++localTaskCount === 1) firstTaskMs = elapsedMs;
        else laterTasksMs += elapsedMs;
        queue.taskDurationMs = localTaskCount === 1 ? firstTaskMs : laterTasksMs / (localTaskCount - 1);
      }
      const isEstimateReliable = laterTasksMs > WARM_UP_MS || firstTaskMs + laterTasksMs > MIN_WORK_PER_WORKER_MS;
      if (canUseWorkers && isEstimateReliable && queue.pendingDurationMs > MIN_WORK_PER_WORKER_MS) {
        dispatcher ??= createDispatcher(executor, false);
      }
      await checkpoint(signal, dispatcher && DISPATCH_TIME_SLICE_MS);
      dispatcher?.throwIfFailed();
    }
    return queue.results;
  } finally {
    signal?.removeEventListener("abort", stopDispatcher);
    stopDispatcher();
    session.close?.();
  }
}
