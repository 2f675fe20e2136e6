import { InputError } from "@tightfit/core";
import { BlockBuilder, SKIPPED } from "./cells.js";
import { checkLineSizes, collapseWhitespace, detectDialect, splitRecords, type Dialect } from "./csv/dialect.js";
import { readPlainRow } from "./csv/plain-row.js";
import { findDataEnd, TRAILING_ROWS } from "./layout/footer.js";
import { addRow, detectLayout, PREVIEW_ROWS, type Layout } from "./layout/layout.js";
import { LIMITS } from "./limits.js";
import { inferNumberFormat } from "./number-format.js";
import { toCharacterCodes, type NumberFormat } from "./numbers.js";
import type { ReadOptions } from "./options.js";
import type { Source } from "./source.js";
import type { Block, BlockOptions, Table } from "./table.js";
import { countLines, createBinaryFileError, readLineChunks } from "./text.js";

interface CsvFormat {
  dialect: Dialect;
  numberFormat: NumberFormat;
  layout: Layout;
  /** The number of characters before the data. */
  dataOffset: number;
  firstDataLine: number;
}

/** Enough of a wide file to detect its layout, without splitting megabytes into cells. */
const PREVIEW_CHARACTERS = 100_000;
const MIN_PREVIEW_LINES = 6;

/** The most text that is held back in case it is the end of the file. */
const MAX_TAIL_CHARACTERS = 2 ** 18;

export async function readCsv(source: Source, options: ReadOptions): Promise<Table> {
  const { name } = source;
  const rawText = await readPreviewText(source, options);
  const { separator, isAligned } = detectDialect(rawText, options.separator);
  const text = isAligned ? collapseWhitespace(rawText) : rawText;
  const records = splitRecords(text, separator);
  const preview = records.map(({ fields }) => (separator === " " ? joinCommentMarker(fields) : fields));
  const numberFormat = inferNumberFormat(name, preview, separator, options);
  const layout = detectLayout(name, preview, numberFormat, options, separator === " ");
  const dataOffset = records[layout.firstDataRow - 1]?.end ?? 0;
  const invalidRow = records.slice(0, layout.firstDataRow).findIndex(({ errorCode }) => errorCode);
  if (invalidRow >= 0) throw createQuoteError(name, countLines(text, 0, records[invalidRow - 1]?.end ?? 0) + 1);

  const firstDataLine = countLines(text, 0, dataOffset) + 1;
  const format = { dialect: { separator, isAligned }, numberFormat, layout, dataOffset, firstDataLine };
  const table: Table = {
    storage: "dense",
    name,
    ...layout.metadata,
    numberFormat,
    rowTerm: "line",
    firstDataLine,
    blocks: (blockOptions = {}) =>
      parseBlocks(table, readLineChunks(source, options, blockOptions.onRead), format, blockOptions),
  };
  return table;
}

/** In `# a b y`, the marker is not a field. */
function joinCommentMarker(fields: string[]): string[] {
  return fields[0] === "#" && fields.length > 1 ? [`# ${fields[1]}`, ...fields.slice(2)] : fields;
}

async function readPreviewText(source: Source, options: ReadOptions): Promise<string> {
  let text = "";
  let lineCount = 0;
  for await (const chunk of readLineChunks(source, options)) {
    checkLineSizes(source.name, chunk);
    for (let start = 0; start < chunk.length;) {
      const line = chunk.slice(start, (start = chunk.indexOf("\n", start) + 1));
      if (line.includes("\0")) throw createZeroByteError(`${source.name}, line ${countLines(text) + 1}`, line, options);
      text += line;
      if (line.trim() !== "") lineCount++;
      const maxLength = lineCount < MIN_PREVIEW_LINES ? LIMITS.lineLength : PREVIEW_CHARACTERS;
      if (text.length > maxLength || lineCount === PREVIEW_ROWS) return text;
    }
  }
  return text;
}

function createZeroByteError(location: string, line: string, { encoding }: ReadOptions): InputError {
  if (encoding !== undefined || !/^\0?([ -~]\0){2}/.test(line)) return createBinaryFileError(location);
  const value = line.startsWith("\0") ? "utf-16be" : "utf-16le";
  return new InputError(`${location} looks like UTF-16 without a byte-order mark.`, [{ option: "encoding", value }]);
}

