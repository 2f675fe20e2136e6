import * as arrow from "apache-arrow";
import * as arquero from "arquero";
import { describe, expect, test } from "vitest";
import { tableFromColumns } from "../dist/index.js";
import { tableFromDataFrame, toCellArray } from "../dist/internal.js";
import { openContent, readTypedColumns } from "./helpers.js";

/** Scans a CSV file whose first column, "a", has the given cells. */
async function scanCells(cells, options = {}) {
  const text = `a,y\n${cells.map((cell) => `"${cell}",1`).join("\n")}\n`;
  const { types, values, problems } = await readTypedColumns(openContent(text), options);
  return { type: types.a, values: values.a, problem: problems[0] };
}

const requireType = (type) => ({ types: new Map([[0, type]]) });
const MAY_13 = Date.UTC(2024, 4, 13);

test.each([
  [["60 bhp", "68bhp", "?"], "bhp", [60, 68, null]],
  [["$1.5", "-$2", "$1,200.25", "($3)"], "$", [1.5, -2, 1200.25, -3]],
  [["1,5 €", "2 €", "0"], "€", [1.5, 2, 0]],
  [["37%", "0.7%", "150 %"], "%", [0.37, 0.007, 1.5]],
  [["1 year", "2 years", "3 years"], "year", [1, 2, 3]],
  [["1", "?", "-", ".", "#DIV/0!", "NA"], undefined, [1, null, null, null, null, null]],
  [["05", "1.5"], undefined, [5, 1.5]],
])("%j is numeric with the unit %s", async (cells, unit, values) => {
  expect(await scanCells(cells)).toEqual({ type: { kind: "number", unit }, values });
});

test.each([
  [["00410", "2750", "0071", "071"]],
  [["3.1", "3.10", "beta", "rc", "rc", "alpha"]],
  [["+", "-", "+"]],
  [["1Story", "2Story", "1.5Fin", "SLvl"]],
  [["2WD", "4WD"]],
  [["1st", "2nd", "3rd"]],
  [["1 Low", "2 Medium", "3 High"]],
])("%j is a category with its levels as written", async (cells) => {
  expect(await scanCells(cells)).toEqual({ type: { kind: "category" }, values: cells });
});

test.each([
  [["2024-05-13", "2024/5/13", "13 May 2024", "May 13, 2024", "13-May-24", "13.05.2024", "Mon, 13 May 2024"], 0],
  [["2024-05-13T14:30:00Z", "2024-05-13 16:30+02:00", "5/13/2024 2:30 PM"], 14.5 * 3_600_000],
])("%j are one instant", async (cells, offset) => {
  const { type, values, problem } = await scanCells(cells);
  expect([type.kind, values, problem]).toEqual(["date", cells.map(() => MAY_13 + offset), undefined]);
});

test("one unambiguous date determines the order of day and month", async () => {
  expect(await scanCells(["01/02/2024", "13/05/2024"])).toEqual({
    type: { kind: "date", order: "day-first" },
    values: [Date.UTC(2024, 1, 1), MAY_13],
  });
});

test("booleans and times of day", async () => {
  expect(await scanCells(["True", "FALSE", ""])).toEqual({ type: { kind: "boolean" }, values: [1, 0, null] });
  expect(await scanCells(["00:01", "1:00 pm"])).toEqual({ type: { kind: "time" }, values: [60_000, 46_800_000] });
});

test.each([
  [["60 bhp", "68 bhp", "45 kW"], 'line 4: "a" is "45 kW", but other rows have the unit "bhp"'],
  [["5 kg", "300 g", "2 lb"], 'is "300 g", but other rows have the unit "kg"'],
  [["10%", "20%", "30"], 'is "30", but other rows have the unit "%"'],
  [["1", "2", "3", "none"], 'line 5: "a" is "none", not a plain number'],
  [["01/02/2024", "03/04/2024"], "day and month are ambiguous"],
  [["13/05/2024", "14/05/2024", "05/14/2024"], "not a valid day-first date"],
  [["2024-02-28", "2024-02-29", "2024-02-30"], "not a valid date"],
])("%j has a problem", async (cells, message) => expect((await scanCells(cells)).problem.problem).toContain(message));

test("no decimal mark is suggested for a column that mixes them", async () => {
  expect((await scanCells(["1.5", "2.5", "3,5"])).problem.remedies).toEqual([{ option: "ignore", value: "a" }]);
});

