import { checkpoint, type TaskOptions } from "@tightfit/core/internal";
import type { Constant, SearchOptions } from "@tightfit/constants";

/** Computes a constant within a budget, and returns each of its brackets. */
export type Task = (search: SearchOptions) => Constant[];

/** A retry restarts its task, so it requires at least this multiple of the task's previous time budget. */
const MIN_RETRY_TIME_RATIO = 1.25;

/**
 * Runs each task with an equal fraction of `totalSeconds`, plus the time unused by earlier tasks. A task that times out
 * is retried if enough time remains at the end. Returns whether any task is still incomplete.
 */
export async function runWithTimeBudget(
  tasks: Task[],
  totalSeconds: number,
  { onProgress, signal }: TaskOptions = {},
): Promise<boolean> {
  const seconds = totalSeconds / tasks.length;
  const startTime = performance.now();
  const getElapsedSeconds = (): number => (performance.now() - startTime) / 1000;
  const timesOut = async (task: Task, allowedSeconds: number): Promise<boolean> => {
    await checkpoint(signal);
    const extraSeconds = allowedSeconds > seconds ? allowedSeconds - seconds : 0;
    return task({ seconds, extraSeconds, onProgress }).some(({ status }) => status === "out-of-time");
  };

  const retries: { task: Task; previousSeconds: number }[] = [];
  for (const [index, task] of tasks.entries()) {
    const allowedSeconds = (index + 1) * seconds - getElapsedSeconds();
    if (await timesOut(task, allowedSeconds))
      retries.push({ task, previousSeconds: Math.max(allowedSeconds, seconds) });
  }
  let isIncomplete = false;
  for (const { task, previousSeconds } of retries) {
    const remainingSeconds = totalSeconds - getElapsedSeconds();
    const canRetry = remainingSeconds > MIN_RETRY_TIME_RATIO * previousSeconds;
    if (!canRetry || (await timesOut(task, remainingSeconds))) isIncomplete = true;
  }
  return isIncomplete;
}
