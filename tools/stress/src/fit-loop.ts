// Runs the scenario that its argument names, and prints the peak resident memory at each checkpoint as JSON.
import { computeMaxWeight } from "@tightfit/bench/reference";
import { createWorkload } from "@tightfit/bench/workloads";
import { denseDesign } from "@tightfit/linalg";
import { l1 } from "@tightfit/penalties";
import { fit } from "@tightfit/regression";
import { converged, solve } from "@tightfit/solvers";
import { transpose } from "@tightfit/testing";

export const FIT_COUNT = 10_000;
export const CHECKPOINT_COUNT = 5;

const { x, y } = createWorkload({ rowCount: 100, columnCount: 300 });
const weight = computeMaxWeight(x, y) / 3;
const rows = transpose(
  Array.from({ length: x.columns }, (_, j) => [...x.values.subarray(j * x.rows, (j + 1) * x.rows)]),
);

function solveOnNewDesign(shouldDispose: boolean): undefined {
  const design = denseDesign(x);
  converged(solve(design, y, l1({ weight })));
  if (shouldDispose) design.dispose();
}

export const SCENARIOS: Record<string, () => Promise<unknown> | undefined> = {
  "`solve`, with `dispose()`": () => solveOnNewDesign(true),
  "`solve`, without": () => solveOnNewDesign(false),
  "`fit`": () => fit({ x: rows, y }, { lambda: weight / x.rows }),
};

async function measurePeaks(scenario: string): Promise<number[]> {
  const peaks: number[] = [];
  let peak = 0;
  for (let fitCount = 1; fitCount <= FIT_COUNT; fitCount++) {
    // Await only asynchronous scenarios: a synchronous loop is the stricter test, because finalizers cannot run.
    const pending = SCENARIOS[scenario]();
    if (pending) await pending;
    peak = Math.max(peak, process.memoryUsage.rss() / 1e6);
    if (fitCount % (FIT_COUNT / CHECKPOINT_COUNT) === 0) peaks.push(peak);
  }
  return peaks;
}

if (import.meta.main) console.log(JSON.stringify(await measurePeaks(process.argv[2])));
