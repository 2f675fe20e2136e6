/** The longest that a loop which calls `checkpoint` blocks the event loop, beyond one iteration, in milliseconds. */
const TIME_SLICE_MS = 20;

/** Shared by all computations, as the event loop is. */
let lastYieldTime = performance.now();

/**
 * Yields to the event loop if the time slice has elapsed, then throws `signal.reason` if `signal` is aborted.
 * Await it between the iterations of a long loop. Without a yield it costs one clock read and one microtask.
 */
export async function checkpoint(signal?: AbortSignal, timeSliceMs = TIME_SLICE_MS): Promise<void> {
  if (performance.now() - lastYieldTime >= timeSliceMs) await yieldToEventLoop();
  signal?.throwIfAborted();
}

/** Lets timers, I/O and messages run. */
async function yieldToEventLoop(): Promise<void> {
  await new Promise<void>((resolve) => scheduleTask(resolve));
  lastYieldTime = performance.now();
}

/**
 * Browsers have no `setImmediate`, and throttle timers, so there the task is a message. Node does not use one, because
 * its first `MessageEvent` loads an HTTP client, which takes tens of milliseconds.
 */
const scheduleTask = (globalThis as { setImmediate?: typeof postTask }).setImmediate ?? postTask;

function postTask(callback: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
}
