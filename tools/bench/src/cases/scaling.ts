import { identityDesign } from "@tightfit/linalg";
import { norm } from "@tightfit/linalg/internal";
import { l1, totalVariation } from "@tightfit/penalties";
import { audit, fit } from "@tightfit/regression";
import { converged, solve } from "@tightfit/solvers";
import { simulateErrors } from "@tightfit/stochastic";
import { errorCurve } from "@tightfit/variational";
import { computeMaxWeight } from "../reference.js";
import { createPathTask } from "../lasso-path.js";
import { createSimulatedProblem } from "../problems.js";
import { runNode } from "../processes.js";
import { checkAtMost, type BenchmarkCase, type Section } from "../benchmark-case.js";
import type { Measurement } from "../measurement.js";
import { measureFastest, measureOnce } from "../timing.js";
import type { BenchmarkRunner } from "../runner.js";
import { createDesign, withTable, withDesign, createWorkload, type WorkloadOptions } from "../workloads.js";

type Task = () => unknown;

interface ScalingJob {
  task: string;
  /** Creates the task at `sizeFactor` times its base size. */
  create(sizeFactor: number): Task;
}

/** Linear growth, times 1.5 because the larger task exceeds the processor's caches. */
const MAX_TIME_GROWTH = 15;

function createTableTask(options: WorkloadOptions, analyze: typeof fit | typeof audit): Task {
  const { x, y, sigma } = createWorkload(options);
  return () => withTable(x, y, (table) => analyze(table, analyze === audit ? { sigma } : {}));
}

function createLassoProblem(): Parameters<typeof errorCurve>[0] & { sigma: number } {
  const { x, y, ...truth } = createWorkload({ rowCount: 200, columnCount: 1000 });
  return { ...truth, design: createDesign(x), penalty: l1({ weight: computeMaxWeight(x, y) / 10 }) };
}

const jobs: Record<string, ScalingJob> = {
  "path-columns": {
    task: "Path, 500 × 3000: columns",
    create: (sizeFactor) => createPathTask({ rowCount: 500, columnCount: 3000 * sizeFactor }),
  },
  "path-rows": {
    task: "Path, 5000 × 200: rows",
    create: (sizeFactor) => createPathTask({ rowCount: 5000 * sizeFactor, columnCount: 200 }),
  },
  "sparse-columns": {
    task: "One sparse fit, 5000 × 50000, 0.2% non-zero: columns",
    create(sizeFactor) {
      const { x, y } = createWorkload({ rowCount: 5000, columnCount: 50_000 * sizeFactor, density: 0.002 });
      const penalty = l1({ weight: computeMaxWeight(x, y) / 20 });
      return () => withDesign(x, (design) => converged(solve(design, y, penalty)));
    },
  },
  "denoise-points": {
    task: "Total variation denoising, 200000 points: points",
    create(sizeFactor) {
      const y = Float64Array.from(
        { length: 200_000 * sizeFactor },
        (_, i) => Math.sign(Math.sin(i / 500)) + Math.sin(i * i),
      );
      return () => converged(solve(identityDesign(y.length), y, totalVariation({ weight: 5 })));
    },
  },
  "cv-columns": {
    task: "`fit`, 200 × 2000: columns",
    create: (sizeFactor) => createTableTask({ rowCount: 200, columnCount: 2000 * sizeFactor }, fit),
  },
  "cv-rows": {
    task: "`fit`, 10000 × 100: rows",
    create: (sizeFactor) => createTableTask({ rowCount: 10_000 * sizeFactor, columnCount: 100 }, fit),
  },
  "audit-columns": {
    task: "`audit`, 100 × 1000: columns",
    create: (sizeFactor) => createTableTask({ rowCount: 100, columnCount: 1000 * sizeFactor }, audit),
  },
  "audit-rows": {
    task: "`audit`, 10000 × 50: rows",
    create: (sizeFactor) => createTableTask({ rowCount: 10_000 * sizeFactor, columnCount: 50 }, audit),
  },
  draws: {
    task: "`simulateErrors`, 200 × 1000, 200 draws: draws",
    create(sizeFactor) {
      const { design, target, penalty, sigma } = createLassoProblem();
      return () => simulateErrors({ design, target, penalty, sigma, draws: 200 * sizeFactor, seed: 1 });
    },
  },
  radii: {
    task: "`errorCurve`, 200 × 1000, 50 radii: radii",
    create(sizeFactor) {
      const problem = createLassoProblem();
      const radii = Array.from(
        { length: 50 * sizeFactor },
        (_, k) => ((k + 1) * norm(Float64Array.from(problem.noise))) / (50 * sizeFactor),
      );
      return () => {
        const curve = errorCurve(problem);
        for (const radius of radii) curve.M(radius);
        curve.dispose();
      };
    },
  },
};

