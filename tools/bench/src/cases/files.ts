import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Sampler } from "@tightfit/testing";
import { addToPage, checkAtMost, checkSpeedup, type BenchmarkCase, type Section } from "../benchmark-case.js";
import type { Measurement } from "../measurement.js";

/** The first columns have coefficient 1, and the others 0. */
const SIGNAL_COUNT = 10;
const POOL_SIZE = 2 ** 16;

/** A CSV file whose cells are drawn from a pool of formatted normal variates, since formatting each would take minutes. */
function writeTable(path: string, rowCount: number, columnCount: number, decimals: number): string {
  const sampler = new Sampler(1);
  const texts = sampler.normals(POOL_SIZE).map((value) => value.toFixed(decimals));
  const values = Float64Array.from(texts, Number);
  const cells = texts.map((text) => `${text},`);
  const lengths = Uint8Array.from(cells, (cell) => cell.length);
  const pool = new DataView(new TextEncoder().encode(cells.map((cell) => cell.padEnd(12)).join("")).buffer);

  const file = openSync(path, "w");
  writeFileSync(file, `${Array.from({ length: columnCount }, (_, j) => `x${j + 1}`).join(",")},y\n`);
  const buffer = Buffer.alloc(2 ** 20 + 12 * (columnCount + 4));
  const view = new DataView(buffer.buffer);
  let end = 0;
  for (let row = 0; row < rowCount; row++) {
    let response = sampler.normal();
    for (let j = 0; j < columnCount; j++) {
      const poolIndex = Math.floor(sampler.uniform() * POOL_SIZE);
      if (j < SIGNAL_COUNT) response += values[poolIndex];
      for (let byte = 0; byte < 12; byte += 4) view.setUint32(end + byte, pool.getUint32(12 * poolIndex + byte));
      end += lengths[poolIndex];
    }
    end += buffer.write(`${response.toFixed(4)}\n`, end, "latin1");
    if (end < 2 ** 20 && row < rowCount - 1) continue;
    writeFileSync(file, buffer.subarray(0, end));
    end = 0;
  }
  closeSync(file);
  return path;
}

/** The distance of the printed coefficients from the true ones. */
function withAccuracy(measurement: Measurement<string>): Measurement<string> {
  if (measurement.status || !measurement.output) return measurement;
  const { coefficients } = JSON.parse(measurement.output) as { coefficients: Record<string, number> };
  const squares = Object.values(coefficients).reduce(
    (total, value, j) => total + (value - +(j < SIGNAL_COUNT)) ** 2,
    0,
  );
  return { ...measurement, accuracy: Math.sqrt(squares) };
}

function createFileCase(shape: string, rowCount: number, columnCount: number): BenchmarkCase {
  return {
    id: `file/${shape}`,
    task: `100 MB of CSV to a cross-validated model, ${rowCount} × ${columnCount}`,
    async run(runner) {
      const file = writeTable(join(runner.directory, `${shape}.csv`), rowCount, columnCount, 6);
      const ours = withAccuracy(await runner.measureCommand(["fit", file, "--response", "y", "--json"], { runs: 2 }));
      const options = { timeoutSeconds: 20, runs: rowCount > columnCount ? 2 : 1 };
      const peer = withAccuracy(await runner.measurePeerProcess("pandas with LassoCV", "files.py", [file], options));
      rmSync(file);
      return { ours, peers: [peer], checks: [checkSpeedup(2, ours, [peer])] };
    },
  };
}

const streamedAuditCase: BenchmarkCase = {
  id: "file/streamed",
  task: "Audit of a CSV file, 5,000,000 × 50",
  async run(runner) {
    async function measureAudit(name: string, rowCount: number): Promise<Measurement<string>> {
      const file = writeTable(join(runner.directory, "long.csv"), rowCount, 50, 2);
      const measurement = await runner.measureCommand(["audit", file, "--response", "y", "--json"], { name, runs: 1 });
      rmSync(file);
      return withAccuracy(measurement);
    }
    const smallAudit = await measureAudit("a tenth of the rows", 500_000);
    const ours = await measureAudit("tightfit", 5_000_000);
    const growth = checkAtMost("time over the tenth's", ours.milliseconds / smallAudit.milliseconds, 12, "×");
    return { ours, peers: [smallAudit], checks: [checkAtMost("memory", ours.megabytes ?? NaN, 400, " MB"), growth] };
  },
};

export default {
  title: "From a file to a model",
  order: 80,
  method:
    "Whole processes on one core, from a file in the system's cache. The columns are independent normal variates, " +
    `with six decimals (two in the longest file); ${SIGNAL_COUNT} have coefficient 1, and the noise has deviation 1. ` +
    "Both sides standardise and run 10 folds over 100 lambdas. scikit-learn keeps its default tolerance, which is " +
    "looser than tightfit's. Accuracy is the distance of the coefficients from the true ones.",
  cases: [
    addToPage(createFileCase("tall", 206_000, 50)),
    addToPage(createFileCase("wide", 500, 21_000)),
    streamedAuditCase,
  ],
} satisfies Section;
