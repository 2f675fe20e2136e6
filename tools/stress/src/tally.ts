import { formatTable, formatTableRow } from "@tightfit/bench/page";

export interface TrialResult {
  outcome: string;
  /** The reason that this trial fails the run, if it does. */
  failure?: string;
  /** The `Solution.method` that produced the result. */
  method?: string;
}

/** Seeded trials of one kind. */
export interface Suite {
  trialCount: number;
  /** The heading of the table's first column, which holds the trials' groups. */
  groupHeading: string;
  /** The table's columns, in order. The first is the expected outcome. Unlisted outcomes are appended as they occur. */
  outcomes: string[];
  /** Plain data that reproduces a trial. */
  describe(seed: number): { group: string };
  run(seed: number): TrialResult | Promise<TrialResult>;
  /** Returns the failures that are visible only in the aggregate counts. */
  findAggregateFailures?(counts: Tally["counts"]): string[];
}

export interface Tally {
  nextSeed: number;
  /** By group, then by outcome. */
  counts: Record<string, Record<string, number>>;
  /** By solver method, then by outcome. Empty if the suite reports no method. */
  methodCounts: Tally["counts"];
  /** The trials without the expected outcome. */
  unexpectedResults: (TrialResult & { seed: number })[];
}

export function createFailure(failure: string): TrialResult {
  return { outcome: "failed", failure };
}

function incrementCount(counts: Tally["counts"], group: string, outcome: string): void {
  const countsByOutcome = (counts[group] ??= {});
  countsByOutcome[outcome] = (countsByOutcome[outcome] ?? 0) + 1;
}

export function recordResult(tally: Tally, suite: Suite, result: TrialResult): void {
  const seed = tally.nextSeed++;
  incrementCount(tally.counts, suite.describe(seed).group, result.outcome);
  if (result.method) incrementCount(tally.methodCounts, result.method, result.outcome);
  if (result.outcome !== suite.outcomes[0]) tally.unexpectedResults.push({ seed, ...result });
}

export function listFailures(tally: Tally, suite: Suite): string[] {
  const trialFailures = tally.unexpectedResults.flatMap(({ seed, failure }) =>
    failure === undefined ? [] : `seed ${seed}: ${failure}`,
  );
  return [...trialFailures, ...(suite.findAggregateFailures?.(tally.counts) ?? [])];
}

/** Formats the counts by group as a Markdown table, followed by the counts by method if there are any. */
export function formatTally({ counts, methodCounts }: Tally, suite: Suite): string {
  const tables = [formatCounts(suite.groupHeading, counts, suite)];
  if (Object.keys(methodCounts).length > 0) tables.push(formatCounts("Method", methodCounts, suite));
  return tables.join("\n\n");
}

function formatCounts(heading: string, counts: Tally["counts"], suite: Suite): string {
  const sumCounts = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  const groups = Object.keys(counts).sort();
  const outcomes = [
    ...new Set([...suite.outcomes, ...groups.flatMap((group) => Object.keys(counts[group])), "failed"]),
  ];
  const formatRow = (label: string, includedGroups: string[]): string => {
    const cells = outcomes.map((outcome) => sumCounts(includedGroups.map((group) => counts[group][outcome] ?? 0)));
    return formatTableRow([label, ...[sumCounts(cells), ...cells].map((count) => count.toLocaleString("en"))]);
  };
  return formatTable(
    [heading, "trials", ...outcomes],
    [...groups.map((group) => formatRow(group, [group])), formatRow("**all**", groups)],
  );
}
