import type { Remedy } from "@tightfit/core";
import { NESTED } from "../cells.js";
import { quote } from "../names.js";
import { PLAIN_FORMAT } from "../number-format.js";
import { formatRowLocation, type Block, type ColumnType, type Table } from "../table.js";
import type { MissingValues } from "./missing.js";
import { createCellParser, type CellParser, type InvalidCell, type ParserContext } from "./parsers.js";

/** The first cell of a column that does not fit the column's type. */
export interface ColumnProblem {
  /** The index of the column in the table. */
  column: number;
  /** Complete sentences that name the file, the line, the column and the value. */
  problem: string;
  /** Alternatives, best first. */
  remedies: Remedy[];
}

export interface ColumnPlan {
  column: number;
  type: ColumnType;
  origin: ParserContext["origin"];
}

const NESTED_CELL: InvalidCell = { reason: "but a column cannot hold lists or records.", remedies: [] };

/** Replaces the cells of one column by their typed values, in place. */
export class ColumnConverter {
  readonly levels: string[] = [];
  readonly #parser: CellParser;
  #hasProblem = false;
  #hasFractions = false;
  #isPastSample = false;

  constructor(
    readonly table: Table,
    readonly plan: ColumnPlan,
    readonly missing: MissingValues,
    readonly problems: ColumnProblem[],
  ) {
    const context: ParserContext = {
      columnName: table.columns[plan.column],
      numberFormat: table.numberFormat ?? PLAIN_FORMAT,
      missing,
      declaredType: table.columnTypes?.[plan.column],
      origin: plan.origin,
      hasNativeNulls: table.hasNativeNulls ?? false,
      hasFractions: () => this.#hasFractions,
      isPastSample: () => this.#isPastSample,
    };
    this.#parser = createCellParser(plan.type, context, this.levels);
  }

  convert(block: Block, position: number, isPastSample: boolean): void {
    const { rowCount, columnCount, numbers, lines } = block;
    const texts = block.texts.get(position);
    const parser = this.#parser;
    this.#isPastSample = isPastSample;
    if (!texts && !parser.checkNumber && this.missing.numbers.length === 0) return;
    for (let row = 0; texts && !this.#hasFractions && row < rowCount; row++) {
      const value = numbers[row * columnCount + position];
      this.#hasFractions = value < 0 || value % 1 > 0;
    }
    for (let row = 0, offset = position; row < rowCount; row++, offset += columnCount) {
      const text = texts?.[row];
      const number = numbers[offset];
      let result: number | InvalidCell;
      if (text !== undefined) result = text === NESTED ? NESTED_CELL : parser.parseText(text);
      else if (Number.isNaN(number)) continue;
      else result = this.missing.numbers.includes(number) ? NaN : (parser.checkNumber?.(number) ?? number);
      numbers[offset] = typeof result === "number" ? result : NaN;
      if (typeof result !== "number" && !this.#hasProblem) this.#report(result, text ?? String(number), lines[row]);
    }
  }

  #report({ reason, remedies }: InvalidCell, text: string, line: number): void {
    const { column } = this.plan;
    const name = this.table.columns[column];
    this.#hasProblem = true;
    this.problems.push({
      column,
      problem: `${formatRowLocation(this.table, line)}: ${quote(name)} is ${quote(text)}, ${reason}`,
      remedies: remedies
        ? [...remedies, { option: "ignore", value: name }]
        : ["ignore", "categorical"].map((option) => ({ option, value: name })),
    });
  }
}
