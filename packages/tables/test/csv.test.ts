import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { csvLine, findColumn, readTable } from "../dist/index.js";
import { LIMITS } from "../dist/internal.js";
import { readCells, openContent, readContent, getInputErrorMessage, createChunkedSource } from "./helpers.js";

const clean = "dose,site,y\n1.5,north,10\n-2.25,south,20\n3,north,30\n";
const cells = { dose: [1.5, -2.25, 3], site: ["north", "south", "north"], y: [10, 20, 30] };
const mapLines = (transform) => clean.trimEnd().split("\n").map(transform).join("\n");

describe("a file as people save it", () => {
  test.each(
    Object.entries({
      clean,
      "CRLF line ends": clean.replaceAll("\n", "\r\n"),
      "CR line ends": clean.replaceAll("\n", "\r"),
      "no last line end": clean.trimEnd(),
      "a byte-order mark": `\uFEFF${clean}`,
      "UTF-16": Buffer.from(`\uFEFF${clean.replaceAll(",", "\t")}`, "utf16le"),
      gzip: gzipSync(clean),
      tabs: clean.replaceAll(",", "\t"),
      "semicolons and decimal commas": clean.replaceAll(",", ";").replaceAll(".", ","),
      "quoted decimal commas": clean.replace(/(-?\d)\.(\d+)/g, '"$1,$2"'),
      "quotes everywhere": clean.replace(/[^,\n]+/g, '"$&"'),
      "spaces around everything": clean.replace(/[^,\n]+/g, " $& "),
      "a space before each quote": clean.replace(/[^,\n]+/g, ' "$&"'),
      "blank rows": `\n${clean.replace("10\n", "10\n\n  \n,,\n")},,\n`,
      "a title": `Trial 7, spring\n\n${clean}`,
      "a padded title and export details": `Trial 7,,\nExported,2024-05-01,\n,,\n${clean}`,
      "a line that names the separator": `sep=;\n${clean.replaceAll(",", ";")}`,
      "a trailing separator": mapLines((line) => `${line},`),
      "pandas' index": mapLines((line, i) => `${i === 0 ? "" : i - 1},${line}`),
      "pandas' index, saved twice": mapLines((line, i) => `${i === 0 ? "Unnamed: 0" : i - 1},${line}`),
      "R's row names": mapLines((line, i) => `"${i || ""}",${line}`),
      "R's write.table": mapLines((line, i) => (i === 0 ? line : `"${i}",${line}`).replaceAll(",", " ")),
      "NumPy's header": `# ${clean}`,
      "NumPy's header with spaces": `# written by a logger\n# ${clean.replaceAll(",", " ")}# done\n`,
      "right-aligned columns": clean.replace(/([^,\n]+),?/g, (_, cell) => cell.padStart(9)),
      "left-aligned columns and a tab": mapLines((line) =>
        line.replace(/([^,]+),/, (_, cell) => cell.padEnd(9)).replace(",", "\t"),
      ),
      "a footer after a blank line": `${clean}\nCollected by the lab, in spring\n`,
      "a padded footer": `${clean},,\nCollected in spring,,\nRows,,\n`,
      "a source line": `${clean}Source: the lab\n`,
      "a title and a footer": `Trial 7\n\n${clean}\n(3 rows)\n`,
      "CR CR LF line ends": clean.replaceAll("\n", "\r\r\n"),
      "a typographic minus": clean.replace("-", "−"),
    }),
  )("with %s", async (_, content) => expect(await readContent(content)).toEqual(cells));

  test("two columns below export details", async () => {
    expect(await readContent("Exported,today\nRows,2\n\nx,y\n1,2\n3,4\n")).toEqual({ x: [1, 3], y: [2, 4] });
  });

  test("skipped rows and columns are reported in the notes", async () => {
    expect((await openContent(`Title\n${mapLines((line, i) => `${i || ""},${line}`)}`)).notes).toEqual([
      expect.stringContaining("Skipped 1 row"),
      expect.stringContaining("unnamed first column"),
    ]);
  });

  test("without a header, no row is lost", async () => {
    expect(await readContent("5,2\n3,4\n")).toEqual({ x1: [5, 3], x2: [2, 4] });
    expect(await readContent("5,\n3,4\n1,2\n")).toEqual({ x1: [5, 3, 1], x2: [null, 4, 2] });
  });

  test.each([
    'a,b\n"1,234",7\n"12,345,678.5",8\n',
    "a;b\n1.234;7\n12.345.678,5;8\n",
    "a;b\n1 234;7\n12\u00a0345\u00a0678,5;8\n",
    'a,b\n"1,234",7.0\n12345678.5,８\n',
  ])("digits are grouped, where the decimal mark is unambiguous: %j", async (content) => {
    expect(await readContent(content)).toEqual({ a: [1234, 12345678.5], b: [7, 8] });
  });

  test("no grouping is assumed in a file that mixes decimal marks", async () => {
    expect((await readContent("a;b\n1,234;7.5\n0,5;8.5\n")).a).toEqual(["1,234", "0,5"]);
  });

  test("a last row whose level is Total is data, unless it holds sums", async () => {
    expect((await readContent(`${clean}1,Total,15\n`)).y).toEqual([10, 20, 30, 15]);
    expect((await readContent("knee,age\nTotal,70\n")).knee).toEqual(["Total"]);
  });

  test("numbers may be names", async () => {
    expect(await readContent("900,902,y\n1,2,3\n")).toEqual({ 900: [1], 902: [2], y: [3] });
    expect(await readContent("0,1\n7,8\n")).toEqual({ 0: [7], 1: [8] });
  });

  test("each spelling of a missing value", async () => {
    const { a } = await readContent("a,b\n,1\nNA,1\nNaN,1\nN/A,1\nnull,1\nNone,1\n");
    expect(a).toEqual([null, null, null, null, null, "None"]);
  });

  test("another encoding is read when it is named", async () => {
    const latin = Buffer.from("größe,y\n1,2\n", "latin1");
    expect(await getInputErrorMessage(latin)).toContain("windows-1252");
    expect(await readContent(latin, "t.csv", { encoding: "windows-1252" })).toEqual({ größe: [1], y: [2] });
  });

  test("a label keeps its leading zeros", async () => {
    for await (const block of (await openContent("id,y\n007,1\nNA,2\n")).blocks({ label: 0 })) {
      expect(block.labels).toEqual(["007", "NA"]);
    }
  });
});

