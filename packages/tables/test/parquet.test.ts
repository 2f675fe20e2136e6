import * as arrow from "apache-arrow";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { getInputErrorMessage, openContent, readContent, readTypedColumns } from "./helpers.js";

function writeParquet(columns, metadata = {}) {
  return parquetWriteBuffer({
    columnData: Object.entries(columns).map(([name, data]) => ({ name, data })),
    kvMetadata: Object.entries(metadata).map(([key, value]) => ({ key, value })),
  });
}

test("strings are levels as written, and only a null is missing", async () => {
  const site = ["NA", "3.1", "3.10", null];
  expect((await readTypedColumns(openContent(writeParquet({ site })))).values).toEqual({ site });
});

test("integer codes above 2^53 stay distinct", async () => {
  const table = openContent(writeParquet({ site: [2n ** 60n, 2n ** 60n + 1n] }));
  const { values } = await readTypedColumns(table, { types: new Map([[0, { kind: "category" }]]) });
  expect(values.site).toEqual(["1152921504606846976", "1152921504606846977"]);
});

test("pandas' metadata identifies indexes and categoricals", async () => {
  const pandas = JSON.stringify({
    index_columns: ["subject", "unnamed"],
    columns: [
      { name: "grade", field_name: "grade", pandas_type: "categorical" },
      { name: "subject", field_name: "subject" },
      { name: null, field_name: "unnamed" },
    ],
  });
  const table = await openContent(writeParquet({ grade: [1, 2], subject: [7, 8], unnamed: [0, 1] }, { pandas }));
  expect([table.columns, table.indexColumns]).toEqual([["grade", "subject"], [1]]);
  expect((await readTypedColumns(table)).values.grade).toEqual(["1", "2"]);
});

test.each([
  [new arrow.DurationNanosecond(), 1_500_000_000n],
  [new arrow.DurationMicrosecond(), 1_500_000n],
])("a %s is read in seconds", async (type, count) => {
  const schema = arrow.tableToIPC(new arrow.Table({ wait: arrow.vectorFromArray([], type) })).toBase64();
  const { types, values } = await readTypedColumns(
    openContent(writeParquet({ wait: [count] }, { "ARROW:schema": schema })),
  );
  expect([types.wait, values.wait]).toEqual([{ kind: "number", unit: "s" }, [1.5]]);
});

test("a column that is not requested is not decoded", async () => {
  const bytes = new Uint8Array(writeParquet({ corrupt: [1.5, 2.5], y: [3.5, 4.5] })).fill(0xff, 8, 20);
  expect((await readTypedColumns(openContent(bytes), { columns: [1] })).values).toEqual({ y: [3.5, 4.5] });
  await expect(readTypedColumns(openContent(bytes))).rejects.toThrow("cannot be read as Parquet");
});

test("binary values that are not UTF-8 stay distinct", async () => {
  const key = [Uint8Array.of(0xff, 1), Uint8Array.of(0xfe, 1)];
  expect((await readTypedColumns(openContent(writeParquet({ key })))).values).toEqual({ key: ["ff01", "fe01"] });
});

/** y = 1.5, 2.5, 3.5, written by pyarrow with page checksums, a dictionary and no compression. */
const CHECKSUMMED_FILE = Buffer.from(
  "UEFSMRUEFTAVMBWsjZmfBDwVBhUAEgAAAAAAAAAA+D8AAAAAAAAEQAAAAAAAAAxAFQAVFBUUFaSWj94KHBUGFRAVBhUGHAAAAAIAAAAGAQIDJA" +
    "AVBBksNQAYBnNjaGVtYRUCABUKJQIYAXkAFgYZHBkcJgAcFQoZNQAGEBkYAXkVABYGFp4BFp4BJmAmCCksFQQVABUCABUAFRAVAgA8KQYZJgAG" +
    "AAAAFp4BFgYmCBaeAQAoIHBhcnF1ZXQtY3BwLWFycm93IHZlcnNpb24gMjUuMC4wGRwcAAAAiAAAAFBBUjE=",
  "base64",
);

test("a damaged page, or a damaged dictionary length, is an error", async () => {
  expect(await readContent(CHECKSUMMED_FILE)).toEqual({ y: [1.5, 2.5, 3.5] });
  const valueOffset = CHECKSUMMED_FILE.indexOf(new Uint8Array(Float64Array.of(2.5).buffer));
  expect(await getInputErrorMessage(CHECKSUMMED_FILE.with(valueOffset + 6, 5))).toContain('"y" fails its checksum');
  // The dictionary page's header, which no checksum covers, holds its length 3 as the Thrift field 0x15 0x06.
  const lengthOffset = CHECKSUMMED_FILE.lastIndexOf(Uint8Array.of(0x15, 6), valueOffset) + 1;
  expect(await getInputErrorMessage(CHECKSUMMED_FILE.with(lengthOffset, 2))).toContain("fewer values");
});
