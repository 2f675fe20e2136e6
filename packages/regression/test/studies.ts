import { innerProduct, euclideanNorm, Sampler } from "@tightfit/testing";

/** Simulates a table with a known mean. `noise` replaces the Gaussian noise, and `mean` adds a nonlinear term. */
export function simulateTable({
  seed = 1,
  rows,
  columns,
  nonzero = 3,
  size = 1,
  sigma = 2,
  correlation = 0,
  ...overrides
}) {
  const random = new Sampler(seed);
  const x =
    overrides.x ??
    random.rows(rows, columns, correlation).map((row) => row.map((value, j) => 5 + (1 + (j % 3)) * value));
  const target = x[0].map((_, j) => (j < nonzero ? size * random.normal() : 0));
  const truth = x.map((row) => 3 + innerProduct(row, target) + (overrides.mean?.(row) ?? 0));
  const y = truth.map((mean, i) => mean + sigma * (overrides.noise?.(random, x[i], i) ?? random.normal()));
  return { x, y, truth, data: { x, y } };
}

export function computeTrueError({ x, truth }, { intercept, coefficients }, weights = truth.map(() => 1)) {
  const fitted = Object.values(coefficients);
  const differences = x.map((row, i) => Math.sqrt(weights[i]) * (intercept + innerProduct(row, fitted) - truth[i]));
  return euclideanNorm(differences) / euclideanNorm(weights.map(Math.sqrt));
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Calls `run` sequentially for the seeds 0 to `count` − 1. */
export async function mapSeeds(count, run) {
  const results = [];
  for (let seed = 0; seed < count; seed++) results.push(await run(seed));
  return results;
}
