// One table over the rows of several parts.
import { BlockBuilder } from "../cells.js";
import { COMMA } from "../numbers.js";
import type { Block, BlockOptions, Table } from "../table.js";
import type { Part } from "./part.js";
import { checkSameColumns, listColumns, mergeColumnTypes } from "./schema.js";

/** A part, with the index in {@link listColumns} of each column of the whole table. */
interface MappedPart extends Part {
  indices: number[];
}

/** What the parts of a table determine together, as plain data. */
export type PartsSchema = Pick<
  Table,
  "name" | "columns" | "columnTypes" | "indexColumns" | "hasNativeNulls" | "numberFormat" | "rowTerm"
>;

/** Its lines are numbered as in one file with one header, and {@link Table.locateRow} maps them back. */
export interface PartsTable extends Table {
  schema: PartsSchema;
  /** The line at which the data of each part starts, and then the line after the last, as far as a pass has read. */
  startLines: readonly number[];
}

/** Returns the concatenation of `parts`, with the first part's column order. */
export async function concatenateParts(name: string, parts: Part[]): Promise<PartsTable> {
  for (const part of parts) checkSameColumns(parts[0], part);
  const [{ table: first }] = parts;
  const columns = listColumns(parts[0]);
  const partIndices = parts.map((part) => findColumnIndices(part, columns));
  const getIndices = (column: number): number[] => partIndices.map((indices) => indices[column]);
  const columnTypes: Table["columnTypes"] = [];
  for (const column of columns.keys()) columnTypes.push(await mergeColumnTypes(parts, getIndices(column)));
  const { numberFormat } = parts.find(({ table }) => table.numberFormat?.decimalMark === COMMA)?.table ?? first;
  const { indexColumns, hasNativeNulls, rowTerm } = first;
  const schema = { name, columns, columnTypes, indexColumns, hasNativeNulls, numberFormat, rowTerm };
  const table = createPartsTable(schema, parts);
  table.notes.push(
    `Read ${parts.length} ${parts.length === 1 ? "part" : "parts"} of ${name} as one table.`,
    ...first.notes,
  );
  return table;
}

function findColumnIndices(part: Part, columns: readonly string[]): number[] {
  const indexByName = new Map(listColumns(part).map((name, index) => [name, index]));
  return columns.map((name) => indexByName.get(name)!);
}

/** Returns the rows of some of the parts of the table that has `schema`. Its notes are those on skipped rows. */
export function createPartsTable(schema: PartsSchema, unmappedParts: Part[]): PartsTable {
  const parts = unmappedParts.map((part): MappedPart => ({
    ...part,
    indices: findColumnIndices(part, schema.columns),
  }));
  const tables = parts.map((part) => part.table);
  const startLines = [tables[0].firstDataLine ?? 1];
  const getLineOffset = (part: number): number => startLines[part] - (tables[part].firstDataLine ?? 1);

  const table: PartsTable = {
    storage: "dense",
    ...schema,
    schema,
    startLines,
    notes: [],
    locateRow(line) {
      const part = tables.findLastIndex((_, index) => index === 0 || startLines[index] <= line);
      return { name: tables[part].name, line: line - getLineOffset(part) };
    },
    async readLevels(column) {
      const levels = new Set<string>();
      for (const { table: stored, indices } of parts) {
        if (indices[column] >= stored.columns.length) continue;
        for (const level of (await stored.readLevels?.(indices[column])) ?? []) levels.add(level);
      }
      return levels.size > 0 ? [...levels] : undefined;
    },
    async *blocks(options = {}) {
      for (const [index, part] of parts.entries()) {
        const lineOffset = getLineOffset(index);
        let endLine = part.table.firstDataLine ?? 1;
        const partOptions: BlockOptions = {
          ...options,
          onRead: options.onRead && ((fraction) => options.onRead?.((index + fraction) / parts.length)),
          onEnd: (line) => (endLine = line),
        };
        for await (const block of readPartBlocks(table, part, partOptions)) {
          endLine = block.lines[block.rowCount - 1] + 1;
          yield { ...block, lines: block.lines.map((line) => line + lineOffset) };
        }
        startLines[index + 1] = endLine + lineOffset;
        addSkippedRowNotes(table, part.table);
      }
    },
  };
  return table;
}

/** The other notes of a part are about its header, and would repeat those of the first part. */
function addSkippedRowNotes(table: Table, part: Table): void {
  table.notes.push(...part.notes.filter((note) => note.startsWith("Skipped") && !table.notes.includes(note)));
}

/** Yields the blocks of one part. `options` and the blocks refer to the columns of the whole `table`. */
async function* readPartBlocks(table: Table, part: MappedPart, options: BlockOptions): AsyncGenerator<Block> {
  const { indices } = part;
  const storedCount = part.table.columns.length;
  const isStored = (column: number): boolean => indices[column] < storedCount;
  const { columns = [...table.columns.keys()], label } = options;
  const storedPositions = [...columns.keys()].filter((position) => isStored(columns[position]));
  const hasPartitionLabel = label !== undefined && !isStored(label);
  const textColumns = new Set<number>();
  // The caller may add to `options.textColumns` between blocks.
  const updateTextColumns = (): void => {
    for (const column of options.textColumns ?? []) if (isStored(column)) textColumns.add(indices[column]);
  };
  updateTextColumns();
  const blocks = part.table.blocks({
    ...options,
    columns: storedPositions.map((position) => indices[columns[position]]),
    label: label === undefined || hasPartitionLabel ? undefined : indices[label],
    textColumns,
  });
  for await (const block of blocks) {
    if (storedPositions.length === columns.length && !hasPartitionLabel) yield block;
    else yield addPartitionCells(block, storedPositions, createPartitionRow(table, part, options));
    updateTextColumns();
  }
}

/** Returns a block of one row that has only the partition values of `part`. */
function createPartitionRow(
  table: Table,
  { partition, indices, table: stored }: MappedPart,
  options: BlockOptions,
): Block {
  const builder = new BlockBuilder(table, 1, options);
  table.columns.forEach((name, column) => {
    if (indices[column] >= stored.columns.length) builder.setCell(column, partition.get(name), 1);
  });
  return builder.block;
}

/** Returns `partitionRow` repeated for each row of `block`, with the columns of `block` at `storedPositions`. */
function addPartitionCells(block: Block, storedPositions: number[], partitionRow: Block): Block {
  const { rowCount } = block;
  const { columnCount } = partitionRow;
  const numbers = new Float64Array(rowCount * columnCount);
  for (let row = 0, source = 0; row < rowCount; row++) {
    numbers.set(partitionRow.numbers, row * columnCount);
    for (const position of storedPositions) numbers[row * columnCount + position] = block.numbers[source++];
  }
  const repeatText = (text: string | undefined): string[] => Array<string>(rowCount).fill(text ?? "");
  const texts = new Map([
    ...block.texts.entries().map(([position, cells]) => [storedPositions[position], cells] as const),
    ...partitionRow.texts.entries().map(([position, [text]]) => [position, repeatText(text)] as const),
  ]);
  const labels = partitionRow.labels.length > 0 ? repeatText(partitionRow.labels[0]) : block.labels;
  return { ...block, columnCount, numbers, texts, labels };
}
