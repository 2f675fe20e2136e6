import { expect, test } from "vitest";
import { findTableColumn } from "../dist/internal.js";
import { openContent, readContent, readTypedColumns } from "./helpers.js";

test.each([
  ["P,2.6,7\nQ,122.4,31\nP,35.5,19\n", ["x1", "x2", "x3"]],
  ["s1,2.6,17\ns2,1.4,31\ns3,3.5,9\n", ["x1", "x2", "x3"]],
  ["2024-01-01,5\n2024-01-02,6\n2024-01-03,6\n", ["x1", "x2"]],
  ["1,?,3\n4,5,6\n7,8,9\n", ["x1", "x2", "x3"]],
  ['18.0   8\t"type one"\n15.0   6\t"type two"\n16.0   4\t"type one"\n', ["x1", "x2", "x3"]],
  ["country,2019,2020\nPeru,1.5,2.5\nChad,3.5,1.5\n", ["country", "2019", "2020"]],
  ["city,2019,2020\nLima,1800,2500\nOslo,3000,1500\n", ["city", "2019", "2020"]],
  ["gene,17,12\ng1,15,11\ng2,19,14\n", ["gene", "17", "12"]],
  ["# rooms,y\n1,2\n4,5\n", ["# rooms", "y"]],
  ["#,y\n1,2\n4,5\n", ["#", "y"]],
  ["0\n7.2\n10.3\n", ["0"]],
  ["0\n1\n1\n", ["x1"]],
])("%j has the columns %j", async (content, expected) =>
  expect((await openContent(content)).columns).toEqual(expected),
);

test("header overrides the inference", async () => {
  expect(await readContent("900,902\n1,2\n", "t.csv", { header: true })).toEqual({ 900: [1], 902: [2] });
  expect(await readContent("0,1\n7,8\n", "t.csv", { header: false })).toEqual({ x1: [0, 7], x2: [1, 8] });
});

test("single spaces can delimit an empty field", async () => {
  expect(await readContent("a b c\n1  3\n4 5 6\n")).toEqual({ a: [1, 4], b: [null, 5], c: [3, 6] });
});

test("a space before a quoted field is not part of it", async () => {
  expect((await readContent('a, g\n1, "5"" pipe"\n2, "r, s"\n')).g).toEqual(['5" pipe', "r, s"]);
});

test("a skipped footer is reported, and a sparse last row is data", async () => {
  const table = await openContent("a,y\n1,2\n3,4\n\nSource: the lab\n");
  await readTypedColumns(table);
  expect(table.notes).toEqual(["Skipped 1 row below the table in t.csv."]);
  expect((await readContent("site,a,y\nnorth,1,2\nsouth,3,4\neast,,\n")).site).toEqual(["north", "south", "east"]);
});

test("a row of totals is rejected even if its label's column is not read", async () => {
  const table = openContent("name,y\nab,1\ncd,2\nTotal,3\n");
  await expect(readTypedColumns(table, { columns: [1] })).rejects.toThrow("row of totals");
});

test.each([
  ["gene,s1,s2,s3\ng1,1.5,2,3\nsite,007,07,007\n", [0]],
  [",s1,s2,s3\ng1,1.5,2,3\nsite,007,07,007\n", []],
  ["s1 s2 s3\ng1 1.5 2 3\nsite 007 07 007\n", []],
  ["g1,1.5,2,3\nsite,007,07,007\n", []],
])("transposing %j", async (content, indexColumns) => {
  const table = await openContent(content, "t.csv", { transpose: true });
  expect((await readTypedColumns(table)).values).toMatchObject({ g1: [1.5, 2, 3], site: ["007", "07", "007"] });
  expect([table.indexColumns, table.columns.length]).toEqual([indexColumns, 2 + indexColumns.length]);
});

test("a MatrixMarket file can be transposed", async () => {
  const content = "%%MatrixMarket matrix array real general\n2 1\n5\n6\n";
  expect(await readContent(content, "t.mtx", { transpose: true })).toEqual({ x1: [5], x2: [6] });
});

test("a name that labels a row suggests transpose", async () => {
  const table = await openContent("gene,s1,s2\ng1,1,2\ng2,3,4\n");
  expect(() => findTableColumn(table, "g2")).toThrow("{ transpose: true }");
  expect(() => findTableColumn(table, "other")).toThrow("Its columns are");
});
