import { l1 } from "@tightfit/penalties";
import { converged, solve } from "@tightfit/solvers";
import { computeMaxWeight, computeLassoGap } from "../reference.js";
import { type SolverOutput, MAX_GAP, checkLassoTargets, measureLassoPeers } from "../lasso-peers.js";
import { createSimulatedProblem } from "../problems.js";
import { addToPage, type BenchmarkCase, type Section } from "../benchmark-case.js";
import { withDesign, createWorkload, type WorkloadOptions } from "../workloads.js";

function createSingleFitCase(options: WorkloadOptions, scikitLearnSpeedup: number): BenchmarkCase {
  const { id, label } = createSimulatedProblem(options);
  return {
    id: `single/${id}`,
    task: label,
    async run(runner) {
      const { x, y } = createWorkload(options);
      const weight = computeMaxWeight(x, y) / 20;
      const accuracy = ({ coefficients }: SolverOutput): number => computeLassoGap(x, y, coefficients, [weight]);
      const ours = await runner.measure(
        () => withDesign(x, (design) => converged(solve(design, y, l1({ weight }), { tolerance: MAX_GAP }))),
        { accuracy },
      );
      const peers = await measureLassoPeers(runner, {
        input: { x, y, lambdas: Float64Array.of(weight / x.rows), l1Ratio: 1 },
        accuracy,
        glmnet: "fit_path",
        scikitLearn: { "scikit-learn descent": ["fit_descent_path"] },
      });
      return { ours, peers: peers.all, checks: checkLassoTargets(ours, peers, { scikitLearn: scikitLearnSpeedup }) };
    },
  };
}

export default {
  title: "Single fits",
  order: 20,
  method: "One Lasso from a cold start, at a twentieth of the largest λ. Accuracy is as for paths.",
  cases: [
    addToPage(createSingleFitCase({ rowCount: 500, columnCount: 5000 }, 3)),
    createSingleFitCase({ rowCount: 1000, columnCount: 5000, correlation: 0.9 }, 7),
    createSingleFitCase({ rowCount: 5000, columnCount: 50_000, density: 0.002 }, 4),
  ],
} satisfies Section;