/** Yields the text after the header. The last chunk has the file's trailing lines, where a footer may be. */
async function* splitOffTail(
  fileName: string,
  chunks: AsyncIterable<string>,
  { dialect, dataOffset }: CsvFormat,
): AsyncGenerator<{ chunk: string; isTail: boolean }> {
  let pending = "";
  let remainingOffset = dataOffset;
  function* flushBeforeTail(): Generator<{ chunk: string; isTail: boolean }> {
    const tailStart = findTailStart(pending);
    if (tailStart > 0) yield { chunk: pending.slice(0, tailStart), isTail: false };
    pending = pending.slice(tailStart);
  }
  for await (const rawChunk of chunks) {
    checkLineSizes(fileName, rawChunk);
    const normalized = dialect.isAligned ? collapseWhitespace(rawChunk) : rawChunk;
    const chunk = normalized.slice(remainingOffset);
    remainingOffset = Math.max(0, remainingOffset - normalized.length);
    // A chunk that holds a whole tail is not concatenated with the previous one, which would copy it.
    if (findTailStart(chunk) > 0) {
      if (pending !== "") yield { chunk: pending, isTail: false };
      pending = chunk;
    } else {
      pending += chunk;
      yield* flushBeforeTail();
    }
  }
  yield* flushBeforeTail();
  yield { chunk: pending, isTail: true };
}

/** Returns the index at which the last {@link TRAILING_ROWS} lines start, or fewer lines if they are long. */
function findTailStart(text: string): number {
  let start = text.length;
  for (let count = 0; count < TRAILING_ROWS && start > 0 && text.length - start < MAX_TAIL_CHARACTERS; count++) {
    start = start < 2 ? 0 : text.lastIndexOf("\n", start - 2) + 1;
  }
  return start;
}

/** Returns `tail`, which starts at `firstLine`, without its footer and its trailing blank lines. */
function removeFooter(table: Table, tail: string, firstLine: number, { dialect, layout }: CsvFormat): string {
  const lines = tail.split("\n");
  while (lines.at(-1)?.trim() === "") lines.pop();
  const getRow = (row: number): string[] | undefined => {
    // A line with an unpaired quote is part of a multi-line cell.
    if (lines[row].split('"').length % 2 === 0) return undefined;
    return splitRecords(`${lines[row]}\n`, dialect.separator)[0].fields;
  };
  const lineCount = findDataEnd(table, layout, lines.length, getRow, firstLine);
  return lineCount === 0 ? "" : `${lines.slice(0, lineCount).join("\n")}\n`;
}

async function* parseBlocks(
  table: Table,
  chunks: AsyncIterable<string>,
  format: CsvFormat,
  options: BlockOptions,
): AsyncGenerator<Block> {
  const { dialect, numberFormat, layout } = format;
  const { fieldColumns } = layout;
  // In a file of one column, a blank line is a row with an empty field.
  const skipsBlankLines = fieldColumns.length > 1;
  let line = format.firstDataLine;
  let incompleteRecord = "";
  for await (const { chunk, isTail } of splitOffTail(table.name, chunks, format)) {
    const text = isTail ? removeFooter(table, incompleteRecord + chunk, line, format) : incompleteRecord + chunk;
    const codes = toCharacterCodes(text);
    // Each row has at least one character for each column, which bounds the capacity for a chunk of blank lines.
    const capacity = Math.min(countLines(text), Math.ceil(text.length / table.columns.length)) + 1;
    const builder = new BlockBuilder(table, capacity, options);
    const plainFormat = {
      separatorCode: dialect.separator.charCodeAt(0),
      decimalMark: numberFormat.decimalMark,
      fieldColumns,
      numberPositions: fieldColumns.map((column) => (column === SKIPPED ? SKIPPED : builder.numberPositions[column])),
    };

    let index = 0;
    for (; index < text.length; line++) {
      const end =
        skipsBlankLines && text[index] === "\n"
          ? index + 1
          : readPlainRow(text, codes, index, line, plainFormat, builder);
      if (end === index) break;
      index = end;
    }

    const remainder = text.slice(index);
    index = 0;
    for (const { fields, end, errorCode } of splitRecords(remainder, dialect.separator)) {
      // Papa Parse reports an empty record after the last newline.
      if (index === remainder.length) break;
      // A quoted field may continue in the next chunk.
      if (errorCode === "MissingQuotes" && (fields.at(-1) ?? "").length <= LIMITS.cellLength) break;
      if (errorCode) throw createQuoteError(table.name, line);
      addRow(table, layout, builder, fields, line);
      line += countLines(remainder, index, end);
      index = end;
    }
    incompleteRecord = remainder.slice(index);
    if (builder.block.rowCount > 0) yield builder.finish();
  }
  if (incompleteRecord !== "") throw createQuoteError(table.name, line);
  options.onEnd?.(line);
}

function createQuoteError(fileName: string, line: number): InputError {
  return new InputError(
    `${fileName}, line ${line}: a quote is not closed. Inside a quoted field, write a quote as "".`,
  );
}
