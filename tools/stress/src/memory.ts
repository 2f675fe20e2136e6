import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { formatNumber } from "@tightfit/bench/format";
import { formatTable, formatTableRow } from "@tightfit/bench/page";
import { CHECKPOINT_COUNT, FIT_COUNT, SCENARIOS } from "./fit-loop.js";

/** The permitted growth of peak memory after the first checkpoint. Leaking 1% of the designs would exceed it. */
const MAX_GROWTH_MEGABYTES = 20;
/** In the `fit` loop, V8 otherwise doubles its young generation to this size near the first checkpoint: 32 MB, once. */
const YOUNG_GENERATION_FLAG = "--min-semi-space-size=32";
const TIMEOUT_SECONDS = 600;

function measureInNewProcess(scenario: string): number[] {
  const flags = scenario === "`fit`" ? [YOUNG_GENERATION_FLAG] : [];
  const args = [...flags, join(import.meta.dirname, "fit-loop.js"), scenario];
  const output = execFileSync(process.execPath, args, { encoding: "utf8", timeout: 1000 * TIMEOUT_SECONDS });
  return JSON.parse(output) as number[];
}

export function measureMemory(): { markdown: string; failures: string[] } {
  const failures: string[] = [];
  const lines = Object.keys(SCENARIOS).map((scenario) => {
    const peaks = measureInNewProcess(scenario);
    const growth = peaks[CHECKPOINT_COUNT - 1] - peaks[0];
    const isWithinLimit = growth <= MAX_GROWTH_MEGABYTES;
    if (!isWithinLimit) failures.push(`${scenario}: the peak grew by ${formatNumber(growth)} MB`);
    return formatTableRow([
      scenario,
      ...peaks.map((peak) => `${formatNumber(peak)} MB`),
      isWithinLimit ? "yes" : "**no**",
    ]);
  });
  const counts = Array.from({ length: CHECKPOINT_COUNT }, (_, k) =>
    formatNumber(((k + 1) * FIT_COUNT) / CHECKPOINT_COUNT),
  );
  const table = formatTable(["Peak after this many fits", ...counts, `within ${MAX_GROWTH_MEGABYTES} MB`], lines);
  const method =
    `The \`fit\` row runs with \`${YOUNG_GENERATION_FLAG}\`, which starts V8's young generation at its final size. ` +
    "Without it, the peak rises once by about 32 MB, within the first 4,000 fits.";
  return { markdown: `${table}\n\n${method}`, failures };
}
