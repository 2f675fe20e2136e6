// Number formatting without Intl, which has a high start-up cost and locale-dependent output.

import type { Bracket } from "@tightfit/core";

/** A smaller number needs no digit separator, and may be a year. */
const MIN_GROUPED_MAGNITUDE = 1e4;

/** Formats `digits` significant digits, with an exponent only for very large and very small numbers. */
export function formatNumber(value: number, digits = 4): string {
  if (Number.isNaN(value)) return "undefined";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "-∞";
  const rounded = Number(value.toPrecision(digits));
  const magnitude = Math.abs(rounded);
  if (magnitude >= MIN_GROUPED_MAGNITUDE && magnitude < 1e9) return String(rounded).replace(/\d+/, groupDigits);
  if (magnitude === 0 || (magnitude >= 1e-4 && magnitude < 1e9)) return String(rounded);
  return value.toExponential(digits - 1).replace(/\.?0*e\+?/, "e");
}

/** Rounds toward −∞, so that the result is still a lower bound. */
export function formatLower(value: number, digits = 4): string {
  return formatNumber(-roundUp(-value, digits), digits);
}

/** Rounds toward +∞, so that the result is still an upper bound. */
export function formatUpper(value: number, digits = 4): string {
  return formatNumber(roundUp(value, digits), digits);
}

function roundUp(value: number, digits: number): number {
  const nearest = Number(value.toPrecision(digits));
  if (!(nearest < value)) return nearest;
  const exponent = Number(value.toExponential().split("e")[1]);
  return nearest + Number(`1e${exponent - digits + 1}`);
}

/** Formats both endpoints with outward rounding. */
export function formatInterval({ lower, upper }: Bracket, digits = 4): string {
  if (lower === upper && !Number.isFinite(lower)) return formatNumber(lower);
  if (upper === Infinity && lower !== -Infinity) return `at least ${formatLower(lower, digits)}`;
  if (lower === -Infinity && upper !== Infinity) return `at most ${formatUpper(upper, digits)}`;
  return `${formatLower(lower, digits)} to ${formatUpper(upper, digits)}`;
}

/** Formats one number if the endpoints agree to `digits` digits, and an interval otherwise. */
export function formatBracket(bracket: Bracket, digits = 4): string {
  const lower = formatNumber(bracket.lower, digits);
  return lower === formatNumber(bracket.upper, digits) ? lower : formatInterval(bracket, digits);
}

/** Formats `fraction` as a percentage, adding digits so that a value below 1 is never shown as 100%. */
export function formatPercent(fraction: number, digits = 3): string {
  const text = formatNumber(100 * fraction, digits);
  return text === "100" && fraction < 1 && digits < 17 ? formatPercent(fraction, digits + 1) : `${text}%`;
}

export function formatCount(count: number): string {
  return groupDigits(String(Math.round(count)));
}

function groupDigits(integerText: string): string {
  return integerText.replace(/\B(?=(\d{3})+$)/g, ",");
}

export function formatPlural(count: number, singular: string, pluralForm = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : pluralForm}`;
}

/** Formats "a, b and c", or "a, b and 7 more" if the number of items exceeds `limit`. */
export function formatList(items: readonly string[], limit = Infinity): string {
  const listedItems =
    items.length > limit ? [...items.slice(0, limit), `${formatCount(items.length - limit)} more`] : items;
  return listedItems.length < 2
    ? listedItems.join("")
    : `${listedItems.slice(0, -1).join(", ")} and ${listedItems.at(-1)}`;
}
