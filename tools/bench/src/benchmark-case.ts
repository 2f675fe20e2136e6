import { formatNumber } from "./format.js";
import type { CaseResult, Measurement, TargetCheck } from "./measurement.js";
import type { BenchmarkRunner } from "./runner.js";

/** A group of cases: the default export of a file in `cases/`. */
export interface Section {
  title: string;
  /** The sort key of the section. */
  order: number;
  /** Markdown: the workload, what is timed, and what accuracy means. */
  method: string;
  cases: BenchmarkCase[];
}

/** One benchmark, and one row of the results. */
export interface BenchmarkCase {
  id: string;
  task: string;
  /** Whether the benchmark page shows the case. It shows at most 50. */
  isOnPage?: boolean;
  /** Returns undefined if the case's data table or baseline was not supplied. */
  run(runner: BenchmarkRunner): Promise<CaseResult | undefined>;
}

/** Returns a copy of the case with `isOnPage` set. */
export function addToPage(benchmarkCase: BenchmarkCase): BenchmarkCase {
  return { ...benchmarkCase, isOnPage: true };
}

export interface SpeedupOptions {
  /** The accuracy that an implementation must reach for its time to count. */
  accuracy?: number;
  /** The name of the peers in the target's description. */
  peerName?: string;
}

/**
 * Estimates the machine's load in a round, without bias to either side: tightfit's time multiplied by the best peer's.
 */
export function estimateLoad({ ours, peers = [] }: CaseResult): number {
  const times = peers.filter(({ status }) => status !== "skipped").map(({ milliseconds }) => milliseconds);
  return ours.milliseconds * (times.length > 0 ? Math.min(...times) : 1);
}

/** Returns whether the measurement has an accuracy within `accuracy`. True if none is required. */
export function isAccurate(measurement: Measurement, accuracy: number | undefined): boolean {
  return accuracy === undefined || (measurement.accuracy !== undefined && measurement.accuracy <= accuracy);
}

/** Checks for `minSpeedup` over the fastest sufficiently accurate peer. Returns undefined if peers were skipped. */
export function checkSpeedup(
  minSpeedup: number,
  ours: Measurement,
  peers: Measurement[],
  options: SpeedupOptions = {},
): TargetCheck | undefined {
  if (peers.some((peer) => peer.status === "skipped")) return undefined;
  const { accuracy, peerName = peers.length === 1 ? peers[0].name : "the best peer" } = options;
  const target = `${minSpeedup}× ${peerName}`;
  if (!isAccurate(ours, accuracy))
    return { target, result: `tightfit is not within ${formatNumber(accuracy ?? 0)}`, isMet: false };

  // A peer that timed out counts as accurate at its timeout. If no peer is accurate, all count with their measured
  // times. Both rules can only understate the speedup.
  const accuratePeers = peers.filter((peer) => peer.status === "timeout" || isAccurate(peer, accuracy));
  const [best] = (accuratePeers.length > 0 ? accuratePeers : peers).toSorted((a, b) => a.milliseconds - b.milliseconds);
  const ratio = best.milliseconds / ours.milliseconds;
  const isLowerBound = best.status === "timeout" || accuratePeers.length === 0;
  const hasTimedOut = ours.status === "timeout";
  if (hasTimedOut && isLowerBound) return { target, result: "both timed out", isMet: false, peer: best };
  const bound = hasTimedOut ? "under" : isLowerBound ? "over" : undefined;
  return {
    target,
    result: `${bound ? `${bound} ` : ""}${formatNumber(ratio)}×`,
    isMet: !hasTimedOut && ratio >= minSpeedup,
    peer: best,
    speedup: { value: ratio, target: minSpeedup, bound },
  };
}

export function checkAtMost(quantity: string, value: number, limit: number, unit = ""): TargetCheck {
  return {
    target: `${quantity} at most ${formatNumber(limit)}${unit}`,
    result: `${formatNumber(value)}${unit}`,
    isMet: value <= limit,
  };
}
