import { scale } from "@tightfit/linalg/internal";
import { computeLassoGap } from "../reference.js";
import {
  type SolverOutput,
  type LassoPeerOptions,
  MAX_GAP,
  checkLassoTargets,
  measureLassoPeers,
  type Targets,
} from "../lasso-peers.js";
import { flattenPath, solveLassoPath, createPathWeights } from "../lasso-path.js";
import { type NamedProblem, createSimulatedProblem } from "../problems.js";
import { addToPage, type BenchmarkCase, type Section } from "../benchmark-case.js";
import { realTables, createStandardizedProblem } from "../real-tables.js";

interface PathOptions {
  targets?: Targets;
  l1Ratio?: number;
  scikitLearn?: LassoPeerOptions<SolverOutput>["scikitLearn"];
  timeoutSeconds?: number;
}

const lars = { "scikit-learn LARS": ["fit_lars_path"] } satisfies PathOptions["scikitLearn"];
const descent = { "scikit-learn descent": ["fit_descent_path"] } satisfies PathOptions["scikitLearn"];
const ridgeSolvers = {
  "scikit-learn SVD": ["fit_ridge_path", { solver: "svd" }],
  "scikit-learn Cholesky": ["fit_ridge_path", { solver: "cholesky" }],
} satisfies PathOptions["scikitLearn"];

function createPathCase(problem: NamedProblem, options: PathOptions = {}): BenchmarkCase {
  const { targets, l1Ratio = 1, scikitLearn = { ...lars, ...descent }, timeoutSeconds } = options;
  const [prefix, penalty] =
    l1Ratio === 1 ? ["", "Lasso"] : l1Ratio === 0 ? ["ridge-", "Ridge"] : ["net-", "Elastic net"];
  return {
    id: `path/${prefix}${problem.id}`,
    task: `${penalty}, ${problem.label}`,
    async run(runner) {
      const data = await problem.load(runner);
      if (data === undefined) return undefined;
      const { x, y } = data;
      const weights = createPathWeights(x, y, l1Ratio);
      const computeGap = ({ coefficients }: SolverOutput): number =>
        computeLassoGap(x, y, coefficients, weights, l1Ratio);
      const ours = await runner.measure(() => solveLassoPath(x, y, weights, l1Ratio), {
        accuracy: (path) => computeGap({ coefficients: flattenPath(path) }),
      });
      const input = { x, y, lambdas: scale(weights, 1 / x.rows), l1Ratio };
      const peers = await measureLassoPeers(runner, {
        input,
        accuracy: computeGap,
        glmnet: "fit_path",
        scikitLearn,
        timeoutSeconds,
      });
      return { ours, peers: peers.all, checks: checkLassoTargets(ours, peers, targets) };
    },
  };
}

const wide = { rowCount: 500, columnCount: 5000 };
const tall = { rowCount: 10_000, columnCount: 500 };
const wideTargets = { targets: { best: 8 } };

export default {
  title: "Lasso, elastic net and ridge paths",
  order: 10,
  method: `A path is 100 values of λ, down to a hundredth of the largest, or a thousandth for ridge and tall designs. The
elastic net has an l1 ratio of 0.5. Accuracy is the worst duality gap along the path, over ‖y‖²/2, and must be within
${MAX_GAP.toExponential()}. glmnet's default does not reach that, so its threshold is lowered until it does, or until it is slower than a peer
that does.`,
  cases: [
    addToPage(createPathCase(createSimulatedProblem({ rowCount: 100, columnCount: 200 }), wideTargets)),
    addToPage(createPathCase(createSimulatedProblem(wide), wideTargets)),
    addToPage(
      createPathCase(createSimulatedProblem({ rowCount: 200, columnCount: 20_000, correlation: 0.5 }), wideTargets),
    ),
    addToPage(
      createPathCase(createSimulatedProblem({ rowCount: 1000, columnCount: 5000, correlation: 0.9 }), wideTargets),
    ),
    addToPage(
      createPathCase(createSimulatedProblem({ rowCount: 5000, columnCount: 50_000, density: 0.002 }), {
        ...wideTargets,
        scikitLearn: descent,
      }),
    ),
    addToPage(
      createPathCase(createSimulatedProblem(tall), {
        targets: { glmnetDefault: 3 },
        scikitLearn: { ...descent, ...lars },
      }),
    ),
    createPathCase(createSimulatedProblem({ rowCount: 100_000, columnCount: 200, density: 0.05 }), {
      scikitLearn: descent,
    }),
    addToPage(
      createPathCase(createSimulatedProblem({ rowCount: 50_000, columnCount: 2000, density: 0.002 }), {
        scikitLearn: descent,
      }),
    ),
    addToPage(createPathCase(createSimulatedProblem({ rowCount: 1500, columnCount: 1000 }), { scikitLearn: descent })),
    createPathCase(createSimulatedProblem({ rowCount: 3000, columnCount: 10_000, nonzeros: 300 }), {
      scikitLearn: descent,
      timeoutSeconds: 20,
    }),
    createPathCase(createSimulatedProblem({ rowCount: 300, columnCount: 3000, equicorrelation: 0.8 })),
    createPathCase(createSimulatedProblem({ rowCount: 300, columnCount: 3000, copies: 3 })),
    createPathCase(createSimulatedProblem({ rowCount: 400, columnCount: 1000, nonzeros: 1000 })),
    addToPage(
      createPathCase(createSimulatedProblem({ rowCount: 300, columnCount: 3000 }), {
        l1Ratio: 0.5,
        scikitLearn: descent,
      }),
    ),
    createPathCase(createSimulatedProblem({ rowCount: 1000, columnCount: 5000 }), {
      l1Ratio: 0.5,
      scikitLearn: descent,
    }),
    addToPage(
      createPathCase(createSimulatedProblem({ rowCount: 2000, columnCount: 300, correlation: 0.9 }), {
        l1Ratio: 0.5,
        scikitLearn: descent,
      }),
    ),
    addToPage(
      createPathCase(createSimulatedProblem({ rowCount: 300, columnCount: 3000 }), {
        l1Ratio: 0,
        scikitLearn: ridgeSolvers,
      }),
    ),
    createPathCase(createSimulatedProblem({ rowCount: 2000, columnCount: 300, correlation: 0.9 }), {
      l1Ratio: 0,
      scikitLearn: ridgeSolvers,
    }),
    ...realTables.map((table) => createPathCase(createStandardizedProblem(table))),
  ],
} satisfies Section;
