// Trials run in a worker thread, so that the main thread can terminate one that times out.
import { parentPort, workerData } from "node:worker_threads";
import { SUITES } from "./suites.js";
import { createFailure } from "./tally.js";

const { name, startSeed, endSeed } = workerData as { name: string; startSeed: number; endSeed: number };
for (let seed = startSeed; seed < endSeed; seed++) {
  try {
    parentPort?.postMessage(await SUITES[name].run(seed));
  } catch (error) {
    parentPort?.postMessage(createFailure(String(error)));
  }
}
