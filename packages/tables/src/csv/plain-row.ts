// The fast path of the CSV reader. Nearly all rows of a large file are plain: one line, the table's number of fields,
// and no quote inside a field. Those are parsed in place, and Papa Parse parses the rest.
import { SKIPPED, type BlockBuilder } from "../cells.js";
import { scanNumber } from "../numbers.js";

const NEWLINE = "\n".charCodeAt(0);
const QUOTE = '"'.charCodeAt(0);
const SPACE = " ".charCodeAt(0);

/** The character codes of "00" as a big-endian 16-bit integer. "00" to "09" are consecutive. */
const DOUBLE_ZERO = 0x3030;

export interface PlainFormat {
  separatorCode: number;
  decimalMark: number;
  /** For each field, its column or {@link SKIPPED}. */
  fieldColumns: Int32Array;
  /** For each field, the position in the block at which to store a number, or {@link SKIPPED}. */
  numberPositions: Int32Array;
}

/**
 * Parses the row at `start` into the builder. Returns the index after it, or `start` if the row is not plain.
 *
 * @param codes The result of `toCharacterCodes(text)`.
 */
export function readPlainRow(
  text: string,
  codes: Uint8Array,
  start: number,
  line: number,
  { separatorCode, decimalMark, fieldColumns, numberPositions }: PlainFormat,
  builder: BlockBuilder,
): number {
  const { numbers, rowCount: row, columnCount } = builder.block;
  const lastField = fieldColumns.length - 1;
  let index = start;
  let isBlank = true;
  // Text cells are set once the row is known to be plain, since Papa Parse may split it differently.
  let texts: [column: number, text: string][] | undefined;
  for (let field = 0; field <= lastField; field++) {
    const position = numberPositions[field];
    const terminator = field === lastField ? NEWLINE : separatorCode;
    // One comparison excludes zero padding: a separate test for a leading "0" would be an unpredictable branch.
    if (position !== SKIPPED && (((codes[index] << 8) | codes[index + 1]) - DOUBLE_ZERO) >>> 0 > 9) {
      const end = scanNumber(codes, index, decimalMark, numbers, row * columnCount + position);
      if (end > index && codes[end] === terminator) {
        index = end + 1;
        isBlank = false;
        continue;
      }
    }
    while (separatorCode !== SPACE && codes[index] === SPACE) index++;
    const isQuoted = codes[index] === QUOTE;
    const cellStart = isQuoted ? index + 1 : index;
    const cellEnd = findCodeOrNewline(codes, cellStart, isQuoted ? QUOTE : separatorCode);
    if (isQuoted && codes[cellEnd] !== QUOTE) return start;
    index = isQuoted ? cellEnd + 1 : cellEnd;
    if (codes[index++] !== terminator) return start;
    const column = fieldColumns[field];
    isBlank &&= text.slice(cellStart, cellEnd).trim() === "";
    if (column !== SKIPPED && builder.isColumnRead(column))
      (texts ??= []).push([column, text.slice(cellStart, cellEnd)]);
  }
  if (isBlank && !builder.keepsEmptyRows) return index;
  if (texts) for (const [column, cell] of texts) builder.setCell(column, cell, line);
  builder.endRow(line);
  return index;
}

function findCodeOrNewline(codes: Uint8Array, start: number, targetCode: number): number {
  let index = start;
  for (let code; (code = codes[index]) !== targetCode && code !== NEWLINE;) index++;
  return index;
}
