import type { CaseResult, Measurement, TargetCheck } from "./measurement.js";

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function formatNumber(value: number): string {
  if (value === 0 || Math.abs(value) >= 0.01) return threeDigits.format(value);
  return value.toExponential(1).replace(".0e", "e");
}

export function formatDuration(milliseconds: number): string {
  return milliseconds < 1000 ? `${formatNumber(milliseconds)} ms` : `${formatNumber(milliseconds / 1000)} s`;
}

export function formatMeasurement({ milliseconds, accuracy, megabytes, status, note }: Measurement): string {
  const time = `${status === "timeout" ? "timed out at " : ""}${formatDuration(milliseconds)}`;
  const details = [
    accuracy === undefined ? undefined : formatNumber(accuracy),
    megabytes === undefined ? undefined : `${formatNumber(megabytes)} MB`,
    note,
  ].filter((detail) => detail !== undefined);
  return details.length > 0 ? `${time} (${details.join(", ")})` : time;
}

export function formatCheck({ target, result, isMet }: TargetCheck, missedLabel = "MISSED"): string {
  return `${target}: ${result}, ${isMet ? "met" : missedLabel}`;
}

/** Formats every measurement and check for the terminal. */
export function formatResult({ ours, peers = [], checks }: CaseResult): string {
  return [
    ...[ours, ...peers]
      .filter(({ status }) => status !== "skipped")
      .map((each) => `${each.name}: ${formatMeasurement(each)}`),
    ...checks.filter((check) => check !== undefined).map((check) => formatCheck(check)),
  ]
    .map((line) => `    ${line}`)
    .join("\n");
}
