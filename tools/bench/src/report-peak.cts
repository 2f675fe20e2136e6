// Preloaded into a measured Node process: writes its peak resident memory, in megabytes, to descriptor 3.
const { readFileSync, writeSync } = process.getBuiltinModule("node:fs");

function peakKibibytes(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  // On Linux maxRSS starts from the parent's size, which here is large.
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);
}

if (process.getBuiltinModule("node:worker_threads").isMainThread) {
  process.on("exit", () => writeSync(3, String((peakKibibytes() * 1024) / 1e6)));
}
