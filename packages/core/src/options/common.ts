import type { OnProgress } from "../progress.js";
import { DEFAULT_SEED } from "../random.js";
import { defineOptions, type OptionValues } from "./schema.js";
import { customType, integerType } from "./types.js";

export const SEED_OPTIONS = defineOptions("Options", {
  /** Determines all that is random, such as the folds and the simulated noise. Any safe integer; 1 by default. */
  seed: {
    type: integerType(),
    placeholder: "integer",
    description: "the random seed; the same seed gives the same output",
    default: DEFAULT_SEED,
  },
});

export const SIGNAL_OPTIONS = defineOptions("Options", {
  /** Cancels the work: the promise rejects with the signal's `reason`. */
  signal: {
    type: customType<AbortSignal>(
      "an AbortSignal",
      (value) => typeof (value as AbortSignal | null)?.throwIfAborted === "function",
    ),
    description: "cancels the work",
  },
});

export const PROGRESS_OPTIONS = defineOptions("Options", {
  /** Called as each stage of the work advances. */
  onProgress: {
    type: customType<OnProgress>("a function", (value) => typeof value === "function"),
    description: "receives progress updates",
  },
});

/** The options of every long asynchronous computation. */
export interface TaskOptions extends OptionValues<typeof SIGNAL_OPTIONS>, OptionValues<typeof PROGRESS_OPTIONS> {}
