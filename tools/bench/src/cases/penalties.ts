import { identityDesign } from "@tightfit/linalg";
import { distance, dot, norm } from "@tightfit/linalg/internal";
import { monotone, penaltyFromSpec } from "@tightfit/penalties";
import { converged, solve } from "@tightfit/solvers";
import { Sampler } from "@tightfit/testing";
import { computeObjective, computeViolation } from "../reference.js";
import type { SolverOutput } from "../lasso-peers.js";
import { createPenaltySpec, generalPenaltyNames, penaltyNames } from "../penalty-specs.js";
import { addToPage, checkSpeedup, type BenchmarkCase, type Section } from "../benchmark-case.js";
import type { Measurement } from "../measurement.js";
import { withDesign, createWorkload } from "../workloads.js";

/** Clarabel's own default. */
const ACCURACY = 1e-8;

function createPenaltyCase(name: string, correlation: number, minSpeedup = 20): BenchmarkCase {
  return {
    id: `penalty/${name}${correlation === 0 ? "" : "-correlated"}`,
    isOnPage: name === "group-variation" && correlation === 0,
    task: `${name}, ρ = ${correlation}`,
    async run(runner) {
      const data = createWorkload({ rowCount: 200, columnCount: 1000, correlation });
      const { x, y } = data;
      const spec = createPenaltySpec(name, data);
      const ours = await runner.measure(() =>
        withDesign(x, (design) => converged(solve(design, y, penaltyFromSpec(spec), { tolerance: ACCURACY }))),
      );
      const peer = await runner.measurePeer<SolverOutput>(
        "CVXPY",
        "conic.py:fit",
        { x, y, spec },
        { timeoutSeconds: 4 },
      );

      const values = [ours, peer].map(({ output }) =>
        output ? computeObjective(x, y, spec, output.coefficients) : Infinity,
      );
      const violations = [ours, peer].map(({ output }) =>
        output ? computeViolation(spec, output.coefficients) : Infinity,
      );
      // An infeasible solution can be far below the true minimum, so it cannot be the reference value.
      const minObjective = Math.min(...values.filter((_, k) => violations[k] <= ACCURACY));
      const [evaluated, evaluatedPeer] = [ours, peer].map((measurement, k): Measurement => {
        if (measurement.output === undefined) return measurement;
        return { ...measurement, accuracy: Math.max((values[k] - minObjective) / (dot(y, y) / 2), violations[k]) };
      });
      return {
        ours: evaluated,
        peers: [evaluatedPeer],
        checks: [checkSpeedup(minSpeedup, evaluated, [evaluatedPeer], { accuracy: ACCURACY })],
      };
    },
  };
}

const monotoneRegression: BenchmarkCase = {
  id: "penalty/monotone-identity",
  task: "Monotone regression of a million points",
  async run(runner) {
    const random = new Sampler(1);
    const y = Float64Array.from({ length: 1e6 }, (_, i) => Math.log1p(i) + random.normal());
    const ours = await runner.measure(() => converged(solve(identityDesign(y.length), y, monotone())));
    const peer = await runner.measurePeer<SolverOutput>("scikit-learn", "isotonic.py:fit", { y });
    const accuracy = peer.output && distance(ours.output.coefficients, peer.output.coefficients) / norm(y);
    const evaluated = { ...ours, accuracy };
    return {
      ours: evaluated,
      peers: [peer],
      checks: [checkSpeedup(1, evaluated, [{ ...peer, accuracy }], { accuracy: ACCURACY })],
    };
  },
};

export default {
  title: "Every penalty",
  order: 40,
  method: `One fit on 200 × 1000, against CVXPY with Clarabel. \`tools/bench/src/penalty-specs.ts\` has the specs. Accuracy is the
objective's excess over the better feasible answer, as a fraction of ‖y‖²/2, or the largest constraint violation if that is larger.
It must be within ${ACCURACY.toExponential()}. For monotone regression it is the distance between the two answers, over ‖y‖.`,
  cases: [
    ...penaltyNames.flatMap((name) => [createPenaltyCase(name, 0), createPenaltyCase(name, 0.9)]),
    ...generalPenaltyNames.flatMap((name) => [createPenaltyCase(name, 0, 10), createPenaltyCase(name, 0.9, 10)]),
    addToPage(monotoneRegression),
  ],
} satisfies Section;
