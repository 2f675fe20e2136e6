import { join } from "node:path";
import { type BenchmarkCase, checkAtMost, checkSpeedup, type Section } from "../benchmark-case.js";
import type { CaseResult, Measurement } from "../measurement.js";
import { CURRENT_CHECKOUT, loadLibrary, withLibraryDesign } from "../checkout.js";
import { writeCategoryCsv } from "../csv.js";
import { createSimulatedProblem } from "../problems.js";
import { findTableFile, type RealTable, realTables } from "../real-tables.js";
import type { BenchmarkRunner } from "../runner.js";
import { createWorkload, type WorkloadOptions } from "../workloads.js";

const MAX_MEGABYTES = 500;
const GLMNET_SPEEDUP = 2;
const BASELINE_SPEEDUP = 5;

interface Analysis {
  checkout: string;
  functionName: "fit" | "audit";
  size: WorkloadOptions;
}

/** For `BenchmarkRunner.measureIsolated`. */
export async function createAnalysisTask({ checkout, functionName, size }: Analysis): Promise<() => Promise<void>> {
  const library = await loadLibrary(checkout);
  const { x, y } = createWorkload(size);
  return async () => {
    await withLibraryDesign<unknown>(library, x, (design) => library[functionName]({ x: design, y }));
  };
}

/** Makes one run in each checkout, in separate processes so that the baseline can time out. */
async function compareWithBaseline(
  runner: BenchmarkRunner,
  measure: (checkout: string, timeoutSeconds?: number) => Promise<Measurement>,
): Promise<CaseResult | undefined> {
  if (!runner.withPeers) return { ours: await measure(CURRENT_CHECKOUT), checks: [] };
  if (runner.baseline === undefined) return undefined;
  const ours = await measure(CURRENT_CHECKOUT);
  const peer = { ...(await measure(runner.baseline, runner.getPeerTimeout(ours, BASELINE_SPEEDUP))), name: "baseline" };
  return { ours, peers: [peer], checks: [checkSpeedup(BASELINE_SPEEDUP, ours, [peer])] };
}

export function createCategoryCase(rowCount: number, levelCounts: number[], minSpeedup: number): BenchmarkCase {
  return {
    id: `table/levels-${levelCounts.join("-")}`,
    task: `CSV to model, ${rowCount} rows, ${levelCounts.join(" + ")} levels`,
    isOnPage: true,
    async run(runner) {
      const [levelCount, ...otherLevelCounts] = levelCounts;
      const file = writeCategoryCsv(join(runner.directory, "category.csv"), rowCount, levelCount, otherLevelCounts);
      const ours = await runner.measureCommand(["fit", file, "--response", "y", "--categorical", "category", "--json"]);
      const timeoutSeconds = runner.getPeerTimeout(ours, minSpeedup);
      const peer = await runner.measurePeer("cv.glmnet", "lasso.R:cross_validate_file", { file }, { timeoutSeconds });
      const memoryCheck =
        ours.megabytes === undefined ? undefined : checkAtMost("memory", ours.megabytes, MAX_MEGABYTES, " MB");
      return { ours, peers: [peer], checks: [checkSpeedup(minSpeedup, ours, [peer]), memoryCheck] };
    },
  };
}

export function createAnalysisCase(
  functionName: Analysis["functionName"],
  size: WorkloadOptions,
  peerName: "cv.glmnet" | "baseline",
): BenchmarkCase {
  const { id, label } = createSimulatedProblem(size);
  return {
    id: `table/${functionName}-${id}`,
    task: `\`${functionName}\`, ${label}`,
    isOnPage: true,
    async run(runner) {
      const measure = (checkout: string, timeoutSeconds?: number): Promise<Measurement> =>
        runner.measureIsolated(import.meta.url, "createAnalysisTask", { checkout, functionName, size }, timeoutSeconds);
      if (peerName === "baseline") return compareWithBaseline(runner, measure);
      const ours = await measure(CURRENT_CHECKOUT);
      const { x, y } = createWorkload(size);
      const options = { timeoutSeconds: runner.getPeerTimeout(ours, GLMNET_SPEEDUP), runs: 1 };
      const peer = await runner.measurePeer(peerName, "lasso.R:cross_validate_defaults", { x, y }, options);
      return { ours, peers: [peer], checks: [checkSpeedup(GLMNET_SPEEDUP, ours, [peer])] };
    },
  };
}

export function createRealTableCase(table: RealTable, penalty: string, tableArguments: string[]): BenchmarkCase {
  return {
    id: `table/${table.name}-${penalty.split(":")[0]}`,
    task: `\`--penalty ${penalty}\`, ${table.name}, ${table.size}`,
    isOnPage: true,
    async run(runner) {
      const file = findTableFile(table, runner);
      if (file === undefined) return undefined;
      const args = ["fit", file, "--response", table.response, "--penalty", penalty, "--json", ...tableArguments];
      return compareWithBaseline(runner, (checkout, timeoutSeconds) =>
        runner.measureCommand(args, { checkout, timeoutSeconds, runs: 1 }),
      );
    },
  };
}

const riboflavin = realTables.find(({ name }) => name === "riboflavin")!;

export default {
  title: "Ordinary tables",
  order: 35,
  method: `Cross-validated models at each side's defaults, on one core. With a category, tightfit's time is the whole process, and
cv.glmnet's includes reading the file and a sparse one-hot encoding, but not starting R. The real tables are whole processes too.
The other rows are one library call in a new process.`,
  cases: [
    createCategoryCase(5000, [500], GLMNET_SPEEDUP),
    createCategoryCase(24_000, [1500], GLMNET_SPEEDUP),
    createCategoryCase(20_000, [2000], GLMNET_SPEEDUP),
    createCategoryCase(50_000, [10_000], 1),
    createCategoryCase(30_000, [2000, 50, 12], 1),
    createAnalysisCase("fit", { rowCount: 20_000, columnCount: 5000, density: 0.002 }, "cv.glmnet"),
    createAnalysisCase("audit", { rowCount: 5000, columnCount: 50_000, density: 0.002 }, "cv.glmnet"),
    createAnalysisCase("fit", { rowCount: 6000, columnCount: 5000 }, "cv.glmnet"),
    createAnalysisCase("audit", { rowCount: 6000, columnCount: 2000 }, "baseline"),
    ...["norm-power:linf,1", "total-variation", "slope"].map((penalty) =>
      createRealTableCase(riboflavin, penalty, ["--ignore", "fold"]),
    ),
  ],
} satisfies Section;
