const BUDGET_MILLISECONDS = 600;
const MAX_RUNS = 200;
/** The first run is cold, so at least this many are made, as long as they start within this time. */
const MIN_RUNS = { runs: 3, milliseconds: 5000, quickMilliseconds: 1000 };
/** Alternating runs resolve differences of a few percent, which takes more runs. */
const ALTERNATING_BUDGET_MILLISECONDS = 5000;

export interface Timed {
  milliseconds: number;
}

/** Returns the fastest of `runs` attempts or, by default, of as many as start within the time budget. */
export async function measureFastest<T extends Timed>(
  attempt: () => Promise<T>,
  runs?: number,
  isQuick = false,
): Promise<T> {
  const start = performance.now();
  const shouldRunAgain = (runCount: number): boolean => {
    if (runs !== undefined) return runCount < runs;
    const minRunsBudget = isQuick ? MIN_RUNS.quickMilliseconds : MIN_RUNS.milliseconds;
    const budget = runCount < MIN_RUNS.runs ? minRunsBudget : BUDGET_MILLISECONDS;
    return runCount < MAX_RUNS && performance.now() - start < budget;
  };

  let fastest = await attempt();
  for (let runCount = 1; shouldRunAgain(runCount); runCount++) {
    const next = await attempt();
    if (next.milliseconds < fastest.milliseconds) fastest = next;
  }
  return fastest;
}

/** Returns the fastest run of each attempt. The order reverses in each round, which cancels drift in machine speed. */
export async function measureAlternately<T extends Timed>(
  attempts: (() => Promise<T>)[],
  budgetMilliseconds = ALTERNATING_BUDGET_MILLISECONDS,
): Promise<T[]> {
  const start = performance.now();
  const fastest: T[] = [];
  const order = [...attempts.keys()];
  for (let round = 0; round === 0 || (round < MAX_RUNS && performance.now() - start < budgetMilliseconds); round++) {
    for (const index of order) {
      const run = await attempts[index]();
      if (round === 0 || run.milliseconds < fastest[index].milliseconds) fastest[index] = run;
    }
    order.reverse();
  }
  return fastest;
}

export async function measureOnce<Output>(task: () => Output | Promise<Output>): Promise<Timed & { output: Output }> {
  const start = performance.now();
  const output = await task();
  return { milliseconds: performance.now() - start, output };
}
