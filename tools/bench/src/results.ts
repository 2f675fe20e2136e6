// The stored results from which the benchmark page is generated.
import { readFileSync, writeFileSync } from "node:fs";
import type { BenchmarkCase, Section } from "./benchmark-case.js";
import type { CaseResult, Measurement, TargetCheck } from "./measurement.js";
import { formatCheck, formatMeasurement } from "./format.js";
import { formatTable, formatTableRow } from "./page.js";

const RESULTS_FILE = new URL("../results.json", import.meta.url);

type StoredMeasurement = Omit<Measurement, "output" | "accuracy">;

export interface ResultRecord {
  /** Absent if the case threw an error. */
  ours?: StoredMeasurement;
  /** The best peer. */
  peer?: StoredMeasurement;
  speedup?: TargetCheck["speedup"];
  checks: Pick<TargetCheck, "target" | "result" | "isMet">[];
}

/** Keyed by case id. */
export type ResultRecords = Record<string, ResultRecord>;

export const FAILURE_RECORD: ResultRecord = {
  checks: [{ target: "runs without an error", result: "no", isMet: false }],
};

export function readRecords(): ResultRecords {
  return JSON.parse(readFileSync(RESULTS_FILE, "utf8")) as ResultRecords;
}

export function writeRecords(records: ResultRecords): void {
  const round = (_key: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toPrecision(4)) : value;
  writeFileSync(RESULTS_FILE, `${JSON.stringify(records, round, 2)}\n`);
}

function toStored({ name, milliseconds, megabytes, status, note }: Measurement): StoredMeasurement {
  return { name, milliseconds, megabytes, status, note };
}

/** The record's peer is that of the first speedup check, or else the first peer. */
export function toRecord({ ours, peers = [], checks }: CaseResult): ResultRecord {
  const definedChecks = checks.filter((check) => check !== undefined);
  const speedupCheck = definedChecks.find((check) => check.peer);
  const peer = speedupCheck?.peer ?? peers.at(0);
  return {
    ours: toStored(ours),
    peer: peer && toStored(peer),
    speedup: speedupCheck?.speedup,
    checks: definedChecks.map(({ target, result, isMet }) => ({ target, result, isMet })),
  };
}

export interface PageRow extends ResultRecord, Pick<BenchmarkCase, "id" | "task"> {
  isMet: boolean;
}

export interface PageSection extends Pick<Section, "title" | "method"> {
  rows: PageRow[];
}

/** Returns the cases that have `isOnPage` and a record. */
export function selectPageRows(sections: Section[], records: ResultRecords): PageSection[] {
  return sections
    .map(({ title, method, cases }) => ({
      title,
      method,
      rows: cases
        .filter(({ id, isOnPage }) => isOnPage && id in records)
        .map(({ id, task }) => ({ id, task, ...records[id], isMet: records[id].checks.every(({ isMet }) => isMet) })),
    }))
    .filter(({ rows }) => rows.length > 0);
}

export function renderTables(sections: PageSection[]): string {
  const allRows = sections.flatMap(({ rows }) => rows);
  const missedCount = allRows.filter(({ isMet }) => !isMet).length;
  const tables = sections.map(({ title, method, rows }) => {
    const body = rows.map(({ id, task, ours, peer, checks }) =>
      formatTableRow([
        `${task}<br>\`${id}\``,
        ours ? formatMeasurement(ours) : "",
        peer ? `${peer.name}: ${formatMeasurement(peer)}` : "",
        checks.map((check) => formatCheck(check, "**missed**")).join("<br>"),
      ]),
    );
    return `### ${title}\n\n${method}\n\n${formatTable(["Case", "tightfit", "Best peer", "Targets"], body)}`;
  });
  return [`Rows that miss a target: ${missedCount} of ${allRows.length}.`, ...tables].join("\n\n");
}
