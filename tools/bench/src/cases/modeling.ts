import { join } from "node:path";
import { fit, fitProblem, prepareProblem } from "@tightfit/regression";
import { checkAtMost, checkSpeedup, type BenchmarkCase, type Section } from "../benchmark-case.js";
import { formatDuration, formatNumber } from "../format.js";
import type { Matrix } from "../matrix.js";
import type { Measurement } from "../measurement.js";
import { MODELING_TABLES, writeSplit, type ModelingTable } from "../modeling-tables.js";
import { formatTable, formatTableRow } from "../page.js";
import { findTableFile } from "../real-tables.js";
import type { BenchmarkRunner } from "../runner.js";
import { createWorkload, withTable } from "../workloads.js";

const MAX_RELATIVE_RMSE = 0.87;
const GLMNET_SPEEDUP = 2;

/** The measurements of one table: the Lasso, `--expand`, and then the peers. `accuracy` is the test RMSE. */
interface TableRun {
  label: string;
  measurements: Measurement[];
}

async function measureTable(table: ModelingTable, file: string, runner: BenchmarkRunner): Promise<TableRun> {
  const { name, response, ignored = [] } = table;
  const { trainFile, testFile, rowCount } = writeSplit(file, runner.directory);
  const modelFile = join(runner.directory, "model.json");
  const roleArguments = ["--response", response, ...ignored.flatMap((column) => ["--ignore", column])];
  const runOnce = { runs: 1 };

  async function measureTightfit(label: string, ...flags: string[]): Promise<Measurement> {
    const fitArguments = ["fit", trainFile, ...roleArguments, "--missing", "indicator", "--save", modelFile, ...flags];
    const training = await runner.measureCommand(fitArguments, runOnce);
    const test = await runner.measureCommand(["evaluate", modelFile, testFile, "--unseen", "mean", "--json"], runOnce);
    const { rootMeanSquaredError } = JSON.parse(test.output) as { rootMeanSquaredError: number };
    return { name: label, milliseconds: training.milliseconds + test.milliseconds, accuracy: rootMeanSquaredError };
  }
  async function measurePeer(label: string, script: string): Promise<Measurement> {
    const run = await runner.measurePeerProcess(label, script, [trainFile, testFile, response, ...ignored], runOnce);
    return { ...run, accuracy: run.status ? NaN : Number(run.output) };
  }
  return {
    label: `${name}, ${rowCount} rows`,
    measurements: [
      await measureTightfit("Lasso"),
      await measureTightfit("`--expand`", "--expand"),
      await measurePeer("cv.glmnet", "modeling.R"),
      await measurePeer("gradient boosting", "modeling.py"),
    ].filter(({ status }) => status !== "skipped"),
  };
}

/** Returns each method's total time, and the geometric mean of its test RMSE over the Lasso's. */
function summarizeRuns(runs: TableRun[]): Measurement[] {
  return runs[0].measurements.map(({ name }, method) => {
    const logRatios = runs.map(({ measurements }) =>
      Math.log(measurements[method].accuracy! / measurements[0].accuracy!),
    );
    return {
      name,
      milliseconds: runs.reduce((total, { measurements }) => total + measurements[method].milliseconds, 0),
      accuracy: Math.exp(logRatios.reduce((total, value) => total + value, 0) / runs.length),
    };
  });
}

function formatRuns(runs: TableRun[]): string {
  const formatCell = ({ accuracy, milliseconds }: Measurement): string =>
    `${formatNumber(accuracy!)} (${formatDuration(milliseconds)})`;
  return formatTable(
    ["Table", ...runs[0].measurements.map(({ name }) => name)],
    runs.map(({ label, measurements }) => formatTableRow([label, ...measurements.map(formatCell)])),
  );
}

const realTablesCase: BenchmarkCase = {
  id: "modeling/real-tables",
  task: `\`fit --expand\` and \`evaluate\` on ${MODELING_TABLES.length} real tables, in total`,
  isOnPage: true,
  async run(runner) {
    const files = MODELING_TABLES.map((table) => findTableFile(table, runner));
    if (!files.every((file) => file !== undefined)) return undefined;
    const runs: TableRun[] = [];
    for (const [index, table] of MODELING_TABLES.entries()) runs.push(await measureTable(table, files[index], runner));
    const totals = summarizeRuns(runs);
    const [lasso, ours, ...peers] = totals;
    return {
      ours,
      peers: [...peers.toReversed(), lasso],
      checks: [checkAtMost("test RMSE over the Lasso's", ours.accuracy!, MAX_RELATIVE_RMSE)],
      part: {
        name: "accuracy",
        markdown: formatRuns([...runs, { label: "**Over the Lasso's** (total time)", measurements: totals }]),
      },
    };
  },
};

/** Returns a Gaussian design, and a response with linear effects, two curves and two products. */
function createNonlinearWorkload(rowCount: number, columnCount: number): { x: Matrix; y: Float64Array } {
  const { x, y } = createWorkload({ rowCount, columnCount });
  const getValue = (row: number, column: number): number => x.values[column * rowCount + row];
  const computeTerms = (row: number): number => {
    const [a, b, c, d, e] = [0, 1, 2, 3, 4].map((column) => getValue(row, column));
    return a * a + 2 * Math.sin(2 * b) + c * d + a * e;
  };
  return { x, y: y.map((value, row) => value + computeTerms(row)) };
}

/** Returns the columns that `expand` fits on all rows. */
function getExpandedColumns(x: Matrix, y: Float64Array): Promise<Matrix> {
  return withTable(x, y, async (table) => {
    using problem = await prepareProblem(table, { expand: true });
    using fitted = await fitProblem(problem, { expand: true });
    const { design } = fitted.problem;
    const { rows, columns } = design;
    const values = new Float64Array(rows * columns);
    for (let j = 0; j < columns; j++) values.set(design.column(j), j * rows);
    return { rows, columns, values };
  });
}

const expandCase: BenchmarkCase = {
  id: "modeling/expand-5000x30",
  task: "`fit` with `expand`, 5000 × 30",
  isOnPage: true,
  async run(runner) {
    const { x, y } = createNonlinearWorkload(5000, 30);
    const measurement = await runner.measure(() => withTable(x, y, (table) => fit(table, { expand: true })));
    const ours = { ...measurement, note: `${measurement.output.columns.length} columns` };
    const input = { x: await getExpandedColumns(x, y), y };
    const options = { timeoutSeconds: runner.getPeerTimeout(ours, GLMNET_SPEEDUP), runs: 2 };
    const peer = await runner.measurePeer("cv.glmnet", "lasso.R:cross_validate_defaults", input, options);
    return { ours, peers: [peer], checks: [checkSpeedup(GLMNET_SPEEDUP, ours, [peer])] };
  },
};

export default {
  title: "Curves and products",
  order: 36,
  method: `The real tables are whole processes, and [Test error](#test-error) has each one's figures. On the simulated table,
tightfit's time is one library call: it selects the terms again for each pair of folds, and also cross-validates the plain Lasso.
cv.glmnet gets the expanded columns ready made, and keeps its defaults.`,
  cases: [realTablesCase, expandCase],
} satisfies Section;
