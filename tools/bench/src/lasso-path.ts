import { l1, type Penalty, ridge, sumOf } from "@tightfit/penalties";
import { converged, type Path, solvePath } from "@tightfit/solvers";
import { computeMaxWeight } from "./reference.js";
import { MAX_GAP } from "./lasso-peers.js";
import type { Matrix } from "./matrix.js";
import { createDecreasingGrid, withDesign, createWorkload, type WorkloadOptions } from "./workloads.js";

/** glmnet's grid of 100 weights, except that it spans a factor of 1000 on tall designs. */
export function createPathWeights(x: Matrix, y: Float64Array, l1Ratio = 1): Float64Array {
  return createDecreasingGrid(
    computeMaxWeight(x, y) / Math.max(l1Ratio, 0.01),
    x.rows > x.columns || l1Ratio === 0 ? 1000 : 100,
  );
}

function createElasticNet(l1Ratio: number): Penalty {
  if (l1Ratio === 1) return l1({ weight: 1 });
  if (l1Ratio === 0) return ridge({ weight: 1 });
  return sumOf([l1({ weight: l1Ratio }), ridge({ weight: 1 - l1Ratio })]);
}

export function solveLassoPath(x: Matrix, y: Float64Array, weights: Float64Array, l1Ratio = 1): Path {
  return withDesign(x, (design) => solvePath(design, y, createElasticNet(l1Ratio), weights, { tolerance: MAX_GAP }));
}

/** Concatenates the coefficients of all points of `path`. */
export function flattenPath(path: Path): Float64Array {
  const columnCount = path.at(0).coefficients.length;
  const coefficients = new Float64Array(columnCount * path.length);
  for (let k = 0; k < path.length; k++) coefficients.set(converged(path.at(k)).coefficients, k * columnCount);
  return coefficients;
}

/** For `BenchmarkRunner.measureIsolated`. It is in this module so that the process loads only the solvers. */
export function createPathTask(options: WorkloadOptions): () => void {
  const { x, y } = createWorkload(options);
  const weights = createPathWeights(x, y);
  return () => void solveLassoPath(x, y, weights);
}
