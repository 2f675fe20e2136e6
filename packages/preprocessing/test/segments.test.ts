import { randomStream } from "@tightfit/core";
import { blobSource, tableFromText } from "@tightfit/tables";
import { concatenateParts, createPartsTable, openParts } from "@tightfit/tables/parts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BatchSummarizer } from "../dist/batch-summarizer.js";
import { summarize } from "../dist/index.js";
import { createTableMetadata } from "../dist/metadata.js";
import { openTable, selectUsedRows } from "../dist/open-table.js";
import { LocalSegmentReader } from "../dist/segments/reader.js";
import { startSegments } from "../dist/segments/scheduler.js";

const HEADER = "dose,age,site,day,batch,w,y\n";

/** Returns the text of each part. Later parts have new levels, missing cells, weights of 0 and blank lines. */
function simulateParts(seed: number, rowCounts: number[]): string[] {
  const random = randomStream(seed, "parts");
  const drawInteger = (count: number) => Math.floor(count * random.uniform());
  return rowCounts.map((rowCount, part) => {
    const formatRow = () => {
      const age = part > 0 && drawInteger(8) === 0 ? "" : random.uniform();
      const site = "mkzab"[drawInteger(2 + Math.min(part, 3))];
      const day = `2024-0${1 + drawInteger(3)}-1${drawInteger(10)}`;
      const cells = [random.uniform(), age, site, day, `b${drawInteger(60)}`, drawInteger(6), 1 + random.uniform()];
      return `${drawInteger(20) === 0 ? "\n" : ""}${cells.join()}\n`;
    };
    return Array.from({ length: rowCount }, formatRow).join("");
  });
}

/** Summarizes the first part as the head, and each other part as a segment. Returns undefined if that is refused. */
async function summarizeSegments(bodies: string[], options, workerCount: number, maxBufferedCells?: number) {
  const sources = bodies.map((body, part) => blobSource(new Blob([HEADER + body]), `part-${part}.csv`));
  const parts = await openParts(sources, "", "parts", { header: true });
  const whole = await concatenateParts("parts", parts);
  const open = async (part: number) => createPartsTable(whole.schema, [parts[part]]);
  const createWorker = () => {
    const reader = new LocalSegmentReader(open, maxBufferedCells);
    return {
      countRows: (job) => reader.countRows(structuredClone(job)),
      summarize: async (job, position) => structuredClone(await reader.summarize(structuredClone(job), position)),
      terminate: async () => {},
    };
  };
  const segments = {
    list: (firstPart: number) => [...parts.keys()].slice(firstPart),
    open,
    startWorkers: async () => Array.from({ length: workerCount }, createWorker),
  };
  const table = { ...whole, segments };
  const source = await openTable(table, options);
  const { variables } = options.termsFrom;
  source.terms?.adopt(variables);
  const head = new BatchSummarizer(source, options, { variables, nextRow: 0, sampleBound: 1 });
  const scheduler = await startSegments(table, head, 2);
  const headRows = [];
  for await (const block of source.typed.scan.blocks()) {
    if (scheduler.includesLine(block.lines[0])) break;
    headRows.push(selectUsedRows(source, block));
  }
  const summarizer = await scheduler.finish(headRows);
  return summarizer && { ...createTableMetadata(source, options), ...summarizer.summary };
}

async function summarizeWhole(bodies: string[], options) {
  return summarize(await tableFromText(HEADER + bodies.join(""), "parts"), options);
}

const optionsArbitrary = fc
  .tuple(
    fc.constantFrom({ response: "y" }, { formula: "log(y) ~ spline(dose) + age * site" }),
    fc.constantFrom({ ignore: ["batch"] }, { ignore: ["batch"], timeOrdered: true }, { cluster: "batch" }),
    fc.constantFrom({ missing: "drop" }, { missing: "mean" }, { missing: "indicator" }),
  )
  .map((choices) => Object.assign({ weights: "w", folds: 3 }, ...choices));

/** Replaces each number by a matcher for it up to rounding. */
function allowRounding(value) {
  if (typeof value === "number") return expect.closeTo(value, 9 - Math.log10(1 + Math.abs(value)));
  if (typeof value !== "object") return value;
  return Array.isArray(value)
    ? value.map(allowRounding)
    : Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, allowRounding(entry)]));
}

/** Returns the counts, folds and sample of a summary, without typed arrays or a dependence on the order of folds. */
function getNumbers({ rows, droppedRows, weightlessRows, imputedCells, folds, sample }) {
  const sortedFolds = folds.toSorted((a, b) => a.label.localeCompare(b.label));
  const numbers = { rows, droppedRows, weightlessRows, imputedCells, folds: sortedFolds, sample };
  return JSON.parse(JSON.stringify(numbers, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)));
}

test("segments give the summary of the whole table, bit for bit the same for any number of workers", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(fc.nat(40), { maxLength: 4 }),
      optionsArbitrary,
      async (seed, rowCounts, baseOptions) => {
        const bodies = simulateParts(seed, [60, ...rowCounts, 30]);
        const expected = await summarizeWhole(bodies, baseOptions);
        const options = { ...baseOptions, termsFrom: expected };
        const actual = await summarizeSegments(bodies, options, 0);
        expect(getNumbers(actual)).toEqual(allowRounding(getNumbers(expected)));
        expect(await summarizeSegments(bodies, options, 1)).toEqual(actual);
        expect(await summarizeSegments(bodies, options, 3, 50)).toEqual(actual);
      },
    ),
    { numRuns: 25 },
  ));

test.for([
  ["an invalid number", "abc,1,m,2024-01-10,b1,1,1\n"],
  ["a missing response", "1,1,m,2024-01-10,b1,1,\n"],
  ["a level that differs in case from one of another part", "1,1,M,2024-01-10,b1,1,1\n"],
  ["a negative weight", "1,1,m,2024-01-10,b1,-1,1\n"],
])("a segment with %s is left to the sequential pass", async ([, row]) => {
  const bodies = simulateParts(1, [60, 20, 0, 20]);
  const baseOptions = { response: "y", weights: "w", ignore: ["batch", "age"] };
  const options = { ...baseOptions, termsFrom: await summarizeWhole(bodies, baseOptions) };
  expect(await summarizeSegments(bodies, options, 2)).toBeDefined();
  for (const workerCount of [0, 2])
    expect(await summarizeSegments(bodies.with(2, row), options, workerCount)).toBeUndefined();
});
