import { gzipSync } from "node:zlib";
import { InputError } from "@tightfit/core";
import * as fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { dump } from "npyjs";
import { expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { readColumns, tableFromColumns, tableFromRows } from "../dist/index.js";
import { openContent, readContent, getInputErrorMessage } from "./helpers.js";

const rows = [
  [1.5, 0, 7],
  [0, -2.25, 0],
  [3, 0, 1e-7],
  [0, 4, 2],
];
const cells = { x1: [1.5, 0, 3, 0], x2: [0, -2.25, 0, 4], x3: [7, 0, 1e-7, 2] };
const records = rows.map(([x1, x2, x3]) => ({ x1, x2, x3 }));
const writeWorkbook = (...sheets) => writeXlsx(sheets.map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const writeParquet = (columns, options) =>
  parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })), ...options });

const files = {
  csv: `x1,x2,x3\n${rows.join("\n")}\n`,
  xlsx: await writeWorkbook(["Data", [Object.keys(cells), ...rows]]),
  parquet: writeParquet(cells, { rowGroupSize: 3 }),
  json: JSON.stringify(records, null, 2),
  "JSON columns": JSON.stringify(cells),
  "JSON rows": JSON.stringify(rows),
  "JSON in an envelope": JSON.stringify({ status: "ok", data: records }),
  "pandas' default JSON": JSON.stringify(
    Object.fromEntries(Object.entries(cells).map(([name, values]) => [name, Object.fromEntries(values.entries())])),
  ),
  "pandas' index JSON": JSON.stringify(
    Object.fromEntries(
      rows.map((row, index) => [
        index,
        Object.fromEntries(Object.keys(cells).map((name, column) => [name, row[column]])),
      ]),
    ),
  ),
  "pandas' split JSON": JSON.stringify({ columns: Object.keys(cells), index: [0, 1, 2, 3], data: rows }),
  "JSON Lines": records.map((record) => JSON.stringify(record)).join("\n"),
  npy: dump(Float64Array.from(rows.flat()), [4, 3]),
  svmlight: "# comment\n1 1:1.5 3:7\n2 qid:4 2:-2.25\n\n3 3:1e-7 1:3 # any order\n4 2:4 3:2\n",
  coordinate:
    "%%MatrixMarket matrix coordinate real general\n% c\n4 3 7\n4 3 2\n1 1 1.5\n3 1 3\n2 2 -2.25\n4 2 4\n1 3 7\n3 3 1e-7\n",
  array: `%%MatrixMarket matrix array real general\n4 3\n${Object.values(cells).flat().join("\n")}\n`,
};

test.each(Object.entries(files))("%s is recognised by its bytes, gzipped or not", async (_, content) => {
  expect(await readContent(content, "data")).toEqual(cells);
  expect(await readContent(gzipSync(Buffer.from(content)), "data.gz")).toEqual(cells);
});

test("npy in Fortran order", async () => {
  const bytes = Buffer.from(dump(Float64Array.from(Object.values(cells).flat()), [4, 3]));
  bytes.write("True ", bytes.indexOf("False"));
  expect(await readContent(bytes)).toEqual(cells);
});

test("Parquet's own types", async () => {
  const columns = { n: [1n, null], flag: [true, false], day: [new Date(0), null] };
  expect(await readContent(writeParquet(columns))).toEqual({
    n: [1, null],
    flag: ["true", "false"],
    day: ["1970-01-01", null],
  });
});

test("a workbook with a cover sheet, a title, an empty column and numbers typed as text", async () => {
  const data = [["Trial"], [], [null, "a", "y"], [null, "1.5", 1], [null, 2, 2], [], [null, 3, 3]];
  const bytes = await writeWorkbook(["About", [["Notes"], ["Version", 2]]], ["Data", data]);
  expect(await readContent(bytes)).toEqual({ a: [1.5, 2, 3], y: [1, 2, 3] });
  expect(await getInputErrorMessage(bytes, "t.xlsx", { sheet: "Other" })).toContain('Its sheets are "About", "Data"');
});

test("a workbook with one distant cell is rejected before its rectangle is allocated", async () => {
  const parts = unzipSync(files.xlsx);
  const sheet = "xl/worksheets/sheet1.xml";
  const distantRow = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace("</sheetData>", distantRow));
  expect(await getInputErrorMessage(zipSync(parts))).toContain("cells from A1 to XFD1048576");
});

