import type { Matrix } from "./matrix.js";
import type { BenchmarkRunner } from "./runner.js";
import { createWorkload, type WorkloadOptions } from "./workloads.js";

/** A design and a response, with the id and label of their benchmark case. */
export interface NamedProblem {
  id: string;
  label: string;
  /** Returns undefined for a real table that `--data` does not contain. */
  load(runner: BenchmarkRunner): Promise<{ x: Matrix; y: Float64Array } | undefined>;
}

export function createSimulatedProblem(options: WorkloadOptions): NamedProblem {
  const { rowCount, columnCount, correlation, equicorrelation, copies, density, nonzeros } = options;
  const traits = [
    density && ["sparse", `${100 * density}% non-zero`],
    correlation && ["correlated", `ρ = ${correlation}`],
    equicorrelation && ["equicorrelated", `every correlation ${equicorrelation}`],
    copies && ["duplicated", `each column ${copies} times`],
    nonzeros && [`truth${nonzeros}`, `${nonzeros} true coefficients`],
  ].filter((trait) => Array.isArray(trait));
  return {
    id: [`${rowCount}x${columnCount}`, ...traits.map(([id]) => id)].join("-"),
    label: [`${rowCount} × ${columnCount}`, ...traits.map(([, label]) => label)].join(", "),
    load: async () => createWorkload(options),
  };
}
