// Coverage and width of the audit's confidence interval, on simulated tables whose best linear predictor is known.
import { formatTable, formatTableRow } from "@tightfit/bench/page";
import { audit, type AuditOptions } from "@tightfit/regression";
import { innerProduct, multiply, Sampler, sum } from "@tightfit/testing";

/** The departures from 120 independent rows, 12 Gaussian columns, a sparse target and Gaussian noise of deviation 1. */
interface Scenario {
  shape?: [rowCount: number, columnCount: number];
  isTargetZero?: boolean;
  /** Returns the response minus the best linear predictor. It must be uncorrelated with the columns. */
  drawError?: (random: Sampler, row: number[], weight: number) => number;
  isWeighted?: boolean;
  /** The number of consecutive rows that share half of the variance of their columns and of their noise. */
  clusterSize?: number;
  options?: AuditOptions;
}

const TRIAL_COUNT = 300;
const MIN_COVERAGE = 0.92;
/** A short list keeps the general solver's trials fast, while the selected lambda still depends on the data. */
const LAMBDAS = [0.4, 0.2, 0.1, 0.05, 0.02];

const drawHeteroscedastic: Scenario["drawError"] = (random, [first]) => (0.3 + Math.abs(first)) * random.normal();

const SCENARIOS: Record<string, Scenario> = {
  "Gaussian noise": {},
  "unequal variances": { drawError: drawHeteroscedastic },
  "skewed noise": { drawError: (random) => -Math.log(1 - random.uniform()) - 1 },
  "a curved mean": {
    drawError: (random, [a, b]) => a * a - 1 + Math.abs(b) - Math.sqrt(2 / Math.PI) + random.normal() / 2,
  },
  "a zero target": { isTargetZero: true },
  "weights, as precisions": { isWeighted: true, drawError: (random, _, weight) => random.normal() / Math.sqrt(weight) },
  "weights, unrelated to the noise": { isWeighted: true },
  "group Lasso": { options: { lambda: LAMBDAS, penalty: "group:x1,x2,x3/x4,x5,x6/x7,x8,x9/x10,x11,x12" } },
  SLOPE: { options: { lambda: LAMBDAS, penalty: "slope" } },
  "total variation": { options: { lambda: LAMBDAS, penalty: "total-variation" } },
  "a constraint alone": { options: { penalty: "l1-ball:1" } },
  "a small fixed λ": { shape: [80, 30], options: { lambda: 0.005 } },
  "near-square, 40 × 34": { shape: [40, 34] },
  "near-square, 40 × 37": { shape: [40, 37] },
  "wide, 40 × 80": { shape: [40, 80] },
  "30 clusters of 6 rows": { shape: [180, 6], clusterSize: 6, options: { cluster: "id" } },
  "streamed, with unequal variances": { shape: [400, 12], drawError: drawHeteroscedastic, options: { stream: true } },
  "the relaxed Lasso": { options: { relax: true } },
  "the 1se rule": { options: { select: "1se" } },
};

/** Returns the ends of one interval, divided by the true error. */
async function runTrial(scenario: Scenario, seed: number): Promise<{ lower: number; upper: number }> {
  const { shape: [rowCount, columnCount] = [120, 12], clusterSize, drawError = (random) => random.normal() } = scenario;
  const random = new Sampler(seed);
  const correlation = random.pick([0, 0.5]);
  const clusterIds = Array.from({ length: rowCount }, (_, i) => Math.floor(i / (clusterSize ?? 1)));
  const [sharedRows, sharedErrors] = [random.rows(rowCount, columnCount, correlation), random.normals(rowCount)];
  const addClusterComponent = (value: number, shared: number): number =>
    clusterSize ? (value + shared) / Math.SQRT2 : value;
  const x = random
    .rows(rowCount, columnCount, correlation)
    .map((row, i) => row.map((value, j) => addClusterComponent(value, sharedRows[clusterIds[i]][j])));

  const [nonzeroCount, size] = random.pick([
    [3, 1],
    [6, 0.3],
    [columnCount, 0.15],
  ]);
  const target = x[0].map((_, j) => (j < nonzeroCount && !scenario.isTargetZero ? size * random.normal() : 0));
  const mean = multiply(x, target);
  const weights = x.map(() => (scenario.isWeighted ? random.pick([0.25, 1, 4]) : 1));
  const y = mean.map(
    (value, i) => value + addClusterComponent(drawError(random, x[i], weights[i]), sharedErrors[clusterIds[i]]),
  );

  const table = Object.fromEntries(target.map((_, j) => [`x${j + 1}`, x.map((row) => row[j])]));
  const { estimate, intercept, coefficients } = await audit(
    { ...table, ...(clusterSize && { id: clusterIds }), y },
    // `draws` affects only the guarantee and the reported floor.
    { response: "y", seed, draws: 2, weights: scenario.isWeighted ? weights : undefined, ...scenario.options },
  );
  const squaredErrors = multiply(x, Object.values(coefficients)).map((value, i) => (intercept + value - mean[i]) ** 2);
  const trueError = Math.sqrt(innerProduct(weights, squaredErrors) / sum(weights));
  return { lower: estimate.lower / trueError, upper: estimate.upper / trueError };
}

export async function measureIntervals(): Promise<{ markdown: string; failures: string[] }> {
  const rows: string[] = [];
  const failures: string[] = [];
  for (const [index, [name, scenario]] of Object.entries(SCENARIOS).entries()) {
    const trials: { lower: number; upper: number }[] = [];
    for (let trial = 0; trial < TRIAL_COUNT; trial++)
      trials.push(await runTrial(scenario, index * TRIAL_COUNT + trial));
    const belowCount = trials.filter(({ lower }) => lower > 1).length;
    const aboveCount = trials.filter(({ upper }) => !(upper >= 1)).length;
    const coverage = 1 - (belowCount + aboveCount) / TRIAL_COUNT;
    const formatMedian = (end: "lower" | "upper"): string =>
      Float64Array.from(trials, (trial) => trial[end])
        .sort()
        [TRIAL_COUNT / 2].toFixed(2);
    const percentage = `${(100 * coverage).toFixed(1)}%`;
    rows.push(formatTableRow([name, percentage, belowCount, aboveCount, formatMedian("lower"), formatMedian("upper")]));
    if (coverage < MIN_COVERAGE)
      failures.push(`${name}: coverage ${percentage}, where ${100 * MIN_COVERAGE}% is required`);
  }
  const headings = [`Scenario, ${TRIAL_COUNT} trials each`, "coverage", "below", "above", "lower end", "upper end"];
  return { markdown: formatTable(headings, rows), failures };
}
