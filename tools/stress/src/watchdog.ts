import { Worker } from "node:worker_threads";
import { SUITES } from "./suites.js";
import { createFailure, recordResult, type Tally, type TrialResult } from "./tally.js";

const TRIAL_TIMEOUT_SECONDS = 30;

/** Adds trials to `tally` until `endSeed`, `deadline`, or a trial's timeout. */
function runWorker(name: string, tally: Tally, endSeed: number, deadline: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), {
      workerData: { name, startSeed: tally.nextSeed, endSeed },
    });
    const finish = (): void => {
      clearTimeout(watchdog);
      resolve(worker.removeAllListeners("message").terminate().then());
    };
    const watchdog = setTimeout(() => {
      recordResult(tally, SUITES[name], createFailure(`timed out after ${TRIAL_TIMEOUT_SECONDS} s`));
      finish();
    }, 1000 * TRIAL_TIMEOUT_SECONDS);
    worker.on("error", reject).on("message", (result: TrialResult) => {
      recordResult(tally, SUITES[name], result);
      watchdog.refresh();
      if (tally.nextSeed === endSeed || Date.now() > deadline) finish();
    });
  });
}

export async function runTrials(name: string, tally: Tally, endSeed: number, deadline: number): Promise<void> {
  while (tally.nextSeed < endSeed && Date.now() < deadline) await runWorker(name, tally, endSeed, deadline);
}
