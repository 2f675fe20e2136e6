// Decimal marks and digit grouping in text.
import { InputError, type Remedy } from "@tightfit/core";
import { quote } from "./names.js";
import { COMMA, parseNumber, POINT, type NumberFormat } from "./numbers.js";
import { splitQuantity } from "./quantity.js";
import type { ReadOptions } from "./options.js";

export const PLAIN_FORMAT: NumberFormat = { decimalMark: POINT, allowsGrouping: false };

export const DECIMAL_REMEDIES: Remedy[] = ["point", "comma"].map((value) => ({ option: "decimal", value }));

/** The first also matches the Indian system, as in 12,34,567. */
const GROUPED_WITH_POINT = /^[-+−]?[1-9]\d{0,2}([,'’\s])(?:(?:\d{3}\1)*|(?:\d\d,)+)\d{3}(\.\d+)?$/;
const GROUPED_WITH_COMMA = /^[-+−]?[1-9]\d{0,2}([.'’\s])(?:\d{3}\1)*\d{3}(,\d+)?$/;

/** The number of cells with a decimal or grouping mark after which inference stops. */
const MAX_SAMPLE_CELLS = 2000;

function findGroupSeparator(text: string, decimalMark: number): string | undefined {
  return (decimalMark === POINT ? GROUPED_WITH_POINT : GROUPED_WITH_COMMA).exec(text)?.[1];
}

/** Returns the number that `text` spells in the given format, or NaN. */
export function parseFormattedNumber(text: string, { decimalMark, allowsGrouping }: NumberFormat): number {
  const separator = allowsGrouping ? findGroupSeparator(text, decimalMark) : undefined;
  return parseNumber(separator === undefined ? text : text.replaceAll(separator, ""), decimalMark);
}

/** Infers the format from the cells that parse with only one decimal mark: "1,234" parses with both. */
export function inferNumberFormat(
  tableName: string,
  preview: string[][],
  separator: string,
  { decimal }: ReadOptions,
): NumberFormat {
  if (decimal !== undefined) return { decimalMark: decimal === "comma" ? COMMA : POINT, allowsGrouping: true };
  let [pointCount, commaCount] = [0, 0];
  let ambiguousText: string | undefined;
  const samples: string[] = [];
  let sampleCount = 0;
  for (const cell of preview.values().flatMap((row) => row)) {
    if (!/\d[.,'’\s]\d/.test(cell)) continue;
    // The usual cell needs no parsing: it counts for the point, and has no grouping if that is the decimal mark.
    if (separator === "," && /^-?\d+\.\d+$/.test(cell)) {
      if (++sampleCount > MAX_SAMPLE_CELLS) break;
      pointCount++;
      continue;
    }
    const quantity = splitQuantity(cell.trim());
    const text = quantity?.amount ?? cell.trim();
    const [parsesWithPoint, parsesWithComma] = [POINT, COMMA].map(
      (decimalMark) => !Number.isNaN(parseFormattedNumber(text, { decimalMark, allowsGrouping: true })),
    );
    if (!parsesWithPoint && !parsesWithComma) continue;
    samples.push(text);
    if (++sampleCount > MAX_SAMPLE_CELLS) break;
    // Locales with a decimal comma neither separate fields by commas nor write $1,234.
    const impliesPoint = text.includes(".") ? separator === "," : /^-?[$£]/.test(cell.trim());
    if (parsesWithPoint && (!parsesWithComma || impliesPoint)) pointCount++;
    else if (!parsesWithPoint) commaCount++;
    else if (/[.,]/.test(text)) ambiguousText ??= text;
  }
  if (ambiguousText !== undefined && pointCount + commaCount === 0) {
    const problem = `${tableName} has numbers such as ${quote(ambiguousText)}, whose mark may separate decimals or thousands.`;
    throw new InputError(problem, DECIMAL_REMEDIES);
  }
  const decimalMark = commaCount > pointCount ? COMMA : POINT;
  const isConsistent = Math.min(pointCount, commaCount) === 0;
  return { decimalMark, allowsGrouping: isConsistent && samples.some((text) => findGroupSeparator(text, decimalMark)) };
}
