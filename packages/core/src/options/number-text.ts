// Numbers as they are typed in a flag or a form field: the decimal mark is a point, and a comma separates list items.
import { formatValue, InputError } from "../errors.js";

const DECIMAL_COMMA_PATTERN = /^[+-]?\d+,\d+(e[+-]?\d+)?$/i;
const GROUPED_INTEGER_PATTERN = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/;

/** Parses one number. `inf` and `infinity` are accepted in any case. */
export function parseNumber(name: string, text: string): number {
  const trimmed = text.trim();
  const value = trimmed === "" ? NaN : Number(trimmed.replace(/inf(inity)?$/i, "Infinity"));
  if (!Number.isNaN(value)) return value;
  const hint = DECIMAL_COMMA_PATTERN.test(trimmed) || GROUPED_INTEGER_PATTERN.test(trimmed) ? formatHint(trimmed) : "";
  throw new InputError(`${name} is ${formatValue(text)}, but must be a number.${hint}`);
}

/** Parses comma-separated numbers, and rejects a comma that appears to be a decimal mark or a digit separator. */
export function parseNumberList(name: string, text: string): number[] {
  const items = text.trim().split(",");
  // No list has an item such as 05 or 000, or is 0,5,0,25. The list 0,5 is ambiguous.
  const isOnlyFractions = /^-?0,[1-9]\d*([,; ]+-?0,[1-9]\d*)*$/.test(text.trim());
  const index = isOnlyFractions ? 1 : items.findIndex((item, i) => i > 0 && /^0\d|^\d+[; ]+\d/.test(item));
  if (index < 0) return items.map((item) => parseNumber(name, item));
  const number = GROUPED_INTEGER_PATTERN.test(text.trim())
    ? text.trim()
    : `${items[index - 1].trim()},${items[index].split(/[; ]/)[0]}`;
  const listHint = isOnlyFractions && items.length === 2 ? ` For two values, write ${items[0]}.0,${items[1]}.` : "";
  throw new InputError(
    `${name} is ${formatValue(text)}, but a comma separates values.${formatHint(number)}${listHint}`,
  );
}

function formatHint(number: string): string {
  const grouped = GROUPED_INTEGER_PATTERN.test(number) ? [number.replaceAll(",", "")] : [];
  const decimal = DECIMAL_COMMA_PATTERN.test(number) ? [number.replace(",", ".")] : [];
  const spellings = [...grouped, ...decimal];
  return spellings.length === 0 ? "" : ` Write the number ${number} as ${spellings.join(" or ")}.`;
}
