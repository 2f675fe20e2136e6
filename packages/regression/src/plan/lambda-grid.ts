import { randomStream } from "@tightfit/core";
import { checkpoint, DEFAULT_SEED } from "@tightfit/core/internal";
import { dot } from "@tightfit/linalg/internal";
import { largestMultiplier } from "@tightfit/solvers";
import { createSimulator, type Experiment } from "@tightfit/stochastic";
import { computeSampleMean } from "@tightfit/stochastic/internal";
import { estimateSolveCost } from "../parallel/draws.js";
import { toLambda } from "../problem/units.js";

const PILOT_RANGE = { first: 2 ** 41, quantities: ["error"] } as const;
/** The pilot is single-threaded. Above this solve cost the error has low relative variance, so two draws suffice. */
const HIGH_SOLVE_COST = 1e7;
const MAX_SEARCH_STEPS = 60;
/**
 * The search stops when the error reaches this multiple of its minimum, or changes by less than `FLATNESS_TOLERANCE`.
 */
const MAX_ERROR_RATIO = 1.8;
const FLATNESS_TOLERANCE = 0.005;
/** The curve is on a plateau once the remaining increase is below this fraction of the total increase. */
const PLATEAU_FRACTION = 0.25;
const MIN_PROBES = 4;

interface Probe {
  multiplier: number;
  error: number;
}

/** Returns `count` decreasing lambdas around the minimum of the error, located with independent pilot draws. */
export async function createGridAroundMinimum(
  experiment: Experiment,
  rowCount: number,
  count: number,
  signal: AbortSignal | undefined,
): Promise<number[]> {
  const simulator = createSimulator(experiment);
  const pilot = { ...PILOT_RANGE, count: estimateSolveCost(experiment) > HIGH_SOLVE_COST ? 2 : 6 };
  const probes = await bracketMinimum(getInitialMultiplier(experiment), async (multiplier) => {
    await checkpoint(signal);
    return { multiplier, error: computeSampleMean(simulator.draw({ ...pilot, multipliers: [multiplier] }).error[0]) };
  }).finally(() => simulator.dispose());

  const trimmed = trimPlateau(trimPlateau(probes).reverse());
  const [maxLambda, minLambda] = [
    toLambda(trimmed[trimmed.length - 1].multiplier, rowCount),
    toLambda(trimmed[0].multiplier, rowCount),
  ];
  const grid = Array.from({ length: count }, (_, i) => maxLambda * (minLambda / maxLambda) ** (i / (count - 1)));
  return [...new Set(grid.map((lambda) => Number(lambda.toPrecision(2))))];
}

/** Doubles and halves the multiplier until the error rises or flattens on both sides. The probes are decreasing. */
async function bracketMinimum(
  initialMultiplier: number,
  evaluateProbe: (multiplier: number) => Promise<Probe>,
): Promise<Probe[]> {
  const probes = [await evaluateProbe(initialMultiplier)];
  const errorsDiffer = (a: number, b: number): boolean =>
    Math.abs(probes[a].error - probes[b].error) > FLATNESS_TOLERANCE * probes[a].error;
  const shouldExtend = (endpoint: number, direction: 1 | -1): boolean => {
    const errors = probes.map(({ error }) => error);
    const minError = Math.min(...errors);
    // The initial multiplier may be on a plateau, so ignore flatness until the error has varied.
    const hasVaried = Math.max(...errors) > (1 + 4 * FLATNESS_TOLERANCE) * minError;
    if (!hasVaried || probes.length < MIN_PROBES) return true;
    const [increase, lastStep] = [errors[endpoint] - minError, errors[endpoint] - errors[endpoint + direction]];
    if (increase > 10 * FLATNESS_TOLERANCE * minError && lastStep < (PLATEAU_FRACTION / 2) * increase) return false;
    // A single flat step can occur at the minimum, so require three consecutive flat steps.
    return (
      errors[endpoint] < MAX_ERROR_RATIO * minError &&
      [1, 2, 3].some((steps) => errorsDiffer(endpoint, endpoint + steps * direction))
    );
  };
  for (let step = 0; step < MAX_SEARCH_STEPS; step++) {
    const [extendUp, extendDown] = [shouldExtend(0, 1), shouldExtend(probes.length - 1, -1)];
    if (extendUp) probes.unshift(await evaluateProbe(2 * probes[0].multiplier));
    if (extendDown) probes.push(await evaluateProbe(probes[probes.length - 1].multiplier / 2));
    if (!extendUp && !extendDown) break;
  }
  return probes;
}

/** Removes trailing probes whose error is close to the last one's, so that the grid covers the varying range. */
function trimPlateau(probes: Probe[]): Probe[] {
  const lastError = probes[probes.length - 1].error;
  const increase = lastError - Math.min(...probes.map(({ error }) => error));
  const lastVaryingIndex = probes.findLastIndex(
    ({ error }) => Math.abs(error - lastError) > Math.max(PLATEAU_FRACTION * increase, FLATNESS_TOLERANCE * lastError),
  );
  return probes.slice(0, Math.max(MIN_PROBES, lastVaryingIndex + 2));
}

/** Returns half the multiplier at which the fit to pure noise is 0, or, for ridge, the mean squared column norm. */
function getInitialMultiplier({ design, penalty, sigma, seed = DEFAULT_SEED }: Experiment): number {
  const largest = largestMultiplier(design, randomStream(seed, "plan grid").normals(design.rows, sigma), penalty);
  if (largest > 0 && largest < Infinity) return largest / 2;
  return dot(design.columnNorms, design.columnNorms) / design.columns || 1;
}
