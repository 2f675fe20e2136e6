// For each column type, the conversion of a cell to its value.
import type { Remedy } from "@tightfit/core";
import { ZERO_PADDED_PATTERN } from "../cells.js";
import { parseDate, parseTime } from "../dates.js";
import { formatCount, LIMITS } from "../limits.js";
import { normalizeName, quote } from "../names.js";
import { DECIMAL_REMEDIES, parseFormattedNumber } from "../number-format.js";
import { COMMA, POINT, type NumberFormat } from "../numbers.js";
import { getUnitKey, isCommonUnit, splitQuantity } from "../quantity.js";
import type { ColumnType } from "../table.js";
import type { MissingValues } from "./missing.js";
import { BOOLEAN_PATTERN, NUMBER_LIKE_PATTERN } from "./profile.js";

/** Why a cell has no value. `reason` completes the sentence `"dose" is "abc", `. */
export interface InvalidCell {
  reason: string;
  remedies?: Remedy[];
}

export interface CellParser {
  /** Returns NaN for a missing cell. */
  parseText(text: string): number | InvalidCell;
  /** Validates a cell that is already a number. Absent if every number is valid. */
  checkNumber?(value: number): InvalidCell | undefined;
}

export interface ParserContext {
  columnName: string;
  numberFormat: NumberFormat;
  missing: MissingValues;
  /** The type that the file declares, if any. */
  declaredType: ColumnType | undefined;
  /** Who chose the type: inference, the option `numeric`, the caller's `types`, or the file. */
  origin: "inferred" | "numeric" | "requested" | "declared";
  hasNativeNulls: boolean;
  /** Whether the column is known to hold non-integers, so that zero padding does not indicate a code. */
  hasFractions(): boolean;
  /** Whether the current block follows the rows that the type was inferred from. */
  isPastSample(): boolean;
}

/** A long table repeats its dates, and looking one up is much faster than parsing it. */
const MAX_CACHED_DATES = 20_000;

/** @param levels The dictionary of a category, which the parser appends to. */
export function createCellParser(type: ColumnType, context: ParserContext, levels: string[]): CellParser {
  if (type.kind === "category") return createCategoryParser(type.levels ?? [], context, levels);
  const parser = createValueParser(type, context);
  return {
    ...parser,
    parseText: (text) => (context.missing.isTokenOrPlaceholder(text) ? NaN : parser.parseText(text)),
  };
}

function createValueParser(type: Exclude<ColumnType, { kind: "category" }>, context: ParserContext): CellParser {
  switch (type.kind) {
    case "number":
      return createNumberParser(type.unit, context);
    case "boolean": {
      const invalid = { reason: "not true, false, 1 or 0." };
      return {
        parseText: (text) => parseBoolean(text) ?? invalid,
        checkNumber: (value) => (value === 0 || value === 1 ? undefined : invalid),
      };
    }
    case "time": {
      const invalid = { reason: "not a time of day such as 14:30." };
      return {
        parseText: (text) => (Number.isNaN(parseTime(text)) ? invalid : parseTime(text)),
        checkNumber: () => invalid,
      };
    }
    case "date": {
      const invalid = { reason: `not a valid ${type.order ? `${type.order} ` : ""}date. Write it as YYYY-MM-DD.` };
      const ambiguous = { reason: "a date whose day and month are ambiguous. Write the dates as YYYY-MM-DD." };
      const parsedDates = new Map<string, number>();
      const parseText = (text: string): number | InvalidCell => {
        const cached = parsedDates.get(text);
        if (cached !== undefined) return cached;
        const value = parseDate(text, type.order ?? "day-first");
        const isAmbiguous = !type.order && !/^\d{4}/.test(text) && !Object.is(value, parseDate(text, "month-first"));
        if (isAmbiguous || Number.isNaN(value)) return isAmbiguous ? ambiguous : invalid;
        // A substring would keep its whole chunk of the file alive.
        if (parsedDates.size < MAX_CACHED_DATES) parsedDates.set(structuredClone(text), value);
        return value;
      };
      return { parseText, checkNumber: () => invalid };
    }
  }
}

function parseBoolean(text: string): number | undefined {
  return BOOLEAN_PATTERN.test(text) ? Number(text.toLowerCase() === "true") : undefined;
}

