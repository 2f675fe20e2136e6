import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Measurement } from "./measurement.js";

export interface ProcessOptions {
  cores?: number;
  timeoutSeconds?: number;
  env?: NodeJS.ProcessEnv;
}

export type ProcessMeasurement = Omit<Measurement<string>, "name"> & { output: string };

const canPin = spawnSync("taskset", ["--version"]).status === 0;
const reportPeak = join(import.meta.dirname, "report-peak.cjs");

/** Runs a program to completion, pinned to `cores` cores if `taskset` is available. */
export function runProcess(
  command: string[],
  { cores = 1, timeoutSeconds = 120, env }: ProcessOptions = {},
): ProcessMeasurement {
  const [program, ...args] = canPin ? ["taskset", "--cpu-list", `0-${cores - 1}`, ...command] : command;
  const start = performance.now();
  const { error, status, stdout, stderr, output } = spawnSync(program, args, {
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    timeout: 1000 * timeoutSeconds,
    killSignal: "SIGKILL",
    maxBuffer: Infinity,
  });
  const milliseconds = performance.now() - start;
  if (error && "code" in error && error.code === "ETIMEDOUT")
    return { milliseconds, output: stdout, status: "timeout" };
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${error?.message ?? stderr.trim()}`);
  return { milliseconds, output: stdout, megabytes: output[3] ? Number(output[3]) : undefined };
}

/** Runs Node, and records its peak memory. */
export function runNode(args: string[], options?: ProcessOptions): ProcessMeasurement {
  return runProcess([process.execPath, "--require", reportPeak, ...args], options);
}
