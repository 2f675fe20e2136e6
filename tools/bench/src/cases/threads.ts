import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type BenchmarkCase, checkSpeedup, type Section } from "../benchmark-case.js";
import { getCommandPath, CURRENT_CHECKOUT } from "../checkout.js";
import { writeMatrixCsv } from "../csv.js";
import { createSimulatedProblem } from "../problems.js";
import { runNode } from "../processes.js";
import type { CaseResult } from "../measurement.js";
import { measureAlternately } from "../timing.js";
import { createWorkload, type WorkloadOptions } from "../workloads.js";

const MIN_SPEEDUP = 1.7;
const PART_COUNT = 24;
const PART_SIZE = { rowCount: 50_000, columnCount: 50 };

export function createThreadsCase(
  command: "fit" | "plan",
  size: WorkloadOptions,
  commandArguments: string[],
  detail: string,
): BenchmarkCase {
  return {
    id: `threads/${command}`,
    task: `\`tightfit ${command}\` on two cores, ${createSimulatedProblem(size).label}, ${detail}`,
    isOnPage: true,
    async run(runner) {
      const { x, y } = createWorkload(size);
      const file = writeMatrixCsv(join(runner.directory, "design.csv"), x, command === "fit" ? y : undefined);
      return compareCores([command, file, ...commandArguments]);
    },
  };
}

const directoryCase: BenchmarkCase = {
  id: "threads/directory",
  task: `\`tightfit fit\` on two cores, ${PART_COUNT} CSV parts of ${PART_SIZE.rowCount} × ${PART_SIZE.columnCount}`,
  async run(runner) {
    const directory = join(runner.directory, "parts");
    mkdirSync(directory, { recursive: true });
    for (let part = 0; part < PART_COUNT; part++) {
      const { x, y } = createWorkload({ ...PART_SIZE, seed: part + 1 });
      writeMatrixCsv(join(directory, `part-${part}.csv`), x, y);
    }
    return compareCores(["fit", directory, "--response", "y"]);
  },
};

async function compareCores(commandArguments: string[]): Promise<CaseResult> {
  const args = [getCommandPath(CURRENT_CHECKOUT), ...commandArguments, "--json"];
  const [twoCores, oneCore] = await measureAlternately(
    [2, 1].map((cores) => async () => runNode([...args, "--threads", String(cores)], { cores })),
  );
  const ours = { name: "tightfit", ...twoCores };
  const peer = { name: "one core", ...oneCore };
  const isMet = ours.output === peer.output;
  const outputCheck = { target: "identical output", result: isMet ? "yes" : "no", isMet };
  return { ours, peers: [peer], checks: [checkSpeedup(MIN_SPEEDUP, ours, [peer]), outputCheck] };
}

export default {
  title: "Two cores against one",
  order: 75,
  method: "Whole processes, from CSV files.",
  cases: [
    createThreadsCase("fit", { rowCount: 1000, columnCount: 2000, nonzeros: 200 }, ["--response", "y"], "10 folds"),
    createThreadsCase(
      "plan",
      { rowCount: 200, columnCount: 1000 },
      ["--sigma", "1", "--sparsity", "10", "--size", "1", "--draws", "400"],
      "400 draws",
    ),
    {
      ...createThreadsCase(
        "fit",
        { rowCount: 1500, columnCount: 2000, nonzeros: 400 },
        ["--response", "y"],
        "10 folds",
      ),
      id: "threads/longer-fit",
      isOnPage: false,
    },
    directoryCase,
  ],
} satisfies Section;
