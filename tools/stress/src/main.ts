import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { writePart } from "@tightfit/bench/page";
import { measureIntervals } from "./audit-intervals.js";
import { measureMemory } from "./memory.js";
import { SUITES } from "./suites.js";
import { listFailures, type Tally, formatTally } from "./tally.js";
import { runTrials } from "./watchdog.js";

const USAGE = `Usage: npm run stress -- [solves] [audits] [intervals] [memory] [options]

Runs the named parts, or all. A part that runs in full replaces its table in apps/docs/reference/benchmarks.md.

  --from SEED, --to SEED   run only these trials, the last excluded
  --show SEED              print one trial's input and result as JSON
  --state FILE             save the counts in FILE, and resume from it if it exists
  --seconds S              stop after about S seconds`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    help: { type: "boolean" },
    from: { type: "string", default: "0" },
    to: { type: "string" },
    show: { type: "string" },
    state: { type: "string" },
    seconds: { type: "string", default: "Infinity" },
  },
});

const deadline = Date.now() + 1000 * Number(options.seconds);
const stateFile = options.state && resolve(process.env.INIT_CWD ?? ".", options.state);
const tallies = (stateFile && existsSync(stateFile) ? JSON.parse(readFileSync(stateFile, "utf8")) : {}) as Record<
  string,
  Tally
>;

function printReport(part: string, markdown: string, failures: string[], isComplete: boolean): void {
  console.log(`${part}${isComplete ? "" : " (partial run)"}\n\n${markdown}\n`);
  if (isComplete) writePart(part, markdown);
  if (failures.length === 0) return;
  console.error(`${failures.length} failures:\n${failures.slice(0, 20).join("\n")}\n`);
  process.exitCode = 1;
}

/** The parts that always run in full, and format their own table. */
const MEASUREMENTS: Record<string, typeof measureMemory | typeof measureIntervals> = {
  intervals: measureIntervals,
  memory: measureMemory,
};

async function runPart(part: string): Promise<void> {
  if (part in MEASUREMENTS) {
    const { markdown, failures } = await MEASUREMENTS[part]();
    return printReport(part, markdown, failures, true);
  }
  const suite = SUITES[part];
  if (options.show !== undefined) {
    const seed = Number(options.show);
    return console.log(JSON.stringify({ ...suite.describe(seed), result: await suite.run(seed) }));
  }
  const tally = (tallies[part] ??= {
    nextSeed: Number(options.from),
    counts: {},
    methodCounts: {},
    unexpectedResults: [],
  });
  await runTrials(part, tally, Number(options.to ?? suite.trialCount), deadline);
  if (stateFile) writeFileSync(stateFile, JSON.stringify(tallies));
  printReport(
    part,
    formatTally(tally, suite),
    listFailures(tally, suite),
    options.from === "0" && tally.nextSeed >= suite.trialCount,
  );
}

const PART_NAMES = [...Object.keys(SUITES), ...Object.keys(MEASUREMENTS)];
if (options.help || positionals.some((part) => !PART_NAMES.includes(part))) {
  console.log(USAGE);
  process.exitCode = options.help ? 0 : 2;
} else {
  for (const part of positionals.length > 0 ? positionals : PART_NAMES) await runPart(part);
}