test.each([
  ["", "t.csv is empty"],
  ["a,a,y\n1,2,3\n", 'two columns named "a"'],
  [`${clean}1,2\n`, "line 5 has 2 fields, but the table has 3"],
  [`${clean}1,2,3,4\n`, "line 5 has 4 fields"],
  [`${clean}1,"north,3\n4,south,5\n`, "line 5: a quote is not closed"],
  [`a,b\n"two\nlines",1\n1\n2,2\n3,3\n`, "line 4 has only 1 field"],
  [`${clean}2.25,Total,60\n`, "line 5 is a row of totals"],
  ["a;y\n1,234;1\n5,678;2\n", "decimals or thousands"],
  ['a,y\n"1,234",1\n678,2\n', "decimals or thousands"],
  ["a;y\n1.234;1\n678;2\n", "decimals or thousands"],
  ["a\ty\n950\t1\n1.250\t2\n", "decimals or thousands"],
  [`${clean}2.25,Total,60\n\nSource: the lab\n`, "line 5 is a row of totals"],
  ["site,dose,y\nnorth,1,2\nsouth,2,3\nsouth,3,3\nnor", "line 5 has only 1 field"],
  ["a,y\n\0\0,1\n", "not a text table"],
  [`a,y\n${"x".repeat(LIMITS.cellLength + 1)},1\n`, "the limit is 1,000,000"],
  [gzipSync(clean).subarray(0, 30), "cannot be read as gzip"],
])("invalid input %# is rejected with its cause", async (content, message) =>
  expect(await getInputErrorMessage(content)).toContain(message),
);

test("cells survive any quoting, at any chunk size", async () => {
  const text = fc
    .string({ unit: fc.constantFrom("a", "é", "😀", ",", '"', "\n", " "), maxLength: 6 })
    .map((s) => `w${s}w`);
  const number = fc.integer().map((value) => value / 8);
  const rows = fc.array(fc.tuple(number, text, number), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.property(
      rows,
      fc.integer({ min: 2, max: 60 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      async (randomRows, size, newline, quotes) => {
        // The reader joins the last 200 lines, so the random rows must precede those.
        const data = [...randomRows, ...Array(200).fill([1, "w", 2])];
        const csv = Papa.unparse({ fields: ["a", "b", "c"], data }, { newline, quotes });
        const [a, b, c] = [0, 1, 2].map((j) => data.map((row) => row[j]));
        expect(await readCells(await readTable(createChunkedSource(csv, size)))).toEqual({ a, b, c });
      },
    ),
  );
});

test("an unknown column gets the nearest name, and letter case does not matter", () => {
  expect(findColumn(["Dose", "y"], "dose", "t.csv")).toBe(0);
  expect(() => findColumn(["dose", "y"], "dsoe", "t.csv")).toThrow('Did you mean "dose"?');
  expect(() => findColumn(["Ab", "aB"], "ab", "t.csv")).toThrow("has no column");
});

test("written text cannot become a formula, and numbers stay numbers", () => {
  expect(csvLine(["=1+1", "@A1", "+x", "\t-x", "a;=1", -2.5, "-7", 'a"b', NaN, "\x1b[2J"])).toBe(
    `'=1+1,'@A1,'+x,"'\t'-x","a;'=1",-2.5,-7,"a""b",NA,\uFFFD[2J\n`,
  );
});
