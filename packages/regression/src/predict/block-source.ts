// The typed columns of a block of new rows, under the policies for missing cells and unseen levels.
import { InputError } from "@tightfit/core";
import { formatValue } from "@tightfit/core/internal";
import type { ColumnSource } from "@tightfit/preprocessing/formula";
import { BOOLEAN_LEVELS, createNonFiniteError, parseNumericLevel } from "@tightfit/preprocessing/internal";
import { NameIndex, type Table } from "@tightfit/tables";
import { formatNameList, formatRowLocation, quote, type TableScan, type TypedBlock } from "@tightfit/tables/internal";
import type { PredictOptions } from "../options/predict.js";

/** What the blocks of one scan share. */
export interface ScanContext extends Required<Pick<PredictOptions, "missing" | "unseen">> {
  table: Table;
  scan: TableScan;
  /** The position in a block of each column that the model reads. */
  positions: Map<string, number>;
  /** The level index of each dictionary code so far, or −1 for an unseen level, by list of levels. */
  levelLookups: Map<readonly string[], { names: NameIndex; indices: number[] }>;
  /** The first unseen level of each column. */
  unseenLevels: Map<string, string>;
}

export class BlockSource implements ColumnSource {
  readonly rowCount: number;
  /** The rows that get no prediction. */
  readonly droppedRows = new Set<number>();
  readonly unseenRows = new Set<number>();
  readonly #columns = new Map<string, Float64Array>();

  constructor(
    readonly context: ScanContext,
    readonly block: TypedBlock,
  ) {
    this.rowCount = block.rowCount;
  }

  formatLocation(row: number): string {
    return formatRowLocation(this.context.table, this.block.lines[row]);
  }

  /** Returns the values at `position`, with NaN for a missing cell. */
  readColumn(position: number, name: string): Float64Array {
    const { values, columnCount, lines } = this.block;
    const column = new Float64Array(this.rowCount);
    for (let row = 0; row < column.length; row++) {
      const value = (column[row] = values[row * columnCount + position]);
      if (Math.abs(value) === Infinity) throw createNonFiniteError(this.context.table, lines[row], name, value);
    }
    return column;
  }

  getValues(name: string): Float64Array {
    const cached = this.#columns.get(name);
    if (cached) return cached;
    const { missing, positions } = this.context;
    const column = this.readColumn(positions.get(name)!, name);
    for (let row = 0; row < column.length && (missing === "error" || missing === "drop"); row++) {
      if (!Number.isNaN(column[row])) continue;
      if (missing === "error") {
        const remedies = ["mean", "drop"].map((value) => ({ option: "missing", value }));
        throw new InputError(`${this.formatLocation(row)}: ${quote(name)} is missing.`, remedies);
      }
      this.droppedRows.add(row);
    }
    this.#columns.set(name, column);
    return column;
  }

  /** @param category.verbatim Whether a numeric level matches only as written. Otherwise the cell 1.0 matches the level 1. */
  getLevelIndices(name: string, category: { levels: string[]; missingLevel?: string; verbatim?: boolean }): Int32Array {
    const { levels, missingLevel, verbatim = true } = category;
    const { scan, positions, levelLookups } = this.context;
    const position = positions.get(name)!;
    const dictionary = scan.types[position].kind === "boolean" ? BOOLEAN_LEVELS : scan.levels[position];
    const lookup = levelLookups.get(levels) ?? { names: new NameIndex(levels), indices: [] };
    levelLookups.set(levels, lookup);
    for (const level of dictionary.slice(lookup.indices.length)) {
      const value = verbatim ? NaN : parseNumericLevel(level);
      lookup.indices.push(
        lookup.names.find(level) ?? (Number.isNaN(value) ? undefined : lookup.names.find(String(value))) ?? -1,
      );
    }
    const missingIndex = missingLevel === undefined ? -1 : levels.indexOf(missingLevel);
    const codes = this.getValues(name);
    const indices = new Int32Array(codes.length);
    for (let row = 0; row < codes.length; row++) {
      const isMissing = Number.isNaN(codes[row]);
      indices[row] = isMissing ? missingIndex : lookup.indices[codes[row]];
      if (!isMissing && indices[row] < 0) this.#handleUnseenLevel(row, name, dictionary[codes[row]], levels);
    }
    return indices;
  }

  #handleUnseenLevel(row: number, name: string, level: string, levels: string[]): void {
    const { unseen, unseenLevels } = this.context;
    if (unseen === "error") {
      throw new InputError(
        `${this.formatLocation(row)}: ${quote(name)} has the new value ${formatValue(level)}. ` +
          `The model was fitted only to ${formatNameList(levels)}.`,
        ["mean", "drop"].map((value) => ({ option: "unseen", value })),
      );
    }
    if (!unseenLevels.has(name)) unseenLevels.set(name, level);
    this.unseenRows.add(row);
    if (unseen === "drop") this.droppedRows.add(row);
  }
}
