import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type BenchmarkCase, estimateLoad, type Section } from "./benchmark-case.js";
import { renderChart } from "./chart.js";
import { validateCheckout } from "./checkout.js";
import { formatDuration, formatResult } from "./format.js";
import { describeMachine, describePeers } from "./machine.js";
import type { CaseResult } from "./measurement.js";
import { writeChart, writePart } from "./page.js";
import {
  FAILURE_RECORD,
  readRecords,
  renderTables,
  type ResultRecord,
  type ResultRecords,
  selectPageRows,
  toRecord,
  writeRecords,
} from "./results.js";
import { BenchmarkRunner } from "./runner.js";
import { loadSections } from "./sections.js";

const USAGE = `Usage: npm run bench -- [FILTER...] [options]

Runs the cases whose id contains any FILTER, and prints their results. Those that are on the page
apps/docs/reference/benchmarks.md replace their rows there.

  --page            run only the cases that are on the page
  --quick           one round, fewer repeats, and shorter timeouts
  --rounds N        run the short cases N times, and keep the round with the lowest machine load
  --baseline DIR    compare with the built checkout of tightfit in DIR
  --data DIR        also run the cases that need the real tables in DIR
  --ours            time only tightfit, and write nothing
  --no-write        write nothing
  --list            list the cases, with * for those on the page, and run none
  --render          regenerate the page from tools/bench/results.json, and run nothing`;

/** A case that takes longer than this runs in the first round only. */
const MAX_REPEATED_MILLISECONDS = 15_000;

interface CaseRun {
  record: ResultRecord;
  /** The round with the lowest load is kept. */
  load: number;
  shouldRepeat: boolean;
  part?: CaseResult["part"];
}

/** Runs one case, and prints its result. */
async function runCase(benchmarkCase: BenchmarkCase, runner: BenchmarkRunner): Promise<CaseRun | undefined> {
  console.log(`${benchmarkCase.id}: ${benchmarkCase.task}`);
  const start = performance.now();
  try {
    const result = await benchmarkCase.run(runner);
    if (result === undefined) {
      console.log("    skipped: it requires --baseline, or a table in --data\n");
      return undefined;
    }
    const elapsed = performance.now() - start;
    console.log(`${formatResult(result)}\n    [${formatDuration(elapsed)} in total]\n`);
    if (result.part) console.log(`${result.part.markdown}\n`);
    const shouldRepeat = elapsed <= MAX_REPEATED_MILLISECONDS;
    return { record: toRecord(result), load: estimateLoad(result), shouldRepeat, part: result.part };
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    // A failure replaces the result of every other round.
    return { record: FAILURE_RECORD, load: -Infinity, shouldRepeat: false };
  } finally {
    runner.clearInputs();
  }
}

function writePage(sections: Section[], records: ResultRecords): void {
  const pageSections = selectPageRows(sections, records);
  writeRecords(Object.fromEntries(pageSections.flatMap(({ rows }) => rows.map(({ id }) => [id, records[id]]))));
  writePart("results", renderTables(pageSections));
  writeChart(renderChart(pageSections));
}

function resolveArgument(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

async function main(): Promise<void> {
  const { values: options, positionals: filters } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: "boolean" },
      list: { type: "boolean" },
      render: { type: "boolean" },
      page: { type: "boolean" },
      quick: { type: "boolean" },
      ours: { type: "boolean" },
      "no-write": { type: "boolean" },
      rounds: { type: "string", default: "1" },
      baseline: { type: "string" },
      data: { type: "string" },
    },
  });
  if (options.help) return console.log(USAGE);
  if (!/^[1-9]\d*$/.test(options.rounds)) throw new Error(`--rounds is ${options.rounds}, but must be 1 or more.`);
  if (options.quick && options.rounds !== "1") throw new Error("--quick and --rounds cannot both be set.");

  const sections = await loadSections();
  const records = readRecords();
  if (options.render) return writePage(sections, records);
  const cases = sections
    .flatMap((section) => section.cases)
    .filter(
      ({ id, isOnPage }) =>
        (isOnPage || !options.page) && (filters.length === 0 || filters.some((filter) => id.includes(filter))),
    );
  if (cases.length === 0) throw new Error(`No case id contains ${filters.join(" or ")}. --list prints the ids.`);
  if (options.list)
    return console.log(
      cases.map(({ id, task, isOnPage }) => `${isOnPage ? "*" : " "} ${id.padEnd(40)} ${task}`).join("\n"),
    );

  const shouldWrite = !options.ours && !options["no-write"];
  const runner = new BenchmarkRunner(!options.ours, {
    dataDirectory: options.data && resolveArgument(options.data),
    baseline: options.baseline && validateCheckout(resolveArgument(options.baseline)),
    isQuick: options.quick,
  });
  process.on("SIGINT", () => process.exit(130)).on("exit", () => runner.close());

  const machine = runner.withPeers ? `${describeMachine()}. ${await describePeers(runner)}.` : `${describeMachine()}.`;
  console.log(`${machine}\n`);
  const bestRuns = new Map<BenchmarkCase, CaseRun>();
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const benchmarkCase of cases.filter((each) => round === 0 || bestRuns.get(each)?.shouldRepeat)) {
      const run = await runCase(benchmarkCase, runner);
      const previous = bestRuns.get(benchmarkCase);
      if (run === undefined || (previous && previous.load <= run.load)) continue;
      bestRuns.set(benchmarkCase, run);
      if (!shouldWrite || !benchmarkCase.isOnPage) continue;
      // Write after each case, so that an interrupted run keeps its results.
      records[benchmarkCase.id] = run.record;
      writePart("machine", machine);
      if (run.part) writePart(run.part.name, run.part.markdown);
      writePage(sections, records);
    }
  }
  const missedIds = [...bestRuns]
    .filter(([, { record }]) => record.checks.some(({ isMet }) => !isMet))
    .map(([{ id }]) => id);
  console.log([`${missedIds.length} of ${bestRuns.size} cases miss a target.`, ...missedIds].join("\n  "));
}

try {
  await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
// Exit explicitly: the peers' pipes keep the event loop alive.
process.exit();
