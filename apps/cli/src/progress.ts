import type { OnProgress, Progress } from "@tightfit/core";
import { escapeControlCharacters } from "@tightfit/report/internal";

const INITIAL_DELAY_MS = 300;
const FRAME_INTERVAL_MS = 80;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";

/**
 * Shows a progress bar while `task` runs, if standard error is a terminal. It draws from the callback, since a
 * synchronous solver blocks timers. It changes no terminal setting, so SIGINT needs no handler.
 */
export async function withProgress<Result>(
  task: (onProgress: OnProgress) => Result | Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return task(() => {});
  let nextFrameTime = performance.now() + INITIAL_DELAY_MS;
  try {
    return await task((progress) => {
      if (performance.now() < nextFrameTime) return;
      nextFrameTime = performance.now() + FRAME_INTERVAL_MS;
      stderr.write(CLEAR_LINE + formatProgressBar(progress).slice(0, (stderr.columns || 80) - 1));
    });
  } finally {
    stderr.write(CLEAR_LINE);
  }
}

function formatProgressBar({ stage, done, total }: Progress): string {
  const fraction = total > 0 ? Math.min(done / total, 1) : 0;
  const filled = "█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  return `${filled} ${String(Math.floor(100 * fraction)).padStart(3)}% ${escapeControlCharacters(stage)}`;
}
