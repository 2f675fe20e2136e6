// The parts that the sheets of a workbook share: their list, the strings and the cell formats.
import { createArchiveError, createUnsupportedFormatError } from "../detect.js";
import { checkLimit, LIMITS } from "../limits.js";
import { openArchive } from "./archive.js";
import { createCellFormat, getBuiltInFormatCode, type CellFormat } from "./cell-format.js";
import { parseXml, TextCollector, type Attributes } from "./xml.js";

export interface SheetEntry {
  name: string;
  isHidden: boolean;
  /** Decompresses the sheet's XML. */
  readXml(): Promise<Uint8Array>;
}

export interface Workbook {
  /** The worksheets, without chart sheets. */
  sheets: SheetEntry[];
  sharedStrings: string[];
  /** By style index. */
  cellFormats: CellFormat[];
}

/** Decompresses each part at most once, and a sheet only when it is read. */
export async function openWorkbook(fileName: string, bytes: Uint8Array, signal?: AbortSignal): Promise<Workbook> {
  const archive = await openArchive(fileName, bytes, signal);
  const { paths, readPart } = archive;
  const workbookPath = paths.find((path) => /^(xl\/)?workbook\d*\.xml$/i.test(path));
  if (workbookPath === undefined) {
    throw paths.includes("xl/workbook.bin")
      ? createUnsupportedFormatError(fileName, "a binary Excel workbook (xlsb)")
      : createArchiveError(fileName, "zip");
  }
  checkLimit(fileName, archive.byteCount, "bytes when decompressed", LIMITS.workbook);

  const relationshipsXml = await readPart(workbookPath.replace(/[^/]+$/, "_rels/$&.rels"));
  const relationships = (await readElements(relationshipsXml)).get("Relationship") ?? [];
  const findPartPath = (type: string, id?: string): string | undefined => {
    const target = relationships.find(
      ({ Type, Id }) => Type?.endsWith(`/${type}`) && (id === undefined || Id === id),
    )?.Target;
    return target && decodeURI(new URL(target, `zip:/${workbookPath}`).pathname.slice(1));
  };
  const readOptionalPart = async (type: string): Promise<Uint8Array | undefined> => {
    const path = findPartPath(type);
    return path === undefined ? undefined : readPart(path);
  };
  const elements = await readElements(await readPart(workbookPath));
  const sheets = (elements.get("sheet") ?? []).flatMap((attributes) => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1] ?? "";
    const path = findPartPath("worksheet", id);
    const { name = "", state = "visible" } = attributes;
    return path ? [{ name, isHidden: state !== "visible", readXml: () => readPart(path) }] : [];
  });
  const dateSystem = ["1", "true"].includes(elements.get("workbookPr")?.[0].date1904 ?? "") ? 1904 : 1900;
  return {
    sheets,
    sharedStrings: await readSharedStrings(await readOptionalPart("sharedStrings"), signal),
    cellFormats: await readCellFormats(await readOptionalPart("styles"), dateSystem),
  };
}

/** Returns the attributes of a small part's elements, by element name and also by `parent/name`. */
async function readElements(xml: Uint8Array | undefined): Promise<Map<string, Attributes[]>> {
  const elements = new Map<string, Attributes[]>();
  const ancestors: string[] = [];
  await parseXml(xml, {
    onOpen(name, getAttributes) {
      const attributes = getAttributes();
      for (const key of [name, `${ancestors.at(-1)}/${name}`]) {
        if (!elements.get(key)?.push(attributes)) elements.set(key, [attributes]);
      }
      ancestors.push(name);
    },
    onClose: () => ancestors.pop(),
  });
  return elements;
}

async function readSharedStrings(xml: Uint8Array | undefined, signal?: AbortSignal): Promise<string[]> {
  const strings: string[] = [];
  const collector = new TextCollector();
  const onClose = (name: string): void => {
    collector.closeElement(name);
    if (name === "si") strings.push(collector.takeText());
  };
  await parseXml(
    xml,
    { onOpen: (name) => collector.openElement(name), onText: (text) => collector.appendText(text), onClose },
    signal,
  );
  return strings;
}

async function readCellFormats(xml: Uint8Array | undefined, dateSystem: 1900 | 1904): Promise<CellFormat[]> {
  const elements = await readElements(xml);
  const customCodes = new Map(
    elements.get("numFmts/numFmt")?.map(({ numFmtId, formatCode }) => [numFmtId, formatCode]),
  );
  return (elements.get("cellXfs/xf") ?? []).map(({ numFmtId }) =>
    createCellFormat(customCodes.get(numFmtId) ?? getBuiltInFormatCode(Number(numFmtId)), dateSystem),
  );
}
