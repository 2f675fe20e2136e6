import { InputError, type Remedy } from "@tightfit/core";
import type { Advice } from "./document.js";

export interface ErrorDescription {
  message: string;
  /** Whether the user can resolve it by changing the input. */
  badInput: boolean;
}

/** A library option as it is typed on the command line. */
export function formatFlag({ option, value }: Remedy): string {
  const name = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (value === false) return `--no-${name}`;
  return value === undefined || value === true ? `--${name}` : `--${name} ${quoteShellWord(String(value))}`;
}

export function quoteShellWord(word: string): string {
  return /^[\p{L}\p{N}_.,:=/+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function formatRemedyFlags(remedies: readonly Remedy[]): string {
  return remedies.map(formatFlag).join(" ");
}

/** The values that library messages give in place of one that only the user knows. */
const PLACEHOLDER_PATTERN = /^(NAME|VALUE)$|,\.\.\.$/;

/** Whether the user has to supply the value of `remedy`. */
export function isIncompleteRemedy({ value }: Remedy): boolean {
  return value === undefined || PLACEHOLDER_PATTERN.test(String(value));
}

/** Returns the text that precedes the flags on a button that applies `remedies`. */
export function getRemedyVerb(remedies: readonly Remedy[]): string {
  return remedies.some(isIncompleteRemedy) ? "Set" : "Apply";
}

/** Returns the alternatives of `advice`. Each is a list of remedies that are applied together. */
export function groupRemedies({ remedies = [], remedyMode }: Advice): Array<readonly Remedy[]> {
  return remedyMode === "all" && remedies.length > 0 ? [remedies] : remedies.map((remedy) => [remedy]);
}

/** Returns a sentence such as "Use --missing drop or --missing mean.", or "" if `advice` has no remedies. */
export function formatAdvice(advice: Advice): string {
  const alternatives = groupRemedies(advice).map(formatRemedyFlags);
  if (alternatives.length === 0) return "";
  // A list of flags that is copied as a whole has no final period.
  return `Use ${alternatives.join(" or ")}${advice.remedyMode === "all" ? "" : "."}`;
}

/** Converts a thrown value to the message for the user. */
export function describeError(error: unknown): ErrorDescription {
  if (!(error instanceof InputError)) {
    return { message: error instanceof Error ? error.message : String(error), badInput: false };
  }
  const advice = formatAdvice(error);
  const separator = advice === "" || error.problem.endsWith("\n") ? "" : " ";
  return { message: error.problem + separator + advice, badInput: true };
}
