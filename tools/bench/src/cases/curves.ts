import type { Bracket } from "@tightfit/core";
import type { Design } from "@tightfit/linalg";
import { l1, penaltyFromSpec } from "@tightfit/penalties";
import { solvePath } from "@tightfit/solvers";
import { type CurveProblem, errorCurve } from "@tightfit/variational";
import { computeMaxWeight } from "../reference.js";
import { createPenaltySpec, penaltyNames } from "../penalty-specs.js";
import { checkAtMost, checkSpeedup, type BenchmarkCase, type Section } from "../benchmark-case.js";
import type { Measurement } from "../measurement.js";
import { createDecreasingGrid, createDesign, createWorkload } from "../workloads.js";

const RADIUS_COUNT = 50;
/** For penalties other than the Lasso, the peer solves at every `PEER_STRIDE`-th radius. */
const PEER_STRIDE = 10;
const ACCURACY = 1e-6;

interface PeerValues {
  values: Float64Array;
  solvingMilliseconds: number;
}

/** Evenly spaced from the critical radius, with the error a third of the way along. */
function createRadii(problem: CurveProblem): Float64Array {
  const { criticalRadius, error } = errorCurve(problem);
  const span = 3 * (error.value - criticalRadius.value);
  return Float64Array.from({ length: RADIUS_COUNT }, (_, i) => criticalRadius.value + (span * (i + 1)) / RADIUS_COUNT);
}

function evaluateCurve(problem: CurveProblem, radii: Float64Array): Bracket[] {
  const curve = errorCurve(problem);
  const brackets = Array.from(radii, (t) => curve.M(t));
  curve.dispose();
  return brackets;
}

/** The maximum of `errors`, divided by the largest |M| on the curve. */
function getRelativeError(errors: number[], brackets: Bracket[]): number {
  return Math.max(...errors) / Math.max(...brackets.map(({ lower }) => Math.abs(lower)));
}

function getMaxWidth(brackets: Bracket[]): number {
  return getRelativeError(
    brackets.map(({ lower, upper }) => upper - lower),
    brackets,
  );
}

function createConicCase(name: string): BenchmarkCase {
  const [minSpeedup, stride] = name === "l1" ? [1000, 1] : [20, PEER_STRIDE];
  const subsample = <T>(items: Iterable<T>): T[] => [...items].filter((_, i) => i % stride === stride >> 1);
  return {
    id: `curve/${name}`,
    task: `${name}, 100 × 200`,
    async run(runner) {
      const data = createWorkload({ rowCount: 100, columnCount: 200 });
      const { x, target, noise } = data;
      const spec = createPenaltySpec(name, data);
      const createProblem = (design: Design): CurveProblem => ({
        design,
        target,
        noise,
        penalty: penaltyFromSpec(spec),
      });
      const radii = createRadii(createProblem(createDesign(x)));
      const ours = await runner.measure(
        () => {
          const design = createDesign(x);
          const brackets = evaluateCurve(createProblem(design), radii);
          design.dispose();
          return brackets;
        },
        { accuracy: getMaxWidth },
      );

      const getPeerError = ({ values }: PeerValues): number =>
        getRelativeError(
          subsample(ours.output).map(({ lower, upper }, i) => Math.max(0, lower - values[i], values[i] - upper)),
          ours.output,
        );
      const input = { x, target, noise, spec, radii: Float64Array.from(subsample(radii)) };
      const sample = await runner.measurePeer<PeerValues>("CVXPY", "curves.py:compute_values", input, {
        accuracy: getPeerError,
        runs: 1,
      });
      const peer = stride === 1 ? sample : extrapolate(sample);
      const agreement = peer.accuracy === undefined ? undefined : checkAtMost("disagreement", peer.accuracy, ACCURACY);
      return {
        ours,
        peers: [peer],
        checks: [checkSpeedup(minSpeedup, ours, [peer], { accuracy: ACCURACY }), agreement],
      };
    },
  };
}

/** The peer compiles its model once, so only its solves are multiplied. */
function extrapolate(peer: Measurement<PeerValues>): Measurement<PeerValues> {
  if (!peer.output) return peer;
  const milliseconds = peer.milliseconds + (PEER_STRIDE - 1) * peer.output.solvingMilliseconds;
  return { ...peer, milliseconds, note: `extrapolated from ${RADIUS_COUNT / PEER_STRIDE} radii` };
}

const pathComparisonCase: BenchmarkCase = {
  id: "curve/l1-500x5000",
  task: "l1, 500 × 5000",
  async run(runner) {
    const { x, y, target, noise } = createWorkload({ rowCount: 500, columnCount: 5000 });
    const design = createDesign(x);
    const largest = computeMaxWeight(x, y);
    const problem = { design, target, noise, penalty: l1({ weight: largest / 20 }) };
    const radii = createRadii(problem);
    const ours = await runner.measure(() => evaluateCurve(problem, radii), { accuracy: getMaxWidth });
    const grid = createDecreasingGrid(largest, 100);
    const path = await runner.measure(() => solvePath(design, y, l1({ weight: 1 }), grid), { name: "tightfit's path" });
    return { ours, peers: [path], checks: [checkAtMost("time", ours.milliseconds / path.milliseconds, 3, " paths")] };
  },
};

export default {
  title: "Error curves",
  order: 50,
  method:
    `M at ${RADIUS_COUNT} evenly spaced radii, from the critical radius to three times as far as the error. ` +
    "CVXPY compiles the definition once and gives it to Clarabel for each radius. " +
    "tightfit's accuracy is its widest bracket, and CVXPY's is its furthest value outside those brackets, " +
    "each as a fraction of the largest |M|. The last row is at a twentieth of the largest useful weight, " +
    "and is compared with a path of 100 weights on the same prepared design.",
  cases: [...penaltyNames.map(createConicCase), pathComparisonCase],
} satisfies Section;
