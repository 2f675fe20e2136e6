import {
  customType,
  defineOptions,
  PROGRESS_OPTIONS,
  SIGNAL_OPTIONS,
  type OptionSchema,
  type OptionValues,
  type TaskOptions,
} from "@tightfit/core/internal";
import type { Executor } from "../parallel/work.js";

const EXECUTOR_OPTIONS = defineOptions("Options", {
  /** A pool of worker threads. Without one, everything runs in the calling thread. The result is the same. */
  executor: {
    type: customType<Executor>(
      "an object with a number of workers and a run function",
      (value) => typeof (value as Executor | null)?.run === "function",
    ),
    description: "a pool of worker threads",
  },
});

export const RUN_OPTIONS: OptionSchema = { ...EXECUTOR_OPTIONS, ...SIGNAL_OPTIONS, ...PROGRESS_OPTIONS };

/** How a long computation runs: its worker threads, its cancellation and its progress callback. */
export interface RunOptions extends OptionValues<typeof EXECUTOR_OPTIONS>, TaskOptions {}