test("svmlight gives its response, and names columns after their indices", async () => {
  const table = await openContent("5 0:1 2:3\n-1\n", "t.svm");
  expect([table.columns, [...table.response]]).toEqual([
    ["x0", "x1", "x2"],
    [5, -1],
  ]);
});

test("symmetric, skew and pattern matrices", async () => {
  const banner = "%%MatrixMarket matrix";
  expect(await readContent(`${banner} coordinate pattern symmetric\n2 2 2\n1 1\n2 1\n`)).toEqual({
    x1: [1, 1],
    x2: [1, 0],
  });
  expect(await readContent(`${banner} array real symmetric\n2 2\n1\n2\n3\n`)).toEqual({ x1: [1, 2], x2: [2, 3] });
  expect(await readContent(`${banner} array real skew-symmetric\n2 2\n5\n`)).toEqual({ x1: [0, 5], x2: [-5, 0] });
});

const replaceNpyType = (type) =>
  Buffer.from(Buffer.from(files.npy).toString("latin1").replace("'<f8'", type), "latin1");

test.each([
  ["1 1:2 1:3\n", "two values for row 1, column 1"],
  ["1 1:2\n1 2:x\n", 'line 2: "x" is not a finite number'],
  ["1 99999999999:2\n", "from 0 to 20000000"],
  [files.coordinate.replace("4 3 7", "4 3 8"), "declares 8 entries but has 7"],
  [files.coordinate.replace("4 2 4", "5 2 4"), 'line 8: the row is "5"'],
  [files.coordinate.replace("4 3 7", "4 3000000000 7"), "3,000,000,000 columns; the limit is"],
  ["%%MatrixMarket matrix coordinate real general\n1000000 1000 300000000\n", "300,000,000 entries; the limit is"],
  ["%%MatrixMarket matrix coordinate real symmetric\n99999 99999 150000000\n", "once mirrored; the limit is"],
  ["%%MatrixMarket matrix coordinate real skew-symmetric\n2 2 1\n1 1 3\n", "line 3: the diagonal"],
  [replaceNpyType("'>f8'"), 'Convert it with astype("<f8")'],
  [replaceNpyType("[('a'"), "records with named fields"],
  [files.coordinate.replace("real", "complex"), "a real matrix starts like"],
  [dump(new Float64Array(8), [2, 2, 2]), "3 dimensions"],
  [files.npy.slice(0, -8), "11 values for the shape (4, 3)"],
  [files.parquet.slice(0, 100), "cannot be read as Parquet"],
  [files.xlsx.subarray(0, 100), "cannot be read as an xlsx workbook"],
])("invalid input %# is rejected with its cause", async (content, message) =>
  expect(await getInputErrorMessage(content, "data")).toContain(message),
);

test.each(["csv", "svmlight", "coordinate", "array", "npy"])(
  "corrupting %s gives a table or an InputError",
  async (format) => {
    const original = [...Buffer.from(files[format])];
    const byte = fc.oneof(fc.constantFrom(...Buffer.from('",;:\n\r\t .-e09#%')), fc.integer({ min: 0, max: 255 }));
    const edit = fc.tuple(fc.nat(original.length), fc.nat(4), fc.array(byte, { maxLength: 3 }));
    await fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
        const bytes = edits.reduce(
          (all, [offset, removed, added]) => all.toSpliced(offset, removed, ...added),
          original,
        );
        const result = await readContent(Uint8Array.from(bytes), "data").catch((error) => error);
        if (result instanceof InputError) return;
        expect(result).not.toBeInstanceOf(Error);
        const columns = Object.values(result);
        expect(columns.every((column) => column.length === columns[0].length && !column.includes(NaN))).toBe(true);
      }),
      { numRuns: 500 },
    );
  },
);

test("tables in memory, with names that objects inherit", async () => {
  const table = tableFromRows(JSON.parse('[{"__proto__": 1, "constructor": "a"}, {"y": "2.5"}]'));
  expect([...(await readColumns(table))]).toEqual([
    ["__proto__", [1, null]],
    ["constructor", ["a", null]],
    ["y", [null, 2.5]],
  ]);
  expect(() => tableFromColumns({ a: [1, 2], b: [1] })).toThrow('"b" has 1 values, but "a" has 2');
});
