// Parses a penalty from text: short forms such as `group`, `box:0,1` and `lasso+monotone(dose)`, or JSON.
import { InputError } from "@tightfit/core";
import { findNearestName } from "@tightfit/core/internal";
import {
  type FieldDefinition,
  formatShortForm,
  getDefinition,
  getShortName,
  PENALTY_KINDS,
  type PenaltyKind,
} from "@tightfit/penalties/internal";
import { quote } from "@tightfit/tables/internal";
import { ROW_OF_ONES } from "./named-fields.js";
import type { TablePenaltySpec, TablePenaltyTerm } from "./named-spec.js";

/** A plus sign before a name, but not the sign in `+inf` or `1e+3`. */
const TERM_SEPARATOR = /\+(?=\s*(?!inf)[a-z])/gi;
/** The name, the columns in parentheses, and the text after them. Column names may contain any character. */
const TERM_PATTERN = /^([^(:<>=]*)(?:\((.*)\))?\s*([:<>=].*)?$/s;
const COMPARISON_PATTERN = /^(<=|>=|==?)(.*)$/s;

/** Names for a kind with some fields set. The term's arguments are the kind's remaining fields. */
const PRESETS = new Map<string, { kind: PenaltyKind } & Record<string, unknown>>([
  ["trend-filter", { kind: "total-variation", order: 2 }],
  ["increasing", { kind: "monotone" }],
  ["decreasing", { kind: "monotone", decreasing: true }],
]);

export function parsePenalty(text: string): TablePenaltySpec {
  if (!/^\s*[[{]/.test(text)) return splitOutsideParentheses(text, TERM_SEPARATOR).map(parseTerm);
  try {
    return JSON.parse(text) as TablePenaltySpec;
  } catch (error) {
    throw new InputError(`The penalty is not valid JSON: ${(error as Error).message}.`);
  }
}

function parseTerm(termText: string): TablePenaltyTerm {
  const [, nameText, columnText, suffix = ""] = TERM_PATTERN.exec(termText) ?? [];
  if (nameText === undefined) {
    throw new InputError(
      `The penalty ${quote(termText)} should be written NAME(COLUMNS):ARGUMENTS, as in lasso(a,b):2.`,
    );
  }
  const name = nameText.trim().toLowerCase();
  const columns = columnText === undefined ? undefined : splitList(columnText.trim());
  const term =
    name === "sum" || name === "zero-sum"
      ? parseSumConstraint(name === "sum" ? suffix : suffix.replace(/^$/, "=0"), termText)
      : parseArguments(nameText.trim(), suffix, termText);
  return { ...term, ...(columns && { columns }) } as TablePenaltyTerm;
}

function parseArguments(nameText: string, suffix: string, termText: string): object {
  const name = nameText.toLowerCase();
  const preset = PRESETS.get(name);
  const kind = preset?.kind ?? PENALTY_KINDS.find((other) => other === name || getShortName(other) === name);
  if (!kind) throw createUnknownNameError(nameText);

  const { fields, shortForm } = getDefinition(kind);
  if ("matrix" in fields) {
    throw new InputError(
      `The penalty ${kind} has no short form. Write it as JSON, such as {"kind": "${kind}", "matrix": [{"a": 1, "b": -1}]}.`,
    );
  }
  const { required = [], optional = [] } = shortForm;
  const fieldNames = [...required, ...optional];
  const argumentText = suffix.slice(1).trim();
  const syntax = fields[fieldNames[0]]?.syntax;
  const isSingleArgument = argumentText !== "" && (syntax === "list" || syntax === "groups");
  const valueTexts = isSingleArgument ? [argumentText] : splitList(argumentText);
  if (/^[<>=]/.test(suffix) || valueTexts.length < required.length || valueTexts.length > fieldNames.length) {
    const usage = formatShortForm(kind).replace(getShortName(kind), preset ? name : "$&");
    throw new InputError(`The penalty ${quote(termText)} should be written ${usage}.`);
  }
  const entries = valueTexts.map((text, i) => [fieldNames[i], parseField(fields[fieldNames[i]], text, termText)]);
  return { kind, ...preset, ...Object.fromEntries(entries) };
}

/** Parses the comparison of `sum(a,b)<=1`. */
function parseSumConstraint(comparison: string, termText: string): object {
  const [, operator, boundText] = COMPARISON_PATTERN.exec(comparison) ?? [];
  if (operator === undefined) {
    throw new InputError(`The penalty ${quote(termText)} should be written like sum=1, sum(a,b)<=1 or sum(a,b)>=0.`);
  }
  const bound = parseExtendedReal(boundText.trim(), termText);
  return {
    kind: "linear-constraint",
    matrix: [ROW_OF_ONES],
    lower: operator === "<=" ? -Infinity : bound,
    upper: operator === ">=" ? Infinity : bound,
  };
}

function createUnknownNameError(name: string): InputError {
  const shortNames = [...PENALTY_KINDS.map(getShortName), ...PRESETS.keys(), "sum", "zero-sum"];
  const isElasticNet = /^elastic/i.test(name);
  const nearest = !isElasticNet && findNearestName(name, shortNames);
  const hint = nearest ? ` Did you mean "${nearest}"?` : "";
  return new InputError(
    `${quote(name)} is not a penalty.${hint} The kinds are ${shortNames.join(", ")}.`,
    isElasticNet ? [{ option: "l1Ratio", value: 0.5 }] : [],
  );
}

function parseField({ syntax = "number" }: FieldDefinition, text: string, termText: string): unknown {
  switch (syntax) {
    case "number":
      return parseExtendedReal(text, termText);
    case "word":
      return text.toLowerCase();
    case "list":
      return splitList(text).map((item) => parseExtendedReal(item, termText));
    case "groups":
      return splitOutsideParentheses(text, /\//g).map(splitList);
  }
}

function splitList(text: string): string[] {
  return text === "" ? [] : splitOutsideParentheses(text, /,/g).map((item) => item.trim());
}

/** Splits at the one-character matches of `separator`, except within parentheses, as in the name `speed (km/h)`. */
function splitOutsideParentheses(text: string, separator: RegExp): string[] {
  // Mask the balanced parentheses from the inside out, which preserves all offsets.
  let [masked, previous] = [text, ""];
  while (masked !== previous) {
    previous = masked;
    masked = masked.replace(/\([^()]*\)/g, (match) => "_".repeat(match.length));
  }
  const ends = [...Array.from(masked.matchAll(separator), ({ index }) => index), text.length];
  return ends.map((end, k) => text.slice(k === 0 ? 0 : ends[k - 1] + 1, end));
}

function parseExtendedReal(text: string, termText: string): number {
  // A leading zero indicates a decimal comma: "box:0,05" must not be parsed as the bounds 0 and 5.
  const hasLeadingZero = /^0\d/.test(text);
  const value = text === "" || hasLeadingZero ? NaN : Number(text.replace(/inf(inity)?$/i, "Infinity"));
  if (!Number.isNaN(value)) return value;
  const hint = hasLeadingZero ? " Write decimals with a point, as in 0.05." : "";
  throw new InputError(`In the penalty ${quote(termText)}, ${quote(text)} is not a number.${hint}`);
}
