// Numbers with a unit, a currency or a percent sign.

export interface Quantity {
  /** The signed number, still in the file's number format. */
  amount: string;
  unit: string;
  /** Whether the unit directly follows the digits, as in 60bhp, which is also the form of codes such as 2WD. */
  isAttached: boolean;
}

const AMOUNT = String.raw`(?:\d+(?:[.,'’\s]\d+)*|[.,]\d+)(?:[eE][-+]?\d+)?`;
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|Rs\.?`;
const UNIT_WORD = String.raw`[\p{L}\p{Sc}%％‰°℃℉][\p{L}\p{Sc}°/·^²³.]*(?:(?<=[m^])[23])?`;
const PREFIXED_PATTERN = new RegExp(String.raw`^([-+−]?)(${CURRENCY})\s?([-+−]?${AMOUNT})$`, "u");
const SUFFIXED_PATTERN = new RegExp(String.raw`^([-+−]?${AMOUNT})(\s?)(${UNIT_WORD}(?: ${UNIT_WORD})?)$`, "u");

const MAX_QUANTITY_LENGTH = 80;

const COMMON_UNIT_PATTERN =
  /[\p{Sc}%‰°℃℉/²³]|^([kcmµμn]?m|[kmµμ]?g|[mcd][lL]|lbs?|oz|ft|mi|mph|b?hp|cc|[kM]Wh?|[kMG]?Hz|[kKMGT]B|ms|sec|min|hrs?|[kKM])$/u;

/** Splits text such as `60 bhp`, `-$1.5`, `($1,200)` or `37%`. Returns undefined for any other form. */
export function splitQuantity(text: string): Quantity | undefined {
  // The Unicode patterns take milliseconds to compile, so exclude words and names such as x1 first.
  if (text.length > MAX_QUANTITY_LENGTH || !/^(?![a-z]|[A-Z]\d).*\d/.test(text)) return undefined;
  // Accounting formats put a negative amount in parentheses.
  const signedText = text.replace(/^(\p{Sc}?)\s*\((.+)\)$/u, "-$1$2");
  const prefixed = PREFIXED_PATTERN.exec(signedText);
  if (prefixed) return { amount: prefixed[1] + prefixed[3], unit: prefixed[2], isAttached: false };
  const suffixed = SUFFIXED_PATTERN.exec(signedText);
  if (!suffixed) return undefined;
  const [, amount, space, unit] = suffixed;
  const isOrdinal = space === "" && /^(st|nd|rd|th)\b/i.test(unit);
  return isOrdinal ? undefined : { amount, unit: unit.replace("％", "%"), isAttached: space === "" };
}

/** Whether one occurrence after a number is enough to identify `unit` as a unit. */
export function isCommonUnit(unit: string): boolean {
  return COMMON_UNIT_PATTERN.test(unit);
}

/** Maps "year" and "years" to one key. Letter case is significant: mW is not MW. */
export function getUnitKey(unit: string): string {
  return unit.replace(/(?<=^\p{L}{3,})s$/u, "");
}
