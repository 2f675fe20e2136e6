import { addScaled, dot, gather, norm, range, scale } from "@tightfit/linalg/internal";
import type { TermSpec } from "@tightfit/penalties";
import type { Path } from "@tightfit/solvers";
import { type BenchmarkCase, checkSpeedup, type Section } from "../benchmark-case.js";
import type { Measurement } from "../measurement.js";
import { CURRENT_CHECKOUT, type Library, loadLibrary, withLibraryDesign } from "../checkout.js";
import { flattenPath } from "../lasso-path.js";
import { MAX_GAP, type SolverOutput } from "../lasso-peers.js";
import { correlate, type Matrix, multiply } from "../matrix.js";
import { computeMaxExcess, computePathObjectives, type PathProblem } from "../path-accuracy.js";
import { createSimulatedProblem } from "../problems.js";
import { sortMagnitudes } from "../reference.js";
import type { BenchmarkRunner } from "../runner.js";
import { measureOnce } from "../timing.js";
import { createDecreasingGrid, createWorkload, type WorkloadOptions } from "../workloads.js";

const GROUP_SIZE = 10;
const SLOPE_POINT_COUNT = 50;
/** gglasso's convergence thresholds, in the order in which they are tried. Its default is 1e-8. */
const GGLASSO_THRESHOLDS = [1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-12];

/** Terms that are added to the group penalty. */
const GROUP_VARIANTS = {
  group: { label: "Group Lasso", terms: [] },
  "sparse-group": { label: "Sparse-group Lasso", terms: [{ kind: "l1", weight: 0.1 }] },
  "nonnegative-group": { label: "Non-negative group Lasso", terms: [{ kind: "nonnegative" }] },
} satisfies Record<string, { label: string; terms: TermSpec[] }>;

function solveProblem(library: Library, { x, y, spec, multipliers }: PathProblem): Promise<Path> {
  return withLibraryDesign(library, x, (design) =>
    library.solvePath(design, y, library.penaltyFromSpec(spec), multipliers, { tolerance: MAX_GAP }),
  );
}

function getGridSpan(x: Matrix): number {
  return x.rows > x.columns ? 1000 : 100;
}

/** Makes the columns of each group orthogonal with norm √n, in place. gglasso is fastest on such groups. */
function orthogonalizeGroups(x: Matrix): void {
  const getColumn = (j: number): Float64Array => x.values.subarray(j * x.rows, (j + 1) * x.rows);
  for (let j = 0; j < x.columns; j++) {
    const column = getColumn(j);
    for (let k = j - (j % GROUP_SIZE); k < j; k++)
      addScaled(column, -dot(column, getColumn(k)) / x.rows, getColumn(k), column);
    scale(column, Math.sqrt(x.rows) / norm(column), column);
  }
}

function createGroupProblem(size: WorkloadOptions): PathProblem & { spec: TermSpec } {
  const { x, target, noise } = createWorkload(size);
  orthogonalizeGroups(x);
  const y = addScaled(multiply(x, target), 1, noise);
  const groups = Array.from(range(x.columns / GROUP_SIZE), (g) =>
    Array.from(range(GROUP_SIZE), (j) => GROUP_SIZE * g + j),
  );
  const [correlations] = correlate(x, [y]);
  const maxMultiplier = Math.max(...groups.map((group) => norm(gather(correlations, group))));
  return {
    x,
    y,
    spec: { kind: "group", weight: 1, groups },
    multipliers: createDecreasingGrid(maxMultiplier, getGridSpan(x)),
  };
}

/** Times gglasso at the loosest threshold at which its objectives are within `MAX_GAP` of `reference`. */
async function measureGglasso(
  runner: BenchmarkRunner,
  problem: PathProblem,
  reference: Float64Array,
  timeoutSeconds: number,
): Promise<Measurement<SolverOutput>> {
  const { x, y, multipliers } = problem;
  const input = { x, y, groupSize: GROUP_SIZE, lambdas: scale(multipliers, 1 / x.rows) };
  const accuracy = ({ coefficients }: SolverOutput): number =>
    computeMaxExcess(computePathObjectives(problem, coefficients), reference);
  const measure = (eps: number, runs?: number): Promise<Measurement<SolverOutput>> =>
    runner.measurePeer("gglasso", "groups.R:fit_path", { ...input, eps }, { accuracy, timeoutSeconds, runs });
  for (const eps of GGLASSO_THRESHOLDS.slice(0, -1)) {
    const trial = await measure(eps, 1);
    if (trial.status) return trial;
    if (trial.accuracy! <= MAX_GAP) return measure(eps);
  }
  return measure(GGLASSO_THRESHOLDS.at(-1)!);
}

