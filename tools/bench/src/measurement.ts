/** The measurement of one implementation. */
export interface Measurement<Output = unknown> {
  name: string;
  /** A lower bound, if the run timed out. */
  milliseconds: number;
  output?: Output;
  /** The error, as the case defines it. Smaller is better. */
  accuracy?: number;
  /** The process's peak resident memory. */
  megabytes?: number;
  status?: "timeout" | "skipped";
  note?: string;
}

export interface TargetCheck {
  target: string;
  result: string;
  isMet: boolean;
  /** For a speedup check: the best peer. */
  peer?: Measurement;
  /** `bound` is set if the true speedup is over or under `value`. */
  speedup?: { value: number; target: number; bound?: "over" | "under" };
}

export interface CaseResult {
  ours: Measurement;
  peers?: Measurement[];
  checks: (TargetCheck | undefined)[];
  /** A table of the case's own, for the generated part of the page with this name. */
  part?: { name: string; markdown: string };
}
