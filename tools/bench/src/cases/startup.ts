import { join } from "node:path";
import { writeSmallCsv } from "../csv.js";
import { runNode } from "../processes.js";
import { addToPage, checkAtMost, type BenchmarkCase, type Section } from "../benchmark-case.js";
import { measureFastest } from "../timing.js";
import type { BenchmarkRunner } from "../runner.js";

const RUNS = 10;

function createStartupCase(
  id: string,
  task: string,
  getArguments: (runner: BenchmarkRunner) => string[],
): BenchmarkCase {
  return {
    id: `start/${id}`,
    task,
    async run(runner) {
      const ours = await runner.measureCommand(getArguments(runner), { runs: RUNS });
      const emptyProcess = { name: "empty Node", ...(await measureFastest(async () => runNode(["--eval", ""]), RUNS)) };
      const extraMilliseconds = ours.milliseconds - emptyProcess.milliseconds;
      return { ours, peers: [emptyProcess], checks: [checkAtMost("extra time", extraMilliseconds, 100, " ms")] };
    },
  };
}

export default {
  title: "Start-up",
  order: 85,
  method: `Whole processes, the fastest of ${RUNS} runs.`,
  cases: [
    createStartupCase("help", "`tightfit --help`", () => ["--help"]),
    addToPage(
      createStartupCase("fit", "`tightfit fit`, cross-validated, 100 × 8", (runner) => [
        "fit",
        writeSmallCsv(join(runner.directory, "small.csv")),
        "--response",
        "y",
      ]),
    ),
  ],
} satisfies Section;
