import { InputError } from "@tightfit/core";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { getInputErrorMessage, openContent, readContent, readTypedColumns } from "./helpers.js";

/** A cell is null, text, a number, raw XML in `{ xml }`, or `[number, index in formatCodes]`. */
function createSheetXml({ rows = [], mergedRanges = [] }) {
  const createCell = (cell) => {
    if (cell === null) return "<c/>";
    if (typeof cell === "string") return `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
    return cell.xml ?? (Array.isArray(cell) ? `<c s="${cell[1] + 1}"><v>${cell[0]}</v></c>` : `<c><v>${cell}</v></c>`);
  };
  const sheetData = rows.map((cells) => `<row>${cells.map(createCell).join("")}</row>`).join("");
  const mergeCells = mergedRanges.map((range) => `<mergeCell ref="${String(range)}"/>`).join("");
  return `<worksheet><sheetData>${sheetData}</sheetData><mergeCells>${mergeCells}</mergeCells></worksheet>`;
}

function createWorkbook(sheets, { formatCodes = [], date1904 = 0 } = {}) {
  const join = (items, createXml) => items.map(createXml).join("");
  const parts = {
    "xl/workbook.xml": `<workbook><workbookPr date1904="${date1904}"/><sheets>${join(sheets, ({ state = "visible" }, i) => `<sheet name="S${i}" state="${state}" r:id="r${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="/styles" Target="/xl/styles.xml"/>${join(sheets, ({ type = "worksheet" }, i) => `<Relationship Id="r${i}" Type="/${type}" Target="s${i}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts>${join(formatCodes, (code, i) => `<numFmt numFmtId="${164 + i}" formatCode="${code}"/>`)}</numFmts><cellXfs><xf numFmtId="0"/>${join(formatCodes, (_, i) => `<xf numFmtId="${164 + i}"/>`)}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((sheet, i) => [`xl/s${i}.xml`, createSheetXml(sheet)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

test("hidden sheets and chart sheets are skipped, but a hidden sheet can be named", async () => {
  const hidden = { state: "hidden", rows: [["a"], [7], [8], [9]] };
  const bytes = createWorkbook([{ type: "chartsheet" }, hidden, { rows: [["a"], [1], [2], [3]] }]);
  expect(await readContent(bytes, "t.xlsx")).toEqual({ a: [1, 2, 3] });
  expect(await readContent(bytes, "t.xlsx", { sheet: "S1" })).toEqual({ a: [7, 8, 9] });
});

test("merged cells repeat their value, and a merged header names its columns", async () => {
  const rows = [
    ["site", "before", null, "after", null],
    [null, "low", "high", "low", "y"],
    ["north", 1, 2, 3, 4],
    [null, 5, 6, 7, 8],
  ];
  expect(await readContent(createWorkbook([{ rows, mergedRanges: ["A1:A2", "B1:C1", "D1:E1", "A3:A4"] }]))).toEqual({
    site: ["north", "north"],
    "before low": [1, 5],
    high: [2, 6],
    "after low": [3, 7],
    y: [4, 8],
  });
});

test.each([
  ["yyyymmdd", 0, 45_425, { kind: "date" }, Date.UTC(2024, 4, 13)],
  ["ddmmyy", 1, 43_963.5, { kind: "date" }, Date.UTC(2024, 4, 13, 12)],
  ["h:mm", 0, 0.25, { kind: "time" }, 21_600_000],
  ["[h]:mm", 0, 1.5, { kind: "number", unit: "s" }, 129_600],
  ["0.0%", 0, 0.37, { kind: "number", unit: "%" }, 0.37],
  ["0.0 &quot;days&quot;", 0, 2.5, { kind: "number" }, 2.5],
  ["00000", 0, 410, { kind: "category" }, "00410"],
])("the number format %s, with date1904=%i", async (code, date1904, stored, expectedType, expectedValue) => {
  const bytes = createWorkbook(
    [
      {
        rows: [
          ["a", "y"],
          [[stored, 0], 1],
        ],
      },
    ],
    { formatCodes: [code], date1904 },
  );
  const { types, values } = await readTypedColumns(openContent(bytes));
  expect([types.a, values.a]).toEqual([expectedType, [expectedValue]]);
});

test("an error cell is missing, and the text NA is a level", async () => {
  const rows = [
    ["a", "site"],
    [1, "EU"],
    [{ xml: '<c t="e"><v>#DIV/0!</v></c>' }, "NA"],
    ["NA", "EU"],
  ];
  const { values } = await readTypedColumns(openContent(createWorkbook([{ rows }])));
  expect(values).toEqual({ a: [1, null, null], site: ["EU", "NA", "EU"] });
});

test.each([0, 6] as const)(
  "at compression level %i, a damaged byte gives an error or the same table",
  async (level) => {
    const expected = { a: [1.5, 22, 333] };
    const bytes = zipSync(unzipSync(createWorkbook([{ rows: [["a"], [1.5], [22], [333]] }])), { level });
    let errorCount = 0;
    for (let offset = 0; offset < bytes.length; offset += 3) {
      const damaged = bytes.with(offset, bytes[offset] ^ 1);
      const result = await readContent(damaged, "t.xlsx", { format: "xlsx" }).catch((error) => error);
      if (result instanceof InputError) errorCount++;
      else expect(result).toEqual(expected);
    }
    expect(errorCount).toBeGreaterThan(bytes.length / 10);
  },
);

test("a missing part or shared string is an error", async () => {
  const { "xl/styles.xml": _styles, ...otherParts } = unzipSync(createWorkbook([{ rows: [["a"], [1]] }]));
  expect(await getInputErrorMessage(zipSync(otherParts), "t.xlsx")).toContain('"xl/styles.xml" is missing');
  const bytes = createWorkbook([{ rows: [["a"], [{ xml: '<c t="s"><v>3</v></c>' }]] }]);
  expect(await getInputErrorMessage(bytes, "t.xlsx")).toContain("row 2: a cell refers to text");
});
