import { DEFAULT_MISSING_TOKENS } from "../cells.js";
import { parseFormattedNumber, PLAIN_FORMAT } from "../number-format.js";
import type { NumberFormat } from "../numbers.js";

/** Placeholders and spreadsheet errors. In a category they are levels: "-" may be a sign or a grade. */
export const PLACEHOLDER_PATTERN =
  /^(\?|[-–—]{1,3}|\.{1,3}|n\.a\.|#(DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!|NV|WERT!|VALEUR!)|Err:\d+)$/i;

/** The cells that denote a missing value: the option `missingValue`, or else the defaults. */
export class MissingValues {
  /** The tokens that are numbers, which match by value: -999 also matches -999.0. */
  readonly numbers: readonly number[];
  readonly isDefault: boolean;
  readonly #tokens: ReadonlySet<string>;

  constructor(tokens: readonly string[] | undefined, numberFormat: NumberFormat) {
    this.isDefault = tokens === undefined;
    this.#tokens = tokens ? new Set(tokens.map((token) => String(token).trim())) : DEFAULT_MISSING_TOKENS;
    this.numbers = [...this.#tokens]
      .flatMap((token) => [parseFormattedNumber(token, numberFormat), parseFormattedNumber(token, PLAIN_FORMAT)])
      .filter((value) => !Number.isNaN(value));
  }

  isToken(text: string): boolean {
    return this.#tokens.has(text);
  }

  /** Whether `text` is missing in a column that is not a category. */
  isTokenOrPlaceholder(text: string): boolean {
    return this.#tokens.has(text) || (this.isDefault && PLACEHOLDER_PATTERN.test(text));
  }
}
