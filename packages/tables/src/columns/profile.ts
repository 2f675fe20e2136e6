// Type inference for one column, from the frequencies of its cells.
import { ZERO_PADDED_PATTERN } from "../cells.js";
import { parseDate, parseTime, type DateOrder } from "../dates.js";
import { getUnitKey, isCommonUnit, splitQuantity } from "../quantity.js";
import type { Block, ColumnType } from "../table.js";
import type { MissingValues } from "./missing.js";

export const BOOLEAN_PATTERN = /^(true|false)$/i;

/** Text that was meant as a number, whether or not it parses: 1,234 or <5 or (12). */
export const NUMBER_LIKE_PATTERN = /^[(<>≤≥~+−-]?\s?\p{Nd}[\p{Nd}.,'’\s]*[-)]?$/u;

const MAX_DISTINCT_CELLS = 2000;

/** How many distinct amounts an unfamiliar suffix must follow to count as a unit. Codes such as 2WD have few. */
const MIN_DISTINCT_AMOUNTS = { attached: 6, spaced: 2 };

export class ColumnProfile {
  /** Whether any cell was parsed as a number, which discards its spelling. */
  hasParsedNumbers = false;
  /** The frequency of each non-missing cell, for the first {@link MAX_DISTINCT_CELLS} distinct cells. */
  readonly #counts = new Map<number | string, number>();
  /** The order of the first date that is valid in only one order. */
  #dateOrder: DateOrder | undefined;
  #hasAmbiguousDate = false;

  constructor(readonly missing: MissingValues) {}

  addBlock({ rowCount, columnCount, numbers, texts }: Block, position: number): void {
    const cells = texts.get(position);
    for (let row = 0; row < rowCount; row++) {
      const cell = cells?.[row] ?? numbers[row * columnCount + position];
      if (Number.isNaN(cell)) continue;
      if (typeof cell === "number") this.hasParsedNumbers = true;
      const count = this.#counts.get(cell);
      if (count !== undefined) {
        this.#counts.set(cell, count + 1);
        continue;
      }
      if (typeof cell === "string" && !this.#dateOrder) this.#recordDateOrder(cell);
      if (this.#counts.size < MAX_DISTINCT_CELLS && !this.#isMissing(cell)) this.#counts.set(cell, 1);
    }
  }

  /** Whether more rows are needed: there is no value yet, or the day and month of the dates cannot be told apart. */
  isUndetermined(): boolean {
    return this.#counts.size === 0 || (this.#hasAmbiguousDate && !this.#dateOrder);
  }

  /** A type fits if it fits the majority. The other cells are reported when the column is converted. */
  inferType(): ColumnType {
    const cells = [...this.#counts.keys()];
    const texts = cells.filter((cell) => typeof cell === "string");
    if (texts.length === 0) return { kind: "number" };
    if (cells.every((cell) => cell === 0 || cell === 1 || BOOLEAN_PATTERN.test(String(cell))))
      return { kind: "boolean" };
    if (this.#isMajority(texts.filter(isDate))) {
      const order = this.#dateOrder;
      return { kind: "date", ...(order && { order }) };
    }
    if (this.#isMajority(texts.filter((text) => !Number.isNaN(parseTime(text))))) return { kind: "time" };
    const isCode = (cell: number | string): boolean =>
      typeof cell === "string" || (Number.isInteger(cell) && cell >= 0);
    if (texts.some((text) => ZERO_PADDED_PATTERN.test(text)) && cells.every(isCode)) return { kind: "category" };
    const quantities = new Set(this.#groupByUnit().flat());
    const words = texts.filter((text) => !quantities.has(text) && !NUMBER_LIKE_PATTERN.test(text));
    return this.#isMajority(words) ? { kind: "category" } : this.inferNumberType();
  }

  /** Returns the number type with the most frequent unit, unless bare numbers are more frequent. */
  inferNumberType(): ColumnType {
    const [texts] = this.#groupByUnit().sort((a, b) => this.#countCells(b) - this.#countCells(a));
    const bareNumbers = [...this.#counts.keys()].filter((cell) => typeof cell === "number" && cell !== 0);
    if (!texts || this.#countCells(texts) < this.#countCells(bareNumbers)) return { kind: "number" };
    return { kind: "number", unit: splitQuantity(texts[0])?.unit };
  }

  #isMissing(cell: number | string): boolean {
    return typeof cell === "number" ? this.missing.numbers.includes(cell) : this.missing.isTokenOrPlaceholder(cell);
  }

  #recordDateOrder(text: string): void {
    if (!/(^| )\d{1,2}[-/]\d{1,2}[-/]\d\d/.test(text)) return;
    const validOrders = (["day-first", "month-first"] as const).filter(
      (order) => !Number.isNaN(parseDate(text, order)),
    );
    if (validOrders.length === 1) this.#dateOrder = validOrders[0];
    this.#hasAmbiguousDate ||= validOrders.length === 2;
  }

  /** Returns the distinct texts of each unit. */
  #groupByUnit(): string[][] {
    const quantities = [...this.#counts.keys()].flatMap((text) => {
      const quantity = typeof text === "string" && splitQuantity(text);
      return quantity ? [{ ...quantity, text }] : [];
    });
    return [...Map.groupBy(quantities, ({ unit }) => getUnitKey(unit)).values()]
      .filter(([{ unit, isAttached }, ...others]) => {
        return isCommonUnit(unit) || others.length + 1 >= MIN_DISTINCT_AMOUNTS[isAttached ? "attached" : "spaced"];
      })
      .map((group) => group.map(({ text }) => text));
  }

  #countCells(cells: (number | string)[]): number {
    return cells.reduce((total: number, cell) => total + (this.#counts.get(cell) ?? 0), 0);
  }

  /** Requires a majority of the distinct values too, so that numbers among many a "none" do not become levels. */
  #isMajority(texts: string[]): boolean {
    return (
      2 * texts.length > this.#counts.size && 2 * this.#countCells(texts) > this.#countCells([...this.#counts.keys()])
    );
  }
}

function isDate(text: string): boolean {
  return (
    /\d\d/.test(text) && !(Number.isNaN(parseDate(text, "day-first")) && Number.isNaN(parseDate(text, "month-first")))
  );
}
