// Runs both in Node and, bundled, in Chromium.
import { computeLassoGap } from "./reference.js";
import { flattenPath, solveLassoPath, createPathWeights } from "./lasso-path.js";
import { measureFastest, measureOnce } from "./timing.js";
import { createWorkload, type WorkloadOptions } from "./workloads.js";

export async function measurePath(size: WorkloadOptions): Promise<{ milliseconds: number; accuracy: number }> {
  const { x, y } = createWorkload(size);
  const weights = createPathWeights(x, y);
  const { milliseconds, output } = await measureFastest(() => measureOnce(() => solveLassoPath(x, y, weights)));
  return { milliseconds, accuracy: computeLassoGap(x, y, flattenPath(output), weights) };
}
