import { addScaled, scale, findSupport } from "@tightfit/linalg/internal";
import { audit, plan } from "@tightfit/regression";
import { computeMaxWeight } from "../reference.js";
import { createSimulatedProblem } from "../problems.js";
import { addToPage, checkAtMost, checkSpeedup, type BenchmarkCase, type Section } from "../benchmark-case.js";
import { findTableFile, type RealTable, realTables } from "../real-tables.js";
import { createDecreasingGrid, withTable, createWorkload, type WorkloadOptions } from "../workloads.js";

const DRAWS = 200;
const PEER_DRAWS = 5;

function createAuditCase(options: WorkloadOptions, isSigmaKnown: boolean): BenchmarkCase {
  const { id, label } = createSimulatedProblem(options);
  return {
    id: `audit/${id}${isSigmaKnown ? "-sigma" : ""}`,
    task: `\`audit\`, ${label}${isSigmaKnown ? ", σ given" : ""}`,
    async run(runner) {
      const { x, y, sigma } = createWorkload(options);
      const ours = await runner.measure(() => withTable(x, y, (table) => audit(table, isSigmaKnown ? { sigma } : {})));
      const peer = await runner.measurePeer("cv.glmnet", "lasso.R:cross_validate_defaults", { x, y });
      const timeRatio = ours.milliseconds / peer.milliseconds;
      return {
        ours,
        peers: [peer],
        checks: runner.withPeers ? [checkAtMost("time over cv.glmnet's", timeRatio, 3)] : [],
      };
    },
  };
}

function createCommandCase(table: RealTable): BenchmarkCase {
  return {
    id: `audit/${table.name}`,
    task: `\`tightfit audit\`, ${table.name}, ${table.size}, the whole process`,
    async run(runner) {
      const file = findTableFile(table, runner);
      if (file === undefined) return undefined;
      const ours = await runner.measureCommand([
        "audit",
        file,
        "--response",
        table.response,
        "--ignore",
        "fold",
        "--threads",
        "1",
      ]);
      return { ours, checks: [checkAtMost("time", ours.milliseconds / 1000, 3, " s")] };
    },
  };
}

function createPlanCase(options: WorkloadOptions): BenchmarkCase {
  const { id, label } = createSimulatedProblem(options);
  return {
    id: `plan/${id}`,
    task: `\`plan\`, ${label}, ${DRAWS} draws at 10 values of λ`,
    async run(runner) {
      const { x, y, target, noise, sigma } = createWorkload(options);
      const lambdas = scale(createDecreasingGrid(computeMaxWeight(x, y) / 2, 20, 10), 1 / x.rows);
      const targetByName = Object.fromEntries(Array.from(findSupport(target), (j) => [`x${j + 1}`, target[j]]));
      const settings = {
        sigma,
        target: targetByName,
        lambda: [...lambdas],
        draws: DRAWS,
        intercept: false,
        standardize: false,
      };
      const ours = await runner.measure(() => withTable(x, y, (table) => plan(table, settings)));

      const input = { x, mean: addScaled(y, -1, noise), sigma, lambdas, draws: PEER_DRAWS };
      const peers = [];
      for (const [name, method] of [
        ["LARS", "fit_lars_path"],
        ["descent", "fit_descent_path"],
      ]) {
        const sample = await runner.measurePeer(`scikit-learn ${name}`, "lasso.py:simulate", { ...input, method });
        peers.push({
          ...sample,
          milliseconds: (sample.milliseconds * DRAWS) / PEER_DRAWS,
          note: `from ${PEER_DRAWS} draws`,
        });
      }
      return { ours, peers, checks: [checkSpeedup(2, ours, peers)] };
    },
  };
}

export default {
  title: "Audits and plans",
  order: 45,
  method: `No peer bounds a fit's error, so the whole audit, with its cross-validation, is compared with glmnet's default
cross-validation alone. \`plan\` simulates the error, the floor and the ceiling; its peers simulate only the error.`,
  cases: [
    addToPage(createAuditCase({ rowCount: 500, columnCount: 5000 }, false)),
    createAuditCase({ rowCount: 500, columnCount: 5000 }, true),
    createAuditCase({ rowCount: 5000, columnCount: 200, correlation: 0.5 }, false),
    ...realTables.map(createCommandCase),
    createPlanCase({ rowCount: 100, columnCount: 200 }),
    addToPage(createPlanCase({ rowCount: 300, columnCount: 3000, correlation: 0.5 })),
    createPlanCase({ rowCount: 5000, columnCount: 100 }),
  ],
} satisfies Section;