/** For `BenchmarkRunner.measureIsolated`. The task returns its minimum time, which excludes JIT compilation. */
export function createRepeatedTask({ id, sizeFactor }: { id: string; sizeFactor: number }): () => Promise<number> {
  const task = jobs[id].create(sizeFactor);
  return async () => (await measureFastest(() => measureOnce(task), sizeFactor === 1 ? 6 : 2)).milliseconds;
}

async function measureAtSize(runner: BenchmarkRunner, id: string, sizeFactor: number): Promise<Measurement> {
  const measurement = await runner.measureIsolated<number>(import.meta.url, "createRepeatedTask", { id, sizeFactor });
  return { ...measurement, milliseconds: measurement.output };
}

function createGrowthCase([id, { task }]: [string, ScalingJob]): BenchmarkCase {
  return {
    id: `scale/${id}`,
    task: `${task} × 10`,
    async run(runner) {
      const baseSize = await measureAtSize(runner, id, 1);
      const ours = await measureAtSize(runner, id, 10);
      const emptyProcessMegabytes = Number(runNode(["--eval", ""]).megabytes);
      const checks = [
        checkAtMost("time", ours.milliseconds / baseSize.milliseconds, MAX_TIME_GROWTH, "×"),
        checkAtMost(
          "memory",
          (Number(ours.megabytes) - emptyProcessMegabytes) / (Number(baseSize.megabytes) - emptyProcessMegabytes),
          10,
          "×",
        ),
      ];
      return { ours, peers: [{ ...baseSize, name: "the usual size" }], checks };
    },
  };
}

function createMemoryCase(options: WorkloadOptions): BenchmarkCase {
  const { rowCount, columnCount, density } = options;
  const { id, label } = createSimulatedProblem(options);
  // A stored entry of a sparse design has an index as well.
  const designMegabytes = (rowCount * columnCount * (density === undefined ? 8 : 12 * density)) / 1e6;
  return {
    id: `scale/memory-${id}`,
    task: `A path's memory, ${label}`,
    async run(runner) {
      const ours = await runner.measureIsolated(import.meta.resolve("../lasso-path.js"), "createPathTask", options);
      return { ours, checks: [checkAtMost("peak", Number(ours.megabytes), 3 * designMegabytes + 100, " MB")] };
    },
  };
}

export default {
  title: "Memory, and ten times the size",
  order: 48,
  method: `Each size runs in a fresh process. A path's peak may be three times its design, the caller's copy included, plus 100 MB.
At ten times the size, memory beyond an empty Node process may grow tenfold. Time may grow by half as much again, since the
larger job leaves the processor's caches.`,
  cases: [
    createMemoryCase({ rowCount: 500, columnCount: 5000 }),
    createMemoryCase({ rowCount: 1000, columnCount: 20_000 }),
    createMemoryCase({ rowCount: 40_000, columnCount: 500 }),
    createMemoryCase({ rowCount: 5000, columnCount: 50_000, density: 0.002 }),
    ...Object.entries(jobs).map(createGrowthCase),
  ],
} satisfies Section;
