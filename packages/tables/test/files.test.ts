import { gzipSync, zstdCompressSync } from "node:zlib";
import * as arrow from "apache-arrow";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readTable, slicedSource } from "../dist/index.js";
import { LIMITS } from "../dist/internal.js";
import {
  createChunkedSource,
  getInputErrorMessage,
  openContent,
  readCells,
  readContent,
  readTypedColumns,
} from "./helpers.js";

const csv = "a,y\n1,2\n3,4\n";
const padBytes = (prefix) => Buffer.from(prefix.padEnd(64, "\0"), "latin1");

describe("gzip", () => {
  const members = [gzipSync(csv), gzipSync("5,6\n")];

  test.each([1, members[0].length, 1000])("every member is read, in chunks of %i bytes", async (chunkSize) => {
    const source = createChunkedSource(Buffer.concat([...members, Buffer.alloc(3)]), chunkSize);
    expect(await readCells(await readTable(source))).toEqual({ a: [1, 3, 5], y: [2, 4, 6] });
  });

  test.each([0, 1])("the checksum of member %i is verified", async (index) => {
    const copies = members.map((member) => Buffer.from(member));
    copies[index][copies[index].length - 8] ^= 1;
    expect(await getInputErrorMessage(Buffer.concat(copies))).toContain("gzip: incorrect data check");
  });
});

test.each([
  ["Stata", "t.dta", padBytes("r\x02\x01")],
  ["Stata", "t", "<stata_dta><header>"],
  ["SPSS", "t", padBytes("$FL2@(#)")],
  ["ARFF", "t", "% comment\n@RELATION trial\n@attribute a numeric\n"],
  ["Feather", "t", arrow.tableToIPC(arrow.tableFromArrays({ a: [1] }), "file")],
  ["zip format", "t", zipSync({ "t.csv": strToU8(csv) })],
  ["xz format", "t", padBytes("\xfd7zXZ")],
  ["zst format", "t", zstdCompressSync(csv)],
  ["PDF", "t", "%PDF-1.7\n"],
  ["an image", "t", padBytes("GIF89a")],
  ["not a text table", "t", padBytes("\xfe\x01\x02")],
])("an unsupported file is named as %s, without suggesting an encoding", async (expected, name, content) => {
  const message = await getInputErrorMessage(content, name);
  expect(message).toContain(expected);
  expect(message).not.toContain("encoding");
});

test("text that starts like a binary signature is text", async () => {
  expect(await readContent("BMI,y\n1,2\n")).toEqual({ BMI: [1], y: [2] });
});

test("the encoding that an error suggests reads the file", async () => {
  const bytes = Buffer.from(csv, "utf16le");
  expect(await getInputErrorMessage(bytes)).toContain("utf-16le");
  expect(await readContent(bytes, "t.csv", { encoding: "utf-16le" })).toEqual({ a: [1, 3], y: [2, 4] });
});

test("an I/O error is not reported as a fault of the file", async () => {
  const ioError = Object.assign(new Error("EIO"), { syscall: "read" });
  const source = slicedSource("t.parquet", 10_000_000, async (start, end) => {
    if (start > 0) throw ioError;
    return new ArrayBuffer(end);
  });
  await expect(readTable(source, { format: "parquet" })).rejects.toBe(ioError);
});

test("JSON Lines may add a key late, and names the line of an invalid record", async () => {
  expect(await readContent('{"a":1}\n{"a":2,"b":3}\n')).toEqual({ a: [1, 2], b: [null, 3] });
  expect(await getInputErrorMessage('{"a":1}\n{"a":2}\n{"a":\n')).toContain("line 3 is not a JSON record");
});

test("JSON keeps long integers distinct, and reads Python's NaN as missing", async () => {
  const table = openContent('[{"a":12345678901234567890,"b":"a NaN"},{"a":12345678901234567891,"b":NaN}]', "t.jsonl");
  const { values } = await readTypedColumns(table, { types: new Map([[0, { kind: "category" }]]) });
  expect(values).toEqual({ a: ["12345678901234567890", "12345678901234567891"], b: ["a NaN", null] });
});

describe("limits", () => {
  test("an oversized npy array is rejected from its header alone", async () => {
    const header = "{'descr': '<f8', 'fortran_order': False, 'shape': (400000000, 1), }".padEnd(118);
    const headerBytes = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}`, "latin1");
    const source = slicedSource("t.npy", 3_200_000_128, async (_, end) => {
      expect(end).toBeLessThan(100_000);
      return Uint8Array.from({ length: end }, (_, index) => headerBytes[index] ?? 0).buffer;
    });
    await expect(readTable(source)).rejects.toThrow("3,200,000,000 bytes of data");
  });

  test("too many columns, and too long a line", async () => {
    expect(await getInputErrorMessage(`${"1,".repeat(LIMITS.columns)}1\n`)).toContain("2,000,001 columns");
    expect(await getInputErrorMessage(`${"1".repeat(LIMITS.lineLength + 1)}\n`)).toContain("in one line");
  });

  test("a sparse file with a huge index holds only its non-empty columns", async () => {
    const content = "1 7:2 20000000:3\n2 7:4\n";
    expect(await readContent(content, "t.svm")).toEqual({ x7: [2, 4], x20000000: [3, 0] });
    expect((await openContent(content, "t.svm")).notes[0]).toContain("19,999,998 columns");
  });
});
