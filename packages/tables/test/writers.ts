// Writers of one table, given as named columns, in each dense format that has names.
import { gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import Papa from "papaparse";
import writeXlsx from "write-excel-file/node";

const toRows = (columns) =>
  Object.values(columns)[0].map((_, row) => Object.values(columns).map((cells) => cells[row]));
const toGrid = (columns) => [Object.keys(columns), ...toRows(columns)];
const toRecords = (columns) =>
  toRows(columns).map((cells) => Object.fromEntries(Object.keys(columns).map((name, index) => [name, cells[index]])));
const mapCells = (columns, transform) => toGrid(columns).map((cells) => cells.map(transform));
const toDecimalComma = (cell) => (typeof cell === "number" ? String(cell).replace(".", ",") : cell);
const toAlignedField = (cell) => ` ${cell === null ? "NA" : JSON.stringify(cell)}`.padStart(26);

/** By file name: the function that returns the file's contents, and the options that read it. */
export const WRITERS = {
  "t.csv": { write: (columns) => Papa.unparse(toGrid(columns)) },
  "t.csv.gz": { write: (columns) => gzipSync(Papa.unparse(toGrid(columns), { quotes: true })) },
  "t.tsv": { write: (columns) => Papa.unparse(toGrid(columns), { delimiter: "\t" }) },
  "european.csv": { write: (columns) => Papa.unparse(mapCells(columns, toDecimalComma), { delimiter: ";" }) },
  "aligned.txt": {
    write: (columns) =>
      mapCells(columns, toAlignedField)
        .map((fields) => fields.join(""))
        .join("\n"),
  },
  "transposed.csv": {
    write: (columns) => Papa.unparse(Object.entries(columns).map(([name, cells]) => [name, ...cells])),
    options: { transpose: true },
  },
  "t.json": { write: (columns) => JSON.stringify(toRecords(columns)) },
  "t.jsonl": {
    write: (columns) =>
      toRecords(columns)
        .map((record) => JSON.stringify(record))
        .join("\n"),
  },
  "t.xlsx": { write: (columns) => writeXlsx(toGrid(columns)).toBuffer() },
  "t.parquet": {
    write: (columns) =>
      parquetWriteBuffer({
        columnData: Object.entries(columns).map(([name, data]) => ({ name, data })),
        rowGroupSize: 16,
      }),
  },
};
