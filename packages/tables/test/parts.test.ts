import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blobSource, readTable } from "../dist/index.js";
import { formatRowLocation } from "../dist/internal.js";
import { openContent, readCells, readTypedColumns } from "./helpers.js";
import { WRITERS } from "./writers.js";

const openFiles = (files, options = {}) =>
  readTable(
    Object.entries(files).map(([name, content]) => blobSource(new Blob([content]), `data/${name}`)),
    options,
  );
const readFiles = async (...args) => readCells(await openFiles(...args));
const writeParquet = WRITERS["t.parquet"].write;

async function readLines(table, options = {}) {
  return (await Array.fromAsync(table.blocks(options))).flatMap(({ lines }) => [...lines]);
}

test.each(["t.csv", "t.csv.gz", "t.parquet", "t.jsonl"])("parts of %s equal the concatenated file", async (name) => {
  const row = fc.record({ dose: fc.integer().map((value) => value / 8), site: fc.constantFrom("north", "south") });
  const partRows = fc.array(fc.array(row, { minLength: 2 }), { minLength: 1, maxLength: 12, size: "max" });
  const writeRows = (rows, keys) =>
    WRITERS[name].write(Object.fromEntries(keys.map((key) => [key, rows.map((cells) => cells[key])])));
  const property = fc.asyncProperty(partRows, async (parts) => {
    const files = parts.map((rows, index) => [
      `part-${index}-${name}`,
      writeRows(rows, index % 2 ? ["site", "dose"] : ["dose", "site"]),
    ]);
    const actual = await openFiles(Object.fromEntries(files.toReversed()));
    const expected = await openContent(writeRows(parts.flat(), ["dose", "site"]), name);
    expect(await readTypedColumns(actual)).toEqual(await readTypedColumns(expected));
    expect(await readLines(actual)).toEqual(await readLines(expected));
  });
  await fc.assert(property, { numRuns: 10, seed: 1 });
});

test("skips markers, hidden files, empty files and parts without rows", async () => {
  const files = {
    _SUCCESS: "{}",
    ".p0.csv.crc": "crc",
    "_temporary/p9.csv": "a,b\n9,9\n",
    "p0.csv": "a,b\n",
    "p1.csv": "a,b\n1,2\n",
    "p2.csv": "",
    "p3.csv.gz": gzipSync(""),
    "p4.csv": "a,b\n",
    "p5.csv.gz": gzipSync("a,b\n3,4"),
  };
  expect(await readFiles(files)).toEqual({ a: [1, 3], b: [2, 4] });
});

test("a decimal comma applies to the later parts", async () => {
  expect(await readFiles({ p1: "a;b\n1,5;2\n", p2: "a;b\n1,250;3\n" })).toEqual({ a: [1.5, 1.25], b: [2, 3] });
});

test("a problem names the part and its own line", async () => {
  const { problems } = await readTypedColumns(openFiles({ p1: "a,b\n1,2\n3,4\n", p2: "b,a\n5,6\n7,oops\n" }));
  expect(problems[0].problem).toContain('data/p2, line 3: "a" is "oops"');
});

test("lines do not depend on whether empty rows are kept", async () => {
  const table = await openFiles({ p1: "a,b\n1,2\n,\n", p2: "a,b\n3,4\n" });
  expect(await readLines(table)).toEqual([2, 4]);
  expect(await readLines(table, { keepEmptyRows: true })).toEqual([2, 3, 4]);
  expect([3, 4].map((line) => formatRowLocation(table, line))).toEqual(["data/p1, line 3", "data/p2, line 2"]);
});

test("a column without values agrees with any type", async () => {
  const files = { p1: writeParquet({ a: [1], b: [NaN] }), p2: writeParquet({ a: [2], b: ["x"] }) };
  expect((await readTypedColumns(openFiles(files))).values).toEqual({ a: [1, 2], b: [null, "x"] });
});

describe.each(["t.csv", "t.parquet"])("key=value directories of %s", (name) => {
  const files = {
    "year=2024/site=S%C3%A3o Paulo/p": WRITERS[name].write({ a: [1, 2], b: [5, 6] }),
    "year=2025/site=__HIVE_DEFAULT_PARTITION__/p": WRITERS[name].write({ a: [3], b: [7] }),
  };

  test("are columns", async () => {
    expect((await readTypedColumns(openFiles(files))).values).toEqual({
      a: [1, 2, 3],
      b: [5, 6, 7],
      year: [2024, 2024, 2025],
      site: ["São Paulo", "São Paulo", null],
    });
  });

  test("can be read alone, and as the label", async () => {
    const blocks = await Array.fromAsync((await openFiles(files)).blocks({ columns: [2], label: 3 }));
    expect(blocks.flatMap(({ numbers }) => [...numbers])).toEqual([2024, 2024, 2025]);
    expect(blocks.flatMap(({ labels }) => labels)).toEqual(["São Paulo", "São Paulo", ""]);
  });
});

test.each([
  [{ p1: "a,b\n1,2\n", p2: "a,c\n1,2\n" }, 'data/p1 has "b", which data/p2 lacks; data/p2 has "c"'],
  [{ p1: "a,b\n1,2\n", p2: "3,3\n4,5\n" }, 'data/p1 has "a", "b", which data/p2 lacks'],
  [{ p1: "a,b\n1,2\n", "k=1/p": "a,b\n1,2\n" }, 'data/k=1/p has "k", which data/p1 lacks'],
  [{ p1: writeParquet({ a: [1] }), p2: writeParquet({ a: ["x"] }) }, "a category in data/p2, but a number in data/p1"],
  [{ p1: "a\n1\n", p2: writeParquet({ a: [1] }) }, "data/p1 is csv, but data/p2 is parquet"],
  [{ "test/p": "a\n1\n", "train/p": "a\n2\n" }, "not of the form key=value"],
  [{ "_delta_log/0.json": "{}", p1: writeParquet({ a: [1] }) }, "Delta Lake"],
  [{ _SUCCESS: "" }, "data has no data files"],
])("refuses inconsistent parts (%#)", async (files, message) => {
  await expect(openFiles(files)).rejects.toThrow(message);
});
