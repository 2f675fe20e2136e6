import { InputError } from "@tightfit/core";
import { checkLimit, LIMITS } from "../limits.js";
import type { Cell } from "../table.js";
import { resolveMergedCells, type CellRange } from "./merged-cells.js";
import type { SheetEntry, Workbook } from "./workbook.js";
import { parseXml, TextCollector, type Attributes } from "./xml.js";

export interface Sheet {
  name: string;
  /** A rectangle from A1 to the last non-empty cell. */
  rows: Cell[][];
  /** For each field, the unit that the formats of all its numbers share, or "" if there is none. */
  units: (string | undefined)[];
}

/** Parses a reference such as B7 into 0-based indices. */
function parseReference(reference: string): { row: number; field: number } {
  let [field, index] = [0, 0];
  for (; reference.charCodeAt(index) >= 65; index++) field = 26 * field + reference.charCodeAt(index) - 64;
  return { row: Number(reference.slice(index)) - 1, field: field - 1 };
}

export async function readSheet(
  fileName: string,
  workbook: Workbook,
  entry: SheetEntry,
  signal?: AbortSignal,
): Promise<Sheet> {
  const sparseRows: Cell[][] = [];
  const units: Sheet["units"] = [];
  const mergedRanges: CellRange[] = [];
  const collector = new TextCollector();
  let [row, field, fieldCount] = [-1, -1, 0];
  let cellAttributes: Attributes = {};

  function getSharedString(index: string): string {
    const text = workbook.sharedStrings[Number(index)] as string | undefined;
    if (text !== undefined) return text;
    throw new InputError(`${fileName}, row ${row + 1}: a cell refers to text that the workbook lacks. Save it again.`);
  }

  function parseValue(text: string, { t: type = "n", s: style = "0" }: Attributes): Cell {
    if (text === "" || type === "e") return null;
    if (type === "s") return getSharedString(text);
    if (type === "b") return text === "1" || text === "true";
    if (type !== "n") return text;
    const { convert, unit = "" } = workbook.cellFormats[Number(style)] ?? {};
    units[field] = (units[field] ?? unit) === unit ? unit : "";
    return convert ? convert(Number(text)) : Number(text);
  }

  function onOpen(name: string, getAttributes: () => Attributes): void {
    collector.openElement(name);
    if (name === "c") {
      cellAttributes = getAttributes();
      ({ row, field } = cellAttributes.r ? parseReference(cellAttributes.r) : { row, field: field + 1 });
    } else if (name === "row") {
      [row, field] = [Number(getAttributes().r ?? row + 2) - 1, -1];
    } else if (name === "mergeCell") {
      const [first, last = first] = (getAttributes().ref ?? "A1").split(":").map(parseReference);
      mergedRanges.push({ first, last });
    }
  }

  function onClose(name: string): void {
    collector.closeElement(name);
    if (name !== "c") return;
    const value = parseValue(collector.takeText(), cellAttributes);
    if (value === null) return;
    fieldCount = Math.max(fieldCount, field + 1);
    const cellCount = Math.max(sparseRows.length, row + 1) * fieldCount;
    if (cellCount > LIMITS.sheetCells)
      checkLimit(fileName, cellCount, `cells from A1 to ${cellAttributes.r ?? "its last cell"}`, LIMITS.sheetCells);
    (sparseRows[row] ??= [])[field] = value;
  }

  await parseXml(await entry.readXml(), { onOpen, onClose, onText: (text) => collector.appendText(text) }, signal);
  const rows = Array.from(sparseRows, (cells: Cell[] | undefined = []) => {
    cells.length = fieldCount;
    return cells;
  });
  resolveMergedCells(rows, mergedRanges);
  return { name: entry.name, rows, units };
}