function createNumberParser(unit: string | undefined, context: ParserContext): CellParser {
  const { columnName, numberFormat, missing, origin, declaredType } = context;
  const expectation = `${origin === "requested" ? "the model expects" : "other rows have"} ${unit ? `the unit ${quote(unit)}` : "no unit"}`;
  const unitMismatch = { reason: `but ${expectation}. Convert the column to one unit.` };
  const unitKey = unit && getUnitKey(unit);

  function parseText(text: string): number | InvalidCell {
    if (ZERO_PADDED_PATTERN.test(text)) {
      if (origin !== "inferred" || context.hasFractions()) return Number(text);
      const remedies = ["categorical", "numeric"].map((option) => ({ option, value: columnName }));
      return { reason: "a zero-padded code in a column of numbers.", remedies };
    }
    if (BOOLEAN_PATTERN.test(text) && origin !== "inferred") return parseBoolean(text) ?? NaN;
    const quantity = splitQuantity(text);
    if (quantity && getUnitKey(quantity.unit) === unitKey) {
      const amount = parseFormattedNumber(quantity.amount, numberFormat);
      if (missing.numbers.includes(amount)) return NaN;
      // Shifting the exponent gives the nearest double, as a spreadsheet stores it; 0.7 / 100 does not.
      if (!Number.isNaN(amount)) return unit === "%" ? Number(`${amount}e-2`) || amount / 100 : amount;
    } else if (quantity && (unit || isCommonUnit(quantity.unit) || !quantity.isAttached)) {
      return unitMismatch;
    }
    if (/^[-+]?\d+([.,]\d+)+$/.test(quantity?.amount ?? text)) {
      return describeDecimalMismatch(quantity?.amount ?? text, context);
    }
    if (/\d/.test(text)) return { reason: "not a plain number. Write it as a bare number, such as -1234.5." };
    const remedies = [
      { option: "missingValue", value: text },
      { option: "categorical", value: columnName },
    ];
    return { reason: "not a plain number. Correct or empty it.", remedies };
  }

  const declaredUnit = declaredType?.kind === "number" ? declaredType.unit : undefined;
  // A percent format only changes how a workbook displays a fraction, so it is compatible with no unit.
  if (declaredUnit === unit || (declaredUnit === "%" && unit === undefined)) return { parseText };
  if (declaredUnit)
    return { parseText, checkNumber: () => ({ reason: `in the unit ${quote(declaredUnit)}, ${unitMismatch.reason}` }) };
  if (origin !== "requested") return { parseText, checkNumber: (value) => (value === 0 ? undefined : unitMismatch) };
  if (unit !== "%") return { parseText };
  const invalidFraction = { reason: `but ${expectation}. Write it with a percent sign, or as a fraction.` };
  return { parseText, checkNumber: (value) => (Math.abs(value) > 1 ? invalidFraction : undefined) };
}

/** Suggests a decimal mark only if it reads `text` and does not contradict the column's other cells. */
function describeDecimalMismatch(text: string, context: ParserContext): InvalidCell {
  const remedies = DECIMAL_REMEDIES.filter(({ value }) => {
    const decimalMark = value === "comma" ? COMMA : POINT;
    const isConsistent = decimalMark === context.numberFormat.decimalMark || !context.hasFractions();
    return isConsistent && !Number.isNaN(parseFormattedNumber(text, { decimalMark, allowsGrouping: true }));
  });
  return { reason: "not a plain number. The file should keep to one decimal mark.", remedies };
}

/** Booleans get one spelling, since each program that writes them has its own. */
function normalizeLevel(text: string): string {
  return BOOLEAN_PATTERN.test(text) ? text.toLowerCase() : normalizeName(text);
}

/** The number of numeric levels that an inferred category may have before they must be a minority. */
const MAX_UNCHECKED_NUMERIC_LEVELS = 10;

function createCategoryParser(knownLevels: string[], context: ParserContext, levels: string[]): CellParser {
  const { missing, origin, hasNativeNulls, columnName } = context;
  /** Keyed by both the raw and the normalized spelling. */
  const codes = new Map<string, number>();
  let [numericLevelCount, hasPaddedLevel] = [0, false];

  function addLevel(text: string): number {
    // A substring would keep its whole chunk of the file alive.
    const copy = structuredClone(text);
    const level = normalizeLevel(copy);
    const code = codes.get(level) ?? levels.push(level) - 1;
    codes.set(level, code).set(copy, code);
    return code;
  }

  const isMissing = (text: string): boolean => missing.isToken(text) && !(missing.isDefault && hasNativeNulls);
  for (const level of knownLevels) if (origin === "requested" || !isMissing(level)) addLevel(level);

  function parseText(text: string): number | InvalidCell {
    const code = codes.get(text);
    if (code !== undefined) return code;
    if (isMissing(text)) return NaN;
    if (levels.length >= LIMITS.levels) {
      return {
        reason: `one of over ${formatCount(LIMITS.levels)} different values, too many for a category.`,
        remedies: [],
      };
    }
    hasPaddedLevel ||= ZERO_PADDED_PATTERN.test(text);
    if (NUMBER_LIKE_PATTERN.test(text)) numericLevelCount++;
    const isMostlyNumeric = numericLevelCount > Math.max(MAX_UNCHECKED_NUMERIC_LEVELS, 0.9 * levels.length);
    if (origin === "inferred" && isMostlyNumeric && !hasPaddedLevel && context.isPastSample()) {
      const remedies = [
        { option: "categorical", value: columnName },
        { option: "missingValue", value: levels[0] },
      ];
      return {
        reason: `a number, like most of its values, but its first rows hold text such as ${quote(levels[0])}.`,
        remedies,
      };
    }
    return addLevel(text);
  }
  return { parseText };
}
