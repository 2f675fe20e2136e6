import { mergeSummaries, summarize } from "@tightfit/preprocessing";
import { tableFromText } from "@tightfit/tables";
import { describe, expect, test } from "vitest";

const y = [1, 2, 3, 4, 5, 6, 7, 8];
const summarizeColumn = (x, options = {}) => summarize({ x, y }, { response: "y", ...options });
const getVariable = async (x, options = {}) => (await summarizeColumn(x, options)).variables[0];
const repeatCells = (...cells) => y.map((_, row) => cells[row % cells.length]);

describe("levels", () => {
  test("numeric levels are ordered by value, also across parts", async () => {
    const parts = await Promise.all(
      [repeatCells(10, 2), repeatCells(9, -1)].map((x) => summarizeColumn(x, { categorical: ["x"] })),
    );
    expect(mergeSummaries(parts).variables).toEqual([{ name: "x", levels: ["-1", "2", "9", "10"], isOrdered: true }]);
  });

  test("text has an order only from the levels option", async () => {
    const x = repeatCells("low", "high");
    expect(await getVariable(x)).toEqual({ name: "x", levels: ["high", "low"] });
    expect(await getVariable(x, { levels: { x: ["low", "medium", "high"] } })).toMatchObject({
      levels: ["low", "high"],
      isOrdered: true,
    });
    await expect(getVariable(x, { levels: { x: ["low"] } })).rejects.toThrow('"high", which its list of levels omits');
  });

  test("zero-padded codes are a category unless declared numeric", async () => {
    const table = await tableFromText("x,y\n007,1\n010,2\n007,3\n010,4\n");
    expect((await summarize(table, { response: "y" })).variables[0].levels).toEqual(["007", "010"]);
    expect((await summarize(table, { response: "y", numeric: ["x"] })).variables).toEqual([{ name: "x" }]);
  });
});

describe("sentinel codes", () => {
  const withCode = (code) => [11, 12.5, code, 14, 15, code, 17, 19];

  test.each([-999, -9, -200, 9999, 999.9, -32768, 1000])("%d is rejected until it is declared", async (code) => {
    await expect(summarizeColumn(withCode(code))).rejects.toThrow(`repeats ${code},`);
    expect((await summarizeColumn(withCode(code), { missingValue: [String(code)], missing: "drop" })).rows).toBe(6);
    expect((await summarizeColumn(withCode(code), { numeric: ["x"] })).rows).toBe(8);
  });

  test.each([
    [withCode(0)],
    [repeatCells(-1, 0, 1)],
    [repeatCells(0, 100)],
    [repeatCells(-100, 0, 100)],
    [[40, 99, 60, 99, 75, 81, 52, 90]],
  ])("%j is accepted", async (x) => {
    expect((await summarizeColumn(x)).rows).toBe(8);
  });
});

test("one error lists every problem, and its remedies resolve them", async () => {
  const data = {
    label: y.map((row) => `item-${String.fromCharCode(96 + row)}`),
    depth: [1, 2, -999, 4, 5, -999, 7, 3],
    mass: repeatCells("1 kg", "2 lb"),
    empty: repeatCells(null),
    y,
  };
  const error = await summarize(data, { response: "y" }).catch((thrown) => thrown);
  for (const name of ["label", "depth", "mass", "empty"]) expect(error.problem).toContain(`"${name}"`);
  const options = JSON.parse(error.message.match(/Use (\{.*\})\.$/)[1].replaceAll(/(\w+): /g, '"$1": '));
  expect(options).toMatchObject({ missingValue: ["-999"], missing: "mean" });
  expect((await summarize(data, { response: "y", ...options })).imputedCells).toBe(2);
});

test("parts in different units do not merge", async () => {
  const parts = await Promise.all(
    [repeatCells("1 kg", "2 kg"), repeatCells("1 lb", "2 lb")].map((x) =>
      summarizeColumn(x.map((cell, row) => `${row + 1}${cell}`)),
    ),
  );
  expect(() => mergeSummaries(parts)).toThrow("different units");
});

test("a summary survives JSON, also after cloning", async () => {
  const summary = await summarizeColumn(y);
  for (const copy of [summary, structuredClone(summary)]) {
    expect(mergeSummaries([JSON.parse(JSON.stringify(copy))])).toEqual(mergeSummaries([summary]));
  }
});
