import { l1 } from "@tightfit/penalties";
import { drawNoise, simulateErrors } from "@tightfit/stochastic";
import { addToPage, checkSpeedup, type BenchmarkCase, type Section } from "../benchmark-case.js";
import { createDesign, createWorkload } from "../workloads.js";

const DRAWS = 1000;
const PEER_DRAWS = 200;
const [ROW_COUNT, COLUMN_COUNT] = [500, 5000];

function createSimulationCase(id: string, fraction: number, minSpeedup: number): BenchmarkCase {
  return {
    id: `simulation/${id}`,
    task: `${DRAWS} draws, ${ROW_COUNT} × ${COLUMN_COUNT}, ${fraction === 1 ? "" : `${fraction} × `}universal λ`,
    async run(runner) {
      const { x, target, sigma } = createWorkload({ rowCount: ROW_COUNT, columnCount: COLUMN_COUNT });
      const weight = fraction * sigma * Math.sqrt(2 * ROW_COUNT * Math.log(COLUMN_COUNT));
      const ours = await runner.measure(() => {
        const design = createDesign(x);
        const { errors } = simulateErrors({ design, target, penalty: l1({ weight }), sigma, draws: DRAWS });
        design.dispose();
        return errors;
      });

      const noises = { rows: ROW_COUNT, columns: PEER_DRAWS, values: new Float64Array(ROW_COUNT * PEER_DRAWS) };
      for (let draw = 0; draw < PEER_DRAWS; draw++)
        noises.values.set(drawNoise(ROW_COUNT, { sigma }, draw), draw * ROW_COUNT);
      const sample = await runner.measurePeer<{ errors: Float64Array }>(
        "scikit-learn",
        "simulation.py:simulate_lasso_errors",
        { x, target, noises, weight },
        {
          accuracy: ({ errors }) => Math.max(...errors.map((error, draw) => Math.abs(error / ours.output[draw] - 1))),
        },
      );
      const peer = {
        ...sample,
        milliseconds: (sample.milliseconds * DRAWS) / PEER_DRAWS,
        note: `extrapolated from ${PEER_DRAWS} draws`,
      };
      return { ours, peers: [peer], checks: [checkSpeedup(minSpeedup, ours, [peer])] };
    },
  };
}

export default {
  title: "Monte Carlo",
  order: 70,
  method:
    "The Lasso's error over fresh noise, for a target with 10 non-zeros. tightfit's time includes copying the design and " +
    "drawing the noise, and its solves are exact. scikit-learn is given the same noise, uses warm starts, " +
    "and stops at a gap of 1e-6; its accuracy is the largest relative difference from tightfit's errors.",
  cases: [addToPage(createSimulationCase("universal", 1, 20)), createSimulationCase("small-lambda", 0.4, 4)],
} satisfies Section;
