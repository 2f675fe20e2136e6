// Decimal numbers, read in place: making a string of each cell for Number() would take most of a large file's time.

export const POINT = ".".charCodeAt(0);
export const COMMA = ",".charCodeAt(0);
const PLUS = "+".charCodeAt(0);
const MINUS = "-".charCodeAt(0);
const ZERO = "0".charCodeAt(0);
const LOWER_E = "e".charCodeAt(0);
const UPPER_E = "E".charCodeAt(0);

/** How a file writes its numbers. */
export interface NumberFormat {
  /** The character code of the decimal mark. */
  decimalMark: number;
  /** Whether digits may be grouped in threes, which is unambiguous only once the decimal mark is known. */
  allowsGrouping: boolean;
}

const decoder = new TextDecoder();

/** The powers of ten that a double holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** An integer of HEAD_DIGITS digits is exact in a double; TAIL_DIGITS more fit in double-double precision. */
const HEAD_DIGITS = 15;
const TAIL_DIGITS = 6;

/** One byte for each character of `text`, which is faster to scan than a string. Non-ASCII codes are clamped. */
export function toCharacterCodes(text: string): Uint8Array {
  const codes = new Uint8Array(text.length);
  if (new TextEncoder().encodeInto(text, codes).read === text.length) return codes;
  for (let i = 0; i < codes.length; i++) codes[i] = Math.min(text.charCodeAt(i), 0xff);
  return codes;
}

/**
 * Reads the number that starts at `start` into `out[outIndex]`, rounded exactly as `Number` rounds it.
 *
 * @param codes Must extend past the end of the number.
 * @param decimalMark The character code of the decimal mark.
 * @returns The position after the number, or `start` if there is none.
 */
export function scanNumber(
  codes: Uint8Array,
  start: number,
  decimalMark: number,
  out: Float64Array,
  outIndex: number,
): number {
  // Signs are unpredictable, so they are read without a branch.
  const minus = +(codes[start] === MINUS);
  const firstDigit = start + (minus | +(codes[start] === PLUS));
  let position = firstDigit;
  let digit: number;

  // The digits are head * 10^tailDigits + tail.
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  let decimals = 0;
  for (; (digit = codes[position] - ZERO) >= 0 && digit <= 9; position++) head = head * 10 + digit;
  const integerDigits = position - firstDigit;
  if (codes[position] === decimalMark) {
    const firstDecimal = ++position;
    const headEnd = firstDigit + HEAD_DIGITS + 1;
    for (; (digit = codes[position] - ZERO) >= 0 && digit <= 9 && position < headEnd; position++)
      head = head * 10 + digit;
    for (; digit >= 0 && digit <= 9; digit = codes[++position] - ZERO, tailDigits++) tail = tail * 10 + digit;
    decimals = position - firstDecimal;
  }
  if (integerDigits + decimals === 0) return start;

  if (codes[position] === LOWER_E || codes[position] === UPPER_E) {
    const sign = codes[++position];
    if (sign === MINUS || sign === PLUS) position++;
    const firstExponentDigit = position;
    let exponent = 0;
    for (; (digit = codes[position] - ZERO) >= 0 && digit <= 9; position++) exponent = exponent * 10 + digit;
    if (position === firstExponentDigit) return start;
    decimals += sign === MINUS ? exponent : -exponent;
  }

  let magnitude = NaN;
  if (integerDigits <= HEAD_DIGITS && Math.abs(decimals) < POWERS_OF_TEN.length) {
    if (tailDigits === 0) magnitude = decimals < 0 ? head * POWERS_OF_TEN[-decimals] : head / POWERS_OF_TEN[decimals];
    else if (tailDigits <= TAIL_DIGITS && decimals >= 0)
      magnitude = divideExtended(head, POWERS_OF_TEN[tailDigits], tail, POWERS_OF_TEN[decimals]);
  }
  if (Number.isNaN(magnitude))
    magnitude = Number(decoder.decode(codes.subarray(firstDigit, position)).replace(",", "."));
  out[outIndex] = (1 - 2 * minus) * magnitude;
  return position;
}

/** (head * shift + tail) / divisor in double-double precision, or NaN if it is too near a rounding tie. */
function divideExtended(head: number, shift: number, tail: number, divisor: number): number {
  const high = head * shift;
  const low = computeProductError(head, shift, high) + tail;
  const quotient = high / divisor;
  const product = quotient * divisor;
  const correction = (high - product - computeProductError(quotient, divisor, product) + low) / divisor;
  // An upper bound on the rounding error of `correction`.
  const margin = Math.abs(correction) * 1e-15 + quotient * 1e-27;
  const rounded = quotient + (correction + margin);
  return rounded === quotient + (correction - margin) ? rounded : NaN;
}

/** a * b − product exactly, where product is a * b rounded (Dekker). */
function computeProductError(a: number, b: number, product: number): number {
  const aHigh = getHighHalf(a);
  const bHigh = getHighHalf(b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

function getHighHalf(value: number): number {
  const scaled = value * (2 ** 27 + 1);
  return scaled - (scaled - value);
}

const scanResult = new Float64Array(1);
const scratchCodes = new Uint8Array(64);

/** The number that the whole of `text` spells, or NaN. */
export function parseNumber(text: string, decimalMark: number = POINT): number {
  const codes = text.length < scratchCodes.length ? scratchCodes : new Uint8Array(text.length + 1);
  for (let i = 0; i < text.length; i++) codes[i] = toAsciiCode(text.charCodeAt(i));
  codes[text.length] = 0;
  const end = scanNumber(codes, 0, decimalMark, scanResult, 0);
  if (end > 0 && end === text.length) return scanResult[0];
  if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return NaN;
}

/** The ASCII code for a typographic minus or a full-width form. */
function toAsciiCode(code: number): number {
  if (code < 0x80) return code;
  if (code === 0x2212) return MINUS;
  return code >= 0xff01 && code <= 0xff5e ? code - 0xfee0 : 0xff;
}