describe("options", () => {
  test("missingValue replaces the default tokens, and matches numbers by value", async () => {
    expect((await scanCells(["EU", "NA", "", "x"], { missingValue: ["x"] })).values).toEqual(["EU", "NA", null, null]);
    expect((await scanCells(["1", "-999.0"], { missingValue: ["-999"] })).values).toEqual([1, null]);
  });

  test("numeric ignores zero padding", async () => {
    expect((await scanCells(["007", "010"], { numeric: new Set([0]) })).values).toEqual([7, 10]);
  });

  test("a requested category keeps long codes distinct, and a known level is never missing", async () => {
    const codes = ["12345678901234567890", "12345678901234567891", "NA"];
    expect((await scanCells(codes, requireType({ kind: "category", levels: ["NA"] }))).values).toEqual(codes);
  });

  test("requested booleans and numbers accept each other", async () => {
    expect((await scanCells(["1", "0"], requireType({ kind: "boolean" }))).values).toEqual([1, 0]);
    expect((await scanCells(["true", "False"], requireType({ kind: "number" }))).values).toEqual([1, 0]);
  });

  test("a requested unit accepts a bare number and rejects another unit", async () => {
    const { values, problem } = await scanCells(
      ["60", "70 bhp", "45 kW"],
      requireType({ kind: "number", unit: "bhp" }),
    );
    expect([values, problem.problem]).toEqual([[60, 70, null], expect.stringContaining('expects the unit "bhp"')]);
    expect((await scanCells(["0.5", "37"], requireType({ kind: "number", unit: "%" }))).values).toEqual([0.5, null]);
  });

  test("columns selects and orders, and keepEmptyRows keeps a row of separators", async () => {
    const table = openContent("a,b,c\n1,x,2\n,,\n\n3,y,4\n");
    const { values } = await readTypedColumns(table, { columns: [2, 0], keepEmptyRows: true });
    expect(Object.entries(values)).toEqual([
      ["c", [2, null, 4]],
      ["a", [1, null, 3]],
    ]);
  });
});

describe("rows after the sample", () => {
  const ROW_COUNT = 700_000;
  const scanLateCells = (firstCell, lateCells) => {
    const createCell = (_, row) => lateCells[row - ROW_COUNT] ?? firstCell;
    const a = Array.from({ length: ROW_COUNT + lateCells.length }, createCell);
    return readTypedColumns(tableFromColumns({ a, y: new Float64Array(a.length) }));
  };

  test.each([
    [7, ["007"], "zero-padded code"],
    [7, ["7 kg"], "other rows have no unit"],
    ["none", Array.from({ length: 30 }, (_, index) => index), "its first rows hold text"],
  ])("that contradict the type of %j are a problem", async (firstCell, lateCells, message) => {
    expect((await scanLateCells(firstCell, lateCells)).problems[0].problem).toContain(message);
  });

  test("determine the type of a column that starts empty", async () => {
    const { types, values } = await scanLateCells(null, ["north"]);
    expect([types.a, values.a.at(-1)]).toEqual([{ kind: "category" }, "north"]);
  });
});

describe("data frames", () => {
  const createVector = arrow.vectorFromArray;

  test("an Arrow table keeps its nulls and types", async () => {
    const frame = new arrow.Table({
      dose: createVector([1.5, null], new arrow.Float64()),
      code: createVector(["1", "NA"], new arrow.Utf8()),
      wait: createVector([1500n, null], new arrow.DurationMillisecond()),
      day: createVector([new Date(MAY_13), null], new arrow.DateDay()),
    });
    const { types, values } = await readTypedColumns(tableFromDataFrame(frame));
    expect(values).toEqual({ dose: [1.5, null], code: ["1", "NA"], wait: [1.5, null], day: [MAY_13, null] });
    expect([types.wait.unit, types.day.kind]).toEqual(["s", "date"]);
    expect(toCellArray(frame.getChild("dose"))).toEqual([1.5, null]);
  });

  test("an arquero table is read with its filter and order", async () => {
    const frame = arquero
      .table({ a: [1, 2, 3, 4], site: ["x", "NA", null, "EU"] })
      .filter("d.a > 1")
      .orderby(arquero.desc("a"));
    expect((await readTypedColumns(tableFromDataFrame(frame))).values).toEqual({
      a: [4, 3, 2],
      site: ["EU", null, "NA"],
    });
  });

  test("nested values are a problem", async () => {
    const { problems } = await readTypedColumns(tableFromColumns({ a: [[1], [2]] }));
    expect(problems).toMatchObject([{ remedies: [{ option: "ignore", value: "a" }] }]);
  });
});
