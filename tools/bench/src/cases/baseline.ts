import { join } from "node:path";
import { type BenchmarkCase, checkAtMost, type Section } from "../benchmark-case.js";
import { getCommandPath, type Library, loadLibrary, withLibraryDesign } from "../checkout.js";
import { writeSmallCsv } from "../csv.js";
import { createPathWeights } from "../lasso-path.js";
import { MAX_GAP } from "../lasso-peers.js";
import { createPenaltySpec } from "../penalty-specs.js";
import { createSimulatedProblem } from "../problems.js";
import { runNode } from "../processes.js";
import type { BenchmarkRunner } from "../runner.js";
import { measureOnce, type Timed } from "../timing.js";
import { createDecreasingGrid, createWorkload, type WorkloadOptions } from "../workloads.js";

const MAX_TIME_RATIO = 1.05;

/** Makes one timed run in the given checkout. */
type Attempt = (checkout: string) => Promise<Timed>;

function createComparisonCase(id: string, task: string, prepare: (runner: BenchmarkRunner) => Attempt): BenchmarkCase {
  return {
    id: `baseline/${id}`,
    task,
    async run(runner) {
      const result = await runner.measureWithBaseline(prepare(runner));
      if (!result?.baseline) return result && { ours: result.ours, checks: [] };
      const { ours, baseline } = result;
      const ratio = ours.milliseconds / baseline.milliseconds;
      return { ours, peers: [baseline], checks: [checkAtMost("time over the baseline's", ratio, MAX_TIME_RATIO, "×")] };
    },
  };
}

function createLibraryAttempt(task: (library: Library) => Promise<unknown>): Attempt {
  return async (checkout) => {
    const library = await loadLibrary(checkout);
    return measureOnce(() => task(library));
  };
}

export function createPathCase(penaltyName: string, size: WorkloadOptions): BenchmarkCase {
  const { id, label } = createSimulatedProblem(size);
  return createComparisonCase(`path-${penaltyName}-${id}`, `Path, ${penaltyName}, ${label}`, () => {
    const workload = createWorkload(size);
    const { x, y } = workload;
    const isLasso = penaltyName === "l1";
    const spec = isLasso ? { kind: "l1", weight: 1 } : createPenaltySpec(penaltyName, workload);
    const multipliers = isLasso ? createPathWeights(x, y) : createDecreasingGrid(10, 30, 30);
    return createLibraryAttempt((library) =>
      withLibraryDesign(library, x, (design) =>
        library.solvePath(design, y, library.penaltyFromSpec(spec), multipliers, { tolerance: MAX_GAP }),
      ),
    );
  });
}

export function createValidationCase(size: WorkloadOptions): BenchmarkCase {
  const { id, label } = createSimulatedProblem(size);
  return createComparisonCase(`fit-${id}`, `Cross-validated \`fit\`, ${label}`, () => {
    const { x, y } = createWorkload(size);
    return createLibraryAttempt((library) => withLibraryDesign(library, x, (design) => library.fit({ x: design, y })));
  });
}

export function createStartupCase(
  id: string,
  task: string,
  getArguments: (directory: string) => string[],
): BenchmarkCase {
  return createComparisonCase(`start-${id}`, task, (runner) => {
    const args = getArguments(runner.directory);
    return async (checkout) => runNode([getCommandPath(checkout), ...args]);
  });
}

export default {
  title: "Against the baseline",
  order: 95,
  method: "The same calls in this checkout and in `--baseline`. The runs alternate, and the fastest of each counts.",
  cases: [
    createPathCase("l1", { rowCount: 500, columnCount: 5000 }),
    createPathCase("l1", { rowCount: 10_000, columnCount: 500 }),
    createPathCase("l1", { rowCount: 5000, columnCount: 50_000, density: 0.002 }),
    createPathCase("group", { rowCount: 200, columnCount: 1000 }),
    createPathCase("total-variation", { rowCount: 200, columnCount: 1000 }),
    createValidationCase({ rowCount: 500, columnCount: 5000 }),
    createValidationCase({ rowCount: 10_000, columnCount: 500 }),
    createValidationCase({ rowCount: 500, columnCount: 5000, density: 0.01 }),
    createStartupCase("help", "`tightfit --help`", () => ["--help"]),
    createStartupCase("fit", "`tightfit fit`, 100 × 8", (directory) => [
      "fit",
      writeSmallCsv(join(directory, "small.csv")),
      "--response",
      "y",
    ]),
  ],
} satisfies Section;
