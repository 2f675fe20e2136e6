import { scale, sum } from "@tightfit/linalg/internal";
import { fit, type FitOptions, type FitResult } from "@tightfit/regression";
import { Sampler } from "@tightfit/testing";
import { computeLassoGap } from "../reference.js";
import {
  type SolverOutput,
  type LassoPeerOptions,
  checkLassoTargets,
  measureLassoPeers,
  type Targets,
} from "../lasso-peers.js";
import type { Matrix } from "../matrix.js";
import { createPathWeights } from "../lasso-path.js";
import { createPenaltySpec } from "../penalty-specs.js";
import { type NamedProblem, createSimulatedProblem } from "../problems.js";
import { addToPage, checkSpeedup, type BenchmarkCase, type Section } from "../benchmark-case.js";
import { realTables, createStandardizedProblem } from "../real-tables.js";
import { withTable, createWorkload } from "../workloads.js";

const FOLDS = 10;

interface SelectedModel extends SolverOutput {
  lambda: number;
}

interface ValidationOptions {
  targets?: Targets;
  l1Ratio?: number;
  weighted?: boolean;
}

function crossValidate(x: Matrix, y: Float64Array, options: FitOptions): Promise<FitResult> {
  return withTable(x, y, (table) => fit(table, { ...options, folds: FOLDS, intercept: false, standardize: false }));
}

/** From 0.2 to 5, with mean 1. */
function createRowWeights(rowCount: number): Float64Array {
  const random = new Sampler(2);
  const weights = Float64Array.from({ length: rowCount }, () => 5 ** (2 * random.uniform() - 1));
  return scale(weights, rowCount / sum(weights));
}

function applyRowWeights(x: Matrix, y: Float64Array, weights?: Float64Array): [Matrix, Float64Array] {
  if (weights === undefined) return [x, y];
  const applyWeight = (value: number, k: number): number => value * Math.sqrt(weights[k % x.rows]);
  return [{ ...x, values: x.values.map(applyWeight) }, y.map(applyWeight)];
}

function selectScikitLearnMethods(x: Matrix, l1Ratio: number): LassoPeerOptions<SelectedModel>["scikitLearn"] {
  const descent = {
    "scikit-learn descent": ["cross_validate_descent"],
  } satisfies LassoPeerOptions<SelectedModel>["scikitLearn"];
  return l1Ratio < 1 || x.rowIndices ? descent : { "scikit-learn LARS": ["cross_validate_lars"], ...descent };
}

function createValidationCase(
  problem: NamedProblem,
  { targets, l1Ratio = 1, weighted }: ValidationOptions = {},
): BenchmarkCase {
  return {
    id: `cv/${l1Ratio < 1 ? "net-" : ""}${problem.id}${weighted ? "-weighted" : ""}`,
    task: `${l1Ratio < 1 ? "Elastic net" : "Lasso"}, ${problem.label}${weighted ? ", weighted rows" : ""}`,
    async run(runner) {
      const data = await problem.load(runner);
      if (data === undefined) return undefined;
      const { x, y } = data;
      const weights = weighted ? createRowWeights(x.rows) : undefined;
      const weightedData = applyRowWeights(x, y, weights);
      const lambdas = scale(createPathWeights(...weightedData, l1Ratio), 1 / x.rows);
      const accuracy = ({ coefficients, lambda }: SelectedModel): number =>
        computeLassoGap(...weightedData, coefficients, [x.rows * lambda], l1Ratio);

      const ours = await runner.measure(() => crossValidate(x, y, { lambda: [...lambdas], l1Ratio, weights }), {
        accuracy: ({ coefficients, lambda }) =>
          accuracy({ coefficients: Float64Array.from(Object.values(coefficients)), lambda: Number(lambda) }),
      });
      const folds = Int32Array.from(new Sampler(3).permutation(x.rows), (row) => row % FOLDS);
      const peers = await measureLassoPeers(runner, {
        input: { x, y, lambdas, l1Ratio, folds, weights },
        accuracy,
        glmnet: "cross_validate",
        scikitLearn: selectScikitLearnMethods(x, l1Ratio),
        timeoutSeconds: 12,
      });
      return { ours, peers: peers.all, checks: checkLassoTargets(ours, peers, targets) };
    },
  };
}

function createPenaltyCase(name: string): BenchmarkCase {
  return {
    id: `cv/penalty-${name}`,
    task: `${name}, 100 × 200, ρ = 0.5`,
    async run(runner) {
      const data = createWorkload({ rowCount: 100, columnCount: 200, correlation: 0.5 });
      const { x, y } = data;
      const spec = createPenaltySpec(name, data);
      const ours = await runner.measure(() => crossValidate(x, y, { penalty: spec }));
      const solveCount = FOLDS * (ours.output.crossValidation?.lambdas.length ?? NaN);
      const training = createWorkload({ rowCount: 90, columnCount: 200, correlation: 0.5 });
      const singleSolve = await runner.measurePeer(
        "CVXPY",
        "conic.py:fit",
        { x: training.x, y: training.y, spec },
        { runs: 2 },
      );
      const peer = {
        ...singleSolve,
        milliseconds: solveCount * singleSolve.milliseconds,
        note: `one solve × ${solveCount}`,
      };
      return { ours, peers: [peer], checks: [checkSpeedup(2, ours, [peer])] };
    },
  };
}

const tunablePenalties = [
  "ridge",
  "group",
  "slope",
  "total-variation",
  "l1-squared",
  "l2-norm",
  "linf-norm",
  "sparse-group",
  "fused",
  "weighted-fused",
  "group-box",
  "group-variation",
];

export default {
  title: "Cross-validation",
  order: 30,
  method: `\`fit\` with ${FOLDS} folds and a path's 100 values of λ, with no intercept and no scaling. tightfit draws its own folds, and
on a large problem solves them to a relative gap of 1e-8. Accuracy is the duality gap of the chosen model; a peer's folds use the same setting as its model.
For the other penalties tightfit chooses the grid, and CVXPY's time is extrapolated from one solve of a fold's size.`,
  cases: [
    addToPage(
      createValidationCase(createSimulatedProblem({ rowCount: 500, columnCount: 5000 }), {
        targets: { best: 8, glmnetDefault: 2 },
      }),
    ),
    addToPage(
      createValidationCase(createSimulatedProblem({ rowCount: 10_000, columnCount: 500 }), {
        targets: { glmnetDefault: 10 },
      }),
    ),
    addToPage(createValidationCase(createSimulatedProblem({ rowCount: 1000, columnCount: 10_000, density: 0.005 }))),
    createValidationCase(createSimulatedProblem({ rowCount: 100_000, columnCount: 200, density: 0.05 })),
    addToPage(createValidationCase(createSimulatedProblem({ rowCount: 20_000, columnCount: 1000, density: 0.01 }))),
    createValidationCase(createSimulatedProblem({ rowCount: 200, columnCount: 2000 }), { weighted: true }),
    createValidationCase(createSimulatedProblem({ rowCount: 5000, columnCount: 100, correlation: 0.9 }), {
      weighted: true,
    }),
    addToPage(createValidationCase(createSimulatedProblem({ rowCount: 200, columnCount: 2000 }), { l1Ratio: 0.5 })),
    addToPage(
      createValidationCase(createSimulatedProblem({ rowCount: 1000, columnCount: 10_000, density: 0.005 }), {
        l1Ratio: 0.5,
      }),
    ),
    ...realTables.map((table) => createValidationCase(createStandardizedProblem(table))),
    ...tunablePenalties.map(createPenaltyCase),
  ],
} satisfies Section;
