import { identityDesign } from "@tightfit/linalg";
import { distance, dot } from "@tightfit/linalg/internal";
import { gridEdges, penaltyFromSpec, type TermSpec } from "@tightfit/penalties";
import { converged, solve, type Solution } from "@tightfit/solvers";
import { Sampler } from "@tightfit/testing";
import { type BenchmarkCase, checkAtMost, checkSpeedup, type Section } from "../benchmark-case.js";
import type { SolverOutput } from "../lasso-peers.js";
import type { Measurement } from "../measurement.js";
import { computePenalty } from "../reference.js";

/** Clarabel's own default. */
const ACCURACY = 1e-8;
const MIN_SPEEDUP = 5;
/** For ten times as many points. */
const MAX_TIME_GROWTH = 20;
const NOISE_DEVIATION = 0.3;

interface Signal {
  y: Float64Array;
  spec: TermSpec;
}

function createSeries(pointCount: number, order: number, weight: number): Signal {
  const random = new Sampler(1);
  const computeTrend = (t: number): number => Math.sin(12 * t) + 3 * Math.abs(t - 0.4);
  const y = Float64Array.from(
    { length: pointCount },
    (_, i) => computeTrend(i / pointCount) + NOISE_DEVIATION * random.normal(),
  );
  return { y, spec: { kind: "total-variation", weight, order } };
}

/** Creates a square image of a disk and a band. */
function createImage(pointCount: number): Signal {
  const random = new Sampler(1);
  const side = Math.round(Math.sqrt(pointCount));
  const y = Float64Array.from({ length: side * side }, (_, k) => {
    const [row, column] = [Math.floor(k / side) / side, (k % side) / side];
    return +(Math.hypot(row - 0.4, column - 0.45) < 0.25) + +(row > 0.6) / 2 + NOISE_DEVIATION * random.normal();
  });
  return { y, spec: { kind: "total-variation", weight: NOISE_DEVIATION, edges: gridEdges(side, side) } };
}

function denoise({ y, spec }: Signal): Solution {
  return converged(solve(identityDesign(y.length), y, penaltyFromSpec(spec), { tolerance: ACCURACY }));
}

function createCase(
  name: string,
  task: string,
  pointCount: number,
  createSignal: (pointCount: number) => Signal,
): BenchmarkCase {
  return {
    id: `denoise/${name}`,
    task,
    isOnPage: name === "trend-2" || name === "image",
    async run(runner) {
      const [signal, smallSignal] = [createSignal(pointCount), createSignal(pointCount / 10)];
      const { y, spec } = signal;
      const small = await runner.measure(() => denoise(smallSignal));
      const ours = await runner.measure(() => denoise(signal));
      const peer = await runner.measurePeer<SolverOutput>(
        "CVXPY",
        "conic.py:denoise",
        { y, spec },
        { timeoutSeconds: 15, runs: 1 },
      );
      const objectives = [ours, peer].map(({ output }) =>
        output ? distance(y, output.coefficients) ** 2 / 2 + computePenalty(spec, output.coefficients) : Infinity,
      );
      const [evaluated, evaluatedPeer] = [ours, peer].map((measurement, k): Measurement => {
        const accuracy = (objectives[k] - Math.min(...objectives)) / (dot(y, y) / 2);
        return measurement.output === undefined ? measurement : { ...measurement, accuracy };
      });
      return {
        ours: evaluated,
        peers: [evaluatedPeer],
        checks: [
          checkSpeedup(MIN_SPEEDUP, evaluated, [evaluatedPeer], { accuracy: ACCURACY }),
          checkAtMost(
            "time over that of a tenth of the points",
            ours.milliseconds / small.milliseconds,
            MAX_TIME_GROWTH,
          ),
        ],
      };
    },
  };
}

export default {
  title: "Trend filtering and images",
  order: 41,
  method: `One fit on the identity design, against CVXPY with Clarabel. Accuracy is the objective's excess over the better answer, as a
fraction of ‖y‖²/2, and must be within ${ACCURACY.toExponential()}.`,
  cases: [
    ...[
      [2, 1e3],
      [3, 1e5],
      [4, 1e7],
    ].map(([order, weight]) =>
      createCase(`trend-${order}`, `Trend filtering of 100000 points, order ${order}`, 100_000, (count) =>
        createSeries(count, order, weight),
      ),
    ),
    createCase("image", "Total variation on 256 × 256", 256 * 256, createImage),
  ],
} satisfies Section;