export function createGroupCase(
  variant: keyof typeof GROUP_VARIANTS,
  size: WorkloadOptions,
  minSpeedup: number,
): BenchmarkCase {
  const { id, label } = createSimulatedProblem(size);
  const { label: penaltyLabel, terms } = GROUP_VARIANTS[variant];
  return {
    id: `path/${variant}-${id}`,
    task: `${penaltyLabel} path, ${label}`,
    isOnPage: true,
    async run(runner) {
      const library = await loadLibrary(CURRENT_CHECKOUT);
      const groupProblem = createGroupProblem(size);
      const isPlain = terms.length === 0;
      const problem = isPlain ? groupProblem : { ...groupProblem, spec: [groupProblem.spec, ...terms] };
      const ours = await runner.measure(() => solveProblem(library, problem));
      // flattenPath throws unless every point has converged.
      const coefficients = flattenPath(ours.output);
      if (!runner.withPeers) return { ours, checks: [] };

      const reference = computePathObjectives(
        groupProblem,
        isPlain ? coefficients : flattenPath(await solveProblem(library, groupProblem)),
      );
      const peer = await measureGglasso(runner, groupProblem, reference, runner.getPeerTimeout(ours, minSpeedup));
      if (isPlain && peer.output) {
        ours.accuracy = computeMaxExcess(reference, computePathObjectives(problem, peer.output.coefficients));
      } else {
        const gaps = Array.from(problem.multipliers, (_, k) => ours.output.at(k).dualityGap);
        ours.accuracy = Math.max(...gaps) / (dot(problem.y, problem.y) / 2);
      }
      if (!isPlain) peer.note = "plain groups";
      return { ours, peers: [peer], checks: [checkSpeedup(minSpeedup, ours, [peer], { accuracy: MAX_GAP })] };
    },
  };
}

function createSlopeProblem(size: WorkloadOptions): PathProblem {
  const { x, y } = createWorkload(size);
  const weights = Array.from(range(x.columns), (j) =>
    Math.sqrt(Math.log((2 * x.columns) / (j + 1)) / Math.log(2 * x.columns)),
  );
  // The dual norm of X'y: the largest ratio of the partial sums.
  let [correlationSum, weightSum, maxMultiplier] = [0, 0, 0];
  sortMagnitudes(correlate(x, [y])[0]).forEach((correlation, j) => {
    correlationSum += correlation;
    weightSum += weights[j];
    maxMultiplier = Math.max(maxMultiplier, correlationSum / weightSum);
  });
  return {
    x,
    y,
    spec: { kind: "slope", weights },
    multipliers: createDecreasingGrid(maxMultiplier, getGridSpan(x), SLOPE_POINT_COUNT),
  };
}

export function createSlopeCase(size: WorkloadOptions, minSpeedup: number): BenchmarkCase {
  const { id, label } = createSimulatedProblem(size);
  return {
    id: `path/slope-${id}`,
    task: `SLOPE path, ${label}`,
    isOnPage: true,
    async run(runner) {
      const problem = createSlopeProblem(size);
      const result = await runner.measureWithBaseline(async (checkout) => {
        const library = await loadLibrary(checkout);
        return measureOnce(() => solveProblem(library, problem));
      });
      if (!result?.baseline) return result && { ours: result.ours, checks: [] };
      const { ours, baseline } = result;
      const [ourObjectives, baselineObjectives] = [ours, baseline].map(({ output }) =>
        computePathObjectives(problem, flattenPath(output)),
      );
      ours.accuracy = computeMaxExcess(ourObjectives, baselineObjectives);
      baseline.accuracy = computeMaxExcess(baselineObjectives, ourObjectives);
      return { ours, peers: [baseline], checks: [checkSpeedup(minSpeedup, ours, [baseline], { accuracy: MAX_GAP })] };
    },
  };
}

const wide = { rowCount: 500, columnCount: 5000 };
const tall = { rowCount: 5000, columnCount: 500 };

export default {
  title: "Group and SLOPE paths",
  order: 15,
  method: `Orthonormal groups of ${GROUP_SIZE} at 100 values of λ, and SLOPE at ${SLOPE_POINT_COUNT}, over the same range as the Lasso's paths.
Accuracy is the objective's largest excess over the other solver's, divided by ‖y‖²/2, and must be within ${MAX_GAP.toExponential()}.
gglasso runs at the loosest threshold that reaches it. It has no sparse-group or non-negative penalty, so in those rows it
solves the plain group Lasso on the same data, and tightfit's accuracy is its own duality gap. SLOPE is compared with the baseline.`,
  cases: [
    createGroupCase("group", wide, 5),
    createGroupCase("group", tall, 6),
    createGroupCase("sparse-group", wide, 2),
    createGroupCase("nonnegative-group", wide, 2),
    createSlopeCase(wide, 5),
    createSlopeCase(tall, 10),
  ],
} satisfies Section;
